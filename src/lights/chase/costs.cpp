#include "lights/chase/costs.hpp"

#include <cmath>
#include <limits>

#include "algebra/forms.hpp"
#include "kernels/bit_view.hpp"
#include "lights/chase/grid_layout.hpp"
#include "lights/chase/mirrored_chase.hpp"
#include "lights/chase/shifted_chase.hpp"

namespace xorboard::lights {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();

double steps_cost(const GridLayout& layout, double batches) {
  const double per_cell = batches * (0.3 + 0.08 * layout.taps.size());
  return static_cast<double>(layout.rows + layout.height) * (40 + layout.cols * per_cell) +
         layout.slots() * batches * 4;
}

double batches_for(double unknowns, unsigned modulus) {
  return 1 + unknowns / LaneLayout(modulus).per_block();
}

double elimination_cost(double checks, double unknowns, unsigned modulus) {
  return checks * batches_for(unknowns, modulus) * (50 + unknowns * (modulus == 2 ? 0.01 : 0.15));
}

}  // namespace

Problem transposed_outline(const Problem& problem) {
  return {transposed(grid_of(problem.wiring)),
          {},
          {},
          ValueGrid(problem.target.cols(), problem.target.rows(), problem.modulus())};
}

double grid_cost(const Problem& problem) {
  const GridLayout layout(problem);
  const double unknowns = layout.unknowns();
  const double per_row = layout.forces ? std::abs(layout.first_light_col) : layout.cols;
  return steps_cost(layout, batches_for(unknowns, problem.modulus())) +
         elimination_cost(unknowns + layout.rows * per_row, unknowns, problem.modulus());
}

double shifted_cost(const Problem& problem) {
  if (!can_shift(problem)) return kNever;
  const GridLayout layout(problem);
  const unsigned states = problem.modulus();
  const double unknowns = 1.0 * layout.lead.row * layout.cols + 1.0 * layout.lead.col * layout.rows;
  // The whole board is planned at once, and gone through again for each side pattern.
  return 20'000 + steps_cost(layout, batches_for(layout.cols, states) + 1 + layout.lead.col) +
         elimination_cost(unknowns, unknowns, states);
}

double mirrored_cost(const Problem& problem) {
  if (!can_mirror(problem)) return kNever;
  const GridLayout layout(problem);
  return 20'000 + steps_cost(layout, 2) +
         elimination_cost(layout.cols, layout.cols, problem.modulus());
}

double replay_cost(const Problem& problem) { return steps_cost(GridLayout(problem), 1); }

double least_bytes(const Problem& problem) {
  const GridLayout layout(problem);
  const double unknowns = layout.unknowns();
  return layout.slots() * sizeof(kernels::Block) +
         Forms::bytes_for(unknowns, unknowns, problem.modulus());
}

}  // namespace xorboard::lights
