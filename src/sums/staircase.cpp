// Staircase Nim is Nim on the first, third and later odd steps: tokens that come down to one can be
// moved on at once. A move is a step's index, and the number of tokens that leave it.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sums/part.hpp"

namespace xorboard::sums {
namespace {

class Staircase : public Part {
 public:
  Staircase(Numbers steps, Job& job) : Part(job), steps_(std::move(steps)) {
    for (std::size_t i = 0; i < steps_.size(); i += 2) value_ ^= steps_[i];
  }

  std::optional<Natural> value() override { return value_; }

  void moves_to(const Natural& target, bool /*all*/, const TurnVisitor& visit) override {
    for (std::size_t i = 0; target.bit_width() <= 64 && i < steps_.size(); i += 2) {
      const Word now = steps_[i];
      const Word wanted = now ^ value_ ^ low_word(target);
      if (wanted < now && !visit(0, {i, now - wanted})) return;
      const bool from_above =
          wanted > now && i + 1 < steps_.size() && wanted - now <= steps_[i + 1];
      if (from_above && !visit(0, {i + 1, wanted - now})) return;
    }
  }

  std::string after(std::size_t /*piece*/, const Numbers& move) override {
    return fmt::format("{}", fmt::join(play(steps_, move)[0], ","));
  }

  Pieces pieces() override { return {steps_}; }

  void list(const Numbers& piece, const MoveVisitor& visit) override {
    for (std::size_t step = 0; step < piece.size(); ++step) {
      for (Word tokens = piece[step]; tokens > 0; --tokens) {
        if (!visit({step, tokens})) return;
      }
    }
  }

  Pieces play(const Numbers& piece, const Numbers& move) override {
    Pieces left = {piece};
    left[0][move[0]] -= move[1];
    if (move[0] > 0) left[0][move[0] - 1] += move[1];
    return left;
  }

 private:
  Numbers steps_;
  Word value_ = 0;
};

}  // namespace

std::unique_ptr<Part> staircase_part(Numbers steps, Job& job) {
  return std::make_unique<Staircase>(std::move(steps), job);
}

}  // namespace xorboard::sums
