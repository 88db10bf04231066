#pragma once

#include <xorboard/count.hpp>
#include <xorboard/options.hpp>

#include "framework/output.hpp"

namespace xorboard::cli {

/// Writes the number of solutions in decimal, as a line. Throws LimitError past 10^8 digits, or the
/// memory limit.
void write_decimal(const Count& count, const Options& options, Output& out);

}  // namespace xorboard::cli
