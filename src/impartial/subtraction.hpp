// The values of subtraction games, in which a move takes one of a set of amounts from a heap.
#pragma once

#include <functional>
#include <optional>

#include "impartial/mex.hpp"
#include "impartial/number_set.hpp"
#include "impartial/value_row.hpp"

namespace xorboard::impartial {

/// The closed law of one range of amounts, of the odd or the even ones, or of a number's powers.
class SubtractionLaw {
 public:
  /// Nothing for any other set.
  static std::optional<SubtractionLaw> of(const NumberSet& amounts);

  [[nodiscard]] Word value(std::uint64_t heap) const;
  /// No heap up to this one is worth more.
  [[nodiscard]] Word most(std::uint64_t heap) const {
    return width_ == 0 ? 2 : std::min(heap, lap_ - 1) / width_;
  }
  /// The XOR of the values of the heaps below `end`.
  [[nodiscard]] Word sum_below(std::uint64_t end) const;
  /// Only for a finite set.
  [[nodiscard]] std::optional<std::uint64_t> period() const {
    return amounts_.largest() == NumberSet::kOpen ? std::nullopt : std::optional(lap_);
  }

  struct Moves {
    std::uint64_t count = 0;
    std::uint64_t left = 0;  ///< by the one with this `index`
  };
  /// The moves from `heap` to a heap that is worth `option`.
  [[nodiscard]] Moves moves_to(std::uint64_t heap, Word option, std::uint64_t index = 0) const;

 private:
  SubtractionLaw(NumberSet amounts, std::uint64_t lap, std::uint64_t width)
      : amounts_(std::move(amounts)), lap_(lap), width_(width) {}

  NumberSet amounts_;
  std::uint64_t lap_;
  std::uint64_t width_;
};

/// A table by the mex rule, with the members of SplitTable. A heap takes a step for each amount,
/// or for each range of them where that is quicker.
class SubtractionRow {
 public:
  using Value = std::uint32_t;
  static constexpr std::uint64_t kSample = 1 << 12;

  SubtractionRow(NumberSet amounts, Job& job);

  [[nodiscard]] std::span<const Value> values() const { return row_.first(size_); }
  Buffer<Value> release() { return row_.release(); }
  void extend(std::uint64_t size, const Deadline& deadline, const std::function<void()>& report);
  [[nodiscard]] double cost(std::uint64_t size) const;

 private:
  Value next_by_amounts();
  Value next_by_ranges();

  NumberSet amounts_;
  bool by_ranges_;
  ValueRow<Value> row_;
  std::uint64_t size_ = 0;

  ValueRow<Value> taken_;  // the amounts so far
  std::uint64_t members_ = 0;
  Mex mex_;
  Word any_ = 0;  // the OR of the values

  struct Tally {
    std::uint32_t options;  // of the present heap, that have this value
    bool queued;
  };
  ValueRow<Tally> tallies_;  // for each value so far
  Value distinct_ = 0;
  ValueRow<Value> queue_;  // least first: each of those that no option has, and some others
  std::size_t queued_ = 0;
};

}  // namespace xorboard::impartial
