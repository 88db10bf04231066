#include "lights/strips/band.hpp"

#include <algorithm>
#include <utility>

#include "kernels/bit_strings.hpp"

namespace xorboard::lights {

Strip::Strip(GridWiring grid, std::uint64_t cols, unsigned states)
    : wiring(std::move(grid)), width(cols), modulus(prime_powers(states).front()) {
  if (wiring.taps.empty()) return;
  above = std::max(0, -wiring.taps.front().row);
  below = std::max(above == 0 ? 1 : 0, wiring.taps.back().row);
}

// Fitted to doubling at widths from 5 to 1000, on Zen 5.
double Strip::spending_cost(double checks, double unknowns, double others) const {
  const double rank = std::min(checks, unknowns);
  const double rows = checks + others;
  if (modulus.value == 2) return 800 + rows * (15 + unknowns * (0.02 + rank * 0.00003));
  return 500 + 50 * rank + rows * (unknowns * 0.1 + rank * (0.4 + unknowns * 0.002));
}

void Band::spend(Forms checks, Job& job) {
  const Spent spent = spend_checks(std::move(checks), forms, false, job);
  tally = {tally.solvable && spent.consistent, tally.exponent - spent.exponent};
}

void copy_forms(Forms& to, std::size_t to_row, const Forms& from, std::size_t from_row,
                std::size_t count, std::size_t first_lane) {
  const LaneLayout lanes = to.lanes();
  const std::uint64_t bits = lanes.bits();
  const gf2::BitView out = to.view();
  const gf2::BitView in = from.view();
  for (std::size_t i = 0; i < count; ++i) {
    Word* row = out.row(to_row + i);
    const Word* source = in.row(from_row + i);
    copy_bits(row, first_lane * bits, source, 0, from.unknowns() * bits);
    lanes.set(row, to.unknowns(), lanes.get(source, from.unknowns()));
  }
}

void subtract_forms(Forms& to, std::size_t to_row, const Forms& from, std::size_t from_row,
                    std::size_t count) {
  const auto modulus = static_cast<std::uint8_t>(to.modulus().value);
  const std::size_t lanes = to.unknowns() + 1;
  for (std::size_t i = 0; i < count; ++i) {
    Word* row = to.view().row(to_row + i);
    const Word* source = from.view().row(from_row + i);
    if (modulus == 2) {
      kernels::xor_words(row, row, source, words_for(lanes));
      continue;
    }
    auto* bytes = reinterpret_cast<std::uint8_t*>(row);
    std::transform(bytes, bytes + lanes, reinterpret_cast<const std::uint8_t*>(source), bytes,
                   [=](std::uint8_t a, std::uint8_t b) { return a - b + (a < b ? modulus : 0); });
  }
}

}  // namespace xorboard::lights
