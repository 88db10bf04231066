#pragma once

#include <string_view>
#include <xorboard/options.hpp>

namespace xorboard::cli {

/// Call before GMP writes a number of so many `digits`. Throws LimitError past 10^8 of them or the
/// memory limit, as "`what` has ... digits, past ...; `advice`".
void prepare_long_decimal(double digits, std::string_view what, std::string_view advice,
                          const Options& options);

}  // namespace xorboard::cli
