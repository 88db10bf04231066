#include "impartial/number_set.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "impartial/arithmetic.hpp"

namespace xorboard::impartial {
namespace {

bool is_square(std::uint64_t number) {
  const std::uint64_t root = square_root(number);
  return root * root == number;
}

}  // namespace

void merge(std::vector<Range>& ranges) {
  std::sort(ranges.begin(), ranges.end(), [](Range a, Range b) { return a.first < b.first; });
  std::size_t kept = 0;
  for (const Range range : ranges) {
    if (kept > 0 && range.first <= ranges[kept - 1].last + 1) {
      ranges[kept - 1].last = std::max(ranges[kept - 1].last, range.last);
    } else {
      ranges[kept++] = range;
    }
  }
  ranges.resize(kept);
}

NumberSet::NumberSet(std::vector<Range> ranges) : ranges_(std::move(ranges)) { merge(ranges_); }

NumberSet NumberSet::fibonacci() {
  NumberSet set(Kind::kThin);
  for (std::uint64_t a = 1, b = 2; a < kOpen; a = std::exchange(b, a + b)) {
    set.ranges_.push_back({a, a});
  }
  return set;
}

NumberSet NumberSet::powers(std::uint64_t base) {
  NumberSet set(Kind::kThin);
  set.base_ = base;
  for (std::uint64_t power = 1;; power *= base) {
    set.ranges_.push_back({power, power});
    if (power > (kOpen - 1) / base) return set;
  }
}

std::span<const std::uint32_t> NumberSet::small_primes() {
  static const std::vector<std::uint32_t> primes = [] {
    std::vector<std::uint32_t> found;
    std::vector<bool> composite(kSieved);
    for (std::uint64_t n = 2; n < kSieved; ++n) {
      if (composite[n]) continue;
      found.push_back(static_cast<std::uint32_t>(n));
      for (std::uint64_t multiple = n * n; multiple < kSieved; multiple += n) {
        composite[multiple] = true;
      }
    }
    return found;
  }();
  return primes;
}

bool NumberSet::contains(std::uint64_t number) const {
  if (number == 0) return false;
  switch (kind_) {
    case Kind::kSquares:
      return is_square(number);
    case Kind::kTriangular:
      return is_square(8 * number + 1);
    case Kind::kPrimes:
      return is_prime_word(number);
    case Kind::kOdd:
      return number % 2 == 1;
    case Kind::kEven:
      return number % 2 == 0;
    case Kind::kListed:
    case Kind::kThin:
      break;
  }
  const auto at = std::partition_point(ranges_.begin(), ranges_.end(),
                                       [&](Range range) { return range.last < number; });
  return at != ranges_.end() && at->first <= number;
}

double NumberSet::most_up_to(std::uint64_t bound) const {
  const auto real = static_cast<double>(bound);
  switch (kind_) {
    case Kind::kSquares:
      return std::sqrt(real);
    case Kind::kTriangular:
      return std::sqrt(2 * real);
    case Kind::kPrimes:
      return bound < 3 ? 1 : 1.25506 * real / std::log(real);  // Rosser and Schoenfeld's bound
    case Kind::kOdd:
    case Kind::kEven:
      return (real + 1) / 2;
    case Kind::kListed:
    case Kind::kThin:
      break;
  }
  std::uint64_t members = 0;
  for (const Range range : ranges_) {
    if (range.first <= bound) members += std::min(range.last, bound) - range.first + 1;
  }
  return static_cast<double>(members);
}

std::uint64_t NumberSet::largest() const {
  return kind_ == Kind::kListed ? ranges_.back().last : kOpen;
}

std::uint64_t NumberSet::largest_named() const {
  if (kind_ != Kind::kListed) return base_;
  return largest() == kOpen ? ranges_.back().first : largest();
}

std::optional<std::uint64_t> NumberSet::repeats_from() const {
  if (kind_ == Kind::kOdd || kind_ == Kind::kEven) return 1;
  if (kind_ != Kind::kListed) return {};
  return largest() == kOpen ? ranges_.back().first : largest() + 1;
}

}  // namespace xorboard::impartial
