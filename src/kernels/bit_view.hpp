#pragma once

#include <cstddef>
#include <cstdint>

#include "base/bits.hpp"

namespace xorboard::kernels {

/// The unit of vector work: 512 bits or 64 bytes, with every instruction set.
struct alignas(64) Block {
  static constexpr std::size_t kWords = 8;
  Word words[kWords];
};

/// A rectangle of words within a matrix of bits.
struct BitView {
  Word* data = nullptr;
  std::size_t rows = 0;
  std::size_t words = 0;
  std::size_t stride = 0;

  [[nodiscard]] Word* row(std::size_t i) const { return data + i * stride; }
  [[nodiscard]] BitView row_range(std::size_t first, std::size_t count) const {
    return {row(first), count, words, stride};
  }
  [[nodiscard]] BitView word_range(std::size_t first, std::size_t count) const {
    return {data + first, rows, count, stride};
  }
  [[nodiscard]] BitView rows_from(std::size_t first) const {
    return row_range(first, rows - first);
  }
  [[nodiscard]] BitView words_from(std::size_t first) const {
    return word_range(first, words - first);
  }
};

}  // namespace xorboard::kernels
