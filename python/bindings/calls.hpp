// Calls into the library without the GIL, and back into Python with it.
#pragma once

#include <string_view>
#include <xorboard/options.hpp>

#include "bindings.hpp"

namespace xorboard::python {

/// A call's keywords. `options` has no callbacks.
struct Settings {
  Options options;
  nb::object progress;
};

/// Holds the GIL inside a callback.
class WithGil {
 public:
  WithGil();
  WithGil(const WithGil&) = delete;
  WithGil& operator=(const WithGil&) = delete;
  ~WithGil() { PyGILState_Release(state_); }

 private:
  PyGILState_STATE state_ = PyGILState_UNLOCKED;
};

class WithoutGil {
 public:
  WithoutGil() = default;
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil();

 private:
  PyThreadState* state_ = PyEval_SaveThread();
};

/// Options that report progress, and raise what a signal's handler raises. They refer to
/// `settings`.
[[nodiscard]] Options watched(const Settings& settings);

/// Runs `work(options)`, which must touch no Python object, while other threads go on.
template <class Work>
auto released(const Settings& settings, const Work& work) {
  const Options options = watched(settings);
  const WithoutGil others_run;
  return work(options);
}

/// Throws LimitError if `what`, a result on its way to Python, is past the memory limit.
void require_memory(double bytes, std::string_view what, const Settings& settings);

}  // namespace xorboard::python
