// What a way of answering a problem offers. Methods see only problems whose modulus is a prime
// power; the rest are split into those.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/job.hpp"
#include "lights/problem.hpp"
#include "xorboard/count.hpp"

namespace xorboard::lights {

struct Tally {
  bool solvable = false;
  Exponent exponent = 0;  ///< there are prime^exponent quiet patterns, solvable or not
};

/// A recipe for a pattern of presses.
struct Mix {
  bool solution = false;             ///< whether to start from a solution, or from no presses
  std::vector<std::uint8_t> shares;  ///< how often to add each generator; empty for none of them
};

/// All the solutions of a problem: one of them, plus any sum of some generators of the quiet
/// patterns. Modulo a prime, the generators are a basis. It may refer to its problem and its job.
class Space {
 public:
  Space() = default;
  Space(const Space&) = delete;
  Space& operator=(const Space&) = delete;
  virtual ~Space() = default;

  [[nodiscard]] virtual Tally tally() const = 0;
  [[nodiscard]] virtual std::uint64_t generators() const = 0;
  /// A pattern for each mix. The caller has reserved the patterns' own memory, and asks for a
  /// solution only if there is one.
  [[nodiscard]] virtual std::vector<ValueGrid> patterns(std::span<const Mix> mixes) = 0;
};

enum class Need { kCount, kPatterns };

struct Method {
  std::string_view name;
  /// Rough nanoseconds on one core, from the problem alone, so that every machine chooses alike.
  /// Nothing where the method does not apply.
  std::optional<double> (*cost)(const Problem& problem, Need need);
  Tally (*count)(const Problem& problem, Job& job);
  /// Null for a method that only counts.
  std::unique_ptr<Space> (*space)(const Problem& problem, Job& job);
  /// Roughly the most that it holds besides the problem and its patterns, where it applies. Null
  /// for a method that needs little.
  double (*bytes)(const Problem& problem, Need need) = nullptr;
  /// For a method that takes time to find its own cost: it is not asked where another costs less
  /// than this.
  double least_cost = 0;
};

/// Time and memory as one figure, by which to choose a way of working. Memory that `job` has no
/// room for weighs far more.
double burden(double nanoseconds, double bytes, const Job* job = nullptr);

struct Choice {
  const Method* method = nullptr;
  double cost = 0;
};

/// The method of least burden that applies, or the one named `forced`. Throws InputError if that is
/// unknown or does not apply.
Choice choose(const Problem& problem, Need need, std::string_view forced, const Job* job);

/// The same, as if there were room for any.
inline const Method& choose_method(const Problem& problem, Need need, std::string_view forced) {
  return *choose(problem, need, forced, nullptr).method;
}

}  // namespace xorboard::lights
