// What a sweep leaves at the checks is linear in the board. So each button that no step uses, an
// unknown, has a leftover of its own, and the table is the lattice of those with their presses.
#include "xorboard/explain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "algebra/modulus.hpp"
#include "base/random.hpp"
#include "lights/dials/wrapping.hpp"
#include "lights/explain/sweep.hpp"
#include "lights/fewest/fewest.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

using namespace lights;

constexpr std::size_t kMostExplained = 1024;
constexpr std::size_t kMostChecks = 128;
constexpr double kMostCompleteRows = 32;
/// For the fewest presses of one row, in nanoseconds or so, where they are not promised.
constexpr double kWorkForARow = 1e7;
constexpr int kTrialBoards = 4;

[[noreturn]] void refuse_too_large() {
  throw LimitError(about("board") +
                   fmt::format("this puzzle is too large for a person: the limit is {0} lights and "
                               "{0} buttons; solve gives the presses",
                               kMostExplained));
}

class Explainer {
 public:
  Explainer(const Puzzle& puzzle, const Dials& dials, Job& job)
      : dials_(dials), job_(job), periods_(periods_of(puzzle, dials)) {
    const auto* buttons = std::get_if<Buttons>(&puzzle.rule);
    const bool flat = !puzzle.layers && puzzle.wrap != Wrap::kCube;
    const bool on_cells =
        buttons != nullptr ? buttons->on_cells : !std::holds_alternative<Graph>(puzzle.rule);
    plan_ = plan_sweep(dials, flat && on_cells, job);
    for (std::size_t light = 0; light < dials.cells(); ++light) {
      if (dials.goal[light] != kAny &&
          std::ranges::count(plan_.steps, light, &SweepStep::light) == 0)
        checks_.push_back(light);
    }
    for (std::size_t button = 0; button < dials.buttons(); ++button) {
      if (periods_[button] > 1 && std::ranges::count(plan_.steps, button, &SweepStep::button) == 0)
        unknowns_.push_back(button);
    }
    if (checks_.size() > kMostChecks) {
      throw LimitError(about("board") +
                       fmt::format("this puzzle is too large for a person: a sweep leaves {} "
                                   "lights, and the limit is {}; solve gives the presses",
                                   checks_.size(), kMostChecks));
    }
    describe_sweep();
    make_table();
  }

  Explanation finish(const std::vector<Values>& tests, bool work_through) && {
    for (const Values& weights : tests) method_.tests.push_back(dials_.board(weights));
    Random random(0);
    bool works = true;
    for (int trial = 0; trial < kTrialBoards; ++trial) {
      Values values = solved_board(dials_.same ? random.below(std::ranges::max(dials_.states)) : 0);
      for (std::size_t button = 0; button < dials_.buttons(); ++button)
        dials_.press(values, button, static_cast<std::int64_t>(random.below(periods_[button])));
      works = works && follow(values);
    }
    for (const Explanation::Row& row : method_.table) {
      Values values = solved_board(0);
      for (std::size_t i = 0; i < checks_.size(); ++i)
        values[checks_[i]] = static_cast<std::int16_t>(row.left[i]);
      works = works && follow(values);
    }
    if (!works) throw Error("a method failed its check; this is a bug in xorboard");
    if (work_through) method_.solved = follow(dials_.start, &method_.stages);
    return std::move(method_);
  }

 private:
  [[nodiscard]] Values solved_board(unsigned aim) const {
    Values values = dials_.goal;
    for (std::int16_t& value : values)
      value = static_cast<std::int16_t>(value == kAny ? 0 : value + aim);
    return values;
  }

  /// How far a light is past its goal, when that has been raised by `aim`.
  [[nodiscard]] unsigned excess(const Values& values, std::size_t light, unsigned aim) const {
    return residue_from_zero(values[light] - dials_.goal[light] - std::int64_t{aim},
                             dials_.states[light]);
  }

  /// Does the steps, and gives their presses.
  std::vector<std::int64_t> sweep(Values& values, unsigned aim) const {
    std::vector<std::int64_t> times(dials_.buttons());
    for (const auto [light, button, size] : plan_.steps) {
      const unsigned states = dials_.states[light];
      times[button] = quotient(states - excess(values, light, aim), size, states);
      if (dials_.both_ways && 2 * times[button] > states) times[button] -= states;
      dials_.press(values, button, times[button]);
    }
    job_.poll();
    return times;
  }

