// Labels: the numbers or names of a table's columns and rows, as pandas, R and spreadsheets write
// them. The first row is judged first, and then the first column by what stands above it.
#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/syntax/headings.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

/// Whether `label` comes next: 2 after 1, V2 after V1, [2,] after [1,], or b after a.
bool follows(std::string_view last, std::string_view label) {
  constexpr std::string_view kDigits = "0123456789";
  const std::size_t start = last.find_first_of(kDigits);
  if (start == kNowhere) return last.size() == 1 && label.size() == 1 && label[0] == last[0] + 1;
  const std::size_t end = std::min(last.size(), last.find_first_not_of(kDigits, start));
  const std::uint64_t number = whole_value(last.substr(start, end - start)).value_or(0);
  return label == fmt::format("{}{}{}", last.substr(0, start), number + 1, last.substr(end));
}

/// A row or a column, seen as labels.
struct Labels {
  /// Gives false once they cannot be labels.
  bool add(const Field& field, const Vocabulary& data) {
    const std::string_view text = trim(field.text);
    if (text.empty()) return count = names = false;
    if (length++ == 0) first = text;
    const bool starts = numbered() || (!is_digit(text[0]) && data.values_in(text) != 1);
    count = count && (length > 1 ? follows(last, text) : starts);
    names = names && text != last && is_name(text, data);
    values = values && data.values_in(text) == 1;
    quoted = quoted && field.quoted;
    last = text;
    return count || names;
  }
  [[nodiscard]] bool from_zero() const { return count && first == "0"; }
  [[nodiscard]] bool numbered() const { return count && (first == "0" || first == "1"); }
  /// One label alone counts only if it is a number.
  [[nodiscard]] bool counted() const { return numbered() || (count && length > 1); }

  std::string_view first;
  std::string_view last;
  std::uint64_t length = 0;
  // Each says what all of them do or are.
  bool count = true;
  bool names = true;
  bool values = true;
  bool quoted = true;
};

/// A line, seen as the labels of the columns.
struct Header {
  Header(std::string_view line, char separator, const Vocabulary& data)
      : fields(count_fields(line, separator)) {
    const auto labels_from = [&](std::uint64_t start) {
      Labels seen;
      Fields rest(after_fields(line, separator, start), separator);
      for (Field field; start++ < fields && rest.next(field) && seen.add(field, data);) {
      }
      return seen;
    };
    const std::string_view first = trim(field_at(line, separator).text);
    const Labels all = labels_from(0);
    const Labels others = labels_from(1);
    empty_corner = first.empty();
    usual_corner = names_labels(first);
    const bool above_numbers = is_name(first, data) && others.numbered() && others.length > 1;
    corner = separator != kSpaces && (usual_corner || above_numbers);
    labels = corner ? others : all;
  }
  [[nodiscard]] bool numbered() const {
    return labels.from_zero() || (corner && labels.numbered() && labels.length > 1);
  }

  std::uint64_t fields;
  /// Whether its first field stands above labels, as in ",a,b" and "row,0,1".
  bool corner = false;
  bool usual_corner = false;
  bool empty_corner = false;
  Labels labels;
};

/// Whether a cell is written as pandas writes no label: "True" or "1.0".
bool is_spelt_out(const Table& table, std::uint64_t column) {
  const std::string_view text = field_at(table.rows.back(), table.separator, column).text;
  return word_value(text) || (whole_value(text) && holds(text, '.'));
}

/// The first column, from the row `start` on.
struct Side : Labels {
  Side(Page& page, const Table& table, std::size_t start, const Vocabulary& data) {
    for (std::size_t i = start; i < table.rows.size(); ++i, page.tick()) {
      if (!add(field_at(table.rows[i], table.separator), data)) break;
    }
    const Field second = field_at(table.rows.back(), table.separator, 1);
    const bool as_r_writes = quoted && !second.quoted && !second.text.empty();
    no_data = count && length > 1 &&
              (as_r_writes || !values || (data.any_mark && from_zero() && is_spelt_out(table, 1)));
  }

  /// Whether it counts, and is written as the data is not.
  bool no_data = false;
};

/// pandas and R print a frame with its columns flush right, and nothing above the labels.
bool is_printed(std::string_view header, std::string_view row) {
  return header.starts_with(' ') && !row.starts_with(' ') && header.size() == row.size();
}

/// Whether a table that counts up to `most` could be CSV as every release has written it, which
/// must read back.
bool is_as_written(const Page& page, const Table& table, std::uint64_t most,
                   const Vocabulary& data) {
  return table.separator == ',' && most < data.written_values && !holds_any(page.text(), " \"-.") &&
         page.line_of(table.rows[0]) == 1;
}

