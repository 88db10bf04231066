#include <fmt/format.h>

#include "framework/call.hpp"
#include "framework/terminal.hpp"
#include "lights/drawing.hpp"

namespace xorboard::cli {
namespace {

Status run_generate(Call& call) {
  const Format form = call.format();
  const bool range = std::get_if<question::Lists>(call.request().find("presses")) != nullptr;
  const bool pack = range || call.has("number");
  if ((range || call.request().number("number") > 1U) && form != Format::kText &&
      form != Format::kJson) {
    throw InputError(fmt::format("a {} file holds one board; with {}, -o takes .txt or .json",
                                 extension(form), range ? "a range of --presses" : "--number"));
  }
  const std::string size = call.request().text("board");
  const bool on_a_grid = !call.has("buttons") && !call.has("effects");
  if (on_a_grid && !size.empty() && size.find_first_not_of("0123456789") == std::string::npos &&
      Source::argument(size).bytes() != nullptr) {
    call.note(
        fmt::format("{0} is read as a row of cells; a size is ROWSxCOLS, such as {0}x{0}", size));
  }
  Question question = call.read_question();
  const Puzzle& puzzle = question.puzzle();
  check_writable(puzzle.board.rows(), puzzle.board.cols(), form);
  const Answer answer = question.answer();
  const auto& [request, levels] = std::get<question::Levels>(answer);

  // One board in a file of JSON is its rows, so that it reads back.
  const bool whole_answer = form == Format::kJson && (!call.file() || pack);
  if (whole_answer) write_json(question, answer, call.out().sink());
  for (std::size_t i = 0; !whole_answer && i < levels.size(); ++i) {
    // Below a drawing, the line is what `solve` takes.
    const bool line =
        form == Format::kText &&
        (pack || (!call.file() && draw_shape(puzzle, levels[i].board,
                                             question.request().text("marks"), call.out())));
    write_cells(question, levels[i].board, line ? Format::kLine : form, call.out());
  }
  if (puzzle.layers && !call.has("layers") && !whole_answer && form != Format::kPng &&
      form != Format::kSvg) {
    call.out().flush();
    call.note("the layers are one below another, so solve needs " +
              mention("layers", std::to_string(*puzzle.layers)));
  }
  if (call.json() && call.file()) write_json(question, answer, call.standard_output().sink());
  if (request.hardest && !call.json()) {
    call.out().flush();
    const Level& level = levels.front();
    say(level.optimal ? fmt::format("{} presses: no board needs more", level.total)
                      : fmt::format("{} presses: the most found; a harder board may exist, but "
                                    "none needs more than {}",
                                    level.total, level.upper_bound));
  }
  return kAnswered;
}

}  // namespace

Command generate_command() {
  return {.name = "generate",
          .summary = "Make levels",
          .details =
              "Without --presses, every solvable board is equally likely. A seed gives the "
              "same levels everywhere, unless a note says that the time limit cut the "
              "search short. Where there is no such level, or none was found in "
              "time, the exit status is 3 and the message says which.",
          .formats = board_formats(),
          .examples = {{"xorboard generate 5x5 --presses 7 --number 3 --seed 1",
                        "Three levels that take exactly 7 presses."},
                       {"xorboard generate 5x5 --presses 2..11 --number 5 --distinct",
                        "Fifty levels of rising length, none a mirror image of another."},
                       {"xorboard generate 4x4 --presses max", "The hardest 4x4 level."}},
          .run = run_generate};
}

}  // namespace xorboard::cli
