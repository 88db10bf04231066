#include "lights/wiring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <tuple>

#include "xorboard/error.hpp"

namespace xorboard::lights {
namespace {

GridWiring in_reading_order(GridWiring wiring) {
  std::sort(wiring.taps.begin(), wiring.taps.end(), [](const Tap& a, const Tap& b) {
    return std::tie(a.row, a.col) < std::tie(b.row, b.col);
  });
  return wiring;
}

[[noreturn]] void wrong_kind() {
  throw Error("a method met a rule that it does not apply to; this is a bug in xorboard");
}

}  // namespace

std::uint64_t SolidWiring::row_reached(std::uint64_t row, const std::array<int, 3>& tap) const {
  const std::uint64_t layer = moved(row / sides[1], tap[0], sides[0], wraps[0]);
  const std::uint64_t within = moved(row % sides[1], tap[1], sides[1], wraps[1]);
  return layer == sides[0] || within == sides[1] ? sides[0] * sides[1] : layer * sides[1] + within;
}

void SparseRows::add_row(std::span<Link> links, unsigned modulus) {
  std::sort(links.begin(), links.end(), [](Link a, Link b) { return a.index < b.index; });
  for (std::size_t i = 0; i < links.size();) {
    Link sum{links[i].index, 0};
    for (; i < links.size() && links[i].index == sum.index; ++i) {
      sum.weight = (sum.weight + links[i].weight) % modulus;
    }
    if (sum.weight != 0) links_.push_back(sum);
  }
  starts_.push_back(links_.size());
}

SparseRows SparseRows::transposed() const {
  SparseRows result(rows());
  result.starts_.assign(cols_ + 1, 0);
  for (const Link link : links_) ++result.starts_[link.index];
  std::partial_sum(result.starts_.begin(), result.starts_.end(), result.starts_.begin());
  result.links_.resize(links_.size());
  for (std::uint32_t i = rows(); i-- > 0;) {
    for (const Link link : row(i)) result.links_[--result.starts_[link.index]] = {i, link.weight};
  }
  return result;
}

double SparseRows::bytes_for(double rows, double cols, double links) {
  if (std::max(rows, cols) > kMaxIndex) {
    throw LimitError(fmt::format("this puzzle lists {:.3g} lights or buttons; the limit is 2^30",
                                 std::max(rows, cols)));
  }
  return 2 * (std::max(rows, cols) * sizeof(std::size_t) + links * sizeof(Link));
}

const GridWiring* grid_if_any(const Wiring& wiring) {
  return match(
      wiring, [](const GridWiring& grid) { return &grid; },
      [](const CrossWiring&) -> const GridWiring* { return nullptr; },
      [](const AlternatingWiring&) -> const GridWiring* { return nullptr; },
      [](const SolidWiring&) -> const GridWiring* { return nullptr; },
      [](const SparseWiring&) -> const GridWiring* { return nullptr; });
}

bool is_cross(const Wiring& wiring) {
  return match(
      wiring, [](const GridWiring&) { return false; }, [](const CrossWiring&) { return true; },
      [](const AlternatingWiring&) { return false; }, [](const SolidWiring&) { return false; },
      [](const SparseWiring&) { return false; });
}

bool is_own_transpose(const Wiring& wiring) {
  return match(
      wiring,
      [](const GridWiring& grid) {
        return grid.wrap_rows == grid.wrap_cols && transposed(grid).taps == grid.taps;
      },
      [](const CrossWiring&) { return true; }, [](const AlternatingWiring&) { return false; },
      [](const SolidWiring&) { return false; }, [](const SparseWiring&) { return false; });
}

const GridWiring& grid_of(const Wiring& wiring) {
  const GridWiring* grid = grid_if_any(wiring);
  if (grid == nullptr) wrong_kind();
  return *grid;
}

const SparseRows& sparse_of(const Wiring& wiring) {
  return *match(
      wiring, [](const GridWiring&) -> const SparseRows* { wrong_kind(); },
      [](const CrossWiring&) -> const SparseRows* { wrong_kind(); },
      [](const AlternatingWiring&) -> const SparseRows* { wrong_kind(); },
      [](const SolidWiring&) -> const SparseRows* { wrong_kind(); },
      [](const SparseWiring& sparse) { return sparse.get(); });
}

Wiring adjoint(const Wiring& wiring) {
  return match(
      wiring,
      [](GridWiring grid) -> Wiring {
        for (Tap& tap : grid.taps) tap = {-tap.row, -tap.col, tap.weight};
        return in_reading_order(std::move(grid));
      },
      [](const CrossWiring& cross) -> Wiring { return cross; },
      [](AlternatingWiring cells) -> Wiring {
        // A tap of odd length joins cells of different kinds.
        for (Tap& tap : cells.grid.taps)
          tap = {-tap.row, -tap.col, tap.weight,
                 (tap.row + tap.col) % 2 == 0 ? tap.kinds : ~tap.kinds};
        return cells;
      },
      [](const SolidWiring& solid) -> Wiring { return solid; },
      [](const SparseWiring& sparse) -> Wiring {
        return std::make_shared<const SparseRows>(sparse->transposed());
      });
}

Wiring modulo(const Wiring& wiring, unsigned divisor) {
  return match(
      wiring,
      [&](GridWiring grid) -> Wiring {
        for (Tap& tap : grid.taps) tap.weight %= divisor;
        std::erase_if(grid.taps, [](const Tap& tap) { return tap.weight == 0; });
        return grid;
      },
      [](const CrossWiring& cross) -> Wiring { return cross; },
      [&](const AlternatingWiring& cells) -> Wiring {
        return AlternatingWiring{grid_of(modulo(cells.grid, divisor))};
      },
      [](const SolidWiring& solid) -> Wiring { return solid; },
      [&](const SparseWiring& sparse) -> Wiring {
        auto result = std::make_shared<SparseRows>(sparse->cols());
        std::vector<Link> links;
        for (std::size_t i = 0; i < sparse->rows(); ++i) {
          links.assign(sparse->row(i).begin(), sparse->row(i).end());
          result->add_row(links, divisor);
        }
        return result;
      });
}

GridWiring transposed(const GridWiring& wiring) {
  GridWiring result{wiring.taps, wiring.wrap_cols, wiring.wrap_rows};
  for (Tap& tap : result.taps) std::swap(tap.row, tap.col);
  return in_reading_order(std::move(result));
}

Wiring transposed(const Wiring& wiring) {
  return match(
      wiring, [](const GridWiring& grid) -> Wiring { return transposed(grid); },
      [](const CrossWiring& cross) -> Wiring { return cross; },
      [](const AlternatingWiring& cells) -> Wiring {
        return AlternatingWiring{transposed(cells.grid)};
      },
      [](const SolidWiring&) -> Wiring { wrong_kind(); },
      [](const SparseWiring&) -> Wiring { wrong_kind(); });
}

}  // namespace xorboard::lights
