// Heaps, as people type them and as contests give them.
#include "base/characters.hpp"
#include "io/lists/lists.hpp"
#include "xorboard/support/heap_solver.hpp"

namespace xorboard {
namespace io {

heaps::Heaps heaps_in(Page& page, const Table& table, std::string_view row) {
  heaps::Heaps sizes;
  // Each position may have commas or spaces, whatever the others have.
  const bool spaced = table.separator == ',' && !holds(row, ',');
  for_each_entry(page, spaced ? kSpaces : table.separator, row, [&](const Field& field) {
    const std::string_view word = trim(field.text);
    if (word.size() > 1 && word[0] == '0' && is_digit(word[1]))
      page.fail(word, quote(word) + " starts with 0; a comma parts two heaps, and never thousands");
    page.push(sizes, number_of(page, field, "a whole number from 0 up"));
  });
  return sizes;
}

heaps::Heaps parse_heaps(Page& page) {
  List list = read_list(page, page.text(), numbers());
  if (list.rows.empty()) page.fail("there are no heaps here");
  const Counts counts = counts_in(page, list);
  if (counts.above && list.rows.size() == 2) take_counts(page, list, counts, "positions");
  if (list.separator == kUnseparated) refuse_counts(page, list, {.total = counts.total}, "heaps");
  if (list.rows.size() == 1) return heaps_in(page, list, list.rows[0]);
  heaps::Heaps column;
  for (const std::string_view row : list.rows) {
    const heaps::Heaps sizes = heaps_in(page, list, row);
    if (sizes.size() != 1) {
      page.fail_row(
          row == list.rows[0] ? list.rows[1] : row,
          "a position is one line of heaps, or one heap on each line, and this is neither; " +
              mention("each") + " takes a position on each line");
    }
    page.push(column, sizes[0]);
  }
  return column;
}

List find_positions(Page& page) {
  Vocabulary data = numbers();
  data.one_a_line = true;
  List list = read_list(page, page.text(), data);
  const Counts counts = counts_in(page, list);
  const bool wide = list.separator != kUnseparated;
  // Counts are taken where two kinds of them agree, or where each stands alone above its heaps.
  if (wide && (counts.above || (counts.total && counts.inside))) {
    take_counts(page, list, counts, "positions");
    return list;
  }
  refuse_counts(page, list, counts, "positions");
  if (wide && list.lined && !page.bare() && !list.labelled && list.rows.size() > 1 &&
      all_digits(core_of(list.rows[0]))) {
    page.fail_row(list.rows[0],
                  quote(trim(list.rows[0])) +
                      " could be a count, but the lines below do not agree with it; leave only "
                      "the positions, and set " +
                      mention("skip", "0"));
  }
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
