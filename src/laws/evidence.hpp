// What the searches for each kind of law share.
#pragma once

#include "laws/guess.hpp"

namespace xorboard::laws {

/// The cost of the longest law that so many bits of evidence justify. Chance gives noise a law that
/// short less than once in a few hundred times.
inline int affordable(double bits) { return static_cast<int>((bits - 8) / 3.2); }

/// The bits that each value takes if it is told with no law, but only by how common it is, or its
/// step from the last. They are the evidence for a law that gives that value.
std::vector<float> surprises(std::span<const Word> values, Job& job);

/// A value, or for a wide one a hash.
Word fingerprint(const Integer& value);

/// The corner of the table on which laws are sought. They are then checked on all of it.
struct Evidence {
  Evidence(const Values& whole, Job& its_job);

  /// How many values were checked, or 0 if one of them does not fit. Past those that were asked
  /// for, it stops after a count of steps, of which a value takes `steps`.
  [[nodiscard]] std::uint64_t check(const std::function<bool(Place, const Integer&)>& fits,
                                    std::uint64_t steps = 1) const;
  /// The guess, if every value is as it predicts.
  [[nodiscard]] std::optional<Guess> checked(std::string kind, std::string text,
                                             Prediction value) const;

  const Values& values;
  Job& job;
  std::vector<Point> points;
  std::vector<float> bits;  ///< of each point
  /// So many values have been needed to refute a law, and so no later check stops sooner.
  mutable std::uint64_t refuted_by = 0;
};

/// With its cost, in the unit of a formula's.
struct Candidate {
  Guess guess;
  int cost = 0;
};

/// Its cost is 0 if it shows so often that no other law need be sought.
std::optional<Candidate> find_period(const Evidence& evidence);

/// A formula for each residue of n, which may refer to earlier values.
std::optional<Candidate> find_recurrence(const Evidence& evidence, int most);

std::optional<Guess> find_zeros(const Evidence& evidence);

}  // namespace xorboard::laws
