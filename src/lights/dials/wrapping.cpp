#include "lights/dials/wrapping.hpp"

#include <fmt/format.h>

#include <deque>
#include <numeric>
#include <set>

#include "lights/answers/proof.hpp"
#include "lights/dials/replay.hpp"
#include "lights/fewest/fewest.hpp"
#include "xorboard/support/long_numbers.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::lights {
namespace {

/// What a search that was not asked for may take, in nanoseconds or so.
constexpr double kUnaskedWork = 1e9;
/// The search goes one call deeper for each.
constexpr std::uint64_t kMostGenerators = 2048;

/// The highest power of each prime in the lights' states, by rising prime.
std::vector<PrimePower> highest_powers(const Dials& dials) {
  std::map<unsigned, PrimePower> highest;
  for (const int states : std::set(dials.states.begin(), dials.states.end())) {
    for (const PrimePower power : prime_powers(states)) {
      if (power.value >= highest[power.prime].value) highest[power.prime] = power;
    }
  }
  std::vector<PrimePower> powers;
  powers.reserve(highest.size());
  for (const auto& each : highest) powers.push_back(each.second);
  return powers;
}

/// The part of a button's period that divides the prime power `q`.
unsigned period_within(const Dials& dials, std::size_t button, unsigned q) {
  unsigned period = 1;
  dials.for_each_step(button, [&](std::size_t light, int step) {
    if (step % dials.states[light] != 0)
      period = std::max(period, std::gcd<unsigned>(dials.states[light], q));
  });
  return dials.no_button.get(button) ? 1 : period;
}

Problem problem_modulo(const Dials& dials, const Values& goal, unsigned q,
                       Job::Reservation& memory) {
  memory.add(3 * SparseRows::bytes_for(dials.cells(), dials.buttons(), dials.reach.links()),
             "listing each light's buttons");
  const auto scaled = [&](std::size_t light, int steps) -> unsigned {
    return residue_from_zero(std::int64_t{steps} * (q / std::gcd<unsigned>(dials.states[light], q)),
                             q);
  };
  Problem problem{CrossWiring(), dials.holes, dials.no_button,
                  ValueGrid(dials.holes.rows(), dials.holes.cols(), q),
                  dials.same && dials.alike()};
  for (std::size_t light = 0; light < dials.cells(); ++light) {
    if (goal[light] == kAny || scaled(light, 1) == 0) {
      problem.no_light.set(light, true);
    } else {
      problem.target.set(light, scaled(light, goal[light] - dials.start[light]));
    }
  }
  SparseRows by_button(dials.cells());
  std::vector<Link> links;
  for (std::size_t button = 0; button < dials.buttons(); memory.job().poll_at(button++)) {
    if (period_within(dials, button, q) == 1) problem.no_button.set(button, true);
    links.clear();
    dials.for_each_step(button, [&](std::uint32_t light, int step) {
      links.push_back({light, scaled(light, step)});
    });
    by_button.add_row(links, q);
  }
  problem.wiring = std::make_shared<const SparseRows>(by_button.transposed());
  return modulo(problem, q);  // this undraws a target whose cells are alike
}

/// One number of states keeps the puzzle's own wiring, for which there are faster methods.
std::vector<Problem> problems_of(const Puzzle& puzzle, const Dials& dials, const Values& goal,
                                 Job::Reservation& memory) {
  if (puzzle.light_states.empty()) return {make_problem(puzzle, memory)};
  std::vector<Problem> problems;
  for (const PrimePower power : highest_powers(dials))
    problems.push_back(problem_modulo(dials, goal, power.value, memory));
  return problems;
}

/// A common value is one more unknown only where the lights are alike. Else each is a goal.
std::vector<Values> separate_goals(const Dials& dials) {
  return dials.alike() ? std::vector<Values>{dials.goal} : dials.goals();
}

/// Weights modulo a problem's modulus, as weights of fractions of a turn.
Values weights_of_turns(const Dials& dials, const ValueGrid& weights) {
  Values values(dials.cells());
  for (std::size_t light = 0; light < values.size(); ++light) {
    const unsigned states = dials.states[light];
    values[light] = static_cast<std::int16_t>(
        weights.get(light) * (states / std::gcd(states, weights.modulus())) % states);
  }
  return values;
}

/// The problems of one goal, answered.
struct Answered {
  Answered(const Puzzle& puzzle, const Dials& dials, const Values& goal, Need need, Job& job)
      : memory(job), problems(problems_of(puzzle, dials, goal, memory)) {
    for (const Problem& problem : problems) parts.emplace_back(problem, need, job);
    if (puzzle.light_states.empty()) {
      count = parts.front().count();
      return;
    }
    JoinedCount joined(problems.size() == 1 ? problems.front().modulus() : 0);
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const PrimePower power = prime_powers(problems[i].modulus()).front();
      const std::vector<Factor>& quiet = parts[i].quiet_factors();
      Exponent exponent = quiet.empty() ? 0 : quiet.front().exponent;
      // Presses that differ by a button's period are one solution.
      for (std::size_t button = 0; button < dials.buttons(); ++button) {
        if (!problems[i].no_button.get(button))
          exponent -= power.power - power.valuation(period_within(dials, button, power.value));
      }
      joined.add(power, {parts[i].count().solvable, exponent}, parts[i].count().method);
    }
    count = joined.count();
  }

