#pragma once

#include <functional>
#include <string_view>

namespace xorboard {

/// Takes output, a piece at a time. An exception from it passes to the caller.
using Sink = std::function<void(std::string_view bytes)>;

}  // namespace xorboard
