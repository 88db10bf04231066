#include "framework/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <chrono>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <xorboard/support/messages.hpp>

#include "framework/command.hpp"

namespace xorboard::cli {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds kBarDelay(400);
constexpr std::chrono::milliseconds kBarPeriod(100);
constexpr int kBarWidth = 24;

Clock::time_point next_bar;

// Shared with the signal handler.
std::atomic<bool> bar_shown = false;
std::atomic<bool> asked_to_stop = false;
std::atomic<bool> ctrl_c_pressed = false;
std::atomic<int> gentle_scopes = 0;
std::atomic<bool> has_temporary = false;
std::array<char, PATH_MAX> temporary;

/// Safe in a signal handler. There is nowhere to report a failure.
void write_error(std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(STDERR_FILENO, text.data(), text.size());
    if (written <= 0) return;
    text.remove_prefix(written);
  }
}

void tidy_up() {
  if (has_temporary) unlink(temporary.data());
  clear_progress();
}

void end_by(int number) {
  std::signal(number, SIG_DFL);
  std::raise(number);
}

/// A terminal's signal comes from the kernel, and any other from a call such as kill().
bool is_from_terminal(const siginfo_t& sent) {
#ifdef SI_KERNEL
  return sent.si_code == SI_KERNEL;
#else
  return sent.si_pid == 0;
#endif
}

void on_signal(int number, siginfo_t* sent, void* /*context*/) {
  if (number == SIGINT) {
    if (is_from_terminal(*sent)) ctrl_c_pressed = true;
    if (gentle_scopes > 0 && !asked_to_stop.exchange(true)) return;
    end_now("interrupted", kInterrupted);
  }
  tidy_up();
  end_by(number);
}

}  // namespace

bool is_terminal(int descriptor) { return isatty(descriptor) == 1; }

bool use_colour(int descriptor) {
  const char* refusal = std::getenv("NO_COLOR");
  const char* kind = std::getenv("TERM");
  return is_terminal(descriptor) && (refusal == nullptr || *refusal == '\0') &&
         (kind == nullptr || std::string_view(kind) != "dumb");
}

void say(std::string_view text) {
  clear_progress();
  write_error(std::string(text) + '\n');
}

void complain(std::string_view message) { say("xorboard: " + std::string(message)); }

void show_progress(const Progress& progress) {
  if (Clock::now() < next_bar) return;
  next_bar = Clock::now() + kBarPeriod;
  const auto filled = static_cast<std::size_t>(progress.fraction * kBarWidth);
  bar_shown = true;
  const std::string left =
      progress.seconds_left ? ", " + describe_seconds(*progress.seconds_left) + " left" : "";
  write_error(fmt::format("\r[{:<{}}] {:3.0f}% {}{}\x1b[K", std::string(filled, '#'), kBarWidth,
                          100 * progress.fraction, progress.phase, left));
}

void clear_progress() {
  if (bar_shown.exchange(false)) write_error("\r\x1b[K");
}

void handle_signals() {
  next_bar = Clock::now() + kBarDelay;
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU}) {
    struct sigaction action {};
    sigaction(number, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;  // as under nohup, or in a script's background
    action = {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_NODEFER;  // so that the handler can end by its own signal
    sigaction(number, &action, nullptr);
  }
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
    write_error(part);
  }
  end_by_any_ctrl_c();
  _exit(status);
}

void end_by_any_ctrl_c() {
  if (ctrl_c_pressed) end_by(SIGINT);
}

GentleInterrupt::GentleInterrupt() { ++gentle_scopes; }
GentleInterrupt::~GentleInterrupt() { --gentle_scopes; }

bool interrupted() { return asked_to_stop; }

}  // namespace xorboard::cli
