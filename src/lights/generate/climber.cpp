#include "lights/generate/climber.hpp"

#include <algorithm>

#include "xorboard/error.hpp"

namespace xorboard::lights {
namespace {

constexpr std::uint64_t kStepsBeforeRestart = 1000;

}  // namespace

ValueGrid random_values(const BitGrid& left_out, unsigned modulus, Random& random) {
  ValueGrid values(left_out.rows(), left_out.cols(), modulus);
  for (std::uint64_t i = 0; i < values.cells(); i += values.binary() ? 64 : 1) {
    if (values.binary()) {
      values.bits().put(i, std::min<std::uint64_t>(64, values.cells() - i), random.word());
    } else {
      values.set(i, random.below(modulus));
    }
  }
  values.clear(left_out);
  return values;
}

Climber::Climber(const Problem& problem, const Shortener& shortener, std::uint64_t goal,
                 std::uint64_t most, Random& random)
    : problem_(problem), shortener_(shortener), goal_(goal), most_(most), random_(random) {
  restart();
}

void Climber::restart() {
  here_ = ValueGrid(problem_.no_button.rows(), problem_.no_button.cols(), problem_.modulus());
  steps_ = steps_without_gain_ = 0;
}

void Climber::add_presses(ValueGrid& presses, std::uint64_t count) {
  std::vector<std::uint64_t> open;
  for (std::uint64_t button = 0; button < presses.cells(); ++button) {
    if (!problem_.no_button.get(button) && presses.get(button) + 1 < presses.modulus()) {
      open.push_back(button);
    }
  }
  for (; count > 0; --count) {
    std::uint64_t& button = open[random_.below(open.size())];
    presses.set(button, presses.get(button) + 1);
    if (presses.get(button) + 1 < presses.modulus()) continue;
    button = open.back();
    open.pop_back();
  }
}

const ValueGrid& Climber::step(const Deadline& deadline, Job& job) {
  job.poll();
  if (steps_without_gain_ > kStepsBeforeRestart) restart();
  const std::uint64_t total = here_.total();
  ValueGrid next = here_;
  if (steps_++ == 0 && goal_ == most_) {
    // A button that no quiet pattern presses costs the solver every press that it is given.
    next = ValueGrid(next.rows(), next.cols(), next.modulus(), next.modulus() - 1);
    next.clear(problem_.no_button);
    for (const std::uint64_t button : shortener_.buttons()) {
      next.set(button, random_.below(next.modulus()));
    }
  } else {
    // The first step leaps to the goal; later ones are of every length, and mostly short.
    const std::uint64_t gap = goal_ - total;
    const std::uint64_t longest = gap >> random_.below(std::bit_width(gap) + 1);
    add_presses(next, steps_ == 1 ? gap : std::min(gap, 1 + random_.below(longest + 1)));
  }
  const Shortened shortened = shortener_.shorten(next, deadline, job);
  if (shortened.interrupted) throw Cancelled();
  const bool proved = shortened.lower_bound == next.total();
  steps_without_gain_ = proved && next.total() > total ? 0 : steps_without_gain_ + 1;
  if (proved && next.total() >= total) here_ = std::move(next);
  return here_;
}

}  // namespace xorboard::lights
