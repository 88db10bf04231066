#pragma once

#include <memory>
#include <optional>

#include "base/deadline.hpp"
#include "impartial/checker.hpp"
#include "impartial/front.hpp"
#include "impartial/mex.hpp"
#include "impartial/value_row.hpp"

namespace xorboard::impartial {

/// The values of a SplitRule from heap 0 up: by the sparse space while a mask helps, and else by
/// the plain mex rule.
class SplitTable {
 public:
  using Value = std::uint16_t;

  /// So many values show what more would cost.
  static constexpr std::uint64_t kSample = 1 << 15;

  SplitTable(SplitRule rule, Job& job) : rule_(std::move(rule)), job_(job), row_(job), mex_(job) {}
  SplitTable(const SplitTable&) = delete;
  SplitTable& operator=(const SplitTable&) = delete;
  ~SplitTable() = default;

  [[nodiscard]] const SplitRule& rule() const { return rule_; }
  [[nodiscard]] std::span<const Value> values() const { return row_.first(size_); }
  Buffer<Value> release() { return row_.release(); }

  /// Goes on until it has `size` values or a few more, or `deadline` has passed. It calls
  /// `report` every few milliseconds.
  void extend(std::uint64_t size, const Deadline& deadline, const std::function<void()>& report);
  /// An estimate for `size` values, in the unit of kMostWork. Before it has kSample of them, it
  /// assumes that no mask helps.
  [[nodiscard]] double cost(std::uint64_t size);

 private:
  [[nodiscard]] double cost_under(const Mask& mask, double heaps) const;
  void review_mask();
  void append_plainly();
  void append_by_mask(std::uint64_t end, const Deadline& deadline,
                      const std::function<void()>& report);

  SplitRule rule_;
  Job& job_;
  ValueRow<Value> row_;
  Mex mex_;
  std::uint64_t size_ = 0;
  Word any_ = 0;  // the OR of the values
  Mask mask_;
  std::optional<Mask> sample_mask_;
  // The mask is chosen again at this size, or at this many rare heaps.
  std::uint64_t review_size_ = 256;
  std::uint64_t review_rare_ = UINT64_MAX;
  std::uint64_t stretch_ = kernels::kHeapLanes;  // how far the front runs ahead of the checks
  // These are null while no mask helps.
  std::unique_ptr<Front> front_;
  std::unique_ptr<Checker> checker_;
};

}  // namespace xorboard::impartial
