#include "framework/types.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <xorboard/support/parameters.hpp>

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

std::vector<FlagSet> flag_sets(question::FrontEnd front_end) {
  std::vector<FlagSet> sets;
  for (const question::Command* command : commands_of(front_end)) {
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

/// What each front end converts to a kind. Its own module of types defines these names.
struct TypeNames {
  std::string_view python;
  std::string_view typescript;
};

TypeNames type_names(Kind kind) {
  switch (kind) {
    case Kind::kSwitch:
      return {"bool", "boolean"};
    case Kind::kRange:
      return {"int | range | str", "T.Whole"};
    case Kind::kEach:
      return {"int | t.ValuesLike", "T.Board"};
    case Kind::kNumber:
    case Kind::kLongNumber:
      return {"int | str", "T.Whole"};
    case Kind::kSeconds:
    case Kind::kBytes:
      return {"float | str", "T.Whole"};
    case Kind::kChoice:
      return {};
    case Kind::kWords:
      return {"str | t.Words", "string"};
    case Kind::kIntegers:
      return {"t.Integers", "T.Integers"};
    case Kind::kTexts:
      return {"t.Texts", "T.Texts"};
    case Kind::kCounts:
    case Kind::kSides:
    case Kind::kHeaps:
      return {"t.Numbers", "T.Numbers"};
    case Kind::kPlace:
      return {"t.PressLike", "T.Numbers"};
    case Kind::kBoard:
      return {"t.ValuesLike", "T.Board"};
    case Kind::kLists:
      return {"t.ListsLike", "T.Lists"};
    case Kind::kCoins:
      return {"t.ListsLike", "T.Lists | T.Numbers"};
    case Kind::kGame:
      return {"t.GameLike", "string"};
    case Kind::kHeapGame:
      return {"str | t.HeapMoves", "string"};
  }
  return {};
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
  for (const FlagSet& set : flag_sets(question::kPython)) {
    const std::string base = set.base.empty() ? "t.Callbacks" : set.base + "Keywords";
    text += fmt::format("\nclass {}Keywords({}, total=False):{}\n", set.name, base,
                        set.added.empty() ? " ..." : "");
    for (const Parameter* row : set.added) {
      const std::string type = row->kind == Kind::kChoice
                                   ? "Literal[" + quoted_choices(*row, ", ") + "]"
                                   : std::string(type_names(row->kind).python);
      text += fmt::format("    {}{}: {} | None\n", row->name, row->name == "from" ? "_" : "", type);
    }
  }
  return text;
}

std::string typescript_types() {
  std::string text = fmt::format("// {}\nimport type * as T from \"./types.ts\";\n\n", kGenerated);
  for (const FlagSet& set : flag_sets(question::kJavaScript)) {
    const std::string base = set.base.empty() ? "T.Callbacks" : set.base + "Options";
    if (set.added.empty()) {
      text += fmt::format("export type {}Options = {};\n", set.name, base);
      continue;
    }
    text += fmt::format("export interface {}Options extends {} {{\n", set.name, base);
    for (const Parameter* row : set.added) {
      std::string type(type_names(row->kind).typescript);
      if (row->kind == Kind::kChoice) type = quoted_choices(*row, " | ");
      if (!row->help.empty()) text += fmt::format("  /** {} */\n", row->help);
      text += fmt::format("  {}?: {} | null;\n", row->name, type);
    }
    text += "}\n";
  }
  return text;
}

}  // namespace xorboard::cli
