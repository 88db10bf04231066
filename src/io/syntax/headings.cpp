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
    if (!is_among(word, {"level", "puzzle", "board", "case", "stage", "test", "problem"})) continue;
    const std::string_view number = take_word(rest, kBetween);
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

/// Follows labels such as 0 1 2, V1 V2 V3, [1,] [2,] or a b c.
class Counter {
 public:
  /// Gives whether the labels still count.
  bool add(std::string_view label) {
    if (length_++ == 0) start(label);
    const std::uint64_t index = first_ + length_ - 1;
    holds_ = holds_ &&
             (lettered_ ? label.size() == 1 && index <= 'z' && label[0] == static_cast<char>(index)
                        : label == fmt::format("{}{}{}", prefix_, index, suffix_));
    return holds_;
  }
  [[nodiscard]] bool counts() const { return holds_ && length_ > 0; }
  [[nodiscard]] bool in_digits() const { return counts() && !lettered_ && prefix_.empty(); }
  [[nodiscard]] bool from(std::uint64_t first) const { return in_digits() && first_ == first; }
  /// Whether these could be neither numbers nor marks, as a and b alone could.
  [[nodiscard]] bool in_names() const {
    return counts() && !in_digits() && (!lettered_ || length_ > 2);
  }

 private:
  void start(std::string_view label) {
    lettered_ = label == "a" || label == "A";
    const std::size_t digit = label.find_first_of("01");
    holds_ = lettered_ || digit != kNowhere;
    if (!holds_) return;
    first_ = lettered_ ? label[0] : label[digit] - '0';
    if (lettered_) return;
    prefix_ = label.substr(0, digit);
    suffix_ = label.substr(digit + 1);
    holds_ =
        prefix_.starts_with('[') || (suffix_.empty() && (prefix_.empty() || is_letter(prefix_[0])));
  }

  std::string_view prefix_;
  std::string_view suffix_;
  std::uint64_t first_ = 0;
  std::uint64_t length_ = 0;
  bool lettered_ = false;
  bool holds_ = false;
};

/// A row or a column, seen as labels.
struct Labels {
  /// Gives false once they cannot be labels.
  bool add(Field field, const Vocabulary& data) {
    const std::string_view text = trim(field.text);
    const bool value = !text.empty() && data.values_in(text) == 1;
    const bool name = has_letters(text) && !is_digit(text[0]) && data.values_in(text) == 0 &&
                      !is_missing(text) && !is_formula_error(text) &&
                      !is_among(text, {"inf", "-inf"});
    ++length;
    all_values = all_values && value;
    all_quoted = all_quoted && field.quoted;
    all_names = all_names && name && !(data.any_mark && count_characters(text) == 1);
    no_values = no_values && !value;
    return counter.add(text) || all_names;
  }
  [[nodiscard]] bool are_names() const {
    return length > 0 && (all_names || (counter.in_names() && no_values));
  }

  Counter counter;
  std::uint64_t length = 0;
  bool all_values = true;
  bool all_quoted = true;
  bool all_names = true;
  bool no_values = true;
};

/// The first row of a table, seen as the names of its columns.
struct Header {
  /// What stands above the first column.
  enum Corner { kName, kEmpty, kIndex };

  Header(std::string_view line, char separator, const Vocabulary& data) {
    const std::string_view first = trim(field_at(line, separator).text);
    if (first.empty()) corner = kEmpty;
    if (is_among(first, {"Unnamed: 0", "#", "index", "id", "no.", "nr", "button", "edge"}))
      corner = kIndex;
    fields = count_fields(line, separator);
    Fields rest(after_fields(line, separator, corner == kName ? 0 : 1), separator);
    Field field;
    for (std::uint64_t i = corner == kName ? 0 : 1; i < fields && rest.next(field); ++i) {
      if (!labels.add(field, data)) break;
    }
  }

  [[nodiscard]] bool in_words() const {
    return labels.are_names() || (corner != kName && labels.counter.counts() && labels.no_values);
  }
  [[nodiscard]] bool possible() const { return labels.are_names() || labels.counter.counts(); }

