// Modulo 2, a sector's generators reach the sectors after it, so its relations go on as rows of
// the next. With an odd prime the sectors are separate problems.
#include "lights/frame/frame_space.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "algebra/pade/relations.hpp"
#include "algebra/pade/row_products.hpp"
#include "lights/frame/system.hpp"
#include "xorboard/error.hpp"

namespace xorboard::lights {
namespace {

/// Sectors and patterns of smaller boards take too little time to share.
constexpr double kSharedFromCells = 250'000;

/// The patterns of the frame that the stencil divides, in the sectors so far. Their multipliers
/// have a column for each generator, then one for a value added to every light, and then one for
/// the target.
struct Divisible {
  PolyRows multipliers;
  std::vector<std::uint64_t> rooms;
  /// Whether the last row is the one with the target.
  bool solvable = false;

  [[nodiscard]] std::span<const std::uint64_t> quiet_rooms() const {
    return std::span(rooms).first(rooms.size() - (solvable ? 1 : 0));
  }
};

class FrameSpace final : public Space {
 public:
  FrameSpace(const Problem& problem, std::shared_ptr<const Curve> curve, Need need,
             Job::Reservation memory)
      : problem_(problem),
        curve_(std::move(curve)),
        memory_(std::move(memory)),
        job_(memory_.job()),
        prime_(problem.modulus()),
        system_(*curve_, problem.target.rows(), problem.target.cols(), job_),
        sectors_(system_.sectors()),
        raised_col_(system_.generators()),
        target_col_(raised_col_ + 1) {
    if (prime_ == 2) {
      groups_ = {solve_in_turn(need)};
    } else {
      find_extras();
      groups_.resize(sectors_.size());
      job_.parallel_for(
          sectors_.size(),
          [&](std::size_t i, unsigned) {
            const Job::Lap lap(job_, (sectors_.size() - 1 - i) / 2);
            groups_[i] = extended(start(i + 1 == sectors_.size()), sectors_[i], need);
          },
          is_large());
    }
    for (const Divisible& group : groups_) {
      solvable_ = solvable_ && group.solvable;
      for (const std::uint64_t room : group.quiet_rooms()) nullity_ += room;
    }
  }

  [[nodiscard]] Tally tally() const override { return {solvable_, nullity_}; }
  [[nodiscard]] std::uint64_t generators() const override { return nullity_; }

  [[nodiscard]] std::vector<ValueGrid> patterns(std::span<const Mix> mixes) override {
    std::vector<ValueGrid> all(mixes.size());
    job_.parallel_for(
        mixes.size(), [&](std::size_t i, unsigned) { all[i] = pattern(mixes[i]); }, is_large());
    return all;
  }

 private:
  [[nodiscard]] bool is_large() const {
    return 1.0 * problem_.target.rows() * problem_.target.cols() >= kSharedFromCells;
  }

  void find_extras() {
    const ValueGrid& target = problem_.target;
    if (problem_.same) raised_ = system_.uniform(1);
    if (target.drawn()) {
      target_ = system_.factored(divide_box({target}, curve_->stencil, nullptr, job_));
    } else if (target.get(0) != 0) {
      target_ = system_.uniform(target.get(0));
    }
  }

  /// Before any sector: the target, and the value of `same` where that counts.
  [[nodiscard]] Divisible start(bool with_raised) const {
    const std::size_t count = problem_.same && with_raised ? 2 : 1;
    return {PolyRows::identity(prime_, target_col_ + 1).row_range(target_col_ + 1 - count, count),
            std::vector<std::uint64_t>(count, 1), true};
  }

  // Modulo 2, a quiet pattern plus its mirror image is a symmetric one, unless it is symmetric
  // itself. So if the symmetric sector has none, the board has none, and meets every target. With
  // even sides, the first sector has the same equations.
  Divisible solve_in_turn(Need need) {
    const bool may_end = !problem_.same && sectors_.size() > 1 &&
                         (need == Need::kCount || problem_.target.is_zero());
    const Sector symmetric = sectors_.back();
    const bool even = (symmetric[kAcross] == 0 || problem_.target.cols() % 2 == 0) &&
                      (symmetric[kDown] == 0 || problem_.target.rows() % 2 == 0);
    if (may_end && !even && extended(start(false), symmetric, Need::kCount).quiet_rooms().empty())
      return start(false);
    find_extras();
    Divisible found = start(true);
    for (std::size_t i = 0; i < sectors_.size(); ++i) {
      const bool last = i + 1 == sectors_.size();
      const bool may_end_here = may_end && even && i == 0;
      const Job::Lap lap(job_, may_end_here ? 0 : sectors_.size() - 1 - i);
      found = extended(found, sectors_[i], last ? need : Need::kPatterns);
      if (may_end_here && found.quiet_rooms().empty()) return start(false);
    }
    return found;
  }

