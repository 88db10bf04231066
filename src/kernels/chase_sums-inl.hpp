// The inner loops of the chase: one formula along a run of slots.
#if defined(XORBOARD_CHASE_SUMS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XORBOARD_CHASE_SUMS_INL
#undef XORBOARD_CHASE_SUMS_INL
#else
#define XORBOARD_CHASE_SUMS_INL
#endif

#include "kernels/chase_steps.hpp"
#include "kernels/residues-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {

HWY_INLINE const std::uint8_t* bytes_of(const Block* block) {
  return reinterpret_cast<const std::uint8_t*>(block);
}
/// The vector at byte `part` of a block.
HWY_INLINE Bytes load(const Block* block, std::size_t part) {
  return Load(kBytes, bytes_of(block) + part);
}
HWY_INLINE void store(Bytes v, Block* block, std::size_t part) {
  Store(v, kBytes, reinterpret_cast<std::uint8_t*>(block) + part);
}

/// What one step gives a loop. Each copies it first: stores of bytes could alias anything else.
struct Run {
  const Block* slots;
  Block* out;
  std::size_t out_stride;
  std::size_t length;
  std::uint64_t light;
  const void* targets;  // null if every light's seed is the first
  const Block* seeds;   // by target: what the sum starts from
};

template <bool kBits>
HWY_INLINE Bytes seed(const Run& run, Bytes uniform, std::size_t i, std::size_t part) {
  if (HWY_LIKELY(run.targets == nullptr)) return uniform;
  if (kBits)
    return load(run.seeds + get_bit(static_cast<const Word*>(run.targets), run.light + i), part);
  return load(run.seeds + static_cast<const std::uint8_t*>(run.targets)[run.light + i], part);
}

/// With kRecurrent the last term is a result of this same loop, and stays in a register: through
/// memory, each slot would wait some ten cycles for the one before.
template <unsigned kTerms, bool kRecurrent>
HWY_NOINLINE void xor_terms(const Run& given, const Term* terms) {
  const Run run = given;
  const Block* from[kTerms + 1];
  for (unsigned k = 0; k < kTerms; ++k) from[k] = run.slots + terms[k].offset;
  const bool two_back = kRecurrent && terms[kTerms].offset == -2;
  for (std::size_t part = 0; part < sizeof(Block); part += kVectorBytes) {
    const Bytes uniform = load(run.seeds, part);
    Bytes due = kRecurrent ? load(run.slots + terms[kTerms].offset, part) : Zero(kBytes);
    Bytes next = kRecurrent ? load(run.slots - 1, part) : due;
    for (std::size_t i = 0; i < run.length; ++i) {
      Bytes sum = seed<true>(run, uniform, i, part);
      for (unsigned k = 0; k + 1 < kTerms; k += 2) {
        sum = Xor3(sum, load(from[k] + i, part), load(from[k + 1] + i, part));
      }
      if (kTerms % 2 != 0) sum = Xor(sum, load(from[kTerms - 1] + i, part));
      if (kRecurrent) {
        sum = Xor(sum, due);
        due = two_back ? next : sum;
        next = sum;
      }
      store(sum, run.out + i * run.out_stride, part);
    }
  }
}

/// The knight's stencil is 1 + (x + 1/x)(y² + 1/y²) + (x² + 1/x²)(y + 1/y). Keeping the sums in y
/// for the next few slots halves the loads.
HWY_NOINLINE void xor_knight_terms(const Run& given, const Term* terms) {
  const Run run = given;
  const Block* const top = run.slots + terms[1].offset;
  const Block* const upper = run.slots + terms[3].offset;
  const Block* const middle = run.slots + terms[4].offset;
  const Block* const lower = run.slots + terms[6].offset;
  for (std::size_t part = 0; part < sizeof(Block); part += kVectorBytes) {
    const Bytes uniform = load(run.seeds, part);
    Bytes outer[2];
    Bytes inner[4];
    for (int k = 0; k < 2; ++k)
      outer[k] = Xor(load(top + k - 2, part), load(run.out + k - 2, part));
    for (int k = 0; k < 4; ++k)
      inner[k] = Xor(load(upper + k - 4, part), load(lower + k - 4, part));
    const auto force = [&](std::size_t i, std::size_t k, Bytes start) HWY_ATTR {
      const Bytes rest = Xor3(inner[k], load(middle + i, part), start);
      inner[k] = Xor(load(upper + i, part), load(lower + i, part));
      outer[k % 2] = Xor3(outer[k % 2], inner[k], rest);
      store(Xor(outer[k % 2], load(top + i, part)), run.out + i, part);
    };
    std::size_t first = 0;
    for (; run.targets == nullptr && first + 4 <= run.length; first += 4) {
#pragma GCC unroll 4
      for (std::size_t k = 0; k < 4; ++k) force(first + k, k, uniform);
    }
    for (; first < run.length; first += 4) {
#pragma GCC unroll 4
      for (std::size_t k = 0; k < 4; ++k) {
        if (first + k < run.length) force(first + k, k, seed<true>(run, uniform, first + k, part));
      }
    }
  }
}

