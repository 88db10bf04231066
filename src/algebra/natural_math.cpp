#include "algebra/natural_math.hpp"

#include <algorithm>

namespace xorboard {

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
  std::vector<Word> sum(std::max(x.size(), y.size()) + 1);
  DoubleWord carry = 0;
  for (std::size_t i = 0; i < sum.size(); ++i, carry >>= 64) {
    if (i < x.size()) carry += x[i];
    if (i < y.size()) carry += y[i];
    sum[i] = static_cast<Word>(carry);
  }
  return Natural::from_words(std::move(sum));
}

Natural operator*(const Natural& a, const Natural& b) {
  const auto x = a.words();
  const auto y = b.words();
  if (x.size() < 2 && y.size() < 2) return natural_of(DoubleWord{low_word(a)} * low_word(b));
  std::vector<Word> product(x.size() + y.size());
  for (std::size_t i = 0; i < x.size(); ++i) {
    DoubleWord carry = 0;
    for (std::size_t j = 0; j < y.size(); ++j, carry >>= 64) {
      carry += DoubleWord{x[i]} * y[j] + product[i + j];
      product[i + j] = static_cast<Word>(carry);
    }
    product[i + y.size()] = static_cast<Word>(carry);
  }
  return Natural::from_words(std::move(product));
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
