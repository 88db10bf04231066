// A band of rows is a linear relation between the front above it and the front below. Two bands
// join where the lower front of one is the upper front of the other, so n rows take log n joins.
//
// A band's tally counts the ways to press its buttons, both fronts included, that meet its lights.
// Its forms give the fronts of those ways, and reach each pair of fronts equally often. Two bands
// have the product of their counts as pairs of ways. The differences between the two fronts that
// meet are checks. If those take p^k values, each is taken equally often, so asking for 0 divides
// the count by p^k, or leaves nothing if 0 is not among them. Unknowns on which neither outer front
// depends can be dropped: the tally has counted them, and no later check can reach them.
#include "lights/strips/doubling.hpp"

#include <cmath>
#include <utility>

#include "lights/strips/band.hpp"

namespace xorboard::lights {
namespace {

/// The board, with the side along which it repeats as its length.
struct Repeat {
  Strip strip;
  std::uint64_t length = 0;
  std::uint64_t stride = 1;  ///< from one cell of the repeated line to the next, in reading order

  [[nodiscard]] double cost() const {
    const double front = strip.front_size();
    const double joins = std::bit_width(length) + std::popcount(length);
    return joins * 2 * strip.spending_cost(front, 2 * front, 2 * front);
  }
  [[nodiscard]] double bytes() const {
    const double front = strip.front_size();
    return Forms::bytes_for(9 * (front + 1), 4 * (front + 2), strip.modulus.value);
  }
};

/// Whether each row is like the one above, or each column like the one to its left.
template <class Grid>
bool repeats(const Grid& grid, bool rows) {
  if (!grid.drawn()) return true;
  const std::uint64_t back = rows ? grid.cols() : 1;
  for (std::uint64_t row = rows ? 1 : 0; row < grid.rows(); ++row) {
    for (std::uint64_t col = rows ? 0 : 1; col < grid.cols(); ++col) {
      const std::uint64_t index = row * grid.cols() + col;
      if (grid.get(index) != grid.get(index - back)) return false;
    }
  }
  return true;
}

std::optional<Repeat> cheapest_repeat(const Problem& problem) {
  const GridWiring* grid = grid_if_any(problem.wiring);
  if (grid == nullptr) return std::nullopt;
  const std::uint64_t rows = problem.target.rows();
  const std::uint64_t cols = problem.target.cols();
  const std::array<Repeat, 2> ways = {
      Repeat{{*grid, cols, problem.modulus()}, rows, 1},
      Repeat{{transposed(*grid), rows, problem.modulus()}, cols, cols}};
  const std::size_t cheaper = ways[0].cost() <= ways[1].cost() ? 0 : 1;
  for (const std::size_t way : {cheaper, 1 - cheaper}) {
    if (repeats(problem.target, way == 0) && repeats(problem.no_light, way == 0) &&
        repeats(problem.no_button, way == 0)) {
      return ways[way];
    }
  }
  return std::nullopt;
}

/// A band's forms are its upper front, and then its lower. Under `same`, each front ends with the
/// value that every light gains.
class Doubling {
 public:
  Doubling(const Problem& problem, Repeat repeat, Job& job)
      : problem_(problem),
        repeat_(std::move(repeat)),
        strip_(repeat_.strip),
        job_(job),
        memory_(job.reserve(repeat_.bytes(), "doubling")),
        side_(strip_.front() + (problem.same ? 1 : 0)) {}

  Tally count() {
    Job::Phase phase(job_, "doubling");
    const Band row = one_row();
    Band band = row;
    const int bits = std::bit_width(repeat_.length);
    for (int bit = bits - 2; bit >= 0; --bit) {
      band = join(band, band);
      if ((repeat_.length >> bit & 1) != 0) band = join(band, row);
      phase.report(1 - static_cast<double>(bit) / bits);
    }
    return close(band);
  }

