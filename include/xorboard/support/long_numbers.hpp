// Counts and Grundy values that may be too long to write out.
#pragma once

#include <optional>
#include <string>

#include "xorboard/count.hpp"
#include "xorboard/natural.hpp"

namespace xorboard {

/// The logarithm to base 2 of the number of solutions, where there are any.
[[nodiscard]] double bits_in(const Count& count);

/// The number of solutions modulo `modulus`. Throws InputError if that is 0, and LimitError from
/// 2^4096.
[[nodiscard]] Natural long_residue(const Count& count, const Natural& modulus);

/// Nothing past `kMaxJsonDigits`.
[[nodiscard]] std::optional<std::string> short_decimal(const Natural& number);

}  // namespace xorboard
