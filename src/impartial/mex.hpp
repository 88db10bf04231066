#pragma once

#include <algorithm>
#include <functional>
#include <span>

#include "base/bits.hpp"
#include "base/job.hpp"

namespace xorboard::impartial {

/// Finds the least number that is not among those marked.
class Mex {
 public:
  explicit Mex(Job& job) : job_(job), memory_(job) {}

  /// Forgets the marks, and makes room for numbers of `width` bits.
  void reset(unsigned width) {
    // A byte is marked without being read, which is faster until the marks outgrow the cache.
    constexpr unsigned kWidestInBytes = 20;
    packed_ = width > kWidestInBytes;
    const std::uint64_t size = (Word{1} << (packed_ ? width - 3 : width)) + 1;
    if (size == bytes_.size()) {
      std::fill(bytes_.begin(), bytes_.end(), 0);
      return;
    }
    bytes_ = {};
    memory_ = Job::Reservation(job_);
    memory_.add(static_cast<double>(size), "finding the values");
    bytes_ = Buffer<std::uint8_t>(size);
  }

  /// Marks `number(item)` for each of `items`.
  template <class Items, class Number>
  void mark_each(const Items& items, Number number) {
    std::uint8_t* bytes = bytes_.data();
    if (packed_) {
      for (const auto& item : items) bytes[number(item) / 8] |= 1U << (number(item) % 8);
    } else {
      for (const auto& item : items) bytes[number(item)] = kFull;
    }
  }
  void mark(std::span<const Word> numbers) { mark_each(numbers, std::identity()); }
  void mark(Word number) { mark(std::span(&number, 1)); }

  [[nodiscard]] bool marked(Word number) const {
    return (packed_ ? bytes_[number / 8] >> (number % 8) & 1 : bytes_[number]) != 0;
  }

  [[nodiscard]] Word least_unmarked() const {
    const auto* gap = std::find_if(bytes_.begin(), bytes_.end(), [](auto b) { return b != kFull; });
    const auto at = static_cast<Word>(gap - bytes_.begin());
    return packed_ ? 8 * at + std::countr_one(*gap) : at;
  }

 private:
  static constexpr std::uint8_t kFull = 0xFF;

  Job& job_;
  Job::Reservation memory_;
  Buffer<std::uint8_t> bytes_;
  bool packed_ = false;
};

}  // namespace xorboard::impartial
