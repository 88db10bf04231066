#include "xorboard/lights.hpp"
#include "xorboard/rules.hpp"
#include "xorboard/support/judges.hpp"
#include "xorboard/support/row_reader.hpp"

namespace xorboard {

void judge_knights_out(const Source& source, const Sink& sink,
                       const std::function<void(const Note&)>& on_note, const Options& options) {
  constexpr std::uint64_t kModulus = 123'456'789;
  RowReader sizes(source, options);
  Puzzle puzzle{.rule = named_rule("knight").value_or(Rule{})};
  while (const auto size = sizes.next_size()) {
    for (const Note& note : sizes.take_notes()) on_note(note);
    puzzle.board = Board(size->rows, size->cols, 1);
    sink(std::to_string(residue(count(puzzle, options), kModulus)) + '\n');
  }
}

}  // namespace xorboard
