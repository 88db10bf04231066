// With the lead a rows down and b columns right, the chase's unknowns are the first a rows and the
// first b columns. A *pattern* here is one unknown set to 1, with all that it forces. On a plain
// board every row obeys the same rule, so a pattern moved up or down still meets the lights that
// force, provided that only rows of zeros cross the top edge. Two kinds are therefore enough:
//
// - A *row pattern* starts in row a - 1. Moved up by j < a rows, its first press is in row
//   a - 1 - j. The moved patterns are triangular in the top a rows, so they can stand for those
//   unknowns; `unknown_values` changes back.
// - A *side pattern* starts in one of the first b cells of row a. Moved down, it is the pattern of
//   each later unknown in its column.
//
// The checks are the lights of the last b columns, whose leads lie off the board, and the presses
// that the last a rows of lights force past the bottom, which must be 0. A pattern moved up needs
// a - 1 rows more, so the chase runs on for 2a - 1 rows. A moved pattern's checks are then those of
// the one that was followed, read that many rows away.
#include "lights/chase/shifted_chase.hpp"

#include <algorithm>

#include "algebra/bit_product.hpp"
#include "lights/chase/grid_frame.hpp"
#include "lights/chase/stage_runner.hpp"

namespace xorboard::lights {
namespace {

using gf2::BitView;
using gf2::Matrix;
using kernels::Step;

/// The side patterns take the first lanes, and the row patterns start at the next whole word.
constexpr std::size_t kFirstRowLane = 64;
constexpr PrimePower kTwo;

class ShiftedChase final : public Space {
 public:
  ShiftedChase(const Problem& problem, Need need, Job& job)
      : problem_(problem),
        rows_(problem.target.rows()),
        cols_(problem.target.cols()),
        down_(GridFrame(problem).lead.row),
        right_(GridFrame(problem).lead.col),
        job_(job),
        memory_(job) {
    const std::size_t unknowns = side_lane(right_);
    const auto memory =
        job.reserve(Forms::bytes_for(right_ * rows_ + down_ * cols_, unknowns, 2), "the chase");
    Forms rest(0, unknowns, kTwo);
    Spent spent = spend_checks(make_checks(need), rest, need == Need::kPatterns, job);
    tally_ = {spent.consistent, rest.unknowns()};
    substitution_ = std::move(spent.substitution);
    if (substitution_) memory_.add(substitution_->bytes(), "keeping the chase's substitutions");
  }

  [[nodiscard]] Tally tally() const override { return tally_; }
  [[nodiscard]] std::uint64_t generators() const override { return tally_.exponent; }

  [[nodiscard]] std::vector<ValueGrid> patterns(std::span<const Mix> mixes) override {
    const auto planner = plan_grid(problem_, job_);
    const Stage& stage = planner->next(Planner::kOneStage);
    return StageRunner(problem_, planner->slots(), job_)
        .replay_one_stage(stage, mixes, generators(), [&](const Matrix& free) {
          return unknown_values(stage, substitution_->old_values(free, job_));
        });
  }

 private:
  /// The checks' unknowns: each row pattern moved up by 0, 1, ... rows, and then for each side
  /// column, its pattern moved down to the last row, the one before it, and so on.
  [[nodiscard]] std::size_t side_lane(std::size_t col) const {
    return down_ * cols_ + col * (rows_ - down_);
  }

  /// The rows that are read out: 2a - 1 from the bottom on, and a from the row patterns' first.
  [[nodiscard]] std::size_t bottom_rows() const { return 2 * down_ - 1; }
  [[nodiscard]] std::optional<std::size_t> read_out(std::size_t row) const {
    if (row >= rows_) return row - rows_;
    if (row + 1 >= down_ && row + 1 < 2 * down_) return bottom_rows() + row + 1 - down_;
    return std::nullopt;
  }

