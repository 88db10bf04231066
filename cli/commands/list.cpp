#include "framework/command.hpp"

namespace xorboard::cli {

// Each is defined in the file of its name. The help keeps the order of the list below.
std::vector<Command> count_commands();
std::vector<Command> solve_commands();
std::vector<Command> hint_commands();
std::vector<Command> apply_commands();
std::vector<Command> explain_commands();
std::vector<Command> quiet_commands();
std::vector<Command> matrix_commands();
std::vector<Command> generate_commands();
std::vector<Command> survey_commands();
std::vector<Command> coins_commands();
std::vector<Command> heaps_commands();
std::vector<Command> sum_commands();
std::vector<Command> guess_commands();
std::vector<Command> nim_commands();
std::vector<Command> judge_commands();
std::vector<Command> ask_commands();
std::vector<Command> info_commands();
std::vector<Command> manual_commands();

const std::vector<Command>& commands() {
  static const std::vector<Command> all = [] {
    std::vector<Command> list;
    for (const auto family : {
             count_commands,
             solve_commands,
             hint_commands,
             apply_commands,
             explain_commands,
             quiet_commands,
             matrix_commands,
             generate_commands,
             survey_commands,
             coins_commands,
             heaps_commands,
             sum_commands,
             guess_commands,
             nim_commands,
             judge_commands,
             ask_commands,
             info_commands,
             manual_commands,
         }) {
      for (Command& command : family()) list.push_back(std::move(command));
    }
    return list;
  }();
  return all;
}

}  // namespace xorboard::cli
