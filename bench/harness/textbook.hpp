#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace xorboard::bench {

struct PlainCount {
  bool solvable = true;
  std::size_t nullity = 0;
};

/// The all-lit knight board by the textbook method: the first two rows and the first column are
/// unknowns, every cell has a bitset over them, and Gauss–Jordan goes one row at a time.
/// It is in a header so that each benchmark compiles it for the machine.
inline PlainCount textbook_knight(std::size_t rows, std::size_t cols) {
  const std::size_t top = std::min<std::size_t>(rows, 2);
  const std::size_t unknowns = top * cols + rows - top;
  const std::size_t words = unknowns / 64 + 1;
  std::vector<std::uint64_t> cells(rows * cols * words);
  std::vector<std::uint64_t> checks(unknowns * words);
  const auto cell = [&](std::size_t r, std::size_t c) { return &cells[(r * cols + c) * words]; };
  const auto bit = [](const std::uint64_t* row, std::size_t i) {
    return row[i / 64] >> i % 64 & 1;
  };
  const auto add = [words](std::uint64_t* __restrict to, const std::uint64_t* __restrict from,
                           std::size_t first) {
    for (std::size_t i = first; i < words; ++i) to[i] ^= from[i];
  };
  for (std::size_t i = 0; i < unknowns; ++i) {
    std::uint64_t* row = i < top * cols ? cell(i / cols, i % cols) : cell(i - top * cols + top, 0);
    row[i / 64] = std::uint64_t{1} << i % 64;
  }
  constexpr int kMoves[8][2] = {{0, 0},  {-2, -1}, {-2, 1}, {-1, -2},
                                {-1, 2}, {1, -2},  {1, 2},  {2, -1}};
  for (std::size_t light = 0, filled = 0; light < rows * cols; ++light) {
    const std::size_t r = light / cols;
    const std::size_t c = light % cols;
    std::uint64_t* sum =
        r + 2 < rows && c + 1 < cols ? cell(r + 2, c + 1) : &checks[filled++ * words];
    sum[unknowns / 64] ^= std::uint64_t{1} << unknowns % 64;
    for (const auto& [down, right] : kMoves) {
      if (r + down < rows && c + right < cols) add(sum, cell(r + down, c + right), 0);
    }
  }

  const auto check = [&](std::size_t i) { return &checks[i * words]; };
  std::size_t rank = 0;
  for (std::size_t col = 0; col < unknowns; ++col) {
    std::size_t pivot = rank;
    while (pivot < unknowns && bit(check(pivot), col) == 0) ++pivot;
    if (pivot == unknowns) continue;
    if (pivot != rank) std::swap_ranges(check(rank), check(rank) + words, check(pivot));
    for (std::size_t i = 0; i < unknowns; ++i) {
      if (i != rank && bit(check(i), col) != 0) add(check(i), check(rank), col / 64);
    }
    ++rank;
  }
  PlainCount count{.nullity = unknowns - rank};
  for (std::size_t i = rank; i < unknowns; ++i) count.solvable &= bit(check(i), unknowns) == 0;
  return count;
}

}  // namespace xorboard::bench
