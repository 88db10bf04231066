// Any coin game, as a part of a sum. Its one piece is the live coins, and both that and a move are
// the ends of the ranges of their boxes.
#include "coins/analysis.hpp"
#include "coins/work.hpp"
#include "sums/part.hpp"
#include "xorboard/error.hpp"

namespace xorboard::sums {
namespace {

using coins::Block;
using coins::Boxes;
using coins::Range;

Numbers ends_of(Boxes boxes) {
  Numbers ends;
  for (const Range range : boxes) ends.insert(ends.end(), {range.first, range.last});
  return ends;
}

std::vector<Range> boxes_with(const Numbers& ends) {
  std::vector<Range> boxes;
  for (std::size_t i = 0; i < ends.size(); i += 2) boxes.push_back({ends[i], ends[i + 1]});
  return boxes;
}

class CoinPart : public Part {
 public:
  CoinPart(coins::Game game, Board board, std::string marks, Job& job)
      : Part(job),
        game_(std::move(game)),
        rules_(*coins::GameParts::rules(game_)),
        position_(std::move(board)),
        live_(game_, position_, job),
        marks_(std::move(marks)) {}

  std::optional<Natural> value() override {
    if (live_.empty()) return 0;
    analysis_ = prepared_analysis(rules_, live_.extent(), job_);
    return value_ = analysis_->total(live_);
  }

  void moves_to(const Natural& target, bool all, const TurnVisitor& visit) override {
    const Natural change = value_ ^ target;
    if (!all) {
      visit(0,
            ends_of(ranges_of(boxes_of(analysis_->lowering_move(live_, change), job_.options()))));
      return;
    }
    // Each move is built and then valued, which takes many times as long as listing it.
    constexpr double kMostListed = impartial::kMostWork / 100;
    double work = 0;
    live_.for_each_block(
        [&](Block block) { return (work += listing_cost(rules_, block, job_)) <= kMostListed; });
    if (work > kMostListed)
      throw LimitError("listing the winning moves could mean trying more than the limit of 10^9");
    live_.for_each_block([&](Block block) {
      return list_in(block, [&](Boxes move) {
        return analysis_->change_of(move) != change || visit(0, ends_of(move));
      });
    });
  }

  std::string after(std::size_t /*piece*/, const Numbers& move) override {
    const coins::CoinList turned = coins::list_of(boxes_with(move), rules_.dimensions());
    const Board board = std::get<Board>(coins::play(game_, position_, turned, job_.options()));
    const auto memory =
        job_.reserve(3 * static_cast<double>(board.rows()) * static_cast<double>(board.cols() + 1),
                     "the position after the move");
    std::string text;
    for (std::uint64_t row = 0; row < board.rows(); ++row) {
      if (row > 0) text += '/';
      for (std::uint64_t col = 0; col < board.cols(); ++col, job_.poll_at(text.size()))
        text += marks_[board.get(row, col)];
    }
    return text;
  }

  Pieces pieces() override {
    std::vector<Range> boxes;
    live_.for_each_block([&](Block block) {
      coins::Move whole{coins::Runs(1)};
      for (const coins::Side side : block) whole.runs[0].emplace_back(side.begin(), side.end());
      const coins::CoinList listed = boxes_of(whole, job_.options());
      boxes.insert(boxes.end(), ranges_of(listed).begin(), ranges_of(listed).end());
      return true;
    });
    return play(ends_of(boxes), {});
  }

  void list(const Numbers& piece, const MoveVisitor& visit) override {
    const coins::CoinList live = coins::list_of(boxes_with(piece), rules_.dimensions());
    for (std::size_t i = 0; i < live.size(); ++i) {
      if (!list_in(coins::block_of_box(live[i]), [&](Boxes move) { return visit(ends_of(move)); }))
        return;
    }
  }

  Pieces play(const Numbers& piece, const Numbers& move) override {
    return {
        ends_of(coins::canonical(boxes_with(piece), rules_.dimensions(), job_, boxes_with(move)))};
  }

 private:
  bool list_in(Block block, const coins::MoveVisitor& visit) {
    const auto polling = [&](Boxes move) {
      job_.poll_at(steps_++);
      return visit(move);
    };
    return coins::for_each_coin(block, [&](coins::Place coin) {
      job_.poll_at(steps_++);
      return rules_.list({coin, job_}, polling);
    });
  }

  coins::Game game_;
  const coins::Rules& rules_;
  coins::Position position_;
  coins::LiveCoins live_;
  std::string marks_;
  std::unique_ptr<coins::Analysis> analysis_;
  Natural value_;
  std::uint64_t steps_ = 0;
};

}  // namespace

std::unique_ptr<Part> coin_part(coins::Game game, Board board, std::string marks, Job& job) {
  return std::make_unique<CoinPart>(std::move(game), std::move(board), std::move(marks), job);
}

}  // namespace xorboard::sums
