#include "impartial/subtraction.hpp"

#include "impartial/work.hpp"

namespace xorboard::impartial {
namespace {

/// Moving a range along takes about as long as marking so many options.
constexpr double kStepsForARange = 8;

}  // namespace

// Heap n is worth (n mod lap) / width, rounded down: that is the law of the range of amounts from
// width to lap - width. Any odd amount changes a heap's parity, and even ones play Nim with pairs.
// The powers of an even k are 1 and -1 modulo k + 1, and both are there from heap k on. So their
// values go round in k + 1 heaps: 0 and 1 by turns, and then a 2. Their width is given as 0.
std::optional<SubtractionLaw> SubtractionLaw::of(const NumberSet& amounts) {
  if (amounts.kind() == NumberSet::Kind::kOdd || amounts.base() % 2 == 1) return {{amounts, 2, 1}};
  if (amounts.kind() == NumberSet::Kind::kEven) return {{amounts, NumberSet::kOpen, 2}};
  if (amounts.base() != 0) return {{amounts, amounts.base() + 1, 0}};
  if (amounts.ranges().size() != 1) return {};
  const Range range = amounts.ranges()[0];
  return {{amounts, range.first + range.last, range.first}};
}

Word SubtractionLaw::value(std::uint64_t heap) const {
  const std::uint64_t place = heap % lap_;
  if (width_ != 0) return place / width_;
  return place == lap_ - 1 ? 2 : place % 2;
}

Word SubtractionLaw::sum_below(std::uint64_t end) const {
  const auto in_a_lap = [&](std::uint64_t heaps) -> Word {
    if (width_ == 0) return heaps / 2 % 2 + (heaps == lap_ ? 2 : 0);
    const Word stairs = heaps / width_;
    return (width_ % 2 * xor_below(stairs)) ^ (heaps % width_ % 2 * stairs);
  };
  return (end / lap_ % 2 * in_a_lap(lap_)) ^ in_a_lap(end % lap_);
}

SubtractionLaw::Moves SubtractionLaw::moves_to(std::uint64_t heap, Word option,
                                               std::uint64_t index) const {
  if (amounts_.kind() == NumberSet::Kind::kOdd)
    return option == 1 - heap % 2 ? Moves{(heap + 1) / 2, heap - 1 - 2 * index} : Moves();
  if (amounts_.kind() == NumberSet::Kind::kEven)
    return option < heap / 2 ? Moves{1, 2 * option + heap % 2} : Moves();
  if (amounts_.base() != 0) {
    Moves moves;
    amounts_.for_each({1, heap}, [&](std::uint64_t taken) {
      if (value(heap - taken) == option && moves.count++ == index) moves.left = heap - taken;
      return true;
    });
    return moves;
  }
  if (heap < width_ || option > (lap_ - 1) / width_) return {};
  // In each lap, `stair` heaps from `start` on have this value.
  const std::uint64_t start = option * width_;
  const std::uint64_t stair = std::min(width_, lap_ - start);
  const auto below = [&](std::uint64_t end) {
    return end / lap_ * stair + std::clamp(end % lap_, start, start + stair) - start;
  };
  const std::uint64_t before = below(heap - std::min(heap, lap_ - width_));
  const std::uint64_t rank = before + index;
  return {below(heap - width_ + 1) - before, rank / stair * lap_ + start + rank % stair};
}

SubtractionRow::SubtractionRow(NumberSet amounts, Job& job)
    : amounts_(std::move(amounts)),
      by_ranges_(amounts_.kind() == NumberSet::Kind::kListed &&
                 amounts_.most_up_to(kMostHeaps) > kStepsForARange * amounts_.ranges().size()),
      row_(job),
      taken_(job),
      mex_(job),
      tallies_(job),
      queue_(job) {}

void SubtractionRow::extend(std::uint64_t size, const Deadline& deadline,
                            const std::function<void()>& report) {
  constexpr std::uint64_t kMovesBetweenReports = 1 << 18;
  row_.make_room(size);
  for (std::uint64_t work = 0; size_ < size; ++size_) {
    if (work += members_ + amounts_.ranges().size() + 16; work > kMovesBetweenReports) {
      work = 0;
      report();
      if (deadline.passed()) return;
    }
    row_[size_] = by_ranges_ ? next_by_ranges() : next_by_amounts();
  }
}

double SubtractionRow::cost(std::uint64_t size) const {
  const double steps =
      by_ranges_ ? kStepsForARange * amounts_.ranges().size() : amounts_.most_up_to(size);
  return static_cast<double>(size) * (20 + steps) + (size > kMostHeaps ? kMostWork : 0);
}

SubtractionRow::Value SubtractionRow::next_by_amounts() {
  if (amounts_.contains(size_)) {
    taken_.make_room(members_ + 1);
    taken_[members_++] = static_cast<Value>(size_);
  }
  mex_.reset(std::bit_width(any_));
  mex_.mark_each(taken_.first(members_), [heap = &row_[size_]](Value n) { return *(heap - n); });
  const Word value = mex_.least_unmarked();
  any_ |= value;
  return static_cast<Value>(value);
}

// From one heap to the next, each range gains an option at one end and loses one at the other.
SubtractionRow::Value SubtractionRow::next_by_ranges() {
  const auto enqueue = [&](Value value) {
    if (std::exchange(tallies_[value].queued, true)) return;
    queue_[queued_++] = value;
    std::push_heap(&queue_[0], &queue_[0] + queued_, std::greater());
  };
  for (const Range range : amounts_.ranges()) {
    if (range.first > size_) break;
    ++tallies_[row_[size_ - range.first]].options;
    if (range.last >= size_) continue;
    const Value lost = row_[size_ - range.last - 1];
    if (--tallies_[lost].options == 0) enqueue(lost);
  }
  while (queued_ > 0 && tallies_[queue_[0]].options > 0) {
    tallies_[queue_[0]].queued = false;
    std::pop_heap(&queue_[0], &queue_[0] + queued_, std::greater());
    --queued_;
  }
  if (queued_ == 0) {
    tallies_.make_room(distinct_ + 1);
    queue_.make_room(distinct_ + 1);
    enqueue(distinct_++);
  }
  return queue_[0];
}

}  // namespace xorboard::impartial
