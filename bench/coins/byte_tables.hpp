#pragma once

#include <array>
#include <cstdint>

namespace xorboard::bench {

/// The usual fast nim product: a table of the products of two bytes, and for each pair of byte
/// places a table that moves such a product there. Both stay in the cache.
class ByteTables {
 public:
  ByteTables() {
    for (unsigned i = 0; i < 256 * 256; ++i) bytes_[i / 256][i % 256] = slow(i / 256, i % 256, 8);
    for (unsigned i = 0; i < 8 * 8; ++i) {
      const std::uint64_t place = slow(1ULL << (i / 8 * 8), 1ULL << (i % 8 * 8), 64);
      for (unsigned byte = 0; byte < 256; ++byte)
        placed_[i / 8][i % 8][byte] = slow(place, byte, 64);
    }
  }

  [[nodiscard]] std::uint64_t product(std::uint64_t a, std::uint64_t b) const {
    std::uint64_t result = 0;
    for (unsigned i = 0; i < 8; ++i) {
      for (unsigned j = 0; j < 8; ++j)
        result ^= placed_[i][j][bytes_[a >> 8 * i & 255][b >> 8 * j & 255]];
    }
    return result;
  }

 private:
  static std::uint64_t slow(std::uint64_t a, std::uint64_t b, unsigned bits) {
    if (a < 2 || b < 2) return a * b;
    const unsigned h = bits / 2;
    const std::uint64_t mask = (1ULL << h) - 1;
    const std::uint64_t low = slow(a & mask, b & mask, h);
    const std::uint64_t both = slow((a & mask) ^ a >> h, (b & mask) ^ b >> h, h);
    return (both ^ low) << h ^ low ^ slow(slow(a >> h, b >> h, h), 1ULL << (h - 1), h);
  }

  std::array<std::array<std::uint8_t, 256>, 256> bytes_{};
  std::array<std::array<std::array<std::uint64_t, 256>, 8>, 8> placed_{};
};

inline const ByteTables& byte_tables() {
  static const ByteTables tables;
  return tables;
}

}  // namespace xorboard::bench
