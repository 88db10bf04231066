// Heaps, as people type them and as contests give them.
#include "base/characters.hpp"
#include "io/lists/lists.hpp"
#include "io/text/numeral.hpp"
#include "xorboard/support/heap_solver.hpp"

namespace xorboard {
namespace io {
namespace {

std::uint64_t heap_size(Page& page, const Field& field) {
  const std::string_view word = numeral_of(field);
  if (word.size() > 1 && word[0] == '0' && is_digit(word[1]))
    page.fail(word, quote(word) + " starts with 0; a comma parts two heaps, and never thousands");
  const std::optional<Numeral> numeral = scan_typed_number(word);
  const std::optional<Exponent> size = numeral ? capped_value(*numeral) : std::nullopt;
  if (!size) page.fail(word, quote(word) + " is not a whole number from 0 up");
  if (*size > kMaxSide) throw LimitError("a heap is past the limit of 10^18");
  return static_cast<std::uint64_t>(*size);
}

}  // namespace

heaps::Heaps heaps_in(Page& page, const Table& table, std::string_view row) {
  heaps::Heaps sizes;
  for_each_entry(page, table, row,
                 [&](const Field& field) { page.push(sizes, heap_size(page, field)); });
  return sizes;
}

heaps::Heaps parse_heaps(Page& page) {
  List list = read_list(page, page.text(), numbers());
  if (list.rows.empty()) page.fail("there are no heaps here");
  if (list.lined && !list.labelled) take_count(page, list, "heaps", true);
  if (list.rows.size() == 2 && list.lined && !page.bare() && alternate_with_counts(page, list, 0)) {
    page.skipped(list.rows[0], "skipped the first line as the number of heaps");
    list.rows.erase(list.rows.begin());
  }
  if (list.rows.size() == 1) return heaps_in(page, list, list.rows[0]);
  heaps::Heaps column;
  for (const std::string_view row : list.rows) {
    if (count_fields(row, list.separator) != 1) {
      page.fail_row(
          row == list.rows[0] ? list.rows[1] : row,
          "a position is one line of heaps, or one heap on each line, and this is neither; " +
              mention("each") + " takes a position on each line");
    }
    page.push(column, heap_size(page, field_at(row, list.separator)));
  }
  return column;
}

List find_positions(Page& page) {
  Vocabulary data = numbers();
  data.one_a_line = true;
  List list = read_list(page, page.text(), data);
  std::vector<std::string_view>& rows = list.rows;
  // Each position may have commas or spaces, whatever the others have.
  for (std::string_view& row : rows) {
    if (list.separator != ',' || holds(row, ',') || !holds_any(trim(row), " \t")) continue;
    std::string listed;
    for_each_entry(page, {.separator = kSpaces}, row,
                   [&](const Field& field) { listed.append(field.text).append(","); });
    row = page.keep(std::move(listed), row);
  }
  if (!list.lined || page.bare() || list.labelled || rows.size() < 2) return list;
  // Counts are taken where two kinds of them agree, or where no line could be a position alone.
  const bool wide = list.separator != kUnseparated;
  const std::size_t start =
      is_count(rows[0], (rows.size() - 1) / 2) && alternate_with_counts(page, list, 1) ? 1 : 0;
  if (start == 1 || alternate_with_counts(page, list, 0)) {
    if (!wide)
      page.fail_row(rows[0],
                    "these lines could be a position each, or counts and heaps; write each "
                    "position on a line of its own, and set " +
                        mention("skip", "0"));
    page.skipped(rows[0], "read the line before each position as the number of its heaps");
    std::size_t kept = 0;
    for (std::size_t i = start + 1; i < rows.size(); i += 2) rows[kept++] = rows[i];
    rows.resize(kept);
    return list;
  }
  const bool self_counted =
      wide && is_count(rows[0], rows.size() - 1) && rows_count_themselves(page, list, 1);
  take_count(page, list, "positions", !self_counted);
  if (wide && !self_counted && count_fields(rows[0], list.separator) == 1)
    page.fail_row(rows[0], quote(trim(rows[0])) +
                               " could be a count, but the lines below do not agree with it; leave "
                               "only the positions, and set " +
                               mention("skip", "0"));
  if (!rows_count_themselves(page, list)) return list;
  if (!self_counted) page.doubt_column(rows[0], "the number of each position's heaps");
  page.skipped(rows[0], "read the first number of each position as the number of its heaps");
  for (std::string_view& row : rows) row = after_fields(row, list.separator, 1);
  return list;
}

}  // namespace io

heaps::Move heaps::parse_move(std::string_view typed) {
  std::string spaced(typed);
  std::ranges::replace_if(
      spaced, [](char c) { return io::holds(",:+", c); }, ' ');
  const Options options;
  Job job(options);
  const Source source = Source::text("");
  io::Page page(spaced, source, job);
  Heaps numbers = io::heaps_in(page, {.separator = io::kSpaces}, spaced);
  if (numbers.size() < 2) throw InputError("give the heap's number, and then the sizes left, or 0");
  if (numbers[0] == 0) throw InputError("there is no heap 0: heaps count from 1");
  return {static_cast<std::size_t>(numbers[0] - 1), {numbers.begin() + 1, numbers.end()}};
}

}  // namespace xorboard
