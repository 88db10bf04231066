#include "lights/solutions.hpp"

#include <algorithm>
#include <cmath>

namespace xorboard::lights {

Solutions::Solutions(const Problem& problem, Need need, Job& job)
    : Solutions(problem, need, job, job.options().method) {}

Solutions::Solutions(const Problem& problem, Need need, Job& job, std::string_view method_name)
    : problem_(problem), job_(job), memory_(job), count_{.solvable = true} {
  const std::vector<PrimePower> powers = prime_powers(problem.modulus());
  for (const PrimePower power : powers) {
    if (powers.size() > 1) {
      memory_.add(problem.bytes(), "the board");
      reduced_.push_back(modulo(problem, power.value));
    }
    const Problem& part = powers.size() > 1 ? reduced_.back() : problem;
    const Method& method = choose_method(part, need, method_name);
    if (need == Need::kPatterns) shares_.push_back({power, method.space(part, job)});
    const Tally tally =
        need == Need::kCount ? method.count(part, job) : shares_.back().space->tally();
    count_.method = method.name;
    count_.solvable = count_.solvable && tally.solvable;
    if (tally.exponent > 0) quiet_factors_.push_back({power.prime, tally.exponent});
    if (power.prime == problem.modulus()) count_.nullity = tally.exponent;
  }
  if (count_.solvable) count_.factors = quiet_factors_;
}

double Solutions::quiet_bits() const {
  double bits = 0;
  for (const Factor& factor : quiet_factors_) {
    bits += static_cast<double>(factor.exponent) * std::log2(factor.prime);
  }
  return bits;
}

std::uint64_t Solutions::generators() const {
  std::uint64_t count = 0;
  for (const Share& share : shares_) count += share.space->generators();
  return count;
}

std::vector<ValueGrid> Solutions::Share::generators(std::uint64_t first,
                                                    std::uint64_t count) const {
  // A mix names every generator, so only a vector's worth of mixes are made at once.
  constexpr std::uint64_t kAtOnce = 512;
  const std::uint64_t end = std::min(first + count, space->generators());
  std::vector<ValueGrid> all;
  while (first < end) {
    std::vector<Mix> mixes(std::min(kAtOnce, end - first));
    for (Mix& mix : mixes) {
      mix.shares.resize(space->generators());
      mix.shares[first++] = 1;
    }
    std::ranges::move(space->patterns(mixes), std::back_inserter(all));
  }
  return all;
}

ValueGrid Solutions::solution() const {
  const Mix mix{.solution = true};
  const auto part = [&](const Share& share) {
    return lifted(std::move(share.space->patterns({&mix, 1}).front()), problem_.modulus());
  };
  const auto memory =
      job_.reserve(shares_.size() > 1 ? 2 * problem_.press_bytes() : 0, "the presses");
  ValueGrid sum = part(shares_.front());
  for (std::size_t i = 1; i < shares_.size(); ++i) sum.add(part(shares_[i]));
  return sum;
}

ValueGrid lifted(ValueGrid part, unsigned modulus) {
  if (part.modulus() == modulus) return part;
  const unsigned others = modulus / part.modulus();
  ValueGrid whole(part.rows(), part.cols(), modulus);
  whole.add(part, others * quotient(1, others, part.modulus()));
  return whole;
}

}  // namespace xorboard::lights
