// The Chinese remainder theorem: a problem is answered modulo each prime power of its modulus, and
// those answers are joined here.
#pragma once

#include <string_view>
#include <vector>

#include "algebra/modulus.hpp"
#include "lights/method.hpp"

namespace xorboard::lights {

/// A problem is solvable if each part is, and the parts' quiet patterns combine freely.
class JoinedCount {
 public:
  explicit JoinedCount(unsigned modulus = 2) : prime_(is_prime(modulus)) {}

  /// Parts come by rising prime. `method` is the one that answered, if it is to be named.
  void add(PrimePower part, Tally tally, std::string_view method = {});

  [[nodiscard]] Count count() const { return count_if(solvable_); }
  /// The count for another target under the same wiring.
  [[nodiscard]] Count count_if(bool solvable) const;
  /// The number of quiet patterns, factored.
  [[nodiscard]] const std::vector<Factor>& quiet_factors() const { return if_solvable_.factors; }

 private:
  bool prime_;
  bool solvable_ = true;
  Count if_solvable_{.solvable = true};
};

/// The pattern modulo `modulus` that is `part` modulo its own, and 0 modulo the other prime powers.
ValueGrid lifted(ValueGrid part, unsigned modulus);

/// The pattern modulo `modulus` that is `pattern_of(part)` modulo the prime power of each part.
template <class Parts, class PatternOf>
ValueGrid joined(const Parts& parts, unsigned modulus, PatternOf pattern_of) {
  ValueGrid sum = lifted(pattern_of(parts.front()), modulus);
  for (std::size_t i = 1; i < parts.size(); ++i) sum.add(lifted(pattern_of(parts[i]), modulus));
  return sum;
}

}  // namespace xorboard::lights
