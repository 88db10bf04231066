#include "io/text/words.hpp"

#include <array>
#include <utility>

#include "base/characters.hpp"
#include "io/text/numeral.hpp"

namespace xorboard::io {
namespace {

/// 1 for a letter of an alphabet, 2 for a sign of an East Asian script, and 0 for a symbol.
int letter_weight(std::string_view character) {
  const auto lead = static_cast<unsigned char>(character[0]);
  if (lead < 0x80) return is_letter(character[0]) ? 1 : 0;
  if (lead >= 0xE3 && lead <= 0xED) return character == "〇" ? 0 : 2;
  return lead >= 0xC3 && lead <= 0xE1 && character != "×" ? 1 : 0;
}

/// Takes the next run of letters off `text`. Empty after the last.
std::string_view take_letters(std::string_view& text) {
  const auto pass = [&](bool letters) {
    while (!text.empty() && (letter_weight(first_character(text)) > 0) == letters)
      text.remove_prefix(first_character(text).size());
  };
  pass(false);
  const std::string_view start = text;
  pass(true);
  return start.substr(0, start.size() - text.size());
}

}  // namespace

std::optional<std::uint64_t> whole_value(std::string_view field) {
  if (const auto plain = short_value(field)) return plain;
  // Among cells, `_` is a hole, `^` is a mark, and ".0" is two cells.
  const std::optional<Numeral> numeral = scan_numeral(field);
  if (!numeral || numeral->whole.empty() || holds_any(field, "_^")) return std::nullopt;
  if (numeral->point == ',' && numeral->mark == 0 && numeral->fraction.size() == 3)
    return std::nullopt;  // perhaps thousands
  const std::optional<Exponent> value = capped_value(*numeral);
  // "1e1001" is a row with a slip in it, since no program writes such an exponent.
  const bool long_exponent = numeral->mark != 0 && field.size() - field.find_last_of("eE+-") > 4;
  if (!value || long_exponent || (numeral->sign == '-' && *value != 0)) return std::nullopt;
  return static_cast<std::uint64_t>(std::min<Exponent>(*value, kMaxSide));
}

std::optional<unsigned> residue_of(std::string_view field, unsigned modulus) {
  const bool negative = is_negative(field);
  if (negative) field.remove_prefix(first_character(field).size());
  std::uint64_t residue = 0;
  if (all_digits(field)) {
    for (const char c : field) residue = (10 * residue + (c - '0')) % modulus;
  } else {
    // Past 2^53, a number with a point or an exponent may have been rounded.
    const std::optional<std::uint64_t> value = whole_value(field);
    if (!value || *value > std::uint64_t{1} << 53 || may_be_rounded(field)) return std::nullopt;
    residue = *value % modulus;
  }
  return negative ? (modulus - residue) % modulus : residue;
}

bool is_negative(std::string_view field) {
  const std::string_view sign = first_character(field);
  return (sign == "-" || sign == "−") && field.size() > sign.size() && is_digit(field[sign.size()]);
}

std::optional<Cell> word_value(std::string_view field) {
  constexpr std::array<std::pair<std::string_view, Cell>, 8> kWords = {{{"on", 1},
                                                                        {"off", 0},
                                                                        {"true", 1},
                                                                        {"false", 0},
                                                                        {"yes", 1},
                                                                        {"no", 0},
                                                                        {"null", kHole},
                                                                        {"none", kHole}}};
  for (const auto& [word, cell] : kWords) {
    if (same_ignoring_case(field, word)) return cell;
  }
  return std::nullopt;
}

bool is_missing(std::string_view field) {
  return field.empty() || field == "NA" || field == "<NA>" || same_ignoring_case(field, "nan") ||
         same_ignoring_case(field, "n/a") || field == "#N/A";
}

bool is_formula_error(std::string_view field) {
  return field == "#N/A" || (field.size() > 4 && field[0] == '#' && field[1] >= 'A' &&
                             field[1] <= 'Z' && field[2] <= 'Z' && holds("!?", field.back()));
}

bool has_letters(std::string_view text) { return !take_letters(text).empty(); }

bool has_prose(std::string_view text, std::string_view marks) {
  constexpr std::size_t kLookedAt = 1000;  // words show themselves early, and a row may be long
  text = text.substr(0, kLookedAt);
  if (is_formula_error(trim(text))) return false;
  // In "no_off", the words for cells are parts of a name.
  const bool one_name = holds(text, '_') && !holds_any(trim(text), " \t,;/|");
  std::string seen;
  int letters = 0;
  int foreign = 0;
  for (std::string_view word; !(word = take_letters(text)).empty();) {
    if ((word_value(word) && !one_name) || is_missing(word) || is_among(word, {"inf", "infinity"}))
      continue;
    for (std::string_view letter; !word.empty(); word.remove_prefix(letter.size())) {
      letter = first_character(word);
      const std::string lower =
          letter.size() == 1 ? std::string(1, to_lower(letter[0])) : std::string(letter);
      if (seen.find(lower) != kNowhere) continue;
      seen += lower;
      letters += letter_weight(letter);
      if (marks.find(letter) == kNowhere) foreign += letter_weight(letter);
    }
  }
  return letters >= 3 && foreign >= 2;
}

std::string_view first_character(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && is_continuation(text[length])) ++length;
  return text.substr(0, length);
}

}  // namespace xorboard::io
