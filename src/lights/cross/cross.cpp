// With R and C the sums of the presses in a cell's row and column, a cell with both a light and a
// button is pressed R + C - target times (less the common value t, under `same`). What is left is
// a sparse system in the Rs and Cs, with a few more terms for each *odd* cell: one that lacks its
// light or its button. Long sums are chains of partial sums, so that the front stays short.
#include "lights/cross/cross.hpp"

#include <algorithm>

#include "algebra/modulus.hpp"
#include "lights/chase/chase.hpp"
#include "lights/cross/line_sums.hpp"

namespace xorboard::lights {
namespace {

/// The sparse system of a problem that is at least as tall as it is wide.
class LineSystem {
 public:
  static constexpr std::uint32_t kCommon = 0;
  static constexpr std::uint32_t kAllRows = 1;
  static constexpr std::uint32_t kAllCols = 2;

  LineSystem(const Problem& problem, Job& job)
      : problem_(problem),
        rows_(problem.target.rows()),
        cols_(problem.target.cols()),
        memory_(job) {
    const double odd =
        static_cast<double>(count_marks(problem.no_light)) + count_marks(problem.no_button);
    const double size = 2 * (static_cast<double>(rows_) + cols_ + odd) + 8;
    memory_.add(2 * SparseRows::bytes_for(size, size, 4 * size) + 2 * problem.bytes(),
                "the sums of the rows and columns");
    variables_ = col_sum(cols_);
    write(job);
    ValueGrid target(1, targets_.size(), problem.modulus());
    for (std::size_t i = 0; i < targets_.size(); ++i) target.set(i, targets_[i]);
    equations_.set_cols(variables_);
    system_ = {std::make_shared<const SparseRows>(std::move(equations_)),
               BitGrid(1, targets_.size()), BitGrid(1, variables_), std::move(target)};
    system_.no_button.set(kCommon, !problem.same);
  }

  [[nodiscard]] const Problem& system() const { return system_; }

  /// The presses that go with a solution, or with a quiet pattern, of the system.
  [[nodiscard]] ValueGrid presses(const ValueGrid& values, bool solution, Job& job) const {
    const unsigned modulus = problem_.modulus();
    LineSums sums{std::vector<std::uint8_t>(rows_), std::vector<std::uint8_t>(cols_)};
    for (std::uint64_t row = 0; row < rows_; ++row) {
      sums.rows[row] = (values.get(row_sum(row)) + modulus - values.get(kCommon)) % modulus;
    }
    for (std::uint64_t col = 0; col < cols_; ++col) sums.cols[col] = values.get(col_sum(col));
    ValueGrid result = outer_sum(sums, modulus, job);
    if (solution) result.add(problem_.target, modulus - 1);
    result.clear(problem_.no_button);
    for (const auto& [cell, variable] : free_buttons_) result.set(cell, values.get(variable));
    return result;
  }

 private:
  static std::uint32_t row_sum(std::uint64_t row) { return kAllCols + 1 + row; }
  [[nodiscard]] std::uint32_t col_sum(std::uint64_t col) const { return row_sum(rows_) + col; }
  [[nodiscard]] std::uint32_t minus_one() const { return problem_.modulus() - 1; }

  void equate(std::vector<Link> links, unsigned target) {
    equations_.add_row(links, problem_.modulus());
    targets_.push_back(target);
  }

  /// Replaces a partial sum, of no term or one, with a new variable that holds `more` too.
  void extend(std::vector<Link>& sum, std::span<const Link> more) {
    sum.insert(sum.end(), more.begin(), more.end());
    sum.push_back({variables_, minus_one()});
    equate(sum, 0);
    sum = {{variables_++, 1}};
  }

  /// A line's sum is that of its presses. `terms` are what its odd cells take from or add to that.
  void equate_line(std::vector<Link> terms, std::uint32_t own, std::uint32_t across,
                   std::uint64_t ordinary, unsigned targets) {
    const unsigned modulus = problem_.modulus();
    const std::uint32_t count = ordinary % modulus;
    terms.insert(terms.end(),
                 {{own, 1 + modulus - count}, {across, minus_one()}, {kCommon, count}});
    equate(std::move(terms), negated(targets, modulus));
  }

