#include "io/boards/table.hpp"

#include <fmt/format.h>

#include <limits>

#include "base/characters.hpp"
#include "io/boards/cell_reader.hpp"
#include "io/boards/headings.hpp"
#include "io/boards/layouts.hpp"
#include "io/boards/marks.hpp"
#include "io/text/fields.hpp"

namespace xorboard::io {
namespace {

constexpr std::uint64_t kUnbounded = std::numeric_limits<std::uint64_t>::max();

struct Layout {
  char separator = kUnseparated;
  bool labelled = false;
  /// The fields outside these are empty in every row.
  std::uint64_t first = 0;
  std::uint64_t end = kUnbounded;
  std::uint64_t fields = 0;  ///< in the longest row
  /// Each row has one field, with a cell for each character.
  bool compact = false;
};

bool in_brackets(RowKind kind) { return kind == RowKind::kBracketed || kind == RowKind::kNested; }

char separator_of(Rows rows, RowKind kind) {
  if (kind == RowKind::kPiped) return '|';
  if (!in_brackets(kind)) return choose_separator(rows);
  for (const char separator : {',', ';'}) {
    const auto has_it = [separator](std::string_view row) { return holds(row, separator); };
    if (std::any_of(rows.begin(), rows.end(), has_it)) return separator;
  }
  return kSpaces;
}

/// Numbers from this one up cannot be cells.
unsigned value_bound(const ReadOptions& how) {
  return how.integers == Integers::kAll ? std::numeric_limits<unsigned>::max() : how.states;
}

/// Whether `row` is like "1,0,2": such rows, the usual ones, need no search for their fields.
bool alternates(std::string_view row, char separator) {
  if (row.size() % 2 == 0 || separator == kUnseparated) return false;
  const auto plain = [](char c) { return static_cast<unsigned char>(is_digit(c) || c == '_'); };
  unsigned char all = plain(row.back());
  for (std::size_t i = 0; i + 1 < row.size(); i += 2) {
    all &= plain(row[i]) & static_cast<unsigned char>(row[i + 1] == separator);
  }
  return all != 0;
}

/// With one field in each row, "10" is two cells unless the text shows that it is one.
bool is_compact(Page& page, Rows rows, RowKind kind, const Layout& layout, const ReadOptions& how) {
  const bool parted =
      layout.labelled || (layout.separator != kUnseparated && layout.separator != kSpaces);
  bool spelt_out = false;
  bool entries = how.integers == Integers::kAll && how.states > 10;  // of a matrix of one column
  for (const std::string_view row : rows) {
    page.tick();
    const std::string_view field = first_field(row, layout.separator, layout.first);
    if (count_characters(field) == 1 || is_missing(field)) continue;
    const bool negative = how.integers != Integers::kBelowStates && is_negative(field);
    const auto value = whole_value(negative ? field.substr(first_character(field).size()) : field);
    const bool below = value && *value < value_bound(how);
    const bool word = word_value(field) || listed_value(how.marks, field) ||
                      (value && holds_any(field, "eE")) || (negative && below);
    const bool padded = field[0] == '0' && is_digit(field[1]);
    if (!word && (!value || padded || !is_digit(field[0]))) return true;
    if (!word && kind != RowKind::kNested && !below) return true;
    entries = entries && value && *value < how.states;
    spelt_out = spelt_out || word;
  }
  return !parted && !spelt_out && !entries && kind != RowKind::kNested;
}

/// `after_labels` is the separator that row labels have shown.
Layout find_layout(Page& page, Rows rows, RowKind kind, const ReadOptions& how,
                   char after_labels = kUnseparated) {
  Layout layout{.separator = after_labels != kUnseparated ? after_labels : separator_of(rows, kind),
                .labelled = after_labels != kUnseparated,
                .first = kUnbounded,
                .end = 0};
  for (const std::string_view row : rows) {
    if (alternates(row, layout.separator)) {
      layout.first = 0;
      layout.end = std::max<std::uint64_t>(layout.end, row.size() / 2 + 1);
      continue;
    }
    Fields fields(row, layout.separator);
    std::string_view field;
    for (std::uint64_t index = 0; fields.next(field); ++index) {
      page.tick();
      layout.fields = std::max(layout.fields, index + 1);
      if (field.empty()) continue;
      layout.first = std::min(layout.first, index);
      layout.end = std::max(layout.end, index + 1);
    }
  }
  layout.fields = std::max(layout.fields, layout.end);
  if (layout.end == 0 && (how.empty == Empty::kRefused || layout.fields == 0))
    page.fail("the board has no cells");
  layout.compact =
      layout.end > 0 && layout.end == layout.first + 1 && is_compact(page, rows, kind, layout, how);
  return layout;
}

/// Empty columns at the edge are cells if the caller has said what an empty cell means.
void settle_margins(Page& page, Rows rows, RowKind kind, const ReadOptions& how, Layout& layout) {
  if (in_brackets(kind) || layout.compact || (layout.first == 0 && layout.end == layout.fields))
    return;
  // A comma after each value is how a single column keeps 12 from being two cells.
  const auto wide = [](std::string_view row) {
    return core_of(row).size() > 1 && all_digits(core_of(row));
  };
  if (layout.end == 1 && layout.fields == 2 && std::ranges::any_of(rows, wide)) return;
  if (how.empty == Empty::kRefused) {
    return page.skipped(rows[0], "skipped the empty columns at the edge; if they are cells, set " +
                                     mention("empty"));
  }
  layout.first = 0;
  layout.end = layout.fields;
}

std::uint64_t width_of(std::string_view row, const Layout& layout) {
  if (!layout.compact) return layout.end - layout.first;
  return count_characters(first_field(row, layout.separator, layout.first));
}

/// Takes a first line that gives the board's size off `rows`.
void strip_size_line(Page& page, Rows& rows, const ReadOptions& how) {
  const unsigned states = value_bound(how);
  const auto size = rows.size() > 1 ? size_line(rows[0]) : std::nullopt;
  if (!size) return;
  const std::string_view line = core_of(rows[0]);
  if (size->lone && size->rows < states && holds_any(rows[0], ",;")) return;  // with empty cells
  Rows body = rows.subspan(1);
  while (body.size() > 1 && core_of(body[0]).empty()) body = body.subspan(1);
  const std::uint64_t cols = width_of(body.back(), find_layout(page, body, RowKind::kLines, how));
  const auto small = [states](char c) { return static_cast<unsigned>(c - '0') < states; };
  const bool crossed = holds_any(line, "xX*\xC3");
  const bool could_be_row =
      size->lone ? (cols == line.size() && std::all_of(line.begin(), line.end(), small)) ||
                       (cols == 1 && size->rows < states)
                 : !crossed && cols == 2 && std::max(size->rows, size->cols) < states;
  if (could_be_row && size->rows == body.size() && size->cols == cols) {
    if (how.integers == Integers::kAll)
      return page.assumed(rows[0], "read this line as a row; if it is the size, delete it");
    page.fail_row(rows[0], fmt::format("{} could be the size of a {}x{} board, or the first row of "
                                       "a {}x{} board; delete it if it is "
                                       "the size, and otherwise join the rows with '/'",
                                       quote(line), body.size(), cols, body.size() + 1, cols));
  }
  if (could_be_row) return;
  if (size->fits(body.size(), cols) ||
      (size->lone && size->rows == body.size() && line.size() != cols && line.size() == 1)) {
    page.skipped(rows[0], fmt::format("skipped {} as the board's size", quote(line)));
    rows = body;
  } else if (size->lone ? line.size() == 1 && cols > 2 && size->rows >= states
                        : cols != 2 && size->rows >= states) {
    page.fail_row(rows[0], fmt::format("{} looks like a size, but the board below it is {}x{}",
                                       quote(line), body.size(), cols));
  }
}

void note_uneven_gaps(Page& page, Rows rows) {
  for (std::size_t i = 2; i < rows.size(); ++i) {
    const bool gap = gap_between(rows[i - 1], rows[i]);
    if (gap == gap_between(rows[0], rows[1])) continue;
    page.skipped(rows[gap ? i : 1],
                 "skipped a blank line above this row, and read on as one board");
    return;
  }
}

/// What to say of a field that is no cell, where a lone line may have been meant as several rows.
std::optional<Message> advice_for(Rows rows, RowKind kind, const Layout& layout) {
  if (rows.size() > 1 || kind == RowKind::kNested) return {};
  const std::string_view first = first_field(rows[0], layout.separator, layout.first);
  const std::string_view second = first_field(rows[0], layout.separator, layout.first + 1);
  if (first.size() < 2 || count_characters(first) != count_characters(second)) return {};
  if (all_digits(first) && first[0] != '0' && first.size() <= 3) {
    return "; rows are joined with '/', and large values need " + mention("states");
  }
  return "; rows are joined with '/'";
}

/// Says so where fields were read one way and could be read another.
void note_doubts(Page& page, Rows rows, RowKind kind, const Layout& layout, unsigned states) {
  const auto all_fields = [&](auto test) {
    return std::all_of(rows.begin(), rows.end(), [&](std::string_view row) {
      return test(first_field(row, layout.separator, layout.first));
    });
  };
  const auto decimal = [](std::string_view f) {
    return holds(f, '.') && f.ends_with('0') && whole_value(f);
  };
  const auto two_digits = [](std::string_view f) {
    return all_digits(f) && f.size() == 2 && f[0] != '0';
  };
  const auto padded = [](std::string_view f) {
    return all_digits(f) && f.size() > 1 && f[0] == '0';
  };
  if (layout.compact && all_fields(decimal)) {
    page.assumed(rows[0],
                 "read each point as a cell that is off; for decimals, end each row with a comma");
  } else if (layout.compact && layout.separator != kUnseparated && !in_brackets(kind) &&
             all_fields(two_digits)) {
    page.assumed(rows[0], "read each digit as a cell; values above 9 need " + mention("states"));
  } else if (rows.size() == 1 && layout.separator == ';' && holds(rows[0], ',')) {
    page.assumed(rows[0], "read this as one row with decimal commas; rows are joined with '/'");
  } else if (rows.size() == 1 && !layout.compact && states > 10 && all_fields(padded)) {
    page.assumed(rows[0], "read this as one row of padded values; rows are joined with '/'");
  }
}

void add_row(Page& page, Cells& cells, std::string_view row, const Layout& layout,
             const std::optional<Message>& advice) {
  if (layout.compact) return cells.add_characters(first_field(row, layout.separator, layout.first));
  if (alternates(row, layout.separator)) return cells.add_alternate_characters(row);
  // A separator of another kind may close the row: "1 0 1;".
  for (std::string_view rest = trim(row); rest.ends_with(',') || rest.ends_with(';');) {
    if (rest.back() == layout.separator) break;
    row = rest = spanning(row.substr(0, 0), rest.substr(0, rest.size() - 1));
  }
  Fields fields(row, layout.separator);
  std::string_view field;
  for (std::uint64_t index = 0; index < layout.end && fields.next(field); ++index) {
    page.tick();
    if (index >= layout.first) cells.add_field(field, advice);
  }
}

}  // namespace

bool gap_between(std::string_view upper, std::string_view lower) {
  const std::string_view between = spanning(upper, lower.substr(0, 0)).substr(upper.size());
  return std::ranges::count(between, '\n') > 1;
}

ParsedBoard read_table(Page& page, Rows rows, RowKind kind, const ReadOptions& how) {
  const bool headed = kind == RowKind::kLines && !is_all_marks(rows[0], how.marks);
  if (headed) strip_size_line(page, rows, how);
  if (kind == RowKind::kLines) {
    if (auto spaced = read_spaced(page, rows, how)) return std::move(*spaced);
  }
  if (!in_brackets(kind)) {
    for (std::string_view& row : rows) row = unquote(row);
  }
  const char after_labels = headed ? strip_labels(page, rows, value_bound(how)) : kUnseparated;
  if (kind == RowKind::kLines) note_uneven_gaps(page, rows);
  Layout layout = find_layout(page, rows, kind, how, after_labels);
  settle_margins(page, rows, kind, how, layout);
  const std::optional<Message> advice = advice_for(rows, kind, layout);
  const bool padded = how.empty != Empty::kRefused;
  bool noted = false;
  std::uint64_t width = 0;
  for (std::size_t i = 0; padded && i < rows.size(); ++i)
    width = std::max(width, width_of(rows[i], layout));
  // Each cell takes a character or ends at one, and most take both.
  const std::uint64_t characters = spanning(rows.front(), rows.back()).size() + 1;
  const bool fewer = !layout.compact && layout.end - layout.first <= characters / rows.size();
  Cells cells(page, how,
              padded  ? width * rows.size()
              : fewer ? (layout.end - layout.first) * rows.size()
                      : characters);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    page.tick();
    if (rows[i].size() > 4096) page.job().poll();
    add_row(page, cells, rows[i], layout, advice);
    // Spaces before a short row may stand for cells that it lacks at its start.
    const bool indented =
        layout.separator == kSpaces && kind == RowKind::kLines && rows[i].starts_with(' ');
    if (padded && !indented && cells.size() < (i + 1) * width) {
      if (!std::exchange(noted, true))
        page.assumed(rows[i], "read the missing end of this row as empty cells");
      while (cells.size() < (i + 1) * width)
        cells.add_field(rows[i].substr(rows[i].size()), advice);
    }
    const std::uint64_t length = cells.size() - i * width;
    if (i == 0 && !padded) width = length;
    if (length == width) continue;
    page.fail_row(rows[i],
                  fmt::format("this row has {}, but the {} {}; a missing cell is a hole, written _",
                              counted(length, "cell"),
                              padded   ? "longest has"
                              : i == 1 ? "row above has"
                                       : "rows above have",
                              width) +
                      (padded ? Message() : ", or set " + mention("empty")));
  }
  note_doubts(page, rows, kind, layout, how.states);
  return cells.finish(rows.size());
}

}  // namespace xorboard::io
