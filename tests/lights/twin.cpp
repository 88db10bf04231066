#include "lights/twin.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

#include "lights/shapes_twin.hpp"

namespace xorboard::test {
namespace {

void multiply(std::map<unsigned, Exponent>& factors, int number) {
  for (int prime = 2; number > 1; ++prime) {
    for (; number % prime == 0; number /= prime) ++factors[prime];
  }
}

Effects stencil_effects(const Board& stencil, int rows, int cols, Wrap wrap) {
  const int height = stencil.rows();
  const int width = stencil.cols();
  const Numbers weights = cells_of(stencil);
  Effects effects(rows * cols);
  for (int button = 0; button < rows * cols; ++button) {
    for (int i = 0; i < height * width; ++i) {
      int row = button / cols + i / width - height / 2;
      int col = button % cols + i % width - width / 2;
      if (wrap == Wrap::kVertical || wrap == Wrap::kBoth) row = (row + 64 * rows) % rows;
      if (wrap == Wrap::kHorizontal || wrap == Wrap::kBoth) col = (col + 64 * cols) % cols;
      if (weights[i] == 0 || row < 0 || row >= rows || col < 0 || col >= cols) continue;
      effects[button][row * cols + col] += weights[i];
    }
  }
  return effects;
}

Effects effects_of(const Puzzle& puzzle) {
  const int cols = puzzle.board.cols();
  const int cells = puzzle.board.rows() * cols;
  if (const auto* stencil = std::get_if<Stencil>(&puzzle.rule)) {
    if (puzzle.layers) return solid_effects(puzzle);
    if (puzzle.wrap == Wrap::kCube) return cube_effects(puzzle);
    if (stencil->alternates) return triangle_effects(puzzle);
    return stencil_effects(stencil->weights, cells / cols, cols, puzzle.wrap);
  }
  Effects effects(cells);
  if (const auto* buttons = std::get_if<Buttons>(&puzzle.rule)) {
    Numbers lights;
    for (int cell = 0; cell < cells; ++cell) {
      if (puzzle.board.get(cell / cols, cell % cols) != kHole) lights.push_back(cell);
    }
    effects.resize(buttons->lights.size());
    for (std::size_t button = 0; button < effects.size(); ++button) {
      for (const std::uint64_t light : buttons->lights[button]) ++effects[button][lights[light]];
    }
  } else if (const auto* graph = std::get_if<Graph>(&puzzle.rule)) {
    for (int vertex = 0; vertex < cells && graph->self; ++vertex) effects[vertex][vertex] = 1;
    for (const auto& [a, b] : graph->edges) {
      if (a != b) effects[a][b] = effects[b][a] = 1;
    }
  } else {
    for (int a = 0; a < cells; ++a) {
      for (int b = 0; b < cells; ++b) {
        if (a / cols == b / cols || a % cols == b % cols) effects[a][b] = 1;
      }
    }
  }
  return effects;
}

/// Brings some entry other than 0 to (k, k), from the rows and columns from k on.
bool place_pivot(std::vector<Numbers>& rows, std::size_t unknowns, std::size_t k) {
  for (std::size_t j = k; j < unknowns; ++j) {
    for (std::size_t i = k; i < rows.size(); ++i) {
      if (rows[i][j] == 0) continue;
      std::swap(rows[i], rows[k]);
      for (Numbers& row : rows) std::swap(row[j], row[k]);
      return true;
    }
  }
  return false;
}

}  // namespace

Numbers cells_of(const Board& board) {
  Numbers cells;
  for (std::uint64_t row = 0; row < board.rows(); ++row) {
    for (std::uint64_t col = 0; col < board.cols(); ++col) {
      cells.push_back(board.get(row, col) == kHole ? 0 : board.get(row, col));
    }
  }
  return cells;
}

Twin::Twin(const Puzzle& puzzle)
    : states_(puzzle.states), start_(cells_of(puzzle.board)), effects_(effects_of(puzzle)) {
  if (const auto* drawn = std::get_if<Board>(&puzzle.goal)) {
    goal_ = cells_of(*drawn);
  } else {
    same_ = std::get<Uniform>(puzzle.goal) == Uniform::kSame;
    goal_.assign(start_.size(), std::get<Uniform>(puzzle.goal) == Uniform::kOn ? 1 : 0);
  }
  const Numbers locked = puzzle.locked ? cells_of(*puzzle.locked) : Numbers(buttons());
  for (const int lock : locked) pressable_.push_back(lock == 0);
  for (int cell = 0; cell < static_cast<int>(start_.size()); ++cell) {
    if (puzzle.board.get(cell / puzzle.board.cols(), cell % puzzle.board.cols()) != kHole) continue;
    goal_[cell] = kAny;
    if (!std::holds_alternative<Buttons>(puzzle.rule)) pressable_[cell] = false;
    for (auto& effect : effects_) effect.erase(cell);
  }
  same_ = same_ && std::ranges::count(goal_, 0) > 0;
}

double Twin::patterns() const { return std::pow(states_, std::ranges::count(pressable_, true)); }

Numbers Twin::after(const Numbers& presses) const {
  Numbers values = start_;
  for (std::size_t button = 0; button < buttons(); ++button) {
    for (const auto& [cell, steps] : effects_[button]) {
      values[cell] = (values[cell] + steps * presses[button]) % states_;
    }
  }
  return values;
}

bool Twin::meets(const Numbers& values, const Numbers& goal) const {
  int common = same_ ? -1 : 0;
  for (std::size_t cell = 0; cell < values.size(); ++cell) {
    if (goal_[cell] == kAny) continue;
    const int difference = (values[cell] - goal[cell] + states_) % states_;
    if (common < 0) common = difference;
    if (difference != common) return false;
  }
  return true;
}

bool Twin::legal(const Numbers& presses) const {
  for (std::size_t i = 0; i < presses.size() && presses.size() == buttons(); ++i) {
    if (presses[i] < 0 || presses[i] >= (pressable_[i] ? states_ : 1)) return false;
  }
  return presses.size() == buttons();
}

bool Twin::solves(const Numbers& presses) const {
  return legal(presses) && meets(after(presses), goal_);
}

bool Twin::is_quiet(const Numbers& presses) const {
  return legal(presses) && meets(after(presses), start_);
}

bool Twin::is_proof(const Numbers& weights) const {
  if (weights.size() != start_.size()) return false;
  for (std::size_t button = 0; button < buttons(); ++button) {
    int change = 0;
    for (const auto& [cell, steps] : effects_[button])
      change = (change + steps * weights[cell]) % states_;
    if (pressable_[button] && change != 0) return false;
  }
  for (int common = 0; common < (same_ ? states_ : 1); ++common) {
    int difference = 0;
    for (std::size_t cell = 0; cell < weights.size(); ++cell) {
      if (goal_[cell] == kAny && weights[cell] != 0) return false;
      difference = (difference + weights[cell] * (goal_[cell] + common - start_[cell])) % states_;
    }
    if (difference == 0) return false;
  }
  return true;
}

std::vector<Numbers> Twin::equations() const {
  const std::size_t unknowns = std::ranges::count(pressable_, true) + (same_ ? 1 : 0);
  std::vector all(start_.size(), Numbers(unknowns + 1));
  std::size_t column = 0;
  for (std::size_t button = 0; button < buttons(); ++button) {
    if (!pressable_[button]) continue;
    for (const auto& [cell, steps] : effects_[button]) all[cell][column] = steps % states_;
    ++column;
  }
  std::vector<Numbers> rows = {Numbers(unknowns + 1)};  // 0 = 0, so that there is always a row
  for (std::size_t cell = 0; cell < start_.size(); ++cell) {
    if (goal_[cell] == kAny) continue;
    if (same_) all[cell][column] = states_ - 1;
    all[cell].back() = (goal_[cell] - start_[cell] + states_) % states_;
    rows.push_back(std::move(all[cell]));
  }
  return rows;
}

Truth Twin::by_elimination() const {
  std::vector<Numbers> rows = equations();
  const std::size_t unknowns = rows.front().size() - 1;
  return diagonalise(std::move(rows), unknowns, states_);
}

std::optional<Numbers> Twin::after_lit(Numbers values, std::size_t button) const {
  if (!pressable_[button] || values[button] == 0) return std::nullopt;
  for (const auto& [cell, steps] : effects_[button])
    values[cell] = (values[cell] + steps) % states_;
  return values;
}

bool Twin::solves_in_order(const Numbers& buttons) const {
  std::optional<Numbers> values = start_;
  for (const int button : buttons) {
    if (values) values = after_lit(*values, button);
  }
  return values && meets(*values, goal_);
}

std::optional<std::uint64_t> Twin::fewest_in_order() const {
  std::set<Numbers> seen = {start_};
  std::vector<Numbers> boards = {start_};
  for (std::uint64_t length = 0; !boards.empty(); ++length) {
    for (const Numbers& board : std::exchange(boards, {})) {
      if (meets(board, goal_)) return length;
      for (std::size_t button = 0; button < buttons(); ++button) {
        const std::optional<Numbers> next = after_lit(board, button);
        if (next && seen.insert(*next).second) boards.push_back(*next);
      }
    }
  }
  return std::nullopt;
}

Census Twin::by_brute_force() const {
  Census census;
  int fewest = 0;
  Numbers presses(buttons());
  Numbers values = start_;
  for (int total = 0;;) {
    census.quiet += meets(values, start_) ? 1 : 0;
    if (meets(values, goal_) && (census.solutions++ == 0 || total < fewest)) {
      fewest = total;
      census.shortest = presses;
    }
    for (std::size_t button = buttons();;) {
      if (button-- == 0) return census;
      if (!pressable_[button]) continue;
      for (const auto& [cell, steps] : effects_[button])
        values[cell] = (values[cell] + steps) % states_;
      ++total;
      if (++presses[button] < states_) break;
      presses[button] = 0;
      total -= states_;
    }
  }
}

Truth diagonalise(std::vector<Numbers> rows, std::size_t unknowns, int modulus) {
  std::size_t k = 0;
  for (; place_pivot(rows, unknowns, k); ++k) {
    for (bool swapped = true; swapped;) {
      for (std::size_t i = k + 1; i < rows.size(); ++i) {
        while (rows[i][k] != 0) {
          const int times = modulus - rows[i][k] / rows[k][k];
          const int* from = rows[k].data();
          int* to = rows[i].data();
          for (std::size_t j = k; j <= unknowns; ++j) {
            if (from[j] != 0) to[j] = (to[j] + times * from[j]) % modulus;
          }
          if (rows[i][k] != 0) std::swap(rows[i], rows[k]);
        }
      }
      // Column k is now 0 below the pivot, so column operations change row k alone.
      swapped = false;
      for (std::size_t j = k + 1; j < unknowns && !swapped; ++j) {
        rows[k][j] %= rows[k][k];
        swapped = rows[k][j] != 0;
        for (std::size_t i = k; i < rows.size() && swapped; ++i) std::swap(rows[i][j], rows[i][k]);
      }
    }
  }
  Truth truth{.solvable = true};
  for (std::size_t i = 0; i < std::max(rows.size(), unknowns); ++i) {
    const int divisor = i < k ? std::gcd(rows[i][i], modulus) : modulus;
    if (i < unknowns) multiply(truth.quiet, divisor);
    if (i < rows.size() && rows[i].back() % divisor != 0) truth.solvable = false;
  }
  return truth;
}

std::map<unsigned, Exponent> span_size(const std::vector<Numbers>& patterns, int modulus) {
  if (patterns.empty()) return {};
  std::vector rows(patterns.front().size(), Numbers(patterns.size() + 1));
  std::map<unsigned, Exponent> size;
  for (std::size_t j = 0; j < patterns.size(); ++j) {
    multiply(size, modulus);
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i][j] = patterns[j][i];
  }
  for (const auto& [prime, exponent] : diagonalise(rows, patterns.size(), modulus).quiet) {
    size[prime] -= exponent;
    if (size[prime] == 0) size.erase(prime);
  }
  return size;
}

}  // namespace xorboard::test
