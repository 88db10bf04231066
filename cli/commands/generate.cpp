#include <fmt/format.h>

#include <xorboard/error.hpp>

#include "framework/terminal.hpp"
#include "lights/question.hpp"

namespace xorboard::cli {
namespace {

LevelRequest read_request(const Call& call) {
  LevelRequest request{.hardest = call.text("--presses") == "max",
                       .seed = call.number("--seed").value_or(0),
                       .number = call.number("--number", 1).value_or(1)};
  if (call.has("--presses") && !request.hardest) {
    request.presses = parse_number(call.text("--presses"));
    if (!request.presses) {
      throw InputError(fmt::format("--presses takes a whole number or max, not {}",
                                   quote(call.text("--presses"))));
    }
  }
  if (!call.has("--presses")) {
    call.refuse("--time-limit", "without --presses, which starts the search that it limits");
  }
  return request;
}

Status run_generate(Call& call) {
  const LevelRequest request = read_request(call);
  const Format form = call.format();
  if (request.number > 1 && form != Format::kText && form != Format::kJson) {
    throw InputError(fmt::format("a {} file holds one board; with --number, -o takes .txt or .json",
                                 extension(form)));
  }
  const std::string size = call.text("SIZE");
  if (!size.empty() && size.find_first_not_of("0123456789") == std::string::npos &&
      call.source("SIZE").bytes() != nullptr) {
    throw InputError(fmt::format("a size is ROWSxCOLS, such as {0}x{0} or 1x{0}", size));
  }
  Question question(call);
  question.read_board("SIZE");
  question.note_unused_flags();
  Puzzle& puzzle = question.puzzle;
  check_writable(puzzle.board.rows(), puzzle.board.cols(), form);
  const std::vector<Level> levels = generate(puzzle, request, question.options);

  // One board in a file of JSON is its rows, so that it reads back.
  const bool whole_answer = form == Format::kJson && (!call.has("-o") || call.has("--number"));
  if (whole_answer) write_json(puzzle, request, levels, call.out().sink());
  for (std::size_t i = 0; !whole_answer && i < levels.size(); ++i) {
    if (form == Format::kPng || form == Format::kSvg) {
      write_picture({.board = levels[i].board, .states = puzzle.states}, {}, form,
                    call.out().sink(), question.options);
    } else {
      const bool line = form == Format::kText && call.has("--number");
      write_board(levels[i].board, line ? Format::kLine : form, call.out().sink(),
                  question.options);
    }
  }
  if (call.has("--json") && call.has("-o")) {
    write_json(puzzle, request, levels, call.standard_output().sink());
  }
  if (request.hardest && !call.has("--json")) {
    call.out().flush();
    say(fmt::format(
        "{} presses: {}", levels[0].total,
        levels[0].optimal ? "no board needs more" : "the most found; a harder board may exist"));
  }
  return kAnswered;
}

}  // namespace

std::vector<Command> generate_commands() {
  return {
      {.name = "generate",
       .summary = "Make solvable levels",
       .details = "Without --presses, every solvable board is equally likely. A seed gives the "
                  "same levels everywhere. Where there is no such level, or none was found in "
                  "time, the exit status is 3 and the message says which.",
       .positionals = {{"SIZE",
                        "ROWSxCOLS; or a board, of which only the size and the holes are used."}},
       .flags =
           std::vector<Flag>{
               {"--presses",
                "N|max",
                "The length of the shortest solution; max for the hardest level.",
                {"max"}},
               {"--seed", "S", "Chooses among the levels. Default: 0."},
               {"--number", "K", "Print K distinct levels, one a line."},
               {"--time-limit", "SECONDS", "How long --presses may search. Default: 60."}} +
           puzzle_flags(),
       .formats = board_formats(),
       .examples = {{"xorboard generate 5x5 --presses 7 --number 3 --seed 1",
                     "Three levels that take exactly 7 presses."},
                    {"xorboard generate 4x4 --presses max", "The hardest 4x4 level."}},
       .run = run_generate}};
}

}  // namespace xorboard::cli
