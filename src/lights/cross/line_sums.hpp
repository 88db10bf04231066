// The sums along rows and columns, through which the `cross` rule works.
#pragma once

#include <cstdint>
#include <vector>

#include "base/job.hpp"
#include "lights/patterns/value_grid.hpp"

namespace xorboard::lights {

struct LineSums {
  std::vector<std::uint8_t> rows;
  std::vector<std::uint8_t> cols;
};

LineSums line_sums(const ValueGrid& grid, Job& job);

/// The grid whose cell (r, c) is rows[r] + cols[c].
ValueGrid outer_sum(const LineSums& sums, unsigned modulus, Job& job);

}  // namespace xorboard::lights