  void write(Job& job) {
    ValueGrid ordinary_targets = problem_.target;
    ordinary_targets.clear(problem_.no_button);
    const LineSums targets = line_sums(ordinary_targets, job);
    BitGrid odd = problem_.no_light;
    odd |= problem_.no_button;
    const bool has_odd = !odd.all(false);
    std::vector<std::vector<Link>> odd_in_col(has_odd ? cols_ : 0);
    std::vector<std::uint64_t> ordinary_in_col(cols_, rows_);
    std::vector<Link> total;
    for (std::uint64_t row = 0; row < rows_; ++row) {
      if (row % 256 == 0) job.poll();
      std::vector<Link> terms;
      std::vector<std::pair<std::uint64_t, std::vector<Link>>> for_cols;
      for (std::uint64_t col = 0; has_odd && col < cols_; ++col) {
        const std::uint64_t cell = row * cols_ + col;
        if (!odd.get(cell)) continue;
        --ordinary_in_col[col];
        terms.push_back({col_sum(col), 1});
        for_cols.push_back({col, {{row_sum(row), 1}}});
        if (!problem_.no_light.get(cell)) {
          equate({{row_sum(row), 1}, {col_sum(col), 1}, {kCommon, minus_one()}},
                 problem_.target.get(cell));
        } else if (!problem_.no_button.get(cell)) {
          terms.push_back({variables_, minus_one()});
          for_cols.back().second.push_back(terms.back());
          free_buttons_.emplace_back(cell, variables_++);
        }
      }
      equate_line(std::move(terms), row_sum(row), kAllCols, cols_ - for_cols.size(),
                  targets.rows[row]);
      for (const auto& [col, more] : for_cols) extend(odd_in_col[col], more);
      extend(total, {{{row_sum(row), 1}}});
    }
    equate({total.front(), {kAllRows, minus_one()}}, 0);
    total.clear();
    for (std::uint64_t col = 0; col < cols_; ++col) {
      equate_line(has_odd ? odd_in_col[col] : std::vector<Link>(), col_sum(col), kAllRows,
                  ordinary_in_col[col], targets.cols[col]);
      extend(total, {{{col_sum(col), 1}}});
    }
    equate({total.front(), {kAllCols, minus_one()}}, 0);
  }

  const Problem& problem_;
  std::uint64_t rows_;
  std::uint64_t cols_;
  Job::Reservation memory_;
  std::uint32_t variables_ = 0;
  SparseRows equations_{0};
  std::vector<std::uint8_t> targets_;
  std::vector<std::pair<std::uint64_t, std::uint32_t>> free_buttons_;  // cell and variable
  Problem system_;
};

class CrossSpace final : public Space {
 public:
  CrossSpace(const Problem& problem, Need need, Job& job)
      : job_(job),
        memory_(job.reserve(problem.bytes(), "the board")),
        turned_(problem.target.cols() > problem.target.rows()),
        problem_(turned_ ? transposed(problem) : problem),
        lines_(problem_, job),
        inner_(chase(lines_.system(), plan_sparse(lines_.system(), LightOrder::kAsListed, job),
                     need, job)) {}

  [[nodiscard]] Tally tally() const override { return inner_->tally(); }
  [[nodiscard]] std::uint64_t generators() const override { return inner_->generators(); }

  [[nodiscard]] std::vector<ValueGrid> patterns(std::span<const Mix> mixes) override {
    const auto memory = job_.reserve(
        mixes.size() * lines_.system().press_bytes() + problem_.press_bytes(), "the presses");
    std::vector<ValueGrid> presses = inner_->patterns(mixes);
    for (std::size_t i = 0; i < mixes.size(); ++i) {
      presses[i] = lines_.presses(presses[i], mixes[i].solution, job_);
      if (turned_) presses[i] = presses[i].transposed();
    }
    return presses;
  }

 private:
  Job& job_;
  Job::Reservation memory_;
  bool turned_;
  Problem problem_;
  LineSystem lines_;
  std::unique_ptr<Space> inner_;
};

std::optional<double> cost(const Problem& problem, Need /*need*/) {
  if (!is_cross(problem.wiring)) return std::nullopt;
  return 500 * static_cast<double>(problem.target.rows()) * problem.target.cols();
}

}  // namespace

const Method kCrossMethod = {
    "cross", cost,
    [](const Problem& problem, Job& job) { return CrossSpace(problem, Need::kCount, job).tally(); },
    [](const Problem& problem, Job& job) -> std::unique_ptr<Space> {
      return std::make_unique<CrossSpace>(problem, Need::kPatterns, job);
    }};

}  // namespace xorboard::lights
