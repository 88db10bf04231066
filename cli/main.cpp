#include <fmt/format.h>

#include <algorithm>
#include <xorboard/xorboard.hpp>

#include "framework/call.hpp"
#include "framework/help.hpp"
#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

Status print(const std::string& text) {
  Output out;
  out.write(text);
  out.commit();
  return kAnswered;
}

bool asks_for_help(const std::string& word) {
  return word == "--help" || word == "-h" || word == "help";
}

/// The words that may follow `family`, or start a call if that is empty.
std::vector<std::string> next_words(const std::string& family) {
  const std::string prefix = family.empty() ? "" : family + " ";
  std::vector<std::string> words;
  for (const Command& command : commands()) {
    if (!command.name.starts_with(prefix)) continue;
    const std::string rest = command.name.substr(prefix.size());
    const std::string word = rest.substr(0, rest.find(' '));
    if (std::ranges::find(words, word) == words.end()) words.push_back(word);
  }
  return words;
}

/// Sets `chosen` once it knows the command.
Status dispatch(std::vector<std::string> words, const Command*& chosen) {
  if (words.size() == 1 && words[0] == "--version") {
    return print("xorboard " + info().version + "\n");
  }
  if (words.size() > 1 && asks_for_help(words[0])) {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  std::string name;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (asks_for_help(*word)) return print(overview(name));
    const std::vector<std::string> known = next_words(name);
    if (word->starts_with('-')) {
      throw InputError(
          fmt::format("a command comes before any flag, such as {}; see 'xorboard "
                      "--help'",
                      quote(*word)));
    }
    if (std::find(known.begin(), known.end(), *word) == known.end()) {
      throw InputError(unknown_name(name.empty() ? "command" : name + " command", *word, known));
    }
    name += (name.empty() ? "" : " ") + *word;
    for (const Command& command : commands()) {
      if (command.name != name) continue;
      chosen = &command;
      Arguments arguments = parse_arguments(command, {word + 1, words.end()});
      if (arguments.help) return print(help(command));
      static_cast<void>(info());  // refuses a bad XORBOARD_ISA or XORBOARD_THREADS
      return Call(command, std::move(arguments)).run();
    }
  }
  complain("name a command\n");
  say(overview(name));
  return kBadInput;
}

Status run(std::vector<std::string> words) {
  const Command* chosen = nullptr;
  try {
    handle_signals();
    return dispatch(std::move(words), chosen);
  } catch (const std::exception& thrown) {
    return report(failure_of(thrown), chosen);
  }
}

}  // namespace
}  // namespace xorboard::cli

int main(int argc, char** argv) {
  const int status = xorboard::cli::run(xorboard::os::arguments(argc, argv));
  xorboard::cli::end_by_any_ctrl_c();
  return status;
}
