#pragma once

#include "base/bit_grid.hpp"
#include "base/job.hpp"
#include "lights/patterns/value_grid.hpp"
#include "lights/wiring.hpp"
#include "xorboard/puzzle.hpp"

namespace xorboard::lights {

/// A valid puzzle as a linear system: find presses, 0 at `no_button`, whose effect on each light
/// outside `no_light` is `target`. With `same`, the effect may be that plus any one value.
/// A mask with no bit set is never drawn, and neither is a target whose cells are all alike.
struct Problem {
  Wiring wiring;
  BitGrid no_light;   ///< holes, and cells whose goal is any value
  BitGrid no_button;  ///< holes, and locked cells; it has the shape of the presses
  ValueGrid target;   ///< goal - start, and 0 at `no_light`
  bool same = false;  ///< only where there is a light

  [[nodiscard]] unsigned modulus() const { return target.modulus(); }
  /// Whether every cell has both its light and its button.
  [[nodiscard]] bool plain() const { return no_light.all(false) && no_button.all(false); }
  /// The memory that a copy takes.
  [[nodiscard]] double bytes() const;
  /// The memory of one drawn pattern of presses.
  [[nodiscard]] double press_bytes() const {
    return ValueGrid::bytes_for(no_button.rows(), no_button.cols(), modulus());
  }
};

/// Checks `puzzle`, and counts its boards and the problem's own against `memory`.
Problem make_problem(const Puzzle& puzzle, Job::Reservation& memory);

/// For a puzzle that `make_problem` has taken, perhaps with other values on its board. The goal is
/// 0 where it is open.
ValueGrid start_values(const Puzzle& puzzle);
ValueGrid goal_values(const Puzzle& puzzle);
ValueGrid target_values(const Puzzle& puzzle, const BitGrid& no_light);

/// Where the presses of `puzzle` have holes.
BitGrid press_holes(const Puzzle& puzzle, const Problem& problem);

/// What a board is to a puzzle, for messages.
struct Role {
  std::string_view parameter;
  std::string_view words;
};

inline constexpr Role kStart = {"board", "the board"};

/// Throws InputError for the first cell that is marked, if any: "row 1, column 2 of …" `fault`.
void refuse_marked(const BitGrid& marks, Role role, std::string_view fault);

/// Throws InputError for an even side or a cell that is no value below `states`, and LimitError for
/// a side past 63.
void check_stencil(const Board& weights, unsigned states);

/// Throws InputError unless `board` has this size and values below `states`.
void check_board(const BoardPlanes& board, Role role, std::uint64_t rows, std::uint64_t cols,
                 unsigned states);

/// The same for a board that is shaped like the presses, and has no hole where there is a button.
void check_on_buttons(const BoardPlanes& board, Role role, const Problem& problem, unsigned bound);

/// "row 2, column 3"
std::string describe_cell(std::uint64_t index, std::uint64_t cols);

/// The problem modulo a divisor of its modulus.
Problem modulo(const Problem& problem, unsigned divisor);

/// With a target of 0: its solutions are the quiet patterns.
Problem without_target(Problem problem);

/// Lights and buttons exchanged, with a target of 0 and no `same`. Its quiet patterns are the
/// weighted sums of the lights that no press changes.
Problem adjoint(const Problem& problem);

/// Rows and columns exchanged. Not for a solid or a list.
Problem transposed(const Problem& problem);

}  // namespace xorboard::lights
