#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "algebra/modulus.hpp"
#include "lights/joining.hpp"
#include "lights/method.hpp"

namespace xorboard::lights {

/// A problem with any modulus, answered modulo each of its prime powers and joined by the Chinese
/// remainder theorem. It refers to the problem and the job.
class Solutions {
 public:
  /// Uses the method that `job`'s options force, or else the cheapest.
  Solutions(const Problem& problem, Need need, Job& job);
  Solutions(const Problem& problem, Need need, Job& job, std::string_view method);

  [[nodiscard]] const JoinedCount& joined_count() const { return count_; }
  [[nodiscard]] Count count() const { return count_.count(); }
  /// The number of quiet patterns, factored, and its logarithm to base 2.
  [[nodiscard]] const std::vector<Factor>& quiet_factors() const { return count_.quiet_factors(); }
  [[nodiscard]] double quiet_bits() const;

  // The rest needs Need::kPatterns, and the caller reserves the patterns' memory.

  struct Share {
    PrimePower modulus;
    std::unique_ptr<Space> space;

    /// Generators `first` and on, modulo this prime power.
    [[nodiscard]] std::vector<ValueGrid> generators(std::uint64_t first, std::uint64_t count) const;
  };
  [[nodiscard]] const std::vector<Share>& shares() const { return shares_; }
  [[nodiscard]] std::uint64_t generators() const;

  /// Some solution. There must be one.
  [[nodiscard]] ValueGrid solution() const;

 private:
  const Problem& problem_;
  Job& job_;
  Job::Reservation memory_;
  std::deque<Problem> reduced_;
  std::vector<Share> shares_;
  JoinedCount count_;
};

}  // namespace xorboard::lights
