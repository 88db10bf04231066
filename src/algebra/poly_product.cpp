// Products of polynomials: Karatsuba's method for short ones, and an FFT for long ones.
#include <algorithm>
#include <cmath>
#include <utility>

#include "algebra/poly.hpp"
#include "base/memory.hpp"
#include "kernels/additive_fft.hpp"

namespace xorboard {
namespace {

/// Products of fewer words than this take some tens of microseconds, too little to share.
constexpr std::size_t kSharedFromWords = 1024;

/// The cost of a transform, for each value and level, in units of Karatsuba's words^1.585: from
/// the times of both on products of 256 to 16,384 words, on Zen 5. It is much the same for each
/// instruction set.
constexpr double kTransformWeight = 0.33;

unsigned spectrum_order(std::size_t product_words) {
  return std::max<unsigned>(kernels::kLeastSpectrumOrder, std::bit_width(2 * product_words - 1));
}

bool transforms_pay(std::size_t a_words, std::size_t b_words, double transforms_per_product) {
  const auto [shorter, longer] = std::minmax(a_words, b_words);
  if (shorter < 64) return false;
  const unsigned order = spectrum_order(a_words + b_words);
  return transforms_per_product * kTransformWeight * std::ldexp(order, static_cast<int>(order)) <
         static_cast<double>(longer) * std::pow(static_cast<double>(shorter), 0.585);
}

/// The spectra of some polynomials, and sums of their products.
class Spectra {
 public:
  Spectra(const std::vector<const Poly*>& polys, std::size_t product_words, Job& job)
      : product_words_(product_words),
        order_(spectrum_order(product_words)),
        values_(std::uint64_t{polys.size()} << order_) {
    job.parallel_for(
        polys.size(),
        [&](std::size_t i, unsigned) {
          Buffer<Word> scratch(std::uint64_t{1} << order_);
          const std::span<const Word> words = polys[i]->words();
          kernels::to_spectrum(&values_[i << order_], order_, words.data(), words.size(),
                               scratch.data());
        },
        product_words >= kSharedFromWords);
  }

  /// Each of `terms` names two of the polynomials.
  [[nodiscard]] Poly sum(std::initializer_list<std::array<std::size_t, 2>> terms) const {
    Buffer<Word> space(std::uint64_t{2} << order_);
    for (const auto [a, b] : terms) {
      kernels::add_spectrum_product(space.data(), &values_[a << order_], &values_[b << order_],
                                    order_);
    }
    std::vector<Word> words(product_words_);
    kernels::from_spectrum(words.data(), words.size(), space.data(), order_,
                           &space[space.size() / 2]);
    return Poly(std::move(words));
  }

 private:
  std::size_t product_words_;
  unsigned order_;
  Buffer<Word> values_;
};

/// Appends the entries of `columns` to `entries`, and gives the words of the longest.
std::size_t list_entries(std::span<const PolyPair> columns, std::vector<const Poly*>& entries) {
  std::size_t longest = 0;
  for (const PolyPair& column : columns) {
    for (const Poly& entry : column) {
      entries.push_back(&entry);
      longest = std::max(longest, entry.words().size());
    }
  }
  return longest;
}

}  // namespace

Poly multiply(const Poly& a, const Poly& b, Job& job) {
  if (a.zero() || b.zero()) return {};
  const std::size_t a_words = a.words().size();
  const std::size_t b_words = b.words().size();
  if (a_words + b_words >= kSharedFromWords) job.poll();
  if (transforms_pay(a_words, b_words, 3)) {
    return Spectra({&a, &b}, a_words + b_words, job).sum({{0, 1}});
  }
  std::vector<Word> words(a_words + b_words);
  kernels::multiply_words(words.data(), a.words().data(), a_words, b.words().data(), b_words);
  return Poly(std::move(words));
}

void multiply_columns(const PolyMatrix& matrix, std::span<PolyPair> columns, Job& job) {
  std::vector<const Poly*> entries;
  const std::size_t matrix_words = list_entries(matrix, entries);
  const std::size_t column_words = list_entries(columns, entries);
  const std::size_t outputs = 2 * columns.size();
  std::vector<PolyPair> products(columns.size());
  const auto for_each_output = [&](const auto& entry) {
    job.parallel_for(
        outputs, [&](std::size_t i, unsigned) { products[i / 2][i % 2] = entry(i % 2, i / 2); },
        matrix_words + column_words >= kSharedFromWords);
  };
  // Each spectrum serves two products or more.
  if (transforms_pay(matrix_words, column_words, 1 + 2.0 / static_cast<double>(outputs))) {
    const Spectra spectra(entries, matrix_words + column_words, job);
    for_each_output([&](std::size_t row, std::size_t col) {
      return spectra.sum({{row, 4 + 2 * col}, {2 + row, 5 + 2 * col}});
    });
  } else {
    for_each_output([&](std::size_t row, std::size_t col) {
      return multiply(matrix[0][row], columns[col][0], job) +
             multiply(matrix[1][row], columns[col][1], job);
    });
  }
  std::move(products.begin(), products.end(), columns.begin());
}

// A product's spectrum is up to 8 times a factor's size. One product holds four spectra; a product
// of matrices holds sixteen, of factors half as long. The rest is for the polynomials themselves.
double poly_work_bytes(double degree) { return (64 + 16) * degree / 8; }

}  // namespace xorboard
