// The refusal of a draft that is unsure. It shows the board, so that the user can settle it by eye.
#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/screenshots/colors.hpp"
#include "io/screenshots/pixels.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::io {
namespace {

constexpr std::size_t kMostCellsNamed = 8;

/// Rows that `read_board` takes once each `?` is replaced. Each starts with a line end.
std::string marked_rows(const Draft& draft, bool inverted) {
  const Board& board = draft.seen.board;
  std::string rows;
  auto doubt = draft.doubtful.begin();
  for (std::uint64_t cell = 0; cell < board.rows() * board.cols(); ++cell) {
    rows += cell % board.cols() == 0 ? "\n" : draft.seen.colors.size() > 10 ? " " : "";
    const Cell value = board.get(cell / board.cols(), cell % board.cols());
    const bool doubted = doubt != draft.doubtful.end() && *doubt == cell;
    rows += doubted ? "?" : std::to_string(inverted ? 1 - value : value);
    if (doubted) ++doubt;
  }
  return rows;
}

Message doubt_of_cells(const Draft& draft) {
  const std::uint64_t cols = draft.seen.board.cols();
  std::vector<std::string> names;
  for (const std::uint64_t cell : draft.doubtful) {
    if (names.size() == kMostCellsNamed) break;
    names.push_back(fmt::format("({}, {})", cell / cols + 1, cell % cols + 1));
  }
  if (draft.doubtful.size() > names.size())
    names.push_back(fmt::format("{} more", draft.doubtful.size() - names.size()));
  Message words = coded("doubtful_cells");
  if (draft.more_groups > 0) {
    const std::size_t groups = draft.seen.colors.size() + draft.more_groups;
    words = words + fmt::format("the cells have {} colours; if each is a state, set ", groups) +
            mention("states", std::to_string(groups)) + ". Otherwise ";
  }
  return words +
         fmt::format(
             "{} doubtful, by row and column: {}. Replace each ?, and give the "
             "board as text",
             counted(draft.doubtful.size(), "cell") + (draft.doubtful.size() == 1 ? " is" : " are"),
             listed(names, "and"));
}

Message doubt_of_few_colors(const Draft& draft) {
  const PictureBoard& seen = draft.seen;
  return coded("few_colors") +
         fmt::format("the {} cells have only {}, {}, for {} states; give each state's colour with ",
                     size_text({seen.board.rows(), seen.board.cols()}),
                     counted(seen.colors.size(), "colour"), colors_text(seen.colors),
                     draft.states) +
         mention("colors");
}

Message doubt_of_order(const Draft& draft) {
  const std::vector<Color>& colors = draft.seen.colors;
  if (colors.size() > 2) {
    return coded("unknown_lit") +
           "cannot tell the order of the colours; name them from state 0 up. With " +
           mention("colors", colors_text(colors)) + " the board is" + marked_rows(draft, false);
  }
  return coded("unknown_lit") +
         fmt::format("cannot tell whether {} or {} is lit. With ", color_name(colors[1]),
                     color_name(colors[0])) +
         mention("lit", "light") + " the board is" + marked_rows(draft, false) + "\nand with " +
         mention("lit", "dark") + " it is" + marked_rows(draft, true);
}

}  // namespace

PictureBoard accepted(Draft draft) {
  if (draft.grid_doubt) throw InputError(*draft.grid_doubt);
  if (draft.seen.colors.size() < draft.states) throw InputError(doubt_of_few_colors(draft));
  if (draft.doubtful.empty() && draft.order_known) return std::move(draft.seen);
  if (draft.doubtful.empty()) throw InputError(doubt_of_order(draft));
  throw InputError(doubt_of_cells(draft) + (draft.order_known
                                                ? ":" + marked_rows(draft, false)
                                                : ". Also, xorboard " + doubt_of_order(draft)));
}

}  // namespace xorboard::io
