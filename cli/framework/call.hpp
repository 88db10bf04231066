#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <xorboard/io.hpp>
#include <xorboard/support/question.hpp>

#include "framework/arguments.hpp"
#include "framework/output.hpp"

namespace xorboard::cli {

using question::Answer;
using question::Question;

/// One run of a command: its request, and where the result goes. A bad value throws InputError.
class Call {
 public:
  Call(const Command& command, Arguments arguments);

  [[nodiscard]] const question::Request& request() const { return request_; }
  [[nodiscard]] bool has(std::string_view parameter) const { return request_.has(parameter); }
  [[nodiscard]] const Options& options() const { return request_.options(); }
  /// For reading standard input. Whoever feeds it through a pipe may be waiting for the answers so
  /// far, so these send them before any wait.
  [[nodiscard]] Options conversing();
  /// Prints a note on standard error.
  void note(const Message& message) const;

  /// Whether --json was given.
  [[nodiscard]] bool json() const { return arguments_.json; }
  /// The file of -o.
  [[nodiscard]] const std::optional<std::string>& file() const { return arguments_.output; }
  /// The form that `out` takes: the one that the extension of -o names; without -o, kJson for
  /// --json; else the command's first.
  [[nodiscard]] Format format() const { return format_; }
  /// The file of -o, or else standard output. The file is written only if this is called, and
  /// appears only if the command then returns.
  [[nodiscard]] Output& out();
  [[nodiscard]] Output& standard_output() { return standard_output_; }
  /// Calls `write` for `out`, and given both -o and --json, for JSON on standard output too.
  void emit(const std::function<void(Format, Output&)>& write);
  /// The same, with the library's JSON, and `write` for any other form.
  void emit(const Question& question, const Answer& answer,
            const std::function<void(Output&)>& write);

  /// Reads the question, for one board or with --each for many.
  [[nodiscard]] Question read_question() const;
  /// Calls `work` once, or with --each for every board, and gives the highest status. There a
  /// board that fails gets its message and an error line.
  Status for_each_board(Question& question, const std::function<Status()>& work);
  /// All of those, for a command whose answer is a `Found`: `write(question, found, out)` gives any
  /// form but JSON.
  template <class Found, class Write>
  Status answer(const Write& write) {
    return answer<Found>(read_question(), write);
  }
  template <class Found, class Write>
  Status answer(Question question, const Write& write) {
    return for_each_board(question, [&] {
      const Answer found = question.answer();
      emit(question, found, [&](Output& out) { write(question, std::get<Found>(found), out); });
      return kAnswered;
    });
  }

  /// Runs the command, and completes its output.
  Status run();

 private:
  const Command& command_;
  Arguments arguments_;
  question::Request request_;
  Format format_ = Format::kText;
  Output standard_output_;
  std::optional<Output> file_;
  bool file_used_ = false;
};

}  // namespace xorboard::cli
