#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace xorboard {

struct Progress {
  std::string_view phase;  ///< what is being done, such as "chasing"
  double fraction = 0;     ///< how much of that phase is done, from 0 to 1
};

/// How a call may use the machine. The callbacks run on the calling thread alone, some tens of
/// times a second and only in long work; an exception from one passes to the caller.
struct Options {
  /// 0 means XORBOARD_THREADS, or else the cores available.
  unsigned threads = 0;
  /// In bytes. 0 means most of what the machine or its container allows.
  std::uint64_t memory_limit = 0;
  std::function<void(const Progress&)> progress;
  /// Once this returns true, the call throws Cancelled. A reader also asks it before it waits.
  std::function<bool()> cancelled;

  /// Lights: forces one of `methods()`. Empty means the cheapest that applies.
  std::string method;
  /// Lights: look for the fewest presses even past 2^20 solutions or 10^6 cells.
  bool fewest = false;
  /// Lights: the seconds that a search, for the fewest presses or for a level, may take.
  double time_limit = 60;
};

}  // namespace xorboard
