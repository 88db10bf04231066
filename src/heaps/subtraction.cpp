// Subtraction games: a move takes one of a set of amounts from a heap.
#include <array>
#include <cmath>

#include "heaps/games.hpp"
#include "heaps/tabled.hpp"
#include "impartial/mex.hpp"

namespace xorboard::heaps {
namespace {

using impartial::NumberSet;

constexpr const char* kEndlessSet =
    "a period is proved only where a move takes a bounded amount, and here it does not";

Heaps one_heap(std::uint64_t size) { return size == 0 ? Heaps() : Heaps{size}; }

/// Gives `Base` the moves.
template <class Base>
class Subtracting : public Base {
 public:
  template <class... Arguments>
  explicit Subtracting(NumberSet amounts, Arguments&... arguments)
      : Base(arguments...), amounts_(std::move(amounts)) {}

  void list(std::uint64_t heap, const MoveVisitor& visit) override {
    amounts_.for_each({1, heap}, [&](std::uint64_t taken) {
      const std::uint64_t left = heap - taken;
      return visit(Leaves(&left, left == 0 ? 0 : 1), 1);
    });
  }

  bool allows(std::uint64_t heap, Leaves leaves) override {
    const std::uint64_t left = leaves.empty() ? 0 : leaves[0];
    return leaves.size() < 2 && left < heap && amounts_.contains(heap - left);
  }

 protected:
  NumberSet amounts_;
};

/// The plain mex rule, for Tabled.
class SubtractionRow {
 public:
  using Value = std::uint32_t;
  static constexpr std::uint64_t kSample = 1 << 12;

  SubtractionRow(NumberSet amounts, Job& job)
      : amounts_(std::move(amounts)), row_(job), taken_(job), mex_(job) {}

  [[nodiscard]] std::span<const Value> values() const { return row_.first(size_); }
  Buffer<Value> release() { return row_.release(); }

  void extend(std::uint64_t size, const Deadline& deadline, const std::function<void()>& report) {
    constexpr std::uint64_t kMovesBetweenReports = 1 << 18;
    row_.make_room(size);
    for (std::uint64_t work = 0; size_ < size; ++size_) {
      if (work += members_ + 16; work > kMovesBetweenReports) {
        work = 0;
        report();
        if (deadline.passed()) return;
      }
      if (amounts_.contains(size_)) {
        taken_.make_room(members_ + 1);
        taken_[members_++] = static_cast<Value>(size_);
      }
      mex_.reset(std::bit_width(any_));
      mex_.mark_each(taken_.first(members_),
                     [heap = &row_[size_]](Value n) { return *(heap - n); });
      any_ |= row_[size_] = static_cast<Value>(mex_.least_unmarked());
    }
  }

  [[nodiscard]] double cost(std::uint64_t size) const {
    if (size > impartial::kMostHeaps) return HUGE_VAL;
    return static_cast<double>(size) * (20 + amounts_.most_up_to(size));
  }

 private:
  NumberSet amounts_;
  impartial::ValueRow<Value> row_;
  impartial::ValueRow<Value> taken_;  // the amounts so far
  impartial::Mex mex_;
  std::uint64_t size_ = 0;
  std::uint64_t members_ = 0;
  Word any_ = 0;  // the OR of the values
};

class TabledSubtraction : public Subtracting<Tabled<SubtractionRow>> {
 public:
  TabledSubtraction(const NumberSet& amounts, Job& job) : Subtracting(amounts, amounts, job) {}

  [[nodiscard]] double matching_cost(std::uint64_t heap) const override {
    constexpr double kStepsForAMove = 5;
    return kStepsForAMove * amounts_.most_up_to(heap);
  }

 private:
  // A value follows from as many before it as the largest amount.
  [[nodiscard]] std::optional<std::uint64_t> window(std::uint64_t size) const override {
    return amounts_.largest() < size ? std::optional(amounts_.largest()) : std::nullopt;
  }

  [[nodiscard]] std::string why_no_period() const override {
    if (amounts_.largest() == NumberSet::kOpen) return kEndlessSet;
    return fmt::format("a proof needs the values past heap {}, and a table can go up to heap {}",
                       amounts_.largest(), impartial::kMostHeaps);
  }
};

/// Heap n is worth (n mod `lap`) / `width`, rounded down. That is the law of the range of amounts
/// from `width` to `lap` - `width`.
struct Stairs {
  std::uint64_t lap;
  std::uint64_t width;

