// The octal games, and Grundy's game.
#include <array>

#include "heaps/games.hpp"
#include "heaps/tabled.hpp"
#include "impartial/split_table.hpp"

namespace xorboard::heaps {
namespace {

using impartial::SplitRule;

class Splitting : public Tabled<impartial::SplitTable> {
 public:
  using Tabled::Tabled;

  void list(std::uint64_t heap, const MoveVisitor& visit) override {
    if (std::ranges::binary_search(rule().to_none, heap) && !visit({}, 1)) return;
    for (const unsigned taken : rule().to_one) {
      if (taken < heap && !visit(std::array{heap - taken}, 1)) return;
    }
    for (const unsigned taken : rule().to_two) {
      const std::uint64_t most = rule().most_of_smaller(heap, taken);
      for (std::uint64_t a = 1; a <= std::min(most, distinct_splits()); ++a) {
        // Once both heaps are in the period, so are the options.
        const std::uint64_t times =
            period_ && a >= period_->start ? 1 + (most - a) / period_->period : 1;
        if (!visit(std::array{a, heap - taken - a}, times)) return;
      }
    }
  }

  bool allows(std::uint64_t heap, Leaves leaves) override {
    if (leaves.size() > 2 || (leaves.size() == 2 && rule().unequal && leaves[0] == leaves[1])) {
      return false;
    }
    std::uint64_t taken = heap;
    for (const std::uint64_t left : leaves) {
      if (left > taken) return false;
      taken -= left;
    }
    const std::array ways = {&rule().to_none, &rule().to_one, &rule().to_two};
    return std::ranges::binary_search(*ways[leaves.size()], taken);
  }

  [[nodiscard]] std::uint64_t stride() const override { return period_ ? period_->period : 0; }

  [[nodiscard]] double matching_cost(std::uint64_t heap) const override {
    constexpr double kStepsForAMove = 5;
    return kStepsForAMove *
           static_cast<double>(rule().to_two.size() * std::min(heap / 2, distinct_splits()));
  }

 private:
  [[nodiscard]] const SplitRule& rule() const { return row_.rule(); }

  [[nodiscard]] std::uint64_t distinct_splits() const {
    return period_ ? std::max<std::uint64_t>(period_->start, 1) + period_->period - 1 : kMaxSide;
  }

  // Guy and Smith: if a move takes at most t, then a period p from heap s >= 1 is proved once
  // G(n + p) = G(n) for s <= n < 2s + p + t. With h = s + p, the values from heap h up to
  // 2h + t must have come round again.
  [[nodiscard]] std::optional<std::uint64_t> window(std::uint64_t size) const override {
    if (rule().unequal) return {};
    std::uint64_t most = 0;
    for (const auto* ways : {&rule().to_none, &rule().to_one, &rule().to_two}) {
      if (!ways->empty()) most = std::max<std::uint64_t>(most, ways->back());
    }
    if (size < most + 2) return {};
    return size - (size - most) / 2;
  }

  [[nodiscard]] std::string why_no_period() const override {
    return "no theorem proves a period of Grundy's game from its values";
  }
};

}  // namespace

Rules splitting(SplitRule rule) {
  return {[rule = std::move(rule)](Job& job) { return std::make_unique<Splitting>(rule, job); }};
}

}  // namespace xorboard::heaps
