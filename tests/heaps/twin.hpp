// Slow twins for the heap games, written from their definitions alone.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>
#include <xorboard/heaps.hpp>

#include "support/random.hpp"

namespace xorboard::test {

using heaps::Heaps;

struct HeapTwin {
  std::string expression;
  /// Whether a heap may become `smaller` and `larger`, of which 0 stands for no heap.
  std::function<bool(std::uint64_t heap, std::uint64_t smaller, std::uint64_t larger)> allows;
  /// A move that leaves two heaps takes less than this.
  std::uint64_t split_takes = 0;

  /// A code such as "0.137" or "4.7".
  static HeapTwin octal(const std::string& code);
  static HeapTwin grundy();
  static HeapTwin subtraction(const std::string& set, std::function<bool(std::uint64_t)> holds);

  /// What each move leaves.
  [[nodiscard]] std::set<Heaps> moves(std::uint64_t heap) const;
  [[nodiscard]] bool allows_move(std::uint64_t heap, const Heaps& leaves) const;
  /// From heap 0, by the mex rule.
  [[nodiscard]] std::vector<std::uint64_t> values(std::uint64_t largest) const;
  [[nodiscard]] heaps::Game game() const { return heaps::parse_game(expression); }
};

/// Between them, they use every name of a game or a set, and every closed law.
std::vector<HeapTwin> named_heap_twins();
HeapTwin random_octal(Random& random, std::uint64_t digits);
/// A few ranges of amounts up to `most`.
HeapTwin random_subtraction(Random& random, std::uint64_t most);

/// From heap 0.
std::vector<std::uint64_t> values_of(const heaps::Table& table);

}  // namespace xorboard::test
