#include "lights/answers/proof.hpp"

#include <algorithm>
#include <numeric>

#include "base/random.hpp"
#include "lights/answers/effect.hpp"
#include "lights/solutions.hpp"
#include "xorboard/error.hpp"

namespace xorboard::lights {
namespace {

constexpr double kMostListedBytes = 4 << 20;
/// Each try succeeds at least once in four times, so these all fail only through a bug.
constexpr int kMostTries = 200;

/// Replaces patterns modulo a prime power with generators of those of their sums that add up to 0:
/// the ones that ignore a value common to all lights.
void keep_balanced(std::vector<ValueGrid>& patterns, PrimePower modulus) {
  const unsigned q = modulus.value;
  const auto sum = [&](const ValueGrid& pattern) -> unsigned { return pattern.total() % q; };
  const auto pivot = std::ranges::min_element(
      patterns, {}, [&](const ValueGrid& pattern) { return modulus.valuation(sum(pattern)); });
  if (pivot == patterns.end() || sum(*pivot) == 0) return;
  const unsigned pivot_sum = sum(*pivot);
  for (ValueGrid& pattern : patterns) {
    if (&pattern != &*pivot) pattern.add(*pivot, quotient(q - sum(pattern), pivot_sum, q));
  }
  pivot->scale(q / std::gcd(pivot_sum, q));
}

std::optional<std::vector<ValueGrid>> list_from(const Problem& problem, const Problem& turned,
                                                const Solutions& quiet, Job& job) {
  const double bytes = quiet.generators() * (turned.press_bytes() + 128 + 512);
  if (bytes > kMostListedBytes) return std::nullopt;
  const auto memory = job.reserve(2 * bytes, "the proof");
  std::vector<ValueGrid> invariants;
  for (const Solutions::Share& share : quiet.shares()) {
    std::vector<ValueGrid> patterns = share.generators(0, share.space->generators());
    if (problem.same) keep_balanced(patterns, share.modulus);
    for (ValueGrid& pattern : patterns)
      invariants.push_back(lifted(std::move(pattern), problem.modulus()));
  }
  return invariants;
}

}  // namespace

std::optional<std::vector<ValueGrid>> list_invariants(const Problem& problem, Job& job) {
  const auto memory = job.reserve(problem.bytes(), "the proof");
  const Problem turned = adjoint(problem);
  return list_from(problem, turned, Solutions(turned, Need::kPatterns, job), job);
}

const ValueGrid* simplest_proof(const std::vector<ValueGrid>& invariants, const ValueGrid& target) {
  const ValueGrid* simplest = nullptr;
  for (const ValueGrid& weights : invariants) {
    if (weights.dot(target) == 0) continue;
    if (simplest == nullptr || weights.count_nonzero() < simplest->count_nonzero())
      simplest = &weights;
  }
  return simplest;
}

ValueGrid find_proof(const Problem& problem, Job& job) {
  auto memory = job.reserve(problem.bytes(), "the proof");
  const Problem turned = adjoint(problem);
  // A method forced for the puzzle need not apply to its adjoint.
  const Solutions quiet(turned, Need::kPatterns, job, "");
  if (const auto invariants = list_from(problem, turned, quiet, job)) {
    if (const ValueGrid* proof = simplest_proof(*invariants, problem.target)) return *proof;
  }
  // Of too many to list, at least every second one is a proof.
  const std::size_t at_once = problem.same ? 3 : 1;
  memory.add(at_once * (turned.press_bytes() + quiet.generators()), "the proof");
  Random random(0);
  for (int tries = 0; tries < kMostTries; ++tries) {
    for (const Solutions::Share& share : quiet.shares()) {
      std::vector<Mix> mixes(at_once);
      for (Mix& mix : mixes) {
        mix.shares.resize(share.space->generators());
        for (std::uint8_t& each : mix.shares) each = random.below(share.modulus.value);
      }
      std::vector<ValueGrid> patterns = share.space->patterns(mixes);
      if (problem.same) keep_balanced(patterns, share.modulus);
      for (ValueGrid& pattern : patterns) {
        ValueGrid weights = lifted(std::move(pattern), problem.modulus());
        if (weights.dot(problem.target) != 0) return weights;
      }
    }
  }
  throw Error("found neither a solution nor a proof; this is a bug in xorboard");
}

bool is_proof(const Problem& problem, const ValueGrid& weights, Job& job) {
  if (weights.dot(problem.target) == 0 || weights.touches(problem.no_light)) return false;
  if (problem.same && weights.total() % problem.modulus() != 0) return false;
  const Problem turned = adjoint(problem);
  return meets_goal(turned, effect(turned, weights, job));
}

}  // namespace xorboard::lights
