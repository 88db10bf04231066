#include "io/syntax/counts.hpp"

#include <fmt/format.h>

#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

bool is_count(std::string_view line, std::uint64_t count) {
  return field_at(core_of(line), kUnseparated).text == std::to_string(count);
}

/// Whether the rows from `start` on are pairs: a count, and a row of so many.
bool alternate(Page& page, const Table& list, std::size_t start) {
  const bool closed = (list.rows.size() - start) % 2 == 1 && is_count(list.rows.back(), 0);
  for (std::size_t i = start; i + 1 < list.rows.size(); i += 2, page.tick()) {
    if (!is_count(list.rows[i], count_fields(list.rows[i + 1], list.separator))) return false;
  }
  return list.rows.size() > start + 1 && ((list.rows.size() - start) % 2 == 0 || closed);
}

}  // namespace

bool rows_count_themselves(Page& page, const Table& table, std::size_t start) {
  for (std::size_t i = start; i < table.rows.size(); ++i, page.tick()) {
    const std::uint64_t fields = count_fields(table.rows[i], table.separator);
    if (whole_value(field_at(table.rows[i], table.separator).text) != fields - 1) return false;
  }
  return table.separator != kUnseparated;
}

Counts counts_in(Page& page, const List& list) {
  if (!list.lined || page.bare() || list.labelled || list.rows.size() < 2) return {};
  const std::uint64_t below = list.rows.size() - 1;
  if (is_count(list.rows[0], below / 2) && alternate(page, list, 1))
    return {.total = true, .above = true};
  if (is_count(list.rows[0], below))
    return {.total = true, .inside = rows_count_themselves(page, list, 1)};
  if (alternate(page, list, 0)) return {.above = true};
  return {.inside = rows_count_themselves(page, list, 0)};
}

void take_counts(Page& page, List& list, Counts counts, std::string_view things) {
  std::vector<std::string_view>& rows = list.rows;
  if (counts.total) {
    page.skipped(rows[0],
                 fmt::format("skipped {} as the number of {}", quote(core_of(rows[0])), things));
    rows.erase(rows.begin());
  }
  if (!counts.above && !counts.inside) return;
  page.skipped(rows[0], fmt::format("skipped the count before each of the {}", things));
  if (counts.inside) return drop_columns(page, list, 1);
  for (std::size_t i = 0; i < rows.size() / 2; ++i) rows[i] = rows[2 * i + 1];
  rows.resize(rows.size() / 2);
}

void refuse_counts(const Page& page, const List& list, Counts counts, std::string_view things) {
  if (counts.above && list.rows.size() > 2) {
    page.fail_row(list.rows[0],
                  "every other line could count the numbers below it; delete those lines, or set " +
                      mention("skip", "0"));
  }
  if (counts.total && counts.inside) {
    page.doubt(list.rows[0], "this line and the first column could be counts",
               page.line_of(list.rows[0]), true);
  }
  if (counts.total) page.doubt_line(list.rows[0], fmt::format("the number of {}", things));
  if (counts.above) page.doubt_line(list.rows[0], "a count of the numbers below it");
  if (counts.inside) page.doubt_column(list.rows[0], "a count of each row's other numbers");
}

}  // namespace xorboard::io
