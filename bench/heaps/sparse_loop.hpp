// The sparse-space method as one writes it from the book: a heap at a time, on one thread.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

namespace xorboard::bench {

class SparseLoop {
 public:
  /// `digits` are an octal code's, from place 0. With `unequal`, "4" is Grundy's game.
  SparseLoop(const std::string& digits, bool unequal) : unequal_(unequal ? 1 : 0) {
    for (unsigned taken = 0; taken < digits.size(); ++taken) {
      for (unsigned left = 0; left < 3; ++left) {
        if (((digits[taken] - '0') >> left & 1) != 0) takes_[left].push_back(taken);
      }
    }
  }

  /// From heap 0.
  std::vector<std::uint16_t> values(unsigned largest) {
    values_.assign(largest + 1, 0);
    for (unsigned heap = 1; heap <= largest; ++heap) {
      if (std::has_single_bit(heap) && heap <= kLastChoice) choose_mask(heap);
      values_[heap] = static_cast<std::uint16_t>(value_of(heap));
      if (!common_[values_[heap]]) rare_.push_back({heap, values_[heap]});
    }
    return std::move(values_);
  }

 private:
  static constexpr unsigned kValues = 1024;
  static constexpr unsigned kLastChoice = 1 << 16;

  struct Rare {
    unsigned heap;
    unsigned value;
  };

  void choose_mask(unsigned heaps) {
    std::array<unsigned, kValues> tally{};
    for (unsigned heap = 1; heap < heaps; ++heap) ++tally[values_[heap]];
    unsigned best = 0;
    unsigned fewest = heaps;
    for (unsigned mask = 1; mask < kValues; ++mask) {
      unsigned rare = 0;
      for (unsigned v = 0; v < kValues; ++v)
        rare += std::popcount(v & mask) % 2 == 0 ? tally[v] : 0;
      if (rare < fewest) std::tie(fewest, best) = std::pair(rare, mask);
    }
    for (unsigned v = 0; v < kValues; ++v) common_[v] = std::popcount(v & best) % 2 != 0;
    rare_.clear();
    for (unsigned heap = 1; heap < heaps; ++heap) {
      if (!common_[values_[heap]]) rare_.push_back({heap, values_[heap]});
    }
  }

  unsigned value_of(unsigned heap) {
    const std::uint16_t* values = values_.data();
    std::array<bool, kValues> seen{};
    seen[0] = std::ranges::count(takes_[0], heap) != 0;
    for (const unsigned taken : takes_[1]) {
      if (taken < heap) seen[values[heap - taken]] = true;
    }
    for (const unsigned taken : takes_[2]) {
      for (const auto [rare, value] : rare_) {
        if (rare + taken >= heap) break;
        if (unequal_ == 0 || 2 * rare != heap) seen[value ^ values[heap - taken - rare]] = true;
      }
    }
    // Only the rare values below the least missing common one are still in doubt.
    std::array<bool, kValues> wanted{};
    unsigned missing = 0;
    unsigned guess = 0;
    for (; seen[guess] || !common_[guess]; ++guess)
      missing += (wanted[guess] = !seen[guess]) ? 1 : 0;
    // The ways to take go side by side, since one of them may never give some value.
    constexpr unsigned kAtOnce = 64;
    for (unsigned first = 1; missing > 0 && 2 * first <= heap; first += kAtOnce) {
      for (const unsigned taken : takes_[2]) {
        const unsigned rest = heap - std::min(heap, taken);
        const unsigned end = std::min(first + kAtOnce, (rest + 2 - unequal_) / 2);
        for (unsigned a = first; a < end; ++a) {
          const unsigned option = values[a] ^ values[rest - a];
          missing -= wanted[option] ? 1 : 0;
          wanted[option] = false;
        }
      }
    }
    return missing == 0 ? guess : std::ranges::find(wanted, true) - wanted.begin();
  }

  unsigned unequal_;
  std::array<std::vector<unsigned>, 3> takes_;  // by the number of heaps that are left
  std::array<bool, kValues> common_{};
  std::vector<Rare> rare_;
  std::vector<std::uint16_t> values_;
};

}  // namespace xorboard::bench
