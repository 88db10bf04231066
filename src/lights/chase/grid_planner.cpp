#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "algebra/modulus.hpp"
#include "lights/chase/grid_layout.hpp"
#include "lights/chase/planner.hpp"
#include "lights/shapes/half_rows.hpp"
#include "xorboard/error.hpp"

namespace xorboard::lights {
namespace {

using kernels::Step;

/// Of the ring, what one tile works on: enough to stay in the first-level cache.
constexpr std::int64_t kTileBytes = 30 << 10;
/// A stage may always hold this many steps, however narrow its front.
constexpr double kLeastSteps = 1 << 16;

enum class Role : std::uint8_t { kNone, kZero, kUnknown, kForced, kSaved, kMargins };

/// Neighbouring positions in a row that are treated alike.
struct Run {
  std::int32_t begin = 0;
  std::int32_t end = 0;
  Role button = Role::kNone;
  bool check = false;
};

struct RowPlan {
  std::size_t next_run = 0;
  std::size_t end_run = 0;
  std::size_t unknowns = 0;
  std::size_t checks = 0;
  std::int64_t phase = 0;
};

class GridPlanner final : public Planner {
 public:
  GridPlanner(const Problem& problem, Job& job, const Creases* creases, Slots slots)
      : problem_(problem),
        creases_(creases),
        extras_(creases == nullptr ? 0 : creases->extras),
        layout_(problem),
        pitch_(layout_.right - layout_.left),
        first_row_(std::min<std::int64_t>(0, layout_.first_light_row)),
        end_row_(layout_.rows + std::max<std::int64_t>(0, layout_.first_light_row)),
        first_col_(std::min<std::int64_t>(0, layout_.first_light_col)),
        end_col_(layout_.cols + std::max<std::int64_t>(0, layout_.first_light_col)),
        row_(first_row_),
        memory_(job) {
    if (layout_.slots() > 0x1p30) {
      throw LimitError(fmt::format("the chase needs {} of memory for a few rows of this board",
                                   describe_bytes(layout_.slots() * sizeof(kernels::Block))));
    }
    const std::int64_t each =
        slots == Slots::kThin ? sizeof(kernels::ThinSlot) : sizeof(kernels::Block);
    const std::int64_t tile =
        std::max<std::int64_t>(32, kTileBytes / each / layout_.height / 4 * 4);
    // A wrapped row's left margin copies its right end, so such rows cannot advance side by side.
    tile_ = layout_.wrap_cols || pitch_ <= 2 * tile ? 0 : tile;
  }

  [[nodiscard]] std::size_t slots() const override { return first_extra() + extras_; }

  [[nodiscard]] std::size_t widest_front() const override {
    return 1 + extras_ + (layout_.height - 1) * (layout_.wrap_cols ? pitch_ : layout_.cols) +
           layout_.saved_rows() * layout_.cols;
  }

  void rewind() override { row_ = first_row_; }

  const Stage& next(std::size_t room) override {
    stage_.clear();
    plan_rows(room);
    if (problem_.same && row_ == first_row_) stage_.add_unknowns(kernels::kCommonSlot, 1, 0);
    if (extras_ > 0 && row_ == first_row_)
      stage_.add_unknowns(first_extra(), extras_, layout_.rows * layout_.cols);
    add_formulas();
    if (tile_ == 0) {
      for (std::size_t i = 0; i < rows_.size(); ++i) add_steps(i, first_col_, end_col_ + 1);
    } else {
      add_tiled_steps();
    }
    stage_.terms = static_cast<double>(rows_.size()) * pitch_ * (layout_.taps.size() + 1);
    row_ += static_cast<std::int64_t>(rows_.size());
    stage_.last = row_ == end_row_;
    stage_.done = static_cast<double>(row_ - first_row_) / (end_row_ - first_row_);
    if (!stage_.last) add_front();
    return stage_;
  }

 private:
  [[nodiscard]] std::size_t first_extra() const { return layout_.slots(); }
  [[nodiscard]] bool has_buttons(std::int64_t row) const { return row >= 0 && row < layout_.rows; }
  [[nodiscard]] bool has_lights(std::int64_t row) const {
    return row >= layout_.first_light_row && row < layout_.first_light_row + layout_.rows;
  }
  /// The index of the light at a position.
  [[nodiscard]] std::uint64_t light(std::int64_t row, std::int64_t col) const {
    return moved(row, -layout_.lead.row, layout_.rows, true) * layout_.cols +
           moved(col, -layout_.lead.col, layout_.cols, true);
  }
  /// A row's place in the ring, which starts anew in each chase but not in each stage.
  [[nodiscard]] std::int64_t phase(std::int64_t row) const {
    return (row - first_row_ + layout_.height) % layout_.height;
  }
  /// The slot of column 0 in a row of the window: the ring's, and after them the saved ones.
  [[nodiscard]] std::int64_t origin(std::int64_t window_row) const {
    return 1 + window_row * pitch_ - layout_.left;
  }

