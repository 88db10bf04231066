// Standard error, and Ctrl-C.
#pragma once

#include <string>
#include <string_view>
#include <xorboard/options.hpp>
#include <xorboard/support/system.hpp>

namespace xorboard::cli {

/// Whether `stream` is a terminal that takes colour, and NO_COLOR is not set.
bool use_colour(os::Stream stream);

/// Prints `text` and a line end on standard error, in place of any progress bar.
void say(std::string_view text);
/// The same, after "xorboard: ".
void complain(std::string_view message);

/// Draws a bar on standard error, once the program has run for a moment.
void show_progress(const Progress& progress);
void clear_progress();

/// From here on, SIGINT ends the program at once, wherever it is, and a closed pipe or a file past
/// its quota is an error of the write. A signal that is ignored stays so.
void handle_signals();

/// Ends the program by SIGINT if Ctrl-C was pressed at the terminal. A shell stops its loop only
/// for that: from a status of 130 it takes the key to have been dealt with.
void end_by_any_ctrl_c();

/// Names a file to remove if a signal ends the program. Empty for none.
void remove_on_signal(const std::string& path);

/// Ends the program from a place that no exception may leave.
[[noreturn]] void end_now(std::string_view message, int status);

/// While one lives, the first Ctrl-C only makes `interrupted()` and `Options::cancelled` true, so
/// that the work can end in its own way.
class GentleInterrupt {
 public:
  GentleInterrupt();
  GentleInterrupt(const GentleInterrupt&) = delete;
  GentleInterrupt& operator=(const GentleInterrupt&) = delete;
  ~GentleInterrupt();
};

bool interrupted();

}  // namespace xorboard::cli
