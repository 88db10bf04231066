// The matrix is taken a panel of 512 columns at a time. A few rows that span the panel are brought
// to reduced form, by the same method on panels of one word. Each other row's bits in the pivot
// columns then say which of those rows to add to it, which is one matrix product.
#include "algebra/bit_echelon.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "algebra/bit_product.hpp"
#include "base/invariant.hpp"
#include "kernels/bit_strings.hpp"
#include "kernels/word_pivots.hpp"

namespace xorboard::gf2 {
namespace {

constexpr std::size_t kPanelWords = 8;
constexpr std::size_t kPanelCols = 64 * kPanelWords;
/// This many random rows fail to span a panel once in 2^16 times.
constexpr std::size_t kLikelyRows = kPanelCols + 16;
/// Rows of this many words are reduced in one product; measured by the `rank` benchmark.
constexpr std::size_t kWideWords = 6 * kPanelWords;
/// And so many words of them at a time, for which the spanning rows stay in the cache.
constexpr std::size_t kStripWords = 12 * kPanelWords;

struct Panel {
  std::array<Word, kPanelWords> pivots{};
  std::size_t rank = 0;
  std::vector<std::size_t> sources;  ///< row i was swapped with row sources[i], in this order
};

void swap_rows(BitView rows, std::size_t i, std::size_t j) {
  if (i != j) std::swap_ranges(rows.row(i), rows.row(i) + rows.words, rows.row(j));
}

/// Brings `all` to echelon form in their first `cols` columns, at most a panel's. With `tag`, the
/// row that becomes pivot row i first gets bit i of the next panel set.
Panel reduce_by_words(BitView all, std::size_t cols, bool tag, Form form, Job& job) {
  Panel panel;
  panel.sources.reserve(std::min(all.rows, cols));
  const Matrix column(all.rows, 64);
  const Matrix reduced(std::min<std::size_t>(all.rows, 64),
                       64 * (all.words > 4 ? round_up(all.words, 8) : all.words));
  for (std::size_t word = 0; 64 * word < cols && panel.rank < all.rows; ++word) {
    // The rows from here on are 0 in the words before.
    const BitView rows = all.words_from(word);
    const BitView below = rows.rows_from(panel.rank);
    auto found = kernels::find_word_pivots(below, low_bits(cols - 64 * word));
    if (found.count == 0) continue;
    for (unsigned i = 0; i < found.count; ++i) {
      swap_rows(below, i, found.rows[i]);
      panel.sources.push_back(panel.rank + found.rows[i]);
      if (tag) put_bits(all.row(panel.rank + i), kPanelCols + panel.rank + i, 1, 1);
    }
    const BitView spanning = below.row_range(0, found.count);
    const BitView pivot_rows = view(reduced).row_range(0, found.count).word_range(0, rows.words);
    clear(view(reduced));
    multiply_add(pivot_rows, {found.sums.data(), found.count, 1, 1}, spanning, job);
    if (found.count < rows.rows) {
      const BitView cleared = form == Form::kTriangle ? below.rows_from(found.count) : rows;
      const BitView factors = view(column).row_range(0, cleared.rows);
      kernels::gather_columns(factors, cleared.word_range(0, 1), &found.columns);
      multiply_add(cleared, factors, pivot_rows, job);
    }
    copy_rows(spanning, pivot_rows);
    panel.pivots[word] = found.columns;
    panel.rank += found.count;
  }
  return panel;
}

/// The same, without tags. Each word costs a pass over all the rows, so wide ones are spared that:
/// the tags of a narrow copy say which of the spanning rows each row gains in all.
Panel reduce_panel(BitView rows, std::size_t cols, Job& job, Form form = Form::kReducedPanels) {
  if (rows.words < kWideWords) return reduce_by_words(rows, cols, false, form, job);
  const Matrix narrow(rows.rows, 2 * kPanelCols);
  copy_rows(view(narrow), rows.word_range(0, kPanelWords));
  Panel panel = reduce_by_words(view(narrow), cols, true, form, job);
  if (panel.rank == 0) return panel;
  for (std::size_t i = 0; i < panel.rank; ++i) swap_rows(rows, i, panel.sources[i]);
  const Matrix spanning(panel.rank, 64 * std::min(rows.words, kStripWords));
  for (std::size_t word = 0; word < rows.words; word += kStripWords) {
    const BitView strip = rows.word_range(word, std::min(kStripWords, rows.words - word));
    const BitView top = strip.row_range(0, panel.rank);
    copy_rows(view(spanning), top);
    clear(top);
    multiply_add(strip, view(narrow).words_from(kPanelWords),
                 view(spanning).word_range(0, strip.words), job);
  }
  return panel;
}

/// c += the columns of `panel` that `mask` marks, times `pivot_rows`.
void add_pivot_rows(BitView c, BitView panel, const Word* mask, BitView pivot_rows, Job& job) {
  // Most panels have every column marked, and need no copy.
  if (pivot_rows.rows == 64 * panel.words) return multiply_add(c, panel, pivot_rows, job);
  multiply_add(c, view(gather_columns(panel, mask)), pivot_rows, job);
}

/// Clears the panel below its pivots, in rows that start at it.
Panel eliminate_panel(BitView rows, std::size_t cols, Job& job, Form form = Form::kReducedPanels) {
  if (rows.rows < kLikelyRows * (form == Form::kTriangle ? 4 : 3) / 2)
    return reduce_panel(rows, cols, job, form);
  std::size_t reduced = kLikelyRows;
  Panel panel = reduce_panel(rows.row_range(0, reduced), cols, job);

  const std::size_t words = words_for(cols);
  if (panel.rank < cols) {  // later rows may hold more pivots: look in a copy of the panel alone
    const Matrix copy(rows.rows, 64 * words);
    copy_rows(view(copy), rows.word_range(0, words));
    const Panel all = reduce_panel(view(copy), cols, job, Form::kTriangle);
    if (all.rank > panel.rank) {
      for (std::size_t i = 0; i < all.rank; ++i) swap_rows(rows, i, all.sources[i]);
      reduced = all.rank;
      panel = reduce_panel(rows.row_range(0, reduced), cols, job);
    }
  }
  const BitView rest = rows.rows_from(reduced);
  const std::size_t whole = cols == kPanelCols ? kPanelWords : 0;
  const BitView pivot_rows = rows.row_range(0, panel.rank);
  if (whole == 0) {
    multiply_add(rest, view(gather_columns(rest.word_range(0, words), panel.pivots.data())),
                 pivot_rows, job);
  } else {
    add_pivot_rows(rest.words_from(whole), rest.word_range(0, whole), panel.pivots.data(),
                   pivot_rows.words_from(whole), job);
    clear(rest.word_range(0, whole));
  }
  return panel;
}

/// The first column below `cols` at which a row is not 0, or else `cols`.
std::size_t leading_column(const Word* row, std::size_t cols) {
  for (std::size_t word = 0; 64 * word < cols; ++word) {
    if (row[word] != 0) return std::min<std::size_t>(cols, 64 * word + std::countr_zero(row[word]));
  }
  return cols;
}

/// Whether the rows start at the pivots, in rising order, and the rows after those are 0.
bool is_echelon(BitView rows, std::size_t cols, const Pivots& pivots) {
  std::size_t row = 0;
  for (std::size_t col = 0; col < cols; ++col) {
    if (!get_bit(pivots.columns.data(), col)) continue;
    if (row == rows.rows || leading_column(rows.row(row), cols) != col) return false;
    ++row;
  }
  if (row != pivots.count) return false;
  while (row < rows.rows && leading_column(rows.row(row), cols) == cols) ++row;
  return row == rows.rows;
}

/// Turns `columns`, which stand beside the pivots' rows of `echelon`, into those of its reduced
/// form.
void substitute_back(BitView echelon, const Pivots& pivots, BitView columns, Job& job) {
  const BitView all = echelon.row_range(0, pivots.count);
  // Within a panel the rows are reduced already. From the last, each clears the rows above it.
  Job::Phase phase(job, "substituting");
  std::size_t above = pivots.count;
  for (std::size_t word = round_up(all.words, kPanelWords); word > kPanelWords && above > 0;) {
    word -= kPanelWords;
    const std::size_t words = std::min(kPanelWords, all.words - word);
    const std::size_t rank = kernels::count_ones(&pivots.columns[word], words);
    if (rank == 0) continue;
    phase.report(1 - static_cast<double>(above) / pivots.count);
    above -= rank;
    add_pivot_rows(columns.row_range(0, above), all.row_range(0, above).word_range(word, words),
                   &pivots.columns[word], columns.row_range(above, rank), job);
  }
}

}  // namespace

Pivots eliminate(Matrix& matrix, std::size_t cols, Job& job, Form form) {
  const BitView all = view(matrix);
  const auto memory = job.reserve(elimination_bytes(all.rows, matrix.cols()), "the elimination");
  Pivots pivots{std::vector<Word>(all.words)};
  Job::Phase phase(job, "eliminating");
  for (std::size_t first = 0; first < cols && pivots.count < all.rows; first += kPanelCols) {
    if (first > 0) {
      const double left = 1 - static_cast<double>(first) / std::min(cols, all.rows);
      phase.report(1 - left * left * left);
    }
    const std::size_t width = std::min(kPanelCols, cols - first);
    const BitView rows = all.rows_from(pivots.count).words_from(first / 64);
    const Panel panel = eliminate_panel(rows, width, job, form);
    std::copy_n(panel.pivots.begin(), words_for(width), pivots.columns.begin() + first / 64);
    pivots.count += panel.rank;
  }
  XORBOARD_INVARIANT(is_echelon(all, cols, pivots));
  return pivots;
}

Matrix reduced_columns(const Matrix& echelon, const Pivots& pivots, const std::vector<Word>& wanted,
                       Job& job) {
  Matrix result = gather_columns(
      view(echelon).row_range(0, pivots.count).word_range(0, wanted.size()), wanted.data());
  substitute_back(view(echelon), pivots, view(result), job);
  return result;
}

double elimination_bytes(double rows, double cols) {
  return 2 * matrix_bytes(rows, std::min<double>(cols, kPanelCols)) +
         matrix_bytes(std::min<double>(rows, cols < 64 * kWideWords ? 64 : kPanelCols),
                      std::min<double>(cols, 64 * (kStripWords + 2 * kPanelWords)));
}

}  // namespace xorboard::gf2
