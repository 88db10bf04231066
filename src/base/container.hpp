// The limits that a Linux container (cgroup, version 1 or 2) puts on this process.
#pragma once

#include <cstdint>
#include <optional>

namespace xorboard {

std::optional<std::uint64_t> container_memory();
std::optional<std::uint64_t> container_cores();

}  // namespace xorboard
