// Finds a board's rows in its text. They go on to rows.cpp or values.cpp, and end in
// cell_reader.cpp.
#include "io/boards/board_text.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/boards/layouts.hpp"
#include "io/boards/levels.hpp"
#include "io/boards/marks.hpp"
#include "io/boards/masks.hpp"
#include "io/boards/rows.hpp"
#include "io/text/numeral.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

using Lines = std::vector<std::string_view>;

/// `line` without the quotes, and the `/` or `|`, that may frame it.
std::string_view unframed(std::string_view line) {
  if (const Field whole = field_at(line, kUnseparated); whole.quoted && holds_any(line, "/|"))
    line = whole.text;
  // Spaces before a first joint, or after a last, are a row of empty cells; but a box may be
  // indented.
  if (trim(line).starts_with('|') && line.ends_with('|')) line = trim(line);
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

bool is_size(std::string_view line) {
  constexpr std::size_t kLongest = 3 * 20;
  if (line.size() > kLongest || !holds_any(line, "xX*\xC3")) return false;
  const std::vector<std::string_view> sides = split_sides(line);
  return sides.size() > 1 && std::ranges::all_of(sides, [](std::string_view side) {
           return scan_typed_number(side) && trim(side)[0] != '0';
         });
}

/// Among whole numbers `#` starts a comment, but a matrix may also be drawn with it.
bool has_comments(Page& page, std::string_view text, const ReadSettings& how) {
  if (how.integers != Integers::kAll || !holds_any(text, "#%/")) return false;
  for (; !text.empty(); page.tick()) {
    if (holds_any(without_comment(take_until(text, '\n')), "123456789")) return true;
  }
  return false;
}

/// The lines that hold cells. A spreadsheet's empty row is one, inside the board or with `empty`.
Lines find_lines(Page& page, std::string_view text, const ReadSettings& how) {
  const auto is_margin = [&](std::string_view line) {
    return is_blank_row(line) && (how.empty == Empty::kRefused || holds(line, '`'));
  };
  Lines lines;
  const bool comments = has_comments(page, text, how);
  for (; !text.empty(); page.tick()) {
    std::string_view line = take_until(text, '\n');
    if (comments) line = without_comment(line);
    const std::string_view beside = lines.empty() ? text.substr(0, text.find('\n')) : lines.back();
    const bool tabs = line.starts_with('\t') &&
                      (how.empty != Empty::kRefused || holds(trim(beside), '\t')) &&
                      std::ranges::count(line, '\t') == std::ranges::count(beside, '\t');
    if ((!trim(line).empty() || tabs) && !(lines.empty() && is_margin(line)))
      page.push(lines, line);
  }
  while (!lines.empty() && is_margin(lines.back())) lines.pop_back();
  return lines;
}

/// Such as "[Level 1]".
bool is_bracketed_title(std::string_view line) {
  return trim(line).ends_with(']') && has_prose(line) && !holds_any(line, "\"',=");
}

/// The lines of `text` below its titles.
Table titled_lines(Page& page, std::string_view text, const ReadSettings& how) {
  Table table{find_lines(page, text, how)};
  const Lines& lines = table.rows;
  if (lines.empty()) page.fail("there is no board here: the text is empty");
  // The very last line may only close a box or a bracket.
  const bool closing = made_of(lines.back(), "])};\t ") || trim(lines.back()).starts_with("+-");
  const std::string_view sample = first_row(lines.end()[closing && lines.size() > 1 ? -2 : -1]);
  if (!starts_value(lines[0]) || is_bracketed_title(lines[0]))
    take_titles(page, table, sample, cells_like(sample, how));
  if (!table.header.empty())
    table.rows =
        find_lines(page, text.substr(offset(text, table.header) + table.header.size()), how);
  if (lines.empty()) page.fail("there are words here, but no board");
  return table;
}

/// Refuses blocks of two rows or more, unless they are the layers of a solid.
void check_blocks(Page& page, const Lines& lines, const ReadSettings& how) {
  std::uint64_t blocks = 0;
  std::size_t height = 0;
  bool same_height = true;
  bool all_tall = true;
  for (std::size_t start = 0, end = 1; end <= lines.size(); ++end, page.tick()) {
    if (end < lines.size() && !gap_between(lines[end - 1], lines[end])) continue;
    if (blocks++ == 0) height = end - start;
    same_height = same_height && end - start == height;
    all_tall = all_tall && end - start > 1;
    start = end;
  }
  if (blocks == 1 || (same_height && (height == 1 || blocks == how.layers))) return;
  if (all_tall && blocks == how.layers)
    page.fail("the layers of this solid differ in their rows; a missing cell is a hole, written _");
  if (all_tall && (how.empty == Empty::kRefused || same_height))
    page.fail_several(blocks, how.allow_solid && same_height);
  const auto below = std::ranges::adjacent_find(lines, gap_between) + 1;
  if (how.empty == Empty::kRefused)
    page.skipped(*below, "skipped a blank line above this row, and read on as one board");
}

/// Whether `line` has single cells between bars, as a row of a Markdown table does.
bool is_piped(std::string_view line, const ReadSettings& how) {
  Fields fields(unframed(trim(line)), '|');
  for (Field field; fields.next(field);) {
    if (is_negative(field.text) && holds(line, ' ')) continue;
    if (!is_one_cell(field.text, how) ||
        (all_digits(field.text) && field.text.size() > 1 && !holds(line, ' ')))
      return false;
  }
  return holds(unframed(line), '|');
}

bool is_framed_row(std::string_view line) {
  return trim(line).starts_with('|') && is_piped(line, ReadSettings());
}

/// Lines with their rows joined are each a board, or each a layer.
ParsedBoard read_joined(Page& page, const Lines& lines, const ReadSettings& how) {
  Lines rows;
  bool alike = true;
  bool continued = true;
  for (std::size_t i = 0, height = 0; i < lines.size(); ++i) {
    split_joined(page, unframed(lines[i]), false, rows);
    if (i == 0) height = rows.size();
    alike = alike && rows.size() == (i + 1) * height;
    continued = continued && (i == 0 || trim(lines[i - 1]).ends_with('/'));
  }
  if (!continued && !(alike && lines.size() == how.layers))
    page.fail_several(lines.size(), how.allow_solid && alike);
  return read_rows(page, {std::move(rows)}, RowKind::kJoined, how);
}

std::optional<ParsedBoard> read_named_board(Page& page, std::string_view line,
                                            const ReadSettings& how) {
  line = trim(field_at(line, kUnseparated).text);
  if (is_flip_id(line)) return read_flip_id(page, line);
  if (is_all_marks(line, how.marks) || (!how.lit.empty() && holds(line, '0') && !is_size(line)))
    return std::nullopt;
  if (const auto size = parse_size(line)) return ParsedBoard{Board(size->rows, size->cols, 1)};
  const auto solid = how.allow_solid && how.lit.empty() ? parse_solid_size(line) : std::nullopt;
  if (!solid) return std::nullopt;
  return ParsedBoard{.board = Board(solid->second.rows, solid->second.cols, 1),
                     .layers = solid->first};
}

/// Names a cause that lies deeper than a bad cell.
void refuse_other_text(Page& page, const Lines& lines, const ReadSettings& how) {
  const std::string_view word = field_at(core_of(lines[0]), separator_of(lines[0])).text;
  if (is_mask(word) && how.lit.empty() && how.marks.empty()) {
    page.fail(word, quote(word) + " looks like a bit mask; say so with " + mention("from", "bits") +
                        " or " + mention("from", "row-bits"));
  }
  const std::string_view last = lines.back();
  if (has_prose(lines[0]) || !has_prose(last) || is_all_marks(last, how.marks) ||
      classify(last, lines[0], cells_like(lines[0], how)) != Line::kTitle)
    return;
  page.fail_row(last, quote(trim(last)) + " is no row of cells; delete it");
}

ParsedBoard read_lines(Page& page, Table table, const ReadSettings& how) {
  Lines& lines = table.rows;
  const std::string_view all = spanning(lines.front(), lines.back());
  if (starts_value(all)) return read_only_level(page, all, how);
  refuse_other_text(page, lines, how);
  if (lines.size() == 1) {
    if (auto named = read_named_board(page, lines[0], how)) return std::move(*named);
    if (is_framed_row(lines[0]) && holds(lines[0], ' '))
      page.fail_row(lines[0],
                    "these could be the cells of one row, or a row each; part cells with ',' and "
                    "rows with '/'");
  }
  const std::size_t last = lines.size() - (lines.size() > 2 && is_rule(lines.back()) ? 2 : 1);
  if (last > 0 && is_piped(lines[last], how) && !is_rule(lines[last])) {
    take_frame(page, table, cells_like(lines[last], how));
    return read_rows(page, std::move(table), RowKind::kLines, how);
  }
  if (std::ranges::any_of(lines, joins_rows)) return read_joined(page, lines, how);
  if (lines.size() > 1 && is_whole_board(lines[0]) && is_whole_board(lines[1]))
    page.fail_several(lines.size());
  // With a size, cells whose number agrees with it need no other sign of their layout.
  if (how.size && !holds_any(core_of(table.header), ",;\t") &&
      count_cells(all, how) == cells_in(*how.size))
    return read_run(page, all, *how.size, how);
  check_blocks(page, lines, how);
  for (std::string_view& line : lines) line = holds(line, '\t') ? line : unframed(line);
  return read_rows(page, std::move(table), RowKind::kLines, how);
}

bool fits(const SizeLine& line, Size own) {
  const Size size = line.size;
  return own == size || own == Size{size.cols, size.rows} ||
         (line.lone && (own.rows == size.rows || own == Size{1, size.cols}));
}

/// Whether the first of `lines`, which is like a size, is no row of the board.
bool is_no_row(Page& page, const Lines& lines, const SizeLine& size, const ReadSettings& how) {
  const std::string_view first = lines[0];
  if (starts_value(lines[1]) || is_size(trim(first)) || (lines.size() == 2 && joins_rows(lines[1])))
    return true;
  const Size own{lines.size() - 1, count_cells(lines[1], how)};
  const bool same_width = count_cells(first, how) == own.cols;
  const bool cells = could_be_cells(first, how);
  if (!cells && (how.integers != Integers::kAll || !same_width))
    return !same_width || fits(size, own);
  if (!same_width && how.empty == Empty::kRefused) return fits(size, own);
  if (own != size.size || how.size) return own == size.size && how.size == own;
  // A matrix is written with no size, and with every entry reduced.
  if (how.integers != Integers::kAll || !cells) page.doubt_line(first, "the board's size");
  page.assumed(first, "read this line as a row" + page.how_to_drop(first, "the size"));
  return false;
}

/// The same as `read_lines`, after a line that may give the size.
ParsedBoard read_sized_lines(Page& page, Table table, const ReadSettings& how) {
  const std::string_view first = table.rows[0];
  const std::optional<SizeLine> size = page.bare() ? std::nullopt : size_line(first);
  if (!size || table.rows.size() < 2 || is_size(trim(table.rows.back())) ||
      !is_no_row(page, table.rows, *size, how))
    return read_lines(page, std::move(table), how);
  if (how.integers == Integers::kAll && table.rows.size() == size->size.rows + 2) {
    page.fail_row(first,
                  "this is a system's size, its matrix and its right-hand side; delete the "
                  "last line, and give that as " +
                      mention("goal") + " on a board of 0s");
  }
  const std::string_view below = spanning(first, table.rows.back()).substr(first.size());
  ParsedBoard parsed = read_lines(page, titled_lines(page, below, how), how);
  const Size own = size_of(parsed.board);
  if (!fits(*size, own) && how.size != size->size) {
    page.fail_row(first, fmt::format("{} looks like a size, but the board below it is {}x{}",
                                     quote(trim(first)), own.rows, own.cols));
  }
  page.skipped(first, fmt::format("skipped {} as the board's size", quote(core_of(first))));
  return parsed;
}

}  // namespace

