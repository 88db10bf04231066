#include "lights/fold/spill.hpp"

#include <algorithm>

namespace xorboard::lights {
namespace {

/// The places of `from` that a light of `to` sees at `offset`, with their factors.
template <class Visit>
void for_each_seen(const Part& to, std::int64_t light, int offset, const Part& from, bool wraps,
                   Visit visit) {
  const std::int64_t side = to.crease.whole;
  for (const Span& lights : to.lights) {
    const auto place = static_cast<std::int64_t>(moved(lights.place(light), offset, side, wraps));
    for (const Span& presses : from.presses) {
      const std::int64_t index = presses.falls ? presses.start - place : place - presses.start;
      if (place < side && index >= 0 && index < presses.count)
        visit(index, lights.factor * presses.factor);
    }
  }
}

}  // namespace

void Spill::rewrite(const std::uint8_t* shares, std::size_t generators, Job& job) {
  const std::size_t width = generators + 1;
  std::vector<std::uint8_t> rewritten(values_.empty() ? 0 : creases_.rim_cells() * width);
  for (std::size_t light = 0; light * width < rewritten.size(); ++light) {
    if (light % 256 == 255) job.poll();
    const std::uint8_t* old = &values_[light * (generators_ + 1)];
    std::uint8_t* row = &rewritten[light * width];
    row[generators] = old[generators_];
    for (std::size_t i = 0; i < generators_; ++i) {
      const std::uint8_t factor = old[i];
      for (std::size_t j = 0; factor != 0 && j < width; ++j)
        row[j] += factor * shares[i * width + j];
    }
  }
  values_ = std::move(rewritten);
  generators_ = generators;
}

void Spill::widen(std::size_t added, Job& job) {
  const std::size_t width = generators_ + added + 1;
  std::vector<std::uint8_t> same(values_.empty() ? 0 : generators_ * width);
  for (std::size_t i = 0; i * width < same.size(); ++i) same[i * width + i] = 1;
  rewrite(same.data(), generators_ + added, job);
}

void Spill::add(const Problem& problem, const Quarter& from, const std::uint8_t* rim,
                std::size_t generators) {
  // A part's presses reach no part before it, and only the rim of one after it.
  if (quarter_.rows < from.rows || quarter_.cols < from.cols) return;
  const GridWiring& grid = grid_of(problem.wiring);
  const Creases source{from.rows->crease, from.cols->crease};
  const std::size_t width = generators + 1;
  values_.resize(creases_.rim_cells() * (generators_ + 1));
  const auto add_to_light = [&](std::int64_t row, std::int64_t col) {
    std::uint8_t* to = &values_[(creases_.rim_index(row, col) + 1) * (generators_ + 1) - width];
    const auto add_button = [&](std::int64_t down, std::int64_t across, std::uint8_t factor) {
      // Away from the rim, the two halves' shares cancel.
      if (!source.rows.on_rim(down) && !source.cols.on_rim(across)) return;
      const std::uint8_t* presses = rim + source.rim_index(down, across) * width;
      for (std::size_t i = 0; i < width; ++i) to[i] += factor * presses[i];
    };
    for (const Tap& tap : grid.taps) {
      const auto add_row = [&](std::int64_t down, unsigned row_factor) {
        for_each_seen(*quarter_.cols, col, tap.col, *from.cols, grid.wrap_cols,
                      [&](std::int64_t across, unsigned col_factor) {
                        add_button(down, across, tap.weight * row_factor * col_factor);
                      });
      };
      for_each_seen(*quarter_.rows, row, tap.row, *from.rows, grid.wrap_rows, add_row);
    }
  };
  creases_.for_each_rim_cell([&](std::int64_t row, std::int64_t col) {
    if ((quarter_.rows == from.rows || creases_.rows.on_rim(row)) &&
        (quarter_.cols == from.cols || creases_.cols.on_rim(col)))
      add_to_light(row, col);
  });
}

void Spill::act_on(Piece& piece, bool solution) const {
  if (values_.empty()) return;
  ValueGrid& target = piece.problem.target;
  const unsigned most = target.modulus() - 1;
  std::vector<std::uint8_t> weights(creases_.rim_cells() * generators_);
  creases_.for_each_rim_cell([&](std::int64_t row, std::int64_t col) {
    const std::uint64_t cell = row * creases_.cols.size + col;
    const std::size_t light = creases_.rim_index(row, col);
    const std::uint8_t* own = &values_[light * (generators_ + 1)];
    if (piece.problem.no_light.get(cell)) return;
    for (std::size_t i = 0; i < generators_; ++i) weights[light * generators_ + i] = own[i] & most;
    if (solution && (own[generators_] & most) != 0)
      target.set(cell, (target.get(cell) - own[generators_]) & most);
  });
  if (std::ranges::all_of(weights, [](std::uint8_t weight) { return weight == 0; })) return;
  piece.creases.extras = generators_;
  piece.creases.weights = std::move(weights);
}

}  // namespace xorboard::lights
