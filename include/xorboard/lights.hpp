// Lights puzzles. Each function throws InputError for a puzzle with no meaning, and LimitError
// for one that needs more memory than `options` allows.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "xorboard/board.hpp"
#include "xorboard/count.hpp"
#include "xorboard/options.hpp"
#include "xorboard/puzzle.hpp"

namespace xorboard {

/// Buttons in the order in which they are pressed, each as its row and its column.
using Sequence = std::vector<std::array<std::uint64_t, 2>>;

/// The presses of dials, which may be negative or past 255, and so are no Board.
struct Turns {
  Board shape;                      ///< 0, and `kHole` at the holes
  std::vector<std::int64_t> times;  ///< for each of its cells, in reading order

  /// Nothing if a Board cannot hold them.
  [[nodiscard]] std::optional<Board> board() const;
};

struct Solution {
  Count count;
  /// How often to press each button, with `kHole` at the board's holes. Empty with no solution,
  /// and for dials, which have `turns`.
  Board presses;
  std::uint64_t total = 0;        ///< the sum of the presses' sizes
  bool optimal = false;           ///< whether `total` is proved the least
  std::uint64_t lower_bound = 0;  ///< no solution has fewer presses
  /// With no solution: a weight for each light, with `kHole` at the holes. No press changes the
  /// weighted sum of the lights, and the start's sum is that of no board that meets the goal.
  /// With `Puzzle::light_states`, the sum takes each value as a fraction of a whole turn.
  Board proof;
  /// `Options::cancelled` ended the search for the fewest presses; these are the best so far.
  bool interrupted = false;
  /// From `solve_only_lit`, and with `Puzzle::ends`. Empty with no solution.
  std::optional<Sequence> sequence;
  /// With `Puzzle::cost`: what the presses cost. `optimal` and `lower_bound` then speak of this.
  std::optional<std::uint64_t> cost;
  std::optional<Turns> turns;
  /// For dials: whether each press of `sequence` goes backwards.
  std::vector<bool> backward;
};

struct Applied {
  Board board;
  bool solved = false;  ///< whether `board` meets the goal
};

struct Hint {
  bool solvable = false;
  /// The button to press once, as in a Sequence. Nothing if the board is solved, or cannot be.
  std::optional<Sequence::value_type> press;
  std::uint64_t total = 0;  ///< the presses of the solution that this one starts
  bool optimal = false;     ///< as in a Solution
  bool backward = false;
};

/// Counts the ways to solve `puzzle`, without finding one.
/// Time: long side × short side², less where a faster method applies.
[[nodiscard]] Count count(const Puzzle& puzzle, const Options& options = {});

/// Finds presses that solve `puzzle`, or a proof that none do, and checks them before it returns.
/// The presses are the fewest possible up to 2^20 solutions and 10^6 cells; `Options::fewest`
/// searches past that. Ties are broken in one fixed way: up to 2^24 solutions, by reading order.
/// With `Puzzle::ends` it finds a shortest sequence, and throws LimitError if time runs out first.
[[nodiscard]] Solution solve(const Puzzle& puzzle, const Options& options = {});

/// The board after `presses`, by plain simulation. Throws InputError if they press a hole or a
/// locked button.
[[nodiscard]] Applied apply(const Puzzle& puzzle, const Board& presses,
                            const Options& options = {});

/// The same for dials that wrap.
[[nodiscard]] Applied apply_turns(const Puzzle& puzzle, const Turns& turns,
                                  const Options& options = {});

/// The same for presses in order, of which those go backwards that `backward` marks. Throws
/// InputError for a press that is blocked, too.
[[nodiscard]] Applied apply_in_order(const Puzzle& puzzle, const Sequence& sequence,
                                     const std::vector<bool>& backward = {},
                                     const Options& options = {});

/// Solves `puzzle` where a button can be pressed only while its own light is not 0. The sequence is
/// the shortest if that can be proved within the time limit, and else the best found. `presses`,
/// `total`, `optimal` and `lower_bound` speak of it, and `count` of the plain puzzle. If that has a
/// solution but there is no sequence, `count.solvable` is false and `proof` is empty.
/// Throws InputError for Buttons that lie on no cells, and LimitError if no sequence is found
/// though one may exist.
[[nodiscard]] Solution solve_only_lit(const Puzzle& puzzle, const Options& options = {});

/// As `apply`, but it throws InputError for a press of a light that is 0, too.
[[nodiscard]] Applied apply_only_lit(const Puzzle& puzzle, const Sequence& sequence,
                                     const Options& options = {});

/// The next press. Making it and asking again always leads to the goal. It starts a shortest
/// solution where `solve` promises one, and else the first solution in reading order.
/// With `Options::fewest`, it throws LimitError unless a shortest is proved in time.
[[nodiscard]] Hint hint(const Puzzle& puzzle, const Options& options = {});

/// The same where only lit cells can be pressed. It always needs a shortest sequence.
[[nodiscard]] Hint hint_only_lit(const Puzzle& puzzle, const Options& options = {});

/// Patterns of presses that turn one solution into another, and that generate all such patterns.
/// Where the number of states is prime, they are a basis.
[[nodiscard]] std::vector<Board> quiet(const Puzzle& puzzle, const Options& options = {});

/// The names that `Options::method` takes.
[[nodiscard]] std::vector<std::string> methods();

/// Answers one puzzle for many starting boards, sharing the work between boards of one size with
/// the same holes. The answers are those of `count` and `solve`. For one thread at a time.
/// What it keeps counts against the memory limit, and is let go when a board needs the room.
class LevelPack {
 public:
  /// The puzzle's own board is not used.
  explicit LevelPack(Puzzle puzzle, Options options = {});
  LevelPack(LevelPack&& other) noexcept;
  LevelPack& operator=(LevelPack&& other) noexcept;
  ~LevelPack();

