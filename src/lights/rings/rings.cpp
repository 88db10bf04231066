// Where a row of n cells is a ring, it is a polynomial modulo x^n - 1, and each row of the stencil
// acts on it as a product. A row of lights is then one equation in a few rows of presses, and a
// front is a few unknowns, however long the rows are.
//
// The ring splits into two with no common factor. In one, the stencil's last row has an inverse, so
// the rows obey a recurrence, and a power of its companion matrix gives the last front from the
// first. In the other, bands of rows are doubled. The all-lit row is 0 modulo every factor but
// x + 1, so that factor goes with the bands, and the recurrence has no constant.
#include "lights/rings/rings.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "lights/rings/equations.hpp"

namespace xorboard::lights {
namespace {

/// The longest row, whose polynomials then take half a gigabyte each.
constexpr std::uint64_t kLongestRing = std::uint64_t{1} << 32;

/// A cylinder whose rows are rings.
struct Cylinder {
  Cylinder(GridWiring wiring, std::uint64_t rows, std::uint64_t cols)
      : grid(std::move(wiring)), length(rows), ring(cols) {
    for (const Tap& tap : grid.taps) {
      above = std::max(above, -tap.row);
      below = std::max(below, tap.row);
    }
    if (front() == 0) below = 1;
  }

  [[nodiscard]] std::size_t front() const { return above + below; }

  /// Nanoseconds, measured on the knight's tori of sides from 100 to 10^6, and at powers of 2.
  [[nodiscard]] double cost() const {
    const auto product = [](double bits) { return 150 + 0.015 * std::pow(bits, 1.45); };
    const auto size = static_cast<double>(front());
    const auto doublings = static_cast<double>(std::bit_width(length));
    const double repeated = static_cast<double>(ring & -ring);
    const double bands = doublings * size * size * (4 * size + 60) * product(repeated);
    return bands + (doublings * size * size + size * (size * size + 100)) *
                       product(static_cast<double>(ring));
  }

  [[nodiscard]] double bytes() const {
    const auto side = static_cast<double>(3 * front() + 1);
    return 3 * side * side * (static_cast<double>(ring) / 8 + 64) +
           poly_work_bytes(2.0 * static_cast<double>(ring));
  }

  GridWiring grid;
  std::uint64_t length;
  std::uint64_t ring;
  int above = 0;
  int below = 0;
};

std::optional<Cylinder> cylinder_of(const Problem& problem) {
  const GridWiring* grid = grid_if_any(problem.wiring);
  if (grid == nullptr || problem.modulus() != 2 || problem.same || problem.target.drawn() ||
      !problem.plain())
    return std::nullopt;
  const std::uint64_t rows = problem.target.rows();
  const std::uint64_t cols = problem.target.cols();
  std::optional<Cylinder> best;
  if (grid->wrap_cols && cols <= kLongestRing) best.emplace(*grid, rows, cols);
  if (grid->wrap_rows && rows <= kLongestRing) {
    Cylinder turned(transposed(*grid), cols, rows);
    if (!best || turned.cost() < best->cost()) best = std::move(turned);
  }
  return best;
}

Poly power_of_x(std::uint64_t exponent) {
  return Poly(1).shifted(static_cast<std::int64_t>(exponent));
}

/// Counts modulo one factor of x^n - 1.
class RingCounter {
 public:
  /// `weights` are the stencil's rows, from the top.
  RingCounter(const Cylinder& cylinder, const Poly& factor, std::vector<Poly> weights, Job& job)
      : cylinder_(cylinder),
        size_(cylinder.front()),
        ring_(factor, job),
        weights_(std::move(weights)),
        job_(job) {
    for (Poly& weight : weights_) weight = ring_.reduce(std::move(weight));
  }

  /// The last weight has an inverse, and the target is 0.
  Tally by_recurrence(Job::Phase& phase) {
    // Row k is a sum of the first front's rows, with the coefficients of y^k modulo the stencil as
    // a polynomial in y.
    const Poly inverse = extended_gcd(ring_.poly(), weights_.back(), job_).times_b;
    Equation power(size_);
    power[0] = Poly(1);
    const auto reduce = [&] {
      for (; power.size() > size_; power.pop_back()) {
        const Poly times = ring_.product(ring_.reduce(std::move(power.back())), inverse);
        for (std::size_t i = 0; i < size_; ++i)
          power[power.size() - 1 - size_ + i] += multiply(weights_[i], times, job_);
      }
      for (Poly& each : power) each = ring_.reduce(std::move(each));
    };
    const auto times_y = [&] {
      power.insert(power.begin(), Poly());
      reduce();
    };
    const int bits = std::bit_width(cylinder_.length);
    for (int bit = bits - 1; bit >= 0; --bit) {
      phase.report(0.7 - 0.7 * (bit + 1) / bits);
      Equation square(2 * size_ - 1);
      for (std::size_t i = 0; i < size_; ++i) square[2 * i] = power[i].squared();
      power = std::move(square);
      reduce();
      if ((cylinder_.length >> bit & 1) != 0) times_y();
    }
    Band band = empty_band();
    for (std::size_t i = 0; i < size_; ++i) {
      if (i > 0) times_y();
      Equation equation = power;
      equation.resize(2 * size_ + 1);
      equation[size_ + i] = Poly(1);
      band.equations.add(std::move(equation));
    }
    return close(band);
  }

