#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace xorboard {

/// The message "unknown rule 'knigth'; did you mean 'knight'?", with the nearest `known` name.
[[nodiscard]] std::string unknown_name(std::string_view kind, std::string_view name,
                                       const std::vector<std::string>& known);

}  // namespace xorboard
