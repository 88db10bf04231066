#include <fmt/format.h>

#include <map>
#include <set>

#include "framework/command.hpp"
#include "framework/manuals.hpp"

namespace xorboard::cli {
namespace {

template <class Words>
std::string spaced(const Words& words) {
  std::string text;
  for (const std::string& word : words) text += (text.empty() ? "" : " ") + word;
  return text;
}

/// The words that may follow the program's name (under "") and each family's.
std::map<std::string, std::set<std::string>> families() {
  std::map<std::string, std::set<std::string>> words;
  for (const Command& command : commands()) {
    const std::size_t space = command.name.find(' ');
    const std::string first = command.name.substr(0, space);
    words[""].insert(first);
    if (space != std::string::npos) words[first].insert(command.name.substr(space + 1));
  }
  return words;
}

/// Shell code that sets `offer` from `typed` (the words before this one, each followed by a space)
/// and `current`. Bash and zsh both read it. Where it stays empty, files are offered.
std::string choose_offer() {
  std::string code = "  case $typed in\n";
  for (const auto& [family, words] : families()) {
    code +=
        fmt::format("    '{}') offer='{}' ;;\n", family.empty() ? "" : family + " ", spaced(words));
  }
  for (const Command& command : commands()) {
    std::vector<std::string> names;
    for (const Flag& flag : all_flags(command)) {
      names.push_back(flag.name);
      if (flag.choices.empty()) continue;
      code += fmt::format("    '{}'*' {} ') offer='{}' ;;\n", command.name, flag.name,
                          spaced(flag.choices));
    }
    code += fmt::format("    '{} '*) [[ $current != -* ]] || offer='{}' ;;\n", command.name,
                        spaced(names));
  }
  return code + "  esac\n";
}

std::string fish_string(std::string_view text) {
  std::string escaped = "'";
  for (const char c : text) escaped.append(c == '\'' || c == '\\' ? "\\" : "").append(1, c);
  return escaped + "'";
}

}  // namespace

std::string bash_completions() {
  return R"(_xorboard() {
  local current=${COMP_WORDS[COMP_CWORD]} typed='' offer='' word
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do typed+="$word "; done
)" + choose_offer() +
         R"(  COMPREPLY=()
  for word in $offer; do [[ $word != "$current"* ]] || COMPREPLY+=("$word"); done
}
complete -o default -F _xorboard xorboard
)";
}

std::string zsh_completions() {
  return R"(#compdef xorboard
  local current=${words[CURRENT]} typed='' offer='' word
  for word in "${(@)words[2,CURRENT-1]}"; do typed+="$word "; done
)" + choose_offer() +
         "  compadd -- ${=offer} || _files\n";
}

std::string fish_completions() {
  std::string code = R"(function __xorboard_typed
    set -l words (commandline -opc)
    set -e words[1]
    string match -q -- $argv[1] "$words."
end
)";
  for (const auto& [family, words] : families()) {
    code += fmt::format("complete -c xorboard -f -n '__xorboard_typed {}.' -a '{}'\n", family,
                        spaced(words));
  }
  for (const Command& command : commands()) {
    for (const Flag& flag : all_flags(command)) {
      const bool is_long = flag.name.starts_with("--");
      code += fmt::format("complete -c xorboard -n '__xorboard_typed \"{}*\"' {} {}{}{} -d {}\n",
                          command.name, is_long ? "-l" : "-s", flag.name.substr(is_long ? 2 : 1),
                          flag.value.empty() ? "" : " -r",
                          flag.choices.empty() ? "" : " -f -a " + fish_string(spaced(flag.choices)),
                          fish_string(flag.help.substr(0, flag.help.find_first_of(".:"))));
    }
  }
  return code;
}

}  // namespace xorboard::cli
