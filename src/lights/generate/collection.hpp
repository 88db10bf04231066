#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lights/generate/orbits.hpp"
#include "xorboard/error.hpp"
#include "xorboard/lights.hpp"

namespace xorboard::lights {

/// The boards of one kind, from which levels are drawn.
struct Supply {
  double boards = 0;
  std::string kind;   ///< for messages: "", or such as " with exactly 3 presses"
  bool exact = true;  ///< if not, there may be fewer boards
};

/// Too few levels of some kind exist.
class Shortage : public LimitError {
 public:
  using LimitError::LimitError;
};

/// "exactly 3 presses"
std::string exactly(std::uint64_t presses);
/// These throw LimitError, where no level of the kind exists.
[[noreturn]] void refuse_length(std::uint64_t presses, const std::string& reason);
[[noreturn]] void refuse_unsolvable();

/// The levels made so far. They come in batches, one for each length, and each batch is to hold
/// `number` different levels.
class Collection {
 public:
  Collection(std::uint64_t number, Orbits orbits) : number_(number), orbits_(std::move(orbits)) {}

  /// Whether there are just as many levels as the supply has boards. If not, there may be fewer.
  [[nodiscard]] bool are_levels(const Supply& supply) const {
    return supply.exact && !orbits_.has_symmetries();
  }
  /// Throws Shortage if the supply is plainly too small for a batch.
  void require(const Supply& supply) const;
  /// Whether the batch lacks levels. Throws Shortage if it does, but has used up the supply.
  [[nodiscard]] bool wants_more(const Supply& supply) const;
  /// Throws LimitError, for a search that has not filled the batch.
  [[noreturn]] void give_up(const std::string& kind) const;

  /// Whether the batch has no level like this one. If so, `add` must follow.
  bool admits(const ValueGrid& start) { return number_ == 1 || orbits_.insert(start); }
  void add(Level level) { levels_.push_back(std::move(level)); }

  [[nodiscard]] bool full() const { return in_batch() == number_; }
  [[nodiscard]] std::uint64_t size() const { return levels_.size(); }
  void next_batch();
  void drop_batch();
  [[nodiscard]] std::vector<Level> levels() && { return std::move(levels_); }

 private:
  [[nodiscard]] std::uint64_t in_batch() const { return levels_.size() - batch_start_; }
  [[noreturn]] void refuse(double levels, bool exact, const Supply& supply) const;

  std::uint64_t number_;
  Orbits orbits_;
  std::vector<Level> levels_;
  std::uint64_t batch_start_ = 0;
};

}  // namespace xorboard::lights
