#include <algorithm>

#include "algebra/bit_echelon.hpp"
#include "algebra/bit_product.hpp"
#include "algebra/form_rings.hpp"
#include "kernels/bit_strings.hpp"

namespace xorboard {
namespace {

using gf2::BitView;
using gf2::Matrix;

/// Each pivot is a sum of the other columns, as a row of `reduced` says. With `offset`, it also
/// holds a new unknown of its own, and those come first among the new ones.
class BinarySubstitution final : public Substitution {
 public:
  BinarySubstitution(gf2::Pivots pivots, Matrix reduced, bool offset)
      : pivots_(std::move(pivots)), reduced_(std::move(reduced)), offset_(offset) {}

  [[nodiscard]] double bytes() const override {
    return gf2::matrix_bytes(reduced_.rows(), reduced_.cols()) + 8.0 * pivots_.columns.size() + 256;
  }

  [[nodiscard]] Matrix old_values(const Matrix& new_values, Job& job) const override {
    const std::size_t own = offset_ ? pivots_.count : 0;
    const BitView others = view(new_values).rows_from(own);
    const Matrix pivots(pivots_.count, new_values.cols());
    gf2::copy_rows(view(pivots), view(new_values).row_range(0, own));
    gf2::multiply_add(view(pivots), view(reduced_), others.row_range(0, reduced_.cols()), job);
    Matrix old(pivots_.count + others.rows, new_values.cols());
    for (std::size_t i = 0, passed = 0; i < old.rows(); ++i) {
      const Word* from =
          get_bit(pivots_.columns.data(), i) ? view(pivots).row(passed++) : others.row(i - passed);
      std::copy_n(from, others.words, view(old).row(i));
    }
    return old;
  }

 private:
  gf2::Pivots pivots_;
  Matrix reduced_;
  bool offset_;
};

}  // namespace

Spent spend_binary_checks(Forms checks, Forms& front, bool keep, Job& job) {
  const std::size_t unknowns = checks.unknowns();
  const bool substitutes = keep || front.rows() > 0;
  gf2::Pivots pivots =
      gf2::eliminate(checks.matrix(), unknowns, job,
                     substitutes ? gf2::Form::kReducedPanels : gf2::Form::kTriangle);
  Spent spent{.exponent = pivots.count};
  for (std::size_t i = pivots.count; i < checks.rows(); ++i) {
    if (checks.get(i, unknowns) != 0) spent.consistent = false;
  }
  Forms rewritten(front.rows(), unknowns - pivots.count, front.modulus());
  if (substitutes) {
    const auto memory = job.reserve(gf2::matrix_bytes(pivots.count, rewritten.unknowns() + 1) +
                                        gf2::matrix_bytes(front.rows(), pivots.count) +
                                        gf2::matrix_bytes(pivots.count, 512),
                                    "the elimination");
    const std::vector<Word> others = gf2::complement(pivots.columns, unknowns + 1);
    Matrix reduced = gf2::reduced_columns(checks.matrix(), pivots, others, job);
    kernels::gather_columns(rewritten.view(), front.view().word_range(0, others.size()),
                            others.data());
    gf2::multiply_add(rewritten.view().word_range(0, view(reduced).words),
                      view(gf2::gather_columns(front.view(), pivots.columns.data())), view(reduced),
                      job);
    if (keep) {
      spent.substitution =
          std::make_unique<BinarySubstitution>(std::move(pivots), std::move(reduced), false);
    }
  }
  front = std::move(rewritten);
  return spent;
}

std::unique_ptr<Substitution> drop_idle_binary_unknowns(Forms& front, bool keep, Job& job) {
  Matrix echelon = front.matrix();
  gf2::Pivots pivots = gf2::eliminate(echelon, front.unknowns(), job,
                                      keep ? gf2::Form::kReducedPanels : gf2::Form::kTriangle);
  std::vector<Word> kept = pivots.columns;
  flip_bit(kept.data(), front.unknowns());
  Forms rewritten(front.rows(), pivots.count, front.modulus());
  kernels::gather_columns(rewritten.view(), front.view(), kept.data());
  std::unique_ptr<Substitution> substitution;
  if (keep) {
    Matrix reduced = gf2::reduced_columns(echelon, pivots,
                                          gf2::complement(pivots.columns, front.unknowns()), job);
    substitution =
        std::make_unique<BinarySubstitution>(std::move(pivots), std::move(reduced), true);
  }
  front = std::move(rewritten);
  return substitution;
}

}  // namespace xorboard
