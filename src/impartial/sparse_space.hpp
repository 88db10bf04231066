// Berlekamp's sparse space. A mask parts the values, by the parity of their masked bits, into a
// *common* half and a *rare* one, and in most hard games few heaps are rare. Two common heaps make
// a rare option, so every common option of a heap comes from a pair with a rare heap in it. Those
// few pairs give the least common value that is missing. That is the heap's value, unless a rare
// one below it is missing too.
#pragma once

#include <span>
#include <vector>

#include "base/bits.hpp"
#include "impartial/splits.hpp"

namespace xorboard::impartial {

struct Mask {
  Word bits = 0;
  /// Where all splits take an odd number, or all an even one, the halves may swap from heap to
  /// heap: 1 if they do, and then `phase` is the parity of what is taken.
  Word alternates = 0;
  Word phase = 0;
  std::uint64_t rare_heaps = 0;
  /// Whether rare heaps are few enough to beat the plain method.
  bool helps = false;

  [[nodiscard]] bool common(std::uint64_t heap, Word value) const {
    return ((std::popcount(value & bits) ^ (alternates & (heap + phase))) & 1) != 0;
  }
};

/// The mask that leaves the fewest rare heaps among `values`, which start at heap 0.
Mask best_mask(const SplitRule& rule, std::span<const std::uint16_t> values);

/// Values are below this, which leaves the guesses a bit to spare.
inline constexpr Word kValueLimit = 1 << 15;

/// Guesses values, on the assumption that no new heap is rare.
class Front {
 public:
  Front(const SplitRule& rule, const Mask& mask, std::span<const std::uint16_t> values);

  void add_rare(std::uint64_t heap, std::uint16_t value);
  /// Gives the kHeapLanes heaps from `first` on their least missing common values.
  void guess(std::uint16_t* values, std::uint64_t first);

 private:
  const SplitRule& rule_;
  Mask mask_;
  std::vector<kernels::Partner> partners_;  // by rising distance
  std::vector<std::uint16_t> common_;       // for heap 0, a bit for each value
  std::vector<std::uint16_t> seen_;
  std::vector<std::uint64_t> stamps_;  // for each value, the last guess that had it as an option
  std::uint64_t guesses_ = 0;
};

/// Checks guesses. Partners that gave a rare option to one heap are the likeliest to give it to
/// others, so it keeps them as *witnesses*, and tries them on all lanes before any search.
class Checker {
 public:
  Checker(const SplitRule& rule, const Mask& mask) : rule_(rule), mask_(mask) {}

  /// The first lane from heap `first` that lacks a rare option below its guess, or else
  /// kHeapLanes. The values below heap `settled` are final.
  std::size_t first_doubt(const std::uint16_t* values, std::uint64_t first, std::uint64_t settled);

 private:
  [[nodiscard]] std::optional<kernels::Partner> search(const std::uint16_t* values,
                                                       std::uint64_t heap,
                                                       std::uint16_t option) const;

  const SplitRule& rule_;
  Mask mask_;
  std::vector<std::vector<kernels::Partner>> witnesses_;  // by option
};

}  // namespace xorboard::impartial
