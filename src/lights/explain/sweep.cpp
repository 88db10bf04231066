#include "lights/explain/sweep.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace xorboard::lights {
namespace {

using Sweep = Explanation::Sweep;

class SweepPlanner {
 public:
  explicit SweepPlanner(const Dials& dials)
      : dials_(dials),
        rows_(static_cast<std::int64_t>(dials.holes.rows())),
        cols_(static_cast<std::int64_t>(dials.holes.cols())),
        setters_(dials.cells()),
        changers_(dials.cells()) {
    for (std::size_t button = 0; button < dials.buttons(); ++button) {
      if (!dials.no_button.get(button)) list(button);
    }
  }

  /// Every way from a light to a button that can set it, the shortest first: its length, and how
  /// far it goes up and to the left.
  [[nodiscard]] std::set<std::array<std::int64_t, 3>> offsets() const {
    std::set<std::array<std::int64_t, 3>> found;
    for (std::int64_t light = 0; light < rows_ * cols_; ++light) {
      for (const SweepStep& step : setters_[light]) {
        const auto button = static_cast<std::int64_t>(step.button);
        const std::int64_t down = button / cols_ - light / cols_;
        const std::int64_t across = button % cols_ - light % cols_;
        found.insert({std::abs(down) + std::abs(across), -down, -across});
      }
    }
    return found;
  }

  /// The steps of this sweep, or none if a sentence could not tell which lights they set.
  [[nodiscard]] std::vector<SweepStep> along(const Sweep& sweep) const {
    std::vector<SweepStep> steps;
    std::vector<bool> spent(dials_.buttons());
    std::vector<std::int64_t> missed;
    const std::int64_t length = sweep.by_columns ? rows_ : cols_;
    for (std::int64_t i = 0, lines = rows_ * cols_ / length; i < rows_ * cols_; ++i) {
      const std::int64_t line = sweep.lines_reversed ? lines - 1 - i / length : i / length;
      const std::int64_t cell = sweep.cells_reversed ? length - 1 - i % length : i % length;
      const std::int64_t light = sweep.by_columns ? cell * cols_ + line : line * cols_ + cell;
      const std::int64_t row = light / cols_ + sweep.down;
      const std::int64_t col = light % cols_ + sweep.across;
      const std::size_t button = row * cols_ + col;
      if (row < 0 || row >= rows_ || col < 0 || col >= cols_ || dials_.goal[light] == kAny ||
          dials_.no_button.get(button))
        continue;
      const auto step = std::ranges::find(setters_[light], button, &SweepStep::button);
      if (step == setters_[light].end() || spent[button]) {
        missed.push_back(light);
      } else {
        take(*step, steps, spent);
      }
    }
    const auto among_steps = [&](std::int64_t light) {
      const auto between = [&](auto line_of) {
        const auto [least, most] = std::ranges::minmax(
            steps, {}, [&](const SweepStep& step) { return line_of(step.light); });
        return line_of(least.light) <= line_of(light) && line_of(light) <= line_of(most.light);
      };
      return between([&](std::size_t at) { return at / cols_; }) &&
             between([&](std::size_t at) { return at % cols_; });
    };
    if (!steps.empty() && std::ranges::any_of(missed, among_steps)) steps.clear();
    return steps;
  }

  /// Each step is for the light that uses up the fewest buttons.
  [[nodiscard]] std::vector<SweepStep> greedy(Job& job) const {
    std::vector<SweepStep> steps;
    std::vector<bool> spent(dials_.buttons());
    const auto is_free = [&](std::size_t button) { return !spent[button]; };
    for (;; job.poll()) {
      const SweepStep* best = nullptr;
      std::ptrdiff_t fewest = 0;
      for (const std::vector<SweepStep>& setters : setters_) {
        const auto step =
            std::ranges::find_if(setters.rbegin(), setters.rend(), is_free, &SweepStep::button);
        if (step == setters.rend()) continue;
        const std::ptrdiff_t used = std::ranges::count_if(changers_[step->light], is_free);
        if (best != nullptr && used >= fewest) continue;
        best = &*step;
        fewest = used;
      }
      if (best == nullptr) return steps;
      take(*best, steps, spent);
    }
  }

 private:
  /// A button can set a light if it takes it through all its values, and if a whole turn of that
  /// light is a whole turn of its others too. Else what a sweep leaves would not be linear.
  void list(std::size_t button) {
    constexpr int kNoOrder = 257;  // a prime past any number of states
    int order = 1;
    dials_.for_each_step(button, [&](std::size_t light, int step) {
      const int states = dials_.states[light];
      if (dials_.goal[light] == kAny || step % states == 0) return;
      changers_[light].push_back(button);
      order = std::min(std::lcm(order, states / std::gcd(step, states)), kNoOrder);
    });
    dials_.for_each_step(button, [&](std::size_t light, int step) {
      const int states = dials_.states[light];
      if (dials_.goal[light] != kAny && states == order && std::gcd(step, states) == 1)
        setters_[light].push_back(
            {light, button, static_cast<int>(residue_from_zero(step, states))});
    });
  }

  /// No later step may use a button that changes this step's light.
  void take(SweepStep step, std::vector<SweepStep>& steps, std::vector<bool>& spent) const {
    steps.push_back(step);
    for (const std::size_t button : changers_[step.light]) spent[button] = true;
  }

  const Dials& dials_;
  std::int64_t rows_;
  std::int64_t cols_;
  // For each light that has a goal.
  std::vector<std::vector<SweepStep>> setters_;
  std::vector<std::vector<std::size_t>> changers_;
};

}  // namespace

SweepPlan plan_sweep(const Dials& dials, bool on_a_grid, Job& job) {
  const SweepPlanner planner(dials);
  SweepPlan irregular{planner.greedy(job)};
  if (!on_a_grid) return irregular;
  SweepPlan best;
  const auto offsets = planner.offsets();
  // Of equals, the first is the one that people expect: row by row from the top left.
  for (unsigned order = 0; order < 8; ++order) {
    for (const auto& [distance, up, left] : offsets) {
      job.poll();
      const Sweep sweep{(order & 2) != 0, (order & 1) != 0, (order & 4) != 0, -up, -left};
      std::vector<SweepStep> steps = planner.along(sweep);
      if (steps.size() > best.steps.size()) best = {std::move(steps), sweep};
    }
  }
  const std::size_t lights = dials.cells() - std::ranges::count(dials.goal, kAny);
  const bool far_worse = lights - best.steps.size() > 2 * (lights - irregular.steps.size()) + 2;
  return best.steps.empty() || far_worse ? irregular : best;
}

}  // namespace xorboard::lights
