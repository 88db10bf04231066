// The one description of a command, from which its parser, its help, the man page, the reference
// and the shell completions are all made. To add a command, describe it in a file of commands/,
// and name that in commands/list.cpp.
#pragma once

#include <functional>
#include <string>
#include <vector>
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
  /// Values for the shell to offer. `Call::choice` allows these alone.
  std::vector<std::string> choices;
  bool many = false;  ///< takes one value or more
};

struct Positional {
  std::string name;  ///< "BOARD"
  std::string help;
  bool optional = false;
};

struct Example {
  std::string command;  ///< a whole line for the shell
  std::string meaning;
};

struct Command {
  std::string name;     ///< one word, or a family and a word: "coins solve"
  std::string summary;  ///< one line, with no full stop
  std::string details;  ///< paragraphs, with "\n" between them
  std::vector<Positional> positionals;
  /// Beside --threads, --memory-limit, --no-progress and those that `formats` brings.
  std::vector<Flag> flags;
  /// The forms of the result. With any there is -o, whose file has the first if it has no
  /// extension; with kJson there is --json.
  std::vector<Format> formats;
  std::vector<Example> examples;
  /// Errors are exceptions, which main turns into a message and a status.
  std::function<Status(Call&)> run;
};

/// Every command, in the order of the help.
const std::vector<Command>& commands();

/// The command's own flags, and those that every command has.
std::vector<Flag> all_flags(const Command& command);

/// The extension that names `format`, such as ".csv".
std::string extension(Format format);

template <class T>
std::vector<T> operator+(std::vector<T> first, const std::vector<T>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// "a, b or c".
std::string listed(const std::vector<std::string>& words, const std::string& last_joint = "or");

}  // namespace xorboard::cli
