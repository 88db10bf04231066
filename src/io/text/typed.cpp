#include "io/text/typed.hpp"

#include "base/characters.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {

bool looks_like_path(std::string_view typed) {
  const auto varied = [](std::string_view word, std::size_t least) {
    std::string letters;
    for (const char c : word) {
      if (is_letter(c) && !holds(letters, to_lower(c))) letters += to_lower(c);
    }
    return letters.size() >= least;
  };
  if (holds_any(typed, "\n,;[{(|") || typed.find(".html#") != kNowhere) return false;
  const bool from_a_drive = typed.size() > 2 && is_letter(typed[0]) && typed.substr(1, 2) == ":\\";
  if (from_a_drive || typed.starts_with('/') || typed.starts_with("~/")) return varied(typed, 3);
  const std::size_t dot = typed.rfind('.');
  if (dot == kNowhere) {
    // Rows of three or four marks are a board that will get its question.
    return varied(typed, holds(typed, '/') ? 5 : 3) && !holds_any(typed, " :#") &&
           has_prose(typed, "HThtXx");
  }
  const std::string_view extension = typed.substr(dot + 1);
  if (extension == "g6" || extension == "s6" || extension == "d6") return true;
  return extension.size() <= 8 && std::all_of(extension.begin(), extension.end(), is_letter) &&
         varied(extension, 2) &&
         (varied(typed, 3) || same_ignoring_case(extension, "txt") || extension == "in");
}

bool is_word(std::string_view typed) {
  std::string letters;
  for (const char c : typed) {
    if (!is_letter(c) && c != '-') return false;
    if (c != '-' && !holds(letters, to_lower(c))) letters += to_lower(c);
  }
  // One row of marks has two letters at most, and of those rows only "of" and "no" are likely
  // slips.
  return letters.size() > 2 || typed == "of" || typed == "no";
}

}  // namespace xorboard::io
