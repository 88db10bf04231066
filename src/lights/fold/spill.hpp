// What the presses of the quarters so far do to the lights of a later one.
#pragma once

#include <cstdint>
#include <vector>

#include "lights/fold/parts.hpp"

namespace xorboard::lights {

/// For each light of a quarter's rim, a byte for each generator so far and one for the solution.
/// The number of states is a power of 2, so bytes may overflow.
class Spill {
 public:
  explicit Spill(const Quarter& quarter)
      : quarter_(quarter), creases_{quarter.rows->crease, quarter.cols->crease} {}

  /// Moves on to new generators. `shares` has a row for each old one: its share in each new
  /// generator, and in the solution.
  void rewrite(const std::uint8_t* shares, std::size_t generators, Job& job);
  /// Adds `added` generators that do nothing here, after the others.
  void widen(std::size_t added, Job& job);
  /// Adds the effect of the rim of `from`, which has a row like these for each cell. Its
  /// generators are the last ones here.
  void add(const Problem& problem, const Quarter& from, const std::uint8_t* rim,
           std::size_t generators);

  /// Gives `piece` the generators as extra buttons, unless none reaches it. With `solution`, takes
  /// that one's effect from its target.
  void act_on(Piece& piece, bool solution) const;

 private:
  Quarter quarter_;
  Creases creases_;
  std::size_t generators_ = 0;
  std::vector<std::uint8_t> values_;  // empty while all are 0
};

}  // namespace xorboard::lights
