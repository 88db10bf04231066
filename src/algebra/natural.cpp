#include "xorboard/natural.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "algebra/natural_math.hpp"

namespace xorboard {

Natural Natural::from_words(std::vector<std::uint64_t> words) {
  while (!words.empty() && words.back() == 0) words.pop_back();
  Natural number;
  if (words.size() == 1) number.low_ = words[0];
  if (words.size() > 1) number.wide_ = std::move(words);
  return number;
}

std::uint64_t Natural::bit_width() const {
  if (wide_.empty()) return std::bit_width(low_);
  return std::uint64_t{64} * (wide_.size() - 1) + std::bit_width(wide_.back());
}

Natural& Natural::operator^=(const Natural& other) {
  if (wide_.empty() && other.wide_.empty()) {
    low_ ^= other.low_;
    return *this;
  }
  if (this == &other) return *this = 0;
  std::vector<Word> sum = wide_.empty() ? std::vector{low_} : std::move(wide_);
  const auto added = other.words();
  sum.resize(std::max(sum.size(), added.size()));
  for (std::size_t i = 0; i < added.size(); ++i) sum[i] ^= added[i];
  return *this = from_words(std::move(sum));
}

std::strong_ordering operator<=>(const Natural& a, const Natural& b) {
  const auto x = a.words();
  const auto y = b.words();
  if (x.size() != y.size()) return x.size() <=> y.size();
  const auto [in_a, in_b] = std::mismatch(x.rbegin(), x.rend(), y.rbegin());
  return in_a == x.rend() ? std::strong_ordering::equal : *in_a <=> *in_b;
}

std::string to_string(const Natural& number) {
  constexpr Word kNineteenDigits = 10'000'000'000'000'000'000U;
  if (number.words().size() < 2) return std::to_string(low_word(number));
  std::vector<Word> words(number.words().begin(), number.words().end());
  std::vector<Word> groups;
  while (!words.empty()) groups.push_back(divide_words(words, kNineteenDigits));
  std::string text = std::to_string(groups.back());
  for (std::size_t i = groups.size() - 1; i-- > 0;) text += fmt::format("{:019}", groups[i]);
  return text;
}

}  // namespace xorboard
