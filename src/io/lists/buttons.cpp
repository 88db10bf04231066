// Lists of the lights that each button advances.
#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/lists/lists.hpp"

namespace xorboard::io {
namespace {

using LightLists = std::vector<std::vector<std::uint64_t>>;

bool has_repeat(std::vector<std::uint64_t> list) {
  std::ranges::sort(list);
  return std::ranges::adjacent_find(list) != list.end();
}

/// 'A' or 'a' if the lights are letters of that case, as in "AB;BC"; else 0.
char first_letter(Page& page) {
  const std::string_view last = last_entry(page, page.text());
  const auto letter = std::ranges::find_if(last, is_letter);
  if (letter == last.end() || std::ranges::any_of(last, is_digit)) return 0;
  return *letter < 'a' ? 'A' : 'a';
}

/// The lights that `field` names, as they are written: letters count from 1.
void add_lights(Page& page, const Field& field, char letters, bool alone,
                std::vector<std::uint64_t>& lights) {
  const std::string_view text = numeral_of(field);
  if (holds_any(text, " \t,") || (letters != 0 && text.size() > 1 && !alone))
    page.fail(text, "these look like several buttons; put ';' between them");
  if (letters == 0 && text.size() > 1 && text[0] == '0' && made_of(text, "01"))
    page.fail(text, steps_advice());
  if (letters == 0) return page.push(lights, number_of(page, field, "the number of a light"));
  for (const char& letter : text) {
    if (letter < letters || letter >= letters + 26)
      page.fail({&letter, 1}, quote(text) + " is not the letters of lights");
    page.push(lights, static_cast<std::uint64_t>(letter - letters) + 1);
  }
}

/// For a `light` that the board lacks, which stands at `place`.
[[noreturn]] void refuse_light(const Page& page, const List& list, std::string_view place,
                               std::uint64_t light, char letters,
                               std::optional<std::uint64_t> lights) {
  if (light == 0) {
    const bool header = list.lined && place.data() == list.rows[0].data() &&
                        numbers_columns(list.rows[0], list.separator, numbers());
    page.fail(place, "there is no light 0: lights count from 1, or set " + mention("base", "0") +
                         (header ? page.how_to_drop(place, "the columns' labels") : Message()));
  }
  if (place.size() == lights && made_of(place, "01")) page.fail(place, steps_advice());
  const std::string name =
      letters != 0 ? std::string(1, static_cast<char>(letters + light - 1)) : std::to_string(light);
  page.fail(place, fmt::format("there is no light {}: the board has {}", name,
                               counted(lights.value_or(kMaxSide), "cell")));
}

/// A line of counts, or a column of labels or of counts, would pass for lights.
void check_headings(Page& page, const List& list, const LightLists& written,
                    std::optional<std::uint64_t> lights) {
  if (!list.lined || page.bare() || written.size() < 2) return;
  const std::uint64_t others = written.size() - 1;
  const std::vector<std::uint64_t>& first = written[0];
  // A first line may also give the number of lights, alone or with that of the buttons.
  const bool sized =
      first.size() == 1
          ? first[0] == lights
          : first.size() == 2 && std::ranges::count(first, others) > 0 &&
                first[0] + first[1] - others == lights.value_or(std::max(first[0], first[1]));
  const bool wires_a_path = first.size() == 2 && first[0] != first[1] && counts_rows(page, list);
  Counts counts = counts_in(page, list);
  if (sized && !wires_a_path)
    counts = {.total = true, .inside = rows_count_themselves(page, list, 1)};
  refuse_counts(page, list, counts, "lights or of buttons");
  if (!list.labelled && counts_rows(page, list) && std::ranges::any_of(written, has_repeat))
    page.doubt_column(list.rows[0], "labels");
}

}  // namespace

bool are_steps(const LightLists& lists, std::optional<std::uint64_t> lights) {
  const std::size_t width = lists.empty() ? 0 : lists[0].size();
  if (width < 2 || width != lights.value_or(width)) return false;
  std::uint64_t least = kMaxSide;
  std::uint64_t most = 0;
  for (const std::vector<std::uint64_t>& list : lists) {
    if (list.size() != width) return false;
    least = std::min(least, std::ranges::min(list));
    most = std::max(most, std::ranges::max(list));
  }
  return least == 0 && (std::ranges::any_of(lists, has_repeat) || (most < 2 && lists.size() > 1));
}

Message steps_advice() {
  return "this looks like a step for each light, and not the numbers of lights; give such rows "
         "as " +
         mention("effects");
}

Buttons parse_buttons(Page& page, std::optional<std::uint64_t> lights, const ListOptions& how) {
  const char letters = first_letter(page);
  Vocabulary data = numbers();
  data.rows_may_count = true;
  if (letters != 0) {
    data.values_in = [letters](std::string_view word) -> std::uint64_t {
      const auto is_light = [&](char c) { return c >= letters && c - letters < 26; };
      return std::ranges::all_of(word, is_light) ? word.size() : 0;
    };
  }
  const List list = read_list(page, page.text(), data);
  if (list.rows.empty()) page.fail("the list has no buttons");
  Buttons buttons;
  std::vector<Field> fields;
  for (const std::string_view row : list.rows) {
    fields.clear();
    split_entry(page, list.separator, row, fields);
    if (fields.size() == 1 && fields[0].quoted &&
        numeral_of(fields[0]) == fields[0].text) {  // a spreadsheet's one cell, "1,2"
      const std::string_view cell = std::exchange(fields, {})[0].text;
      split_entry(page, separator_of(cell), cell, fields);
    }
    page.push(buttons.lights, {});
    for (const Field& field : fields)
      add_lights(page, field, letters, fields.size() == 1, buttons.lights.back());
  }
  if (letters == 0 && are_steps(buttons.lights, lights))
    page.fail_row(list.rows[0], steps_advice());
  if (letters == 0) check_headings(page, list, buttons.lights, lights);
  if (list.bracketed && !how.base) page.assumed(list.rows[0], "counted the lights from 1");
  const unsigned base = letters != 0 ? 1 : how.base.value_or(1);
  for (std::size_t i = 0; i < list.rows.size(); ++i, page.tick()) {
    for (std::uint64_t& light : buttons.lights[i]) {
      if (light < base || light - base >= lights.value_or(kMaxSide)) {
        const Field place =
            field_at(list.rows[i], list.separator, &light - buttons.lights[i].data());
        refuse_light(page, list, place.text.empty() ? list.rows[i] : place.text, light, letters,
                     lights);
      }
      light -= base;
    }
  }
  return buttons;
}

}  // namespace xorboard::io
