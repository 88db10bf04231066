// The library's errors and notes as Python's exceptions and warnings. All of it needs the GIL.
#pragma once

#include <xorboard/support/messages.hpp>

#include "calls.hpp"

namespace xorboard::python {

/// Sets Python's error. `command`, unless it is null, gives its arguments their names.
void set_error(const Failure& failure, const question::Command* command);

/// Runs `work`, and raises its errors with the names of this command's arguments.
template <class Work>
auto in_words_of(const Call& call, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    set_error(failure_of(error), &call.request.command());
    throw nb::python_error();
  }
}

void warn(const Note& note, const question::Command& command);

}  // namespace xorboard::python
