// The boards of a file that must be seen whole: blocks of rows, and the cases of a contest.
#pragma once

#include <optional>
#include <string_view>

#include "io/boards/settings.hpp"
#include "io/syntax/headings.hpp"

namespace xorboard::io {

/// The ways in which a text may be cut into boards.
enum class Cut {
  kSized,       ///< perhaps a name, then a size, then that many rows
  kWidthFirst,  ///< the same, with the columns before the rows
  kNamed,       ///< a name, then rows up to the next name
  kBySize,      ///< as many lines as hold the cells of the given size
  kBlocks,      ///< up to a blank line
  kLines,
  kWhole,  ///< one value in brackets, or one run of cells for boards of the given size
};

struct Case {
  std::string_view text;
  std::string_view name;
  /// Given if `text` is cells alone, so that none of them may be taken for a heading.
  std::optional<Size> size;
  /// Whether its size line could not be cells, and whether it is not as wide as a row.
  bool sure = false;
  bool unlike = false;
};

struct Cutter {
  /// Takes one case off `text`. Nothing, with `text` as it was, if none starts there.
  std::optional<Case> take(Cut cut, std::string_view& text) const;
  /// Takes the next line that is not blank. Empty after the last.
  std::string_view take_line(std::string_view& text) const;

  Page& page;
  const ReadSettings& how;
  /// Whether the file has a closing line, and so is a contest's, where any word may be a name.
  bool closed = false;
};

/// Whether `line` is words that hold no board, whatever the boards below it are like.
bool is_only_words(std::string_view line, const ReadSettings& how);

/// Whether `line` could be the labels of the columns, above rows like `sample`.
bool names_columns(std::string_view line, std::string_view sample, const Vocabulary& cells);

/// Whether `line` is the word that closes some contests' input.
bool is_end(std::string_view line);

/// Finds the way to cut the cutter's page, and leaves the cases in `text`. A count, a size or a
/// name before each board, and a closing line are each taken only if the whole page agrees with
/// them.
Cut find_cut(Cutter& cutter, std::string_view& text);

}  // namespace xorboard::io
