// The command `read`, with which JavaScript turns text and pixels into cells and lists.
#include <fmt/format.h>

#include "io/pictures/pixels.hpp"
#include "question/state.hpp"

namespace xorboard::question {
namespace {

Readings read_screenshot(State& state, const Pixels& pixels) {
  const Request& request = state.request;
  const ReadSettings how = state.reader.completed("board", options_for(request, "board"));
  if (!how.size) throw InputError("a picture needs its rows and columns, as " + mention("size"));
  Job job(request.options());
  PictureBoard seen =
      io::read_pixels(pixels, {*how.size, how.crop, how.states, how.colors}, {}, job);
  state.reader.account_for("board", {.note_details = seen.notes, .picture = seen});
  Lists colors;
  for (const Color color : seen.colors)
    colors.push_back({color >> 16, color >> 8 & 255, color & 255});
  Lists doubtful;
  for (const std::uint64_t cell : seen.doubtful)
    doubtful.push_back({cell / how.size->cols, cell % how.size->cols});
  return {{{"board", std::move(seen.board)}, {"colors", colors}, {"doubtful", doubtful}}};
}

/// A size takes no memory until its cells are written out, so this check cannot wait.
void check_sides(const Request& request, std::string_view name, const Board& board) {
  const std::uint64_t longest = request.number("longest_side").value_or(kMaxSide);
  if (std::max(board.rows(), board.cols()) <= longest) return;
  throw LimitError(about(name) + fmt::format("the board is {}x{}, but sides go up to {} here",
                                             board.rows(), board.cols(), longest));
}

}  // namespace

Answer answer_read_level(State& state) {
  const Puzzle& puzzle = state.puzzle();
  check_sides(state.request, "board", puzzle.board);
  return Readings{{{"board", puzzle.board},
                   {"flip", state.lights.own_rule.has_value()},
                   {"only_lit", state.request.has("only_lit")}},
                  puzzle};
}

Answer answer_read(State& state) {
  const Request& request = state.request;
  state.reader.find_layers();
  if (request.picture() != nullptr) return read_screenshot(state, *request.picture());
  Readings found;
  const auto add_board = [&](std::string_view name, Board board) {
    check_sides(request, name, board);
    found.values.emplace_back(name, std::move(board));
  };
  ReadSettings how = options_for(request, "board");
  if (request.has("game")) {
    const coins::Game game = read_game(state);
    how.face = game.live_face() == 'H' ? Face::kHeads : Face::kTails;
    found.values.emplace_back("game", game);
  }
  std::optional<std::uint64_t> cells;
  if (request.has("board")) {
    const ParsedBoard parsed = state.reader.board("board", how);
    if (parsed.layers) found.values.emplace_back("layers", Natural(*parsed.layers));
    cells = cells_of(parsed.board);
    add_board("board", parsed.board);
    if (parsed.buttons) found.values.emplace_back("flip", true);
  }
  if (request.has("rule")) {
    const Rule rule = read_rule(state);
    const auto* stencil = std::get_if<Stencil>(&rule);
    if (stencil != nullptr && !stencil->alternates) add_board("rule", stencil->weights);
  }
  if (request.has("goal") && !request.choice("goal")) {
    add_board("goal", state.reader.board_for_name("goal", options_for(request, "goal")).board);
  }
  if (request.has("buttons")) {
    found.values.emplace_back("buttons", read_button_lists(state, cells).lights);
  }
  return found;
}

}  // namespace xorboard::question
