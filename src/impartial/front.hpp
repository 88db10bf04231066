#pragma once

#include <span>
#include <vector>

#include "base/job.hpp"
#include "impartial/sparse_space.hpp"

namespace xorboard::impartial {

/// Guesses values in the sparse space, on the assumption that no new heap is rare.
///
/// It works on *ranks*. A common value's rank among the common ones is the value without the lowest
/// bit of the mask, so ranks keep both XOR and order, and there are half as many to mark.
class Front {
 public:
  Front(const SplitRule& rule, const Mask& mask, std::span<const std::uint16_t> values, Job& job);

  void add_rare(std::uint64_t heap, std::uint16_t value);
  /// Makes ready to guess `count` heaps after `values`. Of the heaps that it has guessed before,
  /// only the last of `values` may have changed.
  void prepare(std::span<const std::uint16_t> values, std::uint64_t count);
  /// Gives the kHeapLanes heaps from `first` on their least missing common values.
  void guess(std::uint16_t* values, std::uint64_t first);

 private:
  [[nodiscard]] std::uint16_t rank_of(Word value) const;
  /// With a mark if the heap is rare.
  [[nodiscard]] std::uint16_t marked_rank(std::uint64_t heap, Word value) const;
  [[nodiscard]] std::uint16_t value_of(std::uint64_t heap, Word rank) const;

  const SplitRule& rule_;
  Mask mask_;
  Word low_;  // the bits below the one that a rank leaves out
  Job& job_;
  Job::Reservation memory_;
  Job::Reservation ranks_memory_;
  std::vector<kernels::Partner> partners_;  // by rising distance
  std::size_t ranked_ = 0;                  // so many of them read `ranks_`
  // The ranks from heap `base_` on, as far back as a partner reaches.
  Buffer<std::uint16_t> ranks_;
  std::uint64_t base_ = 0;
  std::vector<std::uint16_t> seen_;
  std::vector<std::uint8_t> near_;  // for each rank, the lane that last got it from a near partner
  unsigned appetite_ = 0;           // how many groups of ranks are marked at first, in 64ths
};

}  // namespace xorboard::impartial
