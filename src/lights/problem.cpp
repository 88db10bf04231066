#include "lights/problem.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lights/rule_wiring.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::lights {
namespace {

constexpr std::uint64_t kMaxStencilSide = 63;

constexpr Role kWeights = {"rule", "the stencil"};
constexpr Role kGoal = {"goal", "the goal"};
constexpr Role kLocks = {"locked", "the locked cells"};

/// The index of a grid's first set bit. There must be one.
std::uint64_t first_set(const BitGrid& grid) {
  std::uint64_t index = 0;
  while (!grid.get(index)) ++index;
  return index;
}

void check_values(const BoardPlanes& board, Role role, unsigned states) {
  if (const auto index = board.first_at_least(states)) {
    throw InputError(about(role.parameter) +
                     fmt::format("{} of {} is {}, but with {} states a value is at most {}; set ",
                                 describe_cell(*index, board.cols()), role.words, board.get(*index),
                                 states, states - 1) +
                     mention("states"));
  }
}

void check_size(const BoardPlanes& board, Role role, std::uint64_t rows, std::uint64_t cols) {
  if (board.rows() == rows && board.cols() == cols) return;
  throw InputError(about(role.parameter) +
                   fmt::format("the size of {} is {}x{}, but this puzzle needs {}x{}", role.words,
                               board.rows(), board.cols(), rows, cols));
}

/// Methods choose their fast paths by whether a grid is drawn.
BitGrid undrawn_if_uniform(BitGrid grid) {
  if (grid.drawn() && grid.all(grid.get(0))) return {grid.rows(), grid.cols(), grid.get(0)};
  return grid;
}

ValueGrid undrawn_if_uniform(ValueGrid grid) {
  if (grid.binary()) return ValueGrid(undrawn_if_uniform(std::move(grid.bits())));
  const std::uint8_t* bytes = grid.bytes();
  if (!grid.drawn() || !std::equal(bytes + 1, bytes + grid.cells(), bytes)) return grid;
  return {grid.rows(), grid.cols(), grid.modulus(), grid.get(0)};
}

/// The cells of a checked goal that take any value.
BitGrid free_cells(const Board& goal, const BitGrid& holes, unsigned states) {
  const auto planes = BoardPlanes::of(goal);
  check_size(*planes, kGoal, holes.rows(), holes.cols());
  check_values(*planes, kGoal, states);
  ValueGrid stray(planes->holes);
  stray.clear(holes);
  refuse_marked(stray.bits(), kGoal, "is a hole, but the board has a light there; ? is any value");
  return planes->any;
}

BitGrid locked_cells(const Board& locked, std::uint64_t rows, std::uint64_t cols) {
  const auto planes = BoardPlanes::of(locked);
  check_board(*planes, kLocks, rows, cols, 256);
  BitGrid lit(rows, cols);
  for (const BitGrid& plane : planes->value_bits) lit |= plane;
  return lit;
}

/// The memory of a puzzle's boards, and of the grids that its problem adds.
double boards_bytes(const Puzzle& puzzle, const BoardPlanes& board) {
  double given = board.bytes();
  if (const auto* goal = std::get_if<Board>(&puzzle.goal)) given += BoardPlanes::of(*goal)->bytes();
  const double values = ValueGrid::bytes_for(board.rows(), board.cols(), puzzle.states);
  const double locked = puzzle.locked ? BoardPlanes::of(*puzzle.locked)->bytes() : 0;
  const bool drawn_goal = std::holds_alternative<Board>(puzzle.goal);
  return 2 * locked +
         (given == 0 ? 0 : given + 2 * board.holes.bytes() + values * (drawn_goal ? 3 : 1));
}

}  // namespace

void refuse_marked(const BitGrid& marks, Role role, std::string_view fault) {
  if (marks.all(false)) return;
  throw InputError(
      about(role.parameter) +
      fmt::format("{} of {} {}", describe_cell(first_set(marks), marks.cols()), role.words, fault));
}

void check_on_buttons(const BoardPlanes& board, Role role, const Problem& problem, unsigned bound) {
  check_board(board, role, problem.no_button.rows(), problem.no_button.cols(), bound);
  ValueGrid stray(board.holes);
  stray.clear(problem.no_button);
  refuse_marked(stray.bits(), role, "is a hole, but the puzzle has a button there");
}

std::string describe_cell(std::uint64_t index, std::uint64_t cols) {
  return fmt::format("row {}, column {}", index / cols + 1, index % cols + 1);
}

void check_stencil(const Board& weights, unsigned states) {
  const std::uint64_t rows = weights.rows();
  const std::uint64_t cols = weights.cols();
  if (std::max(rows, cols) > kMaxStencilSide) {
    throw LimitError(about("rule") +
                     fmt::format("a {}x{} stencil is past the limit of 63x63; ", rows, cols) +
                     mention("buttons") + " has none");
  }
  if (rows % 2 == 0 || cols % 2 == 0) {
    throw InputError(about("rule") + fmt::format("a stencil needs odd sides, so that it has a "
                                                 "middle, but this one is {}x{}; pad it with 0s",
                                                 rows, cols));
  }
  const auto planes = BoardPlanes::of(weights);
  check_board(*planes, kWeights, rows, cols, states);
  refuse_marked(planes->holes, kWeights, "is a hole; write 0 where a press changes nothing");
}

