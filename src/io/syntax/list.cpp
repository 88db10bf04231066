#include "io/syntax/list.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/text/numeral.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

using Entries = std::vector<std::string_view>;

Entries lines_of(Page& page, std::string_view text) {
  Entries lines;
  for (const bool comments = holds_any(text, "#/%"); !text.empty(); page.tick()) {
    std::string_view line = take_until(text, '\n');
    if (comments) line = without_comment(line);
    if (!is_blank_row(line)) page.push(lines, line);
  }
  return lines;
}

/// Whether `line` is one pair of brackets with none inside.
bool is_one_group(std::string_view line) {
  line = core_of(line);
  return line.size() > 1 && is_opener(line[0]) && is_closer(line.back()) &&
         !holds_any(line.substr(1, line.size() - 2), "()[]{}");
}

Entries bracketed_entries(Page& page, std::string_view text) {
  std::vector<Json> values = values_of(page, text);
  if (values.size() == 1) {
    const std::optional<Json> first = first_item(page, values[0]);
    if (first && !first->is_scalar()) {
      values = items_of(page, values[0]);
    } else if (!holds(values[0].text, ',') && first) {
      return lines_of(page, content_of(page, values[0]));  // as MATLAB parts rows
    }
  }
  Entries entries;
  for (const Json& value : values) page.push(entries, content_of(page, value));
  return entries;
}

/// Whether several values stand between two `;`, which is then no separator of fields.
bool joins_entries(Page& page, std::string_view row, const Vocabulary& data) {
  Fields parts(row, ';');
  for (Field part; holds(core_of(row), ';') && parts.next(part); page.tick()) {
    const std::string_view text = numeral_of(part);
    std::uint64_t values = 0;
    Fields fields(text, separator_of(text));
    for (Field field; !part.quoted && fields.next(field);) {
      if (!field.text.empty() && !(data.is_title && !is_digit(field.text[0])))
        values += data.values_in(field.text);
    }
    if (values > 1) return true;
  }
  return false;
}

Entries split_at_semicolons(Page& page, const Entries& rows) {
  Entries entries;
  for (std::string_view row : rows) {
    row = trim(row);
    Fields parts(row.substr(0, row.size() - (row.ends_with(';') ? 1 : 0)), ';');
    for (Field part; parts.next(part);) page.push(entries, part.text);
  }
  return entries;
}

/// Whether `line`, which is all the text, is entries as people type them: "1,2;3".
bool is_typed(const Page& page, std::string_view line, const Vocabulary& data) {
  const bool one_saved_entry =
      data.columns > 1 && !holds_any(core_of(line), " \t,") && page.source().bytes() == nullptr;
  return separator_of(line) == ';' && !one_saved_entry;
}

}  // namespace

Vocabulary numbers(std::uint64_t columns) {
  const auto values_in = [](std::string_view word) -> std::uint64_t {
    const bool mask = word.starts_with("0x") || word.starts_with("0b");
    return is_digit(word[0]) && (mask || made_of(word, "0123456789._^eE+,")) ? 1 : 0;
  };
  return {.values_in = values_in, .width = columns, .columns = columns};
}

List read_list(Page& page, std::string_view text, const Vocabulary& data, bool bracketed_names) {
  List list{{lines_of(page, text)}};
  Entries& rows = list.rows;
  if (rows.empty()) return list;
  const bool alone = rows.size() == 1 && !(page.bare() && page.line_of(rows[0]) > 1);
  if (bracketed_names || !starts_value(rows[0])) take_titles(page, list, rows.back(), data);
  list.bracketed = !bracketed_names && starts_value(rows[0]);
  list.lined = !list.bracketed;
  if (list.bracketed && !std::ranges::all_of(rows, is_one_group) &&
      (!is_one_group(rows[0]) || starts_value(rows.back()))) {
    rows = bracketed_entries(page, spanning(rows.front(), rows.back()));
  } else if (holds_any(text, "([{")) {
    for (std::string_view& row : rows) {
      if (is_one_group(row)) row = core_of(row).substr(1, core_of(row).size() - 2);
    }
  }
  const auto joins = [&](std::string_view row) { return joins_entries(page, row, data); };
  if (!data.one_a_line && holds(text, ';') &&
      ((alone && rows.size() == 1 && is_typed(page, rows[0], data)) ||
       std::ranges::any_of(rows, joins))) {
    rows = split_at_semicolons(page, rows);
    list.lined = false;
  }
  find_separator(page, list);
  if (list.separator == '|') {
    take_frame(page, list, data);
    if (std::ranges::none_of(rows, [](auto row) { return holds(row, '|'); }))
      list.separator = kUnseparated;
  }
  list.had_margin = take_margin(page, list);
  if (list.lined) take_labels(page, list, data);
  return list;
}

