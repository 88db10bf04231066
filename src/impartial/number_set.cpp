#include "impartial/number_set.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "algebra/natural_math.hpp"

namespace xorboard::impartial {
namespace {

std::uint64_t square_root(std::uint64_t number) {
  auto root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(number)));
  while (root * root > number) --root;
  while ((root + 1) * (root + 1) <= number) ++root;
  return root;
}

bool is_square(std::uint64_t number) {
  const std::uint64_t root = square_root(number);
  return root * root == number;
}

/// Miller and Rabin's test, which is exact below 2^64 with the first twelve primes as bases.
bool is_prime(std::uint64_t n) {
  constexpr std::array<Word, 12> kBases = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (n < 2) return false;
  for (const Word base : kBases) {
    if (n % base == 0) return n == base;
  }
  const auto times = [n](Word a, Word b) { return static_cast<Word>(DoubleWord{a} * b % n); };
  const int twos = std::countr_zero(n - 1);
  return std::all_of(kBases.begin(), kBases.end(), [&](Word base) {
    Word power = 1;
    for (Word rest = (n - 1) >> twos; rest != 0; rest /= 2, base = times(base, base)) {
      if (rest % 2 != 0) power = times(power, base);
    }
    if (power == 1) return true;
    for (int i = 1; i < twos && power != n - 1; ++i) power = times(power, power);
    return power == n - 1;
  });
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
      return is_prime(number);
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

std::optional<std::uint64_t> NumberSet::repeats_from() const {
  if (kind_ == Kind::kOdd || kind_ == Kind::kEven) return 1;
  if (kind_ != Kind::kListed) return {};
  return largest() == kOpen ? ranges_.back().first : largest() + 1;
}

}  // namespace xorboard::impartial
