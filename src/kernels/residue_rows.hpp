// Operations on rows of residues, a byte each, that fill whole Blocks.
#pragma once

#include <span>

#include "kernels/bit_view.hpp"
#include "kernels/residue_tables.hpp"

namespace xorboard::kernels {

/// Adds to a row its own entry `lane` times `addend`, which is zero before entry `first`.
struct RowOperation {
  const std::uint8_t* addend = nullptr;
  std::size_t lane = 0;
  std::size_t first = 0;
};

/// Does each operation in turn on each row.
void operate_on_rows(BitView rows, std::span<const RowOperation> operations,
                     const ResidueTables& tables);

}  // namespace xorboard::kernels
