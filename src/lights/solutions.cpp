#include "lights/solutions.hpp"

#include <algorithm>
#include <cmath>

namespace xorboard::lights {

Solutions::Solutions(const Problem& problem, Need need, Job& job)
    : Solutions(problem, need, job, job.options().method) {}

Solutions::Solutions(const Problem& problem, Need need, Job& job, std::string_view method_name)
    : problem_(problem), job_(job), memory_(job), count_(problem.modulus()) {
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
    count_.add(power, tally, method.name);
  }
}

double Solutions::quiet_bits() const {
  double bits = 0;
  for (const Factor& factor : quiet_factors()) {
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
  const auto memory =
      job_.reserve(shares_.size() > 1 ? 2 * problem_.press_bytes() : 0, "the presses");
  return joined(shares_, problem_.modulus(), [&](const Share& share) {
    return std::move(share.space->patterns({&mix, 1}).front());
  });
}

}  // namespace xorboard::lights
