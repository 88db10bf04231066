#include "framework/call.hpp"

namespace xorboard::cli {
namespace {

Status run_matrix(Call& call) {
  Question question = call.read_question();
  const Answer answer = question.answer();
  if (call.file() || !call.json()) {
    write_matrix(std::get<PressMatrix>(answer), call.format(), call.out().sink(), call.options());
  }
  if (call.json()) write_json(question, answer, call.standard_output().sink());
  return kAnswered;
}

}  // namespace

std::vector<Command> matrix_commands() {
  return {{.name = "matrix",
           .summary = "Print a puzzle's matrix",
           .details = "A row for each light and a column for each button, in reading order, as "
                      "--matrix reads it. Holes and locked buttons are left out. Only the board's "
                      "size and holes matter. Matrix Market (.mtx) lists no zeros, and so suits a "
                      "large board.",
           .formats = {Format::kText, Format::kCsv, Format::kJson, Format::kMatrixMarket},
           .examples = {{"xorboard matrix 2x3", "Six lights and six buttons."},
                        {"xorboard matrix 100x100 --rule knight -o knight.mtx",
                         "For SciPy, Sage or MATLAB."}},
           .run = run_matrix}};
}

}  // namespace xorboard::cli
