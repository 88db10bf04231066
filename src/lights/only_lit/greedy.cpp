#include "lights/only_lit/greedy.hpp"

#include <algorithm>
#include <deque>

#include "base/disjoint_sets.hpp"
#include "base/random.hpp"

namespace xorboard::lights {
namespace {

/// A group with up to this many presses is put in order at once, by the orderer. On random 100×100
/// boards, four times these sizes and efforts save under 0.2% of the presses.
constexpr std::uint64_t kSmallGroup = 24;
constexpr std::uint64_t kSmallGroupEffort = 200;
/// A stuck group is searched for detours up to this size, in links, and this effort.
constexpr std::uint64_t kMendedLinks = 512;
constexpr std::uint64_t kMendingEffort = 400;
/// Links that all the looks ahead of one play may follow: a second or two.
constexpr std::uint64_t kLookaheadLinks = std::uint64_t{1} << 28;

class Greedy {
 public:
  Greedy(Play& play, Orderer& orderer, Detours& detours, std::uint64_t seed,
         const Deadline& deadline)
      : play_(play),
        near_(play.problem().near),
        orderer_(orderer),
        detours_(detours),
        random_(seed),
        deadline_(deadline),
        careful_(!deadline.passed()),
        lookahead_(std::clamp<std::uint64_t>(kLookaheadLinks / (play.all_due() + 1), 128, 16384)),
        queued_(play.problem().cells()) {}

  bool run() {
    if (careful_ && play_.problem().mutual && play_.problem().flips_own) share_detours();
    Presses buttons = play_.buttons_due();
    random_.shuffle(buttons);
    for (bool desperate = false; play_.all_due() > 0;) {
      const std::uint64_t before = play_.all_due();
      // A press that was put off may have become harmless by presses far from it.
      for (int round = 0; round < 2; ++round) {
        for (const Button button : buttons) enqueue(button);
        drain();
      }
      for (const Button button : buttons) {
        if (play_.due(button) > 0 && unstick(button, desperate)) drain();
      }
      std::erase_if(buttons, [&](Button button) { return play_.due(button) == 0; });
      if (play_.all_due() == before && (desperate || play_.solved())) break;
      desperate = play_.all_due() == before;
    }
    return play_.solved();
  }

 private:
  /// Each odd group needs a detour, but one that joins three of them serves them all.
  void share_detours() {
    const std::vector<Group> groups = play_.groups_of(play_.buttons_due()).found;
    DisjointSets joined(groups.size());
    std::vector<bool> odd(groups.size());
    std::vector<std::uint32_t> group_of(play_.problem().cells());
    for (std::size_t i = 0; i < groups.size(); ++i) {
      odd[i] = groups[i].odd;
      for (const Button button : groups[i].buttons) group_of[button] = i;
    }
    Presses buttons = play_.problem().buttons;
    random_.shuffle(buttons);
    std::vector<std::size_t> met;
    for (const Button button : buttons) {
      tick();
      if (play_.due(button) > 0) continue;
      met.clear();
      for (const Link link : near_.row(button)) {
        if (play_.due(link.index) == 0) continue;
        const std::size_t group = joined.find(group_of[link.index]);
        if (std::ranges::find(met, group) == met.end()) met.push_back(group);
      }
      const auto count = std::ranges::count_if(met, [&](std::size_t i) { return odd[i]; });
      if (count < 3) continue;
      play_.add_detour(button);
      for (const std::size_t group : met) joined.join(group, met.front());
      group_of[button] = joined.find(met.front());
      odd[group_of[button]] = count % 2 == 0;
    }
  }

  void tick() {
    if (++ticks_ % 1024 != 0) return;
    play_.job().report("ordering the presses", 1 - std::min(1.0, 1.0 * play_.all_due() / all_));
    careful_ = careful_ && !deadline_.passed();
  }

  void enqueue(Button button) {
    if (queued_[button] || !play_.ready(button)) return;
    queued_[button] = true;
    queue_.push_back(button);
  }

  void enqueue_around(Button button) {
    enqueue(button);
    for (const Link link : near_.row(button)) enqueue(link.index);
  }

  void drain() {
    for (; !queue_.empty(); queue_.pop_front()) {
      tick();
      const Button button = queue_.front();
      queued_[button] = false;
      if (play_.ready(button) && press_if_harmless(button)) enqueue_around(button);
    }
  }

  /// A press does harm if it cuts off a stuck group. One large odd group may remain of an odd one.
  bool press_if_harmless(Button button) {
    const std::size_t before = play_.made().size();
    play_.press(button);
    if (!careful_) return true;
    const auto [groups, more] = play_.groups_around(button, lookahead_);
    const auto small = [](const Group& group) { return group.presses <= kSmallGroup; };
    const auto harmed = [&](const Group& group) {
      return small(group) ? orderer_.judge(group, kSmallGroupEffort) != Verdict::kOrdered
                          : !group.lit;
    };
    if (std::ranges::count(groups, true, &Group::odd) > (more ? 0 : 1) ||
        std::ranges::any_of(groups, harmed)) {
      play_.rewind(before);
      return false;
    }
    for (const Group& group : groups) {
      if (small(group)) orderer_.press_all(group);
    }
    return true;
  }

  /// Makes at least one of the presses that are due, at or near `button`. Until nothing else is
  /// left, it waits for a light to come near.
  bool unstick(Button button, bool desperate) {
    tick();
    Presses lit;
    if (play_.light(button) != 0) lit.push_back(button);
    for (const Link link : near_.row(button)) {
      if (play_.light(link.index) != 0) lit.push_back(link.index);
    }
    if (lit.empty() && !desperate) return false;
    if (careful_ && mend(button, desperate)) return true;
    for (const Button other : lit) {
      if (!play_.ready(other)) continue;
      play_.press(other);
      enqueue_around(other);
      return true;
    }
    return std::ranges::any_of(lit, [&](Button helper) { return press_with(helper, button); });
  }

  bool mend(Button button, bool desperate) {
    for (std::uint64_t count = 0; count <= (desperate ? 8U : 2U); ++count) {
      const std::uint64_t effort = kMendingEffort * (desperate ? 64 : 1);
      if (detours_.finish({button}, count, effort, kMendedLinks) == Verdict::kOrdered) return true;
    }
    return false;
  }

  /// Presses `helper` until it is dark, which lights `button`. A press of that lights the helper
  /// again, for the rest of its detour.
  bool press_with(Button helper, Button button) {
    const std::size_t before = play_.made().size();
    play_.add_detour(helper);
    while (play_.ready(helper)) play_.press(helper);
    if (play_.ready(button)) {
      play_.press(button);
      while (play_.ready(helper)) play_.press(helper);
      if (play_.due(helper) == 0) {
        enqueue_around(button);
        return true;
      }
    }
    play_.rewind(before);
    play_.drop_detour(helper);
    return false;
  }

  Play& play_;
  const SparseRows& near_;
  Orderer& orderer_;
  Detours& detours_;
  Random random_;
  const Deadline& deadline_;
  bool careful_;
  std::uint64_t lookahead_;  // the links of the largest group that is noticed when it is cut off
  std::deque<Button> queue_;
  std::vector<bool> queued_;
  std::uint64_t all_ = play_.all_due() + 1;
  std::uint64_t ticks_ = 0;
};

}  // namespace

bool play_greedily(Play& play, Orderer& orderer, Detours& detours, std::uint64_t seed,
                   const Deadline& deadline) {
  return Greedy(play, orderer, detours, seed, deadline).run();
}

}  // namespace xorboard::lights
