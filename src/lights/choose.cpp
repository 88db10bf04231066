#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "lights/chase/chase.hpp"
#include "lights/cross/cross.hpp"
#include "lights/fold/fold.hpp"
#include "lights/frame/frame.hpp"
#include "lights/method.hpp"
#include "lights/polynomial/polynomial.hpp"
#include "lights/rings/rings.hpp"
#include "lights/strips/doubling.hpp"
#include "xorboard/lights.hpp"
#include "xorboard/support/messages.hpp"
#include "xorboard/support/names.hpp"

namespace xorboard {
namespace {

using lights::Method;

constexpr std::array kMethods = {&lights::kChaseMethod,    &lights::kShiftMethod,
                                 &lights::kCrossMethod,    &lights::kPolynomialMethod,
                                 &lights::kDoublingMethod, &lights::kFoldMethod,
                                 &lights::kRingMethod,     &lights::kFrameMethod};

/// Nanoseconds: about what it takes to weigh the other methods.
constexpr double kCheaperThanChoosing = 2000;

/// So much memory troubles nobody.
constexpr double kFreeBytes = 16 << 20;
/// A gigabyte more must save two seconds. For a row of 10^7 cells, that chooses a way in 12 MB over
/// one that is twice as fast in 640 MB.
constexpr double kNanosecondsPerByte = 2;
/// A way that fits the limit may be so many times slower. Past that, a refusal is the more useful.
constexpr double kSlowerThanRefusal = 1000;
/// Less is not held against the limit, which takes some files to find.
constexpr double kLeastCheckedBytes = 1 << 20;

}  // namespace

std::vector<std::string> methods() {
  std::vector<std::string> names;
  names.reserve(kMethods.size());
  for (const Method* method : kMethods) names.emplace_back(method->name);
  return names;
}

double lights::burden(double nanoseconds, double bytes, const Job* job) {
  const bool fits = job == nullptr || bytes < kLeastCheckedBytes || job->has_room(bytes);
  return (nanoseconds + kNanosecondsPerByte * std::max(0.0, bytes - kFreeBytes)) *
         (fits ? 1 : kSlowerThanRefusal);
}

lights::Choice lights::choose(const Problem& problem, Need need, std::string_view forced,
                              const Job* job) {
  Choice chosen;
  double least = 0;
  std::string applying;
  for (const Method* method : kMethods) {
    if (need == Need::kPatterns && method->space == nullptr) continue;
    if (forced.empty() && chosen.method != nullptr && least < method->least_cost) continue;
    const std::optional<double> cost = method->cost(problem, need);
    if (!cost) continue;
    if (forced.empty() ? *cost < kCheaperThanChoosing : method->name == forced)
      return {method, *cost};
    if (!forced.empty())
      applying += fmt::format("{}{}", applying.empty() ? "" : ", ", method->name);
    if (chosen.method != nullptr && *cost >= least) continue;
    const double own = burden(*cost, method->bytes ? method->bytes(problem, need) : 0, job);
    if (chosen.method != nullptr && own >= least) continue;
    chosen = {method, *cost};
    least = own;
  }
  if (forced.empty()) return chosen;  // the chase always applies
  const std::vector<std::string> known = methods();
  if (std::ranges::find(known, forced) == known.end()) {
    throw InputError(about("method") + unknown_name("method", forced, known));
  }
  throw InputError(mention("method", forced) +
                   " does not apply to this question; these do: " + applying);
}

}  // namespace xorboard
