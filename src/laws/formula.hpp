#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "base/job.hpp"
#include "laws/integer.hpp"

namespace xorboard::laws {

/// (r, c) on a grid, and (0, n) on a row.
using Place = std::array<Small, 2>;
/// Gives g(n), for a formula that refers to earlier values.
using Earlier = std::function<std::optional<Integer>(Small n)>;

struct Formula {
  Formula(Small constant = 0);
  Formula(Op operation, std::vector<Formula> of);
  /// For an axis of a Place.
  static Formula variable(Small axis);

  [[nodiscard]] std::optional<Integer> value(Place place, const Earlier& earlier = {}) const;

  Op op = Op::kNumber;
  Small number = 0;  ///< a constant, or a variable's axis
  /// Its length. Each unit more gives about six times as many formulas.
  int cost = 1;
  std::vector<Formula> operands;
};

/// Without a factor 1, or a term 0.
Formula times(Small factor, const Formula& term);
Formula plus(const Formula& sum, Small factor, const Formula& term = 1);

/// As a person would write it. `letters` has one for each axis.
std::string to_string(const Formula& formula, std::string_view letters = " n");

struct Point {
  Place place;
  Integer value;
};

/// The shortest formula for these points that `accepts` takes, up to the cost `most`. The search
/// tries all formulas up to the cost `depth`, within a count of steps, and sums, differences and
/// XORs of two such.
std::optional<Formula> find_formula(std::span<const Point> points, int most, int depth,
                                    const std::function<bool(const Formula&)>& accepts, Job& job);

}  // namespace xorboard::laws
