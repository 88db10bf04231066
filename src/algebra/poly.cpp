#include "algebra/poly.hpp"

#include <algorithm>
#include <utility>

#include "kernels/bit_strings.hpp"

namespace xorboard {
namespace {

/// The quotient of x^(deg divisor + precision) by `divisor`. In characteristic 2, Newton's step
/// for a reciprocal is r → r²·divisor.
Poly reciprocal(const Poly& divisor, std::int64_t precision, Job& job) {
  if (precision == 0) return Poly(1);
  const Poly top = divisor.shifted(std::min<std::int64_t>(0, precision - divisor.degree()));
  const Poly rough = reciprocal(top, precision / 2, job);
  return multiply(rough.squared(), top, job).shifted(precision % 2 - top.degree());
}

/// `inverse` is the divisor's reciprocal, with a precision of deg a − deg divisor or more.
Division divide_with(const Poly& a, const Poly& divisor, const Poly& inverse, Job& job) {
  const std::int64_t precision = a.degree() - divisor.degree();
  Poly quotient =
      multiply(a.shifted(-divisor.degree()), inverse.shifted(precision - inverse.degree()), job)
          .shifted(-precision);
  Poly remainder = multiply(quotient, divisor, job) + a;
  return {std::move(quotient), std::move(remainder)};
}

}  // namespace

Poly::Poly(std::vector<Word> words) : words_(std::move(words)) { trim(); }

void Poly::trim() {
  std::size_t size = words_.size();
  while (size > 0 && words_[size - 1] == 0) --size;
  words_.resize(size);
}

Word Poly::word_at(std::int64_t first) const {
  const std::int64_t stored = std::int64_t{64} * words_.size();
  if (first >= stored || first <= -64) return 0;
  if (first < 0) return word_at(0) << -first;
  return get_bits(words_.data(), first, std::min<std::uint64_t>(64, stored - first));
}

Poly Poly::shifted(std::int64_t by) const {
  if (zero() || degree() + by < 0) return {};
  const std::int64_t dropped = std::max<std::int64_t>(0, -by);
  std::vector<Word> words(words_for(degree() + by + 1));
  copy_bits(words.data(), by + dropped, words_.data(), dropped, degree() + 1 - dropped);
  return Poly(std::move(words));
}

Poly Poly::truncated(std::uint64_t count) const {
  if (count >= std::uint64_t{64} * words_.size()) return *this;
  std::vector<Word> words(words_.data(), words_.data() + count / 64 + 1);
  words.back() &= low_bits(count % 64);
  return Poly(std::move(words));
}

Poly Poly::squared() const {
  std::vector<Word> words(2 * words_.size());
  kernels::square_words(words.data(), words_.data(), words_.size());
  return Poly(std::move(words));
}

Poly Poly::times(Word terms) const {
  Poly product;
  product.words_.reserve(words_.size() + 1);
  for_each_bit(terms, [&](unsigned power) { product.add_shifted(*this, power); });
  return product;
}

void Poly::add_shifted(const Poly& other, std::uint64_t by) {
  if (other.zero()) return;
  const std::size_t count = other.words_.size();
  const unsigned shift = by % 64;
  words_.resize(std::max<std::size_t>(words_.size(), words_for(by) + count));
  Word* to = words_.data() + by / 64;
  const Word* from = other.words_.data();
  if (shift == 0) {
    kernels::xor_words(to, to, from, count);
  } else {
    to[0] ^= from[0] << shift;
    for (std::size_t i = 1; i < count; ++i) to[i] ^= from[i] << shift | from[i - 1] >> (64 - shift);
    to[count] ^= from[count - 1] >> (64 - shift);
  }
  trim();
}

void transform(const kernels::WordMatrix& matrix, Poly& a, Poly& b) {
  const std::size_t count =
      round_up(std::max(a.words_.size(), b.words_.size()) + 1, kernels::kPairGranule);
  a.words_.resize(count);
  b.words_.resize(count);
  kernels::transform_pair(matrix, a.words_.data(), b.words_.data(), count);
  a.trim();
  b.trim();
}

Division divide(const Poly& a, const Poly& divisor, Job& job) {
  if (a.degree() < divisor.degree()) return {Poly(), a};
  return divide_with(a, divisor, reciprocal(divisor, a.degree() - divisor.degree(), job), job);
}

Poly PolyModulus::reduce(Poly a) {
  const std::int64_t precision = a.degree() - modulus_.degree();
  if (precision < 0) return a;
  if (precision > reciprocal_.degree()) {
    // A word to spare, since the next quotient is often a little longer.
    reciprocal_ = reciprocal(modulus_, precision + 64, *job_);
  }
  return divide_with(a, modulus_, reciprocal_, *job_).remainder;
}

}  // namespace xorboard
