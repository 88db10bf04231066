// Where the values have no law, the places of the zeros may, as in Wythoff's game. On a grid they
// must lie alike on both sides of the diagonal.
#include <fmt/format.h>

#include <cmath>

#include "laws/evidence.hpp"

namespace xorboard::laws {
namespace {

/// The n-th zero from `first` on is at these, of which the second rises with n.
struct Zeros {
  std::array<Formula, 2> at;
  Small first = 0;

  [[nodiscard]] bool holds(Place place) const {
    const auto [row, col] = std::minmax(place[0], place[1]);
    Small low = first;
    for (Small high = col + 1; low < high;) {
      const Small middle = low + (high - low) / 2;
      const std::optional<Integer> found = at[1].value({0, middle});
      const bool before = found && !found->is_wide() && found->small() < col;
      before ? low = middle + 1 : high = middle;
    }
    return at[1].value({0, low}) == col && at[0].value({0, low}) == row;
  }
};

}  // namespace

std::optional<Guess> find_zeros(const Evidence& evidence) {
  constexpr int kDepth = 6;
  constexpr std::uint64_t kStepsForAPlace = 64;
  const bool grid = evidence.values.rows > 0;
  std::vector<Place> places;
  for (const auto& [place, value] : evidence.points) {
    if (value == 0) places.push_back(place);
  }
  if (places.empty()) return {};
  const auto count = static_cast<double>(places.size());
  const int most =
      affordable(count * std::log2(static_cast<double>(evidence.points.size()) / count)) /
      (grid ? 2 : 1);
  std::erase_if(places, [](Place place) { return place[0] > place[1]; });
  std::optional<Zeros> best;
  std::uint64_t checked = 0;
  for (const Small first : {1, 0}) {
    Zeros zeros{{}, first};
    bool found = true;
    for (std::size_t axis = grid ? 0 : 1; found && axis < 2; ++axis) {
      std::vector<Point> points;
      points.reserve(places.size());
      for (const Place place : places)
        points.push_back({{0, first + std::ssize(points)}, place[axis]});
      const auto fits = [&](const Formula& formula) {
        return std::ranges::all_of(
            points, [&](const Point& point) { return formula.value(point.place) == point.value; });
      };
      const std::optional<Formula> formula = find_formula(points, most, kDepth, fits, evidence.job);
      zeros.at[axis] = formula.value_or(0);
      found = formula.has_value();
    }
    if (!found || (best && best->at[1].cost <= zeros.at[1].cost)) continue;
    const std::uint64_t fitting = evidence.check(
        [&](Place place, const Integer& value) { return zeros.holds(place) == (value == 0); },
        kStepsForAPlace);
    if (fitting == 0) continue;
    best = zeros;
    checked = fitting;
  }
  if (!best) return {};
  const std::string last = to_string(best->at[1]);
  const std::string where =
      grid ? fmt::format("({}, {}) and their mirror images", to_string(best->at[0]), last) : last;
  return Guess{{"zeros", fmt::format("the zeros are at {}, for n from {}", where, best->first),
                false, checked},
               [zeros = *best](Place place) {
                 return zeros.holds(place) ? std::optional<Integer>(0) : std::nullopt;
               }};
}

}  // namespace xorboard::laws
