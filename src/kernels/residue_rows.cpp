#include "kernels/residue_rows.hpp"

#include <algorithm>

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/residue_rows.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "kernels/residues-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {

/// Rows that share each load of the addend.
constexpr std::size_t kRowsAtOnce = 4;

template <bool kNibbles, std::size_t kRows>
HWY_INLINE void operate(BitView rows, const RowOperation operation, const ResidueTables& tables) {
  const Bytes modulus = Set(kBytes, tables.modulus());
  std::uint8_t* row[kRows];
  ResidueTables::Times times[kRows];
  unsigned any = 0;
  for (std::size_t i = 0; i < kRows; ++i) {
    row[i] = reinterpret_cast<std::uint8_t*>(rows.row(i));
    times[i] = tables.times(row[i][operation.lane]);
    any |= row[i][operation.lane];
  }
  if (any == 0) return;
  for (std::size_t at = operation.first / kVectorBytes * kVectorBytes; at < 8 * rows.words;
       at += kVectorBytes) {
    const Bytes addend = Load(kBytes, operation.addend + at);
    for (std::size_t i = 0; i < kRows; ++i) {
      Bytes sum = Load(kBytes, row[i] + at);
      if constexpr (kNibbles) {
        sum = Add(sum, times_nibbles(times[i], addend));
        sum = Min(sum, Sub(sum, modulus));
      } else {
        sum = add_modulo(sum, times_bytes(times[i], addend, modulus), modulus);
      }
      Store(sum, kBytes, row[i] + at);
    }
  }
}

template <bool kNibbles>
void operate_with(BitView rows, std::span<const RowOperation> operations,
                  const ResidueTables& tables) {
  for (; rows.rows >= kRowsAtOnce; rows = rows.rows_from(kRowsAtOnce)) {
    for (const RowOperation& each : operations) operate<kNibbles, kRowsAtOnce>(rows, each, tables);
  }
  for (; rows.rows > 0; rows = rows.rows_from(1)) {
    for (const RowOperation& each : operations) operate<kNibbles, 1>(rows, each, tables);
  }
}

void operate_on_rows(BitView rows, std::span<const RowOperation> operations,
                     const ResidueTables& tables) {
  (tables.modulus() <= 16 ? operate_with<true> : operate_with<false>)(rows, operations, tables);
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

void operate_on_rows(BitView rows, std::span<const RowOperation> operations,
                     const ResidueTables& tables) {
  XORBOARD_KERNEL(operate_on_rows)(rows, operations, tables);
}

}  // namespace xorboard::kernels
#endif
