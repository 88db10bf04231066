// Lists of the lights that each button advances.
#include <fmt/format.h>

#include <algorithm>

#include "base/characters.hpp"
#include "io/lists/entries.hpp"
#include "io/text/decoder.hpp"
#include "io/text/page.hpp"
#include "xorboard/rules.hpp"

namespace xorboard {
namespace {

using io::Page;

void check_light(Page& page, std::string_view word, std::uint64_t index,
                 std::optional<std::uint64_t> lights) {
  if (!lights || index < *lights) return;
  page.fail(word, fmt::format("there is no light {}: the board has {}", word,
                              io::counted(*lights, "cell")));
}

/// In "1,2 2,3" or "AB BC", a separator is likely to part two buttons.
void refuse_joined_buttons(Page& page, std::string_view entry) {
  const auto is_light = [](char c) { return io::is_digit(c) || io::is_letter(c); };
  bool commas = false;
  bool words = false;
  std::size_t space = io::kNowhere;
  for (std::size_t i = 1; i < entry.size(); ++i) {
    if (!is_light(entry[i - 1])) continue;
    const std::string_view rest = io::trim(entry.substr(i + (entry[i] == ',' ? 1 : 0)));
    if (rest.empty() || !is_light(rest[0])) continue;
    commas = commas || entry[i] == ',';
    words = words || (io::is_letter(entry[i - 1]) && io::is_letter(entry[i]));
    if (io::is_blank(entry[i])) space = std::min(space, i);
  }
  if (space != io::kNowhere ? !commas && !words : !(commas && words)) return;
  page.fail(entry.substr(space == io::kNowhere ? 0 : space),
            "these look like several buttons; put ';' between them");
}

/// "AB;BC", if the text is letters of one case and nothing else.
std::optional<Buttons> parse_letters(Page& page, std::optional<std::uint64_t> lights) {
  std::vector<std::string_view> entries;
  char first = 0;
  for (std::string_view rest = page.text(); !rest.empty();) {
    for (std::string_view line = io::without_comment(io::take_until(rest, '\n')); !line.empty();) {
      const std::string_view entry = io::trim(io::take_until(line, ';'));
      for (const char c : entry) {
        if (first == 0 && io::is_letter(c)) first = c < 'a' ? 'A' : 'a';
        if (!io::holds(" \t,\"", c) && (!io::is_letter(c) || (c < 'a') != (first < 'a')))
          return std::nullopt;
      }
      if (std::ranges::any_of(entry, io::is_letter)) page.push(entries, entry);
    }
  }
  if (entries.empty()) return std::nullopt;
  Buttons buttons;
  for (const std::string_view entry : entries) {
    refuse_joined_buttons(page, entry);
    page.push(buttons.lights, {});
    for (std::size_t i = 0; i < entry.size(); ++i) {
      if (!io::is_letter(entry[i])) continue;
      check_light(page, entry.substr(i, 1), entry[i] - first, lights);
      page.push(buttons.lights.back(), static_cast<std::uint64_t>(entry[i] - first));
    }
  }
  return buttons;
}

Buttons parse_numbers(Page& page, std::optional<std::uint64_t> lights, const ListOptions& how) {
  const io::Entries entries = io::find_entries(page, false);
  if (entries.list.empty()) page.fail("the list has no buttons");
  if (entries.bracketed && !how.base) page.assumed(entries.list[0], "counted the lights from 1");
  const unsigned base = how.base.value_or(1);
  Buttons buttons;
  for (const std::string_view entry : entries.list) {
    if (!entries.decimal_commas) refuse_joined_buttons(page, entry);
    page.push(buttons.lights, {});
    io::Words words(entry, entries.decimal_commas);
    for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
      const std::uint64_t light = io::number_of(page, word, "light");
      if (light < base)
        page.fail(word, "there is no light 0: lights count from 1, or set " + mention("base", "0"));
      check_light(page, word, light - base, lights);
      page.push(buttons.lights.back(), light - base);
    }
  }
  return buttons;
}

}  // namespace

ParsedRule read_buttons(const Source& source, std::optional<std::uint64_t> lights,
                        const ListOptions& how, const Options& options) {
  Job job(options);
  io::GrowingText text(job);
  io::read_whole(source, job, text);
  Page page(text.view(), source, job);
  std::optional<Buttons> letters = parse_letters(page, lights);
  return io::with_notes(
      ParsedRule{letters ? std::move(*letters) : parse_numbers(page, lights, how)}, page);
}

ParsedRule read_buttons(const Source& source, std::optional<std::uint64_t> lights,
                        const Options& options) {
  return read_buttons(source, lights, {}, options);
}

}  // namespace xorboard
