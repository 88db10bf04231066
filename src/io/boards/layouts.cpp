#include "io/boards/layouts.hpp"

#include <fmt/format.h>

#include <array>

#include "base/characters.hpp"
#include "io/boards/cell_reader.hpp"
#include "io/boards/marks.hpp"
#include "io/text/fields.hpp"
#include "io/text/literals.hpp"

namespace xorboard::io {
namespace {

/// Calls `cell(field)` for a field that is one cell, and `run(field)` for cells side by side.
template <class OnCell, class OnRun>
void for_each_field(std::string_view text, const ReadOptions& how, OnCell cell, OnRun run) {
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
    const char separator = choose_separator({&part, 1});
    Fields fields(part, separator);
    for (std::string_view field; fields.next(field);) {
      const bool point_is_cell =
          separator == kUnseparated && !listed && holds(field, '.') && !holds_any(field, "eE");
      const bool too_large = separator != kUnseparated && how.states > 10 && whole_value(field);
      const bool one = field.size() == 1 || is_missing(field) || too_large ||
                       (is_one_cell(field, how) && !point_is_cell);
      one ? cell(field) : run(field);
    }
  }
}

std::size_t indent_of(std::string_view line) { return line.find_first_not_of(' '); }

/// What lines show of their spaces.
struct Spacing {
  Spacing(Rows lines, const ReadOptions& how) {
    const std::string_view first = first_character(trim(lines[0]));
    for (const std::string_view line : lines) {
      uneven = uneven || indent_of(line) != indent_of(lines[0]);
      same_length = same_length && count_characters(line) == count_characters(lines[0]);
      inner = inner || holds(trim(line), ' ');
      Fields fields(line, kSpaces);
      for (std::string_view field; fields.next(field);) {
        digits = digits || std::ranges::any_of(field, is_digit);
        words = words ||
                (count_characters(field) > 1 && (is_one_cell(field, how) || is_missing(field)));
        touching = touching || count_characters(field) > 1;
        for (; one_mark && !field.empty(); field.remove_prefix(first.size())) {
          one_mark = field.starts_with(first);
          if (!one_mark) break;
        }
      }
    }
  }

  bool uneven = false;      // the rows start in different columns
  bool same_length = true;  // with their spaces
  bool inner = false;       // a space stands between two cells
  bool touching = false;    // two characters have none between them
  bool one_mark = true;     // so that only a space could be an unlit cell
  bool digits = false;
  bool words = false;
};

/// `lines` with the blank ones among them, and those around them that are `width` spaces.
std::vector<std::string_view> with_blank_rows(Page& page, Rows lines, std::uint64_t width) {
  const std::string row = std::string(width, ' ') + '\n';
  const std::string_view all = page.text();
  std::size_t start = offset(all, lines.front());
  std::size_t end = offset(all, lines.back()) + lines.back().size();
  while (all.substr(0, start).ends_with(row) &&
         (start == row.size() || all[start - row.size() - 1] == '\n')) {
    start -= row.size();
  }
  while (end < all.size() && row.starts_with(all.substr(end + 1, row.size())) &&
         all.size() - end > width) {
    end += row.size();
  }
  std::vector<std::string_view> rows;
  for (std::string_view rest = all.substr(start, end - start); !rest.empty();) {
    page.push(rows, take_until(rest, '\n'));
  }
  return rows;
}

}  // namespace

std::uint64_t count_cells(std::string_view text, const ReadOptions& how) {
  std::uint64_t count = 0;
  for_each_field(
      text, how, [&](std::string_view /*field*/) { ++count; },
      [&](std::string_view run) { count += count_characters(run); });
  return count;
}

ParsedBoard read_run(Page& page, std::string_view text, const ReadOptions& how) {
  Cells cells(page, how, 2 * text.size() + 1);
  for_each_field(
      text, how,
      [&](std::string_view field) {
        page.tick();
        cells.add_field(field, std::nullopt);
      },
      [&](std::string_view run) { cells.add_characters(run); });
  if (cells.size() == 0) page.fail(text, "the board has no cells");
  return cells.finish(1);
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

void note_other_rows(Page& page, std::string_view text, Size size, const ReadOptions& how) {
  if (!holds(trim(text), '\n')) return;
  while (!text.empty()) {
    const std::string_view line = take_until(text, '\n');
    const std::uint64_t cells = count_cells(line, how);
    if (cells < 2 || cells % size.cols == 0) continue;
    return page.assumed(line, fmt::format("this line has {} cells, and was cut into rows of {}; ",
                                          cells, size.cols) +
                                  mention("size") + " gives the rows first");
  }
}

void give_shape(Page& page, std::string_view text, Board& board, Size size) {
  const Size own{board.rows(), board.cols()};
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

std::optional<ParsedBoard> read_spaced(Page& page, Rows lines, const ReadOptions& how) {
  const std::string_view all = spanning(lines.front(), lines.back());
  if (lines.size() < 2 || !holds(all, ' ') || holds_any(all, ",;\t\"'")) return std::nullopt;
  const bool asked = how.empty != Empty::kRefused;
  if (!asked && std::ranges::any_of(lines[0], is_digit) && holds(trim(lines[0]), ' '))
    return std::nullopt;
  const Spacing seen(lines, how);
  const bool spaced =
      seen.inner ? !seen.words &&
                       (seen.digits ? seen.touching && asked && how.states <= 10 && !holds(all, '-')
                                    : seen.touching || (seen.uneven && seen.one_mark))
                 : seen.uneven && !seen.words && (seen.one_mark || seen.same_length || asked);
  if (!spaced) {
    // Text in a program's quotes has its first line, alone, at the margin.
    const auto other = std::ranges::find_if(lines.subspan(1), [&](std::string_view line) {
      return indent_of(line) != indent_of(lines[1]);
    });
    if (!seen.inner && !seen.words && seen.uneven &&
        (other != lines.end() || indent_of(lines[0]) > 0)) {
      page.assumed(lines[0], "passed over uneven indentation; if its spaces are cells, set " +
                                 mention("empty"));
    }
    return std::nullopt;
  }
  std::uint64_t width = 0;
  for (const std::string_view line : lines) width = std::max(width, count_characters(line));
  const std::vector<std::string_view> rows = with_blank_rows(page, lines, width);
  Cells cells(page, how, width * rows.size());
  for (std::string_view row : rows) {
    for (std::uint64_t col = 0; col < width; ++col) {
      page.tick();
      const std::string_view character = first_character(row);
      cells.add_field(character == " " ? row.substr(0, 0) : character, std::nullopt);
      row.remove_prefix(character.size());
    }
  }
  return cells.finish(rows.size());
}

}  // namespace xorboard::io