  /// Fills rows_ and runs_ with as many rows as a stage may have.
  void plan_rows(std::size_t room) {
    rows_.clear();
    runs_.clear();
    const std::size_t front = widest_front();
    const double most_steps = std::max(
        kLeastSteps, ValueGrid::bytes_for(front, front, problem_.modulus()) / 2 / sizeof(Step));
    const bool rows_alike = !problem_.no_light.drawn() && !problem_.no_button.drawn();
    const double cuts = 2.0 * (tile_ == 0 ? 0 : pitch_ / tile_ + 2) + 2 +
                        (layout_.wrap_cols ? pitch_ - layout_.cols : 0);
    // A light on the rim has a step and a formula of its own.
    const double rim_steps =
        2 + static_cast<double>((layout_.taps.size() + extras_) * sizeof(kernels::Term)) * 2 /
                sizeof(Step);
    std::size_t unknowns = (problem_.same ? 1 : 0) + (row_ == first_row_ ? extras_ : 0);
    std::size_t checks = 0;
    double steps = 1;
    std::int64_t at = phase(row_);
    for (std::int64_t row = row_; row < end_row_; ++row) {
      const bool repeats = rows_alike && row > row_ && has_buttons(row) == has_buttons(row - 1) &&
                           has_lights(row) == has_lights(row - 1);
      const RowPlan plan = repeats ? rows_.back() : plan_row(row);
      unknowns += plan.unknowns;
      checks += plan.checks;
      const bool full = std::max(unknowns, checks) > room || steps > most_steps;
      if (full && row > row_ && room != kOneStage) break;
      steps += cuts + 2.0 * static_cast<double>(plan.end_run - plan.next_run);
      if (creases_ != nullptr && has_lights(row)) {
        creases_->for_each_stretch(light(row, 0) / layout_.cols, 0, layout_.cols,
                                   [&](std::int64_t, std::int64_t count) {
                                     steps += rim_steps * static_cast<double>(count);
                                   });
      }
      if (steps > reserved_steps_) {
        // Half of this bound is rarely reached, and untouched pages leave room for the runs.
        memory_.add((steps * 1.25 - reserved_steps_) * sizeof(Step), "the chase");
        reserved_steps_ = steps * 1.25;
      }
      rows_.push_back(plan);
      rows_.back().phase = at;
      at = at + 1 == layout_.height ? 0 : at + 1;
    }
    if (steps > stage_.steps.capacity()) stage_.steps.reserve(reserved_steps_);
  }

  RowPlan plan_row(std::int64_t row) {
    RowPlan plan{.next_run = runs_.size()};
    const std::int64_t lights_from = layout_.first_light_col;
    // Stretches end where buttons or lights start or stop, and where the lights' index wraps.
    const std::int64_t seam =
        lights_from + layout_.cols - moved(lights_from, -layout_.lead.col, layout_.cols, true);
    std::array<std::int64_t, 5> edges = {0, layout_.cols, lights_from, lights_from + layout_.cols,
                                         seam};
    std::sort(edges.begin(), edges.end());
    for (std::size_t i = 0; i + 1 < edges.size(); ++i) {
      if (edges[i] == edges[i + 1]) continue;
      plan_stretch(plan, row, edges[i], edges[i + 1]);
      if (layout_.wrap_cols && edges[i + 1] == layout_.cols) {
        const auto end = static_cast<std::int32_t>(layout_.cols);
        runs_.push_back({end, end + 1, Role::kMargins});
      }
    }
    plan.end_run = runs_.size();
    return plan;
  }

