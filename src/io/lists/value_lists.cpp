#include "io/lists/value_lists.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/syntax/counts.hpp"
#include "io/syntax/json.hpp"
#include "io/text/numeral.hpp"
#include "xorboard/coins_text.hpp"

namespace xorboard::io {
namespace {

std::string_view without_sign(std::string_view word) {
  return word.substr(word.size() > 1 && holds("+-", word[0]) ? 1 : 0);
}

laws::Integer integer_of(Page& page, const Field& field) {
  const std::string_view word = numeral_of({without_sign(trim(field.text))});
  refuse_rounded(page, word);
  if (word.size() > 1 && word[0] == '0' && is_digit(word[1]))
    page.fail(word, quote(word) + " starts with 0; a comma parts two values, and never thousands");
  const std::optional<Numeral> numeral = scan_typed_number(word);
  if (!numeral || !capped_value(*numeral))
    page.fail(field.text, quote(trim(field.text)) + " is not a whole number");
  const Natural size = parse_natural(word);
  if (size.bit_width() > 62) page.hold(static_cast<double>(size.words().size_bytes() + 64));
  return laws::Integer(size, trim(field.text)[0] == '-');
}

/// Whether so many values, a `stride` apart, count up by 1.
bool count_up(const laws::Integer* first, std::size_t count, std::size_t stride) {
  for (std::size_t i = 1; i < count; ++i) {
    if (first[i * stride].small() != first[(i - 1) * stride].small() + 1) return false;
  }
  return true;
}

/// Throws InputError, about the row with this index.
using RowFault = std::function<void(std::size_t row, const Message& fault)>;

/// Two columns are a b-file if the first counts up, or under names the second. One that only rises
/// may be a b-file with gaps.
void take_indices(const List& list, ParsedValues& parsed, const RowFault& fail) {
  std::vector<laws::Integer>& values = parsed.values;
  if (!list.names.empty() && !count_up(values.data(), parsed.rows, 2) &&
      count_up(&values[1], parsed.rows, 2)) {
    for (std::size_t row = 0; row < parsed.rows; ++row)
      std::swap(values[2 * row], values[2 * row + 1]);
  }
  std::optional<std::size_t> gap;
  for (std::size_t row = 1; row < parsed.rows; ++row) {
    const laws::Small step = values[2 * row].small() - values[2 * row - 2].small();
    if (step < 1) return;
    if (step > 1 && !gap) gap = row;
  }
  if (gap || values[0].small() < 0 || values[0].small() > static_cast<laws::Small>(kMaxSide)) {
    fail(gap.value_or(0),
         "a b-file counts from 0 or more, without a gap; if this is a table of two columns, set " +
             mention("skip", "0"));
  }
  parsed.first = values[0].small();
  for (std::size_t row = 0; row < parsed.rows; ++row) values[row] = values[2 * row + 1];
  values.resize(std::exchange(parsed.rows, 0));
}

/// Makes a list of one row, of one column, and of a b-file.
void settle_shape(const List& list, ParsedValues& parsed, bool all_values, const RowFault& fail) {
  if (parsed.rows == 1 || parsed.rows == parsed.values.size()) parsed.rows = 0;
  if (parsed.rows == 0 || all_values) return;
  const std::size_t cols = parsed.values.size() / parsed.rows;
  if (cols == 2 && (!list.labelled || !list.names.empty())) take_indices(list, parsed, fail);
  if (cols > 2 && parsed.rows == 2 && !list.labelled && count_up(parsed.values.data(), cols, 1)) {
    fail(0,
         "this row could be the places of the next; if so, leave it out, and give the "
         "first place as " +
             mention("base") + "; if it is data, set " + mention("skip", "0"));
  }
}

/// Refuses a first line that could be a count or labels, or whose values may have shifted.
void refuse_doubtful_top(Page& page, const List& list, const Vocabulary& data) {
  const Counts counts = counts_in(page, list);
  refuse_counts(page, list,
                {.total = counts.total && list.separator == kUnseparated,
                 .above = counts.above && list.rows.size() == 2},
                "values");
  if (list.had_margin && list.rows.size() == 1 && !page.bare()) {
    page.fail_row(
        list.rows[0],
        "the first value is missing; to start after the empty fields, set " + mention("skip", "0"));
  }
  if (!list.lined || page.bare() || list.labelled || list.rows.size() < 2) return;
  // A game's table may well start with 0, 1, 2, but then it does so down its side too.
  if (list.separator != kSpaces && count_fields(list.rows[0], list.separator) > 2 &&
      numbers_columns(list.rows[0], list.separator, data) && !counts_rows(page, list))
    page.doubt_line(list.rows[0], "the columns' labels");
}

/// Whether it is one list over several lines, each of which ends with a comma but for the last.
bool is_wrapped(const List& list) {
  const auto goes_on = [](std::string_view row) { return trim(row).ends_with(','); };
  return list.lined && !goes_on(list.rows.back()) &&
         std::all_of(list.rows.begin(), list.rows.end() - 1, goes_on);
}

/// Of the JSON that a table was written as, its values. Any other key could change their meaning.
std::string_view text_of_values(Page& page) {
  const std::string_view text = trim(page.text());
  if (!text.starts_with('{') || !holds(text, ':')) return page.text();
  const std::vector<Json> whole = values_of(page, text);
  std::string_view values;
  bool plain = whole.size() == 1;
  for (const Json& member : items_of(page, whole.at(0))) {
    const std::string_view key = characters_of(page, member.key);
    if (key == "values" && values.empty() && member.kind == Json::kList) {
      values = member.text;
    } else if (key != "law" && key != "notes") {
      plain = false;
    }
  }
  if (!plain || values.empty())
    page.fail("this is a JSON object, but not of a table; save the list of values alone");
  return values;
}

}  // namespace

ParsedValues parse_values(Page& page, bool all_values) {
  Vocabulary data = numbers(2);
  data.values_in = [plain = data.values_in](std::string_view word) {
    return plain(without_sign(word));
  };
  data.width = 1;
  data.rows_may_count = true;
  data.written_values = kMaxSide;
  const List list = read_list(page, text_of_values(page), data);
  if (list.rows.empty()) page.fail("there are no numbers here");
  refuse_doubtful_top(page, list, data);

  const bool wrapped = is_wrapped(list);
  ParsedValues parsed{.rows = list.rows.size(), .labels_from_zero = list.labels_from_zero};
  std::size_t cols = 0;
  for (const std::string_view row : list.rows) {
    const std::size_t before = parsed.values.size();
    for_each_entry(page, list.separator, row,
                   [&](const Field& field) { page.push(parsed.values, integer_of(page, field)); });
    const std::size_t length = parsed.values.size() - before;
    if (length == 0) page.fail_row(row, "there are no numbers here");
    if (std::exchange(cols, length) != length && before > 0 && !wrapped) {
      page.fail_row(
          row,
          fmt::format(
              "this row has {}, unlike the rows above; a list stands on one line, or in one column",
              counted(length, "number")));
    }
  }
  if (parsed.values.size() == 1)
    page.fail("this is one number; put commas or spaces between the values");
  if (wrapped) parsed.rows = 0;
  settle_shape(list, parsed, all_values, [&](std::size_t row, const Message& fault) {
    page.fail_row(list.rows[row], fault);
  });
  return parsed;
}

ParsedValues values_of_rows(std::vector<laws::Integer> values, std::uint64_t rows,
                            bool all_values) {
  if (values.size() == 1) throw InputError("this is one number, and no list of values");
  ParsedValues parsed{std::move(values), rows};
  settle_shape({}, parsed, all_values,
               [](std::size_t /*row*/, const Message& fault) { throw InputError(fault); });
  return parsed;
}

}  // namespace xorboard::io
