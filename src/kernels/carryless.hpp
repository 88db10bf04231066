// Polynomials over GF(2) as strings of words, lowest coefficient first.
#pragma once

#include <array>
#include <cstddef>

#include "base/bits.hpp"

namespace xorboard::kernels {

/// Writes the `a_count` + `b_count` words of the product, by Karatsuba's method. Neither is empty.
void multiply_words(Word* to, const Word* a, std::size_t a_count, const Word* b,
                    std::size_t b_count);

/// Writes 2 × `count` words.
void square_words(Word* to, const Word* from, std::size_t count);

/// Divides a power series by a polynomial whose lowest bit is set, in place.
void divide_series(Word* words, std::size_t count, Word divisor);

/// A 2×2 matrix of polynomials of degree below 64, row by row.
using WordMatrix = std::array<Word, 4>;

/// `transform_pair` works on this many words at a time.
inline constexpr std::size_t kPairGranule = 8;

/// Replaces the column (a, b) with `matrix` times it, dropping what passes `count` words, which is
/// a multiple of `kPairGranule`.
void transform_pair(const WordMatrix& matrix, Word* a, Word* b, std::size_t count);

/// The matrix of Euclid's steps on two polynomials of two words each, the first of degree 127,
/// until the second's degree is `drop` or more below that. `drop` is from 1 to 64.
WordMatrix euclid_words(std::array<Word, 2> a, std::array<Word, 2> b, int drop);

}  // namespace xorboard::kernels
