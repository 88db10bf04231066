#include "framework/manuals.hpp"

#include <fmt/format.h>

#include <xorboard/info.hpp>

#include "framework/help.hpp"

namespace xorboard::cli {
namespace {

struct Term {
  std::string name;
  std::string meaning;
};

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

std::string roff_term(const std::string& name, const std::string& meaning) {
  return ".TP\n.B\n" + roff(name) + roff(meaning);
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
    for (const question::Parameter* row : positionals(command)) {
      page += roff_term(std::string(row->placeholder), row->help);
    }
    for (const Flag& flag : all_flags(command)) page += roff_term(usage(flag), flag.help);
    for (const Example& each : command.examples) {
      page += roff_term("$ " + each.command, each.meaning);
    }
  }
  page += ".SH \"EXIT STATUS\"\n";
  for (const Term& term : statuses()) page += roff_term(term.name, term.meaning);
  page += ".SH ENVIRONMENT\n";
  for (const Term& term : environment()) page += roff_term(term.name, term.meaning);
  return page;
}

std::string markdown_reference() {
  std::string text =
      "# Commands\n\nThe help of every command. `xorboard manual markdown > docs/commands.md` "
      "writes this page.\n\n"
      "Standard output holds the result alone; summaries, notes and progress go to standard "
      "error.\n"
      "Flags and messages count rows, columns, lights and coins from 1, and JSON counts from 0.\n\n"
      "| Command | Purpose |\n|---|---|\n";
  for (const Command& command : commands()) {
    std::string anchor = command.name;
    for (char& c : anchor) c = c == ' ' ? '-' : c;
    text += fmt::format("| [`{}`](#{}) | {} |\n", command.name, anchor, command.summary);
  }
  text += markdown_table("Exit status", statuses()) + markdown_table("Environment", environment());
  for (const Command& command : commands()) {
    text += fmt::format("\n## {}\n\n```text\n{}```\n", command.name, help(command));
  }
  return text;
}

}  // namespace xorboard::cli
