#pragma once

#include "survey/table_file.hpp"

namespace xorboard::cli {

/// Computes the first rows of a table that has no record again, as far as they are cheap. Throws
/// InputError if one differs, since the table is then of another survey than `request`.
void spot_check(const Source& table, Survey request, const std::optional<Terms>& terms,
                const Options& options);

}  // namespace xorboard::cli
