// Small helpers on UTF-8 text that do not depend on the locale.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace xorboard::io {

inline constexpr std::size_t kNowhere = std::string_view::npos;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_space(char c) { return is_blank(c) || c == '\n' || c == '\r'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }
/// Whether `c` is a later byte of a character.
constexpr bool is_continuation(char c) { return (c & 0xC0) == 0x80; }

inline bool all_digits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

inline bool is_ascii(std::string_view text) {
  return std::none_of(text.begin(), text.end(), [](char c) { return (c & 0x80) != 0; });
}

inline bool holds(std::string_view text, char c) {
  constexpr std::size_t kShort = 8;  // a call of memchr costs more than so many comparisons
  if (text.size() > kShort) return text.find(c) != kNowhere;
  bool found = false;
  for (const char each : text) found |= each == c;
  return found;
}
inline bool holds_any(std::string_view text, std::string_view characters) {
  return std::any_of(characters.begin(), characters.end(), [&](char c) { return holds(text, c); });
}

inline bool made_of(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == kNowhere;
}

inline bool same_ignoring_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return to_lower(x) == to_lower(y); });
}

template <class Words = std::initializer_list<std::string_view>>
bool is_among(std::string_view word, const Words& known) {
  return std::any_of(known.begin(), known.end(),
                     [&](std::string_view each) { return same_ignoring_case(word, each); });
}

inline std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

/// Cuts what comes before the first `separator`, and that too, off `text`.
inline std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), head.size() + 1));
  return head;
}

inline std::uint64_t count_characters(std::string_view text) {
  return text.size() - std::count_if(text.begin(), text.end(), is_continuation);
}

/// "1 cell", "4 cells".
inline std::string counted(std::uint64_t number, std::string_view noun) {
  return std::to_string(number).append(" ").append(noun).append(number == 1 ? "" : "s");
}

}  // namespace xorboard::io
