#pragma once

#include <optional>

#include "lights/only_lit/lit_problem.hpp"

namespace xorboard::lights {

/// Whether a search of every pattern of presses takes no more than some seconds, and fits.
bool suits_breadth_first(const LitProblem& problem, const Job& job);

/// The shortest sequence, if one is shorter than `limit`. It raises `bound` as it goes, so that
/// being stopped loses nothing, and to kNoSequence if it finds that there is none of any length.
std::optional<Presses> search_breadth_first(const LitProblem& problem, std::uint64_t limit,
                                            std::uint64_t& bound, Job& job);

}  // namespace xorboard::lights
