#pragma once

#include <functional>

#include "base/deadline.hpp"
#include "xorboard/support/question.hpp"

namespace xorboard::question {

/// A `time_limit` that was given. It reaches all of a request's work through `Options::cancelled`.
class Timer {
 public:
  explicit Timer(double seconds) : seconds_(seconds), deadline_(seconds) {}

  /// Once the time is up, it gives true in a search, which may keep its best, and else throws.
  [[nodiscard]] bool cancels() const;
  /// Call once the request is whole. With `many` boards, each answer has the time to itself.
  void begin(const Request& request, bool many);
  Answer time(const std::function<Answer()>& work);

 private:
  [[noreturn]] void refuse() const;
  void start();

  double seconds_;
  Deadline deadline_;
  bool restarts_ = false;  // at each answer, and stops after it
  bool searches_ = false;
  bool answering_ = false;
};

}  // namespace xorboard::question
