#include "lights/chase/sparse_order.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>

namespace xorboard::lights {
namespace {

constexpr std::size_t kDecisionsBetweenPolls = 1 << 16;

class Orderer {
 public:
  Orderer(const Problem& problem, Job& job)
      : problem_(problem),
        by_light_(sparse_of(problem.wiring)),
        decided_(by_light_.cols()),
        job_(job) {
    for (std::size_t i = 0; i < decided_.size(); ++i) decided_[i] = problem.no_button.get(i);
    decisions_.reserve(by_light_.rows() + by_light_.cols());
  }

  std::vector<Decision> as_listed() && {
    for (std::uint32_t light = 0; light < by_light_.rows(); ++light) {
      if (!problem_.no_light.get(light)) settle(light);
    }
    return finish();
  }

  /// Always takes a light with the fewest undecided buttons, the one touched last among equals so
  /// that the front stays short. Only when none can force does a button become an unknown.
  std::vector<Decision> greedy() && {
    by_button_ = by_light_.transposed();
    open_.assign(by_light_.rows(), kNone);
    passed_.resize(by_light_.rows());
    for (std::uint32_t light = by_light_.rows(); light-- > 0;) {
      if (problem_.no_light.get(light)) continue;
      const auto links = by_light_.row(light);
      open_[light] = std::count_if(links.begin(), links.end(),
                                   [&](Link link) { return !decided_[link.index]; });
      enqueue(light);
    }
    for (std::uint32_t light = dequeue(); light != kNone; light = dequeue()) {
      if (open_[light] <= 1) {
        open_[light] = kNone;
        settle(light);
      } else {
        decide({kNone, most_useful_button(light)});
      }
    }
    return finish();
  }

 private:
  /// Lights with more undecided buttons than this are not told apart.
  static constexpr std::uint32_t kQueues = 32;

  [[nodiscard]] std::uint32_t forceable_button(std::uint32_t light) const {
    const auto links = by_light_.row(light);
    const auto found = std::find_if(links.rbegin(), links.rend(), [&](Link link) {
      return !decided_[link.index] && std::gcd(link.weight, problem_.modulus()) == 1;
    });
    return found == links.rend() ? kNone : found->index;
  }

  /// Decides all of a light's buttons, forcing one if it can.
  void settle(std::uint32_t light) {
    const std::uint32_t forced = forceable_button(light);
    for (const Link link : by_light_.row(light)) {
      if (!decided_[link.index] && link.index != forced) decide({kNone, link.index});
    }
    decide({light, forced});
  }

  void decide(Decision decision) {
    decisions_.push_back(decision);
    if (decisions_.size() % kDecisionsBetweenPolls == 0) {
      job_.report("ordering", static_cast<double>(decisions_.size()) / decisions_.capacity());
    }
    if (decision.button == kNone) return;
    decided_[decision.button] = true;
    if (open_.empty()) return;
    for (const Link link : by_button_.row(decision.button)) {
      if (open_[link.index] == kNone) continue;
      --open_[link.index];
      enqueue(link.index);
    }
  }

  void enqueue(std::uint32_t light) {
    // A light that cannot force its last button waits, since another light may.
    const bool stuck = open_[light] == 1 && forceable_button(light) == kNone;
    queues_[stuck ? 2 : std::min(open_[light], kQueues - 1)].push_back(light);
  }

  /// A light is queued again at each change; its older entries come up after it is settled.
  std::uint32_t dequeue() {
    for (auto& queue : queues_) {
      while (!queue.empty()) {
        const std::uint32_t light = queue.back();
        queue.pop_back();
        if (open_[light] != kNone) return light;
      }
    }
    return kNone;
  }

  /// The light's undecided button that brings the most lights nearest to forcing.
  std::uint32_t most_useful_button(std::uint32_t light) {
    const auto links = by_light_.row(light);
    while (decided_[links[passed_[light]].index]) ++passed_[light];
    std::uint32_t best = kNone;
    std::uint64_t best_gain = 0;
    for (const Link button : links.subspan(passed_[light])) {
      if (decided_[button.index]) continue;
      if (open_[light] >= kQueues) return button.index;  // too many to weigh each time
      std::uint64_t gain = 1;
      for (const Link other : by_button_.row(button.index)) {
        if (open_[other.index] < 6) gain += 1024 >> (2 * open_[other.index]);
      }
      if (gain > best_gain) std::tie(best, best_gain) = std::pair(button.index, gain);
    }
    return best;
  }

  std::vector<Decision> finish() {
    for (std::uint32_t button = 0; button < decided_.size(); ++button) {
      if (!decided_[button]) decide({kNone, button});
    }
    return std::move(decisions_);
  }

  const Problem& problem_;
  const SparseRows& by_light_;
  SparseRows by_button_{0};  // only for the greedy order
  std::vector<bool> decided_;
  std::vector<std::uint32_t> open_;    // each light's undecided buttons; kNone once it is settled
  std::vector<std::uint32_t> passed_;  // so many of its first buttons are known to be decided
  std::array<std::vector<std::uint32_t>, kQueues> queues_;
  std::vector<Decision> decisions_;
  Job& job_;
};

}  // namespace

std::vector<Decision> order_chase(const Problem& problem, LightOrder order, Job& job) {
  const auto memory = job.reserve(problem.bytes(), "ordering the chase");
  Orderer orderer(problem, job);
  return order == LightOrder::kGreedy ? std::move(orderer).greedy()
                                      : std::move(orderer).as_listed();
}

}  // namespace xorboard::lights
