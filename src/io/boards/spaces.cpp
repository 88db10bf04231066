// Shapes that are drawn with spaces.
#include "base/characters.hpp"
#include "io/boards/cell_reader.hpp"
#include "io/boards/marks.hpp"
#include "io/boards/rows.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

using Rows = std::span<const std::string_view>;

/// The columns in which the words of `row` start.
std::vector<std::uint64_t> starts_of(std::string_view row) {
  std::vector<std::uint64_t> starts;
  std::uint64_t column = 0;
  for (std::size_t i = 0; i < row.size(); column += is_continuation(row[i++]) ? 0 : 1) {
    if (row[i] != ' ' && (i == 0 || row[i - 1] == ' ')) starts.push_back(column);
  }
  return starts;
}

/// What rows show of their spaces.
struct Spacing {
  Spacing(Page& page, Rows rows, const ReadSettings& how) {
    const std::string_view mark = first_character(trim(*std::ranges::max_element(rows)));
    const std::vector<std::uint64_t> last = starts_of(rows.back());
    for (const std::string_view& row : rows) {
      const std::vector<std::uint64_t> starts = starts_of(row);
      (&row == rows.data() ? first_aligned : others_aligned) &= starts == last;
      inner = inner || starts.size() > 1;
      for (const std::uint64_t start : starts) parities |= 1U << start % 2;
      Fields fields(row, kSpaces);
      for (Field field; fields.next(field); page.tick()) {
        const bool several = count_characters(field.text) > 1;
        const bool number = std::ranges::any_of(field.text, is_digit);
        touching = touching || several;
        digits = digits || number;
        one_mark = one_mark && made_of(field.text, mark);
        words = words ||
                (several && (is_missing(field.text) || is_negative(field.text) ||
                             (is_one_cell(field.text, how) && (!number || starts.size() > 1))));
      }
    }
  }

  bool words = false;         // cells of several characters
  bool inner = false;         // a space stands between two cells
  bool touching = false;      // two characters have none between them
  bool first_aligned = true;  // its words start where those of the last row do
  bool others_aligned = true;
  bool one_mark = true;  // so that only a space could be an unlit cell
  bool digits = false;
  unsigned parities = 0;  // of the columns in which words start
};

bool spaces_are_cells(Page& page, Rows rows, RowKind kind, const ReadSettings& how) {
  const bool asked = how.empty != Empty::kRefused;
  if (!asked && holds(trim(rows[0]), ' ') && holds_any(rows[0], "01")) return false;
  const Spacing seen(page, rows, how);
  const bool quoted = kind == RowKind::kQuoted;
  // Numbers are no drawing unless the caller expects one, and neither is a frame of pandas.
  const bool frame = numbers_columns(rows[0], kSpaces, cells_like(rows.back(), how)) &&
                     field_at(rows.back(), kSpaces).text == std::to_string(rows.size() - 2);
  if (seen.words ||
      (seen.inner && seen.digits && (!asked || frame || how.integers == Integers::kAll)))
    return false;
  if (seen.inner && seen.touching) return asked || rows.size() > 1;
  // Text in a program's quotes has its first line, alone, at the margin, and so has "01 / 10".
  const bool margin =
      !rows[0].starts_with(' ') && (kind == RowKind::kJoined || rows.back().starts_with("  "));
  if (seen.others_aligned &&
      (seen.first_aligned || (margin && !asked && !quoted && (seen.digits || !seen.one_mark)))) {
    if (!seen.inner) return quoted || (asked && seen.one_mark);
    return seen.one_mark && !seen.digits &&
           (asked || quoted || trim(rows[0]).find("  ") != kNowhere);
  }
  if (seen.inner && seen.parities != 3 && !quoted)
    page.fail_row(rows[0],
                  "each space here could be a cell, or only every other one; write each empty cell "
                  "as . or _");
  return true;
}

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
  for (std::string_view rest = all.substr(start, end - start); !rest.empty();)
    page.push(rows, take_until(rest, '\n'));
  return rows;
}

}  // namespace

std::optional<ParsedBoard> read_drawing(Page& page, Rows rows, RowKind kind,
                                        const ReadSettings& how) {
  const auto has_space = [](std::string_view row) { return holds(row, ' '); };
  const auto is_parted = [](std::string_view row) { return holds_any(row, ",;\t|\"'"); };
  const auto is_plain = [](std::string_view row) { return stride_of(row, ' ') == 2; };
  const bool spaced = std::ranges::any_of(rows, has_space);
  if (kind == RowKind::kNested || !(spaced || holds(page.text(), ' ')) ||
      std::ranges::any_of(rows, is_parted) || std::ranges::all_of(rows, is_plain))
    return std::nullopt;
  if (spaced && !spaces_are_cells(page, rows, kind, how)) return std::nullopt;
  std::uint64_t width = 0;
  for (const std::string_view row : rows) width = std::max(width, count_characters(row));
  std::vector<std::string_view> all(rows.begin(), rows.end());
  if (kind == RowKind::kLines) all = with_blank_rows(page, rows, width);
  // A line of spaces as wide as the rows is one of them, unless they are digits.
  const bool may_be_empty = how.empty != Empty::kRefused || std::ranges::none_of(rows[0], is_digit);
  if (!spaced && !(may_be_empty && std::ranges::count(all, std::string(width, ' ')) > 0))
    return std::nullopt;
  Cells cells(page, how);
  for (const std::string_view row : all) {
    std::string_view rest = row;
    for (std::uint64_t col = 0; col < width; ++col) {
      const std::string_view character = first_character(rest);
      cells.add_field(character == " " ? rest.substr(0, 0) : character);
      rest.remove_prefix(character.size());
    }
    cells.end_row(row);
  }
  return cells.finish();
}

}  // namespace xorboard::io
