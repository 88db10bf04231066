// A caller's game values only the coins that play can reach, until those prove so many that a
// table of all is the better way.
#include "coins/laws/laws.hpp"
#include "coins/laws/tabulated.hpp"
#include "impartial/lazy_values.hpp"

namespace xorboard::coins {
namespace {

class Lazy : public Analysis {
 public:
  Lazy(const Rules& rules, Coin extent, Job& job)
      : Analysis(rules, job),
        extent_(std::move(extent)),
        budget_(Memo::budget(coins_in(block_of_box(box_with_sides(extent_))))),
        memo_(std::make_unique<Memo>([this](const Coin& last) { return others(last); }, job)) {}

  Natural sum(Block block) override {
    if (!table_ && coins_in(block) <= static_cast<double>(budget_)) {
      Word total = 0;
      const bool valued = for_each_coin(block, [&](Place coin) {
        const std::optional<Word> value = memo_->value({coin.begin(), coin.end()}, budget_);
        total ^= value.value_or(0);
        return value.has_value();
      });
      if (valued) return total;
    }
    if (!table_) {
      memo_.reset();
      table_ = std::make_unique<Tabulated>(rules_, extent_, job_);
      table_->prepare();
    }
    return table_->sum(block);
  }

  Runs move(Place coin, const Natural& change) override {
    Runs found;
    rules_.list({coin, job_}, [&](Boxes boxes) {
      Runs runs = runs_of(boxes, coin.size());
      Natural made;
      for (const Move::Product& run : runs) made ^= sum(block_of(run));
      if (made == change) found = std::move(runs);
      return found.empty();
    });
    if (found.empty()) missing_move();
    return found;
  }

  // Nothing less is known of the coins that are still to be valued.
  std::uint64_t width(Place corner) override { return table_ ? table_->width(corner) : 64; }

 private:
  using Memo = impartial::LazyValues<Coin>;

  Memo::Moves others(const Coin& last) {
    Memo::Moves moves;
    rules_.list({last, job_}, [&](Boxes boxes) {
      std::vector<Coin>& move = moves.emplace_back();
      for (std::size_t i = 0; i < boxes.size(); i += last.size()) {
        for_each_coin(block_of_box(boxes.subspan(i, last.size())), [&](Place coin) {
          if (!std::ranges::equal(coin, last)) move.emplace_back(coin.begin(), coin.end());
          return true;
        });
      }
      return true;
    });
    return moves;
  }

  Coin extent_;
  std::uint64_t budget_;
  std::unique_ptr<Memo> memo_;  // null once there is a table
  std::unique_ptr<Tabulated> table_;
};

}  // namespace

std::unique_ptr<Analysis> lazy_analysis(const Rules& rules, const Coin& extent, Job& job) {
  return std::make_unique<Lazy>(rules, extent, job);
}

}  // namespace xorboard::coins
