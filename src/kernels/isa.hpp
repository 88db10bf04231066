#pragma once

#include <string_view>
#include <vector>

namespace xorboard::kernels {

/// The sets of vector instructions that kernels are compiled for. kVpclmul is AVX2 with a wide
/// carry-less multiply. kGfni is AVX-512 with that multiply, GFNI and vector popcount.
enum class Isa { kPortable, kNeon, kAvx2, kVpclmul, kAvx512, kGfni };

std::string_view name(Isa isa);

/// Those that this machine runs, slowest first.
std::vector<Isa> available_isas();

/// The fastest available that XORBOARD_ISA allows. Throws InputError for an unknown name there.
Isa active_isa();

}  // namespace xorboard::kernels
