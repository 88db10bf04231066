// The second step of the search: regions of one size that repeat at an even pitch.
#pragma once

#include <map>
#include <vector>

#include "io/screenshots/regions.hpp"

namespace xorboard::io {

struct Tiles {
  /// Its cells are the least box that holds them all.
  Lattice lattice;
  /// The index of the region at each site that has one.
  std::map<Pair, std::size_t> at;
};

/// Those of the largest regions come first. Only regions whose middles are in `within` count.
/// `grain` is the side of the pixel in which the regions were measured.
std::vector<Tiles> find_lattices(std::vector<Region> regions, const Box& within, std::int64_t grain,
                                 Job& job);

}  // namespace xorboard::io