  [[nodiscard]] Count count(const Board& board);
  [[nodiscard]] Solution solve(const Board& board);

 private:
  class Shapes;
  std::unique_ptr<Shapes> shapes_;
};

struct LevelRequest {
  /// The length of each level's shortest solution. Without it or `hardest`, levels are drawn
  /// uniformly from the solvable boards.
  std::optional<std::uint64_t> presses;
  bool hardest = false;
  std::uint64_t seed = 0;
  std::uint64_t number = 1;  ///< how many different levels, of each length
  /// With `presses`: every length from that to this one, in rising order.
  std::optional<std::uint64_t> up_to;
  /// No level is another's image under a turn or reflection that keeps the puzzle.
  bool distinct = false;
  /// Levels are drawn uniformly from the boards with no solution.
  bool unsolvable = false;
};

struct Level {
  Board board;
  Board presses;  ///< a solution; a shortest one if `presses` or `hardest` was asked for
  std::uint64_t total = 0;
  bool optimal = false;  ///< with `hardest`: proved that no board needs more presses
  /// The time limit changed the course of the search, so the same seed may give other levels on
  /// another run.
  bool cut_short = false;
  std::uint64_t upper_bound = 0;  ///< with `hardest`: no board needs more presses than this
  Board proof;                    ///< with `unsolvable`, in place of `presses`: as in a Solution
  /// For dials, as in a Solution.
  std::optional<Turns> turns;
  std::optional<Sequence> sequence;
  std::vector<bool> backward;
};

/// Makes levels with the size and holes of the puzzle's board. A seed gives the same
/// levels everywhere and under any time limit, unless they are marked `cut_short`.
/// Throws LimitError, saying which, if too few exist or too few were found.
[[nodiscard]] std::vector<Level> generate(const Puzzle& puzzle, const LevelRequest& request = {},
                                          const Options& options = {});

}  // namespace xorboard
