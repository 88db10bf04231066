#pragma once

#include "calls.hpp"

namespace xorboard::python {

/// An answer as the plain tuples that _core.pyi lists.
[[nodiscard]] nb::object answer_to_python(question::Answer answer, const Call& call);

}  // namespace xorboard::python
