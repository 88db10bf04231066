#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "xorboard/support/system.hpp"

namespace xorboard::os {
namespace {

SignalHandlers signal_handlers;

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
  if (number == SIGINT) return signal_handlers.interrupt(is_from_terminal(*sent));
  signal_handlers.before_end();
  end_by(number);
}

}  // namespace

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) == 1; }

bool enable_escapes(Stream stream) { return is_terminal(stream); }

void write_error(std::string_view text) noexcept {
  while (!text.empty()) {
    const ssize_t written = write(STDERR_FILENO, text.data(), text.size());
    if (written <= 0) return;
    text.remove_prefix(written);
  }
}

std::vector<std::string> arguments(int argc, char** argv) {
  return {argv + std::min(argc, 1), argv + argc};
}

unsigned process_id() { return getpid(); }

void catch_signals(SignalHandlers handlers) {
  signal_handlers = handlers;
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

void end_by_interrupt() { end_by(SIGINT); }

}  // namespace xorboard::os
