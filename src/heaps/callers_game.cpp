// A game given as a function. Only the heaps that play can reach are valued, until those prove so
// many that a table of all is the better way.
#include <fmt/format.h>

#include "heaps/games.hpp"
#include "impartial/lazy_values.hpp"
#include "impartial/value_row.hpp"
#include "impartial/work.hpp"
#include "xorboard/error.hpp"

namespace xorboard::heaps {
namespace {

class CallersGame : public Analysis {
 public:
  CallersGame(std::shared_ptr<const Game::Moves> moves, Job& job)
      : Analysis(job), moves_(std::move(moves)), row_(job), mex_(job) {}

  void cover(std::uint64_t largest) override { largest_ = std::max(largest_, largest); }

  // The function may be Python's, and may try each smaller heap to list a few moves.
  std::uint64_t cover_within(double steps, std::uint64_t most) override {
    constexpr double kStepsForAMove = 500;
    constexpr double kStepsForASmallerHeap = 50;
    const auto spent = [&] {
      return kStepsForAMove * static_cast<double>(listed_) +
             kStepsForASmallerHeap * static_cast<double>(size_ * size_);
    };
    while (size_ <= most && spent() < steps) tabulate(size_);
    return size_ - 1;
  }

  Word value(std::uint64_t heap) override {
    if (heap < size_) return row_[heap];
    if (size_ == 0) {
      if (!memo_) memo_.emplace([this](std::uint64_t size) { return ask(size); }, job_);
      const auto found = memo_->value(heap, Memo::budget(static_cast<double>(largest_)));
      if (found) return *found;
      memo_.reset();
    }
    tabulate(heap);
    return row_[heap];
  }

  void list(std::uint64_t heap, const MoveVisitor& visit) override {
    for (const Heaps& leaves : ask(heap)) {
      if (!visit(leaves, 1)) return;
    }
  }

  bool allows(std::uint64_t heap, Leaves leaves) override {
    return std::ranges::binary_search(ask(heap), Heaps(leaves.begin(), leaves.end()));
  }

  Period period(const Deadline& /*deadline*/) override {
    throw LimitError("no theorem proves a period of a game that is given as a function");
  }

  Values release(std::uint64_t largest) override {
    tabulate(largest);
    const auto values = std::make_shared<const Buffer<std::uint32_t>>(row_.release());
    return {[values](std::uint64_t heap) -> Word { return (*values)[heap]; }};
  }

 private:
  using Memo = impartial::LazyValues<std::uint64_t>;

  /// Each move once, as Leaves.
  std::vector<Heaps> ask(std::uint64_t heap) {
    if (heap == 0) return {};
    std::vector<Heaps> moves = (*moves_)(heap);
    for (Heaps& leaves : moves) {
      std::erase(leaves, 0);
      std::ranges::sort(leaves);
      if (leaves.empty() || leaves.back() < heap) continue;
      throw InputError(fmt::format("a move from a heap of {} leaves one of {}, which is no smaller",
                                   heap, leaves.back()));
    }
    std::ranges::sort(moves);
    moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
    return moves;
  }

  void tabulate(std::uint64_t largest) {
    if (largest > impartial::kMostHeaps) {
      throw LimitError(fmt::format(
          "too many heaps must be valued for heap {}; with all of them, it can go up to heap {}",
          largest, impartial::kMostHeaps));
    }
    row_.make_room(largest + 1);
    for (; size_ <= largest; ++size_) {
      job_.report("valuing", static_cast<double>(size_) / static_cast<double>(largest + 1));
      mex_.reset(std::bit_width(any_));
      const std::vector<Heaps> moves = ask(size_);
      listed_ += moves.size();
      if (listed_ > static_cast<std::uint64_t>(impartial::kMostWork))
        throw LimitError("this game has listed more than the limit of 10^11 moves");
      for (const Heaps& leaves : moves) mex_.mark(sum(leaves));
      any_ |= row_[size_] = static_cast<std::uint32_t>(mex_.least_unmarked());
    }
  }

  std::shared_ptr<const Game::Moves> moves_;
  std::uint64_t largest_ = 0;
  std::optional<Memo> memo_;  // until there is a table
  impartial::ValueRow<std::uint32_t> row_;
  impartial::Mex mex_;
  std::uint64_t size_ = 0;
  std::uint64_t listed_ = 0;
  Word any_ = 0;  // the OR of the values in the table
};

}  // namespace

Rules callers_game(Game::Moves moves) {
  return {[shared = std::make_shared<const Game::Moves>(std::move(moves))](Job& job) {
    return std::make_unique<CallersGame>(shared, job);
  }};
}

}  // namespace xorboard::heaps
