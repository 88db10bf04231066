// What the machine offers this process.
#pragma once

#include <cstddef>
#include <cstdint>

namespace xorboard::os {

/// The least of the machine's memory and the limits on this process, in bytes.
std::uint64_t memory_available();
/// Likewise for the cores. It may be 0 where they are not known.
std::uint64_t cores_available();
/// Whether this Arm processor has the cryptography extension, with its carry-less multiply.
bool has_arm_crypto();

/// 0 where a program cannot ask for huge pages.
#ifdef __linux__
constexpr std::size_t kHugePageBytes = std::size_t{2} << 20;
#else
constexpr std::size_t kHugePageBytes = 0;
#endif

/// Zeroed memory, or null if the system refuses it. Only where there are huge pages.
void* map_huge_pages(std::size_t bytes);
void unmap_huge_pages(void* memory, std::size_t bytes);

}  // namespace xorboard::os
