// Tries each kind of law, and prefers the one that a person would.
#include "impartial/arithmetic.hpp"
#include "laws/evidence.hpp"

namespace xorboard::laws {
namespace {

constexpr int kAnyCost = 200;

/// An edge is short, and the law inside it has shown that the grid is no noise.
constexpr double kEdgeBits = 10;

Place as_it_is(Place place) { return place; }
Place along(Place edge) { return {0, std::max(edge[0], edge[1])}; }

/// Raises a power of a prime in the constant of each gcd, and says whether there was one.
bool raise_powers(Formula& formula) {
  bool raised = false;
  for (Formula& operand : formula.operands) {
    raised = raise_powers(operand) || raised;
    if (formula.op != Op::kGcd || operand.op != Op::kNumber) continue;
    const std::vector<Word> primes = impartial::prime_factors(operand.number);
    const auto repeated = std::ranges::adjacent_find(primes);
    if (repeated == primes.end()) continue;
    operand.number *= static_cast<Small>(*repeated);
    raised = true;
  }
  return raised;
}

/// A formula for the places that are `inside`, which it takes as `seen` makes them.
std::optional<Formula> formula_where(const Evidence& evidence,
                                     const std::function<bool(Place)>& inside, Place (*seen)(Place),
                                     int most, std::uint64_t& checked) {
  std::vector<Point> points;
  double bits = 0;
  for (std::size_t i = 0; i < evidence.points.size(); ++i) {
    if (!inside(evidence.points[i].place)) continue;
    points.push_back({seen(evidence.points[i].place), evidence.points[i].value});
    bits += evidence.bits[i];
  }
  const auto fits_points = [&](const Formula& formula) {
    return std::ranges::all_of(
        points, [&](const Point& point) { return formula.value(point.place) == point.value; });
  };
  // Values that gcd(n, 81) fits too are no evidence for gcd(n, 27).
  const auto accepts = [&](const Formula& formula) {
    Formula rival = formula;
    return fits_points(formula) && !(raise_powers(rival) && fits_points(rival));
  };
  std::optional<Formula> found =
      find_formula(points, std::min(most, affordable(bits + (seen == along ? kEdgeBits : 0))),
                   kAnyCost, accepts, evidence.job);
  if (!found) return {};
  checked = evidence.check(
      [&](Place place, const Integer& value) {
        return !inside(place) || found->value(seen(place)) == value;
      },
      1 + found->cost / 2);
  return checked > 0 ? found : std::nullopt;
}

std::optional<Guess> whole_formula(const Evidence& evidence, int most) {
  std::uint64_t checked = 0;
  const auto formula = formula_where(
      evidence, [](Place /*place*/) { return true; }, as_it_is, most, checked);
  if (!formula) return {};
  const std::string text = evidence.values.rows > 0 ? "g(r, c) = " + to_string(*formula, "rc")
                                                    : "g(n) = " + to_string(*formula);
  return Guess{{"formula", text, false, checked},
               [law = *formula](Place place) { return law.value(place); }};
}

Formula substituted(Formula formula, const Formula& n) {
  if (formula.op == Op::kVariable) return n;
  for (Formula& operand : formula.operands) operand = substituted(operand, n);
  return formula;
}

/// One formula inside a grid, and others along its first row and column.
std::optional<Guess> formula_with_edges(const Evidence& evidence) {
  constexpr std::uint64_t kLeastSide = 4;
  const Small first = evidence.values.first;
  if (std::min(evidence.values.rows, evidence.values.cols) < kLeastSide) return {};
  std::uint64_t checked = 0;
  const auto inner = formula_where(
      evidence, [=](Place at) { return std::min(at[0], at[1]) > first; }, as_it_is, kAnyCost,
      checked);
  if (!inner) return {};
  const Formula r = Formula::variable(0);
  const Formula c = Formula::variable(1);
  std::string text = "g(r, c) = " + to_string(*inner, "rc");
  std::array<Formula, 2> edges;  // where r is the first, and where c is
  if (const auto both = formula_where(
          evidence, [=](Place at) { return std::min(at[0], at[1]) == first; }, along, kAnyCost,
          checked)) {
    edges.fill(substituted(*both, plus(plus(r, 1, c), -first)));
    text += "; along the first row and column, " + to_string(edges[0], "rc");
  } else {
    for (const std::size_t axis : {0, 1}) {
      const auto on_edge = [=](Place at) {
        return at[axis] == first && (axis == 0 || at[0] > first);
      };
      const auto edge = formula_where(evidence, on_edge, along, kAnyCost, checked);
      if (!edge) return {};
      edges[axis] = substituted(*edge, axis == 0 ? c : r);
      text += (axis == 0 ? "; along the first row, " : "; along the rest of the first column, ") +
              to_string(edges[axis], "rc");
    }
  }
  return evidence.checked("formula", text, [first, edges, law = *inner](Place at) {
    return (at[0] == first ? edges[0] : at[1] == first ? edges[1] : law).value(at);
  });
}

}  // namespace

std::optional<Guess> guess(const Values& values, Job& job,
                           const std::function<std::optional<Law>()>& known) {
  // A formula of this cost is easier to read than any law with cases.
  constexpr int kShort = 5;
  const std::uint64_t side = values.rows > 0 ? std::min(values.rows, values.cols) : values.cols;
  if (side < 2 * values.largest_named) return {};
  const Job::Phase phase(job, "looking for a law");
  const Evidence evidence(values, job);
  std::optional<Candidate> best = find_period(evidence);
  if (best && best->cost == 0) return std::move(best->guess);
  std::optional<Guess> found = whole_formula(evidence, kShort);
  if (found) return found;
  int most = best ? best->cost : kAnyCost;
  if (auto cases = values.rows == 0 ? find_recurrence(evidence, most) : std::nullopt) {
    // A formula that is barely shorter than the cases is mostly a trick for choosing among them.
    most = 2 * cases->cost / 3;
    best = std::move(cases);
  }
  found = whole_formula(evidence, most);
  if (!found && best) found = std::move(best->guess);
  if (!found) found = formula_with_edges(evidence);
  if (found) return found;
  if (std::optional<Law> named = known ? known() : std::nullopt) return Guess{std::move(*named)};
  return find_zeros(evidence);
}

}  // namespace xorboard::laws