  void describe_sweep() {
    const auto place = [](std::size_t index, const BitGrid& grid) {
      return Explanation::Place{index / grid.cols(), index % grid.cols()};
    };
    for (const SweepStep& step : plan_.steps)
      method_.steps.push_back(
          {place(step.light, dials_.holes), place(step.button, dials_.no_button)});
    for (const std::size_t light : checks_) method_.checks.push_back(place(light, dials_.holes));
    method_.sweep = plan_.regular;
  }

  /// Each vector has a leftover, the presses of the unknowns that clear it, and the raise of the
  /// aim.
  [[nodiscard]] Lattice leftovers() const {
    Residues moduli;
    for (const std::size_t light : checks_) moduli.push_back(dials_.states[light]);
    for (const std::size_t button : unknowns_) moduli.push_back(periods_[button]);
    moduli.push_back(std::ranges::max(dials_.states));
    const auto vector_of = [&](Values values, std::size_t place, unsigned aim) {
      sweep(values, aim);
      Residues vector(moduli.size());
      for (std::size_t i = 0; i < checks_.size(); ++i) vector[i] = excess(values, checks_[i], aim);
      vector[place] = moduli[place] - 1;
      return vector;
    };
    Lattice lattice(moduli);
    for (std::size_t i = 0; i < unknowns_.size(); ++i) {
      Values values = solved_board(0);
      dials_.press(values, unknowns_[i], 1);
      lattice.insert(vector_of(values, checks_.size() + i, 0), job_);
    }
    if (dials_.same) {
      // The aim stays at 0 if that serves for every solvable board.
      Lattice raised = lattice;
      raised.insert(vector_of(solved_board(0), moduli.size() - 1, 1), job_);
      if (orders(raised) != orders(lattice)) lattice = std::move(raised);
    }
    lattice.reduce(job_);
    return lattice;
  }

  /// For each row that starts at a check, how many different multiples it has there.
  [[nodiscard]] Residues orders(const Lattice& lattice) const {
    Residues all;
    for (const auto& [pivot, row] : lattice.rows()) {
      if (pivot < checks_.size()) all.push_back(lattice.moduli()[pivot] / row[pivot]);
    }
    return all;
  }

  void make_table() {
    const Lattice lattice = leftovers();
    const Residues order = orders(lattice);
    double leftovers = 1;
    for (const unsigned each : order) leftovers *= each;
    method_.complete = leftovers <= kMostCompleteRows;
    std::vector<Residues> rows(method_.complete ? 1 : 0, Residues(lattice.moduli().size()));
    auto next = lattice.rows().begin();
    for (std::size_t i = 0; i < order.size(); ++i, ++next) {
      if (!method_.complete) rows.push_back(next->second);
      for (std::size_t j = 0, more = rows.size() * (order[i] - 1); method_.complete && j < more;
           ++j) {
        rows.push_back(rows[j]);
        lattice.add(rows.back(), next->second, 1);
      }
    }
    if (method_.complete) std::ranges::sort(rows);
    const Lattice quiet = lattice.from(checks_.size());
    for (const Residues& row : rows) add_row(row, quiet);
  }

  void add_row(const Residues& vector, const Lattice& quiet) {
    Explanation::Row& row = method_.table.emplace_back();
    for (std::size_t i = 0; i < checks_.size(); ++i)
      row.left.push_back(
          static_cast<Cell>((dials_.goal[checks_[i]] + vector[i]) % dials_.states[checks_[i]]));
    std::vector<std::uint8_t> costs(unknowns_.size(), 1);
    costs.push_back(0);
    FewestTurns fewest(quiet, Residues(vector.begin() + checks_.size(), vector.end()), costs,
                       dials_.both_ways);
    fewest.search(always_shortened(quiet.bits(), 0) ? FewestTurns::kEndlessWork : kWorkForARow,
                  job_);
    const std::vector<std::int64_t> found = fewest.times();
    std::vector<std::int64_t> times(dials_.buttons());
    for (std::size_t i = 0; i < unknowns_.size(); ++i) times[unknowns_[i]] = found[i];
    row.presses = dials_.turns(std::move(times));
    row.raise = residue_from_zero(found.back(), quiet.moduli().back());
  }

