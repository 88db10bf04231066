#include "lights/dials/replay.hpp"

#include <fmt/format.h>

#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

using namespace lights;

/// Why this button cannot be pressed in this direction; empty if it can.
Message fixed_obstacle(const Dials& dials, std::size_t button, bool backward) {
  if (dials.no_button.get(button)) return dials.holes_of_presses.get(button) ? "a hole" : "locked";
  if (backward && !dials.both_ways) return "pressed backwards; that needs " + mention("both_ways");
  return {};
}

/// Makes the press, or else says why it cannot be made.
Message try_press(const Dials& dials, Values& values, Sequence::value_type place, bool backward) {
  const BitGrid& buttons = dials.no_button;
  if (place[0] >= buttons.rows() || place[1] >= buttons.cols())
    return fmt::format("outside the {}x{} board", buttons.rows(), buttons.cols());
  const std::size_t button = place[0] * buttons.cols() + place[1];
  if (Message why = fixed_obstacle(dials, button, backward); !why.parts.empty()) return why;
  if (dials.only_lit && values[button] == 0) return "dark by then";
  const auto blocking = dials.press(values, button, backward ? -1 : 1);
  if (!blocking) return {};
  return "blocked by then: the light at " + describe_cell(*blocking, dials.holes.cols()) +
         " would pass its end";
}

/// `flat` is what a button is called where the presses are one row, or else null.
Values after_sequence(const Dials& dials, const Sequence& sequence,
                      const std::vector<bool>& backward, const char* flat, Job& job) {
  Values values = dials.start;
  for (std::size_t i = 0; i < sequence.size(); job.poll_at(i++)) {
    const Message why = try_press(dials, values, sequence[i], i < backward.size() && backward[i]);
    if (why.parts.empty()) continue;
    const auto [row, col] = sequence[i];
    const std::string place = flat != nullptr && row == 0
                                  ? fmt::format("{} {}", flat, col + 1)
                                  : fmt::format("row {}, column {}", row + 1, col + 1);
    throw InputError(about("presses") + fmt::format("press {} is at {}, which is ", i + 1, place) +
                     why);
  }
  return values;
}

Values after_turns(const Dials& dials, const Turns& turns, Job& job) {
  const BitGrid& buttons = dials.no_button;
  if (turns.shape.rows() != buttons.rows() || turns.shape.cols() != buttons.cols() ||
      turns.times.size() != dials.buttons()) {
    throw InputError(about("presses") +
                     fmt::format("the size of the presses is {}x{}, but this puzzle needs {}x{}",
                                 turns.shape.rows(), turns.shape.cols(), buttons.rows(),
                                 buttons.cols()));
  }
  constexpr std::int64_t kMostTimes = std::int64_t{1} << 32;  // so that times × step is exact
  Values values = dials.start;
  for (std::size_t button = 0; button < dials.buttons(); job.poll_at(button++)) {
    const std::int64_t times = turns.times[button];
    if (times == 0) continue;
    const Message why = times < -kMostTimes || times > kMostTimes
                            ? "pressed more than 2^32 times"
                            : fixed_obstacle(dials, button, times < 0);
    if (!why.parts.empty())
      throw InputError(about("presses") + describe_cell(button, buttons.cols()) + " is " + why);
    dials.press(values, button, times);
  }
  return values;
}

}  // namespace

void lights::require_own_lights(const Puzzle& puzzle) {
  if (const auto* listed = std::get_if<Buttons>(&puzzle.rule);
      listed != nullptr && !listed->on_cells) {
    throw InputError(mention("only_lit") + " has no meaning with " + mention("buttons") +
                     ", whose buttons have no lights of their own");
  }
}

Applied lights::replay(const Puzzle& puzzle, bool only_lit, const Sequence& sequence,
                       const std::vector<bool>& backward, const Options& options) {
  if (only_lit) require_own_lights(puzzle);
  Job job(options);
  Job::Reservation memory(job);
  const Dials dials(puzzle, only_lit, memory);
  const auto* listed = std::get_if<Buttons>(&puzzle.rule);
  const char* flat = std::holds_alternative<Graph>(puzzle.rule) ? "vertex"
                     : listed != nullptr && !listed->on_cells   ? "button"
                                                                : nullptr;
  const Values values = after_sequence(dials, sequence, backward, flat, job);
  return {dials.board(values), dials.solved(values)};
}

void lights::check_by_replay(const Dials& dials, const Solution& solution) {
  // A cancelled search still has its answer checked.
  const Options unstoppable;
  Job job(unstoppable);
  try {
    if (dials.solved(solution.sequence ? after_sequence(dials, *solution.sequence,
                                                        solution.backward, nullptr, job)
                                       : after_turns(dials, solution.turns.value_or(Turns()), job)))
      return;
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the fault is not the caller's
  }
  throw Error("a solution failed its check; this is a bug in xorboard");
}

Applied apply_only_lit(const Puzzle& puzzle, const Sequence& sequence, const Options& options) {
  return replay(puzzle, true, sequence, {}, options);
}

Applied apply_in_order(const Puzzle& puzzle, const Sequence& sequence,
                       const std::vector<bool>& backward, const Options& options) {
  return replay(puzzle, false, sequence, backward, options);
}

Applied apply_turns(const Puzzle& puzzle, const Turns& turns, const Options& options) {
  if (puzzle.ends != Ends::kWrap)
    throw InputError("with " + mention("ends") + " the presses need an order");
  Job job(options);
  Job::Reservation memory(job);
  const Dials dials(puzzle, false, memory);
  const Values values = after_turns(dials, turns, job);
  return {dials.board(values), dials.solved(values)};
}

}  // namespace xorboard
