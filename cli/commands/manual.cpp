#include <xorboard/error.hpp>
#include <xorboard/names.hpp>

#include "framework/call.hpp"
#include "framework/manuals.hpp"

namespace xorboard::cli {
namespace {

Status run_manual(Call& call) {
  const std::map<std::string, std::string (*)()> forms = {{"man", man_page},
                                                          {"markdown", markdown_reference},
                                                          {"bash", bash_completions},
                                                          {"zsh", zsh_completions},
                                                          {"fish", fish_completions}};
  const auto form = forms.find(call.text("FORM"));
  if (form == forms.end()) {
    std::vector<std::string> names;
    names.reserve(forms.size());
    for (const auto& each : forms) names.push_back(each.first);
    throw InputError(unknown_name("form", call.text("FORM"), names));
  }
  call.out().write(form->second());
  return kAnswered;
}

}  // namespace

std::vector<Command> manual_commands() {
  return {{.name = "manual",
           .summary = "Print the man page, the reference, or completions for a shell",
           .details = "Installing xorboard puts the man page and the completions in their places.",
           .positionals = {{"FORM", "man, markdown, bash, zsh or fish."}},
           .examples = {{"source <(xorboard manual bash)",
                         "Complete commands and flags in this shell."}},
           .run = run_manual}};
}

}  // namespace xorboard::cli
