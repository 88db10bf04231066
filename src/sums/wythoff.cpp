// Wythoff's game: take from one heap, or equally from both. A move is the two heaps that it leaves.
#include <fmt/format.h>

#include "impartial/arithmetic.hpp"
#include "sums/part.hpp"
#include "xorboard/error.hpp"

namespace xorboard::sums {
namespace {

/// ⌊kφ⌋. The positions worth 0 are this and k more, in either order.
Word lower_wythoff(Word k) { return (k + impartial::square_root(5 * DoubleWord{k} * k)) / 2; }

/// The one heap that is worth 0 beside this one.
Word partner_of(Word heap) {
  // So many lower numbers lie from 1 to the heap, since 1/φ is φ - 1. The others are upper ones.
  const Word lower = lower_wythoff(heap + 1) - (heap + 1);
  return lower_wythoff(lower) == heap ? heap + lower : lower_wythoff(heap - lower);
}

/// The values so far along a row, a column or a diagonal.
class Line {
 public:
  explicit Line(std::size_t words) : bits_(words) {}
  void add(Word value) {
    flip_bit(bits_.data(), value);
    first_ = std::min<std::size_t>(first_, value / 64);
    end_ = std::max<std::size_t>(end_, value / 64 + 1);
    while (bits_[full_] == ~Word{0}) ++full_;
  }
  void clear() {
    for (; first_ < end_; ++first_) bits_[first_] = 0;
    first_ = SIZE_MAX;
    end_ = full_ = 0;
  }
  static Word mex(const Line& a, const Line& b, const Line& c) {
    for (std::size_t i = std::max({a.full_, b.full_, c.full_});; ++i) {
      const Word taken = a.bits_[i] | b.bits_[i] | c.bits_[i];
      if (taken != ~Word{0}) return 64 * i + std::countr_one(taken);
    }
  }

 private:
  std::vector<Word> bits_;
  std::size_t full_ = 0;          // words at the start
  std::size_t first_ = SIZE_MAX;  // of the words in use
  std::size_t end_ = 0;
};

class Wythoff : public Part {
 public:
  Wythoff(Word a, Word b, Job& job) : Part(job), heaps_{a, b}, memory_(job) {}

  std::optional<Natural> value() override {
    if (partner_of(heaps_[0]) == heaps_[1]) return 0;
    return tabulate() ? std::optional(options_[0][0]) : std::nullopt;
  }

  void moves_to(const Natural& target, bool /*all*/, const TurnVisitor& visit) override {
    const Word a = heaps_[0];
    const Word b = heaps_[1];
    if (target == 0) {
      if (partner_of(b) < a && !visit(0, {partner_of(b), b})) return;
      if (partner_of(a) < b && !visit(0, {a, partner_of(a)})) return;
      const Word least = std::min(a, b);
      const Word left = lower_wythoff(std::max(a, b) - least);
      if (left < least) visit(0, moved(heaps_, kBoth, least - left));
      return;
    }
    if (!tabulate()) {
      throw LimitError(
          fmt::format("this sum needs the Grundy values of Wythoff's game up to {},{}, "
                      "which are out of reach",
                      a, b));
    }
    for (const Way way : {kFirst, kSecond, kBoth}) {
      for (Word taken = 1; taken < options_[way].size(); ++taken) {
        if (target == options_[way][taken] && !visit(0, moved(heaps_, way, taken))) return;
      }
    }
  }

  std::string after(std::size_t /*piece*/, const Numbers& move) override {
    return fmt::format("{},{}", move[0], move[1]);
  }

  Pieces pieces() override { return {heaps_}; }

  void list(const Numbers& piece, const MoveVisitor& visit) override {
    for (const Way way : {kFirst, kSecond, kBoth}) {
      for (Word taken = most_taken(piece, way); taken > 0; --taken) {
        if (!visit(moved(piece, way, taken))) return;
      }
    }
  }

  Pieces play(const Numbers& /*piece*/, const Numbers& move) override { return {move}; }

 private:
  enum Way { kFirst, kSecond, kBoth };

  static Word most_taken(const Numbers& heaps, Way way) {
    return way == kBoth ? std::min(heaps[0], heaps[1]) : heaps[way];
  }

  static Numbers moved(const Numbers& heaps, Way way, Word taken) {
    return {heaps[0] - (way == kSecond ? 0 : taken), heaps[1] - (way == kFirst ? 0 : taken)};
  }

  /// Fills `options_` by the mex rule, unless that would take more than a few seconds.
  bool tabulate() {
    constexpr double kMostSteps = 1e10;
    if (!options_[0].empty()) return true;
    const Way thin = heaps_[0] < heaps_[1] ? kFirst : kSecond;
    const Way wide = thin == kFirst ? kSecond : kFirst;
    const Word rows = heaps_[thin] + 1;
    const Word cols = heaps_[wide] + 1;
    const auto height = static_cast<double>(rows);
    if (height * static_cast<double>(cols) * (height / 32 + 100) > kMostSteps) return false;
    // No value is above the sum of the heaps, which bounds the length of play.
    const std::size_t words = (rows + cols) / 64 + 2;
    memory_.add(8 * ((2 * height + 1) * static_cast<double>(words) + 2 * height +
                     static_cast<double>(cols)),
                "the values of Wythoff's game");
    for (const Way way : {kFirst, kSecond, kBoth})
      options_[way].resize(most_taken(heaps_, way) + 1);
    Line column(words);
    std::vector<Line> across(rows, column);
    std::vector<Line> diagonals(rows, column);
    for (Word col = 0; col < cols; ++col) {
      column.clear();
      diagonals[col % rows].clear();
      for (Word row = 0; row < rows; ++row) {
        job_.poll_at(col * rows + row);
        Line& diagonal = diagonals[(col + rows - row) % rows];
        const Word value = Line::mex(across[row], column, diagonal);
        for (Line* line : {&across[row], &column, &diagonal}) line->add(value);
        const Word down = rows - 1 - row;
        const Word along = cols - 1 - col;
        if (along == 0) options_[thin][down] = value;
        if (down == 0) options_[wide][along] = value;
        if (down == along) options_[kBoth][down] = value;
      }
    }
    return true;
  }

  Numbers heaps_;
  Job::Reservation memory_;
  std::array<Numbers, 3> options_;  // the values, by the way and the amount that is taken
};

}  // namespace

std::unique_ptr<Part> wythoff_part(Word a, Word b, Job& job) {
  return std::make_unique<Wythoff>(a, b, job);
}

}  // namespace xorboard::sums