/// pandas puts "0,1,2" above columns that have no names, and "0" above one, but either could be a
/// row too. It is read, with a note, where such a row is usual or the library could have written
/// it.
void weigh_first_row(Page& page, const Table& table, std::uint64_t width, const Vocabulary& data) {
  const std::string_view line = table.rows[0];
  const bool usual = width > 2 ? is_as_written(page, table, width - 1, data)
                               : data.rows_may_count || data.by_name || counts_rows(page, table);
  if (!usual) page.doubt_line(line, "the columns' labels");
  if (!Side(page, table, 0, data).no_data)
    page.assumed(line, "read this line as a row" + page.how_to_drop(line, "column labels"));
}

enum class Column { kData, kLabels, kInDoubt };

/// Takes off a first row that numbers the columns. Gives what the first column is below it, or
/// nothing if the row is data.
std::optional<Column> take_numbers(Page& page, Table& table, const Vocabulary& data) {
  const std::string_view line = table.rows[0];
  if (table.rows.size() < 2) return std::nullopt;
  const Header header(line, table.separator, data);
  if (!header.labels.numbered()) return std::nullopt;
  const std::uint64_t width = width_of(page, table).filled;
  const Side side(page, table, 1, data);
  const bool printed = header.fields + 1 == width && is_printed(line, table.rows[1]);
  const bool labelled = header.corner || printed;
  if (!printed && !header.numbered()) return std::nullopt;
  if (!printed && (header.fields != width || table.separator == kSpaces)) return std::nullopt;
  if (labelled) {
    const bool labels = side.counted() || side.names;
    const bool may_be_cells = header.empty_corner && data.empty_values && header.labels.values;
    if (!labels && (printed || header.labels.length < 2)) return std::nullopt;
    // In "A,1,2" above "B,2,3", the first row has a name, as the others have.
    const bool has_name = header.corner && !header.usual_corner && !side.numbered();
    if (has_name && follows(trim(field_at(line, table.separator).text), side.first))
      return std::nullopt;
    if (has_name && header.labels.values) {
      page.lost_labels();
      page.doubt_line(line, "the columns' labels");
    }
    if (!labels || may_be_cells)
      page.doubt(line, "this line and the first column could be labels", page.line_of(line), true);
  } else if (width < 2 || count_fields(table.header, table.separator) == width) {
    return std::nullopt;
  } else if (header.labels.values && !is_spelt_out(table, 0) && !is_spelt_out(table, 1)) {
    weigh_first_row(page, table, width, data);
    return std::nullopt;
  }
  page.skipped(line, "skipped " + quote(core_of(line)) + " as the columns' labels");
  table.rows.erase(table.rows.begin());
  table.labels_from_zero = header.labels.from_zero();
  return labelled ? Column::kLabels : Column::kData;
}

/// What the first column is below the table's header. Nothing if that is only a title.
std::optional<Column> below_names(Page& page, Table& table, const Vocabulary& data) {
  using enum Column;
  if (table.header.empty()) return std::nullopt;
  const Header header(table.header, table.separator, data);
  const std::uint64_t width = width_of(page, table).filled;
  const Side side(page, table, 0, data);
  const bool parted = table.separator != kSpaces && header.fields > 1;
  const bool counts = side.numbered() && side.length > 1 && (parted || header.labels.names);
  const bool printed = is_printed(table.header, table.rows[0]);
  Column column = kData;
  if (header.fields == width && header.corner) {
    const bool sure = side.counted() || side.names || (header.empty_corner && width > 2);
    column = sure ? kLabels : kInDoubt;
  } else if (header.fields == width) {
    const bool named_as_data = data.by_name || header.labels.counted();
    if (!named_as_data) column = side.names || side.no_data ? kLabels : counts ? kInDoubt : kData;
  } else if (header.fields + 1 == width &&
             (header.fields > 1 || printed || !has_prose(table.header))) {
    // R leaves the corner out, and counts from 1. A title may have a comma too, but with a space.
    const bool as_r_writes =
        header.labels.quoted || header.labels.counted() || (parted && !holds(table.header, ' '));
    const bool sure = printed || (as_r_writes && !side.from_zero());
    const bool one_frame_row = side.numbered() && (as_r_writes || !has_prose(table.header));
    if (counts || parted || header.labels.quoted || one_frame_row) column = kInDoubt;
    if (side.names || side.no_data || (side.counted() && sure)) column = kLabels;
  } else if (!parted) {
    return std::nullopt;
  }
  if (width <= data.columns && !(header.empty_corner && header.fields == width)) column = kData;
  const bool over_labels = column == kLabels && header.fields == width;
  table.names = fields_of(page, after_fields(table.header, table.separator, over_labels ? 1 : 0),
                          table.separator);
  for (std::string_view& name : table.names) name = trim(name);
  while (!table.names.empty() && table.names.back().empty()) table.names.pop_back();
  return column == kData && header.fields != width ? std::nullopt : std::optional(column);
}

