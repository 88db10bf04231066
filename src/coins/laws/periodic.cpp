#include "coins/laws/periodic.hpp"

#include <map>

#include "coins/laws/tabulated.hpp"
#include "coins/work.hpp"

namespace xorboard::coins {
namespace {

/// The table's last `period_` coins stand for all those past its end.
class Periodic : public Analysis {
 public:
  Periodic(const Rules& rules, const Repeat& repeat, std::uint64_t extent, Job& job)
      : Analysis(rules, job), repeat_(repeat), extent_(extent) {
    tabulate(repeat.start + 2 * repeat.width + 16);
  }

  void prepare() override {
    // The search ends within some seconds, so that a period too long to find is refused soon.
    constexpr double kMostSearched = 3e8;
    constexpr std::uint64_t kLongestSearched = 1 << 23;
    for (near_->prepare(); size_ < extent_; near_->prepare()) {
      if (const auto period = proved_period(near_->table().values(), repeat_)) {
        period_ = period->length;
        return;
      }
      const bool give_up = near_->preparing_cost() > kMostSearched || size_ > kLongestSearched;
      tabulate(give_up ? extent_ : 2 * size_);
    }
  }

  [[nodiscard]] double preparing_cost() const override {
    return near_->preparing_cost() * static_cast<double>(extent_) / static_cast<double>(size_);
  }

  Natural sum(Block block) override {
    Word total = 0;
    fold(block[0], [&](Range range, std::uint64_t times) {
      if (times % 2 != 0) total ^= near_->table().sum(range);
    });
    return total;
  }

  Runs move(Place coin, const Natural& change) override {
    const std::uint64_t twin = coin[0] < size_ ? coin[0] : twin_of(coin[0]);
    Runs runs = near_->move({&twin, 1}, change);
    for (Range& run : runs[0][0]) run = {run.first + coin[0] - twin, run.last + coin[0] - twin};
    return runs;
  }

  std::uint64_t width(Place corner) override { return near_->width(corner); }

  Natural count(Block block, const Natural& change) override {
    Natural moves;
    fold_blocks(block, [&](Block near, std::uint64_t times) {
      moves += near_->count(near, change) * times;
    });
    return moves;
  }

  double count_cost(Block block) override {
    double cost = 0;
    fold_blocks(block, [&](Block near, std::uint64_t) { cost += near_->count_cost(near); });
    return cost;
  }

  void changes(Block block, const ChangeVisitor& visit) override {
    std::map<Natural, Natural> tally;
    fold_blocks(block, [&](Block near, std::uint64_t times) {
      near_->changes(near, [&](const Natural& change, const Natural& moves) {
        tally[change] += moves * times;
      });
    });
    for (const auto& [change, moves] : tally) visit(change, moves);
  }

  double changes_cost(Block block) override { return count_cost(block); }

 private:
  void tabulate(std::uint64_t size) {
    near_.reset();
    near_ = rules_.tabulate({std::min(size, extent_)}, job_);
    size_ = near_->table().size();
  }

  [[nodiscard]] std::uint64_t twin_of(std::uint64_t far) const {
    return size_ - period_ + (far - size_) % period_;
  }

  /// Calls `visit(range, times)` with ranges in the table that stand for `side`.
  template <class Visit>
  void fold(Side side, const Visit& visit) const {
    for (Range range : side) {
      if (period_ == 0 || range.last < size_) {
        visit(range, 1);
        continue;
      }
      if (range.first < size_) visit(Range{std::exchange(range.first, size_), size_ - 1}, 1);
      const std::uint64_t laps = length(range) / period_;
      if (laps > 0) visit(Range{size_ - period_, size_ - 1}, laps);
      if (length(range) % period_ == 0) continue;
      const Range rest{twin_of(range.first), twin_of(range.last)};
      if (rest.first > rest.last) visit(Range{size_ - period_, rest.last}, 1);
      visit(Range{rest.first, rest.first > rest.last ? size_ - 1 : rest.last}, 1);
    }
  }

  template <class Visit>
  void fold_blocks(Block block, const Visit& visit) const {
    if (period_ == 0) return visit(block, 1);
    fold(block[0], [&](Range range, std::uint64_t times) {
      const Side side(&range, 1);
      visit(Block(&side, 1), times);
    });
  }

  Repeat repeat_;
  std::uint64_t extent_;
  std::unique_ptr<Tabulated> near_;
  std::uint64_t size_ = 0;
  std::uint64_t period_ = 0;  // 0 while the table holds the whole extent
};

}  // namespace

std::optional<impartial::Period> proved_period(std::span<const Word> values, const Repeat& repeat) {
  const std::uint64_t window = std::max<std::uint64_t>(repeat.width - 1, 1);
  const auto period = impartial::recurrence(values, window, repeat.step);
  return period && values.size() - period->length >= repeat.start ? period : std::nullopt;
}

std::unique_ptr<Analysis> periodic_analysis(const Rules& rules, const Repeat& repeat,
                                            std::uint64_t extent, Job& job) {
  return std::make_unique<Periodic>(rules, repeat, extent, job);
}

}  // namespace xorboard::coins
