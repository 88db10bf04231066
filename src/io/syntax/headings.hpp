// Titles and labels: what stands around the data of any table. A line or a column is dropped only
// if it cannot be data. One that could be either is refused, with the `skip` for each reading.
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
  /// Given where any word may be a value, so that only the reader can tell a title.
  std::function<bool(std::string_view line)> is_title;
  /// Whether any single character could be a value, and whether an empty field is one.
  bool any_mark = false;
  bool empty_values = false;
  /// Whether a first column that counts 0, 1, 2 is ordinary in such data.
  bool rows_may_count = false;
  /// Whether the reader takes columns by their names, and so passes over one of labels.
  bool by_name = false;
  /// The numbers below this are those that the library itself writes in such a table.
  std::uint64_t written_values = 0;
  /// Whether each line is one entry, whatever `;` it holds.
  bool one_a_line = false;
};

inline Vocabulary any_word() {
  return {.values_in = [](std::string_view /*word*/) { return 1; }};
}

enum class Line { kData, kTitle, kInDoubt };

/// What `line` is, above rows like `sample`. The names of columns count as a title.
Line classify(std::string_view line, std::string_view sample, const Vocabulary& data);

/// For a line that is in doubt.
[[noreturn]] void refuse_mixed_line(const Page& page, std::string_view line);

/// Takes the titles off a table with rows like `sample`, with a note. The last becomes its header.
void take_titles(Page& page, Table& table, std::string_view sample, const Vocabulary& data);

/// Takes the rules and the outer bars off a table of Markdown, or a box.
void take_frame(Page& page, Table& table, const Vocabulary& data);

/// Takes off the numbers of the columns and the labels of the rows, with a note, and finds the
/// names of the columns.
void take_labels(Page& page, Table& table, const Vocabulary& data);

/// Whether `word` could name a column or a row, and is no value.
bool is_name(std::string_view word, const Vocabulary& data);

/// Whether `field` is what programs put above a column of labels.
bool names_labels(std::string_view field);

/// Whether `row` is "0,1,2", perhaps after a field that stands above labels.
bool numbers_columns(std::string_view row, char separator, const Vocabulary& data);

/// Whether `row` has three fields or more, which count from 0 or from 1.
bool counts_fields(std::string_view row);

/// Whether the first column counts from 0 or from 1, and has two rows or more.
bool counts_rows(Page& page, const Table& table);

}  // namespace xorboard::io
