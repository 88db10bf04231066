// The command `read`, with which the page turns what was typed into cells and lists.
#include <fmt/format.h>

#include "question/state.hpp"

namespace xorboard::question {

Answer answer_read(State& state) {
  const Request& request = state.request;
  Readings found;
  // A size takes no memory until its cells are written out, so this check cannot wait.
  const auto add_board = [&](std::string_view name, Board board) {
    const std::uint64_t longest = request.number("longest_side").value_or(kMaxSide);
    if (std::max(board.rows(), board.cols()) > longest) {
      throw LimitError(about(name) + fmt::format("the board is {}x{}, but this page takes sides up "
                                                 "to {}; the xorboard program has no such limit",
                                                 board.rows(), board.cols(), longest));
    }
    found.values.emplace_back(name, std::move(board));
  };
  std::optional<std::uint64_t> cells;
  if (request.has("board")) {
    const ParsedBoard parsed = state.reader.board("board", options_for(request, "board"));
    cells = cells_of(parsed.board);
    add_board("board", parsed.board);
    if (parsed.buttons) found.values.emplace_back("flip", true);
  }
  if (request.has("rule")) {
    const Rule rule = read_rule(state);
    const auto* stencil = std::get_if<Stencil>(&rule);
    if (stencil != nullptr && stencil->alternates)
      throw InputError(about("rule") + "this page draws no triangles; the xorboard program does");
    if (stencil != nullptr) add_board("rule", stencil->weights);
  }
  if (request.has("goal") && !request.choice("goal")) {
    add_board("goal", state.reader.board_for_name("goal", options_for(request, "goal")).board);
  }
  if (request.has("buttons")) {
    found.values.emplace_back("buttons", read_button_lists(state, cells).lights);
  }
  if (request.has("game")) found.values.emplace_back("game", read_game(state));
  return found;
}

}  // namespace xorboard::question
