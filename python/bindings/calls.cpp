#include "calls.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <xorboard/error.hpp>
#include <xorboard/info.hpp>

namespace xorboard::python {
namespace {

/// At exit, Python ends a daemon thread that asks for the GIL by unwinding its stack, which would
/// abort the process at the first destructor. Such a thread sleeps here until the process ends.
template <class Take>
void take_gil(const Take& take) {
  struct Sleeper {
    bool unwinding = true;
    ~Sleeper() {
      while (unwinding) pause();  // NOLINT(bugprone-infinite-loop)
    }
  } sleeper;
  take();
  sleeper.unwinding = false;
}

}  // namespace

WithGil::WithGil() {
  take_gil([this] {
    while (Py_IsInitialized() == 0) pause();
    state_ = PyGILState_Ensure();
  });
}

WithoutGil::~WithoutGil() {
  take_gil([this] { PyEval_RestoreThread(state_); });
}

Options watched(const Settings& settings) {
  Options options = settings.options;
  options.cancelled = [] {
    const WithGil gil;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    return false;
  };
  if (settings.progress.is_none()) return options;
  options.progress = [&settings](const Progress& progress) {
    const WithGil gil;
    settings.progress(nb::str(progress.phase.data(), progress.phase.size()), progress.fraction);
  };
  return options;
}

void require_memory(double bytes, std::string_view what, const Settings& settings) {
  constexpr double kMebibyte = 1 << 20;
  std::uint64_t limit = settings.options.memory_limit;
  if (limit == 0 && bytes <= kMebibyte) return;
  if (limit == 0) limit = info().memory_limit;
  if (bytes <= static_cast<double>(limit)) return;
  throw LimitError(
      fmt::format("{} needs {:.4g} MiB of memory, but the limit is {:.4g} MiB (--memory-limit)",
                  what, bytes / kMebibyte, static_cast<double>(limit) / kMebibyte));
}

}  // namespace xorboard::python
