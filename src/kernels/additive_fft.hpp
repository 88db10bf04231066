// Cantor's additive FFT. A polynomial over GF(2) is cut into pieces of 32 bits, which become the
// coefficients of one over GF(2^64); its spectrum is that one's values on a subspace of the field.
#pragma once

#include <cstddef>

#include "base/bits.hpp"
#include "kernels/word_matrices.hpp"

namespace xorboard::kernels {

/// A spectrum has 2^`order` words on a 64-byte boundary, and holds a polynomial of half as many.
inline constexpr unsigned kLeastSpectrumOrder = 8;

/// `scratch` is as large as `spectrum`. The order of the values depends on the
/// instruction set.
void to_spectrum(Word* spectrum, unsigned order, const Word* words, std::size_t count,
                 Word* scratch);

/// Writes the polynomial's first `count` words, and spoils `spectrum`.
void from_spectrum(Word* words, std::size_t count, Word* spectrum, unsigned order, Word* scratch);

/// sum += a × b, value by value.
void add_spectrum_product(Word* sum, const Word* a, const Word* b, unsigned order);

/// The spectra of several polynomials lie side by side, in so many words for each point. They have
/// any order from 1 on.
std::size_t spectra_pitch(std::size_t polys);

/// `polys` is one row of a matrix.
void to_spectra(Word* spectra, unsigned order, MatrixIn polys);

/// Writes the words of each polynomial from word `first` on, and spoils `spectra`.
void from_spectra(MatrixOut polys, std::size_t first, Word* spectra, unsigned order);

}  // namespace xorboard::kernels
