#include "dials/twin.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

namespace xorboard::test {

Position DialTwin::cells_of(const Board& board) {
  Position cells;
  for (std::uint64_t i = 0; i < board.rows() * board.cols(); ++i)
    cells.push_back(std::max(0, board.get(i / board.cols(), i % board.cols())));
  return cells;
}

DialTwin::DialTwin(const Puzzle& puzzle, bool only_lit)
    : start(cells_of(puzzle.board)),
      puzzle_(puzzle),
      only_lit_(only_lit),
      button_cols_(puzzle.board.cols()) {
  const std::size_t cols = puzzle.board.cols();
  std::vector<std::size_t> cell_of_light;
  for (std::size_t cell = 0; cell < start.size(); ++cell) {
    const bool hole = puzzle.board.get(cell / cols, cell % cols) == kHole;
    const std::vector<unsigned>& own = puzzle.light_states;
    states.push_back(
        hole ? 1 : static_cast<int>(own.empty() ? puzzle.states : own[cell_of_light.size()]));
    if (!hole) cell_of_light.push_back(cell);
    const auto* drawn = std::get_if<Board>(&puzzle.goal);
    goal.push_back(hole                                ? kAny
                   : drawn != nullptr                  ? drawn->get(cell / cols, cell % cols)
                   : puzzle.goal == Goal(Uniform::kOn) ? 1
                                                       : 0);
  }
  if (const auto* listed = std::get_if<Buttons>(&puzzle.rule)) {
    button_cols_ = listed->lights.size();
    for (std::size_t button = 0; button < button_cols_; ++button) {
      Position& steps = steps_.emplace_back(start.size());
      for (std::size_t i = 0; i < listed->lights[button].size(); ++i)
        steps[cell_of_light[listed->lights[button][i]]] +=
            listed->steps.empty() ? 1 : listed->steps[button][i];
    }
  } else if (const auto* stencil = std::get_if<Stencil>(&puzzle.rule)) {
    add_stencil(*stencil);
  } else {
    for (std::size_t button = 0; button < start.size(); ++button) {
      Position& steps = steps_.emplace_back();
      for (std::size_t cell = 0; states[button] > 1 && cell < start.size(); ++cell)
        steps.push_back(cell / cols == button / cols || cell % cols == button % cols ? 1 : 0);
    }
  }
  const Position locks = cells_of(puzzle.locked.value_or(Board()));
  for (std::size_t button = 0; button < locks.size(); ++button) {
    if (locks[button] > 0) steps_[button].clear();
  }
}

void DialTwin::add_stencil(const Stencil& stencil) {
  const auto rows = static_cast<int>(puzzle_.board.rows());
  const auto cols = static_cast<int>(puzzle_.board.cols());
  const auto height = static_cast<int>(stencil.weights.rows());
  const auto width = static_cast<int>(stencil.weights.cols());
  for (int button = 0; button < rows * cols; ++button) {
    Position& steps = steps_.emplace_back(states[button] > 1 ? start.size() : 0);
    for (int i = 0; !steps.empty() && i < height * width; ++i) {
      int row = button / cols + i / width - height / 2;
      int col = button % cols + i % width - width / 2;
      if (puzzle_.wrap == Wrap::kBoth) row = (row + 8 * rows) % rows;
      if (puzzle_.wrap != Wrap::kNone) col = (col + 8 * cols) % cols;
      const int weight = stencil.weights.get(i / width, i % width);
      if (row >= 0 && row < rows && col >= 0 && col < cols)
        steps[row * cols + col] += weight >= 128 ? weight - 256 : weight;
    }
  }
}

int DialTwin::period(std::size_t button) const {
  if (steps_[button].empty()) return 1;
  int period = puzzle_.light_states.empty() ? static_cast<int>(puzzle_.states) : 1;
  for (std::size_t cell = 0; cell < states.size(); ++cell) {
    if (steps_[button][cell] % states[cell] != 0) period = std::lcm(period, states[cell]);
  }
  return period;
}

std::optional<Position> DialTwin::pressed(Position position, std::size_t button,
                                          bool backward) const {
  if (steps_[button].empty() || (backward && !puzzle_.both_ways) ||
      (only_lit_ && position[button] == 0))
    return std::nullopt;
  for (std::size_t cell = 0; cell < states.size(); ++cell) {
    if (states[cell] == 1) continue;
    const int to = position[cell] + (backward ? -1 : 1) * steps_[button][cell];
    const int stopped = std::clamp(to, 0, states[cell] - 1);
    if (puzzle_.ends == Ends::kBlock && to != stopped) return std::nullopt;
    position[cell] =
        puzzle_.ends == Ends::kWrap ? (to % states[cell] + states[cell]) % states[cell] : stopped;
  }
  return position;
}

// NOLINTBEGIN(bugprone-unchecked-optional-access): a throw fails the test
Position DialTwin::after(Position position, const std::vector<std::int64_t>& times) const {
  for (std::size_t button = 0; button < times.size(); ++button) {
    for (std::int64_t i = 0; i < std::abs(times[button]); ++i)
      position = pressed(position, button, times[button] < 0).value();
  }
  return position;
}

Position DialTwin::after(Position position, const Sequence& sequence,
                         const std::vector<bool>& backward) const {
  for (std::size_t i = 0; i < sequence.size(); ++i)
    position =
        pressed(position, button_at(sequence[i]), i < backward.size() && backward[i]).value();
  return position;
}
// NOLINTEND(bugprone-unchecked-optional-access)

bool DialTwin::solved(const Position& position) const {
  for (int raised = 0; raised < (puzzle_.goal == Goal(Uniform::kSame) ? 256 : 1); ++raised) {
    const auto meets = [&](int value, int wanted) {
      return wanted == kAny || value == wanted + raised;
    };
    if (std::ranges::equal(position, goal, meets)) return true;
  }
  return false;
}

std::optional<std::uint64_t> DialTwin::fewest(const Position& from) const {
  std::map<Position, std::uint64_t> depths = {{from, 0}};
  for (std::deque<Position> queue = {from}; !queue.empty(); queue.pop_front()) {
    const std::uint64_t depth = depths[queue.front()];
    if (solved(queue.front())) return depth;
    for (std::size_t move = 0; move < 2 * buttons(); ++move) {
      const auto next = pressed(queue.front(), move / 2, move % 2 == 1);
      if (next && depths.emplace(*next, depth + 1).second) queue.push_back(*next);
    }
  }
  return std::nullopt;
}

bool DialTwin::same_sum(const Board& weights, const Position& one, const Position& other) const {
  const int common = std::accumulate(states.begin(), states.end(), 1, std::lcm<int, int>);
  const Position each = cells_of(weights);
  std::int64_t sum = 0;
  for (std::size_t cell = 0; cell < states.size(); ++cell)
    sum += std::int64_t{each[cell]} * (one[cell] - other[cell]) * (common / states[cell]);
  return sum % common == 0;
}

bool DialTwin::is_invariant(const Board& weights) const {
  return std::ranges::all_of(steps_, [&](const Position& steps) {
    return steps.empty() || same_sum(weights, steps, Position(steps.size()));
  });
}

Puzzle random_dials(Random& random, std::uint64_t rows, std::uint64_t cols, unsigned most_states) {
  Puzzle puzzle{.board = Board(rows, cols),
                .states = static_cast<unsigned>(random.between(2, most_states))};
  const bool mixed = random.percent(50);
  const bool holes = random.percent(25);
  Board goal(rows, cols);
  std::uint64_t lights = 0;
  for (std::uint64_t cell = 0; cell < rows * cols; ++cell) {
    const bool hole = holes && cell > 0 && random.percent(20);
    const unsigned states = mixed ? random.between(2, most_states) : puzzle.states;
    if (mixed && !hole) puzzle.light_states.push_back(states);
    lights += hole ? 0 : 1;
    puzzle.board.set(cell / cols, cell % cols,
                     hole ? kHole : static_cast<Cell>(random.below(states)));
    goal.set(cell / cols, cell % cols,
             random.percent(15) ? kAny : static_cast<Cell>(random.below(states)));
  }
  puzzle.goal = random.pick<Goal>({Uniform::kOff, Uniform::kOn, Uniform::kSame, goal, goal});
  puzzle.both_ways = random.percent(50);
  Board locked(rows, cols);
  if (random.percent(60)) {
    Buttons buttons;
    for (std::uint64_t left = random.between(1, lights + 1); left > 0; --left) {
      buttons.lights.emplace_back();
      buttons.steps.emplace_back();
      for (std::uint64_t i = random.below(4); i < 4; ++i) {
        buttons.lights.back().push_back(random.below(lights));
        buttons.steps.back().push_back(random.pick<std::int16_t>({1, 1, 1, -1, -1, 2, -3}));
      }
    }
    locked = Board(1, buttons.lights.size());
    puzzle.rule = buttons;
  } else if (random.percent(15)) {
    puzzle.rule = Cross();
  } else {
    Stencil stencil;
    for (int i = 0; i < 9 && random.percent(60); ++i)
      stencil.weights.set(random.below(3), random.below(3),
                          mixed ? random.pick({0, 1, 2, 255}) : random.pick({0, 1}));
    puzzle.rule = stencil;
    puzzle.wrap = random.pick({Wrap::kNone, Wrap::kNone, Wrap::kHorizontal, Wrap::kBoth});
  }
  locked.set(random.below(locked.rows()), random.below(locked.cols()), 1);
  if (random.percent(20)) puzzle.locked = locked;
  return puzzle;
}

}  // namespace xorboard::test
