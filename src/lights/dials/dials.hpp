// A puzzle light by light and button by button, with the one simulation of presses in order.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "lights/problem.hpp"
#include "lights/rule_wiring.hpp"
#include "xorboard/lights.hpp"

namespace xorboard::lights {

/// A value for each cell, in reading order.
using Values = std::vector<std::int16_t>;

struct Move {
  std::uint32_t button = 0;
  bool backward = false;
};

struct Dials {
  static constexpr int kBlocked = -1;

  /// Checks `puzzle`, and counts the lists against `memory`.
  Dials(const Puzzle& puzzle, bool lit_alone, Job::Reservation& memory);

  [[nodiscard]] std::size_t cells() const { return states.size(); }
  [[nodiscard]] std::size_t buttons() const { return reach.rows(); }
  /// Whether all the lights have the same number of states.
  [[nodiscard]] bool alike() const;
  /// The goal, and under `same` each of the goals.
  [[nodiscard]] std::vector<Values> goals() const;

  /// Calls `visit(light, step)` for each light that a button reaches.
  template <class Visit>
  void for_each_step(std::size_t button, Visit visit) const {
    for (const Link link : reach.row(button)) {
      const auto weight = static_cast<int>(link.weight);
      if (states[link.index] > 1)
        visit(link.index, link.weight < kSignedModulus / 2 ? weight : weight - int{kSignedModulus});
    }
  }
  /// What a light's value becomes after so many steps, or kBlocked.
  [[nodiscard]] int turned(std::size_t light, int value, std::int64_t steps) const;
  /// Presses a button so many times, which with ends is once in either direction. If a light blocks
  /// that, it gives the light, and `values` are spoilt.
  std::optional<std::size_t> press(Values& values, std::size_t button, std::int64_t times) const;
  [[nodiscard]] bool solved(const Values& values) const;

  [[nodiscard]] Board board(const Values& values) const;
  [[nodiscard]] Turns turns(std::vector<std::int64_t> times) const;

  BitGrid holes;
  BitGrid no_button;
  BitGrid holes_of_presses;
  Values states;  ///< 1 at a hole
  Values start;
  Values goal;  ///< kAny at a hole too, and 0 under `same`
  bool same = false;
  bool both_ways;
  bool only_lit;
  Ends ends;
  /// For each button, the cells that it advances.
  SparseRows reach{0};
};

/// `value` modulo `modulus`, from 0 up.
inline std::int64_t residue_from_zero(std::int64_t value, std::int64_t modulus) {
  return (value % modulus + modulus) % modulus;
}

}  // namespace xorboard::lights