  Job::Reservation memory;
  std::vector<Problem> problems;
  std::deque<Solutions> parts;
  Count count;
};

Count multiplied(Count count, unsigned factor) {
  for (const PrimePower power : prime_powers(factor)) {
    auto place = std::ranges::lower_bound(count.factors, power.prime, {}, &Factor::prime);
    if (place == count.factors.end() || place->prime != power.prime)
      place = count.factors.insert(place, {power.prime, 0});
    place->exponent += power.power;
  }
  return count;
}

/// Adds the presses that agree with `pattern` modulo the common part of its modulus and each
/// period, and that are 0 modulo the rest of the period.
void add_lifted(Residues& presses, const ValueGrid& pattern, const Residues& periods) {
  pattern.for_each_nonzero([&](std::uint64_t button) {
    const unsigned common = std::gcd(periods[button], pattern.modulus());
    const unsigned rest = periods[button] / common;
    presses[button] += rest * quotient(pattern.get(button), rest % common, common);
    presses[button] %= periods[button];
  });
}

/// Gives whether it has put all the quiet patterns in `quiet`.
bool gather_quiet(const Answered& answered, double work, Lattice& quiet, Job::Reservation& memory) {
  const Residues& periods = quiet.moduli();
  double generators = 0;
  for (const Solutions& part : answered.parts) generators += static_cast<double>(part.generators());
  const double cells = generators * static_cast<double>(periods.size());
  if (generators > kMostGenerators || generators * cells > work) return false;
  // A generator gives a few rows at most, and the search keeps two more vectors for each.
  memory.add(32 * cells, "the search");
  for (const Solutions& part : answered.parts) {
    for (const Solutions::Share& share : part.shares()) {
      for (const ValueGrid& pattern : share.generators(0, share.space->generators())) {
        Residues presses(periods.size());
        add_lifted(presses, pattern, periods);
        quiet.insert(std::move(presses), memory.job());
      }
    }
  }
  quiet.reduce(memory.job());
  return true;
}

Solution shortest_for(const Puzzle& puzzle, const Dials& dials, const Answered& answered,
                      const Deadline& deadline, Job& job) {
  Job::Reservation memory(job);
  Lattice quiet(periods_of(puzzle, dials));
  Residues presses(dials.buttons());
  for (const Solutions& part : answered.parts) add_lifted(presses, part.solution(), quiet.moduli());
  const PressCosts prices(puzzle, answered.problems.front(), memory);
  std::vector<std::uint8_t> costs(dials.buttons());
  for (std::size_t button = 0; button < costs.size(); ++button) costs[button] = prices.of(button);

  const bool promised =
      always_shortened(bits_in(answered.count), static_cast<double>(dials.cells()));
  const double work = promised || job.options().fewest ? FewestTurns::kEndlessWork : kUnaskedWork;
  FewestTurns fewest(quiet, presses, std::move(costs), dials.both_ways);
  Solution solution{.count = answered.count};
  try {
    const Job::Alarm alarm(job, promised ? Deadline() : deadline);
    solution.optimal = gather_quiet(answered, work, quiet, memory) && fewest.search(work, job);
  } catch (const Cancelled&) {
    if (!job.options().fewest) throw;
    solution.interrupted = true;
  } catch (const OutOfTime&) {  // NOLINT(bugprone-empty-catch): the best so far stands
  }
  solution.turns = dials.turns(fewest.times());
  for (const std::int64_t times : solution.turns->times) solution.total += std::abs(times);
  solution.cost = fewest.cost();
  solution.lower_bound = solution.optimal ? fewest.cost() : prices.least(dials.no_button);
  solution.lower_bound = std::min(solution.lower_bound, fewest.cost());
  return solution;
}

