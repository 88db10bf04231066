#include "lights/baselines.hpp"

#include <algorithm>
#include <bit>

namespace xorboard::bench {
namespace {

using Byte = std::uint8_t;

/// The entry with the fewest factors of the prime, from (k, k) on; its divisor is kModulus if none.
template <unsigned kPrime, unsigned kModulus>
std::array<std::size_t, 3> find_pivot(const std::vector<std::vector<Byte>>& rows, std::size_t k) {
  for (unsigned divisor = 1; divisor < kModulus; divisor *= kPrime) {
    for (std::size_t j = k; j < rows.size(); ++j) {
      for (std::size_t i = k; i < rows.size(); ++i) {
        if (rows[i][j] % (divisor * kPrime) != 0) return {i, j, divisor};
      }
    }
  }
  return {k, k, kModulus};
}

}  // namespace

PlainCount banded_elimination(const Rows& board, std::span<const Offset> stencil) {
  const std::int64_t rows = std::ssize(board);
  const std::int64_t cols = std::ssize(board[0]);
  std::int64_t reach = 0;
  for (const auto& [down, right] : stencil) reach = std::max(reach, down * cols + right);
  // The row whose first column is j keeps its words from word j / 64 on, and last its target.
  const std::size_t words = 2 * reach / 64 + 2;
  std::vector<std::uint64_t> pivots(rows * cols * (words + 1));
  std::vector<std::uint64_t> row(2 * words + 2);
  PlainCount count;
  for (std::int64_t light = 0; light < rows * cols; ++light) {
    const char cell = board[light / cols][light % cols];
    if (cell == '_') continue;
    const std::int64_t base = std::max<std::int64_t>(0, light - reach) / 64;
    std::fill(row.begin(), row.end(), 0);
    for (const auto& [down, right] : stencil) {
      const std::int64_t r = light / cols + down;
      const std::int64_t c = light % cols + right;
      if (r < 0 || r >= rows || c < 0 || c >= cols || board[r][c] == '_') continue;
      row[(r * cols + c) / 64 - base] |= std::uint64_t{1} << (r * cols + c) % 64;
    }
    std::uint64_t target = cell - '0';
    for (std::size_t at = 0;;) {
      while (at < words && row[at] == 0) ++at;
      if (at == words) {
        ++count.nullity;
        count.solvable &= target == 0;
        break;
      }
      std::uint64_t* __restrict pivot =
          &pivots[(64 * (base + at) + std::countr_zero(row[at])) * (words + 1)];
      std::uint64_t* __restrict rest = &row[at];
      if (pivot[0] == 0) {
        std::copy_n(rest, words, pivot);
        pivot[words] = target;
        break;
      }
      for (std::size_t i = 0; i < words - at; ++i) rest[i] ^= pivot[i];
      target ^= pivot[words];
    }
  }
  return count;
}

template <unsigned kPrime, unsigned kModulus>
PlainCount byte_chase(std::size_t side) {
  using Cells = std::vector<std::vector<Byte>>;
  Cells above(side + 2, std::vector<Byte>(side + 1));
  Cells here = above;
  for (std::size_t c = 0; c < side; ++c) here[c + 1][c] = 1;
  for (std::size_t r = 0; r < side; ++r) {
    for (std::size_t c = 1; c <= side; ++c) {
      Byte* __restrict out = above[c].data();
      const Byte* left = here[c - 1].data();
      const Byte* middle = here[c].data();
      const Byte* right = here[c + 1].data();
      ++out[side];
      for (std::size_t u = 0; u <= side; ++u) {
        out[u] =
            static_cast<Byte>(5 * kModulus - out[u] - left[u] - middle[u] - right[u]) % kModulus;
      }
    }
    std::swap(above, here);
  }
  Cells checks(here.begin() + 1, here.end() - 1);
  PlainCount count;
  for (std::size_t k = 0; k < side; ++k) {
    const auto [row, col, divisor] = find_pivot<kPrime, kModulus>(checks, k);
    std::swap(checks[k], checks[row]);
    for (std::size_t i = k; i < side && col != k; ++i) std::swap(checks[i][k], checks[i][col]);
    for (std::size_t rest = divisor; rest > 1; rest /= kPrime) ++count.nullity;
    count.solvable &= checks[k][side] % divisor == 0;
    for (std::size_t i = k + 1; i < side; ++i) {
      Byte times = 0;
      while ((checks[i][k] + times * checks[k][k]) % kModulus != 0) ++times;
      Byte* __restrict to = checks[i].data();
      const Byte* from = checks[k].data();
      for (std::size_t j = k; j <= side && times != 0; ++j) {
        to[j] = static_cast<Byte>(to[j] + times * from[j]) % kModulus;
      }
    }
  }
  return count;
}

template PlainCount byte_chase<2, 2>(std::size_t);
template PlainCount byte_chase<2, 4>(std::size_t);
template PlainCount byte_chase<3, 3>(std::size_t);

std::uint64_t gray_walk(std::vector<std::uint64_t> presses,
                        const std::vector<std::vector<std::uint64_t>>& quiet, std::uint64_t steps) {
  std::uint64_t fewest = 0;
  for (const std::uint64_t word : presses) fewest += std::popcount(word);
  const std::size_t words = presses.size();
  std::uint64_t* __restrict now = presses.data();
  for (std::uint64_t step = 1; step < steps; ++step) {
    const std::uint64_t* pattern = quiet[std::countr_zero(step)].data();
    std::uint64_t total = 0;
    for (std::size_t i = 0; i < words; ++i) total += std::popcount(now[i] ^= pattern[i]);
    fewest = std::min(fewest, total);
  }
  return fewest;
}

}  // namespace xorboard::bench
