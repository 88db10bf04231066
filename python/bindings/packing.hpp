#pragma once

#include <optional>
#include <xorboard/gf2.hpp>

#include "bindings.hpp"

namespace xorboard::python {

/// From two dimensions of integers in the machine's byte order, with any strides. Nothing if one is
/// neither 0 nor 1.
std::optional<gf2::Matrix> pack_array(nb::handle array);

}  // namespace xorboard::python
