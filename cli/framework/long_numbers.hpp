// Numbers in decimal. Long ones go to GMP, since the library's time grows with the square of
// their length. Both `digits` throw LimitError past 10^8 digits, or the memory limit.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <xorboard/count.hpp>
#include <xorboard/natural.hpp>
#include <xorboard/options.hpp>

namespace xorboard::cli {

std::string digits(const Count& count, const Options& options);
std::string digits(const Natural& number, const Options& options);

/// The count that has these digits. Nothing for other text, or a prime factor past 256.
std::optional<Count> count_from_digits(std::string_view digits);

}  // namespace xorboard::cli
