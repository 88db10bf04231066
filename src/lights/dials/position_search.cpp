#include "lights/dials/position_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "lights/dials/replay.hpp"
#include "lights/fewest/fewest.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::lights {

PositionSearch::PositionSearch(const Dials& dials, Job& job)
    : dials_(dials), memory_(job), positions_(dials, memory_) {
  from_goal_.seen = new_set();
  for (const Values& goal : dials.goals()) positions_.gather(goal);
  take_front(from_goal_, from_goal_.front, 0);
}

Buffer<Word> PositionSearch::new_set() {
  memory_.add(static_cast<double>(positions_.words()) * sizeof(Word),
              "going through the positions");
  return Buffer<Word>(positions_.words());
}

inline void PositionSearch::keep(Blocks& blocks, Block block) {
  if (blocks.size() == blocks.capacity()) {
    const std::size_t more = blocks.size() / 2 + 64;
    memory_.add(static_cast<double>(more) * sizeof(Block), "going through the positions");
    blocks.reserve(blocks.size() + more);
  }
  blocks.push_back(block);
}

/// Takes the new ones among the positions that have been gathered.
void PositionSearch::take_front(Wave& wave, Blocks& front, std::uint64_t depth) {
  if (std::cmp_greater(std::bit_width(depth), depths_.size())) depths_.push_back(new_set());
  const Buffer<Word>& other = (&wave == &from_goal_ ? from_start_ : from_goal_).seen;
  front.clear();
  positions_.take(wave.seen.data(), [&](Block block) {
    if (meeting_) return;
    keep(front, block);
    if (const Word met = other.empty() ? 0 : block.bits & other[block.word]; met != 0) {
      meeting_ = {block.word, met & -met};
      return;
    }
    wave.seen[block.word] |= block.bits;
    for_each_bit(depth, [&](unsigned bit) { depths_[bit][block.word] |= block.bits; });
  });
}

bool PositionSearch::advance(Wave& wave) {
  positions_.gather(wave.front, wave.way, 0, positions_.moves().size());
  take_front(wave, spare_, wave.depth + 1);
  if (spare_.empty()) return false;
  std::swap(wave.front, spare_);
  ++wave.depth;
  return true;
}

/// The moves from a position at this depth to where the wave began, in that order.
std::vector<Move> PositionSearch::retrace(const Wave& wave, Block one, std::uint64_t depth) {
  memory_.add(64 * static_cast<double>(depth), "the sequence");  // here, and in the answer
  const auto way = wave.way == Positions::kBack ? Positions::kOnward : Positions::kBack;
  std::vector<Move> moves;
  for (std::size_t move = 0; depth > 0;) {
    positions_.gather({one}, way, move, move + 1);
    bool found = false;
    positions_.take(nullptr, [&](Block block) {
      Word nearer = block.bits & wave.seen[block.word];
      for (std::size_t bit = 0; bit < depths_.size(); ++bit)
        nearer &=
            ((depth - 1) >> bit & 1) != 0 ? depths_[bit][block.word] : ~depths_[bit][block.word];
      if (nearer != 0 && !std::exchange(found, true)) one = {block.word, nearer & -nearer};
    });
    if (found) moves.push_back(positions_.moves()[move]);
    depth -= found ? 1 : 0;
    move = found ? 0 : move + 1;
  }
  return moves;
}

// Until the waves meet, no sequence is as short as the sum of their depths. So the first position
// that they share lies at the front of each.
std::optional<std::vector<Move>> PositionSearch::shortest() {
  from_start_.seen = new_set();
  positions_.gather(dials_.start);
  take_front(from_start_, from_start_.front, 0);
  while (!meeting_) {
    memory_.job().poll();
    if (!advance(from_start_.front.size() <= from_goal_.front.size() ? from_start_ : from_goal_))
      return std::nullopt;
  }
  const Block meeting = *meeting_;
  std::vector<Move> moves = retrace(from_start_, meeting, from_start_.depth);
  std::ranges::reverse(moves);
  std::ranges::copy(retrace(from_goal_, meeting, from_goal_.depth), std::back_inserter(moves));
  return moves;
}

Blocks PositionSearch::reached(bool wanted) {
  Blocks blocks;
  positions_.gather(Values(dials_.cells(), kAny));
  positions_.take(nullptr, [&](Block block) {
    block.bits &= wanted ? from_goal_.seen[block.word] : ~from_goal_.seen[block.word];
    if (block.bits != 0) keep(blocks, block);
  });
  return blocks;
}

std::vector<Move> PositionSearch::way_from(Block one) {
  std::uint64_t depth = 0;
  for (std::size_t bit = 0; bit < depths_.size(); ++bit)
    depth |= (depths_[bit][one.word] & one.bits) != 0 ? std::uint64_t{1} << bit : 0;
  return retrace(from_goal_, one, depth);
}

Solution solution_of(const Dials& dials, const std::vector<Move>& moves, bool in_order) {
  Solution solution{.count = {.solvable = true, .method = "search", .counted = false},
                    .total = moves.size(),
                    .optimal = true,
                    .lower_bound = moves.size()};
  std::vector<std::int64_t> times(dials.buttons());
  Sequence sequence;
  const std::uint64_t cols = dials.no_button.cols();
  for (const auto [button, backward] : moves) {
    times[button] += backward ? -1 : 1;
    if (!in_order) continue;
    sequence.push_back({button / cols, button % cols});
    solution.backward.push_back(backward);
  }
  solution.turns = dials.turns(std::move(times));
  if (in_order) solution.sequence = std::move(sequence);
  check_by_replay(dials, solution);
  return solution;
}

Solution solve_by_search(const Dials& dials, Job& job) {
  const Deadline deadline = search_deadline(job.options());
  PositionSearch search(dials, job);
  job.expect_by(deadline);
  try {
    const Job::Alarm alarm(job, deadline);
    if (const auto moves = search.shortest()) return solution_of(dials, *moves, true);
    return {.count = {.method = "search", .counted = false}, .sequence = Sequence()};
  } catch (const OutOfTime&) {
    throw LimitError(coded("out_of_time") +
                     fmt::format("no sequence was found in time; one of {} presses or more may "
                                 "exist, and a longer ",
                                 search.bound()) +
                     mention("time_limit") + " may help");
  }
}

}  // namespace xorboard::lights
