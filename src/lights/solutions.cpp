#include "lights/solutions.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace xorboard::lights {
namespace {

/// In a number of states, which is at most 256 < 2·3·5·7·11.
constexpr std::size_t kMostPrimes = 4;

}  // namespace

Solutions::Solutions(const Problem& problem, Need need, Job& job)
    : Solutions(problem, need, job, job.options().method) {}

Solutions::Solutions(const Problem& problem, Need need, Job& job, std::string_view method_name)
    : problem_(problem), job_(job), memory_(job), count_(problem.modulus()) {
  const std::vector<PrimePower> powers = prime_powers(problem.modulus());
  std::array<const Method*, kMostPrimes> methods{};
  double cost = 0;
  for (std::size_t i = 0; i < powers.size(); ++i) {
    if (powers.size() > 1) {
      memory_.add(problem.bytes(), "the board");
      reduced_.push_back(modulo(problem, powers[i].value));
    }
    const Choice choice =
        choose(powers.size() > 1 ? reduced_[i] : problem, need, method_name, &job);
    methods[i] = choice.method;
    cost += choice.cost;
  }
  job.expect(cost);
  for (std::size_t i = 0; i < powers.size(); ++i) {
    const PrimePower power = powers[i];
    const Problem& part = powers.size() > 1 ? reduced_[i] : problem;
    const Method& method = *methods[i];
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
