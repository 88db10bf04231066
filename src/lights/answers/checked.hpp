// No answer leaves the library before plain simulation has confirmed it.
#pragma once

#include "lights/fewest/shortener.hpp"
#include "lights/problem.hpp"
#include "xorboard/lights.hpp"

namespace xorboard::lights {

/// These throw Error if the presses or the proof fail. The caller reserves `check_bytes`.
Solution checked_solution(const Puzzle& puzzle, const Problem& problem, const PressCosts& costs,
                          Count count, ValueGrid presses, Shortened shortened, Job& job);
Solution checked_proof(const Puzzle& puzzle, const Problem& problem, Count count, ValueGrid proof,
                       Job& job);

/// The memory of an answer and of its check.
double check_bytes(const Problem& problem);

}  // namespace xorboard::lights
