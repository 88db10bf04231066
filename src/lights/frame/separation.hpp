// A polynomial s(z, w) is a column of polynomials in z: row j is the coefficient of w^j.
#pragma once

#include <optional>

#include "algebra/pade/poly_rows.hpp"
#include "base/job.hpp"

namespace xorboard::lights {

/// s(w, z).
PolyRows with_variables_swapped(const PolyRows& s);

/// Row j is w^j modulo s, for each j up to `top`, as the coefficients of w^0 to w^(deg s − 1). To
/// keep them polynomials, all are multiplied by one power of the leading coefficient of s.
PolyRows remainders_of_powers(const PolyRows& s, std::size_t top, Job& job);

/// t = A(z)/B(z) = C(w)/D(w) modulo s, in lowest terms.
struct Separation {
  PolyRows in_z;  ///< the column (A, B)
  PolyRows in_w;  ///< the column (C, D)
};

/// The separating function of least degree, unless that is past 16 in either variable. `s` has both
/// variables in it, and a last row that is not 0.
std::optional<Separation> find_separation(const PolyRows& s, Job& job);

}  // namespace xorboard::lights
