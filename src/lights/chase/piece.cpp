#include "lights/chase/piece.hpp"

#include "lights/chase/chase.hpp"

namespace xorboard::lights {
namespace {

class ChasedPiece final : public PieceSpace {
 public:
  ChasedPiece(const Piece& piece, Need need, Job& job)
      : creases_(piece.creases),
        job_(job),
        memory_(job.reserve(piece.problem.bytes(), "the board")),
        problem_(piece.with_extras()),
        inner_(chase(problem_, plan_grid(piece.problem, job, &creases_), need, job)) {}

  [[nodiscard]] Tally tally() const override { return inner_->tally(); }
  [[nodiscard]] std::uint64_t generators() const override { return inner_->generators(); }
  [[nodiscard]] std::vector<ValueGrid> patterns(std::span<const Mix> mixes) override {
    return inner_->patterns(mixes);
  }

  [[nodiscard]] std::vector<std::uint8_t> rims(std::span<const Mix> mixes) override {
    constexpr std::size_t kAtOnce = 16;
    const std::int64_t cols = creases_.cols.size;
    std::vector<std::uint8_t> values((creases_.rim_cells() + creases_.extras) * mixes.size());
    for (std::size_t first = 0; first < mixes.size(); first += kAtOnce) {
      const auto some = mixes.subspan(first, std::min(kAtOnce, mixes.size() - first));
      const auto memory = job_.reserve(problem_.press_bytes() * static_cast<double>(some.size()),
                                       "carrying the quiet patterns");
      const std::vector<ValueGrid> presses = inner_->patterns(some);
      const auto copy = [&](std::size_t to, std::uint64_t from) {
        for (std::size_t i = 0; i < some.size(); ++i)
          values[to * mixes.size() + first + i] = presses[i].get(from);
      };
      creases_.for_each_rim_cell([&](std::int64_t row, std::int64_t col) {
        copy(creases_.rim_index(row, col), row * cols + col);
      });
      for (std::size_t i = 0; i < creases_.extras; ++i)
        copy(creases_.rim_cells() + i, creases_.rows.size * cols + i);
    }
    return values;
  }

 private:
  const Creases& creases_;
  Job& job_;
  Job::Reservation memory_;
  Problem problem_;
  std::unique_ptr<Space> inner_;
};

}  // namespace

std::unique_ptr<PieceSpace> chase_piece(const Piece& piece, Need need, Job& job) {
  return std::make_unique<ChasedPiece>(piece, need, job);
}

}  // namespace xorboard::lights
