#include "system/machine.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

#ifdef __linux__
#include <sched.h>
#include <sys/auxv.h>
#include <sys/mman.h>

#include "system/cgroups.hpp"
#endif

namespace xorboard::os {

std::uint64_t memory_available() {
  auto bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
               static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit allowed{};
    if (getrlimit(resource, &allowed) == 0)
      bytes = std::min<std::uint64_t>(bytes, allowed.rlim_cur);
  }
#ifdef __linux__
  bytes = std::min(bytes, cgroup_memory().value_or(bytes));
#endif
  return bytes;
}

std::uint64_t cores_available() {
  std::uint64_t cores = std::thread::hardware_concurrency();
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = CPU_COUNT(&allowed);
  cores = std::min(cores, cgroup_cores().value_or(cores));
#endif
  return cores;
}

bool has_arm_crypto() {
#if defined(__aarch64__) && defined(__linux__)
  return (getauxval(AT_HWCAP) & HWCAP_PMULL) != 0;
#elif defined(__aarch64__) && defined(__APPLE__)
  return true;
#else
  return false;
#endif
}

#ifdef __linux__
namespace {

std::size_t in_whole_pages(std::size_t bytes) {
  return (bytes + kHugePageBytes - 1) / kHugePageBytes * kHugePageBytes;
}

}  // namespace

void* map_huge_pages(std::size_t bytes) {
  // Huge pages need their own alignment: map one more, and give back both ends.
  const std::size_t length = in_whole_pages(bytes);
  void* mapped = mmap(nullptr, length + kHugePageBytes, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) return nullptr;  // NOLINT(performance-no-int-to-ptr)
  const std::size_t lead = -reinterpret_cast<std::uintptr_t>(mapped) % kHugePageBytes;
  char* start = static_cast<char*>(mapped) + lead;
  if (lead > 0) munmap(mapped, lead);
  munmap(start + length, kHugePageBytes - lead);
  madvise(start, bytes, MADV_HUGEPAGE);
  return start;
}

void unmap_huge_pages(void* memory, std::size_t bytes) { munmap(memory, in_whole_pages(bytes)); }
#endif

}  // namespace xorboard::os
