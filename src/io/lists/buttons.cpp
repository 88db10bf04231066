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
  std::string_view text = trim(page.text());
  std::string_view last;
  for (; !text.empty(); page.tick()) {
    const std::string_view line = core_of(without_comment(take_until(text, '\n')));
    if (!is_blank_row(line)) last = line;
  }
  const auto letter = std::ranges::find_if(last, is_letter);
  return letter == last.end() || std::ranges::any_of(last, is_digit) ? 0
         : *letter < 'a'                                             ? 'A'
                                                                     : 'a';
}

/// The lights that `field` names, as they are written: letters count from 1.
void add_lights(Page& page, const Field& field, char letters, bool alone,
                std::vector<std::uint64_t>& lights) {
  const std::string_view text = numeral_of(field);
  if (holds_any(text, " \t,") || (letters != 0 && text.size() > 1 && !alone))
    page.fail(text, "these look like several buttons; put ';' between them");
  if (letters == 0 && text.size() > 1 && text[0] == '0' && made_of(text, "01"))
    page.fail(text, steps_advice());
  if (letters == 0) return page.push(lights, number_of(page, field, "light"));
  for (const char& letter : text) {
    if (letter < letters || letter >= letters + 26)
      page.fail({&letter, 1}, quote(text) + " is not the letters of lights");
    page.push(lights, static_cast<std::uint64_t>(letter - letters) + 1);
  }
}

/// A line of counts, or a column of labels or of counts, would pass for lights.
void check_headings(Page& page, const List& list, const LightLists& written,
                    std::optional<std::uint64_t> lights) {
  if (!list.lined || page.bare() || written.size() < 2) return;
  const std::uint64_t others = written.size() - 1;
  const std::vector<std::uint64_t>& first = written[0];
  if (first.size() <= 2 && std::ranges::count(first, others) > 0 && others > 1 &&
      rows_count_themselves(page, list, 1))
    page.doubt(list.rows[0], "this line and the first column could be counts",
               page.line_of(list.rows[0]), true);
  if (first.size() == 1 && (first[0] == others || first[0] == lights))
    page.doubt_line(list.rows[0], "the number of buttons or of lights");
  if (first.size() == 2 && std::ranges::count(first, others) > 0 &&
      first[0] + first[1] - others == lights.value_or(std::max(first[0], first[1])) &&
      (first[0] == first[1] ||
       std::ranges::none_of(written, [](const auto& each) { return each.size() == 2; }) ||
       !counts_rows(list, first[0])))
    page.doubt_line(list.rows[0], "the numbers of lights and of buttons");
  if (list.labelled) return;
  if (rows_count_themselves(page, list))
    page.doubt_column(list.rows[0], "the number of each button's lights");
  if ((counts_rows(list, 0) || counts_rows(list, 1)) && std::ranges::any_of(written, has_repeat))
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
  if (letters != 0) {
    data.values_in = [&](std::string_view word) -> std::uint64_t {
      const auto is_light = [&](char c) {
        return c >= letters && c - letters < std::min<std::int64_t>(26, lights.value_or(26));
      };
      return std::ranges::all_of(word, is_light) ? word.size() : 0;
    };
  }
  const List list = read_list(page, page.text(), data);
  if (list.rows.empty()) page.fail("the list has no buttons");
  Buttons buttons;
  std::vector<Field> fields;
  for (const std::string_view row : list.rows) {
    fields.clear();
    split_entry(page, list, row, fields);
    if (fields.size() == 1 && fields[0].quoted &&
        numeral_of(fields[0]) == fields[0].text) {  // a spreadsheet's one cell, "1,2"
      const std::string_view cell = std::exchange(fields, {})[0].text;
      split_entry(page, {.separator = separator_of(cell)}, cell, fields);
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
      const std::string_view place =
          field_at(list.rows[i], list.separator,
                   light < base || light - base >= lights.value_or(kMaxSide)
                       ? &light - buttons.lights[i].data()
                       : 0)
              .text;
      if (light < base) {
        const bool header = i == 0 && list.lined && counts_columns(list.rows[0], list.separator);
        page.fail(place, "there is no light 0: lights count from 1, or set " +
                             mention("base", "0") +
                             (header ? page.how_to_drop(place, "the columns' labels") : Message()));
      }
      if (light - base >= lights.value_or(kMaxSide)) {
        if (place.size() == lights && made_of(place, "01")) page.fail(place, steps_advice());
        page.fail(place,
                  fmt::format("there is no light {}: the board has {}",
                              letters != 0 ? std::string(1, static_cast<char>(letters + light - 1))
                                           : std::string(place),
                              counted(lights.value_or(kMaxSide), "cell")));
      }
      light -= base;
    }
  }
  return buttons;
}

}  // namespace xorboard::io
