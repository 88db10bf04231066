// Affine forms in some unknowns modulo a prime power, and changes of those unknowns.
#pragma once

#include <cstdint>
#include <memory>

#include "algebra/bit_matrix.hpp"
#include "algebra/modulus.hpp"
#include "base/job.hpp"

namespace xorboard {

/// How rows of residues lie in a gf2::Matrix: a lane is a bit modulo 2, and else a byte.
class LaneLayout {
 public:
  explicit LaneLayout(unsigned modulus) : bits_(modulus == 2 ? 1 : 8) {}

  [[nodiscard]] unsigned bits() const { return bits_; }
  [[nodiscard]] std::size_t per_block() const { return 512 / bits_; }
  [[nodiscard]] unsigned get(const Word* row, std::size_t lane) const {
    return get_bits(row, std::uint64_t{lane} * bits_, bits_);
  }
  void set(Word* row, std::size_t lane, unsigned value) const {
    put_bits(row, std::uint64_t{lane} * bits_, bits_, value);
  }

 private:
  unsigned bits_;
};

/// Adds `factor` times `count` lanes of one row to those of another.
void add_lanes(Word* to, std::uint64_t to_lane, const Word* from, std::uint64_t from_lane,
               std::size_t count, unsigned factor, unsigned modulus);

/// c += a × b, where `a` has a lane for each row of `b`.
void multiply_lanes(gf2::BitView c, gf2::BitView a, gf2::BitView b, unsigned modulus, Job& job);

/// A form a row: a lane for each unknown, then one for the constant. Rows fill whole Blocks.
class Forms {
 public:
  Forms(std::size_t rows, std::size_t unknowns, PrimePower modulus)
      : modulus_(modulus),
        unknowns_(unknowns),
        matrix_(rows, round_up(std::uint64_t{unknowns + 1} * lanes().bits(), 512)) {}

  static double bytes_for(double rows, double unknowns, unsigned modulus) {
    return gf2::matrix_bytes(rows, (unknowns + 1) * LaneLayout(modulus).bits() + 512) - rows * 64;
  }

  [[nodiscard]] PrimePower modulus() const { return modulus_; }
  [[nodiscard]] LaneLayout lanes() const { return LaneLayout(modulus_.value); }
  [[nodiscard]] std::size_t rows() const { return matrix_.rows(); }
  [[nodiscard]] std::size_t unknowns() const { return unknowns_; }
  [[nodiscard]] double bytes() const { return bytes_for(rows(), unknowns_, modulus_.value); }
  [[nodiscard]] gf2::Matrix& matrix() { return matrix_; }
  [[nodiscard]] gf2::BitView view() const { return gf2::view(matrix_); }

  [[nodiscard]] unsigned get(std::size_t row, std::size_t lane) const {
    return lanes().get(view().row(row), lane);
  }
  void set(std::size_t row, std::size_t lane, unsigned value) {
    lanes().set(view().row(row), lane, value);
  }

 private:
  PrimePower modulus_;
  std::size_t unknowns_;
  gf2::Matrix matrix_;
};

/// The way back from new unknowns to the old ones that they replaced.
class Substitution {
 public:
  Substitution() = default;
  Substitution(const Substitution&) = delete;
  Substitution& operator=(const Substitution&) = delete;
  virtual ~Substitution() = default;

  [[nodiscard]] virtual double bytes() const = 0;
  /// Values have a lane for each of some cases, a row for each unknown and a last row for the
  /// constant.
  [[nodiscard]] virtual gf2::Matrix old_values(const gf2::Matrix& new_values, Job& job) const = 0;
};

struct Spent {
  bool consistent = true;
  std::uint64_t exponent = 0;  ///< the checks take prime^exponent different values
  std::unique_ptr<Substitution> substitution;
};

/// Rewrites `front` in new unknowns, whose values reach just those values of the old ones that
/// make every check 0; each equally often. Gives the substitution only if `keep`.
Spent spend_checks(Forms checks, Forms& front, bool keep, Job& job);

/// Rewrites `front` in at most as many unknowns as it has rows, by a change of basis. The new
/// unknowns of the substitution are those, and then the ones that `front` no longer depends on.
std::unique_ptr<Substitution> drop_idle_unknowns(Forms& front, bool keep, Job& job);

}  // namespace xorboard
