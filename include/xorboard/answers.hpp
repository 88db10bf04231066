// The answers to lights puzzles as JSON, as plain words and as pictures.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "xorboard/lights.hpp"
#include "xorboard/write.hpp"

namespace xorboard {

/// The number of solutions in decimal; nothing past `kMaxJsonDigits`.
[[nodiscard]] std::optional<std::string> decimal(const Count& count);

struct JsonOptions {
  /// Gives "count" as its residue.
  std::optional<std::uint64_t> modulus;
  /// Whether a solution's "presses" are included.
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

/// "15 presses, the fewest possible; 4 solutions", or "no solution".
[[nodiscard]] std::string summary(const Solution& solution);

/// A line for each of the first `most` buttons that are pressed: "row 2, column 3: twice".
[[nodiscard]] std::vector<std::string> describe_presses(const Puzzle& puzzle, const Board& presses,
                                                        std::uint64_t most = 1000);

/// Says which lights prove that `puzzle` has no solution, and why. It names `most` of them.
[[nodiscard]] std::string describe_proof(const Puzzle& puzzle, const Board& proof,
                                         std::uint64_t most = 24);

/// Draws the puzzle's board as Format::kPng or kSvg, with `presses` marked unless that is empty.
/// Throws LimitError past a side of 10^6 for PNG, and 10^6 cells for SVG.
void write_picture(const Puzzle& puzzle, const Board& presses, Format format, const Sink& sink,
                   const Options& options = {});

}  // namespace xorboard
