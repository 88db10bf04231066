// Boards as arguments.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>
#include <xorboard/read.hpp>

#include "framework/call.hpp"

namespace xorboard::cli {

/// The forms of a board, as a sentence for the help.
std::string board_help();
/// --lit and --empty.
std::vector<Flag> board_flags();
Flag each_flag();

/// Reads a call's boards under its --lit and --empty, and prints their notes.
class BoardReader {
 public:
  explicit BoardReader(Call& call);

  /// `how`, with --lit, --empty and the memory of the boards so far filled in.
  [[nodiscard]] ReadOptions with_flags(ReadOptions how = {}) const;

  /// The board under `name`: "BOARD", "--goal".
  ParsedBoard read(std::string_view name, const ReadOptions& how = {});

  /// Drives --each over the boards under `name`. `answer` writes one line to `call.out()`, in
  /// `call.format()`. A board that fails gets its message and an error line. Gives the highest
  /// status.
  Status each(std::string_view name, const ReadOptions& how,
              const std::function<Status(const ParsedBoard&)>& answer);

  /// Prints the notes of a board that was read elsewhere, and counts its use of the flags.
  void take_note(const ParsedBoard& parsed);

  /// Once all boards are read: says so if --lit or --empty had no part in any.
  void note_unused_flags() const;

 private:
  Call& call_;
  std::uint64_t memory_in_use_ = 0;
  bool used_lit_ = false;
  bool used_empty_ = false;
};

}  // namespace xorboard::cli
