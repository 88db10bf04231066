#include "base/memory.hpp"

#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <cstring>
#include <limits>

#include "base/bits.hpp"
#include "base/container.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

// A sanitizer guards the heap, but not mapped pages.
#if defined(__linux__) && !defined(XORBOARD_SANITIZED)
constexpr std::size_t kMappedFrom = std::size_t{2} << 20;  // one huge page
#else
constexpr std::size_t kMappedFrom = std::numeric_limits<std::size_t>::max();
#endif

/// Needs below this pass without a look at the machine's limits, which costs several files.
constexpr double kAlwaysAvailable = 4 << 20;

constexpr std::size_t kAlignment = 64;

#ifdef XORBOARD_SANITIZED
// Without padding, so that the sanitizer sees the first byte past either end.
void* take_from_heap(std::size_t bytes) {
  void* memory = nullptr;
  return posix_memalign(&memory, kAlignment, bytes) == 0 ? memory : nullptr;
}

void return_to_heap(void* memory) { std::free(memory); }
#else
// posix_memalign misses glibc's per-thread cache, and took a quarter of a 5x5 solve. So this pads a
// plain block, and keeps the padding's length in its last byte.
void* take_from_heap(std::size_t bytes) {
  auto* block = static_cast<std::uint8_t*>(std::malloc(bytes + kAlignment));
  if (block == nullptr) return nullptr;
  const std::size_t padding = kAlignment - reinterpret_cast<std::uintptr_t>(block) % kAlignment;
  block[padding - 1] = padding;
  return block + padding;
}

void return_to_heap(void* memory) {
  auto* start = static_cast<std::uint8_t*>(memory);
  std::free(start - start[-1]);
}
#endif

void* map_huge_pages(std::size_t bytes) {
#ifdef __linux__
  // Huge pages need their own alignment: map one more, and give back both ends.
  const std::size_t length = round_up(bytes, kMappedFrom);
  void* mapped = mmap(nullptr, length + kMappedFrom, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) return nullptr;  // NOLINT(performance-no-int-to-ptr)
  const std::size_t lead = -reinterpret_cast<std::uintptr_t>(mapped) % kMappedFrom;
  char* start = static_cast<char*>(mapped) + lead;
  if (lead > 0) munmap(mapped, lead);
  munmap(start + length, kMappedFrom - lead);
  madvise(start, bytes, MADV_HUGEPAGE);
  return start;
#else
  return static_cast<void>(bytes), nullptr;
#endif
}

std::uint64_t measure_memory_limit() {
  std::uint64_t limit = std::numeric_limits<std::size_t>::max() / 2;
#ifndef __EMSCRIPTEN__
  limit = std::min(limit, static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
                              static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)));
  limit = std::min(limit, container_memory().value_or(limit));
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit allowed{};
    if (getrlimit(resource, &allowed) == 0) {
      limit = std::min<std::uint64_t>(limit, allowed.rlim_cur);
    }
  }
#endif
  return limit / 8 * 7;
}

}  // namespace

void* allocate_zeroed(std::uint64_t count, std::size_t element_bytes) {
  if (count == 0) return nullptr;
  void* memory = nullptr;
  if (count < std::numeric_limits<std::size_t>::max() / 2 / element_bytes) {
    const std::size_t bytes = count * element_bytes;
    if (bytes >= kMappedFrom) {
      memory = map_huge_pages(bytes);
    } else {
      memory = take_from_heap(bytes);
      if (memory != nullptr) std::memset(memory, 0, bytes);
    }
  }
  if (memory == nullptr) {
    throw LimitError(fmt::format("out of memory: the system refused another {}",
                                 describe_bytes(static_cast<double>(count) * element_bytes)));
  }
  return memory;
}

void deallocate(void* memory, std::size_t bytes) noexcept {
  if (bytes >= kMappedFrom) {
    munmap(memory, round_up(bytes, kMappedFrom));
  } else if (memory != nullptr) {
    return_to_heap(memory);
  }
}

std::uint64_t default_memory_limit() {
  static const std::uint64_t limit = measure_memory_limit();
  return limit;
}

std::string describe_bytes(double bytes) {
  constexpr std::array kUnits = {"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  std::size_t unit = 0;
  for (; bytes >= 999.5 && unit + 1 < kUnits.size(); ++unit) bytes /= 1024;
  return fmt::format("{:.3g} {}", bytes, kUnits[unit]);
}

void require_memory(double bytes, std::uint64_t limit, std::string_view what,
                    const Advice& advice) {
  if (limit == 0 && bytes <= kAlwaysAvailable) return;
  const auto allowed = static_cast<double>(limit == 0 ? default_memory_limit() : limit);
  if (bytes <= allowed) return;
  Message refusal = fmt::format("{} needs {} of memory, but the limit is {} (", what,
                                describe_bytes(bytes), describe_bytes(allowed)) +
                    mention("memory_limit") + ")";
  if (*advice.words != '\0') refusal = refusal + "; " + advice.words;
  if (*advice.parameter != '\0') refusal = refusal + mention(advice.parameter) + advice.more_words;
  throw LimitError(refusal);
}

}  // namespace xorboard
