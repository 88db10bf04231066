#include "lights/chase/slot_ledger.hpp"

#include <algorithm>
#include <cstring>

namespace xorboard::lights {

bool SlotLedger::inside(std::int64_t first, std::int64_t count) const {
  return first >= 0 && first + count <= std::ssize(states_);
}

bool SlotLedger::readable(std::int64_t first, std::int64_t count) const {
  return inside(first, count) && std::memchr(states_.data() + first, kStale, count) == nullptr;
}

bool SlotLedger::write(SlotRange range) {
  if (!inside(range.first, range.count)) return false;
  std::memset(states_.data() + range.first, kCurrent, range.count);
  return true;
}

bool SlotLedger::reads_well(const Stage& stage, const kernels::Step& step) const {
  using Kind = kernels::Step::Kind;
  if (step.kind == Kind::kZero) return true;
  if (step.kind == Kind::kCopy) return readable(step.input, step.length);
  if (step.kind == Kind::kUnknown) return step.input + step.length <= stage.unknowns;
  if (step.kind == Kind::kCheck && step.output + step.length > stage.checks) return false;
  const kernels::Formula& formula = stage.formulas[step.formula];
  for (const kernels::Term term : std::span(stage.formulas.terms(formula), formula.terms)) {
    // A term that trails the slots being forced soon reads what the step itself has written.
    const bool trails = step.kind == Kind::kForce && term.offset < 0;
    const std::int64_t count =
        trails ? std::min<std::int64_t>(step.length, -term.offset) : step.length;
    if (!readable(std::int64_t{step.slot} + term.offset, count)) return false;
  }
  return readable(kernels::kCommonSlot, 1);
}

bool SlotLedger::admits(const Stage& stage, const std::vector<SlotRange>& held, std::size_t slots) {
  states_.resize(slots, kNeverWritten);
  std::ranges::replace(states_, kCurrent, kStale);
  return std::ranges::all_of(held, [&](SlotRange range) { return write(range); }) &&
         std::ranges::all_of(
             stage.steps,
             [&](const kernels::Step& step) {
               return reads_well(stage, step) &&
                      (step.kind == kernels::Step::Kind::kCheck || write({step.slot, step.length}));
             }) &&
         std::ranges::all_of(stage.front,
                             [&](SlotRange range) { return readable(range.first, range.count); });
}

}  // namespace xorboard::lights
