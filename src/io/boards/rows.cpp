#include "io/boards/rows.hpp"

#include "base/characters.hpp"
#include "io/boards/cell_reader.hpp"
#include "io/boards/layouts.hpp"
#include "io/boards/marks.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

/// How many cells `word` could be, on a board whose rows look like `sample`.
std::uint64_t cells_in_word(std::string_view word, std::string_view sample,
                            const ReadSettings& how) {
  if (listed_value(how.marks, word)) return 1;
  if (word_value(word)) return has_letters(sample) ? 1 : 0;
  const bool marked = std::ranges::none_of(sample, is_digit);
  if (how.integers != Integers::kBelowStates && is_negative(word)) return 1;
  const std::optional<std::uint64_t> value = whole_value(word);
  if (value && (how.integers == Integers::kAll || is_one_cell(word, how)) &&
      (word.size() == 1 || !all_digits(word) || separator_of(sample) != kUnseparated)) {
    return *value < how.states || how.integers == Integers::kAll ? 1 : 0;
  }
  if (has_letters(word) && is_digit(word.back()) && separator_of(sample) != kUnseparated) return 0;
  if (!marked && word.size() == 1 && is_letter(word[0]) && word != how.lit &&
      !holds(sample, word[0]))
    return 0;
  // A sample of marks may show only one of the two.
  std::string_view unseen;
  std::uint64_t cells = 0;
  for (std::string_view cell; !word.empty(); word.remove_prefix(cell.size())) {
    cell = first_character(word);
    cells += cell == "/" ? 0 : 1;
    const bool known = is_digit(cell[0]) ? static_cast<unsigned>(cell[0] - '0') < how.states
                                         : holds("._?/", cell[0]) || sample.find(cell) != kNowhere;
    if (known || cell == how.lit || cell == unseen || listed_value(how.marks, cell)) continue;
    if (!unseen.empty() || is_digit(cell[0]) || (!marked && holds(sample, '1'))) return 0;
    unseen = cell;
  }
  return cells;
}

/// With one field in each row, "10" is two cells unless the text shows that it is one.
bool is_compact(Page& page, const Table& table, RowKind kind, const ReadSettings& how) {
  const bool parted = table.labelled || kind == RowKind::kNested || holds(",;\t|", table.separator);
  bool spelt_out = false;
  bool decimals = true;
  bool entries = how.integers == Integers::kAll;  // of a matrix of one column
  for (const std::string_view row : table.rows) {
    page.tick();
    const Field field = field_at(row, table.separator);
    const std::string_view text = field.text;
    decimals =
        decimals && holds(text, '.') &&
        (text.ends_with('0') || (kind == RowKind::kLines && text.size() == 2 && is_digit(text[0])));
    if (count_characters(text) < 2 || is_missing(text)) continue;
    const bool negative = how.integers != Integers::kBelowStates && is_negative(text);
    const std::uint64_t value =
        whole_value(negative ? text.substr(first_character(text).size()) : text).value_or(kMaxSide);
    const bool word = word_value(text) || listed_value(how.marks, text) ||
                      (value < kMaxSide && (negative || holds_any(text, "eE")));
    const bool padded = text[0] == '0' && is_digit(text[1]);
    const std::uint64_t bound = !parted || field.quoted ? how.states
                                : how.wide != nullptr || (entries && kind == RowKind::kNested)
                                    ? kMaxSide
                                    : 256;
    if (!word && (padded || !is_digit(text[0]) || value >= bound)) return true;
    spelt_out = spelt_out || word;
  }
  if (parted || spelt_out) return false;
  if (decimals && how.size) return how.size->cols > 1;
  if (decimals) {
    page.fail_row(table.rows[0],
                  "each point here could be a decimal point, or a cell that is off; "
                  "settle it with " +
                      mention("size"));
  }
  return !entries || how.states <= 10;
}

/// What to say of a field that is no cell, where a lone line may have been meant as several rows.
std::optional<Message> advice_for(const Table& table) {
  if (table.rows.size() > 1) return {};
  const std::string_view first = field_at(table.rows[0], table.separator).text;
  const std::string_view second = field_at(table.rows[0], table.separator, 1).text;
  if (first.size() < 2 || count_characters(first) != count_characters(second)) return {};
  if (all_digits(first) && first[0] != '0' && first.size() <= 3)
    return "; rows are joined with '/', and large values need " + mention("states");
  return "; rows are joined with '/'";
}

