#pragma once

#include <xorboard/error.hpp>

#include "calls.hpp"

namespace xorboard::python {

/// Watches a game's function as it lists the moves of one place, which may be without end.
class MoveMeter {
 public:
  /// `limits` is a Call, whose memory limit holds.
  explicit MoveMeter(nb::handle limits) : limits_(nb::cast<const Call&>(limits)) {}

  /// Counts a move, or one of its coins or heaps.
  void add() {
    constexpr std::uint64_t kBetweenChecks = 4096;
    constexpr std::uint64_t kMostListed = 50'000'000;
    constexpr double kBytesEach = 64;
    if (++listed_ % kBetweenChecks != 0) return;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    limits_.request.require_memory(kBytesEach * static_cast<double>(listed_), "listing the moves");
    if (listed_ > kMostListed)
      throw LimitError("the moves from one place have passed the limit of 5 * 10**7 entries");
  }

 private:
  const Call& limits_;
  std::uint64_t listed_ = 0;
};

}  // namespace xorboard::python
