#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "lights/chase/chase.hpp"
#include "lights/cross/cross.hpp"
#include "lights/method.hpp"
#include "lights/polynomial/polynomial.hpp"
#include "lights/strips/doubling.hpp"
#include "xorboard/lights.hpp"
#include "xorboard/names.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

using lights::Method;

constexpr std::array kMethods = {&lights::kChaseMethod, &lights::kShiftMethod,
                                 &lights::kCrossMethod, &lights::kPolynomialMethod,
                                 &lights::kDoublingMethod};

/// Nanoseconds: about what it takes to weigh the other methods.
constexpr double kCheaperThanChoosing = 2000;

}  // namespace

std::vector<std::string> methods() {
  std::vector<std::string> names;
  names.reserve(kMethods.size());
  for (const Method* method : kMethods) names.emplace_back(method->name);
  return names;
}

const Method& lights::choose_method(const Problem& problem, Need need, std::string_view forced) {
  const Method* chosen = nullptr;
  double least = 0;
  std::string applying;
  for (const Method* method : kMethods) {
    if (need == Need::kPatterns && method->space == nullptr) continue;
    const std::optional<double> cost = method->cost(problem, need);
    if (!cost) continue;
    if (forced.empty() ? *cost < kCheaperThanChoosing : method->name == forced) return *method;
    if (!forced.empty())
      applying += fmt::format("{}{}", applying.empty() ? "" : ", ", method->name);
    if (chosen == nullptr || *cost < least) std::tie(chosen, least) = std::pair(method, *cost);
  }
  if (forced.empty()) return *chosen;  // the chase always applies
  const std::vector<std::string> known = methods();
  if (std::ranges::find(known, forced) == known.end()) {
    throw InputError(about("method") + unknown_name("method", forced, known));
  }
  throw InputError(mention("method", forced) +
                   " does not apply to this question; these do: " + applying);
}

}  // namespace xorboard
