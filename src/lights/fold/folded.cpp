// The quarters are solved in turn. The generators of those so far are the extra buttons of the
// next, so its generators are those of all. Patterns go the other way: a quarter's extra buttons
// say how much of each earlier generator it needs.
#include "lights/fold/folded.hpp"

#include <algorithm>
#include <deque>
#include <optional>

#include "algebra/modulus.hpp"
#include "lights/chase/shifted_chase.hpp"
#include "lights/fold/spill.hpp"

namespace xorboard::lights {
namespace {

/// Carrying d generators costs d² times the first for each cell of the rim, and drawing each of
/// them costs the second for each cell. Measured on knight tori, on Ice Lake.
constexpr double kSpillNanoseconds = 0.3;
constexpr double kDrawNanoseconds = 1.2;
/// Bytes of a rim below which threads cost more than they save.
constexpr double kSharedSpillFrom = 2000;

class Folded final : public Space {
 public:
  Folded(const Problem& problem, Need need, double nanoseconds, Job& job)
      : problem_(problem),
        need_(need),
        nanoseconds_(nanoseconds),
        job_(job),
        power_(prime_powers(problem.modulus()).front().power),
        coupled_(problem.modulus() % 2 == 0),
        row_parts_(parts_of(problem, true)),
        col_parts_(parts_of(problem, false)),
        memory_(job.reserve(2 * problem.bytes(), "the folded board")) {
    for (const Part& rows : row_parts_) {
      for (const Part& cols : col_parts_)
        layers_.push_back({{&rows, &cols}, Spill({&rows, &cols})});
    }
  }

  /// False if there are too many generators to carry.
  bool solve() {
    std::size_t end = layers_.size();
    if (problem_.modulus() == 2) {
      for (Layer& layer : layers_) {
        study(layer);
        if (!can_carry(layer, 2 * layer.model->nullity)) return false;
      }
      // Quarters that meet every target in one way change no count.
      while (need_ == Need::kCount && end > 0 && layers_[end - 1].model->invertible) --end;
    }
    for (std::size_t i = 0; i < end; ++i) {
      // The presses take each quarter again.
      const Job::Lap lap(job_, end - 1 - i + (need_ == Need::kPatterns ? end : 0));
      Layer& layer = layers_[i];
      const auto later =
          coupled_ ? std::span(layers_).subspan(i + 1, end - i - 1) : std::span<Layer>();
      solve(layer, later.empty() ? need_ : Need::kPatterns);
      if (layer.space && !later.empty()) {
        // Each quarter brings about as many generators as the first.
        if (!can_carry(layer, i == 0 ? 2 * generators_ : generators_)) return false;
        pass_on(layer, later);
      }
      if (need_ == Need::kCount) layer.space.reset();
    }
    return true;
  }

  [[nodiscard]] Tally tally() const override { return tally_; }
  [[nodiscard]] std::uint64_t generators() const override { return generators_; }

  [[nodiscard]] std::vector<ValueGrid> patterns(std::span<const Mix> given) override {
    std::vector<Mix> mixes(given.begin(), given.end());
    for (Mix& mix : mixes) mix.shares.resize(generators_);
    std::vector boards(mixes.size(), ValueGrid(problem_.target.rows(), problem_.target.cols(),
                                               problem_.modulus()));
    for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer) {
      if (!layer->space) continue;
      const Job::Lap lap(job_, layers_.rend() - layer - 1);
      const Creases& creases = layer->piece->creases;
      const auto memory = job_.reserve(
          static_cast<double>(mixes.size()) *
              ValueGrid::bytes_for(creases.pattern_rows(), creases.cols.size, problem_.modulus()),
          "the presses");
      std::vector<Mix> own = mixes;
      for (std::size_t i = 0; i < mixes.size(); ++i) {
        own[i].shares.erase(own[i].shares.begin(), own[i].shares.begin() + layer->passed);
        mixes[i].shares.resize(layer->passed + creases.extras);
      }
      const std::vector<ValueGrid> presses = layer->space->patterns(own);
      for (std::size_t i = 0; i < mixes.size(); ++i) {
        layer->quarter.add_presses(boards[i], presses[i]);
        for (std::size_t extra = 0; extra < creases.extras; ++extra)
          mixes[i].shares[extra] = presses[i].get(creases.rows.size * creases.cols.size + extra);
      }
    }
    return boards;
  }

 private:
  /// What quarters with the same equations share, modulo 2.
  struct Model {
    Quarter quarter;
    std::uint64_t nullity = 0;
    bool invertible = false;
  };

  struct Layer {
    Quarter quarter;
    Spill spill;
    Model* model = nullptr;
    std::unique_ptr<Piece> piece;
    /// Null if it is never pressed.
    std::unique_ptr<Space> space;
    /// The generators before it, if they do not reach it. They stay first.
    std::ptrdiff_t passed = 0;
    /// Its exponent, if it had no target and no extra buttons.
    std::optional<Exponent> alone;
  };

  /// Whether there is time for each quarter but the last to pass on so many generators.
  [[nodiscard]] bool can_carry(const Layer& layer, double generators) const {
    const Piece piece = layer.quarter.piece_of(problem_, false);
    // A quarter with extra buttons cannot be shifted, and the whole of a plain board can.
    if (generators > 0 && problem_.plain() && is_shifted(piece.problem, piece.creases.rows))
      return false;
    const double drawn = 1.0 * piece.creases.rows.size * piece.creases.cols.size;
    return (layers_.size() - 1.0) * generators *
               (kDrawNanoseconds * drawn +
                kSpillNanoseconds * generators * piece.creases.rim_cells()) <=
           nanoseconds_;
  }

