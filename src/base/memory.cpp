#include "base/memory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <new>

#include "system/machine.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

// A sanitizer guards the heap, but not mapped pages.
#ifdef XORBOARD_SANITIZED
constexpr bool kMapsPages = false;
#else
constexpr bool kMapsPages = os::kHugePageBytes != 0;
#endif

/// Needs below this pass without a look at the machine's limits, which costs several files.
constexpr double kAlwaysAvailable = 4 << 20;

constexpr std::size_t kAlignment = 64;

#ifdef XORBOARD_SANITIZED
// Without padding, so that the sanitizer sees the first byte past either end.
void* take_from_heap(std::size_t bytes) {
  return operator new (bytes, std::align_val_t{kAlignment}, std::nothrow);
}

void return_to_heap(void* memory) { operator delete (memory, std::align_val_t{kAlignment}); }
#else
// An aligned allocation misses glibc's per-thread cache, and took a quarter of a 5x5 solve. So this
// pads a plain block, and keeps the padding's length in its last byte.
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

void* take_zeroed(std::size_t bytes) {
  if constexpr (kMapsPages) {
    if (bytes >= os::kHugePageBytes) return os::map_huge_pages(bytes);
  }
  void* memory = take_from_heap(bytes);
  return memory == nullptr ? nullptr : std::memset(memory, 0, bytes);
}

}  // namespace

void* allocate_zeroed(std::uint64_t count, std::size_t element_bytes) {
  if (count == 0) return nullptr;
  void* memory = nullptr;
  if (count < std::numeric_limits<std::size_t>::max() / 2 / element_bytes) {
    memory = take_zeroed(count * element_bytes);
  }
  if (memory == nullptr) {
    throw LimitError(fmt::format("out of memory: the system refused another {}",
                                 describe_bytes(static_cast<double>(count) * element_bytes)));
  }
  return memory;
}

void deallocate(void* memory, std::size_t bytes) noexcept {
  if constexpr (kMapsPages) {
    if (bytes >= os::kHugePageBytes) return os::unmap_huge_pages(memory, bytes);
  }
  if (memory != nullptr) return_to_heap(memory);
}

std::uint64_t default_memory_limit() {
  constexpr std::uint64_t kAddressable = std::numeric_limits<std::size_t>::max() / 2;
  static const std::uint64_t limit = std::min(os::memory_available(), kAddressable) / 8 * 7;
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
