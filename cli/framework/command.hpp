// A command's help and its output. Its arguments and flags come from the library's table of
// parameters. To add a command, describe it in a file of commands/, and name that in list.cpp.
#pragma once

#include <functional>
#include <string>
#include <vector>
#include <xorboard/support/messages.hpp>
#include <xorboard/support/parameters.hpp>
#include <xorboard/write.hpp>

namespace xorboard::cli {

class Call;

enum Status : int {
  kAnswered = 0,
  kUnsolvable = 1,
  kBadInput = 2,
  kPastLimit = 3,
  kFailedCheck = 70,  ///< a bug in xorboard
  kInterrupted = 130,
};

struct Flag {
  std::string name;   ///< as typed: "--rule"
  std::string value;  ///< its value's name in the help, such as "K"; empty for a switch
  std::string help;
  std::vector<std::string> choices;          ///< for the shell to offer
  bool many = false;                         ///< takes one value or more
  const question::Parameter* row = nullptr;  ///< null for a flag about the output
  question::Group group = question::Group::kRunning;
  std::string forms;  ///< of -o alone: the extensions that this command writes
};

struct Example {
  std::string command;  ///< a whole line for the shell
  std::string meaning;
};

struct Command {
  std::string name;     ///< one word, or a family and a word: "coins solve"
  std::string summary;  ///< one line, with no full stop
  std::string details;  ///< paragraphs, with "\n" between them
  /// The forms of the result. With any there is -o, whose file has the first if it has no
  /// extension; with kJson there is --json.
  std::vector<Format> formats;
  std::vector<Example> examples;
  /// Errors are exceptions, which main turns into a message and a status.
  std::function<Status(Call&)> run;
};

/// Every command, in the order of the help.
const std::vector<Command>& commands();

std::vector<const question::Parameter*> positionals(const Command& command);
/// The flags of its parameters, and those about its output.
std::vector<Flag> all_flags(const Command& command);

/// With flags for parameters, and the names in the help for the arguments of `command`, if any.
std::string spelt(const Message& message, const Command* command);

/// Prints the failure's message, and gives its status.
Status report(const Failure& failure, const Command* command);

/// The forms in which a board is written.
std::vector<Format> board_formats();

/// The extension that names `format`, such as ".csv".
std::string extension(Format format);

}  // namespace xorboard::cli
