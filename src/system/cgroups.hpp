// The limits that Linux's control groups, of version 1 or 2, put on this process. Containers,
// systemd and Slurm set them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace xorboard::os {

/// `root` is the folder that holds proc/ and sys/, without a last slash.
std::optional<std::uint64_t> cgroup_memory(const std::string& root = "");
std::optional<std::uint64_t> cgroup_cores(const std::string& root = "");

}  // namespace xorboard::os
