// Any heap game, as a part of a sum.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "heaps/analysis.hpp"
#include "impartial/work.hpp"
#include "sums/part.hpp"
#include "xorboard/error.hpp"

namespace xorboard::sums {
namespace {

class HeapPart : public Part {
 public:
  HeapPart(const heaps::Game& game, heaps::Heaps sizes, Job& job)
      : Part(job), analysis_(heaps::Rules::of(game).analyse(job)), sizes_(std::move(sizes)) {
    heaps::largest_of(sizes_);
  }

  std::optional<Natural> value() override {
    analysis_->cover(heaps::largest_of(sizes_));
    return value_ = analysis_->sum(sizes_);
  }

  void moves_to(const Natural& target, bool all, const TurnVisitor& visit) override {
    if (target.bit_width() > 64) return;
    const Word change = value_ ^ low_word(target);
    if (!all) {
      const heaps::Move move = analysis_->lowering_move(sizes_, change);
      visit(move.heap, move.leaves);
      return;
    }
    double work = 0;
    for (const Word size : sizes_) work += analysis_->matching_cost(size);
    if (work > impartial::kMostWork)
      throw LimitError("listing the winning moves could take more than the limit of 10^11 steps");
    for (std::size_t i = 0; i < sizes_.size(); ++i) {
      job_.poll();
      analysis_->list_matches(
          sizes_[i], analysis_->value(sizes_[i]) ^ change,
          [&](heaps::Leaves leaves, std::uint64_t times) {
            Numbers move(leaves.begin(), leaves.end());
            while (visit(i, move) && --times > 0)
              move = {move[0] + analysis_->stride(), move[1] - analysis_->stride()};
            return times == 0;
          });
    }
  }

  std::string after(std::size_t piece, const Numbers& move) override {
    Numbers sizes = sizes_;
    sizes[piece] = move.empty() ? 0 : move.back();
    if (!move.empty())
      sizes.insert(sizes.begin() + static_cast<std::ptrdiff_t>(piece), move.begin(),
                   move.end() - 1);
    return fmt::format("{}", fmt::join(sizes, ","));
  }

  Pieces pieces() override { return play({}, sizes_); }

  // No heap has been valued, so no period has folded the list.
  void list(const Numbers& piece, const MoveVisitor& visit) override {
    analysis_->list(piece[0], [&](heaps::Leaves leaves, std::uint64_t /*times*/) {
      return visit({leaves.begin(), leaves.end()});
    });
  }

  Pieces play(const Numbers& /*piece*/, const Numbers& move) override {
    Pieces left;
    for (const Word size : move) left.push_back({size});
    return left;
  }

  [[nodiscard]] bool is_nim() const override { return analysis_->is_nim(); }

 private:
  std::unique_ptr<heaps::Analysis> analysis_;
  heaps::Heaps sizes_;
  Word value_ = 0;
};

}  // namespace

std::unique_ptr<Part> heap_part(const heaps::Game& game, heaps::Heaps sizes, Job& job) {
  return std::make_unique<HeapPart>(game, std::move(sizes), job);
}

}  // namespace xorboard::sums
