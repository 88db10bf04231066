// To add a command, add its row here. The program describes it in cli/commands.
#include <array>

#include "question/state.hpp"
#include "xorboard/nim.hpp"

namespace xorboard::question {
namespace {

template <Natural (*kOperation)(const Natural&, const Natural&, const Options&)>
Answer answer_nim(State& state) {
  const auto& a = std::get<Natural>(state.request.value("a"));
  const auto& b = std::get<Natural>(state.request.value("b"));
  return Number{"value", kOperation(a, b, state.request.options())};
}

Answer answer_games(State& /*state*/) { return coins::games(); }

Answer answer_info(State& state) {
  const Options& options = state.request.options();
  Info facts = info();
  if (options.threads != 0) facts.threads = options.threads;
  if (options.memory_limit != 0) facts.memory_limit = options.memory_limit;
  return facts;
}

constexpr auto kProcedures = std::to_array<Procedure>({
    {{"count", kCount}, &kPuzzle, answer_count},
    {{"nullity", kNullity, kPython}, &kPuzzle, answer_nullity},
    {{"solve", kSolve}, &kPuzzle, answer_solve},
    {{"hint", kHint}, &kPuzzle, answer_hint},
    {{"apply", kApply}, &kPuzzle, answer_apply},
    {{"explain", kExplain}, &kPuzzle, answer_explain},
    {{"quiet", kQuiet}, &kPuzzle, answer_quiet},
    {{"matrix", kMatrix}, &kPuzzle, answer_matrix},
    {{"generate", kGenerate}, &kPuzzle, answer_generate},
    {{"survey", kSurvey}, &kGrid, answer_survey},
    {{"coins solve", kCoinsSolve}, &kPosition, answer_coins_solve},
    {{"coins count", kCoinsCount}, &kPosition, answer_coins_count},
    {{"coins grundy", kCoinsGrundy, kPython | kJavaScript}, &kPosition, answer_coins_grundy},
    {{"coins best-move", kCoinsBestMove, kPython | kJavaScript},
     &kPosition,
     answer_coins_best_move},
    {{"coins move", kCoinsMove, kPython | kJavaScript}, &kPosition, answer_coins_move},
    {{"coins play", kCoinsPlay, kProgram}, &kPosition},
    {{"coins table", kCoinsTable}, &kGame, answer_coins_table},
    {{"coins games"}, nullptr, answer_games},
    {{"heaps solve", kHeapsSolve}, &kHeapPosition, answer_heaps_solve},
    {{"heaps count", kHeapsCount}, &kHeapPosition, answer_heaps_count},
    {{"heaps table", kHeapsTable}, &kHeapGame, answer_heaps_table},
    {{"heaps period", kHeapsPeriod}, &kHeapGame, answer_heaps_period},
    {{"heaps play", kHeapsPlay, kProgram}, &kHeapPosition},
    {{"heaps moves", kHeapsMoves, kJavaScript}, &kHeapGame, answer_heaps_moves},
    {{"sum", kSum}, nullptr, answer_sum},
    {{"guess", kGuess}, nullptr, answer_guess},
    {{"nim multiply", kNim}, nullptr, answer_nim<nim::multiply>},
    {{"nim divide", kNim}, nullptr, answer_nim<nim::divide>},
    {{"info"}, nullptr, answer_info},
    {{"read", kRead, kJavaScript}, nullptr, answer_read},
    {{"read level", kRead, kJavaScript}, &kPuzzle, answer_read_level},
    {{"judge knights-out", kJudge, kProgram}},
    {{"judge zjoi2009", kJudge, kProgram}},
    {{"judge aoc-2025-10", kJudge, kProgram}},
    {{"ask", kPlain, kProgram}},
    {{"manual", kManual, kProgram}},
});

}  // namespace

std::vector<const Command*> commands_of(FrontEnd front_end) {
  std::vector<const Command*> offered;
  for (const Command& command : kProcedures) {
    if ((command.front_ends & front_end) != 0) offered.push_back(&command);
  }
  return offered;
}

const Command& find_command(std::string_view name, FrontEnd front_end) {
  for (const Command& command : kProcedures) {
    if (command.name == name && (command.front_ends & front_end) != 0) return command;
  }
  std::vector<std::string> known;
  for (const Command* command : commands_of(front_end)) known.emplace_back(command->name);
  throw InputError(about("command") + unknown_name("command", name, known));
}

}  // namespace xorboard::question
