#include "coins/positions/live_coins.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "coins/positions/overlap.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::coins {
namespace {

constexpr std::size_t kStepsBetweenPolls = 1 << 12;

/// The first bit from `at` on that is `value`, or `end`.
std::uint64_t next_bit(const Word* words, std::uint64_t at, std::uint64_t end, bool value) {
  while (at < end) {
    const Word word = (value ? words[at / 64] : ~words[at / 64]) >> (at % 64);
    if (word != 0) return std::min(end, at + std::countr_zero(word));
    at = (at / 64 + 1) * 64;
  }
  return end;
}

/// One past the last 1 from `first` up to `end`, or `first` if there is none.
std::uint64_t end_of_ones(const Word* words, std::uint64_t first, std::uint64_t end) {
  while (end > first) {
    const auto count = static_cast<unsigned>(std::min<std::uint64_t>(64, end - first));
    end -= count;
    if (const Word word = get_bits(words, end, count)) return end + std::bit_width(word);
  }
  return first;
}

Word hash(std::span<const Range> coin) {
  Word mixed = 0;
  for (const Range range : coin) {
    mixed = (mixed ^ range.first) * 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93;
  }
  return mixed;
}

}  // namespace

LiveCoins::LiveCoins(const Game& game, const Position& position, Job& job)
    : job_(job), memory_(job), extent_(game.dimensions()) {
  if (const auto* board = std::get_if<Board>(&position)) {
    take_board(game, *board);
  } else {
    take_list(game, std::get<CoinList>(position));
  }
}

void LiveCoins::take_board(const Game& game, const Board& board) {
  const std::uint64_t rows = board.rows();
  const std::uint64_t cols = board.cols();
  if (rows == 0 || cols == 0) return;
  if (dimensions() > 2) {
    throw InputError(fmt::format("{} is played in {} dimensions, so list its live coins (",
                                 game.name(), dimensions()) +
                     mention("at") + ")");
  }
  if (dimensions() == 1 && rows > 1 && cols > 1) {
    throw InputError(fmt::format("{} is played on a row of coins, such as 1x{}, but this is {}x{}",
                                 game.name(), cols, rows, cols));
  }
  planes_ = BoardPlanes::of(board);
  memory_.add(planes_->bytes(), "the position");
  if (!planes_->holes.all(false) || !planes_->any.all(false)) {
    throw InputError(
        "a position of coins cannot hold a hole (_) or a '?': write 0 for a dead coin");
  }
  if (const auto index = planes_->first_at_least(2)) {
    throw InputError(fmt::format("row {}, column {} is {}, but a coin is 0 or 1", *index / cols + 1,
                                 *index % cols + 1, planes_->get(*index)));
  }
  const BitGrid& bits = planes_->value_bits[0];
  if (!bits.drawn()) {
    if (bits.fill()) extent_ = dimensions() == 1 ? Coin{rows * cols} : Coin{rows, cols};
    return;
  }
  const std::uint64_t end = end_of_ones(bits.words(), 0, rows * cols);
  extent_[0] = dimensions() == 1 ? end : ceil_div(end, cols);
  for (std::uint64_t row = 0; dimensions() == 2 && row < extent_[0] && extent_[1] < cols; ++row) {
    extent_[1] = end_of_ones(bits.words(), row * cols + extent_[1], (row + 1) * cols) - row * cols;
  }
}

void LiveCoins::take_list(const Game& game, const CoinList& list) {
  if (list.size() == 0) return;
  if (list.dimensions() != dimensions()) {
    throw InputError(about("at") +
                     fmt::format("a coin of {} has {} coordinate{}, but these have {}", game.name(),
                                 dimensions(), dimensions() == 1 ? "" : "s", list.dimensions()));
  }
  list_ = &list;
  const std::span<const Range> ranges = ranges_of(list);
  memory_.add(static_cast<double>(ranges.size_bytes()), "the list of coins");
  extent_ = corner(ranges, dimensions());
  for (std::uint64_t& side : extent_) ++side;
  lone_coins_ = list.size() < UINT32_MAX && std::all_of(ranges.begin(), ranges.end(),
                                                        [](Range r) { return r.first == r.last; });
  if (lone_coins_) find_repeats();
}

