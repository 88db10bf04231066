#include "framework/help.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace xorboard::cli {
namespace {

constexpr std::size_t kWidth = 80;
constexpr std::size_t kTermWidth = 24;

/// Breaks `text`, which starts in column `indent`, into lines that all do.
std::string wrapped(std::string_view text, std::size_t indent) {
  std::string lines;
  std::size_t column = indent;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(" \n"));
    if (column > indent) {
      const bool fits = column + 1 + word.size() <= kWidth;
      lines += fits ? " " : "\n" + std::string(indent, ' ');
      column = fits ? column + 1 : indent;
    }
    lines += word;
    column += word.size();
    if (text.substr(word.size()).starts_with('\n')) {
      lines += "\n\n" + std::string(indent, ' ');
      column = indent;
    }
    text.remove_prefix(std::min(text.size(), word.size() + 1));
  }
  return lines + '\n';
}

std::string entry(const std::string& term, std::string_view meaning) {
  const std::string gap = term.size() + 4 <= kTermWidth
                              ? std::string(kTermWidth - 2 - term.size(), ' ')
                              : "\n" + std::string(kTermWidth, ' ');
  return "  " + term + gap + wrapped(meaning, kTermWidth);
}

}  // namespace

std::string usage(const Command& command) {
  std::string text = "xorboard " + command.name;
  for (const question::Parameter* row : positionals(command)) {
    const std::string name =
        std::string(row->placeholder) + (row->kind == question::Kind::kTexts ? "..." : "");
    text += row->use == question::Parameter::kOptionalArgument ? " [" + name + "]" : " " + name;
  }
  return text + " [FLAGS]";
}

std::string usage(const Flag& flag) {
  return flag.name + (flag.value.empty() ? "" : " ") + flag.value + (flag.many ? "..." : "");
}

std::string heading(question::Group group) {
  constexpr std::array kHeadings = {
      "Arguments",  "Levels",  "The puzzle",    "The coin game", "The heap game",
      "The answer", "Surveys", "Other wirings", "Reading",       "Output and resources"};
  static_assert(kHeadings.size() == static_cast<std::size_t>(question::Group::kRunning) + 1);
  return kHeadings[static_cast<std::size_t>(group)];
}

std::string overview(const std::string& family) {
  const std::string prefix = family.empty() ? "" : family + " ";
  std::string text = family.empty() ? fmt::format("xorboard: {}\n\n", kPurpose) : "";
  text += fmt::format("Usage: xorboard {}COMMAND [ARGUMENTS] [FLAGS]\n\nCommands:\n", prefix);
  std::string example;
  for (const Command& command : commands()) {
    if (!command.name.starts_with(prefix)) continue;
    text += entry(command.name, command.summary);
    if (example.empty()) example = command.examples.at(0).command;
  }
  return text + fmt::format("\nExample:\n  {}\n\n'xorboard {}COMMAND --help' tells more.\n",
                            example, prefix);
}

std::string columns(const std::vector<Term>& terms) {
  std::string text;
  for (const Term& term : terms) text += entry(term.name, term.meaning);
  return text;
}

std::string help(const Command& command, const std::string& terms) {
  std::string text =
      fmt::format("Usage: {}\n\n{}", usage(command), wrapped(command.summary + ".", 0));
  if (!command.details.empty()) text += "\n" + wrapped(command.details, 0);
  text += terms + (command.examples.size() == 1 ? "\nExample:\n" : "\nExamples:\n");
  for (const Example& example : command.examples) {
    text += fmt::format("  {}\n      {}", example.command, wrapped(example.meaning, 6));
  }
  return text;
}

std::string help(const Command& command) {
  std::map<question::Group, std::string> groups;
  for (const question::Parameter* row : positionals(command)) {
    groups[row->group] += entry(std::string(row->placeholder), row->help);
  }
  for (const Flag& flag : all_flags(command)) {
    const std::string forms = flag.forms.empty() ? "" : " It takes " + flag.forms + ".";
    groups[flag.group] += entry(usage(flag), flag.help + forms);
  }
  std::string terms;
  for (const auto& [group, entries] : groups) terms += "\n" + heading(group) + ":\n" + entries;
  return help(command, terms);
}

}  // namespace xorboard::cli
