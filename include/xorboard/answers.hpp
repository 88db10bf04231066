// The answers to lights puzzles as JSON and as pictures.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "xorboard/lights.hpp"
#include "xorboard/write.hpp"

namespace xorboard {

struct JsonOptions {
  /// Gives "count" as its residue.
  std::optional<std::uint64_t> modulus;
  /// Whether a solution's "presses" and "sequence" are included.
  bool presses = true;
};

/// Each writes the object of its command's --json, on one line.
void write_json(const Count& count, const Sink& sink, const JsonOptions& options = {});
void write_json(const Puzzle& puzzle, const Solution& solution, const Sink& sink,
                const JsonOptions& options = {});
void write_json(const Applied& applied, const Sink& sink);
void write_json(const Puzzle& puzzle, const std::vector<Board>& patterns, const Sink& sink);
void write_json(const Puzzle& puzzle, const LevelRequest& request, const std::vector<Level>& levels,
                const Sink& sink);

/// Draws the puzzle's board as Format::kPng or kSvg, in its real shape, with `presses` marked
/// unless that is empty. Throws LimitError past a side of 10^6 for PNG, and 10^6 cells for SVG.
void write_picture(const Puzzle& puzzle, const Board& presses, Format format, const Sink& sink,
                   const Options& options = {});

/// The same for the puzzle's quiet patterns, side by side. With none, it draws no presses at all.
void write_pattern_sheet(const Puzzle& puzzle, const std::vector<Board>& patterns, Format format,
                         const Sink& sink, const Options& options = {});

}  // namespace xorboard
