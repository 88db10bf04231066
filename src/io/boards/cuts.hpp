// The ways in which a text may be cut into boards.
#pragma once

#include <optional>
#include <string_view>

#include "xorboard/read.hpp"

namespace xorboard::io {

enum class Cut {
  kSized,       ///< perhaps a name, then a size, then that many rows
  kWidthFirst,  ///< the same, with the columns before the rows
  kNamed,       ///< a name, then rows up to the next name
  kBySize,      ///< as many lines as hold the cells of the given size
  kBlocks,      ///< up to a blank line
  kLines,
  kMasks,  ///< one number, or one for each row
};

struct Case {
  std::string_view text;
  std::string_view name;
  /// Given if `text` is cells alone, so that none of them may be taken for a heading.
  std::optional<Size> size;
  /// Whether its size line could not have been a row.
  bool sure = false;
};

struct Cutter {
  const ReadOptions& how;
  /// Whether the file has a closing line, and so is a contest's, where any word may be a name.
  bool closed = false;

  /// Takes one case off `text`. Nothing, with `text` as it was, if none starts there.
  std::optional<Case> take(Cut cut, std::string_view& text) const;
  /// Takes the next line that is not blank or a comment. Empty after the last.
  std::string_view take_line(std::string_view& text) const;
  /// Whether no row holds such a number, so that `line` must be a count or a size.
  [[nodiscard]] bool is_no_row(std::string_view line) const;
};

/// Whether `line` is words that stand above a list of boards.
bool is_list_title(std::string_view line, const ReadOptions& how);

/// Whether `line` is the word that closes some contests' input.
bool is_end(std::string_view line);

}  // namespace xorboard::io
