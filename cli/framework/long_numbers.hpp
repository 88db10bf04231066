// Numbers in decimal. Long ones go to GMP, since the library's time grows with the square of
// their length. Both throw LimitError past 10^8 digits, or the memory limit.
#pragma once

#include <string>
#include <xorboard/count.hpp>
#include <xorboard/natural.hpp>
#include <xorboard/options.hpp>

namespace xorboard::cli {

std::string digits(const Count& count, const Options& options);
std::string digits(const Natural& number, const Options& options);

}  // namespace xorboard::cli
