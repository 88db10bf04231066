#pragma once

#include <chrono>
#include <limits>

namespace xorboard {

class Deadline {
 public:
  /// One that never comes.
  Deadline() = default;
  explicit Deadline(double seconds_from_now) : end_(now() + seconds_from_now) {}

  static double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
  }
  [[nodiscard]] double seconds_left() const { return end_ == kNever ? kNever : end_ - now(); }
  [[nodiscard]] bool passed() const { return seconds_left() <= 0; }

 private:
  static constexpr double kNever = std::numeric_limits<double>::infinity();
  double end_ = kNever;
};

}  // namespace xorboard
