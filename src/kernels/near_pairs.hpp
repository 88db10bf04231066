// Which rows of bits from one list are near which rows from another, by the bits in which they
// differ. A row is known by a word, and is made from tables only when it is needed.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kernels/bit_view.hpp"

namespace xorboard::kernels {

/// A word's row is the XOR of one row from each table of 256, as the word's bytes choose.
struct RowTables {
  const Block* rows = nullptr;
  std::size_t tables = 0;
  std::size_t blocks = 0;  ///< in a row
};

struct RowList {
  RowTables tables;
  std::span<const Word> words;
};

/// Two rows are near if they differ in at most `most` bits, and in at most `most_early` bits of
/// their first `early_words` words. Most pairs fail the latter, and cost only that much.
struct Nearness {
  std::size_t words = 0;
  std::size_t early_words = 0;
  std::int64_t most = 0;
  std::int64_t most_early = 0;
};

struct NearPair {
  Word held = 0;
  Word streamed = 0;
  std::int64_t distance = 0;
};

/// The held rows lie side by side in lanes, so many at a time.
inline constexpr std::size_t kHeldTogether = Block::kWords;

/// The scratch space of `near_pairs`.
constexpr std::size_t near_pairs_blocks(std::size_t held, std::size_t words) {
  return ceil_div(held, kHeldTogether) * words + ceil_div(words, Block::kWords);
}

/// Appends the near pairs. The held rows should fit the first-level cache.
void near_pairs(const RowList& held, const RowList& streamed, const Nearness& nearness,
                Block* scratch, std::vector<NearPair>& found);

}  // namespace xorboard::kernels
