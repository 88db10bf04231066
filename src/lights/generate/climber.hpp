#pragma once

#include <optional>

#include "base/random.hpp"
#include "lights/fewest/shortener.hpp"

namespace xorboard::lights {

/// Values drawn uniformly, and 0 at the cells that `left_out` marks.
ValueGrid random_values(const BitGrid& left_out, unsigned modulus, Random& random);

/// Looks for long patterns that no quiet pattern shortens. It adds a few presses, shortens the
/// result, and keeps it unless that lost ground. Its steps depend on the random draws alone.
class Climber {
 public:
  /// It never passes `goal` presses. `most` is the total of every button pressed all it can be.
  Climber(const Problem& problem, const Shortener& shortener, std::uint64_t goal,
          std::uint64_t most, Random& random);

  /// A pattern proved to be the shortest with its effect, unless the deadline has passed.
  const ValueGrid& step(const Deadline& deadline, Job& job);
  void restart();

 private:
  void add_presses(ValueGrid& presses, std::uint64_t count);

  const Problem& problem_;
  const Shortener& shortener_;
  std::uint64_t goal_;
  std::uint64_t most_;
  Random& random_;
  ValueGrid here_;
  std::uint64_t steps_ = 0;
  std::uint64_t steps_without_gain_ = 0;
};

}  // namespace xorboard::lights
