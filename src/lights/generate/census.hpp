#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/deadline.hpp"
#include "base/memory.hpp"
#include "lights/problem.hpp"

namespace xorboard::lights {

/// Every effect that presses can have on the lights, with its fewest presses, by a breadth-first
/// search. An effect is known by its values at a few lights, which are the digits of its key.
class Census {
 public:
  /// Nothing if the search would take more than some seconds.
  static std::optional<Census> plan(const Problem& problem, double effect_bits, Job& job);

  /// Returns how many effects need each number of presses, or nothing if the deadline comes first.
  /// A brief search ignores the deadline, so that its levels never depend on the clock.
  std::vector<std::uint64_t> take(const Deadline& deadline, Job& job, Job::Reservation& memory);
  [[nodiscard]] bool brief() const { return brief_; }

  /// The keys of the effects whose shortest presses are that many.
  [[nodiscard]] std::vector<std::uint32_t> needing(std::uint64_t presses) const;
  /// Shortest presses with this effect.
  [[nodiscard]] ValueGrid presses(std::uint32_t key) const;

 private:
  struct Move {
    std::uint64_t button = 0;
    std::uint32_t key = 0;
  };

  explicit Census(const Problem& problem) : problem_(&problem) {}
  /// `key` plus `times` the move, digit by digit.
  [[nodiscard]] std::uint32_t moved(std::uint32_t key, const Move& move, unsigned times) const;

  const Problem* problem_;
  std::uint64_t keys_ = 1;
  bool brief_ = false;
  std::vector<Move> moves_;
  Buffer<std::uint16_t> depth_;  // the fewest presses plus 1; 0 for a key that is no effect
};

}  // namespace xorboard::lights
