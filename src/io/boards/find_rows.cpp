// Finds a board's rows in a page: the outermost of the steps from text to cells, which go on in
// brackets.cpp or table.cpp, and end in cell_reader.cpp.
#include "io/boards/find_rows.hpp"

#include <fmt/format.h>

#include <vector>

#include "base/characters.hpp"
#include "io/boards/brackets.hpp"
#include "io/boards/headings.hpp"
#include "io/boards/table.hpp"
#include "io/text/fields.hpp"

namespace xorboard::io {
namespace {

bool made_of(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == kNowhere;
}

/// A spreadsheet's empty row, or the fence around a block of Markdown.
bool is_margin(std::string_view line) {
  return made_of(line, " \t,;\"") || trim(line).starts_with("```");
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

std::vector<std::string_view> find_lines(Page& page) {
  std::vector<std::string_view> lines;
  for (std::string_view rest = page.text(); !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    // Among rows with tabs between their cells, a line of tabs is a row of empty cells.
    const bool empty_cells =
        !lines.empty() && line.starts_with('\t') && trim(line).empty() &&
        holds(trim(lines.back()), '\t') &&
        std::ranges::count(line, '\t') == std::ranges::count(lines.back(), '\t');
    if (!trim(line).empty() || empty_cells) page.push(lines, line);
  }
  while (!lines.empty() && is_margin(lines.back())) lines.pop_back();
  return lines;
}

void strip_title(Page& page, Rows& lines) {
  std::vector<std::string_view> title;
  const std::string_view sample = lines.back();
  for (; lines.size() > 1 && title.size() < kMostTitleLines; lines = lines.subspan(1)) {
    const std::string_view line = trim(lines[0]);
    if (is_margin(line)) continue;
    if (starts_brackets(spanning(line, sample)) || is_flip_id(line)) break;
    const bool underline =
        !title.empty() && line.size() > 2 &&
        (made_of(line, "=") ||
         (made_of(line, "-") && line.size() != trim(sample).size() && !holds(sample, '-')));
    if (!underline && (!is_title(line, sample) || is_named_header(lines[0], sample))) break;
    page.push(title, line);
  }
  if (title.empty()) return;
  page.skipped(
      title[0],
      fmt::format("skipped {}{} as a title", quote(core_of(title[0])),
                  title.size() == 1 ? "" : " and " + counted(title.size() - 1, "more line")));
}

/// Refuses blocks of two rows or more that are alike, or that could not be one board anyway.
void refuse_blocks(Page& page, Rows lines) {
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
  if (blocks > 1 && (same_height || (unseparated && !same_width))) page.fail_several(blocks);
}

/// Whether `line` has single cells between bars, as a row of a Markdown table does.
bool is_piped(std::string_view line) {
  Fields fields(unframed(line), '|');
  for (std::string_view field; fields.next(field);) {
    if (count_characters(field) > 1 && !word_value(field)) return false;
  }
  return holds(unframed(line), '|');
}

ParsedBoard read_piped(Page& page, Rows lines, const ReadOptions& how) {
  const auto is_rule = [](std::string_view line) {
    return made_of(line, "-:|+ ") && line.find("--") != kNowhere;
  };
  lines = lines.first(std::remove_if(lines.begin(), lines.end(), is_rule) - lines.begin());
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

bool is_size(std::string_view line) {
  const auto size = size_line(line);
  return size && holds_any(line, "xX*\xC3") && !made_of(line, "0xX* ");
}

ParsedBoard read_lines(Page& page, Rows lines, const ReadOptions& how) {
  const std::string_view all = spanning(lines.front(), lines.back());
  if (starts_brackets(all)) return read_brackets(page, all, how);
  if (lines.size() == 1) {
    const std::string_view line = unquote(trim(lines[0]));
    if (is_flip_id(line)) return read_flip_id(page, line);
    if (const auto size = parse_size(line)) return {.board = Board(size->rows, size->cols, 1)};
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
  if (lines.size() > 1 && is_piped(lines.back())) return read_piped(page, lines, how);
  if (std::count_if(lines.begin(), lines.end(), is_whole_board) > 1) {
    page.fail_several(lines.size());
  }
  if (std::any_of(lines.begin(), lines.end(), joins_rows)) return read_joined(page, lines, how);
  refuse_blocks(page, lines);
  if (holds_any(lines[0], "/|")) {
    for (std::string_view& line : lines) line = holds(line, '\t') ? line : unframed(line);
  }
  return read_table(page, lines, RowKind::kLines, how);
}

}  // namespace

bool is_whole_board(std::string_view line) {
  line = trim(line);
  return joins_rows(line) || is_size(line) || is_flip_id(line) ||
         (line.starts_with("[[") && line.ends_with("]]"));
}

ParsedBoard read_board_text(Page& page, const ReadOptions& how) {
  std::vector<std::string_view> found = find_lines(page);
  if (found.empty()) page.fail("there is no board here: the text is empty");
  Rows lines = found;
  strip_title(page, lines);
  ParsedBoard parsed = read_lines(page, lines, how);
  set_notes(parsed, page.take_notes());
  return parsed;
}

}  // namespace xorboard::io
