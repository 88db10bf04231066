// Calls into the library without the GIL, and back into Python with it.
#pragma once

#include <optional>
#include <string_view>
#include <xorboard/support/question.hpp>

#include "bindings.hpp"

namespace xorboard::python {

/// One call of the package. Its request's options report progress and raise what a signal's handler
/// raises, and its notes become warnings.
struct Call {
  Call(std::string_view command, nb::object on_progress);
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  nb::object progress;
  question::Request request;
  std::optional<question::Question> question;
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

/// Runs `work(options)`, which must touch no Python object, while other threads go on.
template <class Work>
auto released(const Call& call, const Work& work) {
  const WithoutGil others_run;
  return work(call.request.options());
}

}  // namespace xorboard::python
