// Titles: the lines of words above a table.
#include "io/syntax/headings.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/syntax/json.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

/// Takes a word off `line`, which is left empty after the last.
std::string_view take_word(std::string_view& line, std::string_view between) {
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(between)));
  const std::string_view word = line.substr(0, line.find_first_of(between));
  line.remove_prefix(word.size());
  return word;
}

/// What follows the number in a start such as "## Level 7", or else the whole line.
std::string_view after_level_number(std::string_view line) {
  constexpr std::string_view kBetween = " \t#*=:.,;[]-\"";
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view word = take_word(rest, kBetween);
    if (word.empty() || !has_letters(word)) break;
    if (!is_among(word, {"level", "puzzle", "board", "case", "stage", "test", "problem", "graph"}))
      continue;
    // In "Board: 101" the number is a row, and in "Level 8 8" it starts one.
    if (holds_any(rest.substr(0, rest.find_first_not_of(kBetween)), ":=")) break;
    const std::string_view number = take_word(rest, kBetween);
    if (rest.size() > 1 && holds(" \t,;", rest[0]) && is_digit(rest[1])) break;
    // "1/10" is one of ten, and "11/10" a board.
    const std::size_t slash = number.find('/');
    const bool rows = slash != kNowhere && slash > 1 && (number.size() + 1) % (slash + 1) == 0;
    const bool padded = number.size() > 2 && number[0] == '0';
    if (!all_digits(number.substr(0, slash)) || rows || padded) break;
    return made_of(rest, " #*=-]") ? rest.substr(rest.size()) : rest;
  }
  return line;
}

constexpr std::string_view kBetweenWords = " \t,;:=|\"'()[]{}";

bool is_all_values(std::string_view line, const Vocabulary& data) {
  for (std::string_view word; !(word = take_word(line, kBetweenWords)).empty();) {
    if (data.values_in(word) == 0) return false;
  }
  return true;
}

/// The most values that stand side by side in `line`.
std::uint64_t longest_run(std::string_view line, const Vocabulary& data) {
  std::uint64_t longest = 0;
  for (std::uint64_t run = 0; !line.empty(); longest = std::max(longest, run)) {
    std::string_view word = take_word(line, kBetweenWords);
    const std::uint64_t values = word.empty() ? 0 : data.values_in(word);
    run = values > 0 ? run + values : 0;
    // A remark may touch its row, as in "010<-top".
    for (const bool remark = values == 0 && has_letters(word); remark && !word.empty();) {
      const std::string_view part = take_word(word, "#<>-*!");
      if (!part.empty()) longest = std::max(longest, data.values_in(part));
    }
  }
  return longest;
}

/// Whether `line` has about the fields of `sample`, and half of them are values.
bool is_row_with_a_slip(std::string_view line, std::string_view sample, const Vocabulary& data) {
  const char separator = separator_of(sample);
  if (separator == kUnseparated) {
    const std::string_view word = trim(line);
    const auto known = std::ranges::count_if(word, [&](char c) { return holds(sample, c); });
    const bool alike = count_characters(word) == count_characters(trim(sample)) && known > 0;
    return has_letters(sample) && data.any_mark && !holds_any(word, " \t") &&
           (alike || word_value(trim(sample)));
  }
  std::uint64_t filled = 0;
  std::uint64_t good = 0;
  Fields fields(line, separator);
  for (Field field; fields.next(field);) {
    filled += field.text.empty() ? 0 : 1;
    good += !field.text.empty() && data.values_in(field.text) == 1 ? 1 : 0;
  }
  return 2 * good >= filled && filled == count_fields(core_of(sample), separator);
}

/// Whether the number that ends a title could be the first row: after "Board", or in line with rows
/// that are indented.
bool ends_in_row(std::string_view line, std::string_view sample, const Vocabulary& data) {
  const std::string_view words = trim(line);
  const std::string_view number = words.substr(words.find_last_of(" \t") + 1);
  const bool aligned = sample.starts_with(' ') && sample.size() == line.size();
  return data.any_mark && data.width > 1 && all_digits(number) &&
         data.values_in(number) == data.width &&
         (aligned || same_ignoring_case(words.substr(0, 5), "board"));
}