bool is_whole_board(std::string_view line) {
  line = trim(line);
  return (joins_rows(line) && !is_framed_row(line)) || is_size(line) || is_flip_id(line) ||
         (starts_value(line) &&
          (std::ranges::count_if(line, is_opener) > 1 || holds_any(line, "\":;")));
}

void split_joined(Page& page, std::string_view line, bool semicolons, Lines& rows) {
  for (;;) {
    const std::size_t end = line.find_first_of(semicolons ? "/|;" : "/|");
    page.push(rows, line.substr(0, end));
    if (end == kNowhere) return;
    line.remove_prefix(end + 1);
  }
}

std::string_view first_row(std::string_view line) {
  if (holds(line, '|') && is_piped(line, ReadSettings())) return line;
  line = unframed(line);
  return line.substr(0, joins_rows(line) ? line.find_first_of("/|") : line.find("],"));
}

std::optional<SizeLine> size_line(std::string_view line) {
  constexpr std::size_t kLongest = 40;
  line = core_of(line);
  if (line.empty() || line.size() > kLongest || !is_digit(line[0])) return std::nullopt;
  std::vector<std::string_view> sides = split_sides(line);
  if (const char separator = separator_of(line); sides.size() == 1 && separator != kUnseparated)
    sides = {field_at(line, separator).text, after_fields(line, separator, 1)};
  const auto is_side = [](std::string_view side) {
    return all_digits(trim(side)) && trim(side)[0] != '0';
  };
  if (sides.size() > 2 || !std::ranges::all_of(sides, is_side)) return std::nullopt;
  return SizeLine{
      {whole_value(trim(sides[0])).value_or(0), whole_value(trim(sides.back())).value_or(0)},
      sides.size() == 1};
}

bool could_be_cells(std::string_view line, const ReadSettings& how) {
  const auto large = [&](char c) {
    return is_digit(c) && static_cast<unsigned>(c - '0') >= how.states;
  };
  return std::ranges::none_of(line, large) || is_all_marks(line, how.marks);
}

ParsedBoard read_board_text(Page& page, std::string_view text, const ReadSettings& how) {
  const std::size_t end = trim(text).find('\n');
  const bool value =
      starts_value(text) && (end == kNowhere || !is_bracketed_title(trim(text).substr(0, end)));
  if (how.from != From::kCells && !(value && holds_levels(page, text, how))) {
    if (!how.size) page.fail(size_wanted(how));
    return {.board = read_numbers(page, text, *how.size, how)};
  }
  if (value) return read_only_level(page, text, how);
  ParsedBoard parsed = read_sized_lines(page, titled_lines(page, text, how), how);
  if (how.size) give_shape(page, text, parsed.board, *how.size);
  return parsed;
}

}  // namespace xorboard::io
