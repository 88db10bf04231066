#pragma once

#include <span>
#include <vector>

#include "base/job.hpp"
#include "impartial/sparse_space.hpp"

namespace xorboard::impartial {

/// Checks the guesses of a Front: every rare value below a guess must be an option.
///
/// A small heap gives an option wherever the rest of the split has one certain value. With a row of
/// bits for each value, such a *witness* is tried on a whole piece of heaps at once. Only the heaps
/// that pass no witness are searched one by one, and what is found there becomes a witness too.
class Checker {
 public:
  /// The most guesses that wait to be checked: some milliseconds of work.
  static constexpr std::uint64_t kLongestStretch = kernels::kRingHeaps / 4;

  Checker(const SplitRule& rule, const Mask& mask, std::span<const std::uint16_t> values, Job& job);

  /// Takes in `values`, of which the first `settled` are final, and the rest are guesses. Of the
  /// final ones that it has seen before, only the last may have changed.
  void prepare(std::span<const std::uint16_t> values, std::uint64_t settled);

  /// The first heap from `first` on that lacks a rare option below its guess, or else `end`, which
  /// is at most a piece later. Different workers may ask at once.
  std::uint64_t first_doubt(std::uint64_t first, std::uint64_t end, unsigned worker);

 private:
  using Witnesses = std::vector<kernels::Witness>;

  void record(std::span<const std::uint16_t> values, std::uint64_t first);
  [[nodiscard]] Witnesses likely_witnesses(std::uint16_t option) const;
  /// Whether `heap` has the option; if so, `witnesses` may learn how.
  bool search(std::uint64_t heap, std::uint16_t option, Witnesses& witnesses) const;

  const SplitRule& rule_;
  Mask mask_;
  Job::Reservation memory_;
  const std::uint16_t* values_ = nullptr;
  std::uint64_t settled_ = 0;
  std::vector<std::uint8_t> ring_;
  std::vector<std::uint16_t> recorded_;                  // the value at each place of the ring
  std::vector<std::uint16_t> frequent_;                  // values, the most frequent first
  std::vector<std::vector<std::uint16_t>> small_heaps_;  // by value
  std::vector<std::vector<Witnesses>> witnesses_;        // by worker and option
};

}  // namespace xorboard::impartial
