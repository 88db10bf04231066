// Effects as a player describes them: "red: 1 1 0", or the board before and after, "120>231".
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "base/characters.hpp"
#include "io/boards/board_text.hpp"
#include "io/lists/lists.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

using Steps = std::vector<std::int64_t>;

struct EffectRow {
  std::string_view name;
  std::string_view effect;
};

EffectRow split_name(std::string_view row) {
  if (const Field whole = field_at(core_of(row), kUnseparated); whole.quoted) row = whole.text;
  const std::size_t colon = row.find(':');
  if (colon == kNowhere) return {{}, core_of(row)};
  return {field_at(trim(row.substr(0, colon)), kUnseparated).text, core_of(row.substr(colon + 1))};
}

/// A title may have a colon too, but no steps after it.
bool is_described(const EffectRow& row) {
  const bool steps =
      !row.effect.empty() && !has_letters(row.effect) && holds_any(row.effect, "0123456789");
  return holds(row.effect, '>') || (!row.name.empty() && steps);
}

/// A # may also be a lit cell, or start a name.
std::string_view without_remark(const Page& page, std::string_view line) {
  const std::string_view kept = without_comment(line);
  if (kept.size() == line.size() || !is_described(split_name(line))) return kept;
  const std::string_view remark = line.substr(kept.size());
  if (holds(line, '>') && !has_letters(remark) && !holds_any(remark, "0123456789")) return line;
  if (trim(kept).empty() && trim(line).starts_with('#') && !trim(line).starts_with("# "))
    page.fail_row(line, "this could be a button or a comment; drop the #, or put a space after it");
  return kept;
}

std::vector<EffectRow> rows_of_lines(Page& page) {
  std::vector<EffectRow> rows;
  const bool alone = !holds(trim(page.text()), '\n');
  for (std::string_view rest = page.text(); !rest.empty(); page.tick()) {
    std::string_view line = without_remark(page, take_until(rest, '\n'));
    const bool several =
        alone || holds_any(line.substr(std::min(line.find(';'), line.size())), ":>");
    while (!is_blank_row(line))
      page.push(rows, split_name(several ? take_until(line, ';') : std::exchange(line, {})));
  }
  return rows;
}

/// A list of strings, or an object with a member for each button. None for any other value.
std::vector<EffectRow> rows_of_value(Page& page) {
  const std::vector<Json> values = values_of(page, page.text());
  std::vector<EffectRow> rows;
  for (const Json& item : values.size() == 1 ? items_of(page, values[0]) : std::vector<Json>()) {
    const bool flat = item.kind == Json::kList && !starts_value(item.inner());
    if (item.kind != Json::kString && (!flat || item.key.empty())) return {};
    const std::string_view text = flat ? item.inner() : plain_characters(page, item);
    page.push(rows,
              item.key.empty() ? split_name(text) : EffectRow{characters_of(page, item.key), text});
  }
  return rows;
}

/// A number for each light.
Steps numbers_in(Page& page, std::string_view text, const ReadSettings& how) {
  Page part(page, text);
  part.take_as_bare();
  const Board cells = read_board_text(part, text, how).board;
  page.hold(16 * static_cast<double>(cells.rows()) * static_cast<double>(cells.cols()));
  const Turns all = exact_numbers(cells, how.wide != nullptr ? *how.wide : WideNumbers());
  Steps numbers;
  for (std::size_t i = 0; i < all.times.size(); ++i) {
    if (all.shape.get(i / cells.cols(), i % cells.cols()) != kHole) numbers.push_back(all.times[i]);
  }
  return numbers;
}

Steps observed_steps(Page& page, std::string_view text, ReadSettings how, const Puzzle& puzzle) {
  how.integers = Integers::kBelowStates;
  how.wide = nullptr;
  std::string_view first = text.substr(0, text.find('>'));
  // An arrow's shaft is no cell on a board of digits.
  if ((first.ends_with('-') || first.ends_with('=')) && holds_any(first, "0123456789") &&
      !holds(text.substr(first.size()), '-'))
    first.remove_suffix(1);
  const Steps before = numbers_in(page, core_of(first), how);
  Steps steps = numbers_in(page, core_of(text.substr(text.find('>') + 1)), how);
  if (before.size() != steps.size()) {
    page.fail(text, fmt::format("this board has {} before the press, and {} after it",
                                counted(before.size(), "light"), steps.size()));
  }
  std::optional<std::size_t> at_an_end;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const std::int64_t states =
        i < puzzle.light_states.size() ? puzzle.light_states[i] : how.states;
    if (std::max(before[i], steps[i]) >= states)
      page.fail(text, fmt::format("light {} has {} states here, from 0; see ", i + 1, states) +
                          mention("states"));
    if (!at_an_end && (steps[i] == 0 || steps[i] == states - 1)) at_an_end = i;
    steps[i] -= before[i];
  }
  if (puzzle.ends != Ends::kStop || !at_an_end) return steps;
  page.fail(text, fmt::format("light {} is at an end after this press, so under ", *at_an_end + 1) +
                      mention("ends", "stop") +
                      fmt::format(" a step may have been cut short; if none was, write the steps "
                                  "themselves: {}",
                                  fmt::join(steps, " ")));
}

}  // namespace

std::optional<ParsedRule> parse_described_effects(Page& page, const ReadSettings& how,
                                                  const Puzzle& puzzle) {
  if (!holds_any(page.text(), ":>")) return std::nullopt;
  std::vector<EffectRow> rows =
      starts_value(page.text()) ? rows_of_value(page) : rows_of_lines(page);
  if (std::ranges::none_of(rows, is_described)) return std::nullopt;
  const auto is_title = [](const EffectRow& row) {
    return !is_described(row) && !holds_any(row.effect, "0123456789") &&
           (row.effect.empty() || has_prose(row.effect));
  };
  for (; !page.bare() && is_title(rows.front()); rows.erase(rows.begin()))
    page.skipped(rows.front().name.empty() ? rows.front().effect : rows.front().name,
                 "skipped this title");

  WideNumbers wide;
  std::optional<Columns> columns;
  std::size_t lights = 0;
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const auto& [name, effect] : rows) {
    if (trim(effect).empty()) page.fail(name, "this button has no steps");
    const Steps steps = holds(effect, '>') ? observed_steps(page, effect, how, puzzle)
                                           : numbers_in(page, effect, exact_settings(wide));
    if (!columns) {
      lights = steps.size();
      columns.emplace(lights, rows.size(), static_cast<double>(lights * rows.size()), page.job());
    }
    if (steps.size() != lights) {
      page.fail(effect, fmt::format("this button has {}, but the first has {}",
                                    counted(steps.size(), "step"), lights));
    }
    const std::int64_t states = how.states;
    for (std::size_t i = 0; i < lights; ++i)
      columns->add(i, names.size(),
                   puzzle.signs_matter() ? steps[i] : (steps[i] % states + states) % states);
    names.push_back(trim(name).empty() ? fmt::format("button {}", names.size() + 1)
                                       : std::string(trim(name)));
    if (printable(names.back()) != names.back() || holds_any(names.back(), "\n\t"))
      page.fail(name, "a button's name cannot hold a control character");
    if (!seen.insert(names.back()).second)
      page.fail(name.empty() ? effect : name, "two buttons are named " + quote(names.back()));
  }
  if (!columns) return std::nullopt;
  ParsedRule parsed = columns->finish();
  if (std::ranges::any_of(rows, [](const EffectRow& row) { return !row.name.empty(); }))
    std::get<Buttons>(parsed.rule).names = std::move(names);
  return with_notes(std::move(parsed), page);
}

}  // namespace xorboard::io
