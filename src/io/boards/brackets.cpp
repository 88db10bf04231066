#include "io/boards/brackets.hpp"

#include <fmt/format.h>

#include <vector>

#include "base/characters.hpp"
#include "io/boards/cell_reader.hpp"
#include "io/boards/headings.hpp"
#include "io/boards/marks.hpp"
#include "io/boards/table.hpp"
#include "io/text/fields.hpp"
#include "io/text/json_reader.hpp"
#include "io/text/literals.hpp"
#include "xorboard/error.hpp"

namespace xorboard::io {
namespace {

constexpr std::string_view kOpeners = "[{(";
constexpr std::string_view kClosers = "]})";
/// NumPy breaks a long row at 75 characters.
constexpr std::size_t kWrappedFrom = 68;

/// Whether `text` could be the code before a literal: "np.array", "int board[3][3] =".
bool is_code(std::string_view text) {
  const auto allowed = [](char c) { return is_letter(c) || is_digit(c) || holds("_. \t=:<>-", c); };
  return !text.empty() && is_letter(text[0]) && std::all_of(text.begin(), text.end(), allowed) &&
         (holds_any(text, "=:<") || has_prose(text));
}

/// The innermost pairs of brackets.
struct Groups {
  std::vector<std::string_view> contents;
  bool nested = false;  // square brackets or braces stand around them
};

/// Refuses what stands between brackets, unless it is punctuation or code around the whole.
void check_between(Page& page, std::string_view between, bool before_first) {
  const std::string_view core = core_of(between);
  if (core.empty() || (before_first && is_code(core)) || core.starts_with("dtype=")) return;
  page.fail(core, fmt::format("{} stands outside the rows{}", quote(core),
                              core == "..." ? ", for rows that were left out in printing" : ""));
}

Groups find_groups(Page& page, std::string_view text, const ReadOptions& how) {
  Groups groups;
  std::vector<std::size_t> open;
  std::size_t last = 0;  // just after the last bracket
  std::size_t parent = kNowhere;
  std::vector<std::size_t> starts;  // the first row in each pair of brackets around rows
  std::size_t depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (!is_opener(text[i]) && !is_closer(text[i])) continue;
    const std::string_view between = text.substr(last, i - last);
    const bool innermost = is_closer(text[i]) && !open.empty() && open.back() + 1 == last;
    last = i + 1;
    if (!innermost) check_between(page, between, groups.contents.empty());
    if (is_opener(text[i])) {
      open.push_back(i);
      check_depth(open.size());
      continue;
    }
    if (open.empty() || kOpeners.find(text[open.back()]) != kClosers.find(text[i])) {
      page.fail(text.substr(i), fmt::format("this '{}' closes no bracket of its kind", text[i]));
    }
    open.pop_back();
    if (!innermost) continue;
    if (groups.contents.empty()) depth = open.size();
    if (open.size() != depth) {
      page.fail(between, "this row is not as deep in brackets as the first");
    }
    const std::size_t around = open.empty() ? kNowhere : open.back();
    if (groups.contents.empty() || around != parent) page.push(starts, groups.contents.size());
    parent = around;
    groups.nested = !open.empty() && (text[around] != '(' || text[i] == ')');
    page.push(groups.contents, between);
  }
  if (!open.empty()) page.fail(text.substr(open.back()), "this bracket is never closed");
  check_between(page, text.substr(last), false);
  if (starts.size() < 2) return groups;
  if (starts.size() != how.layers) page.fail_several(starts.size(), how.allow_solid);
  starts.push_back(groups.contents.size());
  for (std::size_t layer = 1; layer + 1 < starts.size(); ++layer) {
    const std::size_t rows = starts[layer + 1] - starts[layer];
    if (rows == starts[1]) continue;
    page.fail(groups.contents[starts[layer]], fmt::format("this layer has {}, but the first has {}",
                                                          counted(rows, "row"), starts[1]));
  }
  return groups;
}

std::vector<std::string_view> split(Page& page, std::string_view text,
                                    std::string_view separators) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::string_view part = text.substr(0, text.find_first_of(separators));
    if (!trim(part).empty()) page.push(parts, trim(part));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
  }
  return parts;
}

/// The rows of ["010", "111"], or none if the strings are cells.
std::vector<std::string_view> string_rows(Page& page, std::string_view content,
                                          const ReadOptions& how) {
  std::vector<std::string_view> rows;
  if (!trim(content).starts_with('"') && !trim(content).starts_with('\'')) return rows;
  bool cells = true;
  Fields fields(core_of(content), holds(content, ',') ? ',' : kSpaces);
  for (std::string_view field; fields.next(field);) {
    page.push(rows, field);
    cells = cells && is_one_cell(field, how);
  }
  if (cells) rows.clear();
  return rows;
}

