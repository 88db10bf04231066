#pragma once

#include <cstddef>

namespace xorboard::kernels {

/// Copies `count` bytes, each with its bits in the opposite order. `to` may be `from`.
void reverse_bits_of_bytes(void* to, const void* from, std::size_t count);

}  // namespace xorboard::kernels
