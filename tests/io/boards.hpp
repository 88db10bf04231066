// Boards for the tests of reading and writing, spelt without the library's own writers.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <xorboard/xorboard.hpp>

#include "support/random.hpp"

namespace xorboard::test {

/// "01_/1?(12)".
inline std::string spelt(const Board& board) {
  std::string text;
  for (std::uint64_t row = 0; row < board.rows(); ++row) {
    if (row > 0) text += '/';
    for (std::uint64_t col = 0; col < board.cols(); ++col) {
      const Cell cell = board.get(row, col);
      const std::string number = std::to_string(cell);
      text += cell == kHole ? "_" : cell == kAny ? "?" : cell > 9 ? "(" + number + ")" : number;
    }
  }
  return text;
}

inline Board random_board(Random& random, std::uint64_t rows, std::uint64_t cols, unsigned states,
                          unsigned hole_percent = 0) {
  Board board(rows, cols);
  for (std::uint64_t i = 0; i < rows * cols; ++i) {
    board.set(i / cols, i % cols,
              random.percent(hole_percent) ? kHole : static_cast<Cell>(random.below(states)));
  }
  return board;
}

inline ReadOptions with_states(unsigned states) { return {.states = states}; }

inline ParsedBoard parsed(const std::string& text, const ReadOptions& how = with_states(2)) {
  return read_board(Source::text(text, "in"), how);
}

/// What `write` gives to its sink.
template <class Write>
std::string written(Write write) {
  std::string text;
  write([&text](std::string_view bytes) { text += bytes; });
  return text;
}

/// The message of the `Thrown` that `work` throws.
template <class Thrown = InputError, class Work>
std::string message_of(Work work) {
  try {
    static_cast<void>(work());
  } catch (const Thrown& error) {
    return error.what();
  }
  return "nothing was thrown";
}

inline testing::AssertionResult says(const std::string& message, const std::string& part) {
  if (message.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "\"" << message << "\" lacks \"" << part << "\"";
}

}  // namespace xorboard::test
