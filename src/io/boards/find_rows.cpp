// Finds a board's rows in a page: the outermost of the steps from text to cells, which go on in
// brackets.cpp or table.cpp, and end in cell_reader.cpp.
#include "io/boards/find_rows.hpp"

#include <fmt/format.h>

#include <vector>

#include "base/characters.hpp"
#include "io/boards/brackets.hpp"
#include "io/boards/headings.hpp"
#include "io/boards/json_levels.hpp"
#include "io/boards/layouts.hpp"
#include "io/boards/marks.hpp"
#include "io/boards/masks.hpp"
#include "io/boards/table.hpp"
#include "io/text/fields.hpp"
#include "io/text/literals.hpp"
#include "io/text/numeral.hpp"

namespace xorboard::io {
namespace {

bool made_of(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == kNowhere;
}

/// The fence around a block of Markdown; or a spreadsheet's empty row, unless that is cells.
bool is_margin(std::string_view line, const ReadOptions& how) {
  return (how.empty == Empty::kRefused && made_of(line, " \t,;\"")) ||
         trim(line).starts_with("```");
}

/// `line` without the `/` or `|` that may frame it.
std::string_view unframed(std::string_view line) {
  line = unquote(trim(line));
  if (line.starts_with('/') || line.starts_with('|')) line.remove_prefix(1);
  if (line.ends_with('/') || line.ends_with('|')) line.remove_suffix(1);
  return line;
}

/// A table of cells has "N/A" for an empty one.
bool joins_rows(std::string_view line) {
  line = unframed(line);
  return holds(line, '|') ||
         (holds(line, '/') && line.find("N/A") == kNowhere && line.find("n/a") == kNowhere);
}

std::vector<std::string_view> find_lines(Page& page, std::string_view text,
                                         const ReadOptions& how) {
  std::vector<std::string_view> lines;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    // Among rows with tabs between their cells, a line of tabs is a row of empty cells.
    const std::string_view beside = lines.empty() ? rest.substr(0, rest.find('\n')) : lines.back();
    const bool empty_cells =
        line.starts_with('\t') && trim(line).empty() &&
        (how.empty != Empty::kRefused || (!lines.empty() && holds(trim(beside), '\t'))) &&
        std::ranges::count(line, '\t') == std::ranges::count(beside, '\t');
    if (!trim(line).empty() || empty_cells) page.push(lines, line);
  }
  while (!lines.empty() && is_margin(lines.back(), how)) lines.pop_back();
  return lines;
}

void strip_title(Page& page, Rows& lines, const ReadOptions& how) {
  std::vector<std::string_view> title;
  const std::string_view sample = lines.back();
  for (; lines.size() > 1 && title.size() < kMostTitleLines; lines = lines.subspan(1)) {
    const std::string_view line = trim(lines[0]);
    if (is_margin(line, how)) continue;
    if (starts_levels(spanning(line, sample), how) || starts_brackets(spanning(line, sample)) ||
        is_flip_id(line))
      break;
    const bool underline =
        !title.empty() && line.size() > 2 &&
        (made_of(line, "=") ||
         (made_of(line, "-") && line.size() != trim(sample).size() && !holds(sample, '-')));
    if (!underline && (!is_title(line, sample, how) || is_named_header(lines[0], sample))) break;
    if (!underline && (holds_row(line, sample, how) || holds_joined_rows(line, how))) {
      page.fail_row(lines[0],
                    "this line holds both words and a row of cells; delete the words, or the whole "
                    "line if it is a title");
    }
    page.push(title, line);
  }
  if (title.empty()) return;
  page.skipped(
      title[0],
      fmt::format("skipped {}{} as a title", quote(core_of(title[0])),
                  title.size() == 1 ? "" : " and " + counted(title.size() - 1, "more line")));
}

/// Refuses blocks of two rows or more that are alike, or that could not be one board anyway.
void refuse_blocks(Page& page, Rows lines, const ReadOptions& how) {
  std::uint64_t blocks = 0;
  std::size_t height = 0;
  bool same_height = true;
  bool same_width = true;
  for (std::size_t start = 0, end = 1; end <= lines.size(); ++end) {
    if (end < lines.size() && !gap_between(lines[end - 1], lines[end])) continue;
    if (end - start < 2) return;
    if (blocks++ == 0) height = end - start;
    same_height = same_height && end - start == height;
    same_width = same_width &&
                 count_characters(trim(lines[end - 1])) == count_characters(trim(lines.back()));
    start = end;
  }
  const bool unseparated = blocks > 1 && choose_separator(lines) == kUnseparated;
  if (blocks == how.layers && !same_height)
    page.fail("the layers of this solid differ in their rows; a missing cell is a hole, written _");
  if (blocks > 1 && blocks != how.layers && (same_height || (unseparated && !same_width)))
    page.fail_several(blocks, how.allow_solid && same_height);
}

/// Whether `line` has single cells between bars, as a row of a Markdown table does.
bool is_piped(std::string_view line) {
  Fields fields(unframed(line), '|');
  for (std::string_view field; fields.next(field);) {
    if (count_characters(field) > 1 && !word_value(field)) return false;
  }
  return holds(unframed(line), '|');
}

bool is_rule(std::string_view line) {
  return made_of(line, "-:|+ ") && line.find("--") != kNowhere;
}

ParsedBoard read_piped(Page& page, Rows lines, const ReadOptions& how) {
  lines = lines.first(std::remove_if(lines.begin(), lines.end(), is_rule) - lines.begin());
  // A frame is no column of empty cells.
  const bool left =
      std::ranges::all_of(lines, [](std::string_view line) { return trim(line).starts_with('|'); });
  const bool right =
      std::ranges::all_of(lines, [](std::string_view line) { return trim(line).ends_with('|'); });
  for (std::string_view& line : lines) {
    if (left) line = trim(line).substr(1);
    if (right && holds(line, '|')) line = line.substr(0, line.rfind('|'));
  }
  page.assumed(lines[0], "read '|' as standing between cells");
  return read_table(page, lines, RowKind::kPiped, how);
}

ParsedBoard read_joined(Page& page, Rows lines, const ReadOptions& how) {
  if (lines.size() > 1) {
    page.assumed(lines[0], "read these lines, and the rows joined in one, as one board");
  }
  std::vector<std::string_view> rows;
  for (const std::string_view line : lines) {
    for (std::string_view rest = unframed(line);;) {
      const auto end =
          std::find_if(rest.begin(), rest.end(), [](char c) { return c == '/' || c == '|'; });
      page.push(rows, rest.substr(0, end - rest.begin()));
      if (end == rest.end()) break;
      rest.remove_prefix(rows.back().size() + 1);
    }
  }
  return read_table(page, rows, RowKind::kJoined, how);
}

bool is_solid_size(std::string_view line) {
  constexpr std::size_t kLongest = 3 * 20;
  if (line.size() > kLongest || !holds(line, 'x')) return false;
  const std::vector<std::string_view> sides = split_sides(line);
  return sides.size() == 3 && std::ranges::all_of(sides, [](std::string_view side) {
           return !side.empty() && side[0] != '0' && all_digits(side);
         });
}

bool is_size(std::string_view line) {
  const auto size = size_line(line);
  return size && holds_any(line, "xX*\xC3") && !made_of(line, "0xX* ");
}

ParsedBoard read_lines(Page& page, Rows lines, const ReadOptions& how) {
  const std::string_view all = spanning(lines.front(), lines.back());
  if (starts_levels(trim(all), how)) return read_only_level(page, trim(all), how);
  if (starts_brackets(all)) return read_brackets(page, all, how);
  if (lines.size() == 1) {
    const std::string_view line = unquote(trim(lines[0]));
    if (is_flip_id(line)) return read_flip_id(page, line);
    if (const auto size = parse_size(line)) return {.board = Board(size->rows, size->cols, 1)};
    const bool sides = how.allow_solid && how.lit.empty() && how.marks.empty();
    if (const auto solid = sides ? parse_solid_size(line) : std::nullopt)
      return {.board = Board(solid->second.rows, solid->second.cols, 1), .layers = solid->first};
  } else if (const auto size = size_line(lines[0]);
             size && !is_size(lines[1]) &&
             (starts_brackets(spanning(lines[1], lines.back())) ||
              (lines.size() == 2 && joins_rows(lines[1])))) {
    ParsedBoard parsed = read_lines(page, lines.subspan(1), how);
    if (!size->fits(parsed.board.rows(), parsed.board.cols())) {
      page.fail_row(lines[0],
                    fmt::format("{} is not the size of the {}x{} board below it",
                                quote(trim(lines[0])), parsed.board.rows(), parsed.board.cols()));
    }
    page.skipped(lines[0], fmt::format("skipped {} as the board's size", quote(trim(lines[0]))));
    return parsed;
  }
  const bool boxed = lines.size() > 2 && is_rule(lines.back()) && is_piped(lines[lines.size() - 2]);
  if (boxed || (lines.size() > 1 && is_piped(lines.back()))) return read_piped(page, lines, how);
  if (std::count_if(lines.begin(), lines.end(), is_whole_board) > 1) {
    const bool alike = std::ranges::all_of(lines, [&](std::string_view line) {
      return holds(line, '/') && std::ranges::count(line, '/') == std::ranges::count(lines[0], '/');
    });
    if (!alike || lines.size() != how.layers)
      page.fail_several(lines.size(), how.allow_solid && alike);
  }
  if (std::any_of(lines.begin(), lines.end(), joins_rows)) return read_joined(page, lines, how);
  refuse_blocks(page, lines, how);
  if (holds_any(lines[0], "/|")) {
    for (std::string_view& line : lines) line = holds(line, '\t') ? line : unframed(line);
  }
  return read_table(page, lines, RowKind::kLines, how);
}

/// For a board that could not be read: names a cause that lies deeper than its first bad cell.
void blame(Page& page, Rows lines, const ReadOptions& how) {
  std::string_view start = lines[0];
  if (const std::string_view word = take_number(start); is_mask(word) && how.lit.empty()) {
    page.fail(word, quote(word) + " looks like a bit mask; say so with " + mention("from", "bits") +
                        " or " + mention("from", "row-bits"));
  }
  if (has_prose(lines[0]) || holds_any(lines[0], "[{(")) return;
  for (const std::string_view line : lines.subspan(1)) {
    if (!is_title(trim(line), lines[0], how)) continue;
    page.fail_row(line, quote(trim(line)) +
                            " is no row of cells; delete its words, unless they name a board for " +
                            mention("each"));
  }
}

/// With a size, cells whose number agrees with it need no other sign of their layout.
std::optional<ParsedBoard> read_by_size(Page& page, Rows lines, Size size, const ReadOptions& how) {
  const std::string_view all = spanning(lines.front(), lines.back());
  const bool words = std::ranges::any_of(lines, [&](std::string_view line) {
    return has_prose(line) && !is_all_marks(line, how.marks);
  });
  // A board that shows its rows keeps them.
  const bool rows = is_whole_board(all) || (is_list(trim(all)) && is_list(first_item(trim(all)))) ||
                    (is_list(trim(all)) && lines.size() > 1 && is_list(trim(lines[1])));
  if (words || rows || holds_any(all, ":\\") || count_cells(all, how) != cells_in(size))
    return std::nullopt;
  note_other_rows(page, all, size, how);
  return read_run(page, all, how);
}

ParsedBoard read_cells(Page& page, Rows lines, const ReadOptions& how) {
  strip_title(page, lines, how);
  if (auto sized = how.size ? read_by_size(page, lines, *how.size, how) : std::nullopt)
    return std::move(*sized);
  // Reading may change the lines.
  const std::string_view all = spanning(lines.front(), lines.back());
  try {
    return read_lines(page, lines, how);
  } catch (const InputError&) {
    std::vector<std::string_view> again = find_lines(page, all, how);
    if (!again.empty()) blame(page, again, how);
    throw;
  }
}

}  // namespace

bool is_whole_board(std::string_view line) {
  line = trim(line);
  return joins_rows(line) || is_size(line) || is_solid_size(line) || is_flip_id(line) ||
         (line.starts_with("[[") && line.ends_with("]]"));
}

ParsedBoard read_board_text(Page& page, std::string_view text, const ReadOptions& how) {
  if (may_lead_to_json(trim(text).substr(0, trim(text).find('\n')))) {
    const std::string_view value = after_preamble(trim(text));
    if (starts_levels(value, how)) return read_only_level(page, value, how);
  }
  if (how.from != From::kCells) {
    if (starts_levels(trim(text), how)) return read_only_level(page, trim(text), how);
    if (!how.size) page.fail(size_wanted(how));
    return {.board = read_numbers(page, text, *how.size, how)};
  }
  std::vector<std::string_view> lines = find_lines(page, text, how);
  if (lines.empty()) page.fail("there is no board here: the text is empty");
  ParsedBoard parsed = read_cells(page, lines, how);
  if (how.size) give_shape(page, text, parsed.board, *how.size);
  return parsed;
}

}  // namespace xorboard::io
