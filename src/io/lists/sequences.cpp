// Presses as `solve` writes them: in order, by name, or as numbers of either sign.
#include <fmt/format.h>

#include <map>
#include <set>

#include "base/characters.hpp"
#include "io/boards/board_text.hpp"
#include "io/lists/lists.hpp"
#include "io/text/words.hpp"
#include "xorboard/support/answer_words.hpp"

namespace xorboard::io {
namespace {

using Indices = std::map<std::string_view, std::uint64_t>;

bool is_backward(std::string_view word) { return word == "-1" || word == "−1"; }

/// Rows and columns, which count from `base`. Where the presses are `flat`, text gives the column
/// alone.
DirectedSequence parse_places(Page& page, std::string_view text, unsigned base, bool flat) {
  const std::size_t width = flat && base == 1 ? 1 : 2;
  Vocabulary data = numbers(width);
  data.values_in = [plain = data.values_in](std::string_view word) {
    return is_backward(word) ? 1 : plain(word);
  };
  const List list = read_list(page, text, data);
  DirectedSequence sequence;
  for (const std::string_view row : list.rows) {
    std::vector<std::uint64_t> place;
    bool backward = false;
    for_each_entry(page, list.separator, row, [&](const Field& field) {
      if (place.size() == width && is_backward(trim(field.text)) && !std::exchange(backward, true))
        return;
      place.push_back(
          number_of(page, field, width == 1 ? "the number of a button" : "a row or a column") -
          base);
      if (place.back() + base < base) page.fail(field.text, "presses in text count from 1");
    });
    if (place.empty()) continue;
    if (place.size() != width) {
      page.fail(row, quote(trim(row)) + " is no press; one is " +
                         (width == 1 ? "a number, with ';' before the next"
                                     : "a row and a column, such as 2,3"));
    }
    page.push(sequence.places, {width == 1 ? 0 : place[0], place.back()});
    sequence.backward.push_back(backward);
  }
  return sequence;
}

/// A name is found as it is, and as the decoder gives it outside JSON.
Indices indices_of(Page& page, const std::vector<std::string>& names) {
  Indices indices;
  for (const std::string& name : names) {
    indices[trim(name)] = &name - names.data();
    indices.emplace(trim(plain_text(page, name)), &name - names.data());
  }
  return indices;
}

/// The index of the name that `entry` is, and whether ",-1" follows it.
std::optional<std::pair<std::uint64_t, bool>> named_press(const Indices& indices,
                                                          std::string_view entry) {
  if (indices.contains(entry)) return {{indices.at(entry), false}};
  const std::size_t end = entry.find_last_of(", \t");
  const std::string_view name = core_of(entry.substr(0, end));
  if (end == kNowhere || !is_backward(entry.substr(end + 1)) || !indices.contains(name))
    return std::nullopt;
  return {{indices.at(name), true}};
}

}  // namespace

DirectedSequence parse_sequence(Page& page, const Puzzle& puzzle) {
  const Indices names = indices_of(page, press_names(puzzle));
  const bool flat = lists_presses(puzzle);
  std::string_view text = trim(page.text());
  const bool named = named_press(names, trim(text.substr(0, text.find('\n')))).has_value();
  if (!named && text.starts_with('{')) {
    const std::vector<Json> values = values_of(page, text);
    for (const Json& member : items_of(page, values.at(0))) {
      if (values.size() == 1 && member.key == "\"sequence\"" && member.kind == Json::kList)
        return parse_places(page, member.text, 0, flat);
    }
    page.fail(text, "this is not one JSON object with a list under \"sequence\"");
  }
  if (!named && (text.starts_with('[') || names.empty()))
    return parse_places(page, text, text.starts_with('[') ? 0 : 1, flat);
  DirectedSequence sequence;
  while (!text.empty()) {
    for (std::string_view line = trim(take_until(text, '\n')); !line.empty(); page.tick()) {
      // A name may hold a ';' itself.
      const std::string_view entry =
          named_press(names, line) ? std::exchange(line, {}) : trim(take_until(line, ';'));
      if (entry.empty()) continue;
      const auto press = named_press(names, entry);
      if (!press) {
        page.fail(entry, quote(entry) + (std::holds_alternative<Graph>(puzzle.rule)
                                             ? " is not a vertex of the graph"
                                             : " is not the name of a button"));
      }
      page.push(sequence.places, {0, press->first});
      sequence.backward.push_back(press->second);
    }
  }
  return sequence;
}

std::optional<Turns> parse_named_values(Page& page, const std::vector<std::string>& names) {
  const Indices indices = indices_of(page, names);
  Turns values{Board(1, names.size()), std::vector<std::int64_t>(names.size())};
  std::set<std::uint64_t> given;
  const bool in_one_line =
      !holds(trim(page.text()), '\n') &&
      std::ranges::none_of(names, [](const std::string& name) { return holds(name, ';'); });
  for (std::string_view rest = page.text(); !rest.empty();) {
    page.tick();
    const std::string_view line = trim(take_until(rest, in_one_line ? ';' : '\n'));
    if (line.empty()) continue;
    const std::size_t space = line.find_last_of(" \t");
    const auto found =
        space == kNowhere ? indices.end() : indices.find(trim(line.substr(0, space)));
    if (found == indices.end() && given.empty()) return std::nullopt;
    if (found == indices.end())
      page.fail_row(line, quote(line) + " is not a known name and a number");
    if (!given.insert(found->second).second) page.fail_row(line, "this name is listed twice");
    values.times[found->second] = exact_value(page, line.substr(space + 1));
  }
  return values;
}

Turns exact_numbers(const Board& cells, const WideNumbers& wide) {
  std::vector<std::int16_t> plain(cells.rows() * cells.cols());
  cells.read(0, plain.size(), plain.data());
  Turns numbers{Board(cells.rows(), cells.cols())};
  for (std::int16_t& cell : plain) {
    numbers.times.push_back(std::max<std::int16_t>(cell, 0));
    cell = std::min<std::int16_t>(cell, 0);
  }
  numbers.shape.write(0, plain.size(), plain.data());
  for (const auto& [index, number] : wide) numbers.times.at(index) = number;
  return numbers;
}

ReadSettings exact_settings(WideNumbers& wide) {
  ReadSettings how{{.states = 10}};
  how.integers = Integers::kAll;
  how.wide = &wide;
  return how;
}

}  // namespace xorboard::io
