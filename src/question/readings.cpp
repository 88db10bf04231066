// The command `read`, with which JavaScript turns text and pixels into cells and lists.
#include <fmt/format.h>

#include "io/screenshots/pixels.hpp"
#include "question/state.hpp"

namespace xorboard::question {
namespace {

/// The board itself is in the answer's `picture`.
Readings read_screenshot(State& state, const Pixels& pixels) {
  const Request& request = state.request;
  const ReadSettings how = state.reader.completed("board", options_for(request, "board"));
  Job job(request.options());
  const io::Draft draft = io::draft_of(pixels, io::picture_options(how), job);
  const PictureBoard seen = request.has("draft") ? draft.seen : io::accepted(draft);
  state.reader.account_for("board",
                           {.note_details = seen.notes, .used_lit = true, .picture = seen});
  if (!request.has("draft")) return {};
  Lists doubtful;
  for (const std::uint64_t cell : draft.doubtful)
    doubtful.push_back({cell / seen.board.cols(), cell % seen.board.cols()});
  Lists rivals;
  for (const auto& [size, crop] : draft.rivals)
    rivals.push_back({size.rows, size.cols, crop.x, crop.y, crop.width, crop.height});
  return {{{"doubtful", doubtful},
           {"lit_known", draft.order_known},
           {"grid_known", !draft.grid_doubt},
           {"other_grids", rivals}}};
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
