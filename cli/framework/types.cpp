#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <xorboard/support/parameters.hpp>

#include "framework/manuals.hpp"

namespace xorboard::cli {
namespace {

using question::Kind;
using question::Parameter;

/// A command's flags, less those of the largest earlier command whose flags it has too.
struct FlagSet {
  std::string name;  ///< "CoinsSolve"
  std::string base;  ///< empty if there is none
  std::vector<const Parameter*> all;
  std::vector<const Parameter*> added;
};

std::string in_camel_case(std::string_view words) {
  std::string name;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] < 'a') continue;
    name += i == 0 || words[i - 1] < 'a' ? static_cast<char>(words[i] - 'a' + 'A') : words[i];
  }
  return name;
}

std::vector<FlagSet> flag_sets(question::FrontEnd front_end,
                               const std::vector<const question::Command*>& commands) {
  std::vector<FlagSet> sets;
  for (const question::Command* command : commands) {
    std::vector<const Parameter*> rows = parameters(*command, front_end);
    std::erase_if(rows, [](const Parameter* row) { return row->use != Parameter::kFlag; });
    sets.push_back({in_camel_case(command->name), "", rows, rows});
  }
  std::ranges::stable_sort(sets, {}, [](const FlagSet& set) { return set.all.size(); });
  for (auto set = sets.begin(); set != sets.end(); ++set) {
    for (auto base = sets.begin(); base != set; ++base) {
      if (!std::ranges::includes(set->all, base->all)) continue;  // both are in the table's order
      set->base = base->name;
      set->added.clear();
      std::ranges::set_difference(set->all, base->all, std::back_inserter(set->added));
    }
  }
  return sets;
}

std::string quoted_choices(const Parameter& row, std::string_view joint) {
  return fmt::format("\"{}\"", fmt::join(row.choices, fmt::format("\"{}\"", joint)));
}

constexpr std::string_view kGenerated =
    "Generated from src/question/parameters.cpp by scripts/generate. Do not edit.";

}  // namespace

std::string python_types() {
  std::string text = fmt::format(
      "# {}\n# ruff: noqa: E501\n# fmt: off\nfrom typing import Literal\n\nfrom . import _types as "
      "t\n\n",
      kGenerated);
  for (const FlagSet& set : flag_sets(question::kPython, commands_of(question::kPython))) {
    const std::string base = set.base.empty() ? "t.Callbacks" : set.base + "Keywords";
    text += fmt::format("\nclass {}Keywords({}, total=False):{}\n", set.name, base,
                        set.added.empty() ? " ..." : "");
    for (const Parameter* row : set.added) {
      const std::string type = row->kind == Kind::kChoice
                                   ? "Literal[" + quoted_choices(*row, ", ") + "]"
                                   : std::string(traits_of(row->kind).python_type);
      text += fmt::format("    {}{}: {} | None\n", row->name, row->name == "from" ? "_" : "", type);
    }
  }
  return text;
}

std::string typescript_types() {
  std::string text = fmt::format("// {}\nimport type * as T from \"./types.ts\";\n\n", kGenerated);
  // The package has functions for these. `ask` takes the others, as plain objects.
  std::vector<const question::Command*> commands;
  for (const char* name :
       {"info", "count", "solve", "hint", "apply", "explain", "quiet", "generate", "coins solve",
        "heaps count", "heaps solve", "sum", "guess", "read"})
    commands.push_back(&find_command(name, question::kJavaScript));
  for (const FlagSet& set : flag_sets(question::kJavaScript, commands)) {
    const std::string base = set.base.empty() ? "T.Callbacks" : set.base + "Options";
    text += fmt::format("export interface {}Options extends {} {{\n", set.name, base);
    for (const Parameter* row : set.added) {
      std::string type(traits_of(row->kind).typescript_type);
      if (row->kind == Kind::kChoice) type = quoted_choices(*row, " | ");
      if (!row->help.empty()) text += fmt::format("  /** {} */\n", row->help);
      text += fmt::format("  {}?: {} | null;\n", row->name, type);
    }
    text += "}\n";
  }
  return text;
}

}  // namespace xorboard::cli