  void plan_stretch(RowPlan& plan, std::int64_t row, std::int64_t begin, std::int64_t end) {
    const bool on_board = begin >= 0 && begin < layout_.cols;
    const bool buttons = on_board && has_buttons(row);
    const bool lights = has_lights(row) && begin >= layout_.first_light_col &&
                        begin < layout_.first_light_col + layout_.cols;
    Role absent = on_board ? Role::kZero : Role::kNone;
    if (on_board && layout_.wrap_rows && row >= layout_.rows) absent = Role::kSaved;
    const std::size_t first_run = runs_.size();
    for (std::int64_t col = begin; col < end; col += 64) {
      const unsigned count = std::min<std::int64_t>(64, end - col);
      const Word button = buttons ? ~problem_.no_button.get(row * layout_.cols + col, count) : 0;
      const Word lit = lights ? ~problem_.no_light.get(light(row, col), count) : 0;
      const Word changes = (button ^ button >> 1) | (lit ^ lit >> 1) | Word{1} << (count - 1);
      unsigned from = 0;
      for_each_bit(changes & low_bits(count), [&](unsigned last) {
        const bool has_button = (button >> last & 1) != 0;
        const bool has_light = (lit >> last & 1) != 0;
        const bool forced = has_button && has_light && layout_.forces;
        const Role free = has_button ? Role::kUnknown : absent;
        const Run run{static_cast<std::int32_t>(col + from),
                      static_cast<std::int32_t>(col + last + 1), forced ? Role::kForced : free,
                      has_light && !forced};
        plan.unknowns += run.button == Role::kUnknown ? last + 1 - from : 0;
        plan.checks += run.check ? last + 1 - from : 0;
        if (from == 0 && runs_.size() > first_run && runs_.back().button == run.button &&
            runs_.back().check == run.check) {
          runs_.back().end = run.end;
        } else {
          runs_.push_back(run);
        }
        from = last + 1;
      });
    }
  }

  /// With k kinds of rows, formula 2(kp + i) forces in a row of kind i at phase p. The next checks.
  void add_formulas() {
    for (std::int64_t at = 0; at < layout_.height; ++at) {
      for (unsigned kind = 0; kind < kinds_; ++kind) {
        terms_.clear();
        for (const Tap& tap : layout_.taps) {
          if (tap.serves(kind)) terms_.push_back({offset(at, tap.row, tap.col), tap.weight});
        }
        stage_.formulas.add(std::span(terms_).first(layout_.forces ? terms_.size() - 1 : 0),
                            scale_);
        stage_.formulas.add(terms_, 1);
      }
    }
  }

  /// From a slot at phase `at` to the one so many rows and columns away.
  [[nodiscard]] std::int32_t offset(std::int64_t at, std::int64_t rows, std::int64_t cols) const {
    const std::int64_t to = at + rows < 0 ? at + rows + layout_.height : at + rows;
    return static_cast<std::int32_t>((to - at) * pitch_ + cols);
  }

  /// The formula of a light on the rim, for a step of one slot at phase `at`. A button's image lies
  /// between the button and its opposite in the stencil, so it is in the window, and known.
  std::uint32_t add_rim_formula(const Step& step, std::int64_t at, std::int64_t row,
                                std::int64_t col) {
    const bool forces = step.kind == Step::Kind::kForce;
    terms_.clear();
    for (const Tap& tap : std::span(layout_.taps).first(layout_.taps.size() - (forces ? 1 : 0))) {
      const auto down = creases_->rows.inside(row + layout_.lead.row + tap.row);
      const auto across = creases_->cols.inside(col + layout_.lead.col + tap.col);
      if (!down || !across) continue;
      terms_.push_back(
          {offset(at, down->place - row - layout_.lead.row, across->place - col - layout_.lead.col),
           down->factor * across->factor == 1
               ? tap.weight
               : tap.weight * down->factor * across->factor % problem_.modulus()});
    }
    if (extras_ > 0 && row < creases_->rows.size) {
      const std::uint8_t* weights = &creases_->weights[creases_->rim_index(row, col) * extras_];
      for (std::size_t i = 0; i < extras_; ++i) {
        if (weights[i] != 0)
          terms_.push_back({static_cast<std::int32_t>(first_extra() + i - step.slot), weights[i]});
      }
    }
    return stage_.formulas.add(terms_, forces ? scale_ : 1);
  }

  /// Adds a step that forces or checks, cut so that each light on the rim has its own.
  void add_lights(Step step, std::int64_t at) {
    if (creases_ == nullptr) return stage_.steps.push_back(step);
    const auto row = static_cast<std::int64_t>(step.input) / layout_.cols;
    std::int64_t col = static_cast<std::int64_t>(step.input) - row * layout_.cols;
    const auto take = [&](std::uint32_t length, std::uint32_t formula) {
      if (length > 0)
        stage_.steps.push_back({step.kind, step.slot, length, formula, step.input, step.output});
      step = {step.kind,    step.slot + length,  step.length - length,
              step.formula, step.input + length, step.output + length};
      col += length;
    };
    creases_->for_each_stretch(row, col, step.length, [&](std::int64_t first, std::int64_t count) {
      take(first - col, step.formula);
      for (; count > 0; --count) take(1, add_rim_formula(step, at, row, col));
    });
    take(step.length, step.formula);
  }

