// The parts of xorboard._core. It only carries values across: the package's Python gives them their
// public form, and _core.pyi describes each function.
#pragma once

#include <nanobind/nanobind.h>

namespace xorboard::python {

namespace nb = nanobind;

void bind_requests(nb::module_& module);
void bind_arrays(nb::module_& module);
void bind_boards(nb::module_& module);
void bind_games(nb::module_& module);
void bind_gf2(nb::module_& module);
void bind_nim(nb::module_& module);

}  // namespace xorboard::python
