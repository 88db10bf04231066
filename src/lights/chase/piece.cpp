#include "lights/chase/piece.hpp"

#include "lights/chase/chase.hpp"

namespace xorboard::lights {
namespace {

class ChasedPiece final : public Space {
 public:
  ChasedPiece(const Piece& piece, Need need, Job& job)
      : memory_(job.reserve(piece.problem.bytes(), "the board")),
        problem_(piece.with_extras()),
        inner_(chase(problem_, plan_grid(piece.problem, job, &piece.creases), need, job)) {}

  [[nodiscard]] Tally tally() const override { return inner_->tally(); }
  [[nodiscard]] std::uint64_t generators() const override { return inner_->generators(); }
  [[nodiscard]] std::vector<ValueGrid> patterns(std::span<const Mix> mixes) override {
    return inner_->patterns(mixes);
  }

 private:
  Job::Reservation memory_;
  Problem problem_;
  std::unique_ptr<Space> inner_;
};

}  // namespace

std::unique_ptr<Space> chase_piece(const Piece& piece, Need need, Job& job) {
  return std::make_unique<ChasedPiece>(piece, need, job);
}

std::vector<std::uint8_t> rims_of(Space& space, const Piece& piece, std::span<const Mix> mixes,
                                  Job& job) {
  constexpr std::size_t kAtOnce = 16;
  const Creases& creases = piece.creases;
  const std::int64_t cols = creases.cols.size;
  std::vector<std::uint8_t> values((creases.rim_cells() + creases.extras) * mixes.size());
  for (std::size_t first = 0; first < mixes.size(); first += kAtOnce) {
    const auto some = mixes.subspan(first, std::min(kAtOnce, mixes.size() - first));
    const auto memory =
        job.reserve(ValueGrid::bytes_for(creases.pattern_rows(), cols, piece.problem.modulus()) *
                        static_cast<double>(some.size()),
                    "carrying the quiet patterns");
    const std::vector<ValueGrid> presses = space.patterns(some);
    const auto copy = [&](std::size_t to, std::uint64_t from) {
      for (std::size_t i = 0; i < some.size(); ++i)
        values[to * mixes.size() + first + i] = presses[i].get(from);
    };
    creases.for_each_rim_cell([&](std::int64_t row, std::int64_t col) {
      copy(creases.rim_index(row, col), row * cols + col);
    });
    for (std::size_t i = 0; i < creases.extras; ++i)
      copy(creases.rim_cells() + i, creases.rows.size * cols + i);
  }
  return values;
}

}  // namespace xorboard::lights
