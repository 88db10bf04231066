// The chase as a straight-line program. It works on a window of slots, one Block each, whose lanes
// (bits modulo 2, else bytes) are independent: each follows one unknown, or one pattern of presses.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kernels/bit_view.hpp"
#include "kernels/residue_tables.hpp"

namespace xorboard::kernels {

/// Holds the value that every light may end on under the goal `same`, and else zero.
inline constexpr std::uint32_t kCommonSlot = 0;

struct Term {
  std::int32_t offset = 0;  ///< from the step's own slot
  std::uint32_t weight = 1;
};

/// scale × (the sum of the terms - the light's target - the common slot)
struct Formula {
  enum class Shape : std::uint8_t {
    kAny,
    kUnweighted,  ///< every weight is 1
    kRecurrent,   ///< so, and the last term is the slot before, or the one before that
    kKnight,      ///< so, and the terms pair up as those of a knight's move do
  };
  std::size_t first_term = 0;
  std::uint32_t terms = 0;
  std::uint8_t scale = 1;
  Shape shape = Shape::kAny;
};

class Formulas {
 public:
  /// Returns the new formula's index.
  std::uint32_t add(std::span<const Term> terms, unsigned scale);
  void clear() { formulas_.clear(), terms_.clear(); }
  [[nodiscard]] const Formula& operator[](std::size_t i) const { return formulas_[i]; }
  [[nodiscard]] const Term* terms(const Formula& of) const { return terms_.data() + of.first_term; }

 private:
  std::vector<Formula> formulas_;
  std::vector<Term> terms_;
};

/// Acts on `length` neighbouring slots in rising order; `input` and `output` rise with them.
struct Step {
  enum class Kind : std::uint32_t {
    kZero,
    kCopy,     ///< from slot `input`
    kUnknown,  ///< button `output` is the stage's unknown `input`
    kForce,    ///< button `output` is the formula at light `input`
    kCheck,    ///< the stage's check `output` is the formula at light `input`
  };
  Kind kind = Kind::kZero;
  std::uint32_t slot = 0;
  std::uint32_t length = 0;
  std::uint32_t formula = 0;
  std::uint64_t input = 0;
  std::uint64_t output = 0;
};

struct Batch {
  Block constant{};  ///< 1 in the lanes where the lights' targets count
  Block* window = nullptr;
  const ResidueTables* tables = nullptr;  ///< null modulo 2
  const void* targets = nullptr;          ///< bits or bytes; null where each is `uniform_target`
  unsigned uniform_target = 0;

  /// To follow unknowns: unknown u has lane u + `lane_shift`, and the checks go to these rows.
  std::int64_t lane_shift = 0;
  BitView checks;

  /// To replay patterns instead: the lanes of each unknown. Checks are skipped.
  BitView values;

  /// Where the presses of the first lanes are written, as bits or bytes.
  std::span<void* const> presses;
};

void run_steps(std::span<const Step> steps, const Formulas& formulas, const Batch& batch);

/// A few lanes modulo 2 go several times as fast in a window of these.
using ThinSlot = std::uint32_t;
inline constexpr std::size_t kThinLanes = 32;
inline ThinSlot* thin_window(const Batch& batch) {
  return reinterpret_cast<ThinSlot*>(batch.window);
}

/// For the steps of a grid without `same`, in a single batch.
void run_thin_steps(std::span<const Step> steps, const Formulas& formulas, const Batch& batch);

}  // namespace xorboard::kernels
