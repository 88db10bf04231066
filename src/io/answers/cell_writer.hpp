#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "base/job.hpp"
#include "xorboard/board.hpp"
#include "xorboard/write.hpp"

namespace xorboard::io {

/// How a text form spells a board.
struct Spelling {
  std::string_view between_cells;
  std::string_view between_rows;
  std::string_view hole = "_";
  std::string_view any = "?";
  /// For each value, in place of its digits.
  std::span<const std::string> words;
};

/// Appends the cells to `pending`, which goes to `sink` whenever it is large.
void spell_cells(const Board& board, const Spelling& spelling, std::string& pending,
                 const Sink& sink);

/// Passes `pending` on and empties it, if it is large.
void pass_on_if_large(std::string& pending, const Sink& sink);

/// `sink`, with a report to `job` of each part but the first, among so many `expected` bytes.
Sink reporting(Job& job, std::function<double()> expected, const Sink& sink);

}  // namespace xorboard::io
