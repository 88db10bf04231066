// The modulus N gives an equation N·u = 0 for each unknown u. With those, this is Hermite's
// elimination over GF(2)[x]: two equations are replaced by two others that generate the same, one
// with the gcd of their coefficients and one with 0. What is left for u is g·u = c, with g a
// divisor of N. The other equations imply (N/g)·c = 0, so it has 2^deg(g) solutions.
#include "lights/rings/equations.hpp"

#include <algorithm>
#include <utility>

namespace xorboard::lights {

void RingEquations::add(Equation equation) {
  if (!std::ranges::all_of(equation, &Poly::zero)) equations_.push_back(std::move(equation));
}

void RingEquations::add_multiple(Equation& to, const Equation& from, const Poly& factor) {
  for (std::size_t i = 0; i < to.size() && !factor.zero(); ++i) {
    if (!from[i].zero()) to[i] += ring_->product(from[i], factor);
  }
}

Equation RingEquations::take_pivot(std::size_t place) {
  Equation pivot;
  Poly divisor = ring_->poly();
  // The lowest degrees first, since a coefficient of 1 spares every gcd.
  std::ranges::stable_sort(equations_, {},
                           [&](const Equation& each) { return each[place].degree(); });
  for (Equation& equation : equations_) {
    job_->poll();
    if (equation[place].zero()) continue;
    pivot.resize(equation.size());
    const Poly own = std::exchange(equation[place], {});
    if (const Division exact = divide(own, divisor, *job_); exact.remainder.zero()) {
      add_multiple(equation, pivot, exact.quotient);
      continue;
    }
    const Bezout both = extended_gcd(divisor, own, *job_);
    Equation joined(equation.size());
    Equation rest(equation.size());
    add_multiple(joined, pivot, both.times_a);
    add_multiple(joined, equation, both.times_b);
    add_multiple(rest, pivot, divide(own, both.gcd, *job_).quotient);
    add_multiple(rest, equation, ring_->reduce(divide(divisor, both.gcd, *job_).quotient));
    pivot = std::move(joined);
    equation = std::move(rest);
    divisor = both.gcd;
  }
  std::erase_if(equations_,
                [](const Equation& each) { return std::ranges::all_of(each, &Poly::zero); });
  if (!pivot.empty()) pivot[place] = std::move(divisor);
  return pivot;
}

std::uint64_t RingEquations::eliminate(std::size_t unknown) {
  const Equation pivot = take_pivot(unknown);
  return (pivot.empty() ? ring_->poly() : pivot[unknown]).degree();
}

void RingEquations::shorten(std::size_t coefficients) {
  if (equations_.size() <= coefficients) return;
  std::vector<Equation> pivots;
  for (std::size_t place = 0; place < coefficients; ++place) {
    if (Equation pivot = take_pivot(place); !pivot.empty()) pivots.push_back(std::move(pivot));
  }
  equations_ = std::move(pivots);
}

}  // namespace xorboard::lights