std::string_view last_entry(Page& page, std::string_view text) {
  for (;; page.tick()) {
    const std::size_t end = text.rfind('\n');
    const std::string_view line = without_comment(text.substr(end + 1));
    if (end == kNowhere || !is_blank_row(line)) return line;
    text = text.substr(0, end);
  }
}

std::string_view content_of(Page& page, const Json& list) {
  if (list.kind != Json::kList) {
    page.fail(list.text,
              quote(list.text) + " stands outside the rows" +
                  (list.text == "..." ? ", for rows that were left out in printing" : ""));
  }
  const std::string_view text = list.inner();
  if (!holds(text, '\\') &&
      !(holds(text, '/') && (holds(text, '*') || text.find("//") != kNowhere)))
    return core_of(text);
  std::string row;
  std::string_view last;
  for (const Json& item : items_of(page, list)) {
    const std::string_view mark = item.kind == Json::kString ? "\"" : "";
    if (!row.empty()) row += holds(spanning(last, item.text.substr(0, 0)), '\n') ? ",\n" : ",";
    last = item.text;
    row.append(mark);
    for (const char c : characters_of(page, item.text))
      row.append(c == '"' ? mark.size() + 1 : 1, c);
    row.append(mark);
  }
  return page.keep(std::move(row), list.text);
}

std::string_view numeral_of(const Field& field) {
  const std::string_view text = trim(field.text);
  if (!text.ends_with('0') || !holds(text, ',')) return text;
  const std::size_t comma = text.find(',');
  const std::string_view zeros = text.substr(comma + 1);
  const bool decimal = !zeros.empty() && zeros.size() != 3 && made_of(zeros, "0");
  return decimal && all_digits(text.substr(0, comma)) ? text.substr(0, comma) : text;
}

void refuse_rounded(const Page& page, std::string_view word) {
  if (may_be_rounded(word))
    page.fail(word, quote(word) + " may have been rounded; write all its digits");
}

std::uint64_t number_of(const Page& page, const Field& field, std::string_view what) {
  if (const auto plain = short_value(field.text)) return *plain;
  const std::string_view word = numeral_of(field);
  refuse_rounded(page, word);
  const std::optional<Numeral> numeral = scan_typed_number(word);
  const std::optional<Exponent> value = numeral ? capped_value(*numeral) : std::nullopt;
  if (!value) page.fail(word, fmt::format("{} is not {}", quote(word), what));
  if (*value > kMaxSide) throw LimitError(quote(word) + " is past the limit of 10^18");
  return static_cast<std::uint64_t>(*value);
}

std::int64_t exact_value(const Page& page, std::string_view word) {
  const bool negative = is_negative(word);
  const auto size = whole_value(word.substr(negative ? first_character(word).size() : 0));
  if (!size || *size > std::uint64_t{1} << 32)
    page.fail(word, quote(word) + " is not a whole number from -2^32 to 2^32");
  return (negative ? -1 : 1) * static_cast<std::int64_t>(*size);
}

void refuse_columns_first(Page& page, const Table& table) {
  if (table.names.empty()) return;
  const std::string_view first = table.names[0];
  if (!is_among(first, {"c", "x", "j"}) && !same_ignoring_case(first.substr(0, 3), "col")) return;
  page.fail_row(
      table.header,
      "this heading may put the column first, but a cell is row,column; swap the columns" +
          page.how_to_drop(table.header, "row,column after all"));
}

}  // namespace xorboard::io