 private:
  /// Each button that a row of lights can see is an unknown, and each light a check.
  Band one_row() {
    const std::size_t width = strip_.width;
    const std::size_t front = strip_.front();
    const unsigned states = strip_.modulus.value;
    const std::size_t unknowns = side_ + width;
    const auto has_button = [&](std::size_t col) {
      return !problem_.no_button.get(col * repeat_.stride);
    };
    Band band{Forms(2 * side_, unknowns, strip_.modulus), {true, 0}};
    Forms checks(width, unknowns, strip_.modulus);
    for (std::size_t cell = 0; cell < front + width; ++cell) {
      if (!has_button(cell % width)) continue;
      band.tally.exponent += strip_.modulus.power;
      if (cell < front) band.forms.set(cell, cell, 1);
      if (cell >= width) band.forms.set(side_ + cell - width, cell, 1);
    }
    if (problem_.same) {
      band.tally.exponent += strip_.modulus.power;
      for (const std::size_t row : {front, side_ + front}) band.forms.set(row, unknowns - 1, 1);
    }
    for (std::size_t col = 0; col < width; ++col) {
      if (problem_.no_light.get(col * repeat_.stride)) continue;
      for (const Tap& tap : strip_.wiring.taps) {
        const std::size_t button = moved(col, tap.col, width, strip_.wiring.wrap_cols);
        if (button == width || !has_button(button)) continue;
        const std::size_t cell = (strip_.above + tap.row) * width + button;
        checks.set(col, cell, (checks.get(col, cell) + tap.weight) % states);
      }
      if (problem_.same) checks.set(col, unknowns - 1, 1);
      checks.set(col, unknowns, negated(problem_.target.get(col * repeat_.stride), states));
    }
    band.spend(std::move(checks), job_);
    drop_idle_unknowns(band.forms, false, job_);
    return band;
  }

  Band join(const Band& upper, const Band& lower) {
    const std::size_t first = upper.forms.unknowns();
    const std::size_t unknowns = first + lower.forms.unknowns();
    Band band{Forms(2 * side_, unknowns, strip_.modulus),
              {upper.tally.solvable && lower.tally.solvable,
               upper.tally.exponent + lower.tally.exponent}};
    Forms checks(side_, unknowns, strip_.modulus);
    copy_forms(checks, 0, upper.forms, side_, side_);
    {
      Forms met(side_, unknowns, strip_.modulus);
      copy_forms(met, 0, lower.forms, 0, side_, first);
      subtract_forms(checks, 0, met, 0, side_);
    }
    copy_forms(band.forms, 0, upper.forms, 0, side_);
    copy_forms(band.forms, side_, lower.forms, side_, side_, first);
    band.spend(std::move(checks), job_);
    // Where the chase is forced throughout, no more than a front's worth are ever left.
    if (band.forms.unknowns() > side_) drop_idle_unknowns(band.forms, false, job_);
    return band;
  }

  /// The two fronts are the same buttons on a ring. Otherwise those past the ends are never
  /// pressed.
  Tally close(const Band& band) {
    const std::size_t front = strip_.front();
    Forms checks(front, band.forms.unknowns(), strip_.modulus);
    copy_forms(checks, 0, band.forms, 0, front);
    if (strip_.wiring.wrap_rows) {
      subtract_forms(checks, 0, band.forms, side_, front);
    } else {
      const std::size_t before = strip_.above * strip_.width;
      copy_forms(checks, before, band.forms, side_ + before, front - before);
    }
    Band closed{Forms(0, checks.unknowns(), strip_.modulus), band.tally};
    closed.spend(std::move(checks), job_);
    return closed.tally;
  }

  const Problem& problem_;
  Repeat repeat_;
  const Strip& strip_;
  Job& job_;
  Job::Reservation memory_;
  std::size_t side_;
};

std::optional<double> cost(const Problem& problem, Need need) {
  const auto repeat = need == Need::kCount ? cheapest_repeat(problem) : std::nullopt;
  if (!repeat) return std::nullopt;
  return repeat->cost();
}

double work_bytes(const Problem& problem, Need /*need*/) {
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): `cost` has seen it
  return cheapest_repeat(problem)->bytes();
}

Tally count(const Problem& problem, Job& job) {
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): `cost` has seen it
  return Doubling(problem, *cheapest_repeat(problem), job).count();
}

}  // namespace

const Method kDoublingMethod = {"doubling", cost, count, nullptr, work_bytes};

}  // namespace xorboard::lights
