// A planner decides the order of a chase, and writes it down as steps. A button that no light
// forces is an unknown; a light that forces nothing is a check.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/job.hpp"
#include "kernels/chase_steps.hpp"
#include "lights/chase/creases.hpp"
#include "lights/problem.hpp"

namespace xorboard::lights {

struct SlotRange {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

/// The part of a chase between two eliminations.
struct Stage {
  std::vector<kernels::Step> steps;
  kernels::Formulas formulas;
  std::size_t unknowns = 0;
  std::size_t checks = 0;
  double terms = 0;              ///< about how many slots the steps read
  std::vector<SlotRange> front;  ///< the slots that later stages read
  double done = 0;               ///< the share of the chase at its end
  bool last = false;

  void clear() {
    steps.clear();
    formulas.clear();
    front.clear();
    terms = 0;
    unknowns = checks = 0;
  }

  void add_unknowns(std::uint32_t slot, std::uint32_t length, std::uint64_t button) {
    steps.push_back({kernels::Step::Kind::kUnknown, slot, length, 0, unknowns, button});
    unknowns += length;
  }
  void add_checks(std::uint32_t slot, std::uint32_t length, std::uint32_t formula,
                  std::uint64_t light) {
    steps.push_back({kernels::Step::Kind::kCheck, slot, length, formula, light, checks});
    checks += length;
  }
};

class Planner {
 public:
  /// The room with which a grid's planner makes the whole chase one stage.
  static constexpr std::size_t kOneStage = ~std::size_t{0};

  Planner() = default;
  Planner(const Planner&) = delete;
  Planner& operator=(const Planner&) = delete;
  virtual ~Planner() = default;

  [[nodiscard]] virtual std::size_t slots() const = 0;
  /// The most slots in any stage's front.
  [[nodiscard]] virtual std::size_t widest_front() const = 0;

  /// Plans the next stage. It stays within `room` unknowns and `room` checks, unless the least
  /// that it can do passes that. The stage is valid until the next call.
  virtual const Stage& next(std::size_t room) = 0;
  /// Starts again: the same rooms give the same stages.
  virtual void rewind() = 0;
};

/// What a slot of the window is: a Block, or a ThinSlot.
enum class Slots { kWide, kThin };

/// Goes through a GridWiring's rows from the top. The planner refers to `problem` and `creases`.
std::unique_ptr<Planner> plan_grid(const Problem& problem, Job& job,
                                   const Creases* creases = nullptr, Slots slots = Slots::kWide);

enum class LightOrder { kGreedy, kAsListed };

/// For a SparseWiring. The planner refers to `problem`.
std::unique_ptr<Planner> plan_sparse(const Problem& problem, LightOrder order, Job& job);

}  // namespace xorboard::lights
