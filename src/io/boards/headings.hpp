// What stands around a board without being part of it: titles, size lines and labels.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "io/text/page.hpp"
#include "xorboard/read.hpp"

namespace xorboard::io {

/// Text with more lines of words than this above its first row is no board.
inline constexpr std::size_t kMostTitleLines = 100;

/// Whether `text` has a word that is no cell: three different letters or more, two of them absent
/// from `known`.
bool has_prose(std::string_view text, std::string_view known = {});

/// Whether `line` is a title rather than a mistyped row like `sample`.
bool is_title(std::string_view line, std::string_view sample, const ReadOptions& how);

/// Whether `line` holds a whole row like `sample`, whatever stands around it.
bool holds_row(std::string_view line, std::string_view sample, const ReadOptions& how);

/// Whether `line` holds rows that are joined by `/`, whatever stands around them.
bool holds_joined_rows(std::string_view line, const ReadOptions& how);

/// The numbers of a line such as "3 4", "3x4" or "3". A lone number gives both sides.
struct SizeLine {
  std::uint64_t rows = 0;
  std::uint64_t cols = 0;
  bool lone = false;

  /// Whether it describes a board of this size, either way round.
  [[nodiscard]] bool fits(std::uint64_t board_rows, std::uint64_t board_cols) const {
    return (rows == board_rows && cols == board_cols) ||
           (rows == board_cols && cols == board_rows) ||
           (lone && board_rows == 1 && cols == board_cols);
  }
};
std::optional<SizeLine> size_line(std::string_view line);

/// Whether `line` names the columns of rows like `sample`, in words or numbered names.
bool is_named_header(std::string_view line, std::string_view sample);

/// Takes the column labels off `rows`, and the row labels off each of them, with a note. Gives the
/// separator that stood after the row labels, if there were any.
char strip_labels(Page& page, Rows& rows, unsigned states);

}  // namespace xorboard::io
