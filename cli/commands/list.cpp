#include "framework/command.hpp"

namespace xorboard::cli {

// Each is defined in the file of its name. The help keeps the order of the list below.
std::vector<Command> lights_commands();
std::vector<Command> coins_commands();
std::vector<Command> heaps_commands();
std::vector<Command> laws_commands();
std::vector<Command> nim_commands();
std::vector<Command> judge_commands();
std::vector<Command> tools_commands();

const std::vector<Command>& commands() {
  static const std::vector<Command> all = [] {
    std::vector<Command> list;
    for (const auto family : {lights_commands, coins_commands, heaps_commands, laws_commands,
                              nim_commands, judge_commands, tools_commands}) {
      for (Command& command : family()) list.push_back(std::move(command));
    }
    return list;
  }();
  return all;
}

}  // namespace xorboard::cli
