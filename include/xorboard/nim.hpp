// Nim arithmetic: the field that the natural numbers make, with XOR as their sum.
#pragma once

#include <cstdint>
#include <span>

#include "xorboard/natural.hpp"
#include "xorboard/options.hpp"

namespace xorboard::nim {

/// The nim product, at any width: 8 ⊗ 8 = 13. Time: about words^1.6.
[[nodiscard]] Natural multiply(const Natural& a, const Natural& b, const Options& options = {});

/// The x with x ⊗ b = a. Throws InputError if `b` is 0.
[[nodiscard]] Natural divide(const Natural& a, const Natural& b, const Options& options = {});

/// products[i] = a[i] ⊗ b[i]: the fast way for many. `products` may be `a` or `b`. Throws
/// InputError unless the three have one length.
void multiply_each(std::span<const std::uint64_t> a, std::span<const std::uint64_t> b,
                   std::span<std::uint64_t> products);

}  // namespace xorboard::nim
