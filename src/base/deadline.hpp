#pragma once

#include <atomic>
#include <chrono>
#include <limits>
#include <memory>

namespace xorboard {

/// A time by which to stop. Work must ask `passed` or `leaves_less_than` before it stops for time,
/// so that the deadline knows whether the clock has had a say in the result.
class Deadline {
 public:
  /// One that never comes.
  Deadline() = default;
  explicit Deadline(double seconds_from_now)
      : end_(now() + seconds_from_now), cut_(std::make_shared<std::atomic<bool>>(false)) {}

  static double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
  }

  /// The deadline of a step that may take this fraction of the time left.
  [[nodiscard]] Deadline share(double fraction) const {
    Deadline step = *this;
    if (end_ != kNever) step.end_ = now() + seconds_left() * fraction;
    return step;
  }

  [[nodiscard]] bool comes() const { return end_ != kNever; }
  [[nodiscard]] double seconds_left() const { return end_ == kNever ? kNever : end_ - now(); }
  [[nodiscard]] bool passed() const { return leaves_less_than(0); }
  [[nodiscard]] bool leaves_less_than(double seconds) const {
    if (end_ == kNever || seconds_left() > seconds) return false;
    *cut_ = true;
    return true;
  }

  /// Whether it, or any share of it, has told some work to stop.
  [[nodiscard]] bool has_cut_work() const { return cut_ != nullptr && *cut_; }

 private:
  static constexpr double kNever = std::numeric_limits<double>::infinity();
  double end_ = kNever;
  std::shared_ptr<std::atomic<bool>> cut_;
};

}  // namespace xorboard
