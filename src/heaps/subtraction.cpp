// Subtraction games: a move takes one of a set of amounts from a heap.
#include "impartial/subtraction.hpp"
#include "heaps/games.hpp"
#include "heaps/tabled.hpp"

namespace xorboard::heaps {
namespace {

using impartial::NumberSet;
using impartial::SubtractionLaw;

constexpr const char* kEndlessSet =
    "a period is proved only where a move takes a bounded amount, and here it does not";

/// Gives `Base` the moves.
template <class Base>
class Subtracting : public Base {
 public:
  template <class... Arguments>
  explicit Subtracting(NumberSet amounts, Arguments&&... arguments)
      : Base(std::forward<Arguments>(arguments)...), amounts_(std::move(amounts)) {}

  void list(std::uint64_t heap, const MoveVisitor& visit) override {
    amounts_.for_each({1, heap},
                      [&](std::uint64_t taken) { return visit(one_heap(heap - taken), 1); });
  }

  bool allows(std::uint64_t heap, Leaves leaves) override {
    const std::uint64_t left = leaves.empty() ? 0 : leaves[0];
    return leaves.size() < 2 && left < heap && amounts_.contains(heap - left);
  }

 protected:
  NumberSet amounts_;
};

class TabledSubtraction : public Subtracting<Tabled<impartial::SubtractionRow>> {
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

class ClosedLaw : public Subtracting<Lawful> {
 public:
  ClosedLaw(const NumberSet& amounts, SubtractionLaw law, Job& job)
      : Subtracting(amounts, job, [law](std::uint64_t heap) { return law.value(heap); }),
        law_(std::move(law)) {}

  void list_matches(std::uint64_t heap, Word option, const MoveVisitor& visit) override {
    for (std::uint64_t index = 0;; ++index) {
      const auto [count, left] = law_.moves_to(heap, option, index);
      if (index == count || !visit(one_heap(left), 1)) return;
    }
  }
  Matches matches(std::uint64_t heap, Word option, bool /*all*/) override {
    const auto [count, left] = law_.moves_to(heap, option);
    return {count, left == 0 ? Heaps() : Heaps{left}};
  }
  [[nodiscard]] bool is_nim() const override {
    return amounts_.ranges().size() == 1 &&
           amounts_.ranges()[0] == impartial::Range{1, NumberSet::kOpen};
  }
  Values release(std::uint64_t largest) override {
    return {Lawful::release(largest).value, proved()};
  }
  Period period(const Deadline& deadline) override {
    const auto found = proved();
    return found ? *found : Lawful::period(deadline);
  }

 private:
  [[nodiscard]] std::optional<Period> proved() const {
    const auto length = law_.period();
    return length ? std::optional(Period{*length, 0}) : std::nullopt;
  }

  SubtractionLaw law_;
};

}  // namespace

Rules subtraction(NumberSet amounts) {
  const std::uint64_t largest_named = amounts.largest_named();
  return {[set = std::move(amounts)](Job& job) -> std::unique_ptr<Analysis> {
            if (const auto law = SubtractionLaw::of(set))
              return std::make_unique<ClosedLaw>(set, *law, job);
            return std::make_unique<TabledSubtraction>(set, job);
          },
          largest_named};
}

}  // namespace xorboard::heaps