  Tally by_bands(const Poly& target, Job::Phase& phase) {
    const Band row = one_row(ring_.reduce(target));
    Band band = row;
    const int bits = std::bit_width(cylinder_.length);
    for (int bit = bits - 2; bit >= 0; --bit) {
      phase.report(1 - 0.3 * (bit + 1) / bits);
      band = joined(band, band);
      if ((cylinder_.length >> bit & 1) != 0) band = joined(band, row);
    }
    return close(band);
  }

 private:
  /// Some rows of lights, as equations in the front above them and then the front below.
  struct Band {
    RingEquations equations;
    Exponent inside = 0;  ///< each solution leaves the presses between the fronts 2^inside ways
  };

  Band empty_band() { return {RingEquations(ring_, job_)}; }

  Band one_row(Poly target) {
    Band band = empty_band();
    for (std::size_t i = 0; i + 1 < size_; ++i) {
      Equation same(2 * size_ + 1);
      same[i + 1] = same[size_ + i] = Poly(1);
      band.equations.add(std::move(same));
    }
    Equation lights(weights_.begin(), weights_.end() - 1);
    lights.resize(2 * size_ - 1);
    lights.push_back(weights_.back());
    lights.push_back(std::move(target));
    band.equations.add(std::move(lights));
    return band;
  }

  Band joined(const Band& upper, const Band& lower) {
    // The unknowns are the front above, the one between, and the one below.
    RingEquations both(ring_, job_);
    const auto size = static_cast<std::ptrdiff_t>(size_);
    for (Equation equation : upper.equations.all()) {
      equation.insert(equation.end() - 1, size_, Poly());
      both.add(std::move(equation));
    }
    for (Equation equation : lower.equations.all()) {
      equation.insert(equation.begin(), size_, Poly());
      both.add(std::move(equation));
    }
    Band band = empty_band();
    band.inside = upper.inside + lower.inside;
    for (std::size_t i = 0; i < size_; ++i) band.inside += both.eliminate(size_ + i);
    for (Equation equation : both.all()) {
      equation.erase(equation.begin() + size, equation.begin() + 2 * size);
      band.equations.add(std::move(equation));
    }
    band.equations.shorten(2 * size_ + 1);
    return band;
  }

  /// The two fronts are the same on a torus. Otherwise the rows past the ends are never pressed,
  /// which leaves the lower rows of the first front and the upper rows of the last.
  Tally close(const Band& band) {
    const bool torus = cylinder_.grid.wrap_rows;
    const auto above = static_cast<std::size_t>(cylinder_.above);
    RingEquations closed(ring_, job_);
    for (const Equation& equation : band.equations.all()) {
      Equation own(size_ + 1);
      for (std::size_t i = 0; i < size_; ++i) {
        if (torus || i >= above) own[i] += equation[i];
        if (torus || i < above) own[i] += equation[size_ + i];
      }
      own.back() = equation.back();
      closed.add(std::move(own));
    }
    Tally tally{.exponent = band.inside};
    for (std::size_t i = 0; i < size_; ++i) tally.exponent += closed.eliminate(i);
    tally.solvable = closed.all().empty();
    return tally;
  }

  const Cylinder& cylinder_;
  std::size_t size_;
  PolyModulus ring_;
  std::vector<Poly> weights_;
  Job& job_;
};

/// The stencil's rows, all turned by one angle so that they are short polynomials. The all-lit row
/// stays as it is.
std::vector<Poly> weights_of(const Cylinder& cylinder) {
  int leftmost = 0;
  for (const Tap& tap : cylinder.grid.taps) leftmost = std::min(leftmost, tap.col);
  std::vector<Poly> weights(cylinder.front() + 1);
  for (const Tap& tap : cylinder.grid.taps)
    weights[cylinder.above + tap.row] += power_of_x(tap.col - leftmost);
  return weights;
}

Tally count_on_rings(const Problem& problem, Job& job) {
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): `cost` has seen it
  const Cylinder cylinder = *cylinder_of(problem);
  const auto memory = job.reserve(cylinder.bytes(), "the rows as polynomials");
  const std::vector<Poly> weights = weights_of(cylinder);
  const Poly whole = power_of_x(cylinder.ring) + Poly(1);
  // Each factor of x^n - 1 stands in it as often as the greatest power of 2 that divides n.
  const std::uint64_t repeats = cylinder.ring & -cylinder.ring;
  Poly singular =
      gcd(power_of_x(cylinder.ring / repeats) + Poly(1), weights.back().times(0b11), job);
  for (std::uint64_t power = 1; power < repeats; power *= 2) singular = singular.squared();
  const Poly regular = divide(whole, singular, job).quotient;

  Job::Phase phase(job, "doubling");
  const Exponent of_recurrence =
      regular.degree() == 0
          ? 0
          : RingCounter(cylinder, regular, weights, job).by_recurrence(phase).exponent;
  const Poly target = problem.target.get(0) == 0 ? Poly() : divide(whole, Poly(0b11), job).quotient;
  Tally tally = RingCounter(cylinder, singular, weights, job).by_bands(target, phase);
  tally.exponent += of_recurrence;
  return tally;
}

}  // namespace

const Method kRingMethod = {"rings",
                            [](const Problem& problem, Need /*need*/) {
                              const std::optional<Cylinder> cylinder = cylinder_of(problem);
                              return cylinder ? std::optional(cylinder->cost()) : std::nullopt;
                            },
                            count_on_rings, nullptr,
                            [](const Problem& problem, Need /*need*/) {
                              const std::optional<Cylinder> cylinder = cylinder_of(problem);
                              return cylinder ? cylinder->bytes() : 0;
                            }};

}  // namespace xorboard::lights
