#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "xorboard/message.hpp"

namespace xorboard {

struct Progress {
  std::string_view phase;  ///< what is being done, such as "chasing"
  double fraction = 0;     ///< how much of that phase is done, from 0 to 1
  /// An estimate for the call, or at least for the phase. Nothing until there is one.
  std::optional<double> seconds_left;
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

  /// Hears, once in a call, that its work is estimated at over an hour.
  std::function<void(const Note&)> on_note;
  /// Bytes that the caller holds for this call, which count against `memory_limit`.
  std::uint64_t memory_in_use = 0;
};

}  // namespace xorboard