  /// The chase of the longer board in those patterns alone. Its checks are the lights of the right
  /// side, row by row, and its front is the rows that are read out, which go to slots from `spare`.
  [[nodiscard]] Stage shifted_stage(const Stage& whole, std::size_t spare) const {
    const std::size_t read = (bottom_rows() + down_) * cols_;
    Stage stage{.formulas = whole.formulas,
                .unknowns = kFirstRowLane + cols_,
                .checks = (rows_ + down_ - 1) * right_,
                .terms = whole.terms,
                .front = {{static_cast<std::uint32_t>(spare), static_cast<std::uint32_t>(read)}}};
    stage.steps.reserve(whole.steps.size() + read);
    for (Step step : whole.steps) {
      if (step.kind == Step::Kind::kCheck) {
        const std::size_t row = step.input / cols_;
        step.output = row * right_ + step.input % cols_ + right_ - cols_;
        if (row + 1 < rows_ + down_) stage.steps.push_back(step);
        continue;
      }
      const bool presses = step.kind != Step::Kind::kZero;
      const std::size_t row = step.output / cols_;
      const std::size_t col = step.output % cols_;
      if (step.kind == Step::Kind::kUnknown) {
        step.input = row == down_ ? col : kFirstRowLane + col;
        if (row + 1 != down_ && row != down_) step.kind = Step::Kind::kZero;
      }
      stage.steps.push_back(step);
      if (const auto place = read_out(row); presses && place) {
        const auto slot = static_cast<std::uint32_t>(spare + *place * cols_ + col);
        stage.steps.push_back({Step::Kind::kCopy, slot, step.length, 0, step.slot});
      }
    }
    return stage;
  }

  [[nodiscard]] Problem longer_problem() const {
    const std::size_t rows = rows_ + bottom_rows();
    Problem longer{problem_.wiring, BitGrid(rows, cols_), BitGrid(rows, cols_),
                   ValueGrid(rows, cols_, 2, problem_.target.get(0))};
    if (problem_.target.drawn()) {
      copy_bits(longer.target.bits().draw(), 0, problem_.target.bits().words(), 0,
                problem_.target.cells());
    }
    return longer;
  }

  /// The lights of the right side, and then the presses past the bottom.
  Forms make_checks(Need need) {
    const double grid = ValueGrid::bytes_for(rows_ + bottom_rows(), cols_, 2);
    const double read = static_cast<double>(bottom_rows() + down_) * cols_;
    auto memory =
        job_.reserve((right_ + 2) * grid + Forms::bytes_for(read + (rows_ + down_) * right_,
                                                            kFirstRowLane + cols_, 2),
                     "the chase");
    const Problem longer = longer_problem();
    std::vector<ValueGrid> sides(right_, ValueGrid(longer.target.rows(), cols_, 2));
    Forms front(0, 0, kTwo);
    const Forms right = [&] {
      const auto planner = plan_grid(longer, job_);
      const Stage& whole = planner->next(Planner::kOneStage);
      const auto steps = job_.reserve((whole.steps.size() + read) * sizeof(Step), "the chase");
      Job::Phase phase(job_, "chasing");
      return StageRunner(longer, planner->slots() + read, job_)
          .follow(
              shifted_stage(whole, planner->slots()), {}, front,
              [&](double done) { phase.report(done); }, sides);
    }();
    if (need == Need::kPatterns) {
      memory_.add(gf2::matrix_bytes(down_ * cols_, cols_), "keeping the chase's substitutions");
      top_rows_ = Matrix(down_ * cols_, cols_);
      gf2::copy_rows(view(top_rows_),
                     front.view().rows_from(bottom_rows() * cols_).word_range(1, words_for(cols_)));
    }

    Forms checks(right_ * rows_ + down_ * cols_, side_lane(right_), kTwo);
    add_row_patterns(checks.view().row_range(0, right_ * rows_), right, right_);
    add_row_patterns(checks.view().rows_from(right_ * rows_), front, cols_);
    for (std::size_t col = 0; col < right_; ++col)
      add_side_pattern(checks, col, right, sides[col].bits());
    return checks;
  }

