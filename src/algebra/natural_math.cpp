#include "algebra/natural_math.hpp"

#include <algorithm>

namespace xorboard {
namespace {

using Digits = std::span<const Word>;

/// Below this many words the schoolbook product is faster; measured on squares of 10^4 words.
constexpr std::size_t kSplitFrom = 32;

/// What does not fit `sum` is dropped.
void add_into(std::span<Word> sum, Digits added) {
  DoubleWord carry = 0;
  for (std::size_t i = 0; i < sum.size() && (i < added.size() || carry != 0); ++i, carry >>= 64) {
    carry += DoubleWord{sum[i]} + (i < added.size() ? added[i] : 0);
    sum[i] = static_cast<Word>(carry);
  }
}

/// Gives whether the difference wrapped round below 0.
bool subtract_from(std::span<Word> rest, Digits taken) {
  bool borrow = false;
  for (std::size_t i = 0; i < rest.size() && (i < taken.size() || borrow); ++i) {
    const DoubleWord part = DoubleWord{i < taken.size() ? taken[i] : 0} + (borrow ? 1 : 0);
    borrow = part > rest[i];
    rest[i] -= static_cast<Word>(part);
  }
  return borrow;
}

std::vector<Word> sum_of(Digits x, Digits y) {
  std::vector<Word> sum(std::max(x.size(), y.size()) + 1);
  std::ranges::copy(x, sum.begin());
  add_into(sum, y);
  return sum;
}

/// Karatsuba: with x = a + bB and y = c + dB, the middle term ad + bc is (a + b)(c + d) - ac - bd,
/// so three products of half the length do the work of four.
std::vector<Word> product_of(Digits x, Digits y) {
  if (x.size() > y.size()) std::swap(x, y);
  std::vector<Word> product(x.size() + y.size());
  if (x.size() < kSplitFrom) {
    for (std::size_t i = 0; i < x.size(); ++i) {
      DoubleWord carry = 0;
      for (std::size_t j = 0; j < y.size(); ++j, carry >>= 64) {
        carry += DoubleWord{x[i]} * y[j] + product[i + j];
        product[i + j] = static_cast<Word>(carry);
      }
      product[i + y.size()] = static_cast<Word>(carry);
    }
    return product;
  }
  const std::size_t half = y.size() / 2;
  const Digits a = x.first(std::min(half, x.size()));
  const Digits b = x.subspan(a.size());
  const std::vector<Word> low = product_of(a, y.first(half));
  add_into(product, low);
  if (b.empty()) {
    add_into(std::span(product).subspan(half), product_of(a, y.subspan(half)));
    return product;
  }
  const std::vector<Word> high = product_of(b, y.subspan(half));
  std::vector<Word> middle = product_of(sum_of(a, b), sum_of(y.first(half), y.subspan(half)));
  subtract_from(middle, low);
  subtract_from(middle, high);
  add_into(std::span(product).subspan(half), middle);
  add_into(std::span(product).subspan(2 * half), high);
  return product;
}

}  // namespace

Natural natural_of(DoubleWord number) {
  const auto high = static_cast<Word>(number >> 64);
  if (high == 0) return static_cast<Word>(number);
  return Natural::from_words({static_cast<Word>(number), high});
}

Natural power_of_two(std::uint64_t exponent) { return Natural(1) << exponent; }

Natural bits_of(const Natural& number, std::uint64_t first, std::uint64_t count) {
  const std::uint64_t width = number.bit_width();
  if (first >= width || count == 0) return 0;
  count = std::min(count, width - first);
  if (count <= 64) return get_bits(number.words().data(), first, static_cast<unsigned>(count));
  std::vector<Word> words(words_for(count));
  copy_bits(words.data(), 0, number.words().data(), first, count);
  return Natural::from_words(std::move(words));
}

Natural operator<<(const Natural& number, std::uint64_t shift) {
  const std::uint64_t width = number.bit_width();
  if (width == 0) return 0;
  if (width + shift <= 64) return low_word(number) << shift;
  std::vector<Word> words(words_for(width + shift));
  copy_bits(words.data(), shift, number.words().data(), 0, width);
  return Natural::from_words(std::move(words));
}

Natural operator+(const Natural& a, const Natural& b) {
  const auto x = a.words();
  const auto y = b.words();
  if (x.size() < 2 && y.size() < 2) return natural_of(DoubleWord{low_word(a)} + low_word(b));
  return Natural::from_words(sum_of(x, y));
}

Natural operator-(const Natural& a, const Natural& b) {
  std::vector<Word> rest(a.words().begin(), a.words().end());
  subtract_from(rest, b.words());
  return Natural::from_words(std::move(rest));
}

Natural operator*(const Natural& a, const Natural& b) {
  const auto x = a.words();
  const auto y = b.words();
  if (x.size() < 2 && y.size() < 2) return natural_of(DoubleWord{low_word(a)} * low_word(b));
  return Natural::from_words(product_of(x, y));
}

Natural power(const Natural& base, std::uint64_t exponent) {
  const std::uint64_t top = std::max<std::uint64_t>(base.bit_width(), 1) - 1;
  if (base == power_of_two(top)) return power_of_two(top * exponent);
  Natural result = 1;
  for (int bit = static_cast<int>(std::bit_width(exponent)); bit-- > 0;) {
    result = result * result;
    if ((exponent >> bit & 1) != 0) result = result * base;
  }
  return result;
}

Natural operator%(const Natural& number, const Natural& modulus) {
  const auto divisor = modulus.words();
  // Long division in base 2, which is quick enough for the moduli that people type.
  std::vector<Word> rest(divisor.size() + 1);
  for (std::uint64_t bit = number.bit_width(); bit-- > 0;) {
    add_into(rest, rest);
    rest[0] |= has_bit(number, bit) ? 1 : 0;
    if (subtract_from(rest, divisor)) add_into(rest, divisor);
  }
  return Natural::from_words(std::move(rest));
}

Word divide_words(std::vector<Word>& words, Word divisor) {
  Word remainder = 0;
  for (std::size_t i = words.size(); i-- > 0;) {
    const DoubleWord part = DoubleWord{remainder} << 64 | words[i];
    words[i] = static_cast<Word>(part / divisor);
    remainder = static_cast<Word>(part) - words[i] * divisor;
  }
  while (!words.empty() && words.back() == 0) words.pop_back();
  return remainder;
}

Natural binomial(std::uint64_t n, std::uint64_t k) {
  if (k > n) return 0;
  Natural result = 1;
  for (std::uint64_t i = 0; i < std::min(k, n - k); ++i) {
    const Natural multiple = result * (n - i);
    std::vector<Word> words(multiple.words().begin(), multiple.words().end());
    divide_words(words, i + 1);
    result = Natural::from_words(std::move(words));
  }
  return result;
}

void NimSum::add(const Natural& number) {
  const auto words = number.words();
  if (words_.size() < words.size()) words_.resize(words.size());
  for (std::size_t i = 0; i < words.size(); ++i) words_[i] ^= words[i];
}

void NimSum::add_pattern(std::uint64_t first, std::uint64_t count, Word pattern) {
  if (count > 64 && words_.size() < (first + count) / 64 + 2) {
    words_.resize((first + count) / 64 + 2);
  }
  for (std::uint64_t done = 0; done < count; done += 64) {
    add_shifted(pattern & low_bits(count - done), first + done);
  }
}

}  // namespace xorboard
