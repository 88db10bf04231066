#include <fmt/format.h>

#include <cmath>
#include <set>

#include "lights/answers/checked.hpp"
#include "lights/answers/effect.hpp"
#include "lights/fewest/fewest.hpp"
#include "lights/generate/census.hpp"
#include "lights/generate/climber.hpp"
#include "xorboard/lights.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

using namespace lights;

/// Steps with no new level after which the climb gives way to a census, where one can be taken.
constexpr std::uint64_t kStepsBeforeCensus = 2000;
/// Steps in a climb for the hardest level: a fixed number, so that a seed always gives one result.
constexpr std::uint64_t kHardestSteps = 20'000;
/// Within both of these, that many steps take about a second at most, and ignore the deadline.
constexpr std::uint64_t kBriefButtons = 256;
constexpr double kBriefQuietBits = 10;

std::string exactly(std::uint64_t presses) {
  return fmt::format(" exactly {} press{}", presses, presses == 1 ? "" : "es");
}

/// A level is the goal with some presses taken back, and any values where the goal leaves them
/// open.
class LevelMaker {
 public:
  LevelMaker(const Puzzle& puzzle, const LevelRequest& request, Job& job)
      : puzzle_(puzzle),
        request_(request),
        job_(job),
        memory_(job),
        problem_(without_target(make_problem(puzzle, memory_))),
        holes_(BoardPlanes::of(puzzle.board)->holes),
        random_(request.seed),
        deadline_(search_deadline(job.options())) {
    const double each = 2 * check_bytes(problem_) + 2048;
    memory_.add(each * (request.number + 2.0), "making the levels");
    buttons_ =
        problem_.no_button.rows() * problem_.no_button.cols() - count_marks(problem_.no_button);
    free_cells_ = ValueGrid(problem_.no_light);
    free_cells_.clear(holes_);
  }

  std::vector<Level> make() && {
    const Solutions quiet(problem_, Need::kPatterns, job_);
    effect_bits_ = buttons_ * std::log2(problem_.modulus()) - quiet.quiet_bits();
    if (!request_.presses && !request_.hardest) {
      draw_uniformly(quiet);
    } else {
      draw_by_length(quiet);
    }
    for (Level& level : levels_) level.cut_short = deadline_.has_cut_work();
    return std::move(levels_);
  }

 private:
  [[nodiscard]] std::uint64_t most_presses() const { return buttons_ * (problem_.modulus() - 1); }
  [[nodiscard]] bool done() const { return levels_.size() == request_.number; }

  /// Throws unless there are enough levels with so many effects. `kind` describes them.
  void require_existing(double effects, const std::string& kind) const {
    const double open = static_cast<double>(free_cells_.total()) + (problem_.same ? 1 : 0);
    const double levels =
        effects == 0 ? 0 : std::round(effects) * std::pow(problem_.modulus(), open);
    if (levels >= static_cast<double>(request_.number)) return;
    if (levels == 0) throw LimitError("no such level exists: no board needs" + kind);
    throw LimitError(fmt::format("only {:.0f} such levels exist{}{}, but ", levels,
                                 kind.empty() ? "" : " with", kind) +
                     mention("number") + fmt::format(" asks for {}", request_.number));
  }

  [[noreturn]] void give_up(const std::string& kind) const {
    throw LimitError(fmt::format("{} found{}, though some may exist; a longer ",
                                 levels_.empty()
                                     ? "no level was"
                                     : fmt::format("only {} of the levels were", levels_.size()),
                                 kind) +
                     mention("time_limit") + " or another " + mention("seed") + " may help");
  }

  /// Adds the level that `presses` solve, unless it is there already.
  bool add_level(const ValueGrid& presses, bool optimal) {
    const unsigned modulus = problem_.modulus();
    ValueGrid start = goal_values(puzzle_);
    start.add(effect(problem_, presses, job_), modulus - 1);
    if (problem_.same)
      start.add(ValueGrid(start.rows(), start.cols(), modulus, random_.below(modulus)));
    free_cells_.for_each_nonzero(
        [&](std::uint64_t cell) { start.set(cell, random_.below(modulus)); });
    start.clear(holes_);
    if (request_.number > 1 && !starts_.insert(start).second) return false;
    levels_.push_back({std::move(start).board(holes_),
                       ValueGrid(presses).board(press_holes(puzzle_, problem_)), presses.total(),
                       optimal});
    return true;
  }

  /// A linear map takes uniform presses to uniform effects.
  void draw_uniformly(const Solutions& quiet) {
    require_existing(std::exp2(effect_bits_), "");
    std::optional<Shortener> shortener;
    if (always_shortened(problem_, quiet))
      shortener.emplace(problem_, quiet, Deadline(), job_, memory_);
    Job::Phase phase(job_, "generating");
    while (!done()) {
      phase.report(static_cast<double>(levels_.size()) / request_.number);
      ValueGrid presses = random_presses(problem_, random_);
      if (shortener && shortener->shorten(presses, Deadline(), job_).interrupted) throw Cancelled();
      add_level(presses, false);
    }
  }

