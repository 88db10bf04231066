// The catalogue of rules by name.
#include <array>

#include "base/characters.hpp"
#include "lights/problem.hpp"
#include "xorboard/rules.hpp"

namespace xorboard {
namespace {

struct NamedRule {
  std::string_view name;
  unsigned side;  // 0 for the cross, which is no stencil
  std::string_view weights;
  bool alternates = false;
};

// clang-format off
constexpr std::array<NamedRule, 8> kRules = {{
    {"plus", 3, "010" "111" "010"},
    {"knight", 5, "01010" "10001" "00100" "10001" "01010"},
    {"king", 3, "111" "111" "111"},
    {"diagonal", 3, "101" "010" "101"},
    {"neighbors", 3, "010" "101" "010"},
    {"hex", 3, "110" "111" "011"},
    {"cross", 0, ""},
    {"triangle", 3, "000" "111" "010", true},
}};
// clang-format on

}  // namespace

std::vector<std::string> rule_names() {
  std::vector<std::string> names;
  names.reserve(kRules.size());
  for (const NamedRule& rule : kRules) names.emplace_back(rule.name);
  return names;
}

std::optional<Rule> named_rule(std::string_view name) {
  if (io::same_ignoring_case(name, "neighbours")) name = "neighbors";
  for (const NamedRule& rule : kRules) {
    if (!io::same_ignoring_case(name, rule.name)) continue;
    if (rule.side == 0) return Cross{};
    Board weights(rule.side, rule.side);
    for (unsigned i = 0; i < rule.weights.size(); ++i) {
      weights.set(i / rule.side, i % rule.side, rule.weights[i] - '0');
    }
    return Stencil{weights, rule.alternates};
  }
  return std::nullopt;
}

Stencil drawn_rule(const Board& weights) {
  lights::check_stencil(weights, 256);
  return {weights};
}

}  // namespace xorboard
