#include "base/random.hpp"
#include "lights/only_lit/greedy.hpp"

namespace xorboard::lights {
namespace {

/// The last few buttons may all be dark with presses still due, and so each group has many tries.
constexpr unsigned kPeelings = 256;

class Peeler {
 public:
  explicit Peeler(Play& play)
      : play_(play), retired_(play.problem().cells()), from_(retired_.size(), kUnseen) {}

  Peeled run(std::uint64_t most_presses) {
    for (const Button seed : play_.problem().buttons) {
      if (retired_[seed]) continue;
      Presses group = spread(seed, false);
      const std::size_t before = play_.made().size();
      for (unsigned tries = 1; !peel(group, most_presses); ++tries) {
        if (play_.made().size() > most_presses) return Peeled::kTooLong;
        if (tries == kPeelings) return Peeled::kStuck;
        play_.rewind(before);
        for (const Button button : group) retired_[button] = false;
        group = spread(group[random_.below(group.size())], false);
      }
    }
    return Peeled::kSolved;
  }

 private:
  static constexpr Button kUnseen = ~Button{0};

  /// Searches the buttons that are left, breadth first from `root`. Gives them all in that order,
  /// or with `to_light` the way back to `root` from the first that is lit, if any.
  Presses spread(Button root, bool to_light) {
    Presses seen = {root};
    Presses way;
    from_[root] = root;
    for (std::size_t i = 0; i < seen.size(); ++i) {
      play_.job().poll_at(steps_++);
      if (to_light && play_.light(seen[i]) != 0) {
        for (way = {seen[i]}; way.back() != root;) way.push_back(from_[way.back()]);
        break;
      }
      for (const Link link : play_.problem().near.row(seen[i])) {
        if (retired_[link.index] || from_[link.index] != kUnseen) continue;
        from_[link.index] = seen[i];
        seen.push_back(link.index);
      }
    }
    for (const Button button : seen) from_[button] = kUnseen;
    return to_light ? way : seen;
  }

  bool peel(const Presses& group, std::uint64_t most_presses) {
    for (auto last = group.rbegin(); last != group.rend(); retired_[*last++] = true) {
      while (play_.due(*last) % play_.problem().states != 0) {
        const Presses way = spread(*last, true);
        if (way.empty() || play_.made().size() > most_presses) return false;
        for (const Button button : way) {
          if (play_.light(button) == 0) return false;  // the one before does not reach it
          if (play_.due(button) == 0) play_.add_detour(button);
          play_.press(button);
        }
      }
    }
    return true;
  }

  Play& play_;
  std::vector<bool> retired_;
  Presses from_;  // kUnseen outside `spread`
  Random random_{0};
  std::uint64_t steps_ = 0;
};

}  // namespace

Peeled play_by_peeling(Play& play, std::uint64_t most_presses) {
  return Peeler(play).run(most_presses);
}

}  // namespace xorboard::lights
