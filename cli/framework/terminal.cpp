#include "framework/terminal.hpp"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <chrono>
#include <cstdlib>
#include <xorboard/support/messages.hpp>

#include "framework/command.hpp"

namespace xorboard::cli {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds kBarDelay(400);
constexpr std::chrono::milliseconds kBarPeriod(100);
constexpr int kBarWidth = 24;
constexpr std::size_t kLongestPath = 4096;

Clock::time_point next_bar;

// Shared with the signal handler.
std::atomic<bool> bar_shown = false;
std::atomic<bool> asked_to_stop = false;
std::atomic<bool> ctrl_c_pressed = false;
std::atomic<int> gentle_scopes = 0;
std::atomic<bool> has_temporary = false;
std::array<char, kLongestPath> temporary;

void tidy_up() {
  if (has_temporary) os::remove(temporary.data());
  clear_progress();
}

void on_interrupt(bool by_key) {
  if (by_key) ctrl_c_pressed = true;
  if (gentle_scopes > 0 && !asked_to_stop.exchange(true)) return;
  end_now("interrupted", kInterrupted);
}

}  // namespace

bool use_colour(os::Stream stream) {
  const char* refusal = std::getenv("NO_COLOR");
  const char* kind = std::getenv("TERM");
  return os::enable_escapes(stream) && (refusal == nullptr || *refusal == '\0') &&
         (kind == nullptr || std::string_view(kind) != "dumb");
}

void say(std::string_view text) {
  clear_progress();
  os::write_error(printable(text) + '\n');
}

void complain(std::string_view message) { say("xorboard: " + std::string(message)); }

void show_progress(const Progress& progress) {
  if (Clock::now() < next_bar) return;
  next_bar = Clock::now() + kBarPeriod;
  const auto filled = static_cast<std::size_t>(progress.fraction * kBarWidth);
  bar_shown = true;
  const std::string left =
      progress.seconds_left ? ", " + describe_seconds(*progress.seconds_left) + " left" : "";
  os::write_error(fmt::format("\r[{:<{}}] {:3.0f}% {}{}\x1b[K", std::string(filled, '#'), kBarWidth,
                              100 * progress.fraction, progress.phase, left));
}

void clear_progress() {
  if (bar_shown.exchange(false)) os::write_error("\r\x1b[K");
}

void handle_signals() {
  next_bar = Clock::now() + kBarDelay;
  os::catch_signals({.interrupt = on_interrupt, .before_end = tidy_up});
}

void remove_on_signal(const std::string& path) {
  has_temporary = false;
  if (path.empty() || path.size() >= temporary.size()) return;
  temporary[path.copy(temporary.data(), path.size())] = '\0';
  has_temporary = true;
}

void end_now(std::string_view message, int status) {
  tidy_up();
  for (const std::string_view part : {std::string_view("xorboard: "), message, {"\n"}}) {
    os::write_error(part);
  }
  end_by_any_ctrl_c();
  std::_Exit(status);
}

void end_by_any_ctrl_c() {
  if (ctrl_c_pressed) os::end_by_interrupt();
}

GentleInterrupt::GentleInterrupt() { ++gentle_scopes; }
GentleInterrupt::~GentleInterrupt() { --gentle_scopes; }

bool interrupted() { return asked_to_stop; }

}  // namespace xorboard::cli