/// Whether the fields of `line` are names, as in "x,y" or ",V1".
bool is_names(std::string_view line, char separator, const Vocabulary& data) {
  std::string_view last;
  Fields fields(line, separator);
  for (Field field; fields.next(field);) {
    if (field.text.empty()) continue;
    if (!is_name(field.text, data) || std::exchange(last, field.text) == field.text) return false;
  }
  return !last.empty();
}

}  // namespace

bool names_labels(std::string_view field) {
  return field.empty() || is_among(field, {"Unnamed: 0", "index", "id", "no.", "button", "edge"});
}

bool is_name(std::string_view word, const Vocabulary& data) {
  const bool mistyped_number = made_of(word, "0123456789lIoO") || is_digit(word[0]);
  return has_letters(word) && !mistyped_number && data.values_in(word) == 0 && !word_value(word) &&
         !is_missing(word) && !is_formula_error(word) && !is_among(word, {"inf", "-inf"});
}

Line classify(std::string_view line, std::string_view sample, const Vocabulary& data) {
  if (data.is_title) return data.is_title(line) ? Line::kTitle : Line::kData;
  if (trim(line).starts_with("[,1]")) return Line::kTitle;  // as R prints a matrix
  if (is_all_values(line, data)) return Line::kData;
  // NumPy puts "# " before a title, and MATLAB " =" after one.
  const bool marked = has_letters(line) && (line.starts_with("# ") || trim(line).ends_with(" ="));
  const bool prose = marked || has_prose(line);
  const char separator = separator_of(sample);
  // One name alone could be a row of marks, or hold one.
  const bool doubtful =
      prose || (data.any_mark && separator == kUnseparated) || separator_of(line) != kUnseparated;
  if (is_names(line, separator, data) && (count_fields(line, separator) > 1 || !doubtful))
    return Line::kTitle;
  if (!prose) return Line::kData;
  const std::string_view words = after_level_number(line);
  const bool slip = words.size() == line.size() && is_row_with_a_slip(line, sample, data);
  return 2 * longest_run(words, data) > data.width || slip ? Line::kInDoubt : Line::kTitle;
}

void refuse_mixed_line(const Page& page, std::string_view line) {
  page.fail_row(line, quote(trim(line)) + " holds both words and data; delete the words" +
                          page.how_to_drop(line, "a title"));
}

void take_titles(Page& page, Table& table, std::string_view sample, const Vocabulary& data) {
  const char separator = separator_of(sample);
  std::size_t taken = 0;
  for (std::size_t i = 0; !page.bare() && i + 1 < table.rows.size() && i < kMostTitleLines; ++i) {
    const std::string_view line = table.rows[i];
    if (is_blank_row(line)) continue;
    if (taken > 0 && starts_value(line)) break;
    const bool underline = taken > 0 && trim(line).size() > 2 && made_of(trim(line), "=-") &&
                           data.values_in(trim(line)) != data.width;
    const Line kind = underline ? Line::kTitle : classify(line, sample, data);
    // Below the names of the columns, a row may start with a name of its own.
    const std::uint64_t fields = count_fields(line, separator);
    const bool labelled =
        taken > 0 && fields > 1 && fields - count_fields(table.header, separator) <= 1;
    if (kind == Line::kInDoubt && !labelled && !numbers_columns(line, separator, data))
      refuse_mixed_line(page, line);
    if (kind != Line::kTitle) break;
    if (ends_in_row(line, sample, data)) refuse_mixed_line(page, line);
    const bool names = fields > 1 && (separator != kSpaces || !has_prose(line));
    page.skipped(line, fmt::format("skipped {} as {}", quote(core_of(line)),
                                   names ? "the columns' labels" : "a title"));
    table.header = line;
    taken = i + 1;
  }
  table.rows.erase(table.rows.begin(), table.rows.begin() + static_cast<std::ptrdiff_t>(taken));
}

}  // namespace xorboard::io
