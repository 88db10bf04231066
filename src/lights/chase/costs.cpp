#include "lights/chase/costs.hpp"

#include <cmath>
#include <limits>

#include "lights/chase/grid_frame.hpp"
#include "lights/chase/mirrored_chase.hpp"
#include "lights/chase/shifted_chase.hpp"

namespace xorboard::lights {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();

double steps_cost(const GridFrame& frame, double batches) {
  const double per_cell = batches * (0.3 + 0.08 * frame.taps.size());
  return static_cast<double>(frame.rows + frame.height) * (40 + frame.cols * per_cell) +
         frame.slots() * batches * 4;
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
  const GridFrame frame(problem);
  const double unknowns = frame.unknowns();
  const double per_row = frame.forces ? std::abs(frame.first_light_col) : frame.cols;
  return steps_cost(frame, batches_for(unknowns, problem.modulus())) +
         elimination_cost(unknowns + frame.rows * per_row, unknowns, problem.modulus());
}

double shifted_cost(const Problem& problem) {
  if (!can_shift(problem)) return kNever;
  const GridFrame frame(problem);
  const unsigned states = problem.modulus();
  const double unknowns = 1.0 * frame.lead.row * frame.cols + 1.0 * frame.lead.col * frame.rows;
  // The whole board is planned at once, and gone through again for each side pattern.
  return 20'000 + steps_cost(frame, batches_for(frame.cols, states) + 1 + frame.lead.col) +
         elimination_cost(unknowns, unknowns, states);
}

double mirrored_cost(const Problem& problem) {
  if (!can_mirror(problem)) return kNever;
  const GridFrame frame(problem);
  return 20'000 + steps_cost(frame, 2) +
         elimination_cost(frame.cols, frame.cols, problem.modulus());
}

double replay_cost(const Problem& problem) { return steps_cost(GridFrame(problem), 1); }

double least_bytes(const Problem& problem) {
  const GridFrame frame(problem);
  const double unknowns = frame.unknowns();
  return frame.slots() * sizeof(kernels::Block) +
         Forms::bytes_for(unknowns, unknowns, problem.modulus());
}

}  // namespace xorboard::lights
