#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace xorboard {

struct Info {
  std::string version;
  std::string isa;                     ///< the vector instructions in use; XORBOARD_ISA caps them
  std::vector<std::string> available;  ///< those that this machine offers, slowest first
  unsigned threads = 1;                ///< the default of `Options::threads`
  std::uint64_t memory_limit = 0;      ///< the default of `Options::memory_limit`
};

/// Throws InputError if XORBOARD_ISA or XORBOARD_THREADS has a value with no meaning.
[[nodiscard]] Info info();

}  // namespace xorboard
