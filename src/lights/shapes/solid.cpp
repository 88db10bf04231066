#include "lights/shapes/solid.hpp"

#include <algorithm>
#include <cstdlib>

#include "lights/shapes/tiles.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::lights {
namespace {

/// A tap's offset holds a line's length, and the chase numbers its slots with 30 bits.
constexpr double kLargestSlice = 0x1p28;

/// Evenly spaced cells of a grid.
struct Line {
  std::uint64_t first = 0;
  std::uint64_t step = 1;
};

void copy_line(ValueGrid& to, Line there, const ValueGrid& from, Line here, std::uint64_t count) {
  if (from.binary() && from.drawn() && here.step == 1 && there.step == 1)
    return copy_bits(to.bits().draw(), there.first, from.bits().words(), here.first, count);
  for (std::uint64_t i = 0; i < count; ++i)
    to.set(there.first + i * there.step, from.get(here.first + i * here.step));
}

}  // namespace

void refuse_rule_in_solid() {
  throw InputError(mention("rule") + " must be plus, neighbors or king in a solid");
}

SolidWiring solid_wiring(const Stencil& stencil, const Puzzle& puzzle) {
  const std::optional<Neighbourhood> kind = neighbourhood_of(stencil);
  if (!kind) refuse_rule_in_solid();
  const bool both = puzzle.wrap == Wrap::kBoth || puzzle.wrap == Wrap::kAll;
  SolidWiring solid{{puzzle.layers.value_or(1), layer_rows(puzzle), puzzle.board.cols()},
                    {puzzle.wrap == Wrap::kAll, both || puzzle.wrap == Wrap::kVertical,
                     both || puzzle.wrap == Wrap::kHorizontal}};
  for (int place = 0; place < 27; ++place) {
    const std::array tap = {place / 9 - 1, place / 3 % 3 - 1, place % 3 - 1};
    const int distance = std::abs(tap[0]) + std::abs(tap[1]) + std::abs(tap[2]);
    if (distance == 1 || kind == Neighbourhood::kKing ||
        (distance == 0 && kind == Neighbourhood::kPlus))
      solid.taps.push_back(tap);
  }
  return solid;
}

std::optional<Slices> Slices::cheapest(const SolidWiring& solid, unsigned modulus,
                                       double (*cost)(const Problem&)) {
  std::optional<Slices> best;
  double least = 0;
  std::array<unsigned, 3> axes = {0, 1, 2};
  do {
    const Slices slices(solid, axes);
    const double slice = static_cast<double>(slices.side(1)) * static_cast<double>(slices.pitch());
    if (solid.wraps[axes[2]] || slice > kLargestSlice) continue;
    const double own = cost(slices.outline(modulus));
    if (best && own >= least) continue;
    best = slices;
    least = own;
  } while (std::ranges::next_permutation(axes).found);
  return best;
}

Problem Slices::outline(unsigned modulus) const {
  GridWiring grid{.wrap_rows = solid_->wraps[axes_[0]], .wrap_cols = solid_->wraps[axes_[1]]};
  for (const auto& tap : solid_->taps) {
    // Along a line of one cell there is only the hole.
    if (side(2) == 1 && tap[axes_[2]] != 0) continue;
    grid.taps.push_back({tap[axes_[0]], tap[axes_[1]] * static_cast<int>(pitch()) + tap[axes_[2]]});
  }
  std::ranges::sort(grid.taps, {}, [](const Tap& tap) { return std::pair(tap.row, tap.col); });
  return {std::move(grid), {}, {}, ValueGrid(side(0), side(1) * pitch(), modulus)};
}

/// Calls `visit(in the solid, in the flat grid)`.
template <class Visit>
void Slices::for_each_line(Visit visit) const {
  const std::array<std::uint64_t, 3> steps = {solid_->sides[1] * solid_->sides[2], solid_->sides[2],
                                              1};
  for (std::uint64_t slice = 0; slice < side(0); ++slice) {
    for (std::uint64_t line = 0; line < side(1); ++line) {
      visit(Line{slice * steps[axes_[0]] + line * steps[axes_[1]], steps[axes_[2]]},
            Line{(slice * side(1) + line) * pitch()});
    }
  }
}

ValueGrid Slices::flattened(const ValueGrid& cells, unsigned gaps, Job& job) const {
  const unsigned usual = cells.drawn() ? gaps : cells.get(0);
  ValueGrid flat(side(0), side(1) * pitch(), cells.modulus(), usual);
  std::uint64_t lines = 0;
  for_each_line([&](Line in_solid, Line in_flat) {
    job.poll_at(lines++);
    if (cells.drawn()) return copy_line(flat, in_flat, cells, in_solid, side(2));
    flat.set(in_flat.first + side(2), gaps);
  });
  return flat;
}

Problem Slices::flattened(const Problem& problem, Job::Reservation& memory) const {
  Problem flat = outline(problem.modulus());
  const auto bytes = [&](unsigned modulus) {
    return ValueGrid::bytes_for(flat.target.rows(), flat.target.cols(), modulus);
  };
  memory.add(3 * bytes(2) + bytes(problem.modulus()), "the solid");
  Job& job = memory.job();
  flat.no_light = std::move(flattened(ValueGrid(problem.no_light), 1, job).bits());
  flat.no_button = std::move(flattened(ValueGrid(problem.no_button), 1, job).bits());
  flat.target = flattened(problem.target, 0, job);
  flat.same = problem.same;
  return flat;
}

ValueGrid Slices::restored(const ValueGrid& flat) const {
  ValueGrid cells(solid_->sides[0] * solid_->sides[1], solid_->sides[2], flat.modulus());
  cells.draw();
  for_each_line(
      [&](Line in_solid, Line in_flat) { copy_line(cells, in_solid, flat, in_flat, side(2)); });
  return cells;
}

}  // namespace xorboard::lights
