#include "system/windows/api.hpp"
// It needs the header above.
#include <shellapi.h>

namespace xorboard::os {
namespace {

SignalHandlers signal_handlers;

BOOL WINAPI on_event(DWORD event) {
  if (event == CTRL_C_EVENT) {
    signal_handlers.interrupt(true);
    return TRUE;
  }
  signal_handlers.before_end();
  return FALSE;
}

}  // namespace

bool is_terminal(Stream stream) { return is_console(handle_of(stream)); }

bool enable_escapes(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0 &&
         SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void write_error(std::string_view text) noexcept {
  try {
    File(Stream::kError).write(text);
  } catch (const std::exception&) {
    return;  // there is nowhere to report it
  }
}

// Those of `main` are in the system's code page, which lacks most letters.
std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> all;
  for (int i = 1; i < count; ++i) all.push_back(narrowed(words[i]));
  LocalFree(static_cast<void*>(words));
  return all;
}

unsigned process_id() { return GetCurrentProcessId(); }

void catch_signals(SignalHandlers handlers) {
  signal_handlers = handlers;
  SetConsoleCtrlHandler(on_event, TRUE);
}

// A shell here hears the key itself, so the program's own exit status can stand.
void end_by_interrupt() {}

}  // namespace xorboard::os
