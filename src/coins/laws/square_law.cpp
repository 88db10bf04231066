#include <algorithm>

#include "coins/laws/laws.hpp"
#include "coins/laws/separable.hpp"
#include "coins/work.hpp"

namespace xorboard::coins {
namespace {

/// A coin is worth the largest power of 2, up to a cap, that divides both its coordinates from 1.
/// That is the Gray code of the number whose bit j says whether 2^j divides both. The code is
/// linear, so a block's sum is the code of the number whose bit j is the parity of such coins in
/// it: the parity of its rows that are multiples of 2^j, times that of its columns. Those parities
/// are a side's weight. The multiples from a + 1 to b number (b >> j) - (a >> j), so they are a XOR
/// b.
class SquareLaw : public Separable {
 public:
  SquareLaw(const Rules& rules, std::uint64_t largest, Job& job)
      : Separable(rules, job), largest_(largest), bits_(std::bit_width(largest)) {}

  // Off its diagonal, a square no larger than the coin's value has values that cancel in pairs.
  Runs move(Place coin, const Natural& change) override {
    const Word value = std::bit_floor(low_word(change));
    const std::uint64_t back = length(ruler_run(value - 1, low_word(change))) - 1;
    return {{{Range{coin[0] - back, coin[0]}}, {Range{coin[1] - back, coin[1]}}}};
  }

  std::uint64_t width(Place corner) override {
    return std::min<std::uint64_t>(bits_, std::bit_width(std::min(corner[0], corner[1]) + 1));
  }

  Natural count(Block block, const Natural& change) override {
    if (change.bit_width() > bits_) return 0;
    if (listing_cost(rules_, block, job_) < cost_by_digits(block))
      return Analysis::count(block, change);
    Natural moves;
    for (const Range rows : block[0]) {
      for (const Range cols : block[1]) {
        job_.poll();
        moves += count_by_digits(rows, cols, from_gray_code(low_word(change)));
      }
    }
    return moves;
  }
  double count_cost(Block block) override {
    return std::min(listing_cost(rules_, block, job_), cost_by_digits(block));
  }

 private:
  static constexpr unsigned kDigits = std::bit_width(kMaxSide);

  // What the binary digits so far leave for the next: whether each of these differences borrows.
  enum Borrow : std::uint8_t {
    kRowLessSide,
    kRowLessFirst,
    kLastLessRow,
    kColLessSide,
    kColLessFirst,
    kLastLessCol,
    kLargestLessSide,
    kBorrows,
  };

  static double cost_by_digits(Block block) {
    return static_cast<double>(block[0].size()) * static_cast<double>(block[1].size()) *
           (kDigits << kBorrows);
  }

  /// Counting from 1, the square of side s that ends at (r, c) has the weights r XOR (r - s) and
  /// c XOR (c - s). Their digits are those of s, XOR the borrows; and a side of 0 has no weight.
  [[nodiscard]] Natural count_by_digits(Range rows, Range cols, Word common_weight) const {
    std::vector<Natural> ways(1U << kBorrows);
    ways[0] = 1;
    for (unsigned place = 0; place < kDigits; ++place) {
      const auto digit = [place](Word number) {
        return static_cast<unsigned>(number >> place & 1);
      };
      std::vector<Natural> next(ways.size());
      for (unsigned state = 0; state < ways.size(); ++state) {
        const auto owed = [state](Borrow which) { return state >> which & 1; };
        const auto less = [&](Borrow which, unsigned a, unsigned b) {
          return (a < b + owed(which) ? 1U : 0U) << which;
        };
        for (unsigned digits = 0; ways[state] != 0 && digits < 8; ++digits) {
          const unsigned r = digits & 1;
          const unsigned c = digits >> 1 & 1;
          const unsigned s = digits >> 2;
          const unsigned common = (s ^ owed(kRowLessSide)) & (s ^ owed(kColLessSide));
          if (place < bits_ && common != digit(common_weight)) continue;
          next[less(kRowLessSide, r, s) | less(kRowLessFirst, r, digit(rows.first + 1)) |
               less(kLastLessRow, digit(rows.last + 1), r) | less(kColLessSide, c, s) |
               less(kColLessFirst, c, digit(cols.first + 1)) |
               less(kLastLessCol, digit(cols.last + 1), c) |
               less(kLargestLessSide, digit(largest_), s)] += ways[state];
        }
      }
      ways = std::move(next);
    }
    return ways[0];
  }

  Natural weight(std::size_t /*axis*/, Side side) override {
    Word multiples = 0;
    for (const Range range : side) multiples ^= range.first ^ (range.last + 1);
    return multiples & low_bits(bits_);
  }
  Natural cross(const Natural& rows, const Natural& cols) override {
    const Word multiples = low_word(rows) & low_word(cols);
    return multiples ^ multiples >> 1;
  }

  std::uint64_t largest_;
  unsigned bits_;
};

}  // namespace

std::unique_ptr<Analysis> square_law(const Rules& rules, std::uint64_t largest, Job& job) {
  return std::make_unique<SquareLaw>(rules, largest, job);
}

}  // namespace xorboard::coins
