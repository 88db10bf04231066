#include "kernels/residue_product.hpp"

#include <algorithm>

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/residue_product.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "kernels/residues-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {

constexpr std::size_t kTileRows = 4;
constexpr std::size_t kBandRows = 64;
/// Bytes of each addend that stay in the first-level cache while a band of rows goes past.
constexpr std::size_t kStripBytes = 256;

constexpr std::size_t addends_in_a_byte(unsigned modulus) {
  return kHasShuffles && modulus <= 4 ? 2 : 1;
}

/// A factor is packed like the addends: as a digit for each one in a byte.
class PackedProducts {
 public:
  explicit PackedProducts(unsigned modulus) : reduce_(1, modulus), modulus_(modulus) {
    const unsigned values = addends_in_a_byte(modulus) == 2 ? modulus * modulus : modulus;
    for (unsigned factor = 0; kHasShuffles && factor < values; ++factor) {
      for (unsigned x = 0; x < values; ++x)
        table_[factor][x] = (factor * x + factor / modulus * (x / modulus)) % modulus;
    }
  }

  /// How many products a reduced byte has room for.
  [[nodiscard]] std::size_t room() const {
    return (256 - modulus_) / ((modulus_ - 1) * (kHasShuffles ? 1 : modulus_ - 1));
  }

  [[nodiscard]] HWY_INLINE Bytes multiplier(std::uint8_t factor) const {
    return multiplier_of(factor, table_[factor]);
  }
  [[nodiscard]] HWY_INLINE Bytes reduced(Bytes v) const {
    return times_bytes(reduce_, v, Set(kBytes, modulus_));
  }

 private:
  alignas(16) std::uint8_t table_[16][16] = {};
  ResidueTables::Times reduce_;
  unsigned modulus_;
};

struct Tile {
  std::uint8_t* rows[kTileRows];
  std::uint8_t factors[kMostProductDepth][kTileRows];
};

template <std::size_t kVectors>
HWY_INLINE void add_to_tile(const Tile& tile, std::size_t at, BitView packed,
                            const PackedProducts& products) {
  Bytes sums[kTileRows][kVectors];
  for (std::size_t i = 0; i < kTileRows * kVectors; ++i)
    sums[i / kVectors][i % kVectors] =
        Load(kBytes, tile.rows[i / kVectors] + at + i % kVectors * kVectorBytes);
  const std::size_t room = products.room();
  for (std::size_t k = 0; k < packed.rows;) {
    for (const std::size_t end = std::min(packed.rows, k + room); k < end; ++k) {
      const auto* addend = reinterpret_cast<const std::uint8_t*>(packed.row(k)) + at;
      for (std::size_t i = 0; i < kTileRows; ++i) {
        const Bytes multiplier = products.multiplier(tile.factors[k][i]);
        for (std::size_t j = 0; j < kVectors; ++j) {
          sums[i][j] =
              Add(sums[i][j], multiplied(multiplier, Load(kBytes, addend + j * kVectorBytes)));
        }
      }
    }
    for (auto& row : sums) {
      for (Bytes& sum : row) sum = products.reduced(sum);
    }
  }
  for (std::size_t i = 0; i < kTileRows * kVectors; ++i)
    Store(sums[i / kVectors][i % kVectors], kBytes,
          tile.rows[i / kVectors] + at + i % kVectors * kVectorBytes);
}

void pack_addends(BitView addends, unsigned modulus) {
  if (addends_in_a_byte(modulus) == 1) return;
  for (std::size_t i = 0; i < addends.rows / 2; ++i) {
    std::transform(addends.row(2 * i), addends.row(2 * i) + addends.words, addends.row(2 * i + 1),
                   addends.row(i), [=](Word low, Word high) { return low + modulus * high; });
  }
}

void add_products(BitView rows, BitView packed, std::span<const std::size_t> lanes,
                  std::size_t first, unsigned modulus) {
  constexpr std::size_t kVectors = kVectorBytes == sizeof(Block) ? 4 : 2;
  const PackedProducts products(modulus);
  const bool pairs = addends_in_a_byte(modulus) == 2;
  packed.rows /= addends_in_a_byte(modulus);
  Tile tiles[kBandRows / kTileRows];
  for (std::size_t top = 0; top < rows.rows; top += kBandRows) {
    const std::size_t count = ceil_div(std::min(kBandRows, rows.rows - top), kTileRows);
    // A tile that is not full has its last row several times, which each get the same sum.
    for (std::size_t i = 0; i < count * kTileRows; ++i) {
      Tile& tile = tiles[i / kTileRows];
      auto* row = reinterpret_cast<std::uint8_t*>(rows.row(std::min(top + i, rows.rows - 1)));
      tile.rows[i % kTileRows] = row;
      for (std::size_t k = 0; k < packed.rows; ++k) {
        tile.factors[k][i % kTileRows] =
            pairs ? row[lanes[2 * k]] + modulus * row[lanes[2 * k + 1]] : row[lanes[k]];
      }
    }
    for (std::size_t strip = first * sizeof(Block); strip < 8 * rows.words; strip += kStripBytes) {
      const std::size_t end = std::min(strip + kStripBytes, 8 * rows.words);
      for (const Tile& tile : std::span(tiles, count)) {
        for (const std::uint8_t* row : tile.rows) {
          for (std::size_t at = end; at < std::min(end + kStripBytes, 8 * rows.words);
               at += sizeof(Block))
            __builtin_prefetch(row + at, 1, 2);
        }
        std::size_t at = strip;
        for (; at + kVectors * kVectorBytes <= end; at += kVectors * kVectorBytes)
          add_to_tile<kVectors>(tile, at, packed, products);
        for (; at < end; at += kVectorBytes) add_to_tile<1>(tile, at, packed, products);
      }
    }
  }
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

void pack_addends(BitView addends, unsigned modulus) {
  XORBOARD_KERNEL(pack_addends)(addends, modulus);
}

void add_products(BitView rows, BitView packed, std::span<const std::size_t> lanes,
                  std::size_t first, unsigned modulus) {
  XORBOARD_KERNEL(add_products)(rows, packed, lanes, first, modulus);
}

}  // namespace xorboard::kernels
#endif
