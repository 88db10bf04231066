// The numbers that a contest puts before a list's entries, to say how many follow.
#pragma once

#include <string_view>

#include "io/syntax/list.hpp"

namespace xorboard::io {

/// The kinds of count that a whole list agrees with.
struct Counts {
  bool total = false;   ///< a first line counts the entries
  bool above = false;   ///< a line above each entry counts its fields; a 0 may close the list
  bool inside = false;  ///< each entry starts with the number of its other fields
};

Counts counts_in(Page& page, const List& list);

/// Whether each row from `start` on begins with the number of the fields after it.
bool rows_count_themselves(Page& page, const Table& table, std::size_t start);

/// Takes `counts` off a list of `things`, with a note.
void take_counts(Page& page, List& list, Counts counts, std::string_view things);

/// Throws InputError if there are any `counts`, since they could be data too.
void refuse_counts(const Page& page, const List& list, Counts counts, std::string_view things);

}  // namespace xorboard::io
