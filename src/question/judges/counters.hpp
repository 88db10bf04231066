// Counters that buttons raise by 1: the fewest presses over the integers, with no modulus.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "base/bits.hpp"
#include "base/job.hpp"
#include "xorboard/count.hpp"

namespace xorboard::question {

/// A light or a button is a bit of a word.
inline constexpr std::size_t kLargestMachine = 64;

struct Machine {
  Word lit = 0;
  std::vector<Word> buttons;            ///< the lights of each
  std::vector<std::uint64_t> counters;  ///< one for each light
};

/// Each is empty where no presses do it.
struct MachinePresses {
  std::optional<std::uint64_t> lights;  ///< the fewest that make `lit` from all off
  std::optional<Exponent> counters;     ///< the fewest that raise the counters from 0
};

/// Hears how much of the work is done, from 0 to 1, and polls.
using Report = std::function<void(double)>;

/// For 1 to `kLargestMachine` lights, and at most so many buttons. Throws LimitError if they have
/// more than 2^20 quiet patterns.
MachinePresses fewest_presses(Machine machine, Job& job, const Report& report);

}  // namespace xorboard::question
