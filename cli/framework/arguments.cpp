#include "framework/arguments.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <xorboard/error.hpp>
#include <xorboard/names.hpp>

namespace xorboard::cli {
namespace {

/// A flag is one letter, or a word of several different ones; a board has one or two marks.
bool looks_like_board(const std::string& word) {
  std::string letters;
  for (const char c : word) {
    if (std::isalpha(static_cast<unsigned char>(c)) != 0 && letters.find(c) == std::string::npos) {
      letters += c;
    }
  }
  return word.size() > 2 && letters.size() < 2;
}

[[noreturn]] void refuse_word(const Command& command, const std::vector<Flag>& flags,
                              const std::string& word) {
  if (looks_like_board(word)) {
    throw InputError(fmt::format(
        "{} starts with '-', like a flag; if it is a board, put the flags first and '--' before it",
        quote(word)));
  }
  const std::string name = word.substr(0, word.find('='));
  const auto named = [&](const Flag& flag) { return flag.name == name; };
  std::vector<std::string> owners;
  for (const Command& other : commands()) {
    const std::vector<Flag> theirs = all_flags(other);
    if (std::any_of(theirs.begin(), theirs.end(), named)) owners.push_back(other.name);
  }
  if (!owners.empty()) {
    throw InputError(fmt::format("{} has no meaning for {}; it is a flag of {}", name, command.name,
                                 listed(owners, "and")));
  }
  std::vector<std::string> names(flags.size());
  std::transform(flags.begin(), flags.end(), names.begin(), [](auto& flag) { return flag.name; });
  throw InputError(unknown_name("flag", name, names));
}

/// Refuses what CLI11 would take in a way that was not meant.
void check_words(const Command& command, const std::vector<Flag>& flags,
                 const std::vector<std::string>& words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    if (word.size() < 2 || word[0] != '-' || std::isdigit(static_cast<unsigned char>(word[1]))) {
      continue;
    }
    const std::string name = word.substr(0, word.find('='));
    const auto flag =
        std::find_if(flags.begin(), flags.end(), [&](auto& each) { return each.name == name; });
    if (flag == flags.end() || (name != word && name.size() == 2)) {
      refuse_word(command, flags, word);
    }
    if (flag->value.empty()) {
      if (name != word) throw InputError(fmt::format("{} takes no value", name));
    } else if (word == name + "=" || (name == word && ++i == words.size())) {
      throw InputError(fmt::format("{} needs a value: {} {}", name, name, flag->value));
    }
  }
}

void assign_positionals(const Command& command, const std::vector<std::string>& words,
                        Arguments& arguments) {
  if (words.size() > command.positionals.size()) {
    const std::string& extra = words[command.positionals.size()];
    const bool row = !command.positionals.empty() && command.positionals[0].name != "A" &&
                     extra.size() == words[0].size() && extra.find('/') == std::string::npos;
    throw InputError(fmt::format("{} is one argument too many for {}{}", quote(extra), command.name,
                                 row ? "; the rows of a board are joined with '/'" : ""));
  }
  for (std::size_t i = 0; i < command.positionals.size(); ++i) {
    const Positional& positional = command.positionals[i];
    if (i < words.size()) {
      arguments[positional.name] = {words[i]};
    } else if (!positional.optional) {
      throw InputError(
          fmt::format("{0} needs {1}; see 'xorboard {0} --help'", command.name, positional.name));
    }
  }
}

}  // namespace

Arguments parse_arguments(const Command& command, std::vector<std::string> words) {
  const auto dashes = std::find(words.begin(), words.end(), "--");
  const std::vector<std::string> literal(dashes + (dashes == words.end() ? 0 : 1), words.end());
  words.erase(dashes, words.end());
  if (std::any_of(words.begin(), words.end(), [](auto& w) { return w == "--help" || w == "-h"; })) {
    return {{"--help", {}}};
  }
  const std::vector<Flag> flags = all_flags(command);
  check_words(command, flags, words);

  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();
  for (const Flag& flag : flags) {
    CLI::Option* option =
        flag.value.empty() ? parser.add_flag(flag.name) : parser.add_option(flag.name);
    option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    if (flag.many) option->expected(1, -1)->allow_extra_args();
  }
  try {
    parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::Error& error) {
    throw InputError(error.what());
  }

  Arguments arguments;
  for (const Flag& flag : flags) {
    const std::vector<std::string>& values = parser.get_option(flag.name)->results();
    if (values.size() > 1 && !flag.many && !flag.value.empty()) {
      throw InputError(fmt::format("{} is given twice", flag.name));
    }
    if (!values.empty()) arguments[flag.name] = values;
  }
  assign_positionals(command, parser.remaining() + literal, arguments);
  return arguments;
}

}  // namespace xorboard::cli