  Corner corner = kName;
  Labels labels;
  std::uint64_t fields = 0;
};

Labels first_column(Page& page, const Table& table, std::size_t start, const Vocabulary& data) {
  Labels labels;
  for (std::size_t i = start; i < table.rows.size(); ++i) {
    page.tick();
    if (!labels.add(field_at(table.rows[i], table.separator), data)) break;
    if (data.any_word && !labels.counter.counts() && !labels.all_quoted) break;
  }
  return labels;
}

void drop_columns(Page& page, Table& table, std::uint64_t count) {
  for (std::string_view& row : table.rows) {
    page.tick();
    row = after_fields(row, table.separator, count);
  }
}

enum class Column { kData, kLabels, kInDoubt };

/// Whether a cell is written as pandas writes no label: "True" or "1.0".
bool is_spelt_out(const Table& table, std::uint64_t column) {
  const std::string_view text = field_at(table.rows.back(), table.separator, column).text;
  return word_value(text) || (whole_value(text) && holds(text, '.'));
}

/// Whether the first column is labels by what it holds, whatever stands above it.
bool labels_itself(const Table& table, const Labels& side, const Vocabulary& data) {
  const Field second = field_at(table.rows.back(), table.separator, 1);
  const bool as_r_writes = side.all_quoted && !second.quoted && !second.text.empty();
  if (side.counter.counts() && side.length > 1 && as_r_writes) return true;
  return !data.any_word && side.counter.counts() && side.length > 1 &&
         (!side.all_values || (data.any_mark && side.counter.from(0) && is_spelt_out(table, 1)));
}

std::uint64_t widest_row(Page& page, const Table& table, std::size_t start) {
  std::uint64_t widest = 0;
  for (std::size_t i = start; i < table.rows.size(); ++i, page.tick())
    widest = std::max(widest, count_fields(table.rows[i], table.separator));
  return widest;
}

/// What the first column is, below `header`, in a table that is `width` wide.
Column column_below(const Header& header, const Table& table, std::uint64_t width,
                    const Labels& side, const Vocabulary& data) {
  using enum Column;
  const bool counts = side.counter.counts() && (!data.any_word || side.counter.in_digits());
  const bool no_data = (!data.any_word && side.all_names) || labels_itself(table, side, data);
  if (header.corner == Header::kEmpty) {
    if (data.empty_values && header.labels.all_values && !no_data) return counts ? kInDoubt : kData;
    return header.in_words() || counts || no_data ? kLabels : kData;
  }
  if (width <= data.columns) return kData;
  // R leaves the corner out, and so does pandas where it prints a frame.
  const bool short_one = header.fields + 1 == width;
  const bool indented = table.rows[0].find_first_not_of(' ') > table.rows[1].find_first_not_of(' ');
  if (((short_one && indented) || (header.corner == Header::kIndex && !header.in_words())) &&
      (counts || no_data))
    return kLabels;
  if (!header.in_words()) return kData;
  if (no_data || (short_one && header.labels.all_quoted && side.all_quoted)) return kLabels;
  if (header.corner == Header::kIndex && table.separator != kSpaces)
    return counts ? kLabels : kInDoubt;
  if (!short_one && (header.labels.counter.counts() ||
                     is_among(field_at(table.rows[0], table.separator).text, data.first_names)))
    return kData;
  // Words with spaces between them are a title, unless there is one for each column.
  const bool fits =
      table.separator != kSpaces || width - header.fields < 2 || header.corner == Header::kIndex;
  return counts && side.length > 1 && fits ? kInDoubt : kData;
}

