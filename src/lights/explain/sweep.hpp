#pragma once

#include "lights/dials/dials.hpp"
#include "xorboard/explain.hpp"

namespace xorboard::lights {

struct SweepStep {
  std::size_t light = 0;
  std::size_t button = 0;
  int size = 1;  ///< what a press adds to the light, from 1 up
};

struct SweepPlan {
  std::vector<SweepStep> steps;
  std::optional<Explanation::Sweep> regular;
};

/// A sweep that a sentence can tell, unless another leaves far fewer lights. Such a sentence needs
/// buttons that lie `on_a_grid` with the lights.
SweepPlan plan_sweep(const Dials& dials, bool on_a_grid, Job& job);

}  // namespace xorboard::lights
