// The names of a table's columns, and the labels of its rows.
#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/syntax/headings.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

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
    const bool name = has_letters(text) && !is_digit(text[0]) && text[0] != '{' &&
                      text != std::exchange(last, text) && data.values_in(text) == 0 &&
                      !is_missing(text) && !is_formula_error(text) &&
                      !is_among(text, {"inf", "-inf"});
    ++length;
    all_values = all_values && value;
    all_quoted = all_quoted && field.quoted;
    all_names = all_names && name;
    no_values = no_values && !value;
    return counter.add(text) || all_names;
  }
  [[nodiscard]] bool are_names() const {
    return length > 0 && (all_names || (counter.in_names() && no_values));
  }

  Counter counter;
  std::string_view last;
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
    // A word above numbered columns, as in "row,0,1", names the labels too.
    const bool above_numbers = has_prose(first) && data.values_in(first) == 0 &&
                               field_at(line, separator, 1).text == "0" &&
                               field_at(line, separator, 2).text == "1";
    if (separator != kSpaces && (above_numbers || is_among(first, {"Unnamed: 0", "index", "id",
                                                                   "no.", "nr", "button", "edge"})))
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
    if (header.in_words() || no_data ||
        (counts && !(data.empty_values && header.labels.all_values)))
      return kLabels;
    return counts || (header.labels.counter.from(0) && header.labels.length > 1) ? kInDoubt : kData;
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
  if (header.corner == Header::kIndex) return counts ? kLabels : kInDoubt;
  const bool own_name = is_among(field_at(table.rows[0], table.separator).text, data.first_names);
  if (short_one && header.fields > 1 && (table.separator != kSpaces || own_name)) return kInDoubt;
  if (!short_one && (header.labels.counter.counts() || own_name)) return kData;
  // Words with spaces between them are a title, unless there is one for each column.
  const bool fits = table.separator != kSpaces || width - header.fields < 2;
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

bool names_columns(std::string_view line, std::string_view sample, const Vocabulary& data) {
  const char separator = separator_of(sample);
  if (separator == kUnseparated) return false;
  // An empty margin is taken off later.
  while (line.size() > 1 && line[0] == separator && line[1] == separator) line.remove_prefix(1);
  const Header header(line, separator, data);
  // A line with a field for each column is no title, even if it is no good as their names.
  const bool as_wide = separator != kSpaces && header.fields == count_fields(sample, separator);
  return header.fields > 1 && (header.possible() || (as_wide && !data.any_word));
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
  } else if (table.separator != kSpaces && header.fields == width && width > 1 &&
             header.corner == Header::kName && header.labels.counter.from(0)) {
    // Every release has written boards as CSV that starts so, and those must read back.
    const bool as_written =
        table.separator == ',' && width <= data.written_values && page.line_of(line) == 1;
    if (width > 2 && !as_written) page.doubt_line(line, "the columns' labels");
    if (data.any_mark)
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

}  // namespace xorboard::io
