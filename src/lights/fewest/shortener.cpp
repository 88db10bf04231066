#include "lights/fewest/shortener.hpp"

#include <algorithm>
#include <optional>

#include "base/disjoint_sets.hpp"
#include "lights/fewest/enumerate.hpp"
#include "lights/fewest/search.hpp"
#include "lights/fewest/walsh_columns.hpp"
#include "lights/patterns/echelon.hpp"
#include "xorboard/error.hpp"

namespace xorboard::lights {
namespace {

/// Generators up to this number are never left out for want of memory: the job is refused instead.
constexpr std::uint64_t kNeverLeftOut = 64;
/// The rest of the time is for finding a short solution, if the classes have not proved one.
constexpr double kClassesShare = 0.9;
/// From this size, classes take seconds to find a first solution, so a few steps of a walk go
/// first.
constexpr std::size_t kWalkedFirstBits = 60;
constexpr std::uint64_t kFirstSteps = 4;
/// Up to this size, the walk soon finds the few presses that made a board.
constexpr double kCalmFromBits = 40;
/// A fixed number, so that the threads do not change the answer.
constexpr std::size_t kWalks = 4;
/// Cells of patterns drawn between two looks at the clock: a fraction of a second.
constexpr double kCellsAtOnce = 2e8;

/// Walks so many steps, or until the deadline, or until `best` is no more than `enough`.
void walk(const std::vector<Generator>& generators, double bytes_each, Incumbent& best,
          std::uint64_t enough, std::uint64_t steps, const Deadline& deadline, Job& job) {
  Job::Reservation memory(job);
  std::vector<Walk> walks;
  while (walks.size() < kWalks && job.has_room((kWalks + 1) * bytes_each)) {
    memory.add(bytes_each, "the search");
    walks.emplace_back(generators, best, walks.size());
  }
  Job::Phase phase(job, "searching");
  const double seconds = deadline.seconds_left();
  std::vector<const ValueGrid*> reached(walks.size());
  for (; steps > 0 && !walks.empty() && !deadline.passed() && best.total() > enough; --steps) {
    phase.report(1 - deadline.seconds_left() / seconds);
    job.parallel_for(walks.size(),
                     [&](std::size_t i, unsigned) { reached[i] = &walks[i].step(job); });
    for (const ValueGrid* presses : reached) best.offer(*presses);
  }
}

}  // namespace

void Shortener::search(const Part& part, Incumbent& best, std::uint64_t& bound,
                       std::uint64_t enough, double share_of_time, const Deadline& deadline,
                       Job& job) {
  const std::vector<Generator>& generators = part.generators;
  const Deadline own = deadline.share(share_of_time);
  const std::uint64_t buttons = part.buttons.size();
  // A copy of the generators, and what enumerating a few of them takes.
  const double working_bytes =
      generators.size() * (128 + ValueGrid::bytes_for(1, buttons, best.presses().modulus())) +
      24.0 * buttons + (1 << 20);
  if (!job.has_room(2 * working_bytes)) return;
  const auto memory = job.reserve(working_bytes, "the search");
  if (part.unrest) try_calm_sets(generators, *part.unrest, best, own.share(0.25), job);
  bound = bound_by_information_sets(generators, best, own.share(0.125), job);
  if (best.total() <= std::max(bound, enough)) return;

  std::vector<Permutation> symmetries;
  if (!part.symmetries.empty()) symmetries = keeping(part.symmetries, generators, best, job);
  const double enumerating =
      size_in_bits(generators) > kMostEnumeratedBits
          ? HUGE_VAL
          : std::exp2(size_in_bits(generators)) * kWalshNanoseconds / (1.0 + symmetries.size());
  if (!part.classes[0].empty()) {
    if (generators.size() >= kWalkedFirstBits)
      walk(generators, working_bytes, best, std::max(bound, enough), kFirstSteps, own, job);
    shorten_by_classes({generators, part.classes, symmetries}, enumerating, best, bound,
                       own.share(kClassesShare), job);
    if (best.total() <= std::max(bound, enough)) return;
  }
  std::optional<SymmetricCoset> symmetric;
  if (!symmetries.empty() && generators.size() <= 64)
    symmetric.emplace(generators, best.presses(), symmetries, job);
  if (symmetric ? symmetric->enumerate(best, deadline, job)
                : enumerate(generators, best, deadline, job)) {
    bound = best.total();
    return;
  }
  if (symmetric) symmetric->try_symmetric_solutions(best, own.share(0.5), job);
  bound = std::max(bound, bound_by_groups(generators, best, own.share(0.25), job));
  walk(generators, working_bytes, best, std::max(bound, enough), UINT64_MAX, own, job);
}

Shortener::Shortener(const Problem& problem, const Solutions& solutions, const Deadline& deadline,
                     Job& job, Job::Reservation& memory, PressCosts costs)
    : costs_(std::move(costs)) {
  if (solutions.generators() == 0) return;
  const std::uint64_t buttons = problem.no_button.rows() * problem.no_button.cols();
  memory.add(14.0 * buttons, "the search");
  try {
    const Job::Alarm alarm(job, deadline);
    // Half the time is left for using the generators that there are.
    split(gather(problem, solutions, deadline.share(0.5), job, memory), buttons, job);
    study_layout(problem, job, memory);
  } catch (const OutOfTime&) {
    parts_.clear();
    complete_ = false;
  }
}

std::vector<Generator> Shortener::gather(const Problem& problem, const Solutions& solutions,
                                         const Deadline& deadline, Job& job,
                                         Job::Reservation& memory) {
  const std::uint64_t buttons = problem.no_button.rows() * problem.no_button.cols();
  const std::uint64_t at_once = std::clamp<std::uint64_t>(kCellsAtOnce / buttons, 1, 512);
  Job::Phase phase(job, "gathering quiet patterns");
  double drawn = 0;
  std::vector<Generator> generators;
  for (const Solutions::Share& share : solutions.shares()) {
    Echelon echelon(share.modulus);
    for (std::uint64_t first = 0; first < share.space->generators() && complete_;
         first += at_once) {
      const std::uint64_t count = std::min(at_once, share.space->generators() - first);
      const double bytes = count * share.modulus.power * (2 * problem.press_bytes() + 256);
      const double mixes = static_cast<double>(count) * share.space->generators();
      complete_ = !deadline.passed() &&
                  (solutions.generators() <= kNeverLeftOut || job.has_room(2 * bytes + mixes));
      if (!complete_) break;
      memory.add(bytes, "the search");
      for (ValueGrid& pattern : share.generators(first, count)) {
        phase.report(drawn++ / solutions.generators());
        echelon.insert(std::move(pattern));
      }
    }
    // The reduced form splits as finely as any basis can.
    for (auto row = echelon.rows().rbegin(); row != echelon.rows().rend(); ++row) {
      job.poll();
      echelon.reduce(row->second, row->first + 1);
    }
    for (auto& [pivot, row] : echelon.rows()) {
      const unsigned order = share.modulus.value / row.get(pivot);
      generators.push_back({lifted(std::move(row), problem.modulus()), order});
    }
  }
  return generators;
}

void Shortener::study_layout(const Problem& problem, Job& job, Job::Reservation& memory) {
  std::optional<ValueGrid> unrest;
  for (Part& part : parts_) {
    const std::size_t count = part.generators.size();
    if (size_in_bits(part.generators) > kCalmFromBits && problem.target.drawn()) {
      if (!unrest) unrest = unrest_of(problem, job);
      part.unrest = unrest->gathered(part.buttons, job);
    }
    const double bytes = 15.0 * sizeof(std::uint64_t) * part.buttons.size();
    if (problem.modulus() != 2 || count <= kAlwaysEnumeratedBits ||
        count > kMostClassedGenerators || !job.has_room(2 * bytes))
      continue;
    memory.add(bytes, "the search");
    part.symmetries =
        board_symmetries(part.buttons, problem.no_button.rows(), problem.no_button.cols(), job);
    if (costs_.all_one()) part.classes = parity_classes(part.buttons, problem.no_button.cols());
  }
}

void Shortener::split(std::vector<Generator> generators, std::uint64_t buttons, Job& job) {
  Job::Phase phase(job, "finding the parts");
  Buffer<std::uint32_t> owner(buttons);  // 1 + a generator that presses the button, or else 0
  std::uint64_t steps = 0;
  DisjointSets sets(generators.size());
  for (std::uint32_t i = 0; i < generators.size(); ++i) {
    phase.report(0.5 * i / generators.size());
    generators[i].presses.for_each_nonzero([&](std::uint64_t button) {
      job.poll_at(steps++);
      if (owner[button] != 0) sets.join(owner[button] - 1, i);
      owner[button] = i + 1;
    });
  }
  parts_.resize(generators.size());
  // A list that grew by doubling would pass what is reserved for it.
  std::vector<std::size_t> sizes(generators.size());
  for (const std::uint32_t generator : owner) {
    job.poll_at(steps++);
    if (generator != 0) ++sizes[sets.find(generator - 1)];
  }
  for (std::size_t i = 0; i < parts_.size(); ++i) parts_[i].buttons.reserve(sizes[i]);
  for (std::uint64_t button = 0; button < buttons; ++button) {
    job.poll_at(button);
    if (owner[button] != 0) parts_[sets.find(owner[button] - 1)].buttons.push_back(button);
  }
  for (std::size_t i = 0; i < generators.size(); ++i) {
    phase.report(0.5 + 0.5 * i / generators.size());
    Part& part = parts_[sets.find(i)];
    const ValueGrid whole = std::move(generators[i].presses);
    part.generators.push_back({whole.gathered(part.buttons, job), generators[i].order});
  }
  std::erase_if(parts_, [](const Part& part) { return part.generators.empty(); });
  for (Part& part : parts_) part.costs = costs_.gathered(part.buttons, job);
  std::ranges::stable_sort(parts_, {},
                           [](const Part& part) { return size_in_bits(part.generators); });
}

Shortened Shortener::shorten(ValueGrid& presses, const Deadline& deadline, Job& job,
                             std::uint64_t enough) const {
  std::uint64_t total = costs_.total(presses);
  Shortened result{.lower_bound = total};
  const Job::Alarm alarm(job, deadline);
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    const Part& part = parts_[i];
    const ValueGrid before = presses.gathered(part.buttons);
    Incumbent best(before, part.costs);
    const std::uint64_t elsewhere = total - best.total();
    result.lower_bound -= best.total();
    if (result.interrupted || deadline.passed()) continue;
    std::uint64_t bound = 0;
    try {
      if (size_in_bits(part.generators) > kAlwaysEnumeratedBits) {
        search(part, best, bound, enough - std::min(enough, elsewhere), 1.0 / (parts_.size() - i),
               deadline, job);
      } else if (enumerate(part.generators, best, deadline, job)) {
        bound = best.total();
      }
      job.poll();
    } catch (const Cancelled&) {
      result.interrupted = true;
    } catch (const OutOfTime&) {  // NOLINT(bugprone-empty-catch): `best` and `bound` stand
    }
    result.lower_bound += bound;
    total = elsewhere + best.total();
    ValueGrid change = best.presses();
    change.add(before, change.modulus() - 1);
    change.for_each_nonzero(
        [&](std::uint64_t j) { presses.set(part.buttons[j], best.presses().get(j)); });
  }
  if (!complete_) result.lower_bound = 0;
  return result;
}

std::vector<std::uint64_t> Shortener::buttons() const {
  std::vector<std::uint64_t> all;
  for (const Part& part : parts_) all.insert(all.end(), part.buttons.begin(), part.buttons.end());
  std::ranges::sort(all);
  return all;
}

}  // namespace xorboard::lights
