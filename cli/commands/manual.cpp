#include <array>

#include "framework/call.hpp"
#include "framework/manuals.hpp"
#include "framework/types.hpp"

namespace xorboard::cli {
namespace {

Status run_manual(Call& call) {
  // In the order of the parameter's choices.
  constexpr std::array kForms = {man_page,        markdown_reference, bash_completions,
                                 zsh_completions, fish_completions,   python_types,
                                 typescript_types};
  call.out().write(kForms[call.request().choice("form").value_or(0)]());
  return kAnswered;
}

}  // namespace

std::vector<Command> manual_commands() {
  return {{.name = "manual",
           .summary = "Print the man page, the reference, or completions for a shell",
           .details = "Installing xorboard puts the man page and the completions in their places.",
           .examples = {{"source <(xorboard manual bash)",
                         "Complete commands and flags in this shell."}},
           .run = run_manual}};
}

}  // namespace xorboard::cli