  Word operator()(std::uint64_t heap) const { return heap % lap / width; }
};

/// The powers of an even k are 1 and -1 modulo k + 1, and both are there from heap k on. So the
/// values go round in k + 1 heaps: 0 and 1 by turns, and then a 2. Odd amounts give 0 and 1 alone.
struct Turns {
  std::uint64_t base;

  Word operator()(std::uint64_t heap) const {
    if (base % 2 != 0) return heap % 2;
    return heap % (base + 1) == base ? 2 : heap % (base + 1) % 2;
  }
};

template <class Law>
class ClosedLaw : public Subtracting<Analysis> {
 public:
  ClosedLaw(const NumberSet& amounts, Law law, Job& job) : Subtracting(amounts, job), law_(law) {}

  Word value(std::uint64_t heap) override { return law_(heap); }
  Values release(std::uint64_t /*largest*/) override { return {law_, proved()}; }
  Period period(const Deadline& /*deadline*/) override {
    if (const auto found = proved()) return *found;
    throw LimitError("no theorem proves a period here, but a closed law values any heap");
  }

 protected:
  [[nodiscard]] virtual std::optional<Period> proved() const { return {}; }

  Law law_;
};

class RangeLaw : public ClosedLaw<Stairs> {
 public:
  RangeLaw(const NumberSet& amounts, impartial::Range range, Job& job)
      : ClosedLaw(amounts, {range.first + range.last, range.first}, job), range_(range) {}

  Matches matches(std::uint64_t heap, Word option, bool /*all*/) override {
    const std::uint64_t lap = law_.lap;
    const std::uint64_t width = law_.width;
    if (heap < range_.first || option > (lap - 1) / width) return {};
    // In each lap, `stair` heaps from `start` on have this value.
    const std::uint64_t start = option * width;
    const std::uint64_t stair = std::min(width, lap - start);
    const auto below = [&](std::uint64_t end) {
      return end / lap * stair + std::clamp(end % lap, start, start + stair) - start;
    };
    const std::uint64_t least = heap - std::min(heap, range_.last);
    const std::uint64_t before = below(least);
    return {below(heap - range_.first + 1) - before,
            one_heap(before / stair * lap + start + before % stair)};
  }

 private:
  [[nodiscard]] std::optional<Period> proved() const override {
    return range_.last == NumberSet::kOpen ? std::nullopt : std::optional(Period{law_.lap, 0});
  }

  impartial::Range range_;
};

/// Any odd amount changes a heap's parity, which is its value.
class OddLaw : public ClosedLaw<Turns> {
 public:
  OddLaw(const NumberSet& amounts, Job& job) : ClosedLaw(amounts, {1}, job) {}

  Matches matches(std::uint64_t heap, Word option, bool /*all*/) override {
    if (heap == 0 || option != 1 - heap % 2) return {};
    return {(heap + 1) / 2, one_heap(heap - 1)};
  }
};

/// Nim with pairs.
class EvenLaw : public ClosedLaw<Stairs> {
 public:
  EvenLaw(const NumberSet& amounts, Job& job) : ClosedLaw(amounts, {NumberSet::kOpen, 2}, job) {}

  Matches matches(std::uint64_t heap, Word option, bool /*all*/) override {
    if (option >= heap / 2) return {};
    return {1, one_heap(2 * option + heap % 2)};
  }
};

}  // namespace

Rules subtraction(NumberSet amounts) {
  return {[set = std::move(amounts)](Job& job) -> std::unique_ptr<Analysis> {
    if (set.kind() == NumberSet::Kind::kOdd) return std::make_unique<OddLaw>(set, job);
    if (set.kind() == NumberSet::Kind::kEven) return std::make_unique<EvenLaw>(set, job);
    if (set.base() != 0) return std::make_unique<ClosedLaw<Turns>>(set, Turns{set.base()}, job);
    if (set.ranges().size() == 1) return std::make_unique<RangeLaw>(set, set.ranges()[0], job);
    return std::make_unique<TabledSubtraction>(set, job);
  }};
}

}  // namespace xorboard::heaps
