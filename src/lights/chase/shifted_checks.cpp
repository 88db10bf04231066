#include "lights/chase/shifted_checks.hpp"

#include <algorithm>

#include "lights/chase/grid_layout.hpp"
#include "lights/chase/stage_runner.hpp"

namespace xorboard::lights {

using kernels::Step;

/// The chase of the longer board. Its lanes are the side patterns, the row patterns, and the
/// constant.
struct ShiftedChecks::Followed {
  std::size_t first_row = 0;
  std::size_t constant = 0;
  Job::Reservation memory;
  Forms right;  ///< the lights of the right side, row by row
  Forms read;   ///< the bottom rows of presses, and then a from the row patterns' first
  std::vector<ValueGrid> sides;
};

namespace {

const Word* lanes_of(const ValueGrid& grid) {
  return grid.binary() ? grid.bits().words() : reinterpret_cast<const Word*>(grid.bytes());
}

/// The piece with so many more rows, and no crease between them.
Piece lengthened(const Problem& problem, const Creases& creases, std::size_t more) {
  const ValueGrid& target = problem.target;
  const std::size_t rows = target.rows() + more;
  const BitGrid none(rows, target.cols());
  Piece longer{
      {problem.wiring, none, none, ValueGrid(rows, target.cols(), target.modulus(), target.get(0))},
      creases};
  longer.creases.rows.sign = 0;
  if (target.drawn() && target.binary()) {
    copy_bits(longer.problem.target.bits().draw(), 0, target.bits().words(), 0, target.cells());
  } else if (target.drawn()) {
    std::copy_n(target.bytes(), target.cells(), longer.problem.target.draw_bytes());
  }
  return longer;
}

}  // namespace

ShiftedChecks::ShiftedChecks(const Problem& problem, const Creases& creases, Job& job)
    : job_(job),
      modulus_(prime_powers(problem.modulus()).front()),
      bottom_(creases.rows),
      rows_(problem.target.rows()),
      cols_(problem.target.cols()),
      down_(GridLayout(problem).lead.row),
      right_(GridLayout(problem).lead.col),
      first_read_(bottom_.sign == 0 ? rows_
                                    : std::min<std::size_t>(rows_, bottom_.whole - rows_ - down_)),
      memory_(job) {}

/// Its checks are the lights of the right side, and its front is the rows that are read out, which
/// go to slots from `spare`.
Stage ShiftedChecks::shifted_stage(const Stage& whole, std::size_t spare, const Followed& lanes,
                                   bool keep) const {
  const std::size_t read = (bottom_rows() + (keep ? down_ : 0)) * cols_;
  Stage stage{.formulas = whole.formulas,
              .unknowns = lanes.constant,
              .checks = (rows_ + down_ - 1) * right_,
              .terms = whole.terms,
              .front = {{static_cast<std::uint32_t>(spare), static_cast<std::uint32_t>(read)}}};
  stage.steps.reserve(whole.steps.size() + read);
  const auto read_out = [&](const Step& step, std::size_t first_row, std::size_t rows,
                            std::size_t place) {
    const std::uint64_t cell = step.output - first_row * cols_;
    if (cell >= rows * cols_) return;
    stage.steps.push_back({Step::Kind::kCopy,
                           static_cast<std::uint32_t>(spare + place * cols_ + cell), step.length, 0,
                           step.slot});
  };
  std::uint64_t copied = 0;
  for (Step step : whole.steps) {
    job_.poll_at(copied++);
    if (step.kind == Step::Kind::kCheck) {
      const std::size_t row = step.input / cols_;
      step.output = row * right_ + step.input % cols_ + right_ - cols_;
      if (row + 1 < rows_ + down_) stage.steps.push_back(step);
      continue;
    }
    const bool presses = step.kind != Step::Kind::kZero;
    if (step.kind == Step::Kind::kUnknown) {
      const std::size_t row = step.output / cols_;
      step.input = step.output % cols_ + (row == down_ ? 0 : lanes.first_row);
      if (row + 1 != down_ && row != down_) step.kind = Step::Kind::kZero;
    }
    stage.steps.push_back(step);
    if (presses) read_out(step, first_read_, bottom_rows(), 0);
    if (presses && keep) read_out(step, down_ - 1, down_, bottom_rows());
  }
  return stage;
}

ShiftedChecks::Followed ShiftedChecks::follow(const Problem& problem, const Creases& creases,
                                              bool keep) {
  const unsigned states = modulus_.value;
  const std::size_t sides = right_;
  const std::size_t constant = sides + cols_;
  const std::size_t rows = rows_ + 2 * down_ - 1;
  const std::size_t read = (bottom_rows() + (keep ? down_ : 0)) * cols_;
  const double grids =
      static_cast<double>(sides) + (sides > 0 ? 1 : 0) + (problem.target.drawn() ? 1 : 0);
  Followed followed{sides, constant,
                    job_.reserve(grids * ValueGrid::bytes_for(rows, cols_, states) +
                                     Forms::bytes_for(read + rows * right_, constant, states),
                                 "the chase"),
                    Forms(0, 0, modulus_), Forms(0, 0, modulus_)};
  const Piece longer = lengthened(problem, creases, rows - rows_);
  followed.sides.assign(sides, ValueGrid(rows, cols_, states));
  const Slots slots = slots_for(constant + 1, states);
  auto planner = plan_grid(longer.problem, job_, &longer.creases, slots);
  const std::size_t spare = planner->slots();
  const Stage& whole = planner->next(Planner::kOneStage);
  const auto steps =
      job_.reserve(static_cast<double>((whole.steps.size() + read) * sizeof(Step)), "the chase");
  const Stage stage = shifted_stage(whole, spare, followed, keep);
  planner.reset();
  Job::Phase phase(job_, "chasing");
  followed.right =
      StageRunner(longer.problem, spare + read, job_, slots)
          .follow(
              stage, {}, followed.read, [&](double done) { phase.report(done); }, followed.sides);
  return followed;
}

void ShiftedChecks::add_followed(Forms& checks, std::size_t to_lane, const Followed& followed,
                                 std::size_t lane, std::size_t lanes, std::size_t up) const {
  constexpr std::size_t kTaskRows = 1024;
  constexpr std::size_t kSharedFrom = 1 << 20;  // lanes in all
  const auto add = [&](std::size_t check, const Forms& from, std::size_t row, unsigned factor) {
    add_lanes(checks.view().row(check), to_lane, from.view().row(row), lane, lanes, factor,
              modulus_.value);
  };
  const auto add_check = [&](std::size_t check) {
    if (check < right_ * rows_) return add(check, followed.right, check + up * right_, 1);
    const std::size_t past = check - right_ * rows_;
    add(check, followed.read, (rows_ + up - first_read_) * cols_ + past, 1);
    const auto image = bottom_.sign == 0
                           ? std::nullopt
                           : bottom_.inside(static_cast<std::int64_t>(rows_ + past / cols_));
    if (image)
      add(check, followed.read, (image->place + up - first_read_) * cols_ + past % cols_,
          modulus_.value - image->factor);
  };
  job_.parallel_for(
      ceil_div(count(), kTaskRows),
      [&](std::size_t task, unsigned) {
        for (std::size_t i = task * kTaskRows; i < std::min(count(), (task + 1) * kTaskRows); ++i)
          add_check(i);
      },
      count() * lanes >= kSharedFrom);
}

void ShiftedChecks::add_side_pattern(Forms& checks, std::size_t col,
                                     const Followed& followed) const {
  // Lane i is the pattern moved down by rows_ - 1 - i, so a check reads a column from `row` up.
  const auto add = [&](std::size_t check, const Word* columns, std::uint64_t top, std::size_t row,
                       unsigned factor) {
    const std::size_t lanes = std::min(rows_, row + 1);
    add_lanes(checks.view().row(check), side_lane(col + 1) - lanes, columns, top + row + 1 - lanes,
              lanes, factor, modulus_.value);
  };
  for (std::size_t light = 0; light < right_; ++light) {
    Forms effect(1, rows_, modulus_);
    for (std::size_t row = 0; row < rows_; ++row)
      effect.set(0, row, followed.right.get(row * right_ + light, col));
    for (std::size_t row = 0; row < rows_; ++row)
      add(row * right_ + light, effect.view().row(0), 0, row, 1);
  }
  const ValueGrid columns = followed.sides[col].transposed();
  for (std::size_t past = 0; past < down_; ++past) {
    const auto image =
        bottom_.sign == 0 ? std::nullopt : bottom_.inside(static_cast<std::int64_t>(rows_ + past));
    for (std::size_t i = 0; i < cols_; ++i) {
      const std::size_t check = right_ * rows_ + past * cols_ + i;
      add(check, lanes_of(columns), i * columns.cols(), rows_ + past, 1);
      if (image)
        add(check, lanes_of(columns), i * columns.cols(), image->place,
            modulus_.value - image->factor);
    }
  }
}

Forms ShiftedChecks::forms(const Problem& problem, const Creases& creases, bool keep) {
  Followed followed = follow(problem, creases, keep);
  Forms checks(count(), patterns(), modulus_);
  for (std::size_t col = 0; col < right_; ++col) add_side_pattern(checks, col, followed);
  followed.sides.clear();  // memory is at its peak here
  if (keep) {
    const std::size_t bits = LaneLayout(modulus_.value).bits();
    memory_.add(gf2::matrix_bytes(down_ * cols_, cols_ * bits),
                "keeping the chase's substitutions");
    top_rows_ = gf2::Matrix(down_ * cols_, cols_ * bits);
    for (std::size_t i = 0; i < top_rows_.rows(); ++i) {
      copy_bits(view(top_rows_).row(i), 0, followed.read.view().row(bottom_rows() * cols_ + i),
                followed.first_row * bits, cols_ * bits);
    }
  }
  for (std::size_t up = 0; up < down_; ++up)
    add_followed(checks, up * cols_, followed, followed.first_row, cols_, up);
  if (!problem.target.is_zero())
    add_followed(checks, patterns(), followed, followed.constant, 1, 0);
  return checks;
}

gf2::Matrix ShiftedChecks::unknown_values(const Stage& stage, const gf2::Matrix& moved) const {
  const gf2::Matrix top(down_ * cols_, moved.cols());
  for (std::size_t up = 0; up < down_; ++up) {
    multiply_lanes(view(top).rows_from((down_ - 1 - up) * cols_),
                   view(top_rows_).row_range(0, (up + 1) * cols_),
                   view(moved).row_range(up * cols_, cols_), modulus_.value, job_);
  }
  gf2::Matrix values(stage.unknowns, moved.cols());
  for (const Step& step : stage.steps) {
    for (std::size_t i = 0; step.kind == Step::Kind::kUnknown && i < step.length; ++i) {
      const std::uint64_t button = step.output + i;
      const std::size_t row = button / cols_;
      const std::size_t lane = side_lane(button % cols_) + rows_ - 1 - (row - down_);
      std::ranges::copy(row < down_ ? top.row(button) : moved.row(lane),
                        values.row(step.input + i).begin());
    }
  }
  return values;
}

}  // namespace xorboard::lights
