#include "lights/cross/line_sums.hpp"

#include <algorithm>

#include "kernels/bit_strings.hpp"

namespace xorboard::lights {
namespace {

constexpr std::uint64_t kRowsBetweenPolls = 256;

std::uint8_t add_modulo(unsigned a, unsigned b, unsigned modulus) {
  return std::min(a + b, a + b - modulus);
}

}  // namespace

LineSums line_sums(const ValueGrid& grid, Job& job) {
  const unsigned modulus = grid.modulus();
  const std::uint64_t cols = grid.cols();
  const unsigned fill = grid.drawn() ? 0 : grid.get(0);
  LineSums sums{std::vector<std::uint8_t>(grid.rows(), cols % modulus * fill % modulus),
                std::vector<std::uint8_t>(cols, grid.rows() % modulus * fill % modulus)};
  if (!grid.drawn()) return sums;
  std::vector<Word> bits(words_for(cols));
  std::vector<Word> col_bits(bits.size());
  for (std::uint64_t row = 0; row < grid.rows(); ++row) {
    if (row % kRowsBetweenPolls == 0) job.poll();
    std::uint64_t total = 0;
    if (grid.binary()) {
      grid.bits().read_row(row, bits.data());
      kernels::xor_words(col_bits.data(), col_bits.data(), bits.data(), bits.size());
      total = kernels::count_ones(bits.data(), bits.size());
    } else {
      const std::uint8_t* values = grid.bytes() + row * cols;
      std::uint8_t* col_sums = sums.cols.data();
      for (std::size_t col = 0; col < cols; ++col) {
        total += values[col];
        col_sums[col] = add_modulo(col_sums[col], values[col], modulus);
      }
    }
    sums.rows[row] = total % modulus;
  }
  if (grid.binary()) {
    for (std::size_t col = 0; col < cols; ++col) sums.cols[col] = get_bit(col_bits.data(), col);
  }
  return sums;
}

ValueGrid outer_sum(const LineSums& sums, unsigned modulus, Job& job) {
  const std::size_t cols = sums.cols.size();
  ValueGrid result(sums.rows.size(), cols, modulus);
  // Modulo 2 there are only two kinds of row.
  std::vector kinds(2, std::vector<Word>(words_for(cols)));
  for (std::size_t col = 0; col < cols && modulus == 2; ++col) {
    flip_bit(kinds[1 - sums.cols[col]].data(), col);
  }
  for (std::uint64_t row = 0; row < sums.rows.size(); ++row) {
    if (row % kRowsBetweenPolls == 0) job.poll();
    const unsigned row_sum = sums.rows[row];
    if (modulus == 2) {
      result.bits().write_row(row, kinds[row_sum].data());
    } else {
      std::transform(sums.cols.begin(), sums.cols.end(), result.draw_bytes() + row * cols,
                     [=](unsigned col_sum) { return add_modulo(row_sum, col_sum, modulus); });
    }
  }
  return result;
}

}  // namespace xorboard::lights
