#include <fmt/format.h>

#include "base/board_planes.hpp"
#include "base/characters.hpp"
#include "xorboard/answers.hpp"
#include "xorboard/error.hpp"
#include "xorboard/support/answer_words.hpp"
#include "xorboard/support/tiles.hpp"

namespace xorboard {
namespace {

/// Calls `visit(index, value)` for each cell above 0, in reading order, while it returns true.
template <class Visit>
void for_each_positive(const Board& board, Visit visit) {
  const auto planes = BoardPlanes::of(board);
  check_writable(board.rows(), board.cols(), Format::kText);
  const std::uint64_t cells = board.rows() * board.cols();
  for (std::uint64_t first = 0; first < cells; first += 64) {
    Word positive = 0;
    for (const BitGrid& plane : planes->value_bits) {
      positive |= plane.get(first, std::min<std::uint64_t>(64, cells - first));
    }
    for (; positive != 0; positive &= positive - 1) {
      const std::uint64_t index = first + std::countr_zero(positive);
      if (!visit(index, planes->get(index))) return;
    }
  }
}

std::string cell_name(const Puzzle& puzzle, std::uint64_t index, std::uint64_t cols) {
  if (const auto* graph = std::get_if<Graph>(&puzzle.rule)) {
    return index < graph->names.size() ? graph->names[index] : fmt::format("vertex {}", index + 1);
  }
  const std::uint64_t row = index / cols;
  if (!puzzle.layers) return fmt::format("row {}, column {}", row + 1, index % cols + 1);
  const std::uint64_t height = std::max<std::uint64_t>(1, layer_rows(puzzle));
  return fmt::format("layer {}, row {}, column {}", row / height + 1, row % height + 1,
                     index % cols + 1);
}

std::string times(Cell value) {
  return value == 1 ? "once" : value == 2 ? "twice" : fmt::format("{} times", value);
}

/// The sum over the lights of weight × value, modulo the states.
unsigned weighted_sum(const Board& weights, const Board& values, unsigned states) {
  const auto weight = BoardPlanes::of(weights);
  const auto value = BoardPlanes::of(values);
  const std::uint64_t cells = weights.rows() * weights.cols();
  const unsigned planes = std::bit_width(states - 1);
  std::uint64_t sum = 0;
  for (unsigned i = 0; i < planes; ++i) {
    for (unsigned j = 0; j < planes; ++j) {
      for (std::uint64_t first = 0; first < cells; first += 64) {
        const unsigned few = std::min<std::uint64_t>(64, cells - first);
        const Word both =
            weight->value_bits[i].get(first, few) & value->value_bits[j].get(first, few);
        sum += static_cast<std::uint64_t>(std::popcount(both)) << (i + j);
      }
    }
  }
  return sum % states;
}

/// A goal that is `same` has the sum 0 at every value, or the weights would prove nothing.
Board goal_board(const Puzzle& puzzle) {
  if (const auto* drawn = std::get_if<Board>(&puzzle.goal)) return *drawn;
  return {puzzle.board.rows(), puzzle.board.cols(),
          std::get<Uniform>(puzzle.goal) == Uniform::kOn ? 1 : 0};
}

}  // namespace

std::string summary(const Solution& solution) {
  if (solution.sequence && !solution.count.solvable && solution.proof.rows() == 0)
    return "no solution that presses only lit cells, though the plain puzzle has one";
  if (!solution.count.solvable) return "no solution";
  const std::string presses =
      fmt::format("{} press{}{}", solution.total, solution.total == 1 ? "" : "es",
                  solution.cost ? fmt::format(" at a cost of {}", *solution.cost) : "");
  if (solution.sequence && solution.optimal) return presses + " in this order, the fewest possible";
  if (solution.sequence) {
    return fmt::format("{} in this order, not proved the fewest (no sequence has under {})",
                       presses, solution.lower_bound);
  }
  if (solution.count.factors.empty()) return presses + ", the only solution";
  const auto large = [](const Factor& factor) { return factor.exponent > 20; };
  const bool many =
      std::any_of(solution.count.factors.begin(), solution.count.factors.end(), large);
  const std::string solutions =
      many ? factored(solution.count) : decimal(solution.count).value_or("");
  const std::string_view best = solution.cost ? "cheapest" : "fewest";
  if (solution.optimal)
    return fmt::format("{}, the {} possible; {} solutions", presses, best, solutions);
  return fmt::format("{}, not proved the {} (none {} under {}); {} solutions", presses, best,
                     solution.cost ? "costs" : "has", solution.lower_bound, solutions);
}

std::vector<std::string> describe_presses(const Puzzle& puzzle, const Board& presses,
                                          std::uint64_t most) {
  const auto* buttons = std::get_if<Buttons>(&puzzle.rule);
  const bool listed = buttons != nullptr && !buttons->on_cells;
  std::vector<std::string> lines;
  for_each_positive(presses, [&](std::uint64_t index, Cell value) {
    if (lines.size() == most) return false;
    const std::string name =
        listed ? fmt::format("button {}", index + 1) : cell_name(puzzle, index, presses.cols());
    lines.push_back(name + ": " + times(value));
    return true;
  });
  return lines;
}

std::string press_as_text(const Puzzle& puzzle, const Sequence::value_type& place) {
  const auto [row, col] = place;
  const auto* graph = std::get_if<Graph>(&puzzle.rule);
  if (graph == nullptr) return fmt::format("{},{}", row + 1, col + 1);
  return col < graph->names.size() ? graph->names[col] : std::to_string(col + 1);
}

std::string describe_proof(const Puzzle& puzzle, const Board& proof, std::uint64_t most) {
  const Board goal = goal_board(puzzle);
  for (const Board* board : {&goal, &proof}) {
    if (board->rows() != puzzle.board.rows() || board->cols() != puzzle.board.cols() ||
        puzzle.states < 2 || puzzle.states > 256) {
      throw InputError("this proof does not belong to this puzzle");
    }
  }
  std::string names;
  std::uint64_t named = 0;
  for_each_positive(proof, [&](std::uint64_t index, Cell weight) {
    names += named == 0 ? "" : "; ";
    if (named++ == most) {
      names += "and more";
      return false;
    }
    names += cell_name(puzzle, index, proof.cols());
    if (weight > 1) names += fmt::format(" (counted {})", times(weight));
    return true;
  });
  const unsigned now = weighted_sum(proof, puzzle.board, puzzle.states);
  const unsigned wanted = weighted_sum(proof, goal, puzzle.states);
  if (puzzle.states == 2) {
    const auto parity = [](unsigned sum) { return sum == 0 ? "even" : "odd"; };
    if (named == 1) {
      return fmt::format("No press changes the light at {}, and it is not as the goal needs.",
                         names);
    }
    return fmt::format(
        "Look at these lights: {}. Every press changes an even number of them, so the "
        "number of them that are lit stays {}. In the goal it is {}.",
        names, parity(now), parity(wanted));
  }
  return fmt::format(
      "Add up these lights: {0}. Every press changes that sum by a multiple of {1}, so "
      "its remainder on division by {1} stays {2}. In the goal the remainder is {3}.",
      names, puzzle.states, now, wanted);
}

}  // namespace xorboard
