#include "lights/fewest/classes/class_pair.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "lights/fewest/walsh_columns.hpp"

namespace xorboard::lights {
namespace {

/// For each button, to set a transform up; measured on 61×61.
constexpr double kSetUpNanoseconds = 80;
/// Transforms up to this size, as a power of 2, are too short to share between threads.
constexpr std::size_t kUnsharedBits = 26;

}  // namespace

bool takes_to(const Permutation& moved, const Places& from, const Places& to) {
  return from.size() == to.size() && std::ranges::all_of(from, [&](std::uint64_t place) {
           return std::ranges::binary_search(to, moved[place]);
         });
}

ClassPair::ClassPair(const ClassedCoset& coset, std::array<unsigned, 4> order, PairBasis basis,
                     const ValueGrid& origin, Job& job)
    : basis_(std::move(basis)),
      origin_(origin),
      join_(basis_, origin, coset.classes[order[2]], coset.classes[order[3]], job) {
  const Places& first = coset.classes[order[0]];
  const Places& second = coset.classes[order[1]];
  std::vector<const Permutation*> keeping_both;
  for (const Permutation& moved : coset.symmetries) {
    if (takes_to(moved, first, first) && takes_to(moved, second, second))
      keeping_both.push_back(&moved);
    swaps_ = swaps_ || (takes_to(moved, first, second) && takes_to(moved, second, first));
  }
  for (const unsigned side : {0, 1}) {
    const Places& places = coset.classes[order[side]];
    sides_.emplace_back(places, basis_.seen_by(side), origin, keeping_both, job);
    settled_[side].resize(places.size() + 1);
  }
}

bool ClassPair::list(unsigned side, double wanted, const Deadline& deadline, Job& job) {
  return sides_[side].list(wanted, deadline, job);
}

std::optional<std::vector<ClassPair::Work>> ClassPair::work() const {
  std::vector<Work> all;
  for (std::uint64_t first = least(0); first + least(1) <= reached(); ++first) {
    const std::array weights = {first, reached() - first};
    if (swaps_ && weights[0] > weights[1]) break;
    const std::array listed = {sides_[0].lists(weights[0]), sides_[1].lists(weights[1])};
    if (!listed[0] && !listed[1]) return std::nullopt;
    const auto done = [&](unsigned side) {
      return listed[side] &&
             (sides_[side].count(weights[side]) == 0 || settled_[side][weights[side]]);
    };
    if (done(0) || done(1)) continue;
    all.push_back({weights});
    if (listed[0] != listed[1]) all.back().settled_side = listed[0] ? 0 : 1;
  }
  return all;
}

double ClassPair::step_cost() const {
  const auto all = work();
  if (!all) return HUGE_VAL;
  double cost = 0;
  for (const Work& each : *all) {
    const unsigned side = each.settled_side.value_or(0);
    const double words = ceil_div(sides_[side].count(each.weights[side]), sides_[side].orbit());
    if (each.settled_side) {
      const double unseen = std::exp2(basis_.own[1 - side].size() + basis_.free.size());
      cost += words * (kSetUpNanoseconds * origin_.cells() + kWalshNanoseconds * unseen);
    } else {
      cost += join_.cost(words, sides_[1].count(each.weights[1]));
    }
  }
  return cost;
}

bool ClassPair::settle(unsigned side, std::uint64_t weight, Incumbent& best,
                       const Deadline& deadline, Job& job) {
  const std::vector<Word>& words = sides_[side].representatives(weight);
  const std::vector<Generator> unseen = basis_.unseen_by(side);
  std::vector<Incumbent> found(job.threads(), best);
  std::atomic<bool> in_time = true;
  const auto try_word = [&](std::size_t i, unsigned worker) {
    job.poll();
    ValueGrid start = origin_;
    add_word(start, sides_[side].seen(), words[i]);
    Incumbent shortest(std::move(start));
    if (!in_time || !enumerate(unseen, shortest, deadline, job)) in_time = false;
    found[worker].offer(shortest.presses());
  };
  job.parallel_for(words.size(), try_word, unseen.size() <= kUnsharedBits);
  for (const Incumbent& each : found) best.offer(each.presses());
  settled_[side][weight] = in_time;
  return in_time;
}

bool ClassPair::step(Incumbent& best, std::uint64_t least_in_last, const Deadline& deadline,
                     Job& job) {
  const auto all = work();
  if (!all) return false;
  std::vector<Join::Lists> joined;
  for (const Work& each : *all) {
    job.poll();
    if (!each.settled_side) {
      joined.push_back(
          {sides_[0].representatives(each.weights[0]), sides_[1].words(each.weights[1])});
    } else if (!settle(*each.settled_side, each.weights[*each.settled_side], best, deadline, job)) {
      return false;
    }
  }
  join_.try_all(joined, reached(), least_in_last, best, job);
  ++steps_;
  return true;
}

}  // namespace xorboard::lights
