#include "lights/fewest/shortener.hpp"

#include <algorithm>
#include <limits>

#include "lights/echelon.hpp"
#include "lights/fewest/disjoint_sets.hpp"
#include "lights/fewest/search.hpp"
#include "xorboard/error.hpp"

namespace xorboard::lights {
namespace {

/// Parts up to this size, as a power of 2, are enumerated with no attempt at a quicker proof.
constexpr double kAlwaysEnumeratedBits = 24;
/// Generators up to this number are never left out for want of memory: the job is refused instead.
constexpr std::uint64_t kNeverLeftOut = 64;
/// A fixed number, so that the threads do not change the answer.
constexpr std::size_t kWalks = 4;
/// Cells of patterns drawn between two looks at the clock: a fraction of a second.
constexpr double kCellsAtOnce = 2e8;

/// Searches one part, and returns a lower bound.
std::uint64_t search(const std::vector<Generator>& generators, Incumbent& best,
                     std::uint64_t enough, double share_of_time, const Deadline& deadline,
                     Job& job) {
  const double seconds = deadline.seconds_left() * share_of_time;
  const Deadline own(seconds);
  const double copy = generators.size() * (128 + ValueGrid::bytes_for(1, best.presses().cells(),
                                                                      best.presses().modulus()));
  const double per_walk = copy + 24.0 * best.presses().cells() + (1 << 20);
  if (!job.has_room(2 * per_walk)) return 0;
  auto memory = job.reserve(per_walk, "the search");
  const std::uint64_t bound = prove_lower_bound(generators, best, Deadline(seconds / 8), job);
  if (best.total() <= std::max(bound, enough)) return bound;
  if (enumerate(generators, best, deadline, job)) return best.total();

  std::vector<Walk> walks;
  while (walks.empty() || (walks.size() < kWalks && job.has_room((kWalks + 1) * per_walk))) {
    if (!walks.empty()) memory.add(copy, "the search");
    walks.emplace_back(generators, best.presses(), walks.size());
  }
  Job::Phase phase(job, "searching");
  std::vector<const ValueGrid*> reached(walks.size());
  while (!own.passed() && best.total() > std::max(bound, enough)) {
    phase.report(1 - own.seconds_left() / seconds);
    job.parallel_for(walks.size(),
                     [&](std::size_t i, unsigned) { reached[i] = &walks[i].step(job); });
    for (const ValueGrid* presses : reached) best.offer(*presses);
  }
  return bound;
}

}  // namespace

Shortener::Shortener(const Problem& problem, const Solutions& solutions, const Deadline& deadline,
                     Job& job, Job::Reservation& memory) {
  if (solutions.generators() == 0) return;
  const std::uint64_t buttons = problem.no_button.rows() * problem.no_button.cols();
  memory.add(12.0 * buttons, "the search");
  const std::uint64_t at_once = std::clamp<std::uint64_t>(kCellsAtOnce / buttons, 1, 512);
  // Half the time is left for using the generators that there are.
  const Deadline gathering(deadline.seconds_left() / 2);
  std::vector<Generator> generators;
  for (const Solutions::Share& share : solutions.shares()) {
    Echelon echelon(share.modulus);
    for (std::uint64_t first = 0; first < share.space->generators() && complete_;
         first += at_once) {
      const std::uint64_t count = std::min(at_once, share.space->generators() - first);
      const double bytes = count * share.modulus.power * (2 * problem.press_bytes() + 256);
      const double mixes = static_cast<double>(count) * share.space->generators();
      complete_ = !gathering.passed() &&
                  (solutions.generators() <= kNeverLeftOut || job.has_room(2 * bytes + mixes));
      if (!complete_) break;
      memory.add(bytes, "the search");
      for (ValueGrid& pattern : share.generators(first, count)) {
        job.poll();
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
  split(std::move(generators), buttons, job);
}

void Shortener::split(std::vector<Generator> generators, std::uint64_t buttons, Job& job) {
  constexpr std::uint32_t kNone = std::numeric_limits<std::uint32_t>::max();
  std::vector<std::uint32_t> owner(buttons, kNone);
  DisjointSets sets(generators.size());
  for (std::uint32_t i = 0; i < generators.size(); ++i) {
    job.poll();
    generators[i].presses.for_each_nonzero([&](std::uint64_t button) {
      if (owner[button] != kNone) sets.join(owner[button], i);
      owner[button] = i;
    });
  }
  parts_.resize(generators.size());
  for (std::uint64_t button = 0; button < buttons; ++button) {
    if (owner[button] != kNone) parts_[sets.find(owner[button])].buttons.push_back(button);
  }
  for (std::size_t i = 0; i < generators.size(); ++i) {
    job.poll();
    Part& part = parts_[sets.find(i)];
    const ValueGrid whole = std::move(generators[i].presses);
    part.generators.push_back({whole.gathered(part.buttons), generators[i].order});
  }
  std::erase_if(parts_, [](const Part& part) { return part.generators.empty(); });
  std::ranges::stable_sort(parts_, {},
                           [](const Part& part) { return size_in_bits(part.generators); });
}

Shortened Shortener::shorten(ValueGrid& presses, const Deadline& deadline, Job& job,
                             std::uint64_t enough) const {
  std::uint64_t total = presses.total();
  Shortened result{.lower_bound = total};
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    const Part& part = parts_[i];
    Incumbent best(presses.gathered(part.buttons));
    const std::uint64_t elsewhere = total - best.total();
    result.lower_bound -= best.total();
    if (result.interrupted || deadline.passed()) continue;
    try {
      if (size_in_bits(part.generators) > kAlwaysEnumeratedBits) {
        result.lower_bound += search(part.generators, best, enough - std::min(enough, elsewhere),
                                     1.0 / (parts_.size() - i), deadline, job);
      } else if (enumerate(part.generators, best, deadline, job)) {
        result.lower_bound += best.total();
      }
      job.poll();
    } catch (const Cancelled&) {
      result.interrupted = true;
    }
    total = elsewhere + best.total();
    for (std::size_t j = 0; j < part.buttons.size(); ++j) {
      presses.set(part.buttons[j], best.presses().get(j));
    }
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
