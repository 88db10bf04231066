// Products in the field of 2^64 elements.
#pragma once

#include <array>
#include <cstddef>

#include "base/bits.hpp"

namespace xorboard::kernels {

/// A map of words that is linear over GF(2), as the image of each value of each byte.
struct WordMap {
  std::array<std::array<Word, 256>, 8> bytes;

  [[nodiscard]] Word operator()(Word word) const {
    Word image = 0;
    for (unsigned i = 0; i < 8; ++i) image ^= bytes[i][(word >> (8 * i)) & 0xFF];
    return image;
  }
};

/// The product of two polynomials over GF(2), modulo x^64 + x^4 + x^3 + x + 1.
Word field_product(Word a, Word b);

/// products[i] = back(field_product(into(a[i]), into(b[i]))): products in another basis of the
/// field. `products` may be `a` or `b`.
void mapped_products(Word* products, const Word* a, const Word* b, std::size_t count,
                     const WordMap& into, const WordMap& back);

}  // namespace xorboard::kernels
