// Effects as a player describes them: "red: 1 1 0", or the board before and after, "120>231".
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "base/board_planes.hpp"
#include "base/characters.hpp"
#include "io/boards/board_text.hpp"
#include "io/lists/effect_rows.hpp"
#include "io/lists/lists.hpp"

namespace xorboard::io {
namespace {

using Steps = std::vector<std::int64_t>;

/// A number for each light. `layout` keeps the shape of any board that is more than a list.
Steps numbers_in(Page& page, std::string_view text, const ReadSettings& how,
                 std::optional<Board>& layout) {
  Page part(page, text);
  part.take_as_bare();
  const Board cells = read_board_text(part, text, how).board;
  page.hold(16 * static_cast<double>(cells.rows()) * static_cast<double>(cells.cols()));
  const Turns all = exact_numbers(cells, how.wide != nullptr ? *how.wide : WideNumbers());
  if (!is_list(all.shape)) {
    if (layout && *layout != all.shape)
      page.fail(text, "this board differs in its size or its holes from one before it");
    layout = all.shape;
  }
  Steps numbers;
  for (std::size_t i = 0; i < all.times.size(); ++i) {
    if (all.shape.get(i / cells.cols(), i % cells.cols()) != kHole) numbers.push_back(all.times[i]);
  }
  return numbers;
}

/// The steps of "120>231".
Steps observed_steps(Page& page, std::string_view text, ReadSettings how, const Puzzle& puzzle,
                     std::optional<Board>& layout) {
  how.integers = Integers::kBelowStates;
  how.wide = nullptr;
  std::string_view first = text.substr(0, text.find('>'));
  // An arrow's shaft is no cell on a board of digits, or of other marks.
  const std::string_view cells = first.substr(0, first.find_last_not_of("-=") + 1);
  const bool has_others =
      how.marks.empty() ? holds_any(cells, "0123456789") : !holds_any(how.marks, "-=");
  if (has_others && !holds(cells, '-') && !holds(text.substr(first.size()), '-')) first = cells;
  const Steps before = numbers_in(page, core_of(first), how, layout);
  Steps steps = numbers_in(page, core_of(text.substr(text.find('>') + 1)), how, layout);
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

bool is_list(const Board& shape) {
  return std::min(shape.rows(), shape.cols()) <= 1 && BoardPlanes::of(shape)->holes.all(false);
}

std::optional<ParsedRule> parse_described_effects(Page& page, const ReadSettings& how,
                                                  const Puzzle& puzzle) {
  const std::vector<EffectRow> rows = effect_rows(page, how);
  WideNumbers wide;
  ReadSettings exact = exact_settings(wide);
  exact.lit = how.lit;
  std::optional<Board> layout;
  std::optional<Columns> columns;
  std::size_t lights = 0;
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const auto& [name, effect] : rows) {
    if (trim(effect).empty()) page.fail(name, "this button has no steps");
    const Steps steps = holds(effect, '>') ? observed_steps(page, effect, how, puzzle, layout)
                                           : numbers_in(page, effect, exact, layout);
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
  parsed.layout = std::move(layout);
  if (std::ranges::any_of(rows, [](const EffectRow& row) { return !row.name.empty(); }))
    std::get<Buttons>(parsed.rule).names = std::move(names);
  return with_notes(std::move(parsed), page);
}

}  // namespace xorboard::io
