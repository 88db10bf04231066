// The numbers that laws are about, and the operations on them.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "algebra/natural_math.hpp"

namespace xorboard::laws {

using Small = std::int64_t;

/// Of either sign and any width. One below 2^62 in size allocates nothing.
class Integer {
 public:
  static constexpr Small kLeastWide = Small{1} << 62;

  /// For one that is not wide.
  Integer(Small value = 0) : small_(value) {}
  explicit Integer(const Natural& size, bool negative = false);

  [[nodiscard]] bool is_wide() const { return wide_ != nullptr; }
  /// Of a wide one, its sign.
  [[nodiscard]] Small small() const { return small_; }
  [[nodiscard]] Natural size() const { return wide_ ? *wide_ : Natural(std::abs(small_)); }
  [[nodiscard]] Word residue(Word modulus) const;

  friend bool operator==(const Integer& a, const Integer& b) {
    return a.small_ == b.small_ && (a.wide_ && b.wide_ ? *a.wide_ == *b.wide_ : a.wide_ == b.wide_);
  }

 private:
  Small small_;
  std::shared_ptr<const Natural> wide_;
};

std::string to_string(const Integer& number);

/// The leaves, then those with one operand, then those with two, the slow ones last.
/// formula.cpp has their words.
// clang-format off
enum class Op : std::uint8_t {
  kNumber, kVariable, kEarlier,
  kPowerOfTwo, kLowestBit, kTwos, kOnes, kBitLength, kPrimeFactors, kDistinctPrimes, kRoot,
  kTimesPhi, kTimesPhiSquared,
  kAdd, kSubtract, kMultiply, kXor, kMod, kDivide, kMin, kMax, kAnd, kOr, kGcd, kTimesRoot,
  kDigitSum, kDigits, kNimProduct,
};
// clang-format on

/// Whether the second operand is a base or a radicand, which only a constant may be.
constexpr bool takes_constant(Op op) {
  return op == Op::kTimesRoot || op == Op::kDigitSum || op == Op::kDigits;
}

constexpr bool commutes(Op op) {
  return op >= Op::kAdd && op != Op::kSubtract && op != Op::kMod && op != Op::kDivide &&
         !takes_constant(op);
}

/// Nothing where it has no meaning, or would be wide.
std::optional<Small> apply_small(Op op, Small a, Small b);
/// Nothing where it has no meaning, or is out of reach.
std::optional<Integer> apply(Op op, const Integer& a, const Integer& b);

}  // namespace xorboard::laws
