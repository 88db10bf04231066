#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "lights/problem.hpp"

namespace xorboard::lights {

/// What one press of each button costs: 1, unless the puzzle says otherwise. Wherever a search
/// speaks of a solution's total or length, it means this cost. Copies share their values.
class PressCosts {
 public:
  PressCosts() = default;
  /// Checks the puzzle's costs, if it has any, and counts them against `memory`.
  PressCosts(const Puzzle& puzzle, const Problem& problem, Job::Reservation& memory);
  explicit PressCosts(ValueGrid each) : each_(std::make_shared<const ValueGrid>(std::move(each))) {}

  [[nodiscard]] bool all_one() const { return each_ == nullptr; }
  [[nodiscard]] unsigned of(std::uint64_t button) const {
    return all_one() ? 1 : each_->get(button);
  }
  [[nodiscard]] std::uint64_t total(const ValueGrid& presses) const;
  /// The cost of one press of each of the `buttons`, which are all that there are.
  [[nodiscard]] std::uint64_t of_all(std::uint64_t buttons) const {
    return all_one() ? buttons : each_->total();
  }
  /// The least that a press costs, outside the marked cells.
  [[nodiscard]] unsigned least(const BitGrid& no_button) const;

  [[nodiscard]] PressCosts gathered(std::span<const std::uint64_t> buttons, Job& job) const {
    return all_one() ? *this : PressCosts(each_->gathered(buttons, job));
  }
  [[nodiscard]] PressCosts transposed() const {
    return all_one() ? *this : PressCosts(each_->transposed());
  }

 private:
  std::shared_ptr<const ValueGrid> each_;
};

}  // namespace xorboard::lights
