#include "io/lists/effect_rows.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "io/boards/board_text.hpp"
#include "io/lists/lists.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

using EffectRows = std::vector<EffectRow>;

bool has_digits(std::string_view text) { return holds_any(text, "0123456789"); }
bool are_numbers(std::string_view text) { return has_digits(text) && !has_letters(text); }

EffectRow split_name(std::string_view row) {
  if (const Field whole = field_at(core_of(row), kUnseparated); whole.quoted) row = whole.text;
  const std::size_t colon = row.find(':');
  if (colon == kNowhere) return {{}, core_of(row)};
  return {field_at(trim(row.substr(0, colon)), kUnseparated).text, core_of(row.substr(colon + 1))};
}

/// A title may have a colon too, but no steps after it.
bool is_described(const EffectRow& row, std::string_view lit) {
  const bool mask = !lit.empty() && row.effect.find(lit) != kNowhere && !has_prose(row.effect);
  return holds(row.effect, '>') || (!row.name.empty() && (are_numbers(row.effect) || mask));
}

/// A # may also be a lit cell, or lie in a name.
std::string_view without_remark(const Page& page, std::string_view line) {
  const std::string_view kept = without_comment(line);
  const std::string_view remark = line.substr(kept.size());
  if (holds(line, '>') && !has_letters(remark) && !has_digits(remark)) return line;
  const std::size_t colon = remark.rfind(':');
  const std::string_view effect = colon == kNowhere ? "" : remark.substr(colon + 1);
  if (!are_numbers(effect) && !holds(effect, '>')) return kept;
  if (trim(kept).empty() && !(remark.starts_with('#') && !remark.starts_with("# "))) return kept;
  const std::string_view start = kept.substr(kept.rfind(';') + 1);
  if (has_letters(start) && !holds_any(start, ":>")) return line;
  page.fail(remark,
            "this could be a button or a comment; drop the #, or put the comment on a "
            "line of its own, with a space after the #");
}

EffectRows rows_of_lines(Page& page, std::string_view text) {
  EffectRows rows;
  const bool alone = !holds(trim(text), '\n');
  for (; !text.empty(); page.tick()) {
    std::string_view line = without_remark(page, take_until(text, '\n'));
    if (is_rule(line) && holds(line, '|')) continue;
    const bool several =
        alone || holds_any(line.substr(std::min(line.find(';'), line.size())), ":>");
    while (!is_blank_row(line))
      page.push(rows, split_name(several ? take_until(line, ';') : std::exchange(line, {})));
  }
  return rows;
}

/// A list of strings, or an object with a member for each button. None for any other value.
EffectRows rows_of_value(Page& page, std::string_view text) {
  const std::vector<Json> values = values_of(page, text);
  EffectRows rows;
  for (const Json& item : values.size() == 1 ? items_of(page, values[0]) : std::vector<Json>()) {
    const bool flat = item.kind == Json::kList && !starts_value(item.inner());
    if (item.kind != Json::kString && (!flat || item.key.empty())) return {};
    std::string_view own = flat ? item.inner() : plain_characters(page, item);
    if (flat && all_digits(own)) own = item.text;  // without its brackets, [11] would be two steps
    page.push(rows,
              item.key.empty() ? split_name(own) : EffectRow{characters_of(page, item.key), own});
  }
  return rows;
}

/// Takes the first column for names, in a table of a spreadsheet or of Markdown. Every row from the
/// first with a name must have one.
void name_by_first_column(Page& page, EffectRows& rows) {
  Table table;
  for (const EffectRow& row : rows) {
    const bool barred = holds(row.effect, '|');
    page.push(table.rows, barred ? trim(page.replaced(row.effect, "|", "\t")) : row.effect);
  }
  const char separator = table.rows.empty() ? kSpaces : separator_of(table.rows.back());
  EffectRows named;
  for (std::size_t i = 0; i < rows.size() && separator != kSpaces; ++i) {
    const std::string_view name = field_at(table.rows[i], separator).text;
    const std::string_view steps = after_fields(table.rows[i], separator, 1);
    if (has_letters(name) && !word_value(name) && are_numbers(steps)) {
      page.push(named, {name, steps});
    } else if (named.empty() || named.back().name.empty()) {
      page.push(named, {rows[i].name, table.rows[i]});
    } else {
      return;
    }
  }
  if (named.empty() || named.back().name.empty()) return;
  find_separator(page, table);  // for its refusal of a name that runs over two lines
  if (const std::string_view last = named.back().name; is_among(last, {"total", "sum"}))
    page.fail(last, "this could be a button, or the sum of the rows; delete it, or rename it");
  rows = std::move(named);
}

void take_headings(Page& page, EffectRows& rows, std::string_view lit) {
  for (; !is_described(rows.front(), lit); rows.erase(rows.begin())) {
    const auto [name, effect] = rows.front();
    const auto has_number = [&](char separator) {
      return std::ranges::any_of(fields_of(page, rows.front().effect, separator), are_numbers);
    };
    // No field of a title, or of the names of columns, is a number.
    const bool words = name.empty() && (has_prose(effect) || holds_any(effect, ",;\t")) &&
                       std::ranges::none_of(std::string_view(",;\t"), has_number);
    if (!effect.empty() && !words) break;
    page.skipped(name.empty() ? effect : name, "skipped this title");
  }
  const auto [name, effect] = rows.front();
  if (rows.size() == 1 || page.line_of(effect) == page.line_of(rows[1].effect)) return;
  const bool lacks_a_name = name.empty() && !holds(effect, '>') && !rows[1].name.empty();
  if (lacks_a_name || counts_fields(effect) || (!name.empty() && !is_described(rows.front(), lit)))
    page.doubt_line(name.empty() ? effect : name, "a heading");
}

}  // namespace

std::vector<EffectRow> effect_rows(Page& page, const ReadSettings& how) {
  const std::string_view text = page.replaced(page.text(), "→", " > ");
  const bool is_value = starts_value(text);
  if (!holds_any(text, ":>") && (is_value || !has_letters(text))) return {};
  EffectRows rows = is_value ? rows_of_value(page, text) : rows_of_lines(page, text);
  const auto described = [&](const EffectRow& row) { return is_described(row, how.lit); };
  if (std::ranges::none_of(rows, described)) name_by_first_column(page, rows);
  if (std::ranges::none_of(rows, described)) return {};
  if (!page.bare() && !is_value) take_headings(page, rows, how.lit);
  return rows;
}

}  // namespace xorboard::io
