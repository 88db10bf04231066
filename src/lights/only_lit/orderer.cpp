#include "lights/only_lit/orderer.hpp"

#include <algorithm>

namespace xorboard::lights {
namespace {

constexpr double kMostKnownBytes = 256 << 20;
constexpr double kKnownBytesAtOnce = 1 << 18;
/// For an entry of the table, besides its key's characters.
constexpr double kBytesPerFinding = 128;

}  // namespace

void Orderer::step() {
  if (++steps_ % 256 == 0) play_.job().poll();
}

Verdict Orderer::judge(const Group& group, std::uint64_t effort) {
  last_step_ = steps_ + std::min(effort, kNoSequence - steps_);
  return search(group).verdict;
}

void Orderer::press_all(const Group& group) {
  last_step_ = kNoSequence;
  const Button first = search(group).first;
  play_.press(first);
  for (const Group& rest : play_.groups_around(first).found) press_all(rest);
}

Orderer::Finding Orderer::search(const Group& group) {
  if (group.plainly_stuck()) return {Verdict::kStuck};
  if (group.presses == 1) return {Verdict::kOrdered, group.buttons.front()};
  if (group.presses > kMostPresses) return {};
  // A button with more presses due needs more of the others between its own, so it goes first.
  Presses buttons = group.buttons;
  std::ranges::sort(buttons, [&](Button a, Button b) {
    return std::pair(play_.due(b), a) < std::pair(play_.due(a), b);
  });
  std::u32string key;
  key.reserve(2 * buttons.size());
  for (const Button button : buttons) {
    key += static_cast<char32_t>(button);
    key += static_cast<char32_t>(play_.due(button) << 8 | play_.light(button));
  }
  if (const auto known = known_.find(key); known != known_.end()) return known->second;
  if (steps_ >= last_step_) return {};
  step();

  Finding finding{Verdict::kStuck};
  for (const Button button : buttons) {
    if (play_.ready(button)) finding = {try_first(button), button};
    if (finding.verdict != Verdict::kStuck) break;
  }
  if (finding.verdict != Verdict::kUnknown) remember(std::move(key), finding);
  return finding;
}

Verdict Orderer::try_first(Button button) {
  const std::size_t before = play_.made().size();
  play_.press(button);
  std::vector<Group> rest = play_.groups_around(button).found;
  // A small group is the quickest to prove stuck.
  std::ranges::sort(rest, {}, [](const Group& group) {
    return std::tuple(!group.plainly_stuck(), group.presses, group.buttons.front());
  });
  Verdict verdict = Verdict::kOrdered;
  for (std::size_t i = 0; i < rest.size() && verdict == Verdict::kOrdered; ++i)
    verdict = search(rest[i]).verdict;
  play_.rewind(before);
  return verdict;
}

void Orderer::remember(std::u32string key, Finding finding) {
  const double bytes = kBytesPerFinding + static_cast<double>(key.size() * sizeof(char32_t));
  if (known_bytes_ + bytes > memory_.bytes()) {
    if (memory_.bytes() == 0 || (memory_.bytes() < kMostKnownBytes &&
                                 play_.job().has_room(memory_.bytes() + kKnownBytesAtOnce))) {
      memory_.add(kKnownBytesAtOnce, "ordering the presses");
    } else {
      known_.clear();
      known_bytes_ = 0;
    }
  }
  known_bytes_ += bytes;
  known_.emplace(std::move(key), finding);
}

}  // namespace xorboard::lights