Board proof_for(const Dials& dials, const Answered& answered, Job& job) {
  std::size_t part = 0;
  while (answered.parts[part].count().solvable) ++part;
  const ValueGrid weights = find_proof(answered.problems[part], job);
  if (!is_proof(answered.problems[part], weights, job))
    throw Error("a proof failed its check; this is a bug in xorboard");
  return dials.board(weights_of_turns(dials, weights));
}

}  // namespace

Residues periods_of(const Puzzle& puzzle, const Dials& dials) {
  Residues periods(dials.buttons(), 1);
  for (std::size_t button = 0; button < periods.size(); ++button) {
    if (dials.no_button.get(button)) continue;
    std::uint64_t period = puzzle.light_states.empty() ? puzzle.states : 1;
    dials.for_each_step(button, [&](std::size_t light, int step) {
      if (step % dials.states[light] != 0) period = std::lcm(period, dials.states[light]);
      if (period <= Lattice::kMostModulus) return;
      throw LimitError(about("states") +
                       fmt::format("the lights of button {} come round together only after more "
                                   "than 2^30 presses, which is the limit",
                                   button + 1));
    });
    periods[button] = period;
  }
  return periods;
}

Count count_wrapping(const Puzzle& puzzle, const Dials& dials, Job& job) {
  Count count;
  unsigned reached = 0;
  for (const Values& goal : separate_goals(dials)) {
    Count own = Answered(puzzle, dials, goal, Need::kCount, job).count;
    reached += own.solvable ? 1 : 0;
    if (!count.solvable) count = std::move(own);
  }
  return multiplied(std::move(count), reached);
}

Solution solve_wrapping(const Puzzle& puzzle, const Dials& dials, Job& job) {
  const Deadline deadline = job.options().fewest ? search_deadline(job.options()) : Deadline();
  const std::vector<Values> goals = separate_goals(dials);
  Solution best;
  unsigned reached = 0;
  std::uint64_t bound = UINT64_MAX;
  for (const Values& goal : goals) {
    const Answered answered(puzzle, dials, goal, Need::kPatterns, job);
    if (!answered.count.solvable) {
      if (reached == 0) best.count = answered.count;
      if (goals.size() == 1) best.proof = proof_for(dials, answered, job);
      continue;
    }
    Solution own = shortest_for(puzzle, dials, answered, deadline, job);
    if (own.interrupted && goals.size() > 1) throw Cancelled();
    bound = std::min(bound, own.lower_bound);
    if (reached++ == 0 || own.cost < best.cost) best = std::move(own);
  }
  if (reached == 0) return best;
  best.count = multiplied(std::move(best.count), reached);
  best.lower_bound = bound;
  best.optimal = best.cost == bound;
  if (!puzzle.cost) best.cost.reset();
  check_by_replay(dials, best);
  return best;
}

std::optional<std::vector<Values>> tests_of(const Puzzle& puzzle, const Dials& dials, Job& job) {
  if (dials.same && !dials.alike()) return std::nullopt;
  Job::Reservation memory(job);
  std::vector<Values> tests;
  for (const Problem& problem : problems_of(puzzle, dials, dials.goal, memory)) {
    const auto invariants = list_invariants(problem, job);
    if (!invariants) return std::nullopt;
    for (const ValueGrid& weights : *invariants) tests.push_back(weights_of_turns(dials, weights));
  }
  std::erase(tests, Values(dials.cells()));
  return tests;
}

}  // namespace xorboard::lights
