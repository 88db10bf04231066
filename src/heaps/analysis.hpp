// What one call knows of a heap game. To add a game, derive from Analysis, give it a function in
// games.hpp, and name it in src/io/games/heap_expression.cpp.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "algebra/natural_math.hpp"
#include "base/bits.hpp"
#include "base/deadline.hpp"
#include "base/job.hpp"
#include "xorboard/heaps.hpp"

namespace xorboard::heaps {

/// The heaps that a move leaves: rising, and without zeros.
using Leaves = std::span<const std::uint64_t>;

/// The leaves of a move that leaves `left`, which may be 0.
inline Leaves one_heap(const std::uint64_t& left) { return {&left, left == 0 ? 0U : 1U}; }

/// Throws LimitError past 10^18.
std::uint64_t largest_of(const Heaps& heaps);

/// Gets a move, and how many moves with the same option it stands for. Returns false to stop.
using MoveVisitor = std::function<bool(Leaves leaves, std::uint64_t times)>;

/// The moves from one heap to one value.
struct Matches {
  DoubleWord count = 0;  ///< 64 ways to split 10^18 pass a word
  Heaps first;           ///< what one of them leaves
};

class Analysis {
 public:
  explicit Analysis(Job& job) : job_(job) {}
  Analysis(const Analysis&) = delete;
  Analysis& operator=(const Analysis&) = delete;
  virtual ~Analysis() = default;

  /// Makes ready to value the heaps up to `largest`, or throws LimitError.
  virtual void cover(std::uint64_t /*largest*/) {}
  /// Covers as many heaps as so many `steps` allow, up to `most`, and gives the largest.
  virtual std::uint64_t cover_within(double /*steps*/, std::uint64_t most) { return most; }
  /// For a heap that is covered, as are those below.
  virtual Word value(std::uint64_t heap) = 0;
  Word sum(Leaves heaps);

  virtual void list(std::uint64_t heap, const MoveVisitor& visit) = 0;
  virtual bool allows(std::uint64_t heap, Leaves leaves) = 0;
  /// Visits the moves to the value `option`. Without a law, it tries them all.
  virtual void list_matches(std::uint64_t heap, Word option, const MoveVisitor& visit);
  /// Counts them. Without `all`, it may stop at the first.
  virtual Matches matches(std::uint64_t heap, Word option, bool all);
  /// Of the splits that one stands for, each has this much more in its smaller heap than the last.
  [[nodiscard]] virtual std::uint64_t stride() const { return 0; }
  /// A move, checked, that makes a `change` which lowers the value of these heaps.
  Move lowering_move(const Heaps& heaps, Word change);
  [[nodiscard]] virtual bool is_nim() const { return false; }
  /// The cost of finding all the matches, in the unit of kMostWork.
  [[nodiscard]] virtual double matching_cost(std::uint64_t /*heap*/) const { return 1; }

  /// Throws LimitError if none is proved by the deadline.
  virtual Period period(const Deadline& deadline) = 0;

  struct Values {
    std::function<Word(std::uint64_t)> value;
    std::optional<Period> proved;
  };
  /// The values up to `largest`, in a form that outlives the analysis. This is its last use.
  virtual Values release(std::uint64_t largest) = 0;

 protected:
  Job& job_;
};

/// A game with a closed law, and no period.
class Lawful : public Analysis {
 public:
  Lawful(Job& job, std::function<Word(std::uint64_t)> law) : Analysis(job), law_(std::move(law)) {}

  Word value(std::uint64_t heap) override { return law_(heap); }
  Period period(const Deadline& deadline) override;
  Values release(std::uint64_t /*largest*/) override { return {law_}; }

 private:
  std::function<Word(std::uint64_t)> law_;
};

/// The library's way into a Game.
struct Rules {
  std::function<std::unique_ptr<Analysis>(Job&)> analyse;
  std::uint64_t largest_named = 0;  ///< of the numbers in its expression

  static Game named(std::string name, Rules rules) {
    return {std::move(name), std::make_shared<const Rules>(std::move(rules))};
  }
  static const Rules& of(const Game& game) { return *game.rules_; }
};

}  // namespace xorboard::heaps
