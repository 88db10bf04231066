#pragma once

#include <string>
#include <unordered_map>

#include "lights/only_lit/play.hpp"

namespace xorboard::lights {

enum class Verdict { kOrdered, kStuck, kUnknown };

/// Finds whether a group's presses have an order in which each is lit. It tries each first press,
/// and then each of the groups into which the rest fall. It remembers what it has found.
class Orderer {
 public:
  /// It recurs for each press, so a group with more than this is not tried.
  static constexpr std::uint64_t kMostPresses = 600;

  explicit Orderer(Play& play) : play_(play), memory_(play.job()) {}

  /// Leaves the play as it was. `effort` is the most steps that it may take.
  Verdict judge(const Group& group, std::uint64_t effort);
  /// Makes the presses of a group that has an order.
  void press_all(const Group& group);

  /// A measure of the work so far, which is the same on every machine.
  [[nodiscard]] std::uint64_t steps() const { return steps_; }
  /// Counts a step of the caller's, and polls now and then.
  void step();

 private:
  struct Finding {
    Verdict verdict = Verdict::kUnknown;
    Button first = 0;  ///< of an order
  };

  Finding search(const Group& group);
  Verdict try_first(Button button);
  void remember(std::u32string key, Finding finding);

  Play& play_;
  Job::Reservation memory_;
  std::unordered_map<std::u32string, Finding> known_;
  double known_bytes_ = 0;
  std::uint64_t steps_ = 0;
  std::uint64_t last_step_ = 0;
};

}  // namespace xorboard::lights
