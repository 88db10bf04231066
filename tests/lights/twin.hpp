// Lights puzzles straight from their definition, sharing no code with the library.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>
#include <xorboard/xorboard.hpp>

namespace xorboard::test {

using Numbers = std::vector<int>;

/// A board's cells in reading order, with 0 for its holes.
Numbers cells_of(const Board& board);

struct Truth {
  bool solvable = false;
  std::map<unsigned, Exponent> quiet;  ///< the number of quiet patterns, factored
};

struct Census {
  std::uint64_t solutions = 0;
  std::uint64_t quiet = 0;
  Numbers shortest;  ///< the first in reading order of those with the fewest presses
};

class Twin {
 public:
  explicit Twin(const Puzzle& puzzle);

  [[nodiscard]] std::size_t buttons() const { return effects_.size(); }
  [[nodiscard]] bool pressable(std::size_t button) const { return pressable_[button]; }
  /// How many patterns of presses there are.
  [[nodiscard]] double patterns() const;

  [[nodiscard]] Numbers after(const Numbers& presses) const;
  [[nodiscard]] bool solves(const Numbers& presses) const;
  [[nodiscard]] bool is_quiet(const Numbers& presses) const;
  [[nodiscard]] bool is_proof(const Numbers& weights) const;

  /// The full matrix: a row for each light with a goal, a column for each pressable button and for
  /// the common value of `same`, and last what the light needs.
  [[nodiscard]] std::vector<Numbers> equations() const;
  [[nodiscard]] Truth by_elimination() const;
  [[nodiscard]] Census by_brute_force() const;

  // Where only lit cells can be pressed.
  [[nodiscard]] bool solves_in_order(const Numbers& buttons) const;
  /// The length of the shortest sequence, by a search of all the boards that play can reach.
  [[nodiscard]] std::optional<std::uint64_t> fewest_in_order() const;

 private:
  [[nodiscard]] bool meets(const Numbers& values, const Numbers& goal) const;
  /// Nothing if the button is locked or dark.
  [[nodiscard]] std::optional<Numbers> after_lit(Numbers values, std::size_t button) const;
  [[nodiscard]] bool legal(const Numbers& presses) const;

  int states_;
  bool same_ = false;
  Numbers start_;
  Numbers goal_;                             // kAny at holes too
  std::vector<std::map<int, int>> effects_;  // by button: how far each cell advances
  std::vector<bool> pressable_;
};

/// Solves rows of the form (a | b) modulo `modulus`, by Euclid's steps to a diagonal form.
Truth diagonalise(std::vector<Numbers> rows, std::size_t unknowns, int modulus);

/// How many different sums the patterns have, factored.
std::map<unsigned, Exponent> span_size(const std::vector<Numbers>& patterns, int modulus);

}  // namespace xorboard::test
