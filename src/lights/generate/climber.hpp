#pragma once

#include <optional>

#include "base/random.hpp"
#include "lights/fewest/shortener.hpp"

namespace xorboard::lights {

/// Presses drawn uniformly, 0 where there is no button.
ValueGrid random_presses(const Problem& problem, Random& random);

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
