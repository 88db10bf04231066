#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "xorboard/coins.hpp"

namespace xorboard::impartial {

using coins::Range;

/// Sorts the ranges, and joins those that touch.
void merge(std::vector<Range>& ranges);

/// The XOR of the numbers below `end`. Each pair 2i, 2i + 1 gives 1, and an odd `end` leaves one
/// over.
inline std::uint64_t xor_below(std::uint64_t end) {
  return (end % 2 != 0 ? end - 1 : 0) ^ (end / 2 % 2);
}

/// A set of numbers from 1 up: a game's lengths, distances, or numbers to take or to turn.
class NumberSet {
 public:
  /// A thin set is endless, but has few enough members in range to be held as a list.
  enum class Kind : std::uint8_t { kListed, kSquares, kTriangular, kPrimes, kOdd, kEven, kThin };

  /// The last of an open range.
  static constexpr std::uint64_t kOpen = 2 * kMaxSide;

  NumberSet() = default;
  explicit NumberSet(Kind kind) : kind_(kind) {}
  explicit NumberSet(std::vector<Range> ranges);

  /// 1, 2, 3, 5, 8 and so on.
  static NumberSet fibonacci();
  /// 1, `base`, `base`² and so on, for a base from 2 up.
  static NumberSet powers(std::uint64_t base);

  bool operator==(const NumberSet&) const = default;

  [[nodiscard]] Kind kind() const { return kind_; }
  /// The members of a listed set, or those of a thin one below `kOpen`.
  [[nodiscard]] std::span<const Range> ranges() const { return ranges_; }
  /// The base of a set of powers; else 0.
  [[nodiscard]] std::uint64_t base() const { return base_; }

  [[nodiscard]] bool contains(std::uint64_t number) const;
  /// At least as many as the members up to `bound`.
  [[nodiscard]] double most_up_to(std::uint64_t bound) const;
  /// The largest member; `kOpen` for an endless set.
  [[nodiscard]] std::uint64_t largest() const;
  /// The largest number that it takes to write the set.
  [[nodiscard]] std::uint64_t largest_named() const;
  /// A number from which membership repeats with period `step()`, if there is one.
  [[nodiscard]] std::optional<std::uint64_t> repeats_from() const;
  [[nodiscard]] std::uint64_t step() const { return kind_ == Kind::kListed ? 1 : 2; }

  /// Visits the members in `range`, rising, until `visit` returns false.
  template <class Visit>
  bool for_each(Range range, const Visit& visit) const {
    if (range.first >= range.last) {
      return range.first > range.last || !contains(range.first) || visit(range.first);
    }
    const auto progression = [&](std::uint64_t first, std::uint64_t last, std::uint64_t gap,
                                 std::uint64_t growth) {
      for (std::uint64_t n = first; n <= last; n += gap, gap += growth) {
        if (n >= range.first && !visit(n)) return false;
      }
      return true;
    };
    switch (kind_) {
      case Kind::kSquares:
        return progression(1, range.last, 3, 2);
      case Kind::kTriangular:
        return progression(1, range.last, 2, 1);
      case Kind::kOdd:
        return progression(1, range.last, 2, 0);
      case Kind::kEven:
        return progression(2, range.last, 2, 0);
      case Kind::kPrimes:
        for (const std::uint64_t prime : small_primes()) {
          if (prime > range.last) return true;
          if (prime >= range.first && !visit(prime)) return false;
        }
        for (std::uint64_t n = std::max(kSieved, range.first); n <= range.last; ++n) {
          if (contains(n) && !visit(n)) return false;
        }
        return true;
      case Kind::kListed:
      case Kind::kThin:
        for (const Range listed : ranges_) {
          if (listed.first > range.last) break;
          if (!progression(listed.first, std::min(listed.last, range.last), 1, 0)) return false;
        }
    }
    return true;
  }

 private:
  /// A row with a move for each prime passes the limit on listed moves before this coin.
  static constexpr std::uint64_t kSieved = 1 << 21;
  static std::span<const std::uint32_t> small_primes();

  Kind kind_ = Kind::kListed;
  std::vector<Range> ranges_;
  std::uint64_t base_ = 0;
};

}  // namespace xorboard::impartial
