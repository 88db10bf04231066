// Simple loops over strings of words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "kernels/bit_view.hpp"

namespace xorboard::kernels {

/// to = a XOR b. `to` may be `a` or `b`.
void xor_words(Word* to, const Word* a, const Word* b, std::size_t count);

/// to = the XOR of some other rows. Rows fill whole Blocks. One may start some Blocks before `to`,
/// and then reads what has just been written.
void xor_rows(Word* to, std::span<const Word* const> rows, std::size_t words);

std::uint64_t count_ones(const Word* words, std::size_t count);

/// Row by row, packs the bits of `from` that `mask` selects into the start of `to`, and zeros the
/// rest of the last word that it writes.
void gather_columns(BitView to, BitView from, const Word* mask);

}  // namespace xorboard::kernels
