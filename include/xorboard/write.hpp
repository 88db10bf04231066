// Boards and tables as text, files' contents and pictures.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xorboard/board.hpp"
#include "xorboard/options.hpp"

namespace xorboard {

/// Takes output, a piece at a time. An exception from it passes to the caller.
using Sink = std::function<void(std::string_view bytes)>;

enum class Format {
  kText,  ///< a row a line, with spaces between the cells only if a value passes 9
  kLine,  ///< the same on one line, with `/` between the rows
  kCsv,
  kJson,  ///< an array of rows, with null at a hole
  kPbm,   ///< P4, for 0s and 1s alone
  kPng,
  kSvg,
};

/// Ends a text form with a line end. `read_board` gives the same board from any form but a picture.
/// Throws InputError, before it writes, if the form cannot hold the board.
void write_board(const Board& board, Format format, const Sink& sink, const Options& options = {});

/// Throws what `write_board` would for a board of this size, so that work can be refused first.
void check_writable(std::uint64_t rows, std::uint64_t cols, Format format);

/// A table of numbers to be drawn in colours, with its first row at the top.
struct HeatMap {
  std::uint64_t rows = 0;
  std::uint64_t cols = 0;
  /// Asked once for each cell, in reading order. A cell without a finite value stays blank.
  std::function<std::optional<double>(std::uint64_t row, std::uint64_t col)> value;
  /// Letters, digits and common punctuation are drawn.
  std::string title;
  std::string row_title;
  std::string col_title;
  std::string key_title;
  /// The axes' labels for the first row and column; the others count on from there.
  std::uint64_t first_row = 1;
  std::uint64_t first_col = 1;
  /// Spreads the colours by log(1 + value), for values of very different sizes.
  bool logarithmic = false;
};

/// Draws a PNG with axes and a key. Where cells share a pixel, it shows their largest value.
void write_heat_map(const HeatMap& map, const Sink& sink, const Options& options = {});

}  // namespace xorboard