void check_board(const BoardPlanes& board, Role role, std::uint64_t rows, std::uint64_t cols,
                 unsigned states) {
  check_size(board, role, rows, cols);
  check_values(board, role, states);
  refuse_marked(board.any, role, "is '?', which only a goal may hold");
}

ValueGrid start_values(const Puzzle& puzzle) {
  const auto board = BoardPlanes::of(puzzle.board);
  check_board(*board, kStart, board->rows(), board->cols(), puzzle.states);
  return {*board, puzzle.states};
}

ValueGrid goal_values(const Puzzle& puzzle) {
  if (const auto* goal = std::get_if<Board>(&puzzle.goal)) {
    return {*BoardPlanes::of(*goal), puzzle.states};
  }
  const unsigned value = std::get<Uniform>(puzzle.goal) == Uniform::kOn ? 1 : 0;
  return {puzzle.board.rows(), puzzle.board.cols(), puzzle.states, value};
}

ValueGrid target_values(const Puzzle& puzzle, const BitGrid& no_light) {
  ValueGrid target = start_values(puzzle);
  if (puzzle.states > 2) target.scale(puzzle.states - 1);
  const auto* uniform = std::get_if<Uniform>(&puzzle.goal);
  if (uniform == nullptr || *uniform == Uniform::kOn) target.add(goal_values(puzzle));
  target.clear(no_light);
  return undrawn_if_uniform(std::move(target));
}

BitGrid press_holes(const Puzzle& puzzle, const Problem& problem) {
  if (std::holds_alternative<Buttons>(puzzle.rule)) {
    return {problem.no_button.rows(), problem.no_button.cols()};
  }
  return BoardPlanes::of(puzzle.board)->holes;
}

Problem make_problem(const Puzzle& puzzle, Job::Reservation& memory) {
  if (puzzle.ends != Ends::kWrap) {
    throw InputError(mention("ends") +
                     " has no meaning here: the order of the presses then matters, and only "
                     "solve, hint, apply and generate take sequences");
  }
  if (!puzzle.light_states.empty())
    throw InputError(mention("states") + " takes one number here, and not one for each light");
  if (puzzle.states < 2 || puzzle.states > 256) {
    throw InputError(mention("states") +
                     fmt::format(" is {}, but must be from 2 to 256", puzzle.states));
  }
  const auto board = BoardPlanes::of(puzzle.board);
  if (board->rows() == 0 || board->cols() == 0)
    throw InputError(about("board") + "the board has no cells");
  memory.add(boards_bytes(puzzle, *board), "the board");

  Problem problem{make_wiring(puzzle, board->holes, memory), board->holes, board->holes};
  if (const auto* goal = std::get_if<Board>(&puzzle.goal)) {
    problem.no_light |= free_cells(*goal, board->holes, puzzle.states);
  }
  if (const auto* buttons = std::get_if<Buttons>(&puzzle.rule);
      buttons != nullptr && !buttons->on_cells) {
    problem.no_button = BitGrid(1, buttons->lights.size());
  }
  if (puzzle.locked) {
    problem.no_button |=
        locked_cells(*puzzle.locked, problem.no_button.rows(), problem.no_button.cols());
  }
  problem.no_light = undrawn_if_uniform(std::move(problem.no_light));
  problem.no_button = undrawn_if_uniform(std::move(problem.no_button));
  problem.target = target_values(puzzle, problem.no_light);
  const auto* uniform = std::get_if<Uniform>(&puzzle.goal);
  problem.same = uniform != nullptr && *uniform == Uniform::kSame && !problem.no_light.all(true);
  return problem;
}

double Problem::bytes() const {
  double total = no_light.bytes() + no_button.bytes();
  if (target.drawn()) total += ValueGrid::bytes_for(target.rows(), target.cols(), modulus());
  return total +
         match(
             wiring, [](const GridWiring&) { return 0.0; }, [](const CrossWiring&) { return 0.0; },
             [](const AlternatingWiring&) { return 0.0; }, [](const SolidWiring&) { return 0.0; },
             [](const SparseWiring& sparse) {
               return SparseRows::bytes_for(sparse->rows(), sparse->cols(), sparse->links());
             });
}

Problem modulo(const Problem& problem, unsigned divisor) {
  return {modulo(problem.wiring, divisor), problem.no_light, problem.no_button,
          undrawn_if_uniform(problem.target.modulo(divisor)), problem.same};
}

Problem without_target(Problem problem) {
  problem.target = ValueGrid(problem.target.rows(), problem.target.cols(), problem.modulus());
  return problem;
}

Problem adjoint(const Problem& problem) {
  return {adjoint(problem.wiring), problem.no_button, problem.no_light,
          ValueGrid(problem.no_button.rows(), problem.no_button.cols(), problem.modulus())};
}

Problem transposed(const Problem& problem) {
  return {transposed(problem.wiring), problem.no_light.transposed(), problem.no_button.transposed(),
          problem.target.transposed(), problem.same};
}

}  // namespace xorboard::lights
