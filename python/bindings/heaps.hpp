// Heap games between Python and the library.
#pragma once

#include <xorboard/heaps.hpp>

#include "calls.hpp"

namespace xorboard::python {

/// The bytes of an array of heaps 1 and up: of int64, or for a long table of small values, int16.
[[nodiscard]] nb::bytearray packed(const heaps::Table& table, const Call& call);

}  // namespace xorboard::python
