#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "xorboard/options.hpp"
#include "xorboard/sink.hpp"

namespace xorboard {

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
