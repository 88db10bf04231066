#pragma once

#include "io/syntax/list.hpp"
#include "laws/integer.hpp"

namespace xorboard::io {

struct ParsedValues {
  std::vector<laws::Integer> values;   ///< in reading order
  std::uint64_t rows = 0;              ///< 0 for a list
  std::optional<std::uint64_t> first;  ///< the first index of a b-file
  bool labels_from_zero = false;
};

/// Whole numbers of either sign and any width: a row, a column, a b-file or a grid. With
/// `all_values`, two columns or two rows are a grid.
ParsedValues parse_values(Page& page, bool all_values);

/// The same for a program's own `rows` of values.
ParsedValues values_of_rows(std::vector<laws::Integer> values, std::uint64_t rows, bool all_values);

}  // namespace xorboard::io
