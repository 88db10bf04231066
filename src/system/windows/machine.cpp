#include "system/machine.hpp"

#include <algorithm>
#include <bit>

#include "system/windows/api.hpp"

namespace xorboard::os {

std::uint64_t memory_available() {
  MEMORYSTATUSEX status{.dwLength = sizeof status};
  GlobalMemoryStatusEx(&status);
  return std::min(status.ullTotalPhys, status.ullTotalVirtual);
}

std::uint64_t cores_available() {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
  // A mask tells of one group of 64 processors at most.
  return allowed != all ? std::popcount(allowed) : GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

bool has_arm_crypto() {
  return IsProcessorFeaturePresent(PF_ARM_V8_CRYPTO_INSTRUCTIONS_AVAILABLE) != 0;
}

}  // namespace xorboard::os
