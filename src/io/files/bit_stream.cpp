#include "io/files/bit_stream.hpp"

#include <algorithm>

namespace xorboard::io {

void BitStream::grow() {
  constexpr std::size_t kFirstWords = 64;
  constexpr std::size_t kMostWords = std::size_t{1}
                                     << 18;  // a huge page, which goes back when freed
  const std::size_t words =
      pieces_.empty() ? kFirstWords : std::min(2 * pieces_.back().size(), kMostWords);
  held_.add(static_cast<double>(words) * sizeof(Word), "the board");
  pieces_.emplace_back(words);
  next_ = pieces_.back().begin();
  end_ = pieces_.back().end();
}

BitGrid BitStream::to_grid(std::uint64_t rows, std::uint64_t cols) && {
  // The grid's pages are touched only as the pieces are freed, so the bits are never held twice.
  BitGrid grid(rows, cols);
  Word* out = grid.draw();
  std::uint64_t left = size_ / 64;
  for (Buffer<Word>& piece : pieces_) {
    const std::size_t words = std::min<std::uint64_t>(left, piece.size());
    out = std::copy_n(piece.data(), words, out);
    left -= words;
    piece = {};
  }
  if (size_ % 64 != 0) *out = pending_;
  return grid;
}

}  // namespace xorboard::io
