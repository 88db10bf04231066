// Polynomials modulo a prime up to 7, packed in words with the lowest power first.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/bits.hpp"

namespace xorboard::kernels {

/// The multiples of a residue by 0 to 6 fit in a word, which serves as a table.
inline constexpr unsigned kLargestPackedPrime = 7;

/// A coefficient is a bit modulo 2, and a byte otherwise.
constexpr unsigned coefficient_bits(unsigned prime) { return prime == 2 ? 1 : 8; }

/// Adds `factor` times each word of `from` to that of `to`, moved up by `shift` bits. The shift is
/// of whole coefficients, from −63 to 63, and the factor is from 1 to `prime` − 1.
void add_packed(Word* to, const Word* from, std::size_t count, int shift, unsigned factor,
                unsigned prime);

/// The rows of Beckermann and Labahn's elimination. Each has `cols` polynomials to clear, and then
/// `multipliers` that record how it was made. Either kind lies word by word: the lowest word of
/// each polynomial, then the next of each.
struct PolyElimination {
  /// A row's words are rounded up to a multiple of this.
  static constexpr std::size_t kGranule = 8;

  Word* rows = nullptr;
  std::size_t stride = 0;
  /// One for each row, and none of them 0 at the start.
  std::span<std::uint64_t> rooms;
  std::size_t cols = 0;
  std::size_t col_words = 0;
  std::size_t multipliers = 0;
  std::size_t multiplier_words = 0;
  unsigned prime = 2;
};

/// Clears the powers from `first` up to `end`, where all below `first` are clear. For each power
/// and column, the pivot is the first row with the most room among those that are not 0 there. It
/// clears the others, is multiplied by t, and loses one room. A row without room is set to 0.
void clear_powers(const PolyElimination& elimination, std::uint64_t first, std::uint64_t end);

}  // namespace xorboard::kernels
