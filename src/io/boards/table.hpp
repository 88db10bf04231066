#pragma once

#include "io/text/page.hpp"
#include "xorboard/read.hpp"

namespace xorboard::io {

/// Where a table's rows came from, which decides how they part into cells.
enum class RowKind {
  kLines,      ///< may have a size line and labels
  kJoined,     ///< joined by `/` or `|`
  kPiped,      ///< lines with `|` between the cells
  kBracketed,  ///< a comma parts cells, and is never a decimal mark
  kNested,     ///< the same, and a lone number is one cell
};

ParsedBoard read_table(Page& page, Rows rows, RowKind kind, const ReadOptions& how);

/// Whether a blank line stands between two lines of a page.
bool gap_between(std::string_view upper, std::string_view lower);

}  // namespace xorboard::io