  void study(Layer& layer) {
    const auto known = std::ranges::find_if(
        models_, [&](const Model& model) { return model.quarter.is_like(layer.quarter); });
    if (known != models_.end()) {
      layer.model = &*known;
      return;
    }
    Model& model = *(layer.model = &models_.emplace_back());
    model.quarter = layer.quarter;
    const Piece piece = layer.quarter.piece_of(problem_);
    const bool shifted = is_shifted(piece.problem, piece.creases.rows);
    model.nullity =
        (shifted ? shift_piece : chase_piece)(piece, Need::kCount, job_)->tally().exponent;
    model.invertible = model.nullity == 0 &&
                       count_marks(piece.problem.no_light) == count_marks(piece.problem.no_button);
  }

  /// The exponent of an earlier quarter that is this one's transpose.
  [[nodiscard]] std::optional<Exponent> transposed_exponent(const Layer& layer) const {
    if (!problem_.plain() || problem_.target.rows() != problem_.target.cols() ||
        !is_own_transpose(problem_.wiring))
      return std::nullopt;
    for (const Layer& other : layers_) {
      if (other.alone && other.quarter.is_like({layer.quarter.cols, layer.quarter.rows}))
        return other.alone;
    }
    return std::nullopt;
  }

  void solve(Layer& layer, Need need) {
    Piece& piece = *(layer.piece = std::make_unique<Piece>(layer.quarter.piece_of(problem_)));
    if (tally_.solvable) piece.problem.target = layer.quarter.lights_of(problem_.target);
    const bool drawn = piece.problem.target.drawn();
    const double grid =
        ValueGrid::bytes_for(piece.creases.rows.size, piece.creases.cols.size, problem_.modulus());
    layer.spill.act_on(piece, tally_.solvable);
    if (!drawn && piece.problem.target.drawn()) memory_.add(grid, "the folded board");
    const std::size_t extras = piece.creases.extras;
    const bool alone = extras == 0 && piece.problem.target.is_zero();
    if (alone && layer.model != nullptr && layer.model->nullity == 0) return;
    if (const auto known =
            alone && need == Need::kCount ? transposed_exponent(layer) : std::nullopt) {
      tally_.exponent += *known;
      return;
    }

    const bool shifted = extras == 0 && is_shifted(piece.problem, piece.creases.rows);
    layer.space = (shifted ? shift_piece : chase_piece)(piece, need, job_);
    const Tally own = layer.space->tally();
    if (alone) layer.alone = own.exponent;
    // The extra buttons take more values than the earlier patterns do, each equally often.
    tally_ = {tally_.solvable && own.solvable,
              tally_.exponent + own.exponent - Exponent{extras} * power_};
    layer.passed = static_cast<std::ptrdiff_t>(generators_ - extras);
    if (need == Need::kPatterns) generators_ = layer.passed + layer.space->generators();
  }

  void pass_on(Layer& layer, std::span<Layer> later) {
    const Creases& creases = layer.piece->creases;
    const std::size_t own = layer.space->generators();
    const bool solution = tally_.solvable && !layer.piece->problem.target.is_zero();
    const double bytes =
        static_cast<double>(creases.rim_cells() + own) * static_cast<double>(generators_ + 1);
    spills_ = job_.reserve(bytes * static_cast<double>(2 * layers_.size() + 2),
                           "carrying the quiet patterns");
    std::vector<std::uint8_t> rim((creases.rim_cells() + creases.extras) * (own + 1));
    if (own > 0 || solution) {
      std::vector<Mix> mixes(own + 1, {.shares = std::vector<std::uint8_t>(own)});
      for (std::size_t i = 0; i < own; ++i) mixes[i].shares[i] = 1;
      mixes.back().solution = solution;
      rim = rims_of(*layer.space, *layer.piece, mixes, job_);
    }
    job_.parallel_for(
        later.size(),
        [&](std::size_t i, unsigned) {
          Spill& spill = later[i].spill;
          creases.extras > 0 ? spill.rewrite(&rim[creases.rim_cells() * (own + 1)], own, job_)
                             : spill.widen(own, job_);
          if (own > 0 || solution) spill.add(problem_, layer.quarter, rim.data(), own);
        },
        bytes > kSharedSpillFrom);
  }

  const Problem& problem_;
  Need need_;
  double nanoseconds_;  // that carrying may take
  Job& job_;
  unsigned power_;
  bool coupled_;  // whether a quarter's presses reach the lights of later ones
  std::vector<Part> row_parts_;
  std::vector<Part> col_parts_;
  Job::Reservation memory_;
  Job::Reservation spills_{job_};
  std::deque<Model> models_;
  std::vector<Layer> layers_;
  Tally tally_{.solvable = true};
  std::uint64_t generators_ = 0;
};

}  // namespace

bool is_shifted(const Problem& piece, const Crease& down) {
  return piece.plain() && down.low == 0 && can_shift(piece);
}

std::unique_ptr<Space> fold(const Problem& problem, Need need, double nanoseconds, Job& job) {
  auto folded = std::make_unique<Folded>(problem, need, nanoseconds, job);
  return folded->solve() ? std::move(folded) : nullptr;
}

}  // namespace xorboard::lights
