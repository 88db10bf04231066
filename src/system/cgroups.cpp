#include "system/cgroups.hpp"

#include <algorithm>
#include <fstream>
#include <string>

namespace xorboard::os {
namespace {

using Limit = std::optional<std::uint64_t>;

Limit lesser(Limit a, Limit b) { return a && b ? std::min(a, b) : a ? a : b; }

/// The positive number that a file starts with. "max" and -1 stand for no limit.
Limit first_number(const std::string& path) {
  std::int64_t number = 0;
  if (std::ifstream(path) >> number && number > 0) return number;
  return std::nullopt;
}

/// The least limit that `read` finds in this process's group of `controller` and those above it.
template <class Read>
Limit least_limit(const std::string& root, const std::string& controller, Read read) {
  Limit least;
  std::ifstream groups(root + "/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const std::size_t first = line.find(':');
    const std::size_t second = line.find(':', first + 1);
    if (second == std::string::npos) continue;
    const std::string names = "," + line.substr(first + 1, second - first - 1) + ",";
    const bool unified = names == ",,";
    if (!unified && names.find("," + controller + ",") == std::string::npos) continue;
    std::string mount = root + "/sys/fs/cgroup";
    if (!unified) mount.append("/").append(controller);
    for (std::string group = line.substr(second + 1);; group.erase(group.rfind('/'))) {
      least = lesser(least, read(mount + group, unified));
      if (group.find('/') == std::string::npos) break;
    }
  }
  return least;
}

}  // namespace

Limit cgroup_memory(const std::string& root) {
  return least_limit(root, "memory", [](const std::string& folder, bool unified) {
    if (!unified) return first_number(folder + "/memory.limit_in_bytes");
    // Past memory.high a process is not ended, but slowed nearly to a halt.
    return lesser(first_number(folder + "/memory.max"), first_number(folder + "/memory.high"));
  });
}

Limit cgroup_cores(const std::string& root) {
  return least_limit(root, "cpu", [](const std::string& folder, bool unified) -> Limit {
    std::int64_t quota = 0;
    std::int64_t period = 0;
    if (unified) {
      std::ifstream(folder + "/cpu.max") >> quota >> period;
    } else {
      std::ifstream(folder + "/cpu.cfs_quota_us") >> quota;
      std::ifstream(folder + "/cpu.cfs_period_us") >> period;
    }
    if (quota <= 0 || period <= 0) return std::nullopt;
    return (quota - 1) / period + 1;
  });
}

}  // namespace xorboard::os
