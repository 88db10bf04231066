#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace xorboard::kernels {

/// Products modulo a number up to 256, in the form that a vector shuffle looks up:
/// c × byte = low[byte % 16] + high[byte / 16].
class ResidueTables {
 public:
  struct alignas(16) Times {
    std::array<std::uint8_t, 16> low;
    std::array<std::uint8_t, 16> high;
  };

  explicit ResidueTables(unsigned modulus) : times_(modulus) {
    for (unsigned c = 0; c < modulus; ++c) {
      for (unsigned nibble = 0; nibble < 16; ++nibble) {
        times_[c].low[nibble] = c * nibble % modulus;
        times_[c].high[nibble] = c * nibble * 16 % modulus;
      }
    }
  }

  [[nodiscard]] unsigned modulus() const { return times_.size(); }
  [[nodiscard]] const Times& times(unsigned c) const { return times_[c]; }

 private:
  std::vector<Times> times_;
};

}  // namespace xorboard::kernels
