// With thin slots a vector holds neighbouring cells, in place of many lanes of one. So a step first
// adds up the terms that are already there, and then goes along its own results.
#include <algorithm>

#include "kernels/chase_steps.hpp"
#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/thin_steps.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<ThinSlot> kCells;
constexpr std::size_t kVectorCells = hn::MaxLanes(kCells);
/// Vectors that share the loop over the terms.
constexpr std::size_t kVectorsAtOnce = 4;

class ThinRun {
 public:
  ThinRun(const Step& step, const Formulas& formulas, const Batch& batch)
      : step_(step),
        terms_(formulas.terms(formulas[step.formula]), formulas[step.formula].terms),
        slots_(thin_window(batch) + step.slot),
        targets_(static_cast<const Word*>(batch.targets)),
        constant_(static_cast<ThinSlot>(batch.constant.words[0])),
        uniform_(targets_ == nullptr && batch.uniform_target != 0 ? constant_ : 0) {}

  [[nodiscard]] ThinSlot sum(std::size_t i) const {
    ThinSlot sum = targets_ != nullptr && get_bit(targets_, step_.input + i) ? constant_ : uniform_;
    for (const Term term : terms_) sum ^= *(slots_ + i + term.offset);
    return sum;
  }

  void force() const {
    constexpr std::size_t kAtOnce = kVectorsAtOnce * kVectorCells;
    const std::size_t length = step_.length;
    // A grid's terms are in the order of their cells, so those of the step's own row come last.
    std::size_t known = terms_.size();
    while (known > 0 && terms_[known - 1].offset < 0 &&
           static_cast<std::size_t>(-terms_[known - 1].offset) < length)
      --known;
    if (length < kAtOnce) {
      for (std::size_t i = 0; i < length; ++i) slots_[i] = sum(i);
      return;
    }
    for (std::size_t i = 0; i < length; i += kAtOnce)
      add_known(std::min(i, length - kAtOnce), terms_.first(known));
    add_own(terms_.subspan(known));
  }

 private:
  HWY_INLINE void add_known(std::size_t first, std::span<const Term> terms) const {
    hn::Vec<hn::ScalableTag<ThinSlot>> sums[kVectorsAtOnce];
    const Word lit = targets_ == nullptr
                         ? 0
                         : get_bits(targets_, step_.input + first, kVectorsAtOnce * kVectorCells);
    for (std::size_t j = 0; j < kVectorsAtOnce; ++j) {
      const Word bits = lit >> j * kVectorCells;
      sums[j] = IfThenElse(LoadMaskBits(kCells, reinterpret_cast<const std::uint8_t*>(&bits)),
                           Set(kCells, constant_), Set(kCells, uniform_));
    }
    for (const Term term : terms) {
      const ThinSlot* from = slots_ + first + term.offset;
      for (std::size_t j = 0; j < kVectorsAtOnce; ++j)
        sums[j] = Xor(sums[j], LoadU(kCells, from + j * kVectorCells));
    }
    for (std::size_t j = 0; j < kVectorsAtOnce; ++j)
      StoreU(sums[j], kCells, slots_ + first + j * kVectorCells);
  }

  void add_own(std::span<const Term> terms) const {
    ThinSlot* const slots = slots_;
    const std::size_t length = step_.length;
    std::size_t i = 0;
    if (terms.size() == 1 && terms[0].offset == -2) {
      Word pair = 0;
      hwy::CopyBytes<sizeof pair>(slots - 2, &pair);
#pragma GCC unroll 4
      for (; i < length / 2 * 2; i += 2) {
        Word next = 0;
        hwy::CopyBytes<sizeof next>(slots + i, &next);
        pair ^= next;
        hwy::CopyBytes<sizeof pair>(&pair, slots + i);
      }
    }
    for (; !terms.empty() && i < length; ++i) {
      ThinSlot sum = slots[i];
      for (const Term term : terms) sum ^= *(slots + i + term.offset);
      slots[i] = sum;
    }
  }

  const Step& step_;
  std::span<const Term> terms_;
  ThinSlot* slots_;
  const Word* targets_;
  ThinSlot constant_;
  ThinSlot uniform_;
};

HWY_INLINE void record_thin_presses(const Step& step, const Batch& batch) {
  const ThinSlot* slots = thin_window(batch) + step.slot;
  for (std::size_t lane = 0; lane < batch.presses.size(); ++lane) {
    for (std::size_t done = 0; done < step.length; done += 64) {
      const unsigned few = std::min<std::size_t>(64, step.length - done);
      Word bits = 0;
      unsigned i = 0;
      for (; i + kVectorCells <= few; i += kVectorCells) {
        Word some = 0;
        StoreMaskBits(kCells,
                      TestBit(LoadU(kCells, slots + done + i), Set(kCells, ThinSlot{1} << lane)),
                      reinterpret_cast<std::uint8_t*>(&some));
        bits |= some << i;
      }
      for (; i < few; ++i) bits |= Word{slots[done + i] >> lane & 1} << i;
      put_bits(static_cast<Word*>(batch.presses[lane]), step.output + done, few, bits);
    }
  }
}

void run_thin_steps(std::span<const Step> steps, const Formulas& formulas, const Batch& batch) {
  const bool replaying = batch.values.words > 0;
  ThinSlot* const window = thin_window(batch);
  for (const Step& step : steps) {
    ThinSlot* const slots = window + step.slot;
    switch (step.kind) {
      case Step::Kind::kZero:
        std::fill_n(slots, step.length, 0);
        continue;
      case Step::Kind::kCopy:
        for (std::size_t i = 0; i < step.length; ++i) slots[i] = window[step.input + i];
        continue;
      case Step::Kind::kUnknown:
        for (std::size_t i = 0; i < step.length; ++i) {
          const std::uint64_t unknown = step.input + i;
          slots[i] =
              static_cast<ThinSlot>(replaying ? *batch.values.row(unknown) : Word{1} << unknown);
        }
        break;
      case Step::Kind::kForce:
        ThinRun(step, formulas, batch).force();
        break;
      case Step::Kind::kCheck:
        for (std::size_t i = 0; !replaying && i < step.length; ++i)
          *batch.checks.row(step.output + i) = ThinRun(step, formulas, batch).sum(i);
        continue;
    }
    record_thin_presses(step, batch);
  }
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

void run_thin_steps(std::span<const Step> steps, const Formulas& formulas, const Batch& batch) {
  XORBOARD_KERNEL(run_thin_steps)(steps, formulas, batch);
}

}  // namespace xorboard::kernels
#endif
