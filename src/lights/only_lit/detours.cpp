#include "lights/only_lit/detours.hpp"

#include <algorithm>

namespace xorboard::lights {
namespace {

/// Steps in which most small groups are judged.
constexpr std::uint64_t kGlance = 64;
/// One detour, in units that small numbers divide.
constexpr std::uint32_t kWholeDetour = 840;

bool odd_in_all(const std::vector<Group>& groups) {
  return std::ranges::count(groups, true, &Group::odd) % 2 == 1;
}

}  // namespace

Detours::Detours(Play& play, Orderer& orderer)
    : play_(play), orderer_(orderer), tried_(play.problem().cells()), loads_(tried_.size()) {}

std::uint64_t Detours::effort_left() const {
  return last_step_ - std::min(last_step_, orderer_.steps());
}

void Detours::sort_out(std::vector<Group>& groups, std::uint64_t effort, Remedies& remedies,
                       std::vector<Group>& ordered) {
  std::vector<Group> unknown;
  for (Group& group : groups) {
    Verdict verdict = group.plainly_stuck() ? Verdict::kStuck : Verdict::kUnknown;
    if (verdict == Verdict::kUnknown && effort > 0)
      verdict = orderer_.judge(group, std::min(effort, effort_left()));
    if (verdict != Verdict::kStuck) {
      (verdict == Verdict::kOrdered ? ordered : unknown).push_back(std::move(group));
      continue;
    }
    Presses& remedy = remedies.emplace_back(group.buttons);
    for (const Button button : group.buttons) {
      for (const Link link : play_.problem().near.row(button)) {
        if (play_.due(link.index) == 0) remedy.push_back(link.index);
      }
    }
    std::ranges::sort(remedy);
    remedy.erase(std::unique(remedy.begin(), remedy.end()), remedy.end());
    std::erase_if(remedy, [&](Button button) { return tried_[button]; });
  }
  groups = std::move(unknown);
}

// Give each stuck group a share, so that the groups which one button could help hold at most one
// detour together. The shares then add up to no more than the detours: this is weak duality.
std::uint64_t Detours::bound(const Remedies& remedies, bool odd) {
  const LitProblem& problem = play_.problem();
  if (std::ranges::any_of(remedies, std::ranges::empty) || (odd && !problem.flips_own))
    return kNoSequence;
  const auto heaviest = [&](const Presses& remedy) {
    return loads_[std::ranges::max(remedy, {}, [&](Button button) { return loads_[button]; })];
  };
  std::uint64_t shares = 0;
  const auto give = [&](const Presses& remedy, std::uint32_t share) {
    for (const Button button : remedy) loads_[button] += share;
    shares += share;
  };
  const auto take_back = [&] {
    for (const Presses& remedy : remedies) {
      for (const Button button : remedy) loads_[button] = 0;
    }
    return std::exchange(shares, 0);
  };
  for (const Presses& remedy : remedies) give(remedy, 1);
  std::vector<std::uint32_t> rivals(remedies.size());
  std::ranges::transform(remedies, rivals.begin(), heaviest);
  take_back();
  for (std::size_t i = 0; i < remedies.size(); ++i) give(remedies[i], kWholeDetour / rivals[i]);
  for (const Presses& remedy : remedies) give(remedy, kWholeDetour - heaviest(remedy));
  const std::uint64_t least = ceil_div(take_back(), kWholeDetour);
  // A detour adds one pair of presses that flip each other's light, if a button flips its own, and
  // an even number of others. In the end no group is odd.
  return problem.mutual && problem.flips_own && (least % 2 == 1) != odd ? least + 1 : least;
}

std::uint64_t Detours::at_least(const Presses& seeds) {
  last_step_ = kNoSequence;
  std::vector<Group> groups = play_.groups_of(seeds).found;
  const bool odd = odd_in_all(groups);
  Remedies remedies;
  std::vector<Group> ordered;
  sort_out(groups, kGlance, remedies, ordered);
  return bound(remedies, odd);
}

Verdict Detours::finish(Presses seeds, std::uint64_t detours, std::uint64_t effort,
                        std::uint64_t most_links) {
  seeds_ = std::move(seeds);
  last_step_ = orderer_.steps() + std::min(effort, kNoSequence - orderer_.steps());
  most_links_ = most_links;
  return search(detours);
}

Verdict Detours::search(std::uint64_t detours) {
  if (effort_left() == 0) return Verdict::kUnknown;
  orderer_.step();
  auto [groups, more] = play_.groups_of(seeds_, most_links_);
  if (more) return Verdict::kUnknown;
  const bool odd = odd_in_all(groups);
  Remedies remedies;
  std::vector<Group> ordered;
  // A hard group is judged only once no other is stuck, since a detour may yet change it.
  for (const std::uint64_t effort : {std::uint64_t{0}, kGlance, kNoSequence}) {
    if (effort == kNoSequence && !remedies.empty()) break;
    sort_out(groups, effort, remedies, ordered);
    if (bound(remedies, odd) > detours) return Verdict::kStuck;
  }
  if (!remedies.empty())
    return branch(*std::ranges::min_element(remedies, {}, std::ranges::size), detours);
  if (!groups.empty()) return Verdict::kUnknown;
  for (const Group& group : ordered) orderer_.press_all(group);
  return Verdict::kOrdered;
}

Verdict Detours::branch(const Presses& remedy, std::uint64_t detours) {
  Verdict verdict = Verdict::kStuck;
  for (const Button button : remedy) {
    play_.add_detour(button);
    seeds_.push_back(button);
    const Verdict below = search(detours - 1);
    if (below != Verdict::kStuck) verdict = below;
    if (below == Verdict::kOrdered) break;
    seeds_.pop_back();
    play_.drop_detour(button);
    tried_[button] = true;
  }
  for (const Button button : remedy) tried_[button] = false;
  return verdict;
}

}  // namespace xorboard::lights