  /// How often a person who sees `values` comes to use this row.
  [[nodiscard]] unsigned uses_of(const Explanation::Row& row, const Values& values,
                                 unsigned aim) const {
    for (std::size_t i = 0; i < checks_.size(); ++i) {
      const std::size_t light = checks_[i];
      const unsigned states = dials_.states[light];
      if (method_.complete && row.left[i] != values[light]) return 0;
      if (method_.complete || row.left[i] == dials_.goal[light]) continue;
      const unsigned cleared = residue_from_zero(row.left[i] - dials_.goal[light], states);
      return quotient(excess(values, light, aim), cleared, states) % states;
    }
    return 1;
  }

  /// Follows the method as a person would, and gives whether that solves the board.
  bool follow(Values values, std::vector<Explanation::Stage>* stages = nullptr) const {
    unsigned aim = 0;
    const auto record = [&](std::optional<std::size_t> row, unsigned uses,
                            std::vector<std::int64_t> times) {
      if (stages != nullptr)
        stages->push_back({row, uses, dials_.turns(std::move(times)), dials_.board(values)});
    };
    const auto do_steps = [&] { record({}, 1, sweep(values, aim)); };
    do_steps();
    for (std::size_t i = 0; i < method_.table.size() && !dials_.solved(values); ++i) {
      const Explanation::Row& row = method_.table[i];
      const unsigned uses = uses_of(row, values, aim);
      if (uses == 0) continue;
      std::vector<std::int64_t> times = row.presses.times;
      for (std::size_t button = 0; button < times.size(); ++button) {
        times[button] = times[button] * uses % periods_[button];
        dials_.press(values, button, times[button]);
      }
      aim += uses * row.raise;
      record(i, uses, std::move(times));
      if (!plan_.steps.empty()) do_steps();
    }
    return dials_.solved(values);
  }

  const Dials& dials_;
  Job& job_;
  Residues periods_;
  SweepPlan plan_;
  std::vector<std::size_t> checks_;
  std::vector<std::size_t> unknowns_;
  Explanation method_;
};

/// Adding one test to another keeps what they tell together, and may leave fewer lights to look at.
void lighten(std::vector<Values>& tests, const Values& states, Job& job) {
  const auto unweighted = [](const Values& weights) { return std::ranges::count(weights, 0); };
  const auto order = [&](const Values& weights) {
    int multiple = 1;
    for (std::size_t i = 0; i < weights.size(); ++i)
      multiple = std::lcm(multiple, states[i] / std::gcd(weights[i], states[i]));
    return multiple;
  };
  for (Values& test : tests) {
    for (const Values& other : tests) {
      job.poll();
      if (std::gcd(order(test), order(other)) == 1) continue;  // each test keeps to one prime
      for (const int sign : {1, -1}) {
        Values sum = test;
        for (std::size_t i = 0; &other != &test && i < sum.size(); ++i)
          sum[i] =
              static_cast<std::int16_t>(residue_from_zero(sum[i] + sign * other[i], states[i]));
        if (unweighted(sum) > unweighted(test)) test = std::move(sum);
      }
    }
  }
  std::erase(tests, Values(states.size()));
}

}  // namespace

Explanation explain(const Puzzle& puzzle, bool work_through, const Options& options) {
  if (puzzle.ends != Ends::kWrap) {
    throw InputError(mention("ends") +
                     " has no meaning here: the order of the presses then "
                     "matters, and no table tells them; solve gives a sequence");
  }
  constexpr double kCellsForALight = 4;  // a net or a shape is not all holes
  if (static_cast<double>(puzzle.board.rows()) * static_cast<double>(puzzle.board.cols()) >
      kCellsForALight * kMostExplained)
    refuse_too_large();
  Job job(options);
  Job::Reservation memory(job);
  const Dials dials(puzzle, false, memory);
  if (std::max(dials.cells() - count_marks(dials.holes),
               dials.buttons() - count_marks(dials.holes_of_presses)) > kMostExplained)
    refuse_too_large();
  if (dials.same && !dials.alike()) {
    throw InputError(mention("goal", "same") + " has no one method where the lights' " +
                     mention("states") + " differ; draw the goal");
  }
  const auto most = static_cast<double>(std::max(dials.cells(), dials.buttons()));
  memory.add(32 * most * (most + kMostChecks), "the method");
  Explainer explainer(puzzle, dials, job);
  // There are no more tests than checks for each prime, so they are few enough to list.
  std::vector<Values> tests =
      tests_of(puzzle, dials, job).value();  // NOLINT(bugprone-unchecked-optional-access)
  lighten(tests, dials.states, job);
  return std::move(explainer).finish(tests, work_through);
}

}  // namespace xorboard
