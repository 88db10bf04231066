#include <fmt/format.h>

#include <algorithm>
#include <new>
#include <stdexcept>
#include <xorboard/xorboard.hpp>

#include "framework/arguments.hpp"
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
    words.push_back(rest.substr(0, rest.find(' ')));
  }
  return words;
}

Status dispatch(std::vector<std::string> words) {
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
      Arguments arguments = parse_arguments(command, {word + 1, words.end()});
      if (arguments.contains("--help")) return print(help(command));
      static_cast<void>(info());  // refuses a bad XORBOARD_ISA or XORBOARD_THREADS
      return Call(command, std::move(arguments)).run();
    }
  }
  complain("name a command\n");
  say(overview(name));
  return kBadInput;
}

Status fail(std::string_view message, Status status) {
  complain(message);
  return status;
}

}  // namespace
}  // namespace xorboard::cli

int main(int argc, char** argv) {
  using namespace xorboard;
  using namespace xorboard::cli;
  constexpr std::string_view kNoMemory =
      "out of memory: the system refused more; a lower --memory-limit refuses such work at once";
  try {
    handle_signals();
    return dispatch({argv + std::min(argc, 1), argv + argc});
  } catch (const InputError& error) {
    return fail(error.what(), kBadInput);
  } catch (const LimitError& error) {
    return fail(error.what(), kPastLimit);
  } catch (const Cancelled& error) {
    return fail(error.what(), kInterrupted);
  } catch (const std::bad_alloc&) {
    return fail(kNoMemory, kPastLimit);
  } catch (const std::length_error&) {
    return fail(kNoMemory, kPastLimit);
  } catch (const std::exception& error) {
    return fail(std::string("internal error, please report it: ") + error.what(), kFailedCheck);
  }
}
