#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace xorboard::kernels {

/// Products modulo a number up to 256, in the form that a vector shuffle looks up:
/// c × byte = low[byte % 16] + high[byte / 16].
class ResidueTables {
 public:
  struct alignas(16) Times {
    Times() = default;
    Times(unsigned c, unsigned q) : modulus(q), scaled(c * 256 / q) {
      const unsigned c16 = c * 16 % modulus;
      for (unsigned nibble = 0, x = 0, y = 0; nibble < 16; ++nibble) {
        low[nibble] = x;
        high[nibble] = y;
        x = std::min(x + c, x + c - modulus);
        y = std::min(y + c16, y + c16 - modulus);
      }
    }
    std::array<std::uint8_t, 16> low;
    std::array<std::uint8_t, 16> high;
    std::uint16_t modulus;
    std::uint16_t scaled;  ///< 256 c / modulus, for machines that have no shuffle
  };

  explicit ResidueTables(unsigned modulus) : times_(modulus) {
    for (unsigned c = 0; c < modulus; ++c) times_[c] = Times(c, modulus);
  }

  [[nodiscard]] unsigned modulus() const { return times_.size(); }
  [[nodiscard]] const Times& times(unsigned c) const { return times_[c]; }

 private:
  std::vector<Times> times_;
};

}  // namespace xorboard::kernels
