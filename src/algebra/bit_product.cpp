#include "algebra/bit_product.hpp"

#include <algorithm>

#include "kernels/bit_strings.hpp"
#include "kernels/isa.hpp"
#include "kernels/matrix_product.hpp"

namespace xorboard::gf2 {
namespace {

/// Bit products below which threads cost more than they save: some 20 µs of GFNI's work.
constexpr double kSharedFrom = 3e8;
/// Rows of b in one call of the kernel, so that a call lasts milliseconds.
constexpr std::size_t kDepthAtOnce = 16384;

/// A step of an elimination this wide takes a microsecond or two, and a few kilobytes. Tiling and
/// accounting for it would add a tenth.
constexpr std::size_t kSmallWords = 32;

/// Row by row, without tables or packing.
void multiply_add_plain(BitView c, BitView a, BitView b) {
  for (std::size_t i = 0; i < c.rows; ++i) {
    Word* sum = c.row(i);
    for (std::size_t k = 0; k < b.rows; k += 64) {
      for_each_bit(a.row(i)[k / 64] & low_bits(b.rows - k), [&](unsigned bit) {
        const Word* row = b.row(k + bit);
        for (std::size_t word = 0; word < c.words; ++word) sum[word] ^= row[word];
      });
    }
  }
}

void multiply_add_tiled(BitView c, BitView a, BitView b, Job& job) {
  const double work = 64.0 * static_cast<double>(c.rows) * c.words * b.rows;
  if (work == 0) return;
  if (work <= 64 * 256 || c.rows <= 2) return multiply_add_plain(c, a, b);
  if (b.rows <= 64 && c.rows <= kernels::kProductRows && c.words <= kSmallWords)
    return kernels::multiply_add(c, a, b);

  const unsigned threads = work < kSharedFrom ? 1 : job.threads();
  const std::size_t blocks = ceil_div(c.words, 8);
  std::size_t down = ceil_div(c.rows, kernels::kProductRows);
  std::size_t across = ceil_div(c.words, kernels::kProductWords);
  // A few tiles are made a multiple of the threads, by cutting their longer side.
  while (down * across < 4 * threads && down * across % threads != 0) {
    ++(c.rows / down < 512 * (blocks / across) && blocks >= 2 * across ? across : down);
  }
  const auto memory = job.reserve(
      std::min(work / 8 + 4096, 1.0 * kernels::kProductScratchBytes) * threads, "a matrix product");
  const std::size_t tile_rows = round_up(ceil_div(c.rows, down), 16);
  Job::Phase phase(job, "multiplying");
  const auto multiply_tile = [&](std::size_t tile, unsigned) {
    const std::size_t top = std::min(c.rows, tile / across * tile_rows);
    const std::size_t rows = std::min(tile_rows, c.rows - top);
    const auto edge = [&](std::uint64_t i) {
      return std::min<std::size_t>(c.words, i * blocks / across * 8);
    };
    const std::size_t left = edge(tile % across);
    const std::size_t words = edge(tile % across + 1) - left;
    for (std::size_t k = 0; k < b.rows && rows > 0; k += kDepthAtOnce) {
      if (threads > 1 || work >= kSharedFrom)
        phase.report(static_cast<double>(tile) / (down * across));
      kernels::multiply_add(
          c.row_range(top, rows).word_range(left, words), a.row_range(top, rows).words_from(k / 64),
          b.row_range(k, std::min(kDepthAtOnce, b.rows - k)).word_range(left, words));
    }
  };
  job.parallel_for(down * across, multiply_tile, threads > 1);
}

void add(BitView to, BitView x, BitView y, Job& job) {
  constexpr std::size_t kRows = 256;
  job.parallel_for(ceil_div(to.rows, kRows), [&](std::size_t band, unsigned) {
    for (std::size_t i = band * kRows; i < std::min(to.rows, (band + 1) * kRows); ++i) {
      kernels::xor_words(to.row(i), x.row(i), y.row(i), to.words);
    }
  });
}

struct Quarters {
  BitView q11, q12, q21, q22;
};

Quarters quarters(BitView whole, std::size_t rows, std::size_t words) {
  const BitView top = whole.row_range(0, rows);
  const BitView bottom = whole.row_range(rows, rows);
  return {top.word_range(0, words), top.word_range(words, words), bottom.word_range(0, words),
          bottom.word_range(words, words)};
}

/// Winograd's seven products in place of eight, with the three temporaries that adding to c needs.
void multiply_add_quarters(const Quarters& c, const Quarters& a, const Quarters& b, Job& job,
                           std::size_t strassen_from) {
  const Matrix left(a.q11.rows, 64 * a.q11.words);
  const Matrix right(b.q11.rows, 64 * b.q11.words);
  const Matrix sum(c.q11.rows, 64 * c.q11.words);
  const BitView s = view(left);
  const BitView t = view(right);
  const BitView u = view(sum);
  Job::Phase phase(job, "multiplying");
  int done = 0;
  const auto product = [&](BitView to, BitView x, BitView y) {
    phase.report(done++ / 7.0);
    multiply_add(to, x, y, job, strassen_from);
  };
  add(s, a.q21, a.q22, job);
  add(t, b.q12, b.q11, job);
  product(u, s, t);
  add(c.q12, c.q12, u, job);
  add(c.q22, c.q22, u, job);
  clear(u);
  product(u, a.q11, b.q11);
  add(c.q11, c.q11, u, job);
  product(c.q11, a.q12, b.q21);
  add(s, s, a.q11, job);
  add(t, t, b.q22, job);
  product(u, s, t);
  add(c.q12, c.q12, u, job);
  add(s, s, a.q12, job);
  product(c.q12, s, b.q22);
  add(t, t, b.q21, job);
  product(c.q21, a.q22, t);
  add(s, a.q11, a.q21, job);
  add(t, b.q22, b.q12, job);
  product(u, s, t);
  add(c.q21, c.q21, u, job);
  add(c.q22, c.q22, u, job);
}

}  // namespace

std::size_t strassen_side() {
  // Measured by the `strassen` benchmark: the sums must cost less than the eighth product.
  // With GFNI they do not, as far as that benchmark goes.
  return kernels::active_isa() == kernels::Isa::kGfni ? 65536 : 4096;
}

void multiply_add(BitView c, BitView a, BitView b, Job& job, std::size_t strassen_from) {
  // Halves, in whole blocks. What they leave over is multiplied plainly.
  const std::size_t rows = c.rows / 2;
  const std::size_t depth = b.rows / 1024 * 512;
  const std::size_t words = c.words / 16 * 8;
  const double temporaries = matrix_bytes(rows, depth) + matrix_bytes(depth + rows, 64.0 * words);
  if (2 * std::min({rows, depth, 64 * words}) < strassen_from || !job.has_room(2 * temporaries)) {
    return multiply_add_tiled(c, a, b, job);
  }
  {
    const auto memory = job.reserve(temporaries, "a matrix product");
    multiply_add_quarters(quarters(c, rows, words), quarters(a, rows, depth / 64),
                          quarters(b, depth, words), job, strassen_from);
  }
  multiply_add_tiled(c.rows_from(2 * rows), a.rows_from(2 * rows), b, job);
  c = c.row_range(0, 2 * rows);
  a = a.row_range(0, 2 * rows);
  multiply_add_tiled(c.words_from(2 * words), a, b.words_from(2 * words), job);
  multiply_add_tiled(c.word_range(0, 2 * words), a.words_from(depth / 32),
                     b.rows_from(2 * depth).word_range(0, 2 * words), job);
}

}  // namespace xorboard::gf2