/// What the first column is with nothing above it. Only a program writes such labels. It would
/// count from 0 or use quotes, and part them with more than a space.
Column without_header(Page& page, const Table& table, const Vocabulary& data) {
  if (count_fields(table.rows[0], table.separator) <= data.columns) return Column::kData;
  const Side side(page, table, 0, data);
  const bool parted = table.separator != kSpaces;
  if (side.no_data && (side.quoted || !side.numbered() || (side.from_zero() && parted)))
    return Column::kLabels;
  // Two lists that start with 1 and 2 are no rarity.
  const std::uint64_t fewest = side.from_zero() || data.by_name ? 2 : 3;
  const bool counts = side.numbered() && side.length >= fewest && (side.from_zero() || parted);
  const bool unlikely_cells = data.any_mark && side.from_zero() && side.length > 2 && parted &&
                              !is_as_written(page, table, side.length - 1, data);
  return (counts && !data.rows_may_count) || unlikely_cells ? Column::kInDoubt : Column::kData;
}

}  // namespace

bool numbers_columns(std::string_view row, char separator, const Vocabulary& data) {
  const Header header(row, separator, data);
  return header.numbered() && header.fields > 1;
}

bool counts_fields(std::string_view row) {
  const Header header(row, separator_of(row), any_word());
  return !header.corner && header.labels.numbered() && header.fields > 2;
}

bool counts_rows(Page& page, const Table& table) {
  if (table.rows.empty()) return false;
  const Side side(page, table, 0, any_word());
  return side.numbered() && side.length > 1;
}

void take_frame(Page& page, Table& table, const Vocabulary& data) {
  std::vector<std::string_view>& rows = table.rows;
  // Among marks, one dash may be a cell.
  const auto ruled = [&](std::string_view row) {
    return data.any_mark ? is_rule(row) : made_of(row, "-:|+ ");
  };
  const bool headed = rows.size() > 2 && ruled(rows[1]) && !ruled(rows[0]);
  const std::uint64_t rule_line = headed ? page.line_of(rows[1]) : 0;
  const bool empty_header = headed && made_of(rows[0], "| ");
  if (empty_header) rows.erase(rows.begin());
  std::erase_if(rows, ruled);
  const bool left = std::ranges::all_of(rows, [](auto row) { return trim(row).starts_with('|'); });
  const bool right = std::ranges::all_of(rows, [](auto row) { return trim(row).ends_with('|'); });
  const auto unframe = [&](std::string_view& row) {
    if (left && trim(row).starts_with('|')) row = trim(row).substr(1);
    if (right && holds(row, '|')) row = row.substr(0, row.rfind('|'));
  };
  std::ranges::for_each(rows, unframe);
  unframe(table.header);
  if (!headed || empty_header || page.bare()) return;
  // Where any word is a value, any row could be the header that its place suggests.
  const bool numbered = numbers_columns(rows[0], '|', data);
  if (numbered ? is_digit(trim(rows[0])[0]) && data.values_in("0") == 1 : data.is_title != nullptr)
    page.doubt(rows[0], "this line could be the columns' labels", rule_line, false);
}

void take_labels(Page& page, Table& table, const Vocabulary& data) {
  if (page.bare() || table.rows.empty()) return;
  if (table.separator == kUnseparated) {
    if (table.rows.size() > 1 && (table.header.empty() || holds(table.header, ' ')) &&
        field_at(table.rows[0], kUnseparated).text == "0")
      weigh_first_row(page, table, 1, data);
    return;
  }
  std::optional<Column> column = take_numbers(page, table, data);
  if (!column) column = below_names(page, table, data);
  if (!column) column = without_header(page, table, data);
  if (column == Column::kInDoubt) page.doubt_column(table.rows[0], "labels");
  if (column != Column::kLabels) return;
  page.skipped(table.rows[0], "skipped the first column as row labels");
  if (trim(field_at(table.rows[0], table.separator).text) == "0") table.labels_from_zero = true;
  drop_columns(page, table, 1);
  table.labelled = true;
  page.lost_labels();
}

}  // namespace xorboard::io
