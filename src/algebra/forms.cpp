#include "algebra/forms.hpp"

#include <algorithm>
#include <numeric>

#include "algebra/bit_product.hpp"
#include "algebra/form_rings.hpp"
#include "kernels/residue_rows.hpp"

namespace xorboard {

void add_lanes(Word* to, std::uint64_t to_lane, const Word* from, std::uint64_t from_lane,
               std::size_t count, unsigned factor, unsigned modulus) {
  if (modulus == 2) return xor_bits(to, to_lane, from, from_lane, factor * count);
  kernels::add_multiple(reinterpret_cast<std::uint8_t*>(to) + to_lane,
                        reinterpret_cast<const std::uint8_t*>(from) + from_lane, count, factor,
                        modulus);
}

void multiply_lanes(gf2::BitView c, gf2::BitView a, gf2::BitView b, unsigned modulus, Job& job) {
  if (modulus == 2) return gf2::multiply_add(c, a, b, job);
  const LaneLayout lanes(modulus);
  std::vector<std::uint8_t> column(b.rows);
  for (std::size_t lane = 0; lane < b.words * sizeof(Word); ++lane) {
    job.poll();
    for (std::size_t i = 0; i < b.rows; ++i) column[i] = lanes.get(b.row(i), lane);
    if (std::ranges::all_of(column, [](std::uint8_t value) { return value == 0; })) continue;
    for (std::size_t i = 0; i < c.rows; ++i) {
      const auto* row = reinterpret_cast<const std::uint8_t*>(a.row(i));
      lanes.set(c.row(i), lane,
                std::inner_product(column.begin(), column.end(), row,
                                   std::uint64_t{lanes.get(c.row(i), lane)}) %
                    modulus);
    }
  }
}

Spent spend_checks(Forms checks, Forms& front, bool keep, Job& job) {
  const auto memory = job.reserve(front.bytes(), "the elimination");
  const auto spend = front.modulus().value == 2 ? spend_binary_checks : spend_residue_checks;
  return spend(std::move(checks), front, keep, job);
}

std::unique_ptr<Substitution> drop_idle_unknowns(Forms& front, bool keep, Job& job) {
  const auto memory = job.reserve(3 * front.bytes(), "the elimination");
  const bool binary = front.modulus().value == 2;
  return (binary ? drop_idle_binary_unknowns : drop_idle_residue_unknowns)(front, keep, job);
}

}  // namespace xorboard
