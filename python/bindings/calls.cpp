#include "calls.hpp"

#include <chrono>
#include <thread>

#include "errors.hpp"

namespace xorboard::python {
namespace {

void doze() { std::this_thread::sleep_for(std::chrono::hours(1)); }

/// At exit, Python ends a daemon thread that asks for the GIL by unwinding its stack, which would
/// abort the process at the first destructor. Such a thread sleeps here until the process ends.
template <class Take>
void take_gil(const Take& take) {
  struct Sleeper {
    bool unwinding = true;
    ~Sleeper() {
      while (unwinding) doze();  // NOLINT(bugprone-infinite-loop)
    }
  } sleeper;
  take();
  sleeper.unwinding = false;
}

/// It refers to `call`, of which only `progress` is there yet.
question::Host host_of(const Call& call) {
  question::Host host{question::kPython};
  host.on_note = [&call](const Note& note) {
    const WithGil gil;
    warn(note, call.request.command());
  };
  host.options.cancelled = [] {
    const WithGil gil;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    return false;
  };
  if (call.progress.is_none()) return host;
  host.options.progress = [&call](const Progress& progress) {
    const WithGil gil;
    call.progress(nb::str(progress.phase.data(), progress.phase.size()), progress.fraction);
  };
  return host;
}

}  // namespace

WithGil::WithGil() {
  take_gil([this] {
    while (Py_IsInitialized() == 0) doze();
    state_ = PyGILState_Ensure();
  });
}

WithoutGil::~WithoutGil() {
  take_gil([this] { PyEval_RestoreThread(state_); });
}

Call::Call(std::string_view command, nb::object on_progress)
    : progress(std::move(on_progress)), request(command, host_of(*this)) {}

}  // namespace xorboard::python
