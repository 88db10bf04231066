// Boards as text, files' contents and pictures.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xorboard/board.hpp"
#include "xorboard/options.hpp"
#include "xorboard/sink.hpp"

namespace xorboard {

enum class Format {
  kText,  ///< a row a line, with spaces between the cells only if a value passes 9
  kLine,  ///< the same on one line, with `/` between the rows
  kCsv,
  kJson,  ///< an array of rows, with null at a hole
  kPbm,   ///< P4, for 0s and 1s alone
  kPng,
  kSvg,
  kMatrixMarket,  ///< for a matrix, and no board
  kMarkdown,      ///< for an explanation
};

/// Ends a text form with a line end. `read_board` gives the same board from any form but a picture.
/// Throws InputError, before it writes, if the form cannot hold the board.
void write_board(const Board& board, Format format, const Sink& sink, const Options& options = {});

/// Throws what `write_board` would for a board of this size, so that work can be refused first.
void check_writable(std::uint64_t rows, std::uint64_t cols, Format format);

}  // namespace xorboard
