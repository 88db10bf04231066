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

/// The substitution of some first unknowns, after that of the ones behind them.
class TwoSubstitutions final : public Substitution {
 public:
  /// `free` of the first unknowns stay as they are.
  TwoSubstitutions(std::unique_ptr<Substitution> first, std::size_t free,
                   std::unique_ptr<Substitution> behind)
      : first_(std::move(first)), free_(free), behind_(std::move(behind)) {}

  [[nodiscard]] double bytes() const override { return first_->bytes() + behind_->bytes(); }

  [[nodiscard]] Matrix old_values(const Matrix& new_values, Job& job) const override {
    const Matrix later(new_values.rows() - free_, new_values.cols());
    gf2::copy_rows(view(later), view(new_values).rows_from(free_));
    const Matrix behind = behind_->old_values(later, job);
    const Matrix both(free_ + behind.rows(), new_values.cols());
    gf2::copy_rows(view(both), view(new_values).row_range(0, free_));
    gf2::copy_rows(view(both).rows_from(free_), view(behind));
    return first_->old_values(both, job);
  }

 private:
  std::unique_ptr<Substitution> first_;
  std::size_t free_;
  std::unique_ptr<Substitution> behind_;
};

}  // namespace

EliminatedChecks::EliminatedChecks(Forms checks, Job& job)
    : echelon_(std::move(checks)),
      pivots_(gf2::eliminate(echelon_.matrix(), echelon_.unknowns(), job, gf2::Form::kReducedPanels,
                             &panels_)) {}

Spent EliminatedChecks::spend_with(Forms&& more, bool keep, Job& job) const {
  const std::size_t own = echelon_.unknowns();
  const std::size_t free = own - rank();
  const BitView given = more.view().word_range(0, words_for(more.unknowns() + 1));
  const auto memory = job.reserve(3 * gf2::matrix_bytes(more.rows(), free + more.unknowns() + 1024),
                                  "the elimination");
  gf2::repeat_elimination(panels_, given, job);
  // The rows below the pivots have only the new unknowns left.
  Forms below(more.rows() - rank(), more.unknowns(), more.modulus());
  gf2::copy_rows(below.view(), more.view().rows_from(rank()));
  Forms none(0, more.unknowns(), more.modulus());
  Spent spent = spend_binary_checks(std::move(below), none, keep, job);
  spent.exponent += rank();
  if (!keep) return spent;

  Matrix reduced(rank(), free + more.unknowns() + 1);
  const std::vector<Word> others = gf2::complement(pivots_.columns, own);
  if (free > 0)
    kernels::gather_columns(view(reduced),
                            echelon_.view().row_range(0, rank()).word_range(0, others.size()),
                            others.data());
  for (std::size_t i = 0; i < rank(); ++i)
    copy_bits(view(reduced).row(i), free, given.row(i), 0, more.unknowns() + 1);
  gf2::substitute_back(echelon_.view(), pivots_, view(reduced), job);
  gf2::Pivots pivots = pivots_;
  pivots.columns.resize(
      std::max<std::size_t>(pivots.columns.size(), words_for(own + more.unknowns() + 1)));
  spent.substitution = std::make_unique<TwoSubstitutions>(
      std::make_unique<BinarySubstitution>(std::move(pivots), std::move(reduced), false), free,
      std::move(spent.substitution));
  return spent;
}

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
