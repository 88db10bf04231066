#include "kernels/isa.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

#include "system/machine.hpp"
#include "xorboard/error.hpp"
#include "xorboard/support/names.hpp"

namespace xorboard::kernels {
namespace {

constexpr std::array<std::string_view, 6> kNames = {"portable", "neon",   "avx2",
                                                    "vpclmul",  "avx512", "gfni"};

Isa choose_isa() {
  const std::vector<Isa> available = available_isas();
  const char* setting = std::getenv("XORBOARD_ISA");
  if (setting == nullptr || *setting == '\0') return available.back();
  const auto named = std::find(kNames.begin(), kNames.end(), setting);
  if (named == kNames.end()) {
    throw InputError(unknown_name("XORBOARD_ISA", setting, {kNames.begin(), kNames.end()}));
  }
  const auto cap = static_cast<Isa>(named - kNames.begin());
  return *std::find_if(available.rbegin(), available.rend(), [&](Isa isa) { return isa <= cap; });
}

}  // namespace

std::string_view name(Isa isa) { return kNames[static_cast<std::size_t>(isa)]; }

std::vector<Isa> available_isas() {
  std::vector<Isa> isas = {Isa::kPortable};
#if defined(__x86_64__)
#define HAS(feature) (__builtin_cpu_supports(feature) != 0)
  if (!(HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("fma") && HAS("pclmul") && HAS("aes"))) {
    return isas;
  }
  isas.push_back(Isa::kAvx2);
  if (HAS("vpclmulqdq")) isas.push_back(Isa::kVpclmul);
  if (!(HAS("avx512f") && HAS("avx512vl") && HAS("avx512dq") && HAS("avx512bw"))) return isas;
  isas.push_back(Isa::kAvx512);
  if (HAS("gfni") && HAS("vpclmulqdq") && HAS("avx512vbmi") && HAS("avx512vbmi2") &&
      HAS("avx512bitalg") && HAS("avx512vpopcntdq")) {
    isas.push_back(Isa::kGfni);
  }
#undef HAS
#elif defined(__aarch64__)
  // Highway's NEON target counts on the cryptography extension, for its carry-less multiply.
  if (os::has_arm_crypto()) isas.push_back(Isa::kNeon);
#endif
  return isas;
}

Isa active_isa() {
  static const Isa isa = choose_isa();
  return isa;
}

}  // namespace xorboard::kernels
