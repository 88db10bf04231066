#include "io/syntax/headings.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"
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
    return has_letters(sample) && data.any_mark && !holds_any(trim(line), " \t") &&
           (count_characters(trim(line)) == count_characters(trim(sample)) ||
            word_value(trim(sample)));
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

}  // namespace

Line classify(std::string_view line, std::string_view sample, const Vocabulary& data) {
  if (!has_prose(line) || is_all_values(line, data)) return Line::kData;
  const std::string_view words = after_level_number(line);
  if (data.any_word) {
    const auto fits = [&](char separator) {
      return count_fields(core_of(line), separator) - data.columns < 2;
    };
    const bool own = separator_of(line) != kSpaces || longest_run(words, data) > 0;
    return fits(separator_of(sample)) || (own && fits(separator_of(line))) ||
                   longest_run(words, data) >= data.width
               ? Line::kData
               : Line::kTitle;
  }
  const std::uint64_t run = longest_run(words, data);
  const bool slip = words.size() == line.size() && is_row_with_a_slip(line, sample, data);
  return 2 * run > data.width || slip ? Line::kInDoubt : Line::kTitle;
}

void refuse_mixed_line(const Page& page, std::string_view line) {
  page.fail_row(line, quote(trim(line)) + " holds both words and data; delete the words" +
                          page.how_to_drop(line, "a title"));
}

std::string_view after_titles(Page& page, std::string_view text, std::string_view sample,
                              const Vocabulary& data) {
  const auto next_line = [&](std::string_view& rest) {
    std::string_view line;
    while (!rest.empty() && is_blank_row(line)) {
      page.tick();
      line = take_until(rest, '\n');
      if (data.comments) line = without_comment(line);
    }
    return line;
  };
  std::string_view first;
  std::size_t count = 0;
  for (std::string_view rest = text; !page.bare(); text = rest, ++count) {
    const std::string_view line = next_line(rest);
    std::string_view after = rest;
    const std::string_view below = next_line(after);
    if (is_blank_row(below)) break;
    if (count == kMostTitleLines) page.fail("there are words here, but no data");
    const bool underline = count > 0 && trim(line).size() > 2 && made_of(trim(line), "=-") &&
                           data.values_in(trim(line)) != data.width;
    // Of two lines of words, the lower names the columns.
    const bool named_below =
        names_columns(below, sample, data) &&
        (holds(",;\t ", below[0]) || (has_letters(below) && longest_run(below, data) == 0));
    const bool above_names =
        data.any_word
            ? named_below && is_among(field_at(below, separator_of(sample)).text, data.first_names)
            : named_below || classify(below, sample, data) == Line::kTitle;
    if (!above_names && names_columns(line, sample, data)) break;
    const Line kind = underline || (above_names && data.any_word && has_prose(line))
                          ? Line::kTitle
                          : classify(line, sample, data);
    if (kind == Line::kData) break;
    if (kind == Line::kInDoubt) refuse_mixed_line(page, line);
    if (count == 0) first = line;
  }
  if (count > 0) {
    page.skipped(first, fmt::format("skipped {}{} as a title", quote(core_of(first)),
                                    count == 1 ? "" : " and " + counted(count - 1, "more line")));
  }
  return text;
}

Table table_of(Page& page, std::vector<std::string_view> rows) {
  SeparatorChoice choice;
  for (const std::string_view row : rows) {
    page.tick();
    choice.see(row);
  }
  Table table{std::move(rows), choice.separator()};
  for (std::string_view& row : table.rows) {
    page.tick();
    // A separator of another kind may close the row: "1 0 1;".
    const std::size_t last = row.find_last_not_of(' ');
    if (last != kNowhere && row[last] != table.separator && holds(",;", row[last]))
      row = row.substr(0, last);
    if (!holds(row, '"')) continue;
    Fields fields(row, table.separator);
    for (Field field; fields.next(field); page.tick()) {
      if (!field.quoted && field.text.starts_with('"'))
        page.fail(field.text, "this quote is not closed at the end of its field, on this line");
    }
  }
  return table;
}

bool is_count(std::string_view line, std::uint64_t count) {
  return field_at(core_of(line), kUnseparated).text == std::to_string(count);
}

void take_count(Page& page, Table& table, std::string_view things, bool could_be_data) {
  if (page.bare() || table.rows.size() < 2 || !is_count(table.rows[0], table.rows.size() - 1))
    return;
  const std::string what = fmt::format("the number of {}", things);
  if (could_be_data) page.doubt_line(table.rows[0], what);
  page.skipped(table.rows[0], fmt::format("skipped {} as {}", quote(core_of(table.rows[0])), what));
  table.rows.erase(table.rows.begin());
}

}  // namespace xorboard::io
