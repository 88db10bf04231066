#include "lights/joining.hpp"

#include <string>

namespace xorboard::lights {

void JoinedCount::add(PrimePower part, Tally tally, std::string_view method) {
  solvable_ = solvable_ && tally.solvable;
  if (tally.exponent > 0) if_solvable_.factors.push_back({part.prime, tally.exponent});
  if (prime_) if_solvable_.nullity = tally.exponent;
  std::string& names = if_solvable_.method;
  if (names.empty()) {
    names = method;
  } else if (const std::string next = "+" + std::string(method);
             ("+" + names + "+").find(next + "+") == std::string::npos) {
    names += next;
  }
}

Count JoinedCount::count_if(bool solvable) const {
  if (solvable) return if_solvable_;
  return {.nullity = if_solvable_.nullity, .method = if_solvable_.method};
}

ValueGrid lifted(ValueGrid part, unsigned modulus) {
  if (part.modulus() == modulus) return part;
  // This multiple of the other prime powers is 1 modulo the part's own.
  const unsigned others = modulus / part.modulus();
  ValueGrid whole(part.rows(), part.cols(), modulus);
  whole.add(part, others * quotient(1, others, part.modulus()));
  return whole;
}

}  // namespace xorboard::lights
