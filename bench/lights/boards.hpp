#pragma once

#include <fmt/format.h>

#include <fstream>
#include <random>
#include <string>
#include <vector>

#include "harness/harness.hpp"
#include "harness/textbook.hpp"

namespace xorboard::bench {

/// A row of '0', '1' and '_' for each row of a board.
using Rows = std::vector<std::string>;

inline Rows random_rows(std::size_t rows, std::size_t cols, unsigned lit_percent,
                        unsigned hole_percent) {
  std::mt19937_64 random(1);
  Rows board(rows, std::string(cols, '0'));
  for (std::string& row : board) {
    for (char& cell : row) {
      if (random() % 100 < lit_percent) cell = '1';
      if (random() % 100 < hole_percent) cell = '_';
    }
  }
  return board;
}

/// Writes the rows to a scratch file, and returns its path.
inline std::string saved(const Rows& rows, const std::string& name) {
  std::ofstream file(scratch(name));
  for (const std::string& row : rows) file << row << '\n';
  return scratch(name);
}

/// What `count --factored` prints.
inline std::string as_printed(PlainCount count, unsigned prime = 2) {
  if (!count.solvable) return "0\n";
  return count.nullity == 0 ? "1\n" : fmt::format("{}^{}\n", prime, count.nullity);
}

inline std::string memory_of(const Process& process) {
  return fmt::format("{:.0f} MB", process.megabytes);
}

}  // namespace xorboard::bench
