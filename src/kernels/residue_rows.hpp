// Operations on rows of residues, a byte each.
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

/// Does each operation in turn on each row. Rows fill whole Blocks.
void operate_on_rows(BitView rows, std::span<const RowOperation> operations,
                     const ResidueTables& tables);

/// to += factor × from, which may be `to` itself.
void add_multiple(std::uint8_t* to, const std::uint8_t* from, std::size_t count, unsigned factor,
                  unsigned modulus);

/// For each of `moves` in turn: adds the bytes of `row` up into the next of `totals`, and then adds
/// that row of `addends` to `row`. Rows fill whole Blocks.
void walk_totals(BitView row, BitView addends, std::span<const std::uint8_t> moves,
                 unsigned modulus, std::uint64_t* totals);

}  // namespace xorboard::kernels
