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

void add_multiple(std::uint8_t* to, const std::uint8_t* from, std::size_t count, unsigned factor,
                  unsigned modulus) {
  const ResidueTables::Times times(factor, modulus);
  const Bytes q = Set(kBytes, modulus);
  const auto add = [&](std::uint8_t* sum, const std::uint8_t* addend) HWY_ATTR {
    StoreU(add_modulo(LoadU(kBytes, sum), times_bytes(times, LoadU(kBytes, addend), q), q), kBytes,
           sum);
  };
  std::size_t at = 0;
  for (; at + kVectorBytes <= count; at += kVectorBytes) add(to + at, from + at);
  std::uint8_t last[2][kVectorBytes] = {};
  std::copy(to + at, to + count, last[0]);
  std::copy(from + at, from + count, last[1]);
  add(last[0], last[1]);
  std::copy_n(last[0], count - at, to + at);
}

void walk_totals(BitView row, BitView addends, std::span<const std::uint8_t> moves,
                 unsigned modulus, std::uint64_t* totals) {
  const Bytes q = Set(kBytes, modulus);
  auto* const values = reinterpret_cast<std::uint8_t*>(row.data);
  for (std::size_t first = 0; first < 8 * row.words; first += ByteSum::kMostBytes) {
    const std::size_t end = std::min(first + ByteSum::kMostBytes, 8 * row.words);
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const auto* addend = reinterpret_cast<const std::uint8_t*>(addends.row(moves[i]));
      ByteSum sum;
      for (std::size_t at = first; at < end; at += kVectorBytes) {
        const Bytes v = Load(kBytes, values + at);
        sum.add(v);
        Store(add_modulo(v, Load(kBytes, addend + at), q), kBytes, values + at);
      }
      totals[i] += sum.total();
    }
  }
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

void operate_on_rows(BitView rows, std::span<const RowOperation> operations,
                     const ResidueTables& tables) {
  XORBOARD_KERNEL(operate_on_rows)(rows, operations, tables);
}

void add_multiple(std::uint8_t* to, const std::uint8_t* from, std::size_t count, unsigned factor,
                  unsigned modulus) {
  XORBOARD_KERNEL(add_multiple)(to, from, count, factor, modulus);
}

void walk_totals(BitView row, BitView addends, std::span<const std::uint8_t> moves,
                 unsigned modulus, std::uint64_t* totals) {
  XORBOARD_KERNEL(walk_totals)(row, addends, moves, modulus, totals);
}

}  // namespace xorboard::kernels
#endif
