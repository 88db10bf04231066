// The laws that stand in files of their own. Each takes the rules that it answers for.
#pragma once

#include <memory>

#include "coins/analysis.hpp"
#include "impartial/subtraction.hpp"

namespace xorboard::coins {

/// For `up-to(most)`, or with `exact` for `exactly(most)`.
std::unique_ptr<Analysis> few_coins_law(const Rules& rules, std::uint64_t most, bool exact,
                                        std::uint64_t extent, Job& job);
std::unique_ptr<Analysis> ruler_law(const Rules& rules, Job& job);
std::unique_ptr<Analysis> turnips_law(const Rules& rules, Job& job);
std::unique_ptr<Analysis> square_law(const Rules& rules, std::uint64_t largest, Job& job);
std::unique_ptr<Analysis> subtraction_law(const Rules& rules, impartial::SubtractionLaw law,
                                          Job& job);
/// No law, but a faster table, for `run(lengths)`.
std::unique_ptr<Analysis> run_table(const Rules& rules, const NumberSet& lengths,
                                    std::uint64_t extent, Job& job);
/// The same for `subtract(distances)`, and for `grunt`.
std::unique_ptr<Tabulated> subtraction_table(const Rules& rules, const NumberSet& distances,
                                             std::uint64_t extent, Job& job);
std::unique_ptr<Analysis> grunt_table(const Rules& rules, std::uint64_t extent, Job& job);
/// No law, but only the coins that are needed, for a game whose moves lie before their last coin.
std::unique_ptr<Analysis> lazy_analysis(const Rules& rules, const Coin& extent, Job& job);

/// The number with an odd number of ones that has `index` such numbers below it.
inline Word odious(std::uint64_t index) { return 2 * index + (std::popcount(index) + 1) % 2; }

inline Word xor_of(Range range) {
  return impartial::xor_below(range.first) ^ impartial::xor_below(range.last + 1);
}

/// How many numbers below `end` have `bit`, which is below 63.
inline std::uint64_t with_bit_below(std::uint64_t end, unsigned bit) {
  return (end >> (bit + 1) << bit) + ((end >> bit & 1) != 0 ? end & low_bits(bit) : 0);
}

/// How many numbers of `side`, each raised by `shift`, are lowered by `change`. XOR lowers just
/// the numbers that have the top bit of `change`.
inline std::uint64_t lowered_by(const Natural& change, Side side, std::uint64_t shift) {
  if (change.bit_width() > 62) return 0;
  const auto top = static_cast<unsigned>(change.bit_width() - 1);
  std::uint64_t numbers = 0;
  for (const Range range : side) {
    numbers +=
        with_bit_below(range.last + shift + 1, top) - with_bit_below(range.first + shift, top);
  }
  return numbers;
}

/// In `ruler`, coin m from 1 is worth m's lowest bit, which is where the Gray codes of m - 1 and m
/// differ. So the first m coins sum to m's code, and a run to the XOR of two codes. The code is
/// linear, so that is the code of the XOR of its two ends.
inline Word ruler_sum(Range run) {
  const Word ends = run.first ^ (run.last + 1);
  return ends ^ ends >> 1;
}

inline Word from_gray_code(Word code) {
  for (unsigned shift = 1; shift < 64; shift *= 2) code ^= code >> shift;
  return code;
}

/// The one run that ends at `last` with this sum, if `sum` lowers `last` + 1. A number and its
/// Gray code have the same top bit, so that is just when the run starts at `last` or before.
inline Range ruler_run(std::uint64_t last, Word sum) {
  return {(last + 1) ^ from_gray_code(sum), last};
}

}  // namespace xorboard::coins
