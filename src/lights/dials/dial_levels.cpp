// Levels for dials. A search from the goal sorts all the positions by their fewest presses. Where
// dials that wrap have too many for that, boards are drawn and solved until they fit.
#include <fmt/format.h>

#include <bit>

#include "base/random.hpp"
#include "lights/dials/dial_answers.hpp"
#include "lights/dials/position_search.hpp"
#include "lights/dials/wrapping.hpp"
#include "lights/fewest/fewest.hpp"
#include "lights/generate/collection.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::lights {
namespace {

/// So many positions are sorted in a fraction of a second.
constexpr double kSoonSorted = 1e7;

class DialLevels {
 public:
  DialLevels(const Puzzle& puzzle, const LevelRequest& request, Job& job)
      : puzzle_(puzzle),
        request_(request),
        job_(job),
        memory_(job),
        dials_(puzzle, false, memory_),
        random_(request.seed),
        levels_(request.number, Orbits()) {}

  std::vector<Level> make() && {
    const double most = request_.presses ? Positions::kMost : kSoonSorted;
    const bool sorted =
        dials_.ends != Ends::kWrap || request_.hardest || Positions::count(dials_) <= most;
    const Deadline deadline = search_deadline(job_.options());
    try {
      const Job::Alarm alarm(job_, deadline);
      sorted ? draw_by_search() : draw_by_solving();
    } catch (const OutOfTime&) {
      levels_.give_up("");
    }
    return std::move(levels_).levels();
  }

 private:
  /// Makes `values` the start, unless the batch has that level.
  bool start_from(const Values& values) {
    const Board board = dials_.board(values);
    if (!levels_.admits(ValueGrid(*BoardPlanes::of(board), 256))) return false;
    dials_.start = values;
    puzzle_.board = board;
    return true;
  }

  void add(Solution solution) {
    memory_.add(2048 + 16.0 * static_cast<double>(dials_.cells() + dials_.buttons()),
                "making the levels");
    levels_.add({.board = puzzle_.board,
                 .total = solution.total,
                 .optimal = request_.hardest,
                 .upper_bound = request_.hardest ? solution.total : 0,
                 .proof = std::move(solution.proof),
                 .turns = std::move(solution.turns),
                 .sequence = std::move(solution.sequence),
                 .backward = std::move(solution.backward)});
  }

  void draw_among(const Blocks& blocks, PositionSearch& search, const std::string& kind) {
    const auto held = job_.reserve(8.0 * static_cast<double>(blocks.size()), "making the levels");
    std::vector<std::uint64_t> before(blocks.size() + 1);
    for (std::size_t i = 0; i < blocks.size(); ++i)
      before[i + 1] = before[i] + std::popcount(blocks[i].bits);
    const Supply supply{static_cast<double>(before.back()), kind};
    levels_.require(supply);
    const bool in_order = dials_.ends != Ends::kWrap;
    for (; levels_.wants_more(supply); job_.poll()) {
      const std::uint64_t rank = random_.below(before.back());
      const std::size_t index = std::ranges::upper_bound(before, rank) - before.begin() - 1;
      Block one = blocks[index];
      for (std::uint64_t i = before[index]; i < rank; ++i) one.bits &= one.bits - 1;
      one.bits &= -one.bits;
      if (!start_from(search.values(one))) continue;
      if (!request_.unsolvable) {
        add(solution_of(dials_, search.way_from(one), in_order));
      } else {
        add(in_order ? Solution() : solve_wrapping(puzzle_, dials_, job_));
      }
    }
    levels_.next_batch();
  }

  void draw_by_search() {
    PositionSearch search(dials_, job_);
    const auto reach = [&](std::uint64_t depth) {
      while (search.depth() < depth && search.advance()) job_.poll();
      return search.depth() == depth;
    };
    const auto draw_front = [&] {
      draw_among(search.front(), search, " with " + exactly(search.depth()));
    };
    if (request_.presses) {
      for (std::uint64_t length = *request_.presses;
           length <= request_.up_to.value_or(*request_.presses); ++length) {
        if (!reach(length))
          refuse_length(length, fmt::format("the hardest needs {}", search.depth()));
        draw_front();
      }
      return;
    }
    reach(UINT64_MAX);
    if (request_.hardest) return draw_front();
    const Blocks blocks = search.reached(!request_.unsolvable);
    if (blocks.empty()) refuse_unsolvable();
    draw_among(blocks, search, request_.unsolvable ? " with no solution" : "");
  }

  /// Any board if none is to be solvable, and else a goal with presses taken back.
  Values scrambled(const Residues& periods, std::optional<std::uint64_t> length) {
    const std::vector<Values> goals = dials_.goals();
    Values values = goals[random_.below(goals.size())];
    for (std::size_t cell = 0; cell < values.size(); ++cell) {
      if (values[cell] == kAny || request_.unsolvable)
        values[cell] = static_cast<std::int16_t>(random_.below(dials_.states[cell]));
    }
    // A button keeps its direction, and goes no further than a shortest solution would take it.
    std::vector<std::uint32_t> turns;
    for (std::uint32_t button = 0; button < periods.size(); ++button) {
      if (!length)
        dials_.press(values, button, static_cast<std::int64_t>(random_.below(periods[button])));
      const std::uint64_t most = dials_.both_ways ? periods[button] / 2 : periods[button] - 1;
      turns.insert(turns.end(), std::min(most, length.value_or(0)), button);
    }
    if (turns.size() < length)
      refuse_length(length.value_or(0), fmt::format("none needs more than {}", turns.size()));
    random_.shuffle(turns);
    const std::uint64_t directions = dials_.both_ways ? random_.word() : 0;
    for (std::size_t i = 0; i < length.value_or(0); ++i)
      dials_.press(values, turns[i], (directions >> turns[i] % 64 & 1) != 0 ? 1 : -1);
    return values;
  }

  void draw_by_solving() {
    if (request_.unsolvable && tests_of(puzzle_, dials_, job_) == std::vector<Values>())
      refuse_unsolvable();
    const Residues periods = periods_of(puzzle_, dials_);
    for (std::optional<std::uint64_t> length = request_.presses;; ++*length) {
      for (; !levels_.full(); job_.poll()) {
        dials_.start = scrambled(periods, length);
        puzzle_.board = dials_.board(dials_.start);
        Solution solution = solve_wrapping(puzzle_, dials_, job_);
        const bool fits = length ? solution.optimal && solution.total == length
                                 : solution.count.solvable != request_.unsolvable;
        if (fits && start_from(dials_.start)) add(std::move(solution));
      }
      levels_.next_batch();
      if (!length || length >= request_.up_to) return;
    }
  }

  Puzzle puzzle_;
  const LevelRequest& request_;
  Job& job_;
  Job::Reservation memory_;
  Dials dials_;
  Random random_;
  Collection levels_;
};

}  // namespace

std::vector<Level> generate_dials(const Puzzle& puzzle, const LevelRequest& request,
                                  const Options& options) {
  if (request.distinct)
    throw InputError(mention("distinct") +
                     " does not know the turns and reflections of dials; leave it out");
  Puzzle uncosted = puzzle;
  uncosted.cost.reset();
  Job job(options);
  return DialLevels(uncosted, request, job).make();
}

}  // namespace xorboard::lights
