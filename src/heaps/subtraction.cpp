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

class ClosedLaw : public Subtracting<Analysis> {
 public:
  ClosedLaw(const NumberSet& amounts, SubtractionLaw law, Job& job)
      : Subtracting(amounts, job), law_(std::move(law)) {}

  Word value(std::uint64_t heap) override { return law_.value(heap); }
  Matches matches(std::uint64_t heap, Word option, bool /*all*/) override {
    const auto [count, left] = law_.moves_to(heap, option);
    return {count, left == 0 ? Heaps() : Heaps{left}};
  }
  Values release(std::uint64_t /*largest*/) override {
    return {[law = law_](std::uint64_t heap) { return law.value(heap); }, proved()};
  }
  Period period(const Deadline& /*deadline*/) override {
    if (const auto found = proved()) return *found;
    throw LimitError("no theorem proves a period here, but a closed law values any heap");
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
  return {[set = std::move(amounts)](Job& job) -> std::unique_ptr<Analysis> {
    if (const auto law = SubtractionLaw::of(set))
      return std::make_unique<ClosedLaw>(set, *law, job);
    return std::make_unique<TabledSubtraction>(set, job);
  }};
}

}  // namespace xorboard::heaps