HWY_NOINLINE void xor_many_terms(const Run& given, const Term* terms, std::size_t count) {
  const Run run = given;
  for (std::size_t i = 0; i < run.length; ++i) {
    for (std::size_t part = 0; part < sizeof(Block); part += kVectorBytes) {
      Bytes sum = seed<true>(run, load(run.seeds, part), i, part);
      for (std::size_t k = 0; k < count; ++k) {
        sum = Xor(sum, load(run.slots + i + terms[k].offset, part));
      }
      store(sum, run.out + i * run.out_stride, part);
    }
  }
}

/// A sum is nearly a nibble if it is one once this multiple of the modulus is taken from it.
constexpr unsigned nibble_step(unsigned modulus) { return 16 / modulus * modulus; }
constexpr bool nearly_nibble(std::uint64_t most, unsigned modulus) {
  return most < 16 + nibble_step(modulus);
}

/// For sums that fit in a byte: they are reduced only once. The last `kHeld` terms are results of
/// this same loop, and stay in registers.
template <unsigned kTerms, bool kNearlyNibbles, unsigned kHeld>
HWY_NOINLINE void add_terms(const Run& given, const Term* terms,
                            const ResidueTables::Times& times) {
  const Run run = given;
  const ResidueTables::Times scale = times;
  const Block* from[kTerms + 1];
  for (unsigned k = 0; k < kTerms; ++k) from[k] = run.slots + terms[k].offset;
  const bool two_back = kHeld > 0 && terms[kTerms].offset == -2;
  const Bytes step = Set(kBytes, nibble_step(scale.modulus));
  for (std::size_t part = 0; part < sizeof(Block); part += kVectorBytes) {
    const Bytes uniform = load(run.seeds, part);
    Bytes due = kHeld > 0 ? load(run.slots + terms[kTerms].offset, part) : uniform;
    Bytes last = kHeld > 0 ? load(run.slots - 1, part) : uniform;
    for (std::size_t i = 0; i < run.length; ++i) {
      Bytes sum = seed<false>(run, uniform, i, part);
      for (unsigned k = 0; k < kTerms; ++k) sum = Add(sum, load(from[k] + i, part));
      if (kHeld > 0) sum = Add(sum, kHeld == 2 ? Add(due, last) : due);
      sum = kNearlyNibbles && kHasShuffles ? times_nibbles(scale, Min(sum, Sub(sum, step)))
                                           : times_bytes(scale, sum, Set(kBytes, scale.modulus));
      due = two_back ? last : sum;
      last = sum;
      store(sum, run.out + i * run.out_stride, part);
    }
  }
}

HWY_NOINLINE void add_weighted_terms(const Run& given, const Term* terms, const Formula& formula,
                                     const ResidueTables& tables) {
  const Run run = given;
  const Bytes modulus = Set(kBytes, tables.modulus());
  for (std::size_t i = 0; i < run.length; ++i) {
    for (std::size_t part = 0; part < sizeof(Block); part += kVectorBytes) {
      Bytes sum = seed<false>(run, load(run.seeds, part), i, part);
      for (std::size_t k = 0; k < formula.terms; ++k) {
        Bytes term = load(run.slots + i + terms[k].offset, part);
        if (terms[k].weight != 1) term = times_bytes(tables.times(terms[k].weight), term, modulus);
        sum = add_modulo(sum, term, modulus);
      }
      store(times_bytes(tables.times(formula.scale), sum, modulus), run.out + i * run.out_stride,
            part);
    }
  }
}

