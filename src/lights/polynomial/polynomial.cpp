#include "lights/polynomial/polynomial.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lights/polynomial/row_chase.hpp"
#include "lights/polynomial/size_laws.hpp"

namespace xorboard::lights {
namespace {

/// A separable rule is a factor in x, times 1, y or y + 1. A chase undoes the part in y, and a
/// division of each row the factor. Any other rule needs the chase alone.
class MirrorSpace final : public Space {
 public:
  MirrorSpace(const Problem& problem, const MirrorBoard& board, Job& job)
      : problem_(problem),
        job_(job),
        memory_(job.reserve(2 * poly_work_bytes(static_cast<double>(board.across.length)),
                            "the polynomials of this board's rows")),
        ring_(board.across) {
    MirrorRule rule = board.rule;
    const Word factor = rule.separable() ? rule.own_row | rule.next_rows : 1;
    if (factor != 1) {
      divider_.emplace(ring_, factor, std::vector<Row>());
      rule = {rule.own_row / factor, rule.next_rows / factor};
    }
    if (rule.next_rows != 0) chase_.emplace(ring_, rule, board.down, factor, job);
    solution_ = start_for(true, false);
    if (!problem.same) return;
    all_lit_ = start_for(false, true);
    inverted_ = !solution_ && !all_lit_;
    if (inverted_) solution_ = start_for(true, true);
  }

  [[nodiscard]] Tally tally() const override { return {solution_.has_value(), generators()}; }

  /// Those of the chase, then those of each row's division, then the one that changes every light.
  [[nodiscard]] std::uint64_t generators() const override {
    return (chase_ ? chase_->nullity() : 0) +
           (divider_ ? divider_->kernel().size() * problem_.target.rows() : 0) + (all_lit_ ? 1 : 0);
  }

  [[nodiscard]] std::vector<ValueGrid> patterns(std::span<const Mix> mixes) override {
    const bool mends = chase_ && chase_->needs_mending();
    const auto memory = job_.reserve(mends ? 2 * problem_.press_bytes() : 0, "the presses");
    std::vector<ValueGrid> made;
    made.reserve(mixes.size());
    std::optional<Job::Phase> phase;  // one long chase shows its own progress
    if (mixes.size() > 1) phase.emplace(job_, "replaying");
    for (const Mix& mix : mixes) {
      made.emplace_back(pattern(mix));
      phase ? phase->report(1.0 * made.size() / mixes.size()) : job_.poll();
    }
    return made;
  }

 private:
  /// The problem's target or none, with every light changed or not.
  [[nodiscard]] RowSource source(bool target, bool invert) const {
    return [this, target, invert](std::uint64_t index, Row& row) {
      if (target) {
        problem_.target.bits().read_row(index, row.data());
      } else {
        std::fill(row.begin(), row.end(), 0);
      }
      if (!invert) return;
      for (Word& word : row) word = ~word;
      ring_.clear_past_end(row);
    };
  }

  std::optional<PolyPair> start_for(bool target, bool invert) {
    if (!invert && problem_.target.is_zero()) return PolyPair();
    const RowSource rows = source(target, invert);
    Row row = ring_.blank();
    Row quotient = ring_.blank();
    for (std::uint64_t i = 0; divider_ && i < problem_.target.rows(); ++i) {
      rows(i, row);
      if (!divider_->divide(quotient, row)) return std::nullopt;
      if (i % 1024 == 0) job_.poll();
    }
    return chase_ ? chase_->start_for(rows) : PolyPair();
  }

  BitGrid pattern(const Mix& mix) {
    PolyPair start;
    const auto add = [&](const PolyPair& other) {
      start[0] += other[0];
      start[1] += other[1];
    };
    std::span<const std::uint8_t> shares = mix.shares;
    const bool all_lit = all_lit_ && !shares.empty() && shares.back() % 2 != 0;
    if (all_lit) add(*all_lit_);
    if (mix.solution && solution_) add(*solution_);
    if (chase_ && !shares.empty()) {
      add(chase_->quiet_start(shares));
      shares = shares.subspan(chase_->nullity());
    }
    const RowSource target = source(mix.solution, all_lit != (mix.solution && inverted_));

    BitGrid presses(problem_.target.rows(), problem_.target.cols());
    Row quotient = ring_.blank();
    const RowSink keep = [&](std::uint64_t index, const Row& row) {
      if (!divider_) return presses.write_row(index, row.data());
      divider_->divide(quotient, row);
      const std::vector<Row>& kernel = divider_->kernel();
      for (std::size_t i = 0; i < kernel.size() && !shares.empty(); ++i) {
        ring_.add_times(quotient, shares[index * kernel.size() + i] % 2, kernel[i]);
      }
      presses.write_row(index, quotient.data());
    };
    if (chase_) {
      chase_->run(start, target, keep);
      chase_->mend(presses, target);
      return presses;
    }
    Row row = ring_.blank();
    for (std::uint64_t i = 0; i < presses.rows(); ++i) {
      target(i, row);
      keep(i, row);
      if (i % 1024 == 0) job_.poll();
    }
    return presses;
  }

  const Problem& problem_;
  Job& job_;
  Job::Reservation memory_;
  RowRing ring_;
  std::optional<RowDivider> divider_;
  std::optional<RowChase> chase_;
  std::optional<PolyPair> solution_;
  std::optional<PolyPair> all_lit_;  // under `same` alone
  bool inverted_ = false;            // the solution leaves every light at 1
};

std::optional<double> cost(const Problem& problem, Need need) {
  const std::optional<MirrorBoard> board = MirrorBoard::of(problem);
  if (!board) return std::nullopt;
  if (need == Need::kCount && !problem.target.drawn()) return mirror_nullity_cost(*board);
  if (board->rule == MirrorRule{}) return std::nullopt;
  // Two chases, and the gcds that close them; measured on squares of side 10 to 10,000, Zen 5.
  const auto rows = static_cast<double>(board->down.length);
  const auto cols = static_cast<double>(board->across.length);
  const double row_cost = (30 + cols / 40) * (board->rule.next_rows == 1 ? 1 : 4);
  // Only a chase by x or x + 1 doubles without products.
  const bool dense = board->across.wraps || board->rule.next_rows != 1;
  return 3000 + rows * row_cost + gcd_cost(cols) * (1 + (dense ? std::log2(rows) / 2 : 0));
}

double work_bytes(const Problem& problem, Need need) {
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): `cost` has seen it
  const MirrorBoard board = *MirrorBoard::of(problem);
  if (need == Need::kCount && !problem.target.drawn()) return mirror_nullity_bytes(board);
  return 2 * poly_work_bytes(static_cast<double>(board.across.length));
}

std::unique_ptr<Space> space(const Problem& problem, Job& job) {
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): `cost` has seen it
  return std::make_unique<MirrorSpace>(problem, *MirrorBoard::of(problem), job);
}

Tally count(const Problem& problem, Job& job) {
  if (problem.target.drawn()) return space(problem, job)->tally();
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): `cost` has seen it
  const MirrorBoard board = *MirrorBoard::of(problem);
  const bool all_lit = solves_all_lit(board);
  return {all_lit || problem.same || problem.target.get(0) == 0,
          mirror_nullity(board, job) + (problem.same && all_lit ? 1 : 0)};
}

}  // namespace

const Method kPolynomialMethod = {"polynomial", cost, count, space, work_bytes};

}  // namespace xorboard::lights