/// The rows inside a lone pair of brackets.
std::vector<std::string_view> rows_within(Page& page, std::string_view content) {
  if (holds_any(content, ";/|")) return split(page, content, ";/|\n");
  std::vector<std::string_view> lines = split(page, content, "\n");
  if (lines.size() == 1) return lines;
  const auto length = [](std::string_view line) { return core_of(line).size(); };
  if (!lines[0].ends_with(',')) {
    if (length(lines[0]) < kWrappedFrom || length(lines.back()) >= length(lines[0])) return lines;
    page.assumed(lines[0], "read these lines as one long row");
    return {content};
  }
  const auto commas = [](std::string_view line) { return std::ranges::count(core_of(line), ','); };
  const auto like_first = [&](std::string_view line) { return commas(line) == commas(lines[0]); };
  if (commas(lines[0]) > 0 && std::all_of(lines.begin(), lines.end(), like_first)) {
    page.fail_row(lines[0], fmt::format("this list could be one row, or {} rows; put each row in "
                                        "brackets of its own",
                                        lines.size()));
  }
  return {content};
}

bool on_one_line(std::string_view left, std::string_view right) {
  return !holds(spanning(left, right), '\n');
}

/// Whether each group is one cell of a row, as in "[X][O][X]". "[1], [0]" is a column.
bool are_cells(const std::vector<std::string_view>& groups, const ReadOptions& how) {
  if (groups.size() < 2 || !on_one_line(groups[0], groups[1])) return false;
  if (holds(spanning(groups[0], groups[1]), ',') && on_one_line(groups[0], groups.back()))
    return false;
  return std::ranges::all_of(groups,
                             [&](std::string_view group) { return is_one_cell(trim(group), how); });
}

ParsedBoard read_boxed_cells(Page& page, const std::vector<std::string_view>& groups,
                             const ReadOptions& how) {
  Cells cells(page, how, groups.size());
  std::uint64_t rows = 0;
  std::uint64_t width = 0;
  for (std::size_t start = 0, end = 1; end <= groups.size(); ++end) {
    cells.add_field(trim(groups[end - 1]), std::nullopt);
    if (end < groups.size() && on_one_line(groups[end - 1], groups[end])) continue;
    if (rows++ == 0) width = end;
    if (end - start != width) {
      page.fail(groups[start],
                fmt::format(
                    "this row has {}, but the first has {}; a missing cell is a hole, written [_]",
                    counted(end - start, "cell"), width));
    }
    start = end;
  }
  return cells.finish(rows);
}

ParsedBoard read_plain_brackets(Page& page, std::string_view text, const ReadOptions& how) {
  // In "int board[2][2] = {", the board starts after the sign.
  const std::size_t sign = text.substr(0, text.find('\n')).find('=');
  if (is_letter(text[0]) && sign != kNowhere && trim(text.substr(sign + 1)).starts_with('{')) {
    text.remove_prefix(sign + 1);
  }
  Groups groups = find_groups(page, text, how);
  if (groups.contents.empty()) page.fail("the board has no cells");
  std::vector<std::string_view>& rows = groups.contents;
  if (!groups.nested && are_cells(rows, how)) return read_boxed_cells(page, rows, how);
  for (const std::string_view row : rows) {
    if (core_of(row).empty()) page.fail(row, "this row has no cells");
  }
  if (rows.size() > 1 || groups.nested) {
    return read_table(page, rows, groups.nested ? RowKind::kNested : RowKind::kBracketed, how);
  }
  std::vector<std::string_view> inner = string_rows(page, rows[0], how);
  if (!inner.empty()) return read_table(page, inner, RowKind::kJoined, how);
  inner = rows_within(page, rows[0]);
  if (inner.empty()) page.fail("the board has no cells");
  return read_table(page, inner, RowKind::kBracketed, how);
}

}  // namespace

bool starts_brackets(std::string_view text) {
  text = trim(text);
  const std::string_view line = text.substr(0, text.find('\n'));
  const std::size_t opening = std::min({line.find('['), line.find('{'), line.find('(')});
  if (opening == kNowhere || line.starts_with("[,1]")) return false;
  if (opening > 0 && !is_code(trim(line.substr(0, opening)))) return false;
  if (line.size() == text.size()) return true;
  const bool left_open = std::count_if(line.begin(), line.end(), is_opener) >
                         std::count_if(line.begin(), line.end(), is_closer);
  if (opening > 0) return left_open && is_closer(core_of(text).back());
  return left_open || !has_prose(line);  // "[Level 1]" is a title
}

ParsedBoard read_brackets(Page& page, std::string_view text, const ReadOptions& how) {
  text = trim(text);
  if (holds(text, '"') && (holds(text, '\\') || !is_ascii(text))) {
    // What stands in a string may be escaped, and has not been made plain.
    const std::string plain = read_text(Source::text(without_escapes(text)), {});
    if (plain.size() < text.size()) {
      Page other = page.standing_for(text, plain);
      ParsedBoard parsed = read_plain_brackets(other, plain, how);
      page.add_notes(other.take_notes());
      return parsed;
    }
  }
  return read_plain_brackets(page, text, how);
}

}  // namespace xorboard::io
