#pragma once

#include <cstdint>
#include <vector>

#include "lights/problem.hpp"

namespace xorboard::lights {

/// Buttons that share no light with any others, and their wiring as a problem with a target of 0.
struct Component {
  std::vector<std::uint64_t> buttons;
  Problem problem;
};

/// The components of a problem without `same`, counted against `memory`.
std::vector<Component> components(const Problem& problem, Job& job, Job::Reservation& memory);

}  // namespace xorboard::lights
