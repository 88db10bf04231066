// The one splitter of rows into fields. A file has one separator. Quotes, as in RFC 4180, and
// brackets hold a field together.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/text/page.hpp"

namespace xorboard::io {

/// As a separator: any run of white space.
inline constexpr char kSpaces = ' ';
/// As a separator: the whole row is one field.
inline constexpr char kUnseparated = '\0';

struct Field {
  /// What stands between its quotes, or else the field without the white space around it.
  std::string_view text;
  bool quoted = false;

  /// `text`, with one quote for each doubled one.
  [[nodiscard]] std::string characters() const;
};

class Fields {
 public:
  Fields(std::string_view row, char separator) : rest_(row), separator_(separator) {}
  /// False after the last.
  bool next(Field& field);
  /// From the start of the next field on.
  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
  char separator_;
  bool ended_ = false;
};

/// The field with this index; an empty one past the row's end.
Field field_at(std::string_view row, char separator, std::uint64_t index = 0);
std::string_view after_fields(std::string_view row, char separator, std::uint64_t count);
std::vector<std::string_view> fields_of(Page& page, std::string_view line, char separator);
/// Up to the last one that is not empty.
std::uint64_t count_fields(std::string_view row, char separator);

/// `row` without white space and separators at its ends.
std::string_view core_of(std::string_view row);
/// Whether `row` has only separators and quotes, or is the fence of a block in Markdown.
bool is_blank_row(std::string_view row);
/// Whether `line` is the rule of a Markdown table, or the side of a box.
bool is_rule(std::string_view line);
/// `line` without a comment, which starts with `#`, `//` or, after numbers alone, `%`. A
/// spreadsheet's "#DIV/0!" is none, and neither is the end of a name such as "C#".
std::string_view without_comment(std::string_view line);

/// Finds the separator of the rows that it is shown: the first of tab, `;` and `,` that all of them
/// use, and else `|` or spaces.
class SeparatorChoice {
 public:
  void see(std::string_view row);
  [[nodiscard]] char separator() const;

 private:
  unsigned in_some_ = 0;  // a bit for each separator
  unsigned in_all_ = ~0U;
  bool decimal_commas_ = true;  // whether each comma is like that of "1,0;2,0"
  char outer_ = kUnseparated;
  std::size_t indent_ = std::string_view::npos;
};

char separator_of(std::string_view row);

struct Table {
  std::vector<std::string_view> rows;
  char separator = kUnseparated;
  /// The last line that was taken off its top, and the names that it gives to the columns.
  std::string_view header;
  std::vector<std::string_view> names;
  /// Whether each row has lost its label.
  bool labelled = false;
  /// Whether labels that are gone, of the rows or of the columns, counted from 0.
  bool labels_from_zero = false;
};

/// Throws InputError for a field in quotes that runs past its row.
void find_separator(Page& page, Table& table);
/// The columns of a table: those up to the last field that is not empty, and all.
struct Width {
  std::uint64_t filled = 0;
  std::uint64_t all = 0;
};
Width width_of(Page& page, const Table& table);
void drop_columns(Page& page, Table& table, std::uint64_t count);
/// Takes off the columns at the left that are empty in every row, and gives whether there were any.
bool take_margin(Page& page, Table& table);

/// Whether a blank line stands between two lines of a page.
bool gap_between(std::string_view upper, std::string_view lower);

}  // namespace xorboard::io
