// In `subtract`, coin n from 1 is worth heap n of the subtraction game, and has its moves.
#include "coins/laws/laws.hpp"

namespace xorboard::coins {
namespace {

class SubtractedByLaw : public Analysis {
 public:
  SubtractedByLaw(const Rules& rules, impartial::SubtractionLaw law, Job& job)
      : Analysis(rules, job), law_(std::move(law)) {}

  Natural sum(Block block) override {
    Word total = 0;
    for (const Range run : block[0])
      total ^= law_.sum_below(run.first + 1) ^ law_.sum_below(run.last + 2);
    return total;
  }

  Runs move(Place coin, const Natural& change) override {
    const std::uint64_t left = moves_with(coin[0], low_word(change)).left;
    std::vector<Range> coins = {{coin[0], coin[0]}};
    if (left > 0) coins.push_back({left - 1, left - 1});
    impartial::merge(coins);
    return {{coins}};
  }

  std::uint64_t width(Place corner) override { return std::bit_width(law_.most(corner[0] + 1)); }

  Natural count(Block block, const Natural& change) override {
    if (change.bit_width() > 64) return 0;
    DoubleWord moves = 0;
    for (const Range run : block[0]) {
      for (std::uint64_t coin = run.first, end = walked_to(run); coin < end; ++coin) {
        job_.poll_at(coin);
        const std::uint64_t alike = coin < lap_ ? 1 : (run.last - coin) / lap_ + 1;
        moves += DoubleWord{alike} * moves_with(coin, low_word(change)).count;
      }
    }
    return natural_of(moves);
  }

  double count_cost(Block block) override {
    double coins = 0;
    for (const Range run : block[0]) coins += static_cast<double>(walked_to(run) - run.first);
    return kStepsForACoin * coins;
  }

 private:
  static constexpr double kStepsForACoin = 5;  // some 10 ns

  /// Past the first lap every amount can be taken, so the coins of one more lap stand for all.
  [[nodiscard]] std::uint64_t walked_to(Range run) const {
    return std::min(run.last + 1, std::max(run.first, lap_) + lap_);
  }

  [[nodiscard]] impartial::SubtractionLaw::Moves moves_with(std::uint64_t coin, Word change) const {
    return law_.moves_to(coin + 1, law_.value(coin + 1) ^ change);
  }

  impartial::SubtractionLaw law_;
  std::uint64_t lap_ = std::min(law_.period().value_or(kMaxSide), kMaxSide);
};

}  // namespace

std::unique_ptr<Analysis> subtraction_law(const Rules& rules, impartial::SubtractionLaw law,
                                          Job& job) {
  return std::make_unique<SubtractedByLaw>(rules, std::move(law), job);
}

}  // namespace xorboard::coins
