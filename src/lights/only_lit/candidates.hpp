#pragma once

#include <vector>

#include "lights/solutions.hpp"

namespace xorboard::lights {

/// A solution of the plain puzzle, from which a sequence may be made.
struct Candidate {
  ValueGrid presses;
  std::uint64_t bound = 0;  ///< no sequence made from it is shorter
};

struct Candidates {
  std::vector<Candidate> listed;
  std::uint64_t others = 0;  ///< no other solution has fewer presses
};

/// The shortest solutions with fewer presses than `limit`, as many as are soon found. Where the
/// solutions are too many to go through, that is `known` alone.
Candidates list_candidates(const Solutions& solutions, const ValueGrid& known, std::uint64_t limit,
                           Job::Reservation& memory);

}  // namespace xorboard::lights
