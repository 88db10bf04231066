// A fuzz target defines `fuzz`. Any exception but InputError and LimitError is a finding.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>
#include <xorboard/xorboard.hpp>

namespace xorboard::test {

void fuzz(const std::string& bytes);

inline void require(bool holds) {
  if (!holds) std::abort();
}

inline Options little_memory() { return {.threads = 1, .memory_limit = 16 << 20}; }

/// Whether `work` ran without a refusal.
template <class Work>
bool accepted(Work work) {
  try {
    work();
    return true;
  } catch (const InputError&) {
    return false;
  } catch (const LimitError&) {
    return false;
  }
}

}  // namespace xorboard::test

// NOLINTNEXTLINE(misc-definitions-in-headers): each target is one file
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  xorboard::test::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
