#include <fmt/format.h>

#include <numeric>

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

Sequence::value_type place_of(std::uint64_t index, const Board& board) {
  return {index / board.cols(), index % board.cols()};
}

std::string times(std::int64_t value) {
  if (value < 0) return times(-value) + " backwards";
  return value == 1 ? "once" : value == 2 ? "twice" : fmt::format("{} times", value);
}

std::string summary_of_none(const Solution& solution) {
  if (!solution.count.counted) return "no solution: no sequence of presses reaches the goal";
  if (solution.sequence && solution.proof.rows() == 0)
    return "no solution that presses only lit cells, though the plain puzzle has one";
  return "no solution";
}

}  // namespace

bool lists_presses(const Puzzle& puzzle) {
  const auto* buttons = std::get_if<Buttons>(&puzzle.rule);
  return buttons != nullptr ? !buttons->on_cells : std::holds_alternative<Graph>(puzzle.rule);
}

Board no_presses(const Puzzle& puzzle) {
  const auto* buttons = std::get_if<Buttons>(&puzzle.rule);
  if (buttons != nullptr && !buttons->on_cells) return {1, buttons->lights.size()};
  return {puzzle.board.rows(), puzzle.board.cols()};
}

const std::vector<std::string>& press_names(const Puzzle& puzzle) {
  static const std::vector<std::string> none;
  if (const auto* graph = std::get_if<Graph>(&puzzle.rule)) return graph->names;
  return lists_presses(puzzle) ? std::get<Buttons>(puzzle.rule).names : none;
}

std::string light_name(const Puzzle& puzzle, const Sequence::value_type& place) {
  const auto [row, col] = place;
  if (const auto* graph = std::get_if<Graph>(&puzzle.rule))
    return col < graph->names.size() ? graph->names[col] : fmt::format("vertex {}", col + 1);
  if (!puzzle.layers) return fmt::format("row {}, column {}", row + 1, col + 1);
  const std::uint64_t height = std::max<std::uint64_t>(1, layer_rows(puzzle));
  return fmt::format("layer {}, row {}, column {}", row / height + 1, row % height + 1, col + 1);
}

std::string button_name(const Puzzle& puzzle, const Sequence::value_type& place) {
  if (!lists_presses(puzzle) || std::holds_alternative<Graph>(puzzle.rule))
    return light_name(puzzle, place);
  const std::vector<std::string>& names = press_names(puzzle);
  return place[1] < names.size() ? names[place[1]] : fmt::format("button {}", place[1] + 1);
}

// A weight w on a light of k states counts w/k of a turn, and the modulus is their common
// denominator.
WeightedSum::WeightedSum(const Puzzle& puzzle, const Board& proof)
    : weights(proof), modulus(puzzle.light_states.empty() ? puzzle.states : 1) {
  if (puzzle.light_states.empty()) return;
  const auto for_each_light = [&](const auto& visit) {
    for (std::uint64_t cell = 0, light = 0; cell < proof.rows() * proof.cols(); ++cell) {
      const auto [row, col] = place_of(cell, proof);
      if (puzzle.board.get(row, col) != kHole)
        visit(row, col, static_cast<unsigned>(proof.get(row, col)),
              puzzle.light_states.at(light++));
    }
  };
  for_each_light([&](auto /*row*/, auto /*col*/, unsigned weight, unsigned states) {
    modulus = std::lcm(modulus, states / std::gcd(weight, states));
  });
  for_each_light([&](std::uint64_t row, std::uint64_t col, unsigned weight, unsigned states) {
    weights.set(row, col, static_cast<Cell>(weight * modulus / states));
  });
}

unsigned WeightedSum::of(const Board& values) const {
  const auto weight = BoardPlanes::of(weights);
  const auto value = BoardPlanes::of(values);
  const std::uint64_t cells = weights.rows() * weights.cols();
  std::uint64_t sum = 0;
  for (unsigned i = 0; i < 8; ++i) {
    for (unsigned j = 0; j < 8; ++j) {
      if (weight->value_bits[i].all(false) || value->value_bits[j].all(false)) continue;
      for (std::uint64_t first = 0; first < cells; first += 64) {
        const unsigned few = std::min<std::uint64_t>(64, cells - first);
        const Word both =
            weight->value_bits[i].get(first, few) & value->value_bits[j].get(first, few);
        sum += static_cast<std::uint64_t>(std::popcount(both)) << (i + j);
      }
    }
  }
  return sum % modulus;
}

// A goal that is `same` has the sum 0 at every value, or the weights would prove nothing.
unsigned WeightedSum::of_goal(const Puzzle& puzzle) const {
  if (const auto* drawn = std::get_if<Board>(&puzzle.goal)) return of(*drawn);
  return of({weights.rows(), weights.cols(), puzzle.goal == Goal(Uniform::kOn) ? 1 : 0});
}

std::string summary(const Solution& solution) {
  if (!solution.count.solvable) return summary_of_none(solution);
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
  std::vector<std::string> lines;
  for_each_positive(presses, [&](std::uint64_t index, Cell value) {
    if (lines.size() == most) return false;
    lines.push_back(button_name(puzzle, place_of(index, presses)) + ": " + times(value));
    return true;
  });
  return lines;
}

std::vector<std::string> describe_presses(const Puzzle& puzzle, const Turns& turns) {
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < turns.times.size(); ++i) {
    if (turns.times[i] != 0)
      lines.push_back(button_name(puzzle, place_of(i, turns.shape)) + ": " + times(turns.times[i]));
  }
  return lines;
}

std::string press_as_text(const Puzzle& puzzle, const Sequence::value_type& place, bool backward) {
  const auto [row, col] = place;
  if (backward) return press_as_text(puzzle, place) + ",-1";
  if (!lists_presses(puzzle)) return fmt::format("{},{}", row + 1, col + 1);
  return col < press_names(puzzle).size() ? press_names(puzzle)[col] : std::to_string(col + 1);
}

std::string describe_proof(const Puzzle& puzzle, const Board& proof, std::uint64_t most) {
  const auto* goal = std::get_if<Board>(&puzzle.goal);
  for (const Board* board : {goal != nullptr ? goal : &proof, &proof}) {
    if (board->rows() != puzzle.board.rows() || board->cols() != puzzle.board.cols() ||
        puzzle.states < 2 || puzzle.states > 256) {
      throw InputError("this proof does not belong to this puzzle");
    }
  }
  const WeightedSum sum(puzzle, proof);
  std::string names;
  std::uint64_t named = 0;
  for_each_positive(sum.weights, [&](std::uint64_t index, Cell weight) {
    names += named == 0 ? "" : "; ";
    if (named++ == most) {
      names += "and more";
      return false;
    }
    names += light_name(puzzle, place_of(index, proof));
    if (weight > 1) names += fmt::format(" (counted {})", times(weight));
    return true;
  });
  const unsigned now = sum.of(puzzle.board);
  const unsigned wanted = sum.of_goal(puzzle);
  if (puzzle.states == 2 && puzzle.light_states.empty()) {
    const auto parity = [](unsigned lit) { return lit == 0 ? "even" : "odd"; };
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
      "Add up these lights, whose values count from 0: {0}. Every press changes that sum by a "
      "multiple of {1}, so "
      "its remainder on division by {1} stays {2}. In the goal the remainder is {3}.",
      names, sum.modulus, now, wanted);
}

}  // namespace xorboard
