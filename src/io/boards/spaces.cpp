// Shapes that are drawn with spaces.
#include "base/characters.hpp"
#include "io/boards/cell_reader.hpp"
#include "io/boards/marks.hpp"
#include "io/boards/rows.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

using Rows = std::span<const std::string_view>;

/// What rows show of their spaces.
struct Spacing {
  Spacing(Page& page, Rows rows, const ReadOptions& how) {
    const std::size_t first_indent = rows[0].find_first_not_of(' ');
    const std::uint64_t first_count = count_fields(rows[0], kSpaces);
    for (std::size_t i = 0; i < rows.size() && !words; ++i) {
      const std::size_t indent = rows[i].find_first_not_of(' ');
      uneven = uneven || indent != first_indent;
      uneven_below = uneven_below || (i > 1 && indent != rows[1].find_first_not_of(' '));
      inner = inner || holds(trim(rows[i]), ' ');
      std::uint64_t count = 0;
      Fields fields(rows[i], kSpaces);
      for (Field field; fields.next(field); ++count, page.tick()) see(field.text, rows[i], how);
      same_count = same_count && count == first_count;
    }
    // Numbers are no drawing unless the caller expects one, and neither is a frame that pandas
    // printed.
    const bool frame = first_count > 1 && counts_columns(rows[0], kSpaces) &&
                       field_at(rows.back(), kSpaces).text == std::to_string(rows.size() - 2);
    words = words || (inner && digits && (how.empty == Empty::kRefused || frame));
  }

  void see(std::string_view word, std::string_view row, const ReadOptions& how) {
    const bool several = count_characters(word) > 1;
    const bool number = whole_value(word) && (how.states > 10 || how.integers == Integers::kAll);
    const bool dotted = made_of(word, "0123456789.") && holds(word, '.');
    words = words || (several && (is_negative(word) || is_missing(word) ||
                                  (!dotted && !all_digits(word) && is_one_cell(word, how))));
    long_numbers = long_numbers || (several && (number || is_one_cell(word, how)));
    touching = touching || several;
    digits = digits || std::ranges::any_of(word, is_digit);
    parities |=
        1U << count_characters(row.substr(0, std::min<std::size_t>(offset(row, word), 64))) % 2;
    if (mark.empty()) mark = first_character(word);
    for (; one_mark && !word.empty(); word.remove_prefix(mark.size())) {
      one_mark = word.starts_with(mark);
      if (!one_mark) break;
    }
  }

  bool words = false;         // cells that need a space between them
  bool long_numbers = false;  // the same, if they stand apart
  bool inner = false;         // a space stands between two cells
  bool touching = false;      // two characters have none between them
  bool uneven = false;        // the rows start in different columns
  bool uneven_below = false;  // so do those after the first
  bool same_count = true;     // of words in each row
  bool one_mark = true;       // so that only a space could be an unlit cell
  bool digits = false;
  unsigned parities = 0;  // of the columns in which words start
  std::string_view mark;
};

bool spaces_are_cells(Page& page, Rows rows, RowKind kind, const ReadOptions& how) {
  const Spacing seen(page, rows, how);
  const bool asked = how.empty != Empty::kRefused;
  const bool quoted = kind == RowKind::kQuoted;
  if (seen.words || (seen.inner && seen.long_numbers)) return false;
  if (seen.inner && seen.touching) return asked || (rows.size() > 1 && !seen.digits);
  if (seen.one_mark && quoted && !seen.digits) return true;
  if (seen.inner) {
    // A diamond in every other column may be half as wide as it looks.
    if (seen.uneven && seen.parities != 3 && !seen.same_count) return quoted;
    return seen.uneven ? seen.one_mark || !seen.same_count : seen.one_mark && asked && !seen.digits;
  }
  if (asked)
    return seen.uneven ? seen.one_mark || quoted || kind == RowKind::kLines || seen.uneven_below ||
                             rows[0].starts_with(' ')
                       : seen.one_mark || quoted;
  // Text in a program's quotes has its first line, alone, at the margin; "01 / 10" is much the
  // same.
  const bool first_alone =
      seen.uneven && !seen.uneven_below && !rows[0].starts_with(' ') &&
      (kind == RowKind::kJoined || (rows[1].starts_with("  ") && !seen.one_mark));
  return quoted || (seen.uneven && !first_alone);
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
                                        const ReadOptions& how) {
  const auto has_space = [](std::string_view row) { return holds(row, ' '); };
  const auto is_parted = [](std::string_view row) { return holds_any(row, ",;\t|\"'"); };
  const auto is_plain = [](std::string_view row) { return stride_of(row, ' ') == 2; };
  if (kind == RowKind::kNested || std::ranges::none_of(rows, has_space) ||
      std::ranges::any_of(rows, is_parted) || std::ranges::all_of(rows, is_plain) ||
      !spaces_are_cells(page, rows, kind, how)) {
    return std::nullopt;
  }
  std::uint64_t width = 0;
  for (const std::string_view row : rows) width = std::max(width, count_characters(row));
  std::vector<std::string_view> all(rows.begin(), rows.end());
  if (kind == RowKind::kLines) all = with_blank_rows(page, rows, width);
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
