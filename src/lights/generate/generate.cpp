#include <fmt/format.h>

#include <cmath>

#include "lights/answers/checked.hpp"
#include "lights/answers/effect.hpp"
#include "lights/answers/proof.hpp"
#include "lights/dials/dial_answers.hpp"
#include "lights/fewest/fewest.hpp"
#include "lights/generate/bounds.hpp"
#include "lights/generate/census.hpp"
#include "lights/generate/climber.hpp"
#include "lights/generate/collection.hpp"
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
/// Draws and steps towards a length that ignore the deadline: a fraction of a second.
constexpr std::uint64_t kBriefDraws = 50'000;
/// For so many levels, a brief census is taken first, to see that there are enough.
constexpr double kManyLevels = 20'000;
/// A shortage in a range of lengths tells the levels of so many, until they pass the second number.
constexpr std::uint64_t kMostCountedLengths = 30;
constexpr double kMostCountedLevels = 1e12;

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
        deadline_(search_deadline(job.options())),
        levels_(request.number, request.distinct && request.number > 1
                                    ? Orbits(puzzle, problem_, memory_)
                                    : Orbits()) {
    reserve_levels(3);  // the rest wait until a count has shown that they may exist
    buttons_ =
        problem_.no_button.rows() * problem_.no_button.cols() - count_marks(problem_.no_button);
    free_cells_ = ValueGrid(problem_.no_light);
    free_cells_.clear(holes_);
  }

  std::vector<Level> make() && {
    const Solutions quiet(problem_, request_.unsolvable ? Need::kCount : Need::kPatterns, job_);
    effect_bits_ = buttons_ * std::log2(problem_.modulus()) - quiet.quiet_bits();
    if (request_.unsolvable) {
      draw_unsolvable();
    } else if (request_.presses) {
      draw_lengths(quiet, *request_.presses, request_.up_to.value_or(*request_.presses));
    } else if (request_.hardest) {
      draw_hardest(quiet);
    } else {
      draw_uniformly(quiet);
    }
    std::vector<Level> levels = std::move(levels_).levels();
    for (Level& level : levels) {
      level.cut_short = deadline_.has_cut_work();
      if (!request_.hardest) continue;
      level.upper_bound = upper_bound_;
      level.optimal = level.total == upper_bound_;
    }
    return levels;
  }

 private:
  [[nodiscard]] std::uint64_t most_presses() const { return buttons_ * (problem_.modulus() - 1); }
  /// The values that a level may choose, whatever its presses.
  [[nodiscard]] double open_values() const {
    return static_cast<double>(free_cells_.total()) + (problem_.same ? 1 : 0);
  }
  [[nodiscard]] double boards_with(double effects) const {
    return std::round(effects) * std::pow(problem_.modulus(), open_values());
  }
  [[nodiscard]] double fraction_done() const {
    const std::uint64_t lengths =
        request_.up_to ? *request_.up_to - request_.presses.value_or(0) + 1 : 1;
    return static_cast<double>(levels_.size()) / request_.number / lengths;
  }

  void reserve_levels(double levels) {
    memory_.add((2 * check_bytes(problem_) + 2048) * levels, "making the levels");
  }

  /// Adds the level that `presses` solve, unless it is there already.
  bool add_level(const ValueGrid& presses) {
    const unsigned modulus = problem_.modulus();
    ValueGrid start = goal_values(puzzle_);
    start.add(effect(problem_, presses, job_), modulus - 1);
    if (problem_.same)
      start.add(ValueGrid(start.rows(), start.cols(), modulus, random_.below(modulus)));
    free_cells_.for_each_nonzero(
        [&](std::uint64_t cell) { start.set(cell, random_.below(modulus)); });
    start.clear(holes_);
    if (!levels_.admits(start)) return false;
    levels_.add({std::move(start).board(holes_),
                 ValueGrid(presses).board(press_holes(puzzle_, problem_)), presses.total()});
    return true;
  }

  /// A linear map takes uniform presses to uniform effects.
  void draw_uniformly(const Solutions& quiet) {
    const Supply supply{boards_with(std::exp2(effect_bits_))};
    levels_.require(supply);
    reserve_levels(request_.number - 1);
    std::optional<Shortener> shortener;
    if (always_shortened(problem_, quiet))
      shortener.emplace(problem_, quiet, Deadline(), job_, memory_);
    Job::Phase phase(job_, "generating");
    while (levels_.wants_more(supply)) {
      phase.report(fraction_done());
      ValueGrid presses = random_values(problem_.no_button, problem_.modulus(), random_);
      if (shortener && shortener->shorten(presses, Deadline(), job_).interrupted) throw Cancelled();
      add_level(presses);
    }
  }

  /// The solvable boards are a coset of a subgroup, so unless they are all, they are at most half.
  void draw_unsolvable() {
    const unsigned modulus = problem_.modulus();
    const auto lights = static_cast<double>(holes_.rows() * holes_.cols() - count_marks(holes_));
    const double cosets =
        std::round(std::exp2((lights - open_values()) * std::log2(modulus) - effect_bits_));
    if (cosets == 1) refuse_unsolvable();
    const Supply supply{(cosets - 1) * boards_with(std::exp2(effect_bits_)), " with no solution"};
    levels_.require(supply);
    reserve_levels(request_.number - 1);
    const auto invariants = list_invariants(problem_, job_);
    Puzzle puzzle = puzzle_;
    Problem problem = problem_;
    Job::Phase phase(job_, "generating");
    while (levels_.wants_more(supply)) {
      phase.report(fraction_done());
      const ValueGrid start = random_values(holes_, modulus, random_);
      puzzle.board = ValueGrid(start).board(holes_);
      problem.target = target_values(puzzle, problem.no_light);
      const ValueGrid* listed = invariants ? simplest_proof(*invariants, problem.target) : nullptr;
      const bool solvable = invariants
                                ? listed == nullptr
                                : Solutions(problem, Need::kCount, job_, "").count().solvable;
      if (solvable || !levels_.admits(start)) continue;
      ValueGrid proof = listed != nullptr ? *listed : find_proof(problem, job_);
      levels_.add({.board = puzzle.board,
                   .proof = checked_proof(puzzle, problem, {}, std::move(proof), job_).proof});
    }
  }

  void prepare_search() {
    memory_.add(16.0 * buttons_, "making the levels");
    job_.expect_by(deadline_);
    census_ = Census::plan(problem_, effect_bits_, job_);
  }

  void draw_lengths(const Solutions& quiet, std::uint64_t first, std::uint64_t last) {
    if (const std::uint64_t bound = most_presses_needed(problem_, quiet, job_); last > bound)
      refuse_length(std::max(first, bound + 1), fmt::format("none needs more than {}", bound));
    reserve_levels(last - first);
    prepare_search();
    const double wanted = static_cast<double>(last - first + 1) * request_.number;
    try {
      // Where a count shows too few levels, none is drawn.
      for (std::uint64_t goal = first; goal <= last && request_.number > 1; ++goal) {
        const bool scarce = patterns_of(quiet, goal).boards < static_cast<double>(request_.number);
        levels_.require(
            supply_of(quiet, goal, scarce || (wanted >= kManyLevels && census_is_quick())));
      }
      reserve_levels(static_cast<double>(last - first + 1) * (request_.number - 1));
      for (std::uint64_t goal = first; goal <= last; ++goal, levels_.next_batch())
        draw_length(quiet, goal);
    } catch (const Shortage& shortage) {
      if (first == last) throw;
      throw LimitError(shortage.message() + count_levels(quiet, first, last));
    }
  }

  /// Each level of this length has a pattern of its own with so many presses.
  [[nodiscard]] Supply patterns_of(const Solutions& quiet, std::uint64_t goal) const {
    return {boards_with(patterns_with_total(buttons_, problem_.modulus(), goal)),
            " with " + exactly(goal), goal == 0 || quiet.quiet_bits() == 0};
  }

  [[nodiscard]] bool census_is_quick() const {
    return census_ && (census_->brief() || !counts_.empty());
  }

  Supply supply_of(const Solutions& quiet, std::uint64_t goal, bool by_census) {
    const Supply supply = patterns_of(quiet, goal);
    return !supply.exact && by_census && take_census() ? census_supply(goal) : supply;
  }

  void draw_length(const Solutions& quiet, std::uint64_t goal) {
    const bool quick = always_shortened(problem_, quiet);
    // A climb is tried first where it is likely to be quicker.
    if ((census_leads_ || !quick) && draw_from_census(goal)) return;
    if (!shortener_)
      shortener_.emplace(problem_, quiet, quick ? Deadline() : deadline_, job_, memory_);
    const Shortener& shortener = *shortener_;
    const Supply supply = patterns_of(quiet, goal);
    if (climb_to(goal, supply, shortener) || draw_from_census(goal)) return;
    climb_to(goal, supply, shortener);
  }

  /// The end of a message, with the levels of each length as far as they are soon counted.
  std::string count_levels(const Solutions& quiet, std::uint64_t first, std::uint64_t last) {
    std::string counts;
    for (std::uint64_t goal = first; goal <= last && goal - first < kMostCountedLengths; ++goal) {
      try {
        const Supply supply = supply_of(quiet, goal, census_is_quick());
        if (supply.boards >= kMostCountedLevels) break;
        counts += fmt::format("{} {} has {}{:.0f}", counts.empty() ? "; length" : ",", goal,
                              levels_.are_levels(supply) ? "" : "at most ", supply.boards);
      } catch (const LimitError&) {
        break;  // past the hardest level, or no room for a census
      }
    }
    return counts;
  }

  /// Counts a draw or a step towards a level of this kind.
  void check_time(const Supply& supply) {
    if ((++draws_ > kBriefDraws || !census_) && deadline_.passed()) levels_.give_up(supply.kind);
  }

  /// Returns false if the census should take over.
  bool climb_to(std::uint64_t goal, const Supply& supply, const Shortener& shortener) {
    if (supply.exact || !census_) levels_.require(supply);
    Climber climber(problem_, shortener, goal, most_presses(), random_);
    Job::Phase phase(job_, "generating");
    for (std::uint64_t idle = 0; levels_.wants_more(supply); ++idle) {
      if (census_ && idle > kStepsBeforeCensus) return false;
      check_time(supply);
      phase.report(fraction_done());
      const ValueGrid& presses = climber.step(census_ ? Deadline() : deadline_, job_);
      if (presses.total() != goal) continue;
      if (add_level(presses)) idle = 0;
      climber.restart();
    }
    return true;
  }

  void draw_hardest(const Solutions& quiet) {
    prepare_search();
    // With no quiet pattern, the hardest level plainly has every button pressed all it can be.
    const bool counted = quiet.quiet_bits() > 0 && take_census();
    if (counted) levels_.require(census_supply(upper_bound_));
    reserve_levels(request_.number - 1);
    if (counted && draw_from_census(upper_bound_)) return;
    upper_bound_ = most_presses_needed(problem_, quiet, job_);
    const bool quick = always_shortened(problem_, quiet);
    const bool brief = quick && buttons_ <= kBriefButtons && quiet.quiet_bits() <= kBriefQuietBits;
    const Shortener shortener(problem_, quiet, quick ? Deadline() : deadline_, job_, memory_);
    climb_to_hardest(shortener, quick, brief ? Deadline() : deadline_);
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
        levels_.drop_batch();
      }
      if (hardest == most_presses() || upper_bound_ == 0) {
        const Supply supply{boards_with(1), fmt::format(" with the most presses, {}", hardest)};
        levels_.require(supply);
        while (levels_.wants_more(supply)) add_level(presses);
        return;
      }
      if (hardest > 0 && presses.total() == hardest && !levels_.full()) add_level(presses);
      if (hardest == upper_bound_ && levels_.full()) return;
    }
    if (levels_.full()) return;
    levels_.give_up(hardest == 0 ? " whose fewest presses are proved"
                                 : fmt::format(" with {} presses", hardest));
  }

  /// Returns false if there is no census, or if it takes too long; that leaves a little time for a
  /// climb.
  bool take_census() {
    if (!census_ || !counts_.empty()) return census_.has_value();
    counts_ = census_->take(deadline_.share(0.9), job_, memory_);
    if (counts_.empty()) {
      census_.reset();
      return false;
    }
    upper_bound_ = counts_.size() - 1;
    return true;
  }

  [[nodiscard]] Supply census_supply(std::uint64_t goal) const {
    const std::string hardest = fmt::format("the hardest needs {}", upper_bound_);
    if (goal > upper_bound_) refuse_length(goal, hardest);
    return {boards_with(counts_[goal]), fmt::format(" with {} ({})", exactly(goal), hardest)};
  }

  /// Draws levels of this length. Returns false if no census can be taken.
  bool draw_from_census(std::uint64_t goal) {
    if (!take_census() || !census_) return false;
    census_leads_ = true;
    const Census& census = *census_;
    const Supply supply = census_supply(goal);
    levels_.require(supply);
    const std::vector<std::uint32_t> keys = census.needing(goal);
    Job::Phase phase(job_, "generating");
    while (levels_.wants_more(supply)) {
      check_time(supply);
      phase.report(fraction_done());
      add_level(census.presses(keys[random_.below(keys.size())]));
    }
    return true;
  }

  const Puzzle& puzzle_;
  const LevelRequest& request_;
  Job& job_;
  Job::Reservation memory_;
  Problem problem_;
  BitGrid holes_;
  Random random_;
  Deadline deadline_;
  Collection levels_;
  std::uint64_t buttons_ = 0;
  ValueGrid free_cells_;    // lights whose goal is any value
  double effect_bits_ = 0;  // the logarithm of the number of effects that presses can have
  std::optional<Census> census_;
  std::vector<std::uint64_t> counts_;  // of the effects, by their fewest presses; from the census
  bool census_leads_ = false;          // once it has been drawn from, no climb is tried
  std::optional<Shortener> shortener_;
  std::uint64_t draws_ = 0;
  std::uint64_t upper_bound_ = 0;  // on the presses that a board needs; exact after a census
};

}  // namespace

std::vector<Level> generate(const Puzzle& puzzle, const LevelRequest& request,
                            const Options& options) {
  if (request.presses && request.hardest) {
    throw InputError("ask for a number of presses or for the hardest level, not both");
  }
  if (request.unsolvable && (request.presses || request.hardest)) {
    throw InputError(mention("presses") + " has no meaning with " + mention("unsolvable"));
  }
  if (request.up_to && (!request.presses || *request.presses > *request.up_to)) {
    throw InputError("a range of " + mention("presses") +
                     " needs a first length, at most its last");
  }
  if (request.number == 0) throw InputError(mention("number") + " must be at least 1");
  if (puzzle.signs_matter() || (puzzle.both_ways && puzzle.states > 2))
    return generate_dials(puzzle, request, options);
  Job job(options);
  return LevelMaker(puzzle, request, job).make();
}

}  // namespace xorboard