/// Whether the plain numbers that pandas puts above a table could be no row of it.
bool numbers_columns(const Header& header, const Table& table) {
  if (header.corner != Header::kName || !header.labels.counter.from(0) || header.fields < 2 ||
      table.separator == kSpaces || header.fields != count_fields(table.rows[1], table.separator))
    return false;
  return !header.labels.all_values || is_spelt_out(table, 0) || is_spelt_out(table, 1);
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

bool names_columns(std::string_view line, std::string_view sample, const Vocabulary& data) {
  const char separator = separator_of(sample);
  if (separator == kUnseparated) return false;
  // An empty margin is taken off later.
  while (line.size() > 1 && line[0] == separator && line[1] == separator) line.remove_prefix(1);
  const Header header(line, separator, data);
  return header.possible() && header.fields > 1;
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
    const bool last_words =
        data.any_word ||
        (classify(below, sample, data) != Line::kTitle &&
         !(names_columns(below, sample, data) && (has_letters(below) || holds(",;\t ", below[0]))));
    if (last_words && names_columns(line, sample, data)) break;
    const Line kind = underline ? Line::kTitle : classify(line, sample, data);
    if (kind == Line::kData) break;
    if (kind == Line::kInDoubt) page.doubt_line(line, "a title");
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

bool take_margin(Page& page, Table& table) {
  std::uint64_t margin = kNowhere;
  for (std::size_t i = 0; i < table.rows.size() && margin > 0; ++i) {
    Fields fields(table.rows[i], table.separator);
    std::uint64_t empty = 0;
    for (Field field; empty < margin && fields.next(field); ++empty) {
      page.tick();
      if (!field.text.empty()) margin = empty;
    }
  }
  if (margin == 0 || margin == kNowhere) return false;
  drop_columns(page, table, margin);
  return true;
}

void take_labels(Page& page, Table& table, const Vocabulary& data) {
  if (page.bare() || table.rows.size() < 2 || table.separator == kUnseparated) return;
  const std::string_view line = table.rows[0];
  const Header header(line, table.separator, data);
  Column column = Column::kData;
  const std::uint64_t width = header.possible() ? widest_row(page, table, 1) : 0;
  if (header.possible())
    column = column_below(header, table, width, first_column(page, table, 1, data), data);
  if (column == Column::kInDoubt && !header.in_words()) {
    page.doubt(line, "this line and the first column could be labels", page.line_of(line), true);
  }
  if (column == Column::kInDoubt) {
    page.doubt(line, "the first column below this line could be labels", page.line_of(line), true,
               page.line_of(line));
  }
  if (column == Column::kLabels || header.in_words() || numbers_columns(header, table)) {
    const bool over_labels =
        column == Column::kLabels && (header.corner != Header::kName || header.fields >= width);
    Fields fields(after_fields(line, table.separator, over_labels ? 1 : 0), table.separator);
    for (Field field; fields.next(field);) page.push(table.names, trim(field.text));
    table.header = line;
    table.rows.erase(table.rows.begin());
    page.skipped(line, "skipped " + quote(core_of(line)) +
                           (column == Column::kLabels ? " and the first column as labels"
                                                      : " as a title or column labels"));
    if (column != Column::kLabels) take_margin(page, table);
  } else if (const Labels side = first_column(page, table, 0, data);
             count_fields(line, table.separator) > data.columns &&
             (table.separator != kSpaces || !side.counter.in_digits() || side.all_quoted) &&
             (!side.counter.from(1) || side.all_quoted) && labels_itself(table, side, data)) {
    page.skipped(line, "skipped the first column as row labels");
    column = Column::kLabels;
  } else if (data.any_mark && table.separator != kSpaces && header.fields > 1 &&
             header.labels.counter.from(0)) {
    page.assumed(line, "read this line as a row" + page.how_to_drop(line, "column labels"));
  }
  if (column != Column::kLabels) return;
  drop_columns(page, table, 1);
  table.labelled = true;
  page.lost_labels();
}

bool counts_rows(const Table& table, std::uint64_t first) {
  const auto is_next = [&](std::string_view row) {
    return whole_value(field_at(row, table.separator).text) == first++;
  };
  return table.rows.size() > 1 && std::ranges::all_of(table.rows, is_next);
}

bool counts_columns(std::string_view row, char separator) {
  Counter counter;
  Fields fields(row, separator);
  for (Field field; fields.next(field) && counter.add(field.text);) {
  }
  return counter.from(0);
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
