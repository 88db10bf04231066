#include "laws/integer.hpp"

#include <numeric>

#include "algebra/nimber.hpp"
#include "impartial/arithmetic.hpp"

namespace xorboard::laws {
namespace {

using enum Op;
__extension__ using DoubleSmall = __int128;

/// Whether it takes numbers of either sign.
bool is_signed(Op op) {
  return op == kAdd || op == kSubtract || op == kMultiply || op == kMod || op == kDivide ||
         op == kMin || op == kMax;
}

/// The result, which is `kLeastWide` where it has no meaning.
DoubleSmall double_result(Op op, Small a, Small b) {
  constexpr Small kNone = Integer::kLeastWide;
  constexpr Small kLargestRadicand = 15;  // times a square, it still fits two words
  const auto word = static_cast<Word>(a);
  const auto times_root = [&](Word k) {
    return impartial::square_root(DoubleWord{word} * word * k);
  };
  switch (op) {
    case kPowerOfTwo:
      return a < 62 ? Small{1} << a : kNone;
    case kLowestBit:
      return a & -a;
    case kTwos:
      return a > 0 ? std::countr_zero(word) : kNone;
    case kOnes:
      return std::popcount(word);
    case kBitLength:
      return std::bit_width(word);
    case kPrimeFactors:
    case kDistinctPrimes: {
      std::vector<Word> primes = impartial::prime_factors(word);
      return (op == kPrimeFactors ? primes.end() : std::unique(primes.begin(), primes.end())) -
             primes.begin();
    }
    case kRoot:
      return impartial::square_root(word);
    case kTimesPhi:
      return (DoubleSmall{a} + times_root(5)) / 2;
    case kTimesPhiSquared:
      return (3 * DoubleSmall{a} + times_root(5)) / 2;
    case kTimesRoot:
      return b > 1 && b <= kLargestRadicand ? times_root(b) : kNone;
    case kDigitSum:
    case kDigits: {
      Small sum = 0;
      for (; a > 0 && b > 2; a /= b) sum += op == kDigits ? 1 : a % b;
      return b > 2 ? sum : kNone;
    }
    case kAdd:
      return a + b;
    case kSubtract:
      return a - b;
    case kMultiply:
      return DoubleSmall{a} * b;
    case kMod:
      return b > 0 ? a % b + (a % b < 0 ? b : 0) : kNone;
    case kDivide:
      return b > 0 ? a / b - (a % b < 0 ? 1 : 0) : kNone;
    case kXor:
      return a ^ b;
    case kAnd:
      return a & b;
    case kOr:
      return a | b;
    case kMin:
      return std::min(a, b);
    case kMax:
      return std::max(a, b);
    case kGcd:
      return std::gcd(a, b);
    case kNimProduct:
      return nim::word_product(word, b);
    default:
      return kNone;
  }
}

Integer wide_sum(const Integer& a, const Natural& size, bool negative) {
  const Natural own = a.size();
  if ((a.small() < 0) == negative) return Integer(own + size, negative);
  return own < size ? Integer(size - own, negative) : Integer(own - size, !negative);
}

std::optional<Integer> apply_wide(Op op, const Integer& a, const Integer& b) {
  constexpr std::uint64_t kMostBits = 1 << 19;  // more than JSON holds
  const Natural x = a.size();
  const Natural y = b.size();
  const bool negative = b.small() < 0;
  if (x.bit_width() + y.bit_width() > 2 * kMostBits) return {};
  switch (op) {
    case kPowerOfTwo:
      return x > kMostBits ? std::optional<Integer>() : Integer(power_of_two(low_word(x)));
    case kBitLength:
      return static_cast<Small>(x.bit_width());
    case kAdd:
      return wide_sum(a, y, negative);
    case kSubtract:
      return wide_sum(a, y, !negative);
    case kMultiply:
      return Integer(x * y, (a.small() < 0) != negative);
    case kXor:
      return Integer(x ^ y);
    case kMin:
    case kMax:
      return (wide_sum(a, y, !negative).small() < 0) == (op == kMin) ? a : b;
    case kNimProduct:
      if (std::max(x, y).bit_width() > 64) return {};
      return Integer(Natural(nim::word_product(low_word(x), low_word(y))));
    default:
      break;
  }
  if ((op != kMod && op != kDivide) || b.is_wide() || b.small() <= 0) return {};
  const auto rest = static_cast<Small>(a.residue(b.small()));
  if (op == kMod) return rest;
  const Natural multiple = wide_sum(a, Natural(rest), true).size();
  std::vector<Word> words(multiple.words().begin(), multiple.words().end());
  divide_words(words, b.small());
  return Integer(Natural::from_words(std::move(words)), a.small() < 0);
}

}  // namespace

Integer::Integer(const Natural& size, bool negative) : small_(1) {
  if (size.bit_width() > 62) {
    wide_ = std::make_shared<const Natural>(size);
  } else {
    small_ = static_cast<Small>(low_word(size));
  }
  if (negative) small_ = -small_;
}

Word Integer::residue(Word modulus) const {
  Word rest = std::abs(small_) % modulus;
  if (wide_) {
    std::vector<Word> words(wide_->words().begin(), wide_->words().end());
    rest = divide_words(words, modulus);
  }
  return small_ < 0 ? (modulus - rest) % modulus : rest;
}

std::string to_string(const Integer& number) {
  return (number.small() < 0 ? "-" : "") + xorboard::to_string(number.size());
}

std::optional<Small> apply_small(Op op, Small a, Small b) {
  if (std::min(a, b) < 0 && !is_signed(op)) return {};
  const DoubleSmall result = double_result(op, a, b);
  if (result >= Integer::kLeastWide || result <= -Integer::kLeastWide) return {};
  return static_cast<Small>(result);
}

std::optional<Integer> apply(Op op, const Integer& a, const Integer& b) {
  if (!a.is_wide() && !b.is_wide()) {
    if (const std::optional<Small> result = apply_small(op, a.small(), b.small())) return *result;
  }
  if (std::min(a.small(), b.small()) < 0 && !is_signed(op)) return {};
  return apply_wide(op, a, b);
}

}  // namespace xorboard::laws
