// Titles, labels and counts: what stands around the data of any table. A line or a column is
// dropped only if it cannot be data. One that could be either is refused, with the `skip` for each
// reading.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "io/syntax/fields.hpp"
#include "io/text/page.hpp"

namespace xorboard::io {

/// Text with more lines of words than this above its first row has no data.
inline constexpr std::size_t kMostTitleLines = 100;

/// What the data of a table can look like.
struct Vocabulary {
  /// How many values `word` could stand for: 0 if it is no data, and more than 1 for cells side by
  /// side.
  std::function<std::uint64_t(std::string_view word)> values_in;
  /// The fewest values in a row, and the fewest fields.
  std::uint64_t width = 1;
  std::uint64_t columns = 1;
  /// Whether any word could be a value, though `values_in` has not seen it used as one.
  bool any_word = false;
  /// Whether any single character could be.
  bool any_mark = false;
  /// Whether an empty field is.
  bool empty_values = false;
  /// The numbers below this are those that the library itself writes in such a table.
  std::uint64_t written_values = 0;
  /// Whether each line is one entry, whatever `;` it holds.
  bool one_a_line = false;
  /// Whether `#` starts a comment.
  bool comments = false;
  /// Names that show a first column to be data.
  std::vector<std::string_view> first_names;
};

struct Table {
  std::vector<std::string_view> rows;
  char separator = kUnseparated;
  /// The line that named the columns, and the names of those that are left.
  std::string_view header;
  std::vector<std::string_view> names;
  /// Whether each row has lost its label.
  bool labelled = false;
};

enum class Line { kData, kTitle, kInDoubt };

/// What `line` is, above rows like `sample`.
Line classify(std::string_view line, std::string_view sample, const Vocabulary& data);

/// For a line that is in doubt.
[[noreturn]] void refuse_mixed_line(const Page& page, std::string_view line);

/// Whether `line` could be the names of the columns of rows like `sample`.
bool names_columns(std::string_view line, std::string_view sample, const Vocabulary& data);

/// `text` without its titles, which get a note. The names of its columns stay.
std::string_view after_titles(Page& page, std::string_view text, std::string_view sample,
                              const Vocabulary& data);

/// Finds the separator of `rows`. Throws InputError for a field in quotes that runs past its row.
Table table_of(Page& page, std::vector<std::string_view> rows);

/// Takes off the columns at the left that are empty in every row, and gives whether there were any.
bool take_margin(Page& page, Table& table);

/// Takes off the names of the columns and the labels of the rows, with a note.
void take_labels(Page& page, Table& table, const Vocabulary& data);

/// Whether the first column is 0, 1, 2 and so on from `first`, and has two rows or more.
bool counts_rows(const Table& table, std::uint64_t first);

/// Whether `row` is 0, 1, 2 and so on.
bool counts_columns(std::string_view row, char separator);

/// Whether `line` is one whole number, which is `count`.
bool is_count(std::string_view line, std::uint64_t count);

/// Drops a first row that counts the other rows, which are `things`. Refuses it if it could be one
/// of them.
void take_count(Page& page, Table& table, std::string_view things, bool could_be_data);

}  // namespace xorboard::io
