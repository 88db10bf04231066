// Lists: tables whose rows are entries of any length, such as edges, buttons, heaps or coins.
#pragma once

#include <string_view>
#include <vector>

#include "base/characters.hpp"
#include "io/syntax/headings.hpp"
#include "io/syntax/json.hpp"

namespace xorboard::io {

struct List : Table {
  /// Whether the entries are lines, among which a count could stand.
  bool lined = false;
  bool bracketed = false;
  bool had_margin = false;  ///< of empty fields
};

/// Whole numbers and ranges of them, at least `columns` in each entry.
Vocabulary numbers(std::uint64_t columns = 1);

/// The entries of `text`, without comments, titles and labels. An entry is a line, what stands in a
/// pair of brackets, or where `;` is not the table's separator, what stands between two of those.
/// With `bracketed_names`, brackets hold one field together and no more.
List read_list(Page& page, std::string_view text, const Vocabulary& data,
               bool bracketed_names = false);

/// The last line that holds an entry; empty if there is none.
std::string_view last_entry(Page& page, std::string_view text);

/// Visits the fields of `row`, up to the last that is not empty. Throws InputError for an empty one
/// before that, since all after it would shift.
template <class Visit>
void for_each_entry(Page& page, char separator, std::string_view row, Visit visit) {
  std::optional<std::string_view> empty;
  Fields fields(row, separator);
  for (Field field; fields.next(field); page.tick()) {
    if (trim(field.text).empty()) {
      empty = empty.value_or(field.text);
      continue;
    }
    if (empty) page.fail(*empty, "this field is empty, but a later one is not");
    visit(field);
  }
}
/// Appends them.
inline void split_entry(Page& page, char separator, std::string_view row,
                        std::vector<Field>& fields) {
  for_each_entry(page, separator, row, [&](const Field& field) { page.push(fields, field); });
}

/// What a list in brackets holds, as a row for the splitter: without comments and escapes.
std::string_view content_of(Page& page, const Json& list);

/// `field` without white space, and without the ",0" that a spreadsheet may put after a number.
std::string_view numeral_of(const Field& field);

/// Throws InputError for a number such as "1.23457E+19".
void refuse_rounded(const Page& page, std::string_view word);

/// Throws InputError for a field that is not `what`, such as "the number of a light", and
/// LimitError for one past 10^18.
std::uint64_t number_of(const Page& page, const Field& field, std::string_view what);

/// The same for a number of either sign, of 2^32 at most.
std::int64_t exact_value(const Page& page, std::string_view word);

/// Throws InputError if the names of a list of cells put the column before the row.
void refuse_columns_first(Page& page, const Table& table);

}  // namespace xorboard::io
