// The boards of a file that must be seen whole: blocks of rows, and the cases of a contest.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "io/text/page.hpp"
#include "xorboard/read.hpp"

namespace xorboard::io {

struct Case {
  std::string_view text;
  std::string_view name;
  /// Whether `text` is rows alone, so that none of them may be taken for a heading.
  std::optional<Size> size;
};

struct Cases {
  std::vector<Case> list;
  /// Whether the list's one text is a run of cells, to be cut into boards of the given size.
  bool run = false;
};

/// A count of cases, a size or a name before each board, and a closing line are each taken only if
/// the whole page agrees with them.
Cases find_cases(Page& page, const ReadOptions& how);

/// Whether `line` is words that stand above a list of boards. `loosely`, one letter will do.
bool is_list_title(std::string_view line, const ReadOptions& how, bool loosely = false);

/// Whether `line` is the word that closes some contests' input.
bool is_end(std::string_view line);

}  // namespace xorboard::io
