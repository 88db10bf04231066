#include "lights/generate/census.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "lights/pack/press_table.hpp"
#include "lights/patterns/echelon.hpp"

namespace xorboard::lights {
namespace {

constexpr double kMostKeyBits = 28;
/// Keys × moves, each a step of a few nanoseconds with two states, or that much a digit with more.
constexpr double kMostSteps = 1e10;
/// A second or less, and enough for the 2^23 levels of the classic 5×5 board.
constexpr double kBriefSteps = 3e8;
constexpr double kMostEffectCells = 1 << 26;

}  // namespace

std::optional<Census> Census::plan(const Problem& problem, double effect_bits, Job& job) {
  const double cells = static_cast<double>(problem.target.cells()) * problem.no_button.rows() *
                       problem.no_button.cols();
  if (effect_bits > kMostKeyBits + 0.5 || cells > kMostEffectCells) return std::nullopt;
  const unsigned modulus = problem.modulus();
  const auto memory =
      job.reserve(cells + 128 * 8 * problem.press_bytes(), "going through the levels");
  const std::vector<ValueGrid> effects = button_effects(problem, job);
  std::set<std::uint64_t> pivots;
  for (const PrimePower power : prime_powers(modulus)) {
    Echelon echelon(power);
    for (const ValueGrid& effect : effects) echelon.insert(effect.modulo(power.value));
    for (const auto& row : echelon.rows()) pivots.insert(row.first);
  }
  if (pivots.size() * std::log2(modulus) > kMostKeyBits) return std::nullopt;

  Census census(problem);
  for (std::size_t i = 0; i < pivots.size(); ++i) census.keys_ *= modulus;
  std::set<std::uint32_t> known = {0};
  for (std::size_t button = 0; button < effects.size(); ++button) {
    std::uint32_t key = 0;
    for (const std::uint64_t light : pivots) key = key * modulus + effects[button].get(light);
    if (known.insert(key).second) census.moves_.push_back({button, key});
  }
  const double steps =
      std::exp2(effect_bits) * census.moves_.size() * (modulus == 2 ? 1 : pivots.size());
  const double scans = static_cast<double>(census.keys_) * pivots.size() * modulus / 8;
  if (steps + scans > kMostSteps) return std::nullopt;
  census.brief_ = steps + scans <= kBriefSteps;
  return census;
}

std::uint32_t Census::moved(std::uint32_t key, const Move& move, unsigned times) const {
  const unsigned modulus = problem_->modulus();
  if (modulus == 2) return key ^ move.key;
  std::uint32_t sum = 0;
  for (std::uint32_t place = 1, step = move.key; key != 0 || step != 0; place *= modulus) {
    sum += (key % modulus + step % modulus * times) % modulus * place;
    key /= modulus;
    step /= modulus;
  }
  return sum;
}

std::vector<std::uint64_t> Census::take(const Deadline& deadline, Job& job,
                                        Job::Reservation& memory) {
  memory.add(3.0 * keys_, "going through the levels");
  depth_ = Buffer<std::uint16_t>(keys_);
  depth_[0] = 1;
  std::uint64_t visited = 0;
  std::vector<std::uint64_t> counts;
  for (std::uint16_t depth = 1;; ++depth) {
    const std::uint64_t before = visited;
    for (auto* at = depth_.begin(); (at = std::find(at, depth_.end(), depth)) != depth_.end();
         ++at) {
      if (++visited % 4096 == 0) {
        if (!brief_ && deadline.passed()) return {};
        job.report("going through the levels", 1.0 * visited / keys_);
      }
      for (const Move& move : moves_) {
        std::uint16_t& next = depth_[moved(at - depth_.begin(), move, 1)];
        next = next == 0 ? depth + 1 : next;
      }
    }
    if (visited == before) return counts;
    counts.push_back(visited - before);
  }
}

std::vector<std::uint32_t> Census::needing(std::uint64_t presses) const {
  std::vector<std::uint32_t> keys;
  for (std::uint32_t key = 0; key < keys_; ++key) {
    if (depth_[key] != 0 && depth_[key] - 1U == presses) keys.push_back(key);
  }
  return keys;
}

ValueGrid Census::presses(std::uint32_t key) const {
  const unsigned modulus = problem_->modulus();
  ValueGrid result(problem_->no_button.rows(), problem_->no_button.cols(), modulus);
  while (key != 0) {
    const Move& move = *std::ranges::find_if(moves_, [&](const Move& each) {
      return depth_[moved(key, each, modulus - 1)] + 1 == depth_[key];
    });
    result.set(move.button, result.get(move.button) + 1);
    key = moved(key, move, modulus - 1);
  }
  return result;
}

}  // namespace xorboard::lights