ParsedBoard read_table(Page& page, Table table, RowKind kind, const ReadSettings& how) {
  const bool empty_cells = how.empty != Empty::kRefused;
  bool margins = !empty_cells && take_margin(page, table);
  if (kind == RowKind::kLines && !is_all_marks(table.rows[0], how.marks))
    take_labels(page, table, cells_like(table.rows.back(), how));
  const std::vector<std::string_view>& rows = table.rows;
  if (rows.size() == 1 && table.separator == ';' && holds(rows[0], ','))
    page.fail_row(rows[0], "these could be rows, or cells with decimal commas; join rows with '/'");
  const Width width = width_of(page, table);
  // A comma after each value is how a single column keeps 12 from being two cells.
  const auto wide = [](std::string_view row) { return core_of(row).size() > 1; };
  const bool closed = width.filled == 1 && width.all == 2 && std::ranges::any_of(rows, wide);
  const std::uint64_t columns = empty_cells && !closed ? width.all : width.filled;
  margins = margins || (columns < width.all && !closed);
  const bool compact = columns == 1 && is_compact(page, table, kind, how);
  const std::optional<Message> advice = kind == RowKind::kNested ? std::nullopt : advice_for(table);
  std::uint64_t longest = columns;
  for (std::size_t i = 0; compact && empty_cells && i < rows.size(); ++i, page.tick())
    longest = std::max(longest, count_characters(field_at(rows[i], table.separator).text));
  Cells cells(page, how);
  for (const std::string_view row : rows) {
    if (compact) {
      cells.add_characters(field_at(row, table.separator).text);
    } else if (!cells.add_plain_row(row, table.separator)) {
      Fields fields(row, table.separator);
      Field field;
      for (std::uint64_t i = 0; i < columns && fields.next(field); ++i)
        cells.add_field(trim(field.text), advice);
    }
    // Spaces before a short row may stand for cells that it lacks at its start.
    const bool indented = table.separator == kSpaces && row.starts_with(' ');
    cells.end_row(row, empty_cells && !indented ? longest : 0);
  }
  // With no cell that is off, the empty ones may well be those.
  if (margins && cells.of_one_kind()) {
    page.fail_row(rows[0],
                  "the empty columns at the edge could be a margin, or cells; delete them, "
                  "or say what they mean with " +
                      mention("empty"));
  }
  if (margins)
    page.skipped(rows[0], "skipped the empty columns at the edge; if they are cells, set " +
                              mention("empty"));
  return cells.finish();
}

}  // namespace

Vocabulary cells_like(std::string_view sample, const ReadSettings& how) {
  constexpr std::size_t kLookedAt = 1000;
  const std::string_view start = sample.substr(0, kLookedAt);
  return {
      .values_in = [start, &how](std::string_view word) { return cells_in_word(word, start, how); },
      .width = count_cells(start, how),
      .any_mark = true,
      .empty_values = how.empty != Empty::kRefused,
      .rows_may_count = true,
      .written_values = how.states};
}

ParsedBoard read_rows(Page& page, Table table, RowKind kind, const ReadSettings& how) {
  std::vector<std::string_view>& rows = table.rows;
  // A spreadsheet puts a row that it takes for one cell in quotes.
  const auto whole = [](std::string_view row) { return field_at(core_of(row), kUnseparated); };
  const auto is_string = [&](std::string_view row) {
    return whole(row).quoted && (!is_one_cell(whole(row).text, how) || !holds(row, ','));
  };
  if (kind <= RowKind::kJoined && std::ranges::all_of(rows, is_string)) {
    for (std::string_view& row : rows) row = whole(row).text;
    kind = RowKind::kQuoted;
  }
  if (auto drawn = read_drawing(page, rows, kind, how)) return std::move(*drawn);
  find_separator(page, table);
  return read_table(page, std::move(table), kind, how);
}

}  // namespace xorboard::io
