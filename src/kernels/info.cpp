#include "xorboard/info.hpp"

#include "base/memory.hpp"
#include "base/workers.hpp"
#include "kernels/isa.hpp"

namespace xorboard {

Info info() {
  Info result{.version = XORBOARD_VERSION,
              .isa = std::string(name(kernels::active_isa())),
              .threads = default_threads(),
              .memory_limit = default_memory_limit()};
  for (const kernels::Isa isa : kernels::available_isas()) result.available.emplace_back(name(isa));
  return result;
}

}  // namespace xorboard