  /// Sweeps slanted tiles from left to right, each down all the rows, so that a slot is used again
  /// while it is in the cache.
  void add_tiled_steps() {
    const auto count = static_cast<std::int64_t>(rows_.size());
    std::int64_t top = 0;
    for (std::int64_t edge = first_col_; top < count; edge += tile_) {
      if (stage_.steps.size() > kLeastSteps) memory_.job().poll();
      for (std::int64_t i = top; i < count; ++i) {
        const std::int64_t begin = edge - layout_.lag * i;
        if (begin + tile_ <= first_col_) break;
        add_steps(i, begin, begin + tile_);
        if (begin + tile_ >= end_col_) top = i + 1;
      }
    }
  }

  /// The steps of the stage's row `i`, for the positions from `begin` to before `end`.
  void add_steps(std::size_t i, std::int64_t begin, std::int64_t end) {
    const std::int64_t row = row_ + static_cast<std::int64_t>(i);
    const std::int64_t at = rows_[i].phase;
    const auto formula = static_cast<std::uint32_t>(2 * (kinds_ * at + (row & (kinds_ - 1))));
    for (RowPlan& plan = rows_[i]; plan.next_run < plan.end_run; ++plan.next_run) {
      const Run& run = runs_[plan.next_run];
      if (run.begin >= end) return;
      const std::int64_t col = std::max<std::int64_t>(begin, run.begin);
      const auto length = static_cast<std::uint32_t>(std::min<std::int64_t>(end, run.end) - col);
      const auto slot = static_cast<std::uint32_t>(origin(at) + col);
      const std::uint64_t button = static_cast<std::uint64_t>(row) * layout_.cols + col;
      switch (run.button) {
        case Role::kForced:
          add_lights({Step::Kind::kForce, slot, length, formula, light(row, col), button}, at);
          break;
        case Role::kUnknown:
          stage_.add_unknowns(slot, length, button);
          if (row < layout_.saved_rows())
            add_copy(origin(layout_.height + row) + col, slot, length);
          break;
        case Role::kZero:
          stage_.steps.push_back({Step::Kind::kZero, slot, length});
          break;
        case Role::kSaved:
          add_copy(slot, origin(layout_.height + row % layout_.rows) + col, length);
          break;
        case Role::kMargins:
          add_margins(origin(at));
          break;
        case Role::kNone:
          break;
      }
      if (run.check) {
        add_lights({Step::Kind::kCheck, slot, length, formula + 1, light(row, col), stage_.checks},
                   at);
        stage_.checks += length;
      }
      if (run.end > end) return;
    }
  }

  void add_copy(std::uint32_t to, std::uint64_t from, std::uint32_t length) {
    stage_.steps.push_back({Step::Kind::kCopy, to, length, 0, from});
  }

  void add_margins(std::int64_t row_origin) {
    for (std::int64_t col = layout_.left; col < layout_.right;) {
      const auto source = static_cast<std::int64_t>(moved(col, 0, layout_.cols, true));
      const std::int64_t length = std::min(layout_.cols - source, layout_.right - col);
      if (col != 0) add_copy(row_origin + col, row_origin + source, length);
      col += length;
    }
  }

  void add_front() {
    const auto add = [&](std::int64_t first, std::int64_t count) {
      stage_.front.push_back(
          {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(count)});
    };
    if (problem_.same) add(kernels::kCommonSlot, 1);
    if (extras_ > 0) add(first_extra(), extras_);
    for (std::int64_t row = row_ - layout_.height + 1; row < row_; ++row) {
      add(origin(phase(row)) + (layout_.wrap_cols ? layout_.left : 0),
          layout_.wrap_cols ? pitch_ : layout_.cols);
    }
    for (std::int64_t row = 0; row < layout_.saved_rows(); ++row) {
      add(origin(layout_.height + row), layout_.cols);
    }
  }

  const Problem& problem_;
  const Creases* creases_;
  std::size_t extras_;
  GridLayout layout_;
  unsigned kinds_ =
      std::ranges::all_of(layout_.taps, [](const Tap& tap) { return tap.kinds == ~0U; })
          ? 1
          : HalfRows::kKindsOfRows;
  unsigned scale_ = layout_.forces
                        ? quotient(problem_.modulus() - 1, layout_.lead.weight, problem_.modulus())
                        : 0;
  std::vector<kernels::Term> terms_;
  std::int64_t pitch_;
  std::int64_t first_row_, end_row_, first_col_, end_col_;  // the positions
  std::int64_t tile_ = 0;                                   // columns in a tile; 0 for whole rows
  std::int64_t row_;                                        // the next stage's first
  std::vector<Run> runs_;
  std::vector<RowPlan> rows_;
  Stage stage_;
  double reserved_steps_ = 0;
  Job::Reservation memory_;
};

}  // namespace

std::unique_ptr<Planner> plan_grid(const Problem& problem, Job& job, const Creases* creases,
                                   Slots slots) {
  return std::make_unique<GridPlanner>(problem, job, creases, slots);
}

}  // namespace xorboard::lights