  void draw_by_length(const Solutions& quiet) {
    memory_.add(16.0 * buttons_, "making the levels");
    job_.expect_by(deadline_);
    std::optional<Census> census = Census::plan(problem_, effect_bits_, job_);
    const bool quick = always_shortened(problem_, quiet);
    // A climb is tried first where it is likely to be quicker. With no quiet pattern, the hardest
    // level plainly has every button pressed all it can be.
    if (census && (request_.hardest ? quiet.quiet_bits() > 0 : !quick)) {
      if (draw_from(*census)) return;
      census.reset();
    }
    const Shortener shortener(problem_, quiet, quick ? Deadline() : deadline_, job_, memory_);
    if (!request_.presses) {
      const bool brief =
          quick && buttons_ <= kBriefButtons && quiet.quiet_bits() <= kBriefQuietBits;
      return climb_to_hardest(shortener, quick, brief ? Deadline() : deadline_);
    }
    if (census && (climb_to(*request_.presses, shortener, true) || draw_from(*census))) return;
    climb_to(*request_.presses, shortener, false);
  }

  /// Returns false if a census should take over.
  bool climb_to(std::uint64_t goal, const Shortener& shortener, bool has_census) {
    const std::string kind = exactly(goal);
    // A shortest solution presses no more than the buttons that settle the effect, all they can be.
    const double settling = is_prime(problem_.modulus())
                                ? std::round(effect_bits_ / std::log2(problem_.modulus()))
                                : buttons_;
    if (goal > settling * (problem_.modulus() - 1)) require_existing(0, kind);
    if (goal == 0 || goal == most_presses()) require_existing(1, kind);
    Climber climber(problem_, shortener, goal, most_presses(), random_);
    Job::Phase phase(job_, "generating");
    for (std::uint64_t idle = 0; !done(); ++idle) {
      if (has_census && idle > kStepsBeforeCensus) return false;
      if (!has_census && deadline_.passed()) give_up(" with" + kind);
      phase.report(static_cast<double>(levels_.size()) / request_.number);
      const ValueGrid& presses = climber.step(has_census ? Deadline() : deadline_, job_);
      if (presses.total() != goal) continue;
      if (add_level(presses, false)) idle = 0;
      climber.restart();
    }
    return true;
  }

  void climb_to_hardest(const Shortener& shortener, bool quick, const Deadline& deadline) {
    Climber climber(problem_, shortener, most_presses(), most_presses(), random_);
    Job::Phase phase(job_, "searching");
    std::uint64_t hardest = 0;
    for (std::uint64_t step = 0; step < kHardestSteps && (step == 0 || !deadline.passed());
         ++step) {
      phase.report(static_cast<double>(step) / kHardestSteps);
      const ValueGrid& presses = climber.step(quick ? Deadline() : deadline, job_);
      if (presses.total() > hardest) {
        hardest = presses.total();
        levels_.clear();
        starts_.clear();
      }
      if (hardest == most_presses()) {
        require_existing(1, fmt::format(" the most presses, {}", hardest));
        while (!done()) add_level(presses, true);
        return;
      }
      if (hardest > 0 && presses.total() == hardest && !done()) add_level(presses, false);
    }
    if (!done())
      give_up(hardest == 0 ? " whose fewest presses are proved"
                           : fmt::format(" with {} presses", hardest));
  }

  /// Returns false, with a little time left for a climb, if the census takes too long.
  bool draw_from(Census& census) {
    const auto taken = census.take(deadline_.share(0.9), job_, memory_);
    if (!taken) return false;
    const unsigned hardest = *taken;
    const std::uint64_t goal = request_.presses.value_or(hardest);
    const std::vector<std::uint32_t> keys = census.needing(goal);
    require_existing(keys.size(), fmt::format("{} (the hardest needs {})", exactly(goal), hardest));
    while (!done()) {
      job_.poll();
      add_level(census.presses(keys[random_.below(keys.size())]), request_.hardest);
    }
    return true;
  }

  struct InReadingOrder {
    bool operator()(const ValueGrid& a, const ValueGrid& b) const { return a.precedes(b); }
  };

  const Puzzle& puzzle_;
  const LevelRequest& request_;
  Job& job_;
  Job::Reservation memory_;
  Problem problem_;
  BitGrid holes_;
  Random random_;
  Deadline deadline_;
  std::uint64_t buttons_ = 0;
  ValueGrid free_cells_;    // lights whose goal is any value
  double effect_bits_ = 0;  // the logarithm of the number of effects that presses can have
  std::set<ValueGrid, InReadingOrder> starts_;
  std::vector<Level> levels_;
};

}  // namespace

std::vector<Level> generate(const Puzzle& puzzle, const LevelRequest& request,
                            const Options& options) {
  if (request.presses && request.hardest) {
    throw InputError("ask for a number of presses or for the hardest level, not both");
  }
  if (request.number == 0) throw InputError(mention("number") + " must be at least 1");
  Job job(options);
  return LevelMaker(puzzle, request, job).make();
}

}  // namespace xorboard
