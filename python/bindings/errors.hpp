// The library's errors and notes as Python's exceptions and warnings. All of it needs the GIL.
#pragma once

#include <xorboard/support/messages.hpp>
#include <xorboard/support/parameters.hpp>

namespace xorboard::python {

/// Sets Python's error. `command`, unless it is null, gives its arguments their names.
void set_error(const Failure& failure, const question::Command* command);

void warn(const Note& note, const question::Command& command);

}  // namespace xorboard::python
