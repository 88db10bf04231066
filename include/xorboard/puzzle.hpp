#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "xorboard/board.hpp"
#include "xorboard/options.hpp"

namespace xorboard {

/// A rule with odd sides, up to 63×63. Its middle lies on the pressed cell, and each value is
/// added to the light under it. The default is `plus`. Where `signs_matter`, the values from 128 up
/// stand for steps back: 255 is -1.
struct Stencil {
  Board weights = Board::from_rows({{0, 1, 0}, {1, 1, 1}, {0, 1, 0}});
  /// The cells are triangles: the weights are upside down where row + column is odd.
  bool alternates = false;
};

/// A press advances its whole row and column, each light once, across holes.
struct Cross {};

/// Each button lists the lights that it advances, a light once for each step. Lights count from 0
/// in reading order, passing over holes. Presses come as one row, a value for each button.
struct Buttons {
  std::vector<std::vector<std::uint64_t>> lights;
  /// Button i lies on cell i, as in Simon Tatham's Flip: presses have the board's shape, and the
  /// board has no holes.
  bool on_cells = false;
  /// Empty, or shaped like `lights`: how many steps, of either sign, each listing is worth.
  std::vector<std::vector<std::int16_t>> steps;
  /// Empty, or a name for each button, which answers then use.
  std::vector<std::string> names;
};

/// The board is one row, a cell for each vertex. A press advances the vertex's neighbours, and the
/// vertex itself if `self`. A repeated edge counts once, and a loop adds nothing.
struct Graph {
  std::vector<std::pair<std::uint64_t, std::uint64_t>> edges;
  bool self = true;
  /// Whether a press of an edge's second vertex leaves its first alone.
  bool directed = false;
  /// Empty, or a name for each vertex, which answers then use.
  std::vector<std::string> names;
};

using Rule = std::variant<Stencil, Cross, Buttons, Graph>;

/// Only a Stencil can wrap.
enum class Wrap {
  kNone,
  kHorizontal,  ///< the left edge joins the right
  kVertical,
  kBoth,
  kAll,   ///< in a solid: `kBoth`, and the last layer joins the first
  kCube,  ///< the board is shaped like `cube_net`, and the rule is `plus` or `neighbors`
};

/// The all-lit surface of a cube: the faces _U__ over LFRB over _D__, with holes elsewhere.
/// Throws LimitError if a puzzle on it would need more memory than `options` allows.
[[nodiscard]] Board cube_net(std::uint64_t side, const Options& options = {});

/// All 0, all 1, or any one value everywhere.
enum class Uniform { kOff, kOn, kSame };

/// A drawn goal has the board's size, and may hold `kAny`.
using Goal = std::variant<Uniform, Board>;

/// What a light does at the end of its range.
enum class Ends {
  kWrap,
  kStop,   ///< it stays, while the others move
  kBlock,  ///< the press is not allowed
};

struct Puzzle {
  Board board;
  Rule rule = Stencil{};
  unsigned states = 2;  ///< from 2 to 256
  Wrap wrap = Wrap::kNone;
  Goal goal = Uniform::kOff;
  /// Shaped like the presses. A button whose cell here is above 0 cannot be pressed.
  std::optional<Board> locked;
  /// Shaped like the presses: what one press of each button costs, from 0 to 255. `solve` then
  /// looks for the cheapest presses in place of the fewest. No other call uses it.
  std::optional<Board> cost;
  /// Makes the board a solid, whose rows are so many layers, one below another. The stencils of
  /// `plus`, `neighbors` and `king` then reach into the next layers too, and no other is taken.
  std::optional<std::uint64_t> layers;

  // Any of these makes the lights dials.

  /// Empty, or in place of `states`, a number for each light in reading order, passing over holes.
  /// A button's presses then stay below the least common multiple of the states that it changes.
  std::vector<unsigned> light_states;
  /// Whether a button also works backwards.
  bool both_ways = false;
  Ends ends = Ends::kWrap;

  /// Whether a step back differs from so many steps forward.
  [[nodiscard]] bool signs_matter() const { return !light_states.empty() || ends != Ends::kWrap; }
  [[nodiscard]] bool has_dials() const { return both_ways || signs_matter(); }
};

}  // namespace xorboard
