#include "kernels/chase_steps.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/chase_steps.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "kernels/chase_sums-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {

/// Sets a slot to a single bit, or to zero if that lies outside it. Whole vectors are stored,
/// since a load of one would wait for smaller stores to finish.
HWY_INLINE void set_unit(Block& slot, std::uint64_t bit) {
  const hn::ScalableTag<Word> d;
  for (std::size_t word = 0; word < Block::kWords; word += Lanes(d)) {
    const auto here = Eq(Iota(d, word), Set(d, bit / 64));
    Store(IfThenElseZero(here, Set(d, Word{1} << bit % 64)), d, slot.words + word);
  }
}

HWY_INLINE void record_presses(const Step& step, const Batch& batch) {
  const Block* slots = batch.window + step.slot;
  for (std::size_t lane = 0; lane < batch.presses.size(); ++lane) {
    if (batch.tables != nullptr) {
      std::uint8_t* out = static_cast<std::uint8_t*>(batch.presses[lane]) + step.output;
      for (std::size_t i = 0; i < step.length; ++i) out[i] = bytes_of(slots + i)[lane];
      continue;
    }
    for (std::size_t done = 0; done < step.length; done += 64) {
      const unsigned few = std::min<std::size_t>(64, step.length - done);
      Word bits = 0;
      const Word* last = slots[done + few - 1].words + lane / 64;
#pragma GCC unroll 8
      for (unsigned i = 0; i < few; ++i)
        bits = 2 * bits + (*(last - i * Block::kWords) >> lane % 64 & 1);
      put_bits(static_cast<Word*>(batch.presses[lane]), step.output + done, few, bits);
    }
  }
}

void run_steps(std::span<const Step> steps, const Formulas& formulas, const Batch& batch) {
  const bool replaying = batch.values.words > 0;
  const unsigned lane_bits = batch.tables == nullptr ? 1 : 8;
  Sums sums(batch);
  for (const Step& step : steps) {
    Block* const slots = batch.window + step.slot;
    switch (step.kind) {
      case Step::Kind::kZero:
        for (std::size_t i = 0; i < step.length; ++i) set_unit(slots[i], ~Word{0});
        continue;
      case Step::Kind::kCopy:
        for (std::size_t i = 0; i < step.length; ++i) slots[i] = batch.window[step.input + i];
        continue;
      case Step::Kind::kUnknown:
        for (std::size_t i = 0; i < step.length; ++i) {
          const std::uint64_t unknown = step.input + i;
          set_unit(slots[i], replaying ? ~Word{0} : (unknown + batch.lane_shift) * lane_bits);
          if (replaying) std::copy_n(batch.values.row(unknown), batch.values.words, slots[i].words);
        }
        break;
      case Step::Kind::kForce:
        sums.evaluate(step, formulas, slots, 1);
        break;
      case Step::Kind::kCheck:
        if (replaying) continue;
        sums.evaluate(step, formulas, reinterpret_cast<Block*>(batch.checks.row(step.output)),
                      batch.checks.stride / Block::kWords);
        continue;
    }
    if (step.slot == kCommonSlot) {
      sums.make_seeds();
    } else if (!batch.presses.empty()) {
      record_presses(step, batch);
    }
  }
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

std::uint32_t Formulas::add(std::span<const Term> terms, unsigned scale) {
  using Shape = Formula::Shape;
  Shape shape = Shape::kAny;
  if (std::all_of(terms.begin(), terms.end(), [](Term term) { return term.weight == 1; })) {
    const auto gap = [&](std::size_t i) { return terms[i + 1].offset - terms[i].offset; };
    const std::int32_t last = terms.empty() ? 0 : terms.back().offset;
    shape = last == -1 || last == -2 ? Shape::kRecurrent : Shape::kUnweighted;
    if (terms.size() == 8 && last == -2 && gap(0) == 2 && gap(2) == 4 && gap(5) == 4) {
      shape = Shape::kKnight;
    }
  }
  formulas_.push_back({terms_.size(), static_cast<std::uint32_t>(terms.size()),
                       static_cast<std::uint8_t>(scale), shape});
  terms_.insert(terms_.end(), terms.begin(), terms.end());
  return formulas_.size() - 1;
}

void run_steps(std::span<const Step> steps, const Formulas& formulas, const Batch& batch) {
  XORBOARD_KERNEL(run_steps)(steps, formulas, batch);
}

}  // namespace xorboard::kernels
#endif