  /// Adds a sector's own generators, and keeps the sums that are 0 in it.
  [[nodiscard]] Divisible extended(const Divisible& before, Sector sector, Need need) const {
    FrameSystem::Equations equations = system_.equations(sector);
    std::vector<std::size_t> cols = equations.generators;
    std::vector<PolyRows> reaching = {equations.coordinates};
    for (const auto& [extra, col] : {std::pair(&raised_, raised_col_), {&target_, target_col_}}) {
      if (!*extra) continue;
      cols.push_back(col);
      reaching.push_back(system_.coordinates(**extra, sector));
    }
    const PolyRows rows =
        stacked(equations.coordinates.rows_at(equations.own),
                product(before.multipliers.cols_at(cols), stacked(reaching), job_));
    std::vector<std::uint64_t> rooms = std::move(equations.rooms);
    rooms.insert(rooms.end(), before.rooms.begin(), before.rooms.end());
    Relations relations = find_relations(
        rows, std::move(rooms), job_,
        {.multipliers = need == Need::kPatterns, .phase = is_large() ? "counting" : nullptr});

    Divisible after{.rooms = std::move(relations.rooms),
                    .solvable = before.solvable && !relations.origins.empty() &&
                                relations.origins.back() + 1 == rows.rows()};
    if (need == Need::kCount) return after;
    const std::size_t own = equations.own.size();
    std::vector<std::size_t> sources(target_col_ + 1, rows.rows());
    for (std::size_t i = 0; i < own; ++i) sources[equations.generators[equations.own[i]]] = i;
    const PolyRows carried = relations.multipliers.col_range(own, before.rooms.size());
    after.multipliers =
        sum(relations.multipliers.cols_at(sources), product(carried, before.multipliers, job_));
    return after;
  }

  /// A multiplier for each generator. Each relation takes as many shares as it has room.
  [[nodiscard]] PolyRows multipliers_of(const Mix& mix) const {
    PolyRows total(prime_, 1, target_col_ + 1, 0);
    std::size_t share = 0;
    for (const Divisible& group : groups_) {
      if (group.rooms.empty()) continue;
      PolyRows factors(prime_, 1, group.rooms.size(), std::ranges::max(group.rooms));
      for (std::size_t i = 0; i < group.quiet_rooms().size() && !mix.shares.empty(); ++i) {
        for (std::uint64_t power = 0; power < group.rooms[i]; ++power)
          factors.set({0, i}, power, mix.shares[share++]);
      }
      if (mix.solution) factors.set({0, group.rooms.size() - 1}, 0, 1);
      total = sum(total, product(factors, group.multipliers, job_));
    }
    return total;
  }

  [[nodiscard]] ValueGrid pattern(const Mix& mix) const {
    const ValueGrid dark(problem_.target.rows(), problem_.target.cols(), prime_);
    const PolyRows multipliers = multipliers_of(mix);
    const Dividend dividend = {mix.solution ? problem_.target : dark,
                               multipliers.get({0, raised_col_}, 0), system_.strips(multipliers)};
    ValueGrid presses = dark;
    for (const Lines& left : divide_box(dividend, curve_->stencil, &presses, job_)) {
      if (!left.polys.is_zero()) throw Error("a frame failed its check; this is a bug in xorboard");
    }
    return presses;
  }

  const Problem& problem_;
  std::shared_ptr<const Curve> curve_;
  Job::Reservation memory_;
  Job& job_;
  unsigned prime_;
  FrameSystem system_;
  std::vector<Sector> sectors_;
  std::size_t raised_col_;
  std::size_t target_col_;
  std::optional<Factored> raised_;  // 1 at each light, if the goal is `same`
  std::optional<Factored> target_;  // unless it is 0
  std::vector<Divisible> groups_;   // which share no generator
  bool solvable_ = true;
  std::uint64_t nullity_ = 0;
};

}  // namespace

std::unique_ptr<Space> solve_frame(const Problem& problem, std::shared_ptr<const Curve> curve,
                                   Need need, Job::Reservation memory) {
  return std::make_unique<FrameSpace>(problem, std::move(curve), need, std::move(memory));
}

}  // namespace xorboard::lights
