#include "io/boards/layouts.hpp"

#include <fmt/format.h>

#include <array>

#include "base/characters.hpp"
#include "io/boards/cell_reader.hpp"
#include "io/boards/marks.hpp"
#include "io/syntax/fields.hpp"
#include "io/syntax/json.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

/// Calls `cell(field)` for a field that is one cell, and `run(field)` for cells side by side.
template <class OnCell, class OnRun>
void for_each_field(std::string_view text, const ReadSettings& how, OnCell cell, OnRun run) {
  const auto is_bracket = [](char c) { return is_opener(c) || is_closer(c); };
  const auto ends_part = [&](char c) { return is_bracket(c) || c == '\n' || c == '/' || c == '|'; };
  // A separator at the end of a line may just carry the list on to the next.
  const bool edges_count = how.empty != Empty::kRefused && std::ranges::none_of(text, is_bracket);
  const bool listed = holds(text, ',');
  while (!text.empty()) {
    std::string_view part = text.substr(0, std::ranges::find_if(text, ends_part) - text.begin());
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    if (!edges_count) part = core_of(part);
    if (trim(part).empty()) continue;
    const char separator = separator_of(part);
    const bool numbers =
        separator != kUnseparated && (how.states > 10 || how.integers == Integers::kAll);
    Fields fields(part, separator);
    for (Field each; fields.next(each);) {
      const std::string_view field = each.text;
      const bool point_is_cell =
          separator == kUnseparated && !listed && holds(field, '.') && !holds_any(field, "eE");
      // Alone on its line, "10" is two cells however many states there are.
      const bool digits = separator == kUnseparated && !listed && all_digits(field) &&
                          !listed_value(how.marks, field);
      const bool one = field.size() == 1 || is_missing(field) || (numbers && whole_value(field)) ||
                       (how.integers != Integers::kBelowStates && is_negative(field)) ||
                       (is_one_cell(field, how) && !point_is_cell && !digits);
      one ? cell(field) : run(field);
    }
  }
}

}  // namespace

std::uint64_t count_cells(std::string_view text, const ReadSettings& how) {
  if (const std::size_t stride = stride_of(text, ' ')) return text.size() / stride + 1;
  std::uint64_t count = 0;
  for_each_field(
      text, how, [&](std::string_view /*field*/) { ++count; },
      [&](std::string_view run) { count += count_characters(run); });
  return count;
}

std::uint64_t common_width(Page& page, std::string_view text, const ReadSettings& how) {
  std::uint64_t width = 0;
  std::uint64_t lines = 0;
  for (; !text.empty(); page.tick()) {
    const std::uint64_t cells = count_cells(take_until(text, '\n'), how);
    if (cells > 0 && lines++ > 0 && cells != width) return 0;
    width = std::max(width, cells);
  }
  return lines > 1 ? width : 0;
}

ParsedBoard read_run(Page& page, std::string_view text, Size size, const ReadSettings& how) {
  if (const std::uint64_t width = common_width(page, text, how);
      width > 1 && width % size.cols != 0) {
    page.fail_row(text, fmt::format("these rows have {} cells, and not {}; ", width, size.cols) +
                            mention("size") + " gives the rows first, and then the columns");
  }
  Cells cells(page, how);
  for_each_field(
      text, how, [&](std::string_view field) { cells.add_field(field); },
      [&](std::string_view run) { cells.add_characters(run); });
  cells.end_row(text);
  return cells.finish();
}

std::uint64_t cells_in(Size size) {
  std::uint64_t cells = 0;
  return __builtin_mul_overflow(size.rows, size.cols, &cells) ? ~std::uint64_t{0} : cells;
}

Board part_of(const Board& board, std::uint64_t first, Size size) {
  Board part(size.rows, size.cols);
  std::array<std::int16_t, 1024> cells;
  for (std::uint64_t done = 0; done < cells_in(size); done += cells.size()) {
    const std::size_t count = std::min<std::uint64_t>(cells.size(), cells_in(size) - done);
    board.read(first + done, count, cells.data());
    part.write(done, count, cells.data());
  }
  return part;
}

Message misfit(Size size, std::uint64_t cells) {
  return fmt::format("a {}x{} board has {}, but here there {} {}; for masks or indices, set ",
                     size.rows, size.cols, counted(cells_in(size), "cell"),
                     cells == 1 ? "is" : "are", cells) +
         mention("from");
}

void give_shape(Page& page, std::string_view text, Board& board, Size size) {
  const Size own = size_of(board);
  if (own == size) return;
  const std::uint64_t cells = cells_in(own);
  if (cells > cells_in(size) && cells % cells_in(size) == 0 && cells <= text.size()) {
    page.fail_several(cells / cells_in(size));
  }
  // More cells than characters came from a size such as "1x25".
  if (cells > text.size() || (cells == cells_in(size) && std::min(own.rows, own.cols) > 1)) {
    page.fail(fmt::format("this board is {}x{}, and not ", own.rows, own.cols) +
              mention("size", fmt::format("{}x{}", size.rows, size.cols)));
  }
  if (cells != cells_in(size)) page.fail(misfit(size, cells));
  board = part_of(board, 0, size);
}

}  // namespace xorboard::io
