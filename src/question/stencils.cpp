#include "xorboard/rules.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>

#include "base/board_planes.hpp"
#include "base/characters.hpp"
#include "xorboard/error.hpp"
#include "xorboard/names.hpp"

namespace xorboard {
namespace {

constexpr std::uint64_t kLongestStencilSide = 63;

struct NamedRule {
  std::string_view name;
  unsigned side;  // 0 for the cross, which is no stencil
  std::string_view weights;
};

// clang-format off
constexpr std::array<NamedRule, 7> kRules = {{
    {"plus", 3, "010" "111" "010"},
    {"knight", 5, "01010" "10001" "00100" "10001" "01010"},
    {"king", 3, "111" "111" "111"},
    {"diagonal", 3, "101" "010" "101"},
    {"neighbors", 3, "010" "101" "010"},
    {"hex", 3, "110" "111" "011"},
    {"cross", 0, ""},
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
    return Stencil{weights};
  }
  return std::nullopt;
}

Stencil drawn_rule(const Board& weights) {
  if (std::max(weights.rows(), weights.cols()) > kLongestStencilSide) {
    throw LimitError(fmt::format("a {}x{} stencil is past the limit of 63x63; --buttons has none",
                                 weights.rows(), weights.cols()));
  }
  if (weights.rows() % 2 == 0 || weights.cols() % 2 == 0) {
    throw InputError(
        fmt::format("a stencil needs odd sides, so that it has a middle, but this one "
                    "is {}x{}; pad it with 0s",
                    weights.rows(), weights.cols()));
  }
  const auto planes = BoardPlanes::of(weights);
  if (!planes->holes.all(false) || !planes->any.all(false)) {
    throw InputError("a stencil holds values alone; write 0 where a press changes nothing");
  }
  return {weights};
}

void check_not_misspelt(std::string_view kind, const std::string& typed,
                        const std::vector<std::string>& names) {
  if (access(typed.c_str(), F_OK) == 0) return;
  std::string letters;
  for (const char c : typed) {
    if (!io::is_letter(c) && c != '-') return;
    if (c != '-' && !io::holds(letters, io::to_lower(c))) letters += io::to_lower(c);
  }
  // One row of marks has two letters at most, and of those rows only "of" and "no" are likely
  // slips.
  if (letters.size() > 2 || typed == "of" || typed == "no") {
    throw InputError(unknown_name(kind, typed, names));
  }
}

}  // namespace xorboard
