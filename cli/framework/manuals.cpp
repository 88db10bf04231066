#include "framework/manuals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <xorboard/info.hpp>

#include "framework/help.hpp"

namespace xorboard::cli {
namespace {

std::vector<Term> statuses() {
  return {{"0", "Answered. A count of 0 and a lost position are answers."},
          {"1", "solve only: the puzzle has no solution."},
          {"2", "Bad input or usage, or a file that cannot be read or written."},
          {"3", "Past a stated limit."},
          {"70", "An answer failed its own check, which is a bug in xorboard."},
          {"130",
           "Interrupted by a SIGINT from a program. Ctrl-C at a terminal ends xorboard by the "
           "signal itself, which a shell also reports as 130."}};
}

std::vector<Term> environment() {
  return {{"XORBOARD_ISA",
           "Caps the vector instructions: portable, avx2, vpclmul, avx512, gfni or neon."},
          {"XORBOARD_THREADS", "The default of --threads."},
          {"NO_COLOR", "Turns colour off."}};
}

bool is_among(const Flag& flag, const std::vector<Flag>& flags) {
  return std::ranges::any_of(
      flags, [&](const Flag& other) { return other.name == flag.name && other.row == flag.row; });
}

/// The flags of all the commands, each once.
std::map<question::Group, std::vector<Flag>> flag_groups() {
  std::map<question::Group, std::vector<Flag>> groups;
  for (const Command& command : commands()) {
    for (const Flag& flag : all_flags(command)) {
      if (!is_among(flag, groups[flag.group])) groups[flag.group].push_back(flag);
    }
  }
  return groups;
}

std::vector<Term> terms_of(const std::vector<Flag>& flags) {
  std::vector<Term> terms;
  terms.reserve(flags.size());
  for (const Flag& flag : flags) terms.push_back({usage(flag), flag.help});
  return terms;
}

/// Names the groups that `command` takes, with their flags where it does not take them all. The
/// last group goes without saying, unless it lacks some.
std::string groups_taken(const Command& command) {
  const std::vector<Flag> own = all_flags(command);
  std::string text;
  for (const auto& [group, flags] : flag_groups()) {
    std::vector<std::string> taken;
    std::vector<std::string> others;
    for (const Flag& flag : flags) (is_among(flag, own) ? taken : others).push_back(flag.name);
    if (taken.empty() || (others.empty() && group == question::Group::kRunning)) continue;
    text += (text.empty() ? "" : "; ") + heading(group);
    if (others.empty()) continue;
    text += others.size() < taken.size() ? " (not " + listed(others) + ")"
                                         : " (only " + listed(taken, "and") + ")";
  }
  for (const Flag& flag : own) {
    if (!flag.forms.empty()) text += ". " + flag.name + " takes " + flag.forms;
  }
  return text + ".";
}

/// Its arguments and its groups of flags. An argument is explained at the first command to take it.
std::vector<Term> terms_of(const Command& command) {
  std::vector<Term> terms;
  for (const question::Parameter* row : positionals(command)) {
    const Command& first = *std::ranges::find_if(commands(), [&](const Command& other) {
      return std::ranges::count(positionals(other), row) > 0;
    });
    terms.push_back({std::string(row->placeholder),
                     &first == &command ? row->help : "As for " + first.name + "."});
  }
  terms.push_back({"FLAGS", groups_taken(command)});
  return terms;
}

/// One paragraph of roff for each of `text`.
std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    switch (c) {
      case '\\':
        escaped += "\\e";
        break;
      case '-':
        escaped += "\\-";
        break;
      case '\'':
        escaped += "\\(aq";
        break;
      case '^':
        escaped += "\\(ha";
        break;
      case '\n':
        escaped += "\n.PP\n\\&";
        break;
      default:
        escaped += c;
    }
  }
  return escaped + '\n';
}

std::string roff_terms(const std::vector<Term>& terms) {
  std::string text;
  for (const Term& term : terms) text += ".TP\n.B\n" + roff(term.name) + roff(term.meaning);
  return text;
}

std::string markdown_table(const std::string& heading, const std::vector<Term>& terms) {
  std::string text = fmt::format("\n## {0}\n\n| {0} | Meaning |\n|---|---|\n", heading);
  for (const Term& term : terms) text += fmt::format("| `{}` | {} |\n", term.name, term.meaning);
  return text;
}

}  // namespace

std::string man_page() {
  std::string page = fmt::format(
      ".TH XORBOARD 1 \"\" \"xorboard {}\"\n.SH NAME\nxorboard \\- {}\n"
      ".SH SYNOPSIS\n.B xorboard\nCOMMAND [ARGUMENTS] [FLAGS]\n.SH COMMANDS\n",
      info().version, kPurpose);
  for (const Command& command : commands()) {
    page += ".SS\n" + roff(usage(command)) + roff(command.summary + ". " + command.details);
    page += roff_terms(terms_of(command));
    for (const Example& each : command.examples) {
      page += roff_terms({{"$ " + each.command, each.meaning}});
    }
  }
  page += ".SH FLAGS\nA command takes all of Output and resources, unless it says otherwise.\n";
  for (const auto& [group, flags] : flag_groups()) {
    page += ".SS\n" + roff(heading(group)) + roff_terms(terms_of(flags));
  }
  return page + ".SH \"EXIT STATUS\"\n" + roff_terms(statuses()) + ".SH ENVIRONMENT\n" +
         roff_terms(environment());
}

std::string markdown_reference() {
  std::string text =
      "# Commands\n\n`xorboard manual markdown > docs/commands.md` writes this page. Each command "
      "names the groups of\n[flags](#flags) that it takes, and `xorboard COMMAND --help` shows "
      "them in full, with more examples. It takes\nall of *Output and resources*, unless it "
      "says otherwise.\n\n"
      "Standard output holds the result alone; summaries, notes and progress go to standard "
      "error.\n"
      "Flags and messages count rows, columns, lights and coins from 1, and JSON counts from "
      "0.\n\n";
  std::vector<std::string> links;
  std::string sections;
  for (const Command& command : commands()) {
    std::string anchor = command.name;
    std::ranges::replace(anchor, ' ', '-');
    links.push_back(fmt::format("[`{}`](#{})", command.name, anchor));
    Command brief = command;
    brief.examples.resize(1);
    sections += fmt::format("\n## {}\n\n```text\n{}```\n", command.name,
                            help(brief, "\n" + columns(terms_of(command))));
  }
  text += "The commands are " + listed(links, "and") + ".\n" + sections + "\n## Flags\n";
  for (const auto& [group, flags] : flag_groups()) {
    text += fmt::format("\n### {}\n\n```text\n{}```\n", heading(group), columns(terms_of(flags)));
  }
  return text + markdown_table("Exit status", statuses()) +
         markdown_table("Environment", environment());
}

}  // namespace xorboard::cli