/// Picks the loop for each formula.
class Sums {
 public:
  explicit Sums(const Batch& batch) : batch_(&batch) { make_seeds(); }

  /// To be called again when the common slot changes.
  void make_seeds() {
    const Batch& batch = *batch_;
    const unsigned count = batch.tables == nullptr ? 2 : batch.tables->modulus();
    for (unsigned target = 0; target < (batch.targets == nullptr ? 1 : count); ++target) {
      make_seed(seeds_[target], batch.targets == nullptr ? batch.uniform_target : target);
    }
  }

  HWY_INLINE void evaluate(const Step& step, const Formulas& formulas, Block* out,
                           std::size_t out_stride) const {
    const Formula& formula = formulas[step.formula];
    const Term* terms = formulas.terms(formula);
    const Run run{batch_->window + step.slot,
                  out,
                  out_stride,
                  step.length,
                  step.input,
                  batch_->targets,
                  seeds_};
    const bool unrolled = formula.terms < kUnrolled && formula.shape != Formula::Shape::kAny;
    if (batch_->tables == nullptr) {
      const bool recurs = step.kind == Step::Kind::kForce && step.length > 2;
      if (!unrolled) return xor_many_terms(run, terms, formula.terms);
      if (recurs && formula.shape == Formula::Shape::kKnight) return xor_knight_terms(run, terms);
      if (recurs && formula.shape == Formula::Shape::kRecurrent) {
        return xor_loop<true>(formula.terms - 1, Counts{})(run, terms);
      }
      return xor_loop<false>(formula.terms, Counts{})(run, terms);
    }
    const ResidueTables& tables = *batch_->tables;
    const std::uint64_t most = std::uint64_t{formula.terms + 1} * (tables.modulus() - 1);
    if (!unrolled || most > 255) return add_weighted_terms(run, terms, formula, tables);
    const auto held = [&](std::size_t back, std::int32_t offset) {
      return step.kind == Step::Kind::kForce && formula.terms >= back &&
             terms[formula.terms - back].offset == offset;
    };
    const ResidueTables::Times& scale = tables.times(formula.scale);
    if (!nearly_nibble(most, tables.modulus()))
      return add_loop<false, 0>(formula.terms, Counts{})(run, terms, scale);
    if (step.length > 1 && held(1, -1) && held(2, -2))
      return add_loop<true, 2>(formula.terms - 2, Counts{})(run, terms, scale);
    if (step.length > 1 && (held(1, -1) || held(1, -2)))
      return add_loop<true, 1>(formula.terms - 1, Counts{})(run, terms, scale);
    add_loop<true, 0>(formula.terms, Counts{})(run, terms, scale);
  }

 private:
  static constexpr unsigned kUnrolled = 10;  // enough for the named stencils
  using Counts = std::make_integer_sequence<unsigned, kUnrolled>;

  template <bool kRecurrent, unsigned... kTerms>
  static HWY_INLINE auto xor_loop(unsigned terms, std::integer_sequence<unsigned, kTerms...>)
      -> decltype(&xor_terms<0, false>) {
    static constexpr std::array kLoops = {&xor_terms<kTerms, kRecurrent>...};
    return kLoops[terms];
  }
  template <bool kNearlyNibbles, unsigned kHeld, unsigned... kTerms>
  static HWY_INLINE auto add_loop(unsigned terms, std::integer_sequence<unsigned, kTerms...>)
      -> decltype(&add_terms<0, false, 0>) {
    static constexpr std::array kLoops = {&add_terms<kTerms, kNearlyNibbles, kHeld>...};
    return kLoops[terms];
  }

  void make_seed(Block& seed, unsigned target) const {
    for (std::size_t part = 0; part < sizeof(Block); part += kVectorBytes) {
      const Bytes common = load(batch_->window + kCommonSlot, part);
      const Bytes constant = load(&batch_->constant, part);
      if (batch_->tables == nullptr) {
        store(target == 0 ? common : Xor(common, constant), &seed, part);
        continue;
      }
      const ResidueTables& tables = *batch_->tables;
      const Bytes modulus = Set(kBytes, tables.modulus());
      const Bytes goal = add_modulo(common, times_nibbles(tables.times(target), constant), modulus);
      store(times_bytes(tables.times(tables.modulus() - 1), goal, modulus), &seed, part);
    }
  }

  const Batch* batch_;
  Block seeds_[256];
};

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
