// A puzzle's matrix: a row for each light, and a column for each button.
#pragma once

#include <cstdint>
#include <vector>

#include "xorboard/options.hpp"
#include "xorboard/puzzle.hpp"
#include "xorboard/read.hpp"
#include "xorboard/rules.hpp"
#include "xorboard/write.hpp"

namespace xorboard {

struct PressMatrix {
  /// A press of `button` advances `light` by `steps`, which is not 0. Both count from 0.
  struct Entry {
    std::uint32_t light = 0;
    std::uint32_t button = 0;
    std::uint32_t steps = 1;
  };

  std::uint64_t lights = 0;
  std::uint64_t buttons = 0;
  std::vector<Entry> entries;  ///< in reading order
};

/// Lights and buttons are in reading order, without the holes and the locked buttons.
/// Time and memory: in proportion to the entries that are not 0.
[[nodiscard]] PressMatrix press_matrix(const Puzzle& puzzle, const Options& options = {});

/// With its zeros. Throws LimitError if that needs more memory than `options` allows.
[[nodiscard]] Board dense(const PressMatrix& matrix, const Options& options = {});

/// Writes what `read_matrix` reads. The form is kText, kCsv, kJson or kMatrixMarket.
void write_matrix(const PressMatrix& matrix, Format format, const Sink& sink,
                  const Options& options = {});

/// Reads Buttons from a table, JSON or Matrix Market. Entries are integers, taken modulo `states`.
[[nodiscard]] ParsedRule read_matrix(const Source& source, unsigned states,
                                     Empty empty = Empty::kRefused, const Options& options = {});

}  // namespace xorboard
