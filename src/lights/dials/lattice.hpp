#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "base/job.hpp"

namespace xorboard::lights {

/// A value at each place, below that place's own modulus.
using Residues = std::vector<std::uint32_t>;

/// The sums of some vectors of residues, in triangular form. Each row starts at its own place, its
/// pivot, with a divisor of the modulus there. Each sum is made in one way, by taking each row
/// fewer times than the modulus over that divisor.
class Lattice {
 public:
  static constexpr std::uint32_t kMostModulus = 1U << 30;

  explicit Lattice(Residues moduli) : moduli_(std::move(moduli)) {}

  void insert(Residues vector, Job& job);
  /// Adds a multiple of `row`.
  void add(Residues& vector, const Residues& row, std::int64_t times) const;
  /// Brings each row as low as it can be at the pivots of the later ones.
  void reduce(Job& job);
  /// The sums that are 0 before `first`, without those places.
  [[nodiscard]] Lattice from(std::size_t first) const;

  /// The logarithm to base 2 of the number of sums.
  [[nodiscard]] double bits() const;

  /// By their pivots.
  [[nodiscard]] const std::map<std::size_t, Residues>& rows() const { return rows_; }
  [[nodiscard]] const Residues& moduli() const { return moduli_; }

 private:
  Residues moduli_;
  std::map<std::size_t, Residues> rows_;
};

/// The cheapest presses that differ from some given ones by a sum of a lattice's rows.
class FewestTurns {
 public:
  /// Work that no search gets through, and from which a step can still be subtracted.
  static constexpr double kEndlessWork = 1e15;

  /// `costs` has one for each button. Refers to the lattice.
  FewestTurns(const Lattice& quiet, const Residues& presses, std::vector<std::uint8_t> costs,
              bool both_ways);

  /// Gives whether it went through them all within so much work, of about a nanosecond each. If
  /// it throws, the best so far stands.
  bool search(double work, Job& job);

  /// Each in the direction that needs fewer.
  [[nodiscard]] std::vector<std::int64_t> times() const;
  [[nodiscard]] std::uint64_t cost() const { return least_; }

 private:
  using Row = std::map<std::size_t, Residues>::const_iterator;

  [[nodiscard]] std::uint64_t cost_of(const Residues& presses, std::size_t first,
                                      std::size_t end) const;
  void move_by(Residues& presses, Row row, bool up) const;
  void descend(Row row, std::size_t depth, const Residues& presses, std::uint64_t spent, Job& job);

  const Lattice& quiet_;
  std::vector<std::uint8_t> costs_;
  bool both_ways_;
  Residues best_;
  std::uint64_t least_;
  std::vector<Residues> scratch_;  // two for each row
  double work_left_ = 0;
  double next_poll_ = 0;
};

}  // namespace xorboard::lights
