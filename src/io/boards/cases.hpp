// The boards of a file that must be seen whole: blocks of rows, and the cases of a contest.
#pragma once

#include <optional>
#include <string_view>

#include "io/boards/cuts.hpp"
#include "io/text/page.hpp"

namespace xorboard::io {

struct Cases {
  /// Nothing if `text` is one run of cells, to be cut into boards of the given size.
  std::optional<Cut> cut;
  std::string_view text;
};

/// A count of cases, a size or a name before each board, and a closing line are each taken only if
/// the whole page agrees with them.
Cases find_cases(Page& page, Cutter& cutter);

}  // namespace xorboard::io
