// A chase of whole rows, closed by congruences between polynomials.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "lights/polynomial/row_ring.hpp"

namespace xorboard::lights {

/// Fills in, or takes, the row with this index.
using RowSource = std::function<void(std::uint64_t, Row&)>;
using RowSink = std::function<void(std::uint64_t, const Row&)>;

/// Solves A·u[i] + C·(u[i−1] + u[i+1]) = target[i]. With T = A / C, the start of the chase reaches
/// row i as F_(i+1)(T) times itself, so the far edge asks for one congruence, or two where it
/// wraps.
///
/// Where C has no inverse, the rows split into a part on which it has one and a part on which a
/// power of it is 0. The chase is right on the first part, and `mend` then puts the second right.
class RowChase {
 public:
  /// A and C have no common factor. The first rows of quiet patterns are multiples of `within`,
  /// which is 1 unless A is a constant.
  RowChase(const RowRing& ring, MirrorRule rule, Side down, Word within, Job& job);

  [[nodiscard]] std::uint64_t nullity() const;
  /// The start that solves `target`, if there is one. Starts add up as their targets do.
  [[nodiscard]] std::optional<PolyPair> start_for(const RowSource& target);
  /// The start of a quiet pattern, from a share for each dimension.
  [[nodiscard]] PolyPair quiet_start(std::span<const std::uint8_t> shares) const;

  /// Gives every row to `sink`, and returns the row past the last, and the last.
  std::array<Row, 2> run(const PolyPair& start, const RowSource& target, const RowSink& sink) const;
  /// Takes the memory of two more boards where `needs_mending()`.
  void mend(BitGrid& presses, const RowSource& target) const;
  [[nodiscard]] bool needs_mending() const { return squarings_.has_value(); }

 private:
  /// h·s = r has a solution if `common`, the gcd of h and the modulus, divides r.
  struct Congruence {
    Poly common;
    Poly inverse;  // of h / common
    Poly quiet;    // its multiples are the solutions for r = 0
    std::uint64_t nullity = 0;
  };

  Poly invertible_part();
  void add_congruence(const Poly& h, const Poly& within);
  void apply_power(BitGrid& to, const BitGrid& from, std::uint64_t power) const;

  const RowRing& ring_;
  MirrorRule rule_;
  Side down_;
  Job& job_;
  std::optional<RowDivider> divider_;
  std::optional<unsigned> squarings_;  // until C is 0 on the second part, if there is one
  PolyModulus modulus_;
  PolyMatrix half_way_back_;  // where the chase wraps
  std::vector<Congruence> congruences_;
};

}  // namespace xorboard::lights
