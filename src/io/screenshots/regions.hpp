// The first step of the search: the even regions of a picture that could be tiles or lamps.
#pragma once

#include <vector>

#include "base/job.hpp"
#include "io/screenshots/patches.hpp"

namespace xorboard::io {

struct Region {
  Pair middle{};
  Pair size{};

  bool operator==(const Region&) const = default;
};

/// A grain is a square of pixels that the search takes as one. This is the least side for `area`.
int grain_of(const Crop& area);

/// The regions of `area` that no edge crosses, that are roughly as wide as high, and that nearly
/// fill their box once their holes are filled. Edges of several strengths are tried, since a dark
/// tile has faint edges and a lit one may have a steep gradient. So a tile may come several times.
std::vector<Region> find_regions(const Pixels& pixels, const Crop& area, int grain,
                                 Job::Reservation& held);

}  // namespace xorboard::io
