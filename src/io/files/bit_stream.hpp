#pragma once

#include <cstdint>
#include <vector>

#include "base/bit_grid.hpp"
#include "base/job.hpp"

namespace xorboard::io {

/// Bits that arrive in an unknown number. They are kept in pieces, so that growing copies nothing.
class BitStream {
 public:
  explicit BitStream(Job& job) : held_(job) {}

  /// From 1 to 64 bits; those above them in `bits` must be 0.
  void push(Word bits, unsigned count) {
    const unsigned filled = size_ % 64;
    pending_ |= bits << filled;
    size_ += count;
    if (filled + count < 64) return;
    if (next_ == end_) grow();
    *next_++ = pending_;
    pending_ = filled == 0 ? 0 : bits >> (64 - filled);
  }
  [[nodiscard]] std::uint64_t size() const { return size_; }

  /// Moves all the bits into a grid of as many.
  BitGrid to_grid(std::uint64_t rows, std::uint64_t cols) &&;

 private:
  void grow();

  Job::Reservation held_;
  std::vector<Buffer<Word>> pieces_;
  Word* next_ = nullptr;
  Word* end_ = nullptr;
  Word pending_ = 0;
  std::uint64_t size_ = 0;
};

}  // namespace xorboard::io
