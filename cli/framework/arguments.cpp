#include "framework/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <xorboard/support/messages.hpp>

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

bool is_flag(const std::string& word) {
  return word.size() > 1 && word[0] == '-' &&
         std::isdigit(static_cast<unsigned char>(word[1])) == 0;
}

void take_flag(const Flag& flag, std::optional<std::string> value, Arguments& arguments) {
  if (flag.row != nullptr)
    arguments.values.emplace_back(flag.row, std::move(value));
  else if (flag.name == "--json")
    arguments.json = true;
  else if (flag.name == "--no-progress")
    arguments.no_progress = true;
  else if (arguments.output)
    throw InputError("-o is given twice");
  else
    arguments.output = std::move(value);
}

void take_positionals(const Command& command, std::vector<std::string> words,
                      Arguments& arguments) {
  std::vector<const question::Parameter*> rows = positionals(command);
  // A flag may take the place of the last argument.
  const auto replaces_last = [&](const auto& given) {
    return std::ranges::count(given.first->conflicts, rows.back()->name, &question::Other::name) >
           0;
  };
  if (words.size() < rows.size() && std::ranges::any_of(arguments.values, replaces_last))
    rows.pop_back();
  // An argument that may be left out gives way to a later one that may not.
  const auto describes_lights = [](const auto& given) {
    return given.first->group == question::Group::kWiring;
  };
  if (rows.size() == 2 && words.size() == 1 && rows[1]->use == question::Parameter::kArgument &&
      std::ranges::any_of(arguments.values, describes_lights)) {
    rows.erase(rows.begin());
  }
  if (!rows.empty() && !words.empty() &&
      (rows[0]->kind == question::Kind::kHeaps || rows[0]->kind == question::Kind::kIntegers)) {
    words = {fmt::format("{}", fmt::join(words, " "))};
  }
  while (!rows.empty() && rows[0]->kind == question::Kind::kTexts && rows.size() < words.size())
    rows.push_back(rows[0]);
  if (words.size() > rows.size()) {
    const std::string& extra = words[rows.size()];
    const bool row = !rows.empty() && rows[0]->kind == question::Kind::kBoard &&
                     extra.size() == words[0].size() && extra.find('/') == std::string::npos;
    throw InputError(fmt::format("{} is one argument too many for {}{}", quote(extra), command.name,
                                 row ? "; the rows of a board are joined with '/'" : ""));
  }
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (i < words.size()) {
      arguments.values.emplace_back(rows[i], words[i]);
    } else if (rows[i]->use == question::Parameter::kArgument) {
      throw InputError(fmt::format("{0} needs {1}; see 'xorboard {0} --help'", command.name,
                                   rows[i]->placeholder));
    }
  }
}

}  // namespace

// A library such as CLI11 takes `[[11]]` for a list of values, and so cannot pass every board on.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
  const auto dashes = std::ranges::find(words, "--");
  if (std::any_of(words.begin(), dashes, [](auto& w) { return w == "--help" || w == "-h"; })) {
    return {.help = true};
  }
  const std::vector<Flag> flags = all_flags(command);
  Arguments arguments;
  std::vector<std::string> plain;
  for (auto next = words.begin(); next != dashes;) {
    const std::string& word = *next++;
    if (!is_flag(word)) {
      plain.push_back(word);
      continue;
    }
    const std::string name = word.substr(0, word.find('='));
    const bool joined = name != word;
    const auto flag = std::ranges::find(flags, name, &Flag::name);
    if (flag == flags.end() || (joined && name.size() == 2)) refuse_word(command, flags, word);
    if (flag->value.empty()) {
      if (joined) throw InputError(name + " takes no value");
      take_flag(*flag, std::nullopt, arguments);
      continue;
    }
    if (joined ? word.size() == name.size() + 1 : next == dashes) {
      throw InputError(fmt::format("{0} needs a value: {0} {1}", name, flag->value));
    }
    take_flag(*flag, joined ? word.substr(name.size() + 1) : *next++, arguments);
    while (flag->many && next != dashes && !is_flag(*next)) take_flag(*flag, *next++, arguments);
  }
  if (dashes != words.end()) plain.insert(plain.end(), dashes + 1, words.end());
  take_positionals(command, std::move(plain), arguments);
  return arguments;
}

}  // namespace xorboard::cli
