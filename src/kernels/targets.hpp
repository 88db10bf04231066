// Sets Highway up for a file of kernels. Include it before <hwy/foreach_target.h>, which compiles
// that file once for each instruction set.
#pragma once

#include "kernels/isa.hpp"

#ifndef __EMSCRIPTEN__
#define HWY_COMPILE_ALL_ATTAINABLE
#endif
#define HWY_WANT_AVX3_DL
// The short runs under the sanitizers leave out the widest targets, to build sooner.
#ifndef XORBOARD_LEFT_OUT_TARGETS
#define XORBOARD_LEFT_OUT_TARGETS 0
#endif
#define HWY_DISABLED_TARGETS                                                \
  (HWY_SSSE3 | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | \
   (XORBOARD_LEFT_OUT_TARGETS))
// The portable target needs 128-bit operations. The fault in GCC before 12.3 for which Highway
// withholds them is in MulHigh, which no kernel uses.
#define HWY_BROKEN_EMU128 0
// Highway's debug checks call into its compiled library, which is not linked.
#define HWY_IS_DEBUG_BUILD 0

namespace xorboard::kernels {

/// The best of a kernel's versions that the active instruction set allows; some may be null.
template <class Function>
Function choose_kernel(Function portable, Function neon, Function avx2, Function avx512,
                       Function gfni) {
  const Isa isa = active_isa();
  if (isa >= Isa::kGfni && gfni != nullptr) return gfni;
  if (isa >= Isa::kAvx512 && avx512 != nullptr) return avx512;
  if (isa >= Isa::kAvx2 && avx2 != nullptr) return avx2;
  if (isa >= Isa::kNeon && neon != nullptr) return neon;
  return portable;
}

}  // namespace xorboard::kernels

/// The version of `function`, defined in HWY_NAMESPACE, for the active instruction set.
#define XORBOARD_KERNEL(function)                                                            \
  ([] {                                                                                      \
    static const auto chosen = choose_kernel<decltype(HWY_CHOOSE_FALLBACK(function))>(       \
        HWY_CHOOSE_FALLBACK(function), HWY_CHOOSE_NEON(function), HWY_CHOOSE_AVX2(function), \
        HWY_CHOOSE_AVX3(function), HWY_CHOOSE_AVX3_DL(function));                            \
    return chosen;                                                                           \
  }())
