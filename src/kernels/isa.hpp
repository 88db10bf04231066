#pragma once

#include <string_view>
#include <vector>

namespace xorboard::kernels {

/// The sets of vector instructions that kernels are compiled for. kGfni is AVX-512 with GFNI, wide
/// carry-less multiply and vector popcount.
enum class Isa { kPortable, kNeon, kAvx2, kAvx512, kGfni };

std::string_view name(Isa isa);

/// Those that this machine runs, slowest first.
std::vector<Isa> available_isas();

/// The fastest available that XORBOARD_ISA allows. Throws InputError for an unknown name there.
Isa active_isa();

}  // namespace xorboard::kernels
