#include <algorithm>

#include "algebra/modulus.hpp"
#include "base/invariant.hpp"
#include "lights/chase/planner.hpp"
#include "lights/chase/sparse_order.hpp"

namespace xorboard::lights {
namespace {

using kernels::Step;

/// A button holds a slot from its decision to the last light that reads it.
class SparsePlanner final : public Planner {
 public:
  SparsePlanner(const Problem& problem, LightOrder order, Job& job)
      : problem_(problem),
        by_light_(sparse_of(problem.wiring)),
        memory_(job.reserve(kBytesPerDecision * (by_light_.rows() + by_light_.cols()) +
                                2.0 * sizeof(kernels::Term) * by_light_.links(),
                            "the chase")),
        decisions_(order_chase(problem, order, job)),
        slot_(by_light_.cols()),
        last_read_(by_light_.cols()) {
    for (std::uint32_t time = 0; time < decisions_.size(); ++time) {
      for_each_button(decisions_[time], [&](std::uint32_t button) { last_read_[button] = time; });
    }
    std::vector<std::uint32_t> spare;
    for (std::uint32_t time = 0; time < decisions_.size(); ++time) {
      if (const std::uint32_t button = decisions_[time].button; button != kNone) {
        if (spare.empty()) spare.push_back(slots_++);
        slot_[button] = spare.back();
        spare.pop_back();
      }
      for_each_button(decisions_[time], [&](std::uint32_t button) {
        if (last_read_[button] == time) spare.push_back(slot_[button]);
      });
    }
    needed_until_.resize(slots_);
  }

  [[nodiscard]] std::size_t slots() const override { return slots_; }
  [[nodiscard]] std::size_t widest_front() const override { return slots_; }

  void rewind() override {
    time_ = 0;
    std::fill(needed_until_.begin(), needed_until_.end(), 0);
  }

  const Stage& next(std::size_t room) override {
    stage_.clear();
    if (problem_.same && time_ == 0) stage_.add_unknowns(kernels::kCommonSlot, 1, 0);
    while (time_ < decisions_.size()) {
      add_step(decisions_[time_++]);
      if (std::max(stage_.unknowns, stage_.checks) >= room) break;
    }
    stage_.last = time_ == decisions_.size();
    stage_.done = stage_.last ? 1 : static_cast<double>(time_) / decisions_.size();
    for (std::uint32_t slot = 0; slot < slots_ && !stage_.last; ++slot) {
      if (slot == kernels::kCommonSlot ? problem_.same : needed_until_[slot] >= time_) {
        stage_.front.push_back({slot, 1});
      }
    }
    return stage_;
  }

 private:
  /// A decision, a slot and its times, and a step and a formula in growing lists.
  static constexpr double kBytesPerDecision = 32 + 2 * (sizeof(Step) + sizeof(kernels::Formula));

  /// The buttons that a decision reads or writes.
  template <class Visit>
  void for_each_button(Decision decision, Visit visit) const {
    if (decision.light == kNone) return visit(decision.button);
    for (const Link link : by_light_.row(decision.light)) {
      if (!problem_.no_button.get(link.index)) visit(link.index);
    }
  }

  void add_step(Decision decision) {
    const std::uint32_t slot = decision.button == kNone ? 0 : slot_[decision.button];
    if (decision.button != kNone) needed_until_[slot] = last_read_[decision.button];
    if (decision.light == kNone) return stage_.add_unknowns(slot, 1, decision.button);

    const unsigned modulus = problem_.modulus();
    unsigned scale = 1;
    terms_.clear();
    for (const Link link : by_light_.row(decision.light)) {
      if (link.index == decision.button) {
        scale = quotient(modulus - 1, link.weight, modulus);
        XORBOARD_INVARIANT(scale < modulus);  // the weight has an inverse
      } else if (!problem_.no_button.get(link.index)) {
        // No later button has taken this one's slot.
        XORBOARD_INVARIANT(needed_until_[slot_[link.index]] == last_read_[link.index]);
        terms_.push_back({static_cast<std::int32_t>(slot_[link.index] - slot), link.weight});
      }
    }
    stage_.terms += static_cast<double>(terms_.size() + 8);
    const std::uint32_t formula = stage_.formulas.add(terms_, scale);
    if (decision.button == kNone) return stage_.add_checks(slot, 1, formula, decision.light);
    stage_.steps.push_back({Step::Kind::kForce, slot, 1, formula, decision.light, decision.button});
  }

  const Problem& problem_;
  const SparseRows& by_light_;
  Job::Reservation memory_;
  std::vector<Decision> decisions_;
  std::vector<std::uint32_t> slot_;          // by button
  std::vector<std::uint32_t> last_read_;     // by button
  std::vector<std::uint32_t> needed_until_;  // by slot, for the button now in it
  std::uint32_t slots_ = kernels::kCommonSlot + 1;
  std::size_t time_ = 0;
  std::vector<kernels::Term> terms_;
  Stage stage_;
};

}  // namespace

std::unique_ptr<Planner> plan_sparse(const Problem& problem, LightOrder order, Job& job) {
  return std::make_unique<SparsePlanner>(problem, order, job);
}

}  // namespace xorboard::lights
