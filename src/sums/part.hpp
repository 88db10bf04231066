// One game of a sum, with its position. To add a game, derive from Part, give it a function here,
// and name it in src/question/sum_answers.cpp.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "algebra/natural_math.hpp"
#include "base/job.hpp"
#include "xorboard/support/sums.hpp"

namespace xorboard::sums {

/// A position is a list of pieces, such as heaps or tokens, of which a move changes one. Each game
/// writes its pieces and its moves as numbers of its own choice.
using Numbers = std::vector<Word>;
using Pieces = std::vector<Numbers>;

/// A visitor returns false to stop.
using MoveVisitor = std::function<bool(const Numbers& move)>;
using TurnVisitor = std::function<bool(std::size_t piece, const Numbers& move)>;

class Part {
 public:
  explicit Part(Job& job) : job_(job) {}
  Part(const Part&) = delete;
  Part& operator=(const Part&) = delete;
  virtual ~Part() = default;

  /// Nothing for a value that is out of reach, but is known not to be 0. Call it before `moves_to`.
  virtual std::optional<Natural> value() = 0;
  /// Visits the moves after which the part is worth `target`. Without `all`, one is enough, and
  /// `target` is below the value. Throws LimitError for any but 0, if the value is out of reach.
  virtual void moves_to(const Natural& target, bool all, const TurnVisitor& visit) = 0;
  /// The position after a move, as a person would type it.
  virtual std::string after(std::size_t piece, const Numbers& move) = 0;
  /// Whether `after` gives the edge that is cut instead.
  [[nodiscard]] virtual bool cuts() const { return false; }

  // The rules, which misère play searches.
  virtual Pieces pieces() = 0;
  virtual void list(const Numbers& piece, const MoveVisitor& visit) = 0;
  virtual Pieces play(const Numbers& piece, const Numbers& move) = 0;
  /// Whether each piece is a heap of Nim, and each move the heap that is left, if any is.
  [[nodiscard]] virtual bool is_nim() const { return false; }

 protected:
  Job& job_;
};

using Parts = std::vector<std::unique_ptr<Part>>;

/// A move is the heaps that it leaves.
std::unique_ptr<Part> heap_part(const heaps::Game& game, heaps::Heaps sizes, Job& job);
/// `marks` stand for a dead coin and a live one.
std::unique_ptr<Part> coin_part(coins::Game game, Board board, std::string marks, Job& job);
std::unique_ptr<Part> wythoff_part(Word a, Word b, Job& job);
std::unique_ptr<Part> staircase_part(Numbers steps, Job& job);

/// A graph, and some of its vertices: those with a token, or those on the ground.
struct MarkedGraph {
  std::vector<std::pair<Word, Word>> edges;
  std::size_t vertices = 0;
  Numbers marked;
  std::function<std::string(Word vertex)> name;
};

/// Throws InputError for a cycle.
std::unique_ptr<Part> dag_part(MarkedGraph graph, Job& job);
std::unique_ptr<Part> hackenbush_part(MarkedGraph graph, Job& job);

/// Gets the winning moves, and returns false when it has enough.
using WinVisitor = std::function<bool(std::size_t part, std::size_t piece, const Numbers& move)>;

/// Whether the player to move wins, if whoever makes the last move loses.
bool wins_misere(const Parts& parts, const WinVisitor& visit, Job& job);

/// With `of_heaps`, there is one heap part, whose moves are not put in words.
Solution solve(const Parts& parts, Play how, bool of_heaps, Job& job);

}  // namespace xorboard::sums