  /// `from` has `per_row` forms for each row of the longer board.
  void add_row_patterns(BitView checks, const Forms& from, std::size_t per_row) {
    constexpr std::size_t kTaskRows = 1024;
    job_.parallel_for(ceil_div(checks.rows, kTaskRows), [&](std::size_t task, unsigned) {
      for (std::size_t i = task * kTaskRows; i < std::min(checks.rows, (task + 1) * kTaskRows);
           ++i) {
        for (std::size_t up = 0; up < down_; ++up) {
          copy_bits(checks.row(i), up * cols_, from.view().row(i + up * per_row), kFirstRowLane,
                    cols_);
        }
        if (from.get(i, from.unknowns()) != 0) flip_bit(checks.row(i), side_lane(right_));
      }
    });
  }

  void add_side_pattern(Forms& checks, std::size_t col, const Forms& right,
                        const BitGrid& presses) {
    const BitView all = checks.view();
    const std::size_t moves = rows_ - down_;
    for (std::size_t light = 0; light < right_; ++light) {
      // What the pattern does to this column of lights, after as many zeros as it can be moved
      // down.
      std::vector<Word> effect(words_for(moves + rows_));
      for (std::size_t row = 0; row < rows_; ++row) {
        if (right.get(row * right_ + light, col) != 0) flip_bit(effect.data(), moves - 1 + row);
      }
      for (std::size_t row = 0; row < rows_; ++row) {
        copy_bits(all.row(row * right_ + light), side_lane(col), effect.data(), row, moves);
      }
    }
    const Matrix columns(cols_, rows_ + down_);
    transpose_bits(view(columns).data, std::uint64_t{64} * view(columns).stride, presses.words(),
                   cols_, rows_ + down_, cols_);
    for (std::size_t i = 0; i < down_ * cols_; ++i) {
      copy_bits(all.row(right_ * rows_ + i), side_lane(col), view(columns).row(i % cols_),
                down_ + 1 + i / cols_, moves);
    }
  }

  /// The values of the plain chase's unknowns, from those of the moved patterns.
  Matrix unknown_values(const Stage& stage, const Matrix& moved) {
    const Matrix top(down_ * cols_, moved.cols());
    for (std::size_t up = 0; up < down_; ++up) {
      gf2::multiply_add(view(top).rows_from((down_ - 1 - up) * cols_),
                        view(top_rows_).row_range(0, (up + 1) * cols_),
                        view(moved).row_range(up * cols_, cols_), job_);
    }
    Matrix values(stage.unknowns, moved.cols());
    for (const Step& step : stage.steps) {
      for (std::size_t i = 0; step.kind == Step::Kind::kUnknown && i < step.length; ++i) {
        const std::uint64_t button = step.output + i;
        const std::size_t row = button / cols_;
        std::ranges::copy(
            row < down_ ? top.row(button) : moved.row(side_lane(button % cols_) + rows_ - 1 - row),
            values.row(step.input + i).begin());
      }
    }
    return values;
  }

  const Problem& problem_;
  std::size_t rows_, cols_;
  std::size_t down_, right_;  // a and b
  Job& job_;
  Job::Reservation memory_;
  Tally tally_;
  std::unique_ptr<Substitution> substitution_;
  Matrix top_rows_;  // the row patterns' first a rows
};

}  // namespace

bool can_shift(const Problem& problem) {
  const GridFrame frame(problem);
  const bool whole_stencil = frame.taps.size() == grid_of(problem.wiring).taps.size();
  return problem.modulus() == 2 && frame.suits_one_stage() && whole_stencil &&
         frame.lead.row >= 1 && frame.lead.col >= 0 && frame.rows >= 2 * frame.lead.row;
}

std::unique_ptr<Space> shifted_chase(const Problem& problem, Need need, Job& job) {
  return std::make_unique<ShiftedChase>(problem, need, job);
}

}  // namespace xorboard::lights