// A hash table whose slots hold an entry's number from 1 and, above it, some bits of its hash.
void LiveCoins::find_repeats() {
  // Slots are fetched this far ahead, which hides the wait for memory.
  constexpr std::size_t kAhead = 16;
  const CoinList& list = *list_;
  const int slot_bits = static_cast<int>(std::bit_width(list.size() + list.size() / 2));
  const auto memory = job_.reserve(4.0 * static_cast<double>(Word{1} << slot_bits), "the coins");
  Buffer<std::uint32_t> slots(Word{1} << slot_bits);
  const auto numbers = static_cast<std::uint32_t>(low_bits(std::bit_width(list.size())));
  repeated_.resize(list.size());
  for (std::size_t i = 0; i < list.size(); ++i) {
    if (i % kStepsBetweenPolls == 0) job_.poll();
    if (i + kAhead < list.size()) {
      __builtin_prefetch(&slots[hash(list[i + kAhead]) >> (64 - slot_bits)]);
    }
    const Word mixed = hash(list[i]);
    const auto tag = static_cast<std::uint32_t>(mixed) & ~numbers;
    for (std::size_t at = mixed >> (64 - slot_bits);; at = (at + 1) & (slots.size() - 1)) {
      if (slots[at] == 0) {
        slots[at] = tag | static_cast<std::uint32_t>(i + 1);
        break;
      }
      if ((slots[at] & ~numbers) == tag &&
          std::equal(list[i].begin(), list[i].end(), list[(slots[at] & numbers) - 1].begin())) {
        repeated_[i] = true;
        break;
      }
    }
  }
}

bool LiveCoins::has_repeats() const {
  if (const CoinList* boxes = overlapping()) return entries_overlap(*boxes, job_);
  return std::find(repeated_.begin(), repeated_.end(), true) != repeated_.end();
}

const BitGrid* LiveCoins::drawn() const {
  return planes_ && planes_->value_bits[0].drawn() ? planes_->value_bits.data() : nullptr;
}

const CoinList* LiveCoins::overlapping() const {
  return list_ != nullptr && !lone_coins_ && list_->size() > 1 ? list_ : nullptr;
}

bool LiveCoins::contains(Place coin) const {
  if (!std::equal(coin.begin(), coin.end(), extent_.begin(), std::less())) return false;
  if (planes_) {
    return planes_->value_bits[0].get(coin.size() == 1 ? coin[0]
                                                       : coin[0] * planes_->cols() + coin[1]);
  }
  const auto within = [](std::uint64_t at, Range range) {
    return range.first <= at && at <= range.last;
  };
  for (std::size_t i = 0; i < list_->size(); ++i) {
    if (std::equal(coin.begin(), coin.end(), (*list_)[i].begin(), within)) return true;
  }
  return false;
}

bool LiveCoins::for_each_block(const BlockVisitor& visit) const {
  if (empty()) return true;
  if (lone_coins_) return for_each_lone_coin(visit);
  if (list_ != nullptr) return coins::for_each_block(*list_, job_, visit);
  if (drawn() != nullptr) return for_each_row(visit);
  const std::vector<Range> box = box_with_sides(extent_);
  return visit(block_of_box(box));
}

bool LiveCoins::for_each_lone_coin(const BlockVisitor& visit) const {
  std::vector<Side> block(dimensions());
  for (std::size_t i = 0; i < repeated_.size(); ++i) {
    if (i % kStepsBetweenPolls == 0) job_.poll();
    if (repeated_[i]) continue;
    const Range* coin = (*list_)[i].data();
    for (Side& side : block) side = {coin++, 1};
    if (!visit(block)) return false;
  }
  return true;
}

bool LiveCoins::for_each_row(const BlockVisitor& visit) const {
  constexpr std::size_t kMostRuns = 1 << 16;  // so that a long row needs little memory
  const Word* words = drawn()->words();
  const std::uint64_t cols = dimensions() == 1 ? extent_[0] : planes_->cols();
  const std::uint64_t end = dimensions() == 1 ? cols : extent_[0] * cols;
  std::vector<Range> runs;
  std::size_t steps = 0;
  for (std::uint64_t at = next_bit(words, 0, end, true); at < end;) {
    const Range row{at / cols, at / cols};
    const std::uint64_t start = row.first * cols;
    for (runs.clear(); at < start + cols && runs.size() < kMostRuns;) {
      const std::uint64_t stop = next_bit(words, at, start + cols, false);
      runs.push_back({at - start, stop - 1 - start});
      at = next_bit(words, stop, end, true);
    }
    steps += runs.size();
    if (steps >= kStepsBetweenPolls) {
      steps = 0;
      job_.poll();
    }
    const std::array block = {Side(&row, 1), Side(runs)};
    if (!visit(Block(block).last(dimensions()))) return false;
  }
  return true;
}

}  // namespace xorboard::coins
