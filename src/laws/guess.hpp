// The one guesser of laws, for the values of games, for surveys and for anyone's numbers.
#pragma once

#include "laws/formula.hpp"
#include "xorboard/coins.hpp"

namespace xorboard::laws {

using coins::Law;

/// Where the game is known, its table is made longer by about so many steps: a second's work.
inline constexpr double kStepsForALongerTable = 5e8;

struct Values {
  std::uint64_t rows = 0;  ///< 0 for a row
  std::uint64_t cols = 0;
  /// By the index in reading order.
  std::function<Integer(std::uint64_t index)> at;
  /// How many of them were asked for. The others only serve the guess.
  std::uint64_t asked = 0;
  std::string_view unit = "place";
  Small first = 1;  ///< the number of the first place on each axis
  /// The largest number in the game's rules. Any law may break there, or at twice that.
  std::uint64_t largest_named = 0;

  [[nodiscard]] std::uint64_t size() const { return std::max<std::uint64_t>(rows, 1) * cols; }
  [[nodiscard]] Place place_of(std::uint64_t index) const {
    if (rows == 0) return {0, first + static_cast<Small>(index)};
    return {first + static_cast<Small>(index / cols), first + static_cast<Small>(index % cols)};
  }
};

/// Gives nothing where the law does not tell, or the value is out of reach.
using Prediction = std::function<std::optional<Integer>(Place place)>;

struct Guess {
  Law law;
  Prediction value;  ///< it may refer to the values and the job
};

/// A law that all the values fit, and that is far shorter than they are. `known` may name one, and
/// is asked only where there is no formula.
std::optional<Guess> guess(const Values& values, Job& job,
                           const std::function<std::optional<Law>()>& known = {});

/// The words for a period of a row, from the index `start`.
Law periodic_law(std::uint64_t start, std::uint64_t length, const Values& values, bool proved);

}  // namespace xorboard::laws
