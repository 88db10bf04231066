#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <xorboard/io.hpp>

#include "framework/command.hpp"
#include "framework/output.hpp"

namespace xorboard::cli {

/// What was typed, under the names of the flags and the positionals: "--rule", "BOARD".
using Arguments = std::map<std::string, std::vector<std::string>, std::less<>>;

/// One run of a command: what was typed, and where the result goes. A bad value throws InputError.
class Call {
 public:
  Call(const Command& command, Arguments arguments);

  [[nodiscard]] bool has(std::string_view name) const { return arguments_.contains(name); }
  [[nodiscard]] std::string text(std::string_view name, std::string_view fallback = {}) const;
  /// The values of a flag that takes many.
  [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;
  [[nodiscard]] std::optional<std::uint64_t> number(
      std::string_view name, std::uint64_t least = 0,
      std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;
  /// The value's index among the flag's choices, in any letter case.
  [[nodiscard]] std::optional<std::size_t> choice(std::string_view name) const;
  /// "-", a file, or the text itself. Only one argument may be standard input.
  [[nodiscard]] Source source(std::string_view name);

  /// Throws "`name` has no meaning `circumstance`" if `name` was given.
  void refuse(std::string_view name, std::string_view circumstance) const;

  /// Threads, memory limit, progress and cancellation.
  [[nodiscard]] const Options& options() const { return options_; }

  /// The form that `out` takes: the one that the extension of -o names; without -o, kJson for
  /// --json; else the command's first.
  [[nodiscard]] Format format() const { return format_; }
  /// The file of -o, or else standard output. The file is written only if this is called, and
  /// appears only if the command then returns.
  [[nodiscard]] Output& out();
  [[nodiscard]] Output& standard_output() { return standard_output_; }
  /// Calls `write` for `out`, and given both -o and --json, for JSON on standard output too.
  void emit(const std::function<void(Format, Output&)>& write);

  /// Runs the command, and completes its output.
  Status run();

 private:
  const Command& command_;
  Arguments arguments_;
  Options options_;
  Format format_ = Format::kText;
  Output standard_output_;
  std::optional<Output> file_;
  bool file_used_ = false;
  std::string reader_of_input_;
};

}  // namespace xorboard::cli
