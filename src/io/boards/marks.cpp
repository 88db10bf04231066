#include "io/boards/marks.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/text/words.hpp"
#include "xorboard/support/answer_words.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::io {
namespace {

std::string_view take_mark(std::string_view& marks, bool commas) {
  if (commas) return trim(take_until(marks, ','));
  const std::string_view mark = first_character(marks);
  marks.remove_prefix(mark.size());
  return mark;
}

void check_marks(const ReadSettings& how) {
  const bool commas = holds(how.marks, ',');
  unsigned count = 0;
  for (std::string_view rest = how.marks; !rest.empty(); ++count) {
    const std::string_view mark = take_mark(rest, commas);
    if (mark.empty() || holds_any(mark, " \t;\"'[]{}()/|")) {
      throw InputError(mention("marks") +
                       " cannot hold a space, a bracket, a quote or a separator");
    }
    if (mark >= "０" && mark < "：")  // in a board's text, those become plain digits
      throw InputError(mention("marks") + " takes plain digits, and no full-width ones");
    if (listed_value(how.marks, mark) != count) {
      throw InputError(mention("marks") + fmt::format(" names {} twice", quote(mark)));
    }
  }
  if (count <= how.states) return;
  const Message fault =
      mention("marks") + fmt::format(" names {} marks, but there are {} states", count, how.states);
  throw InputError(how.states_adjustable ? fault + "; set " + mention("states") : fault);
}

}  // namespace

std::optional<unsigned> listed_value(std::string_view marks, std::string_view cell) {
  const bool commas = holds(marks, ',');
  for (unsigned value = 0; !marks.empty(); ++value) {
    if (take_mark(marks, commas) == cell) return value;
  }
  return std::nullopt;
}

bool has_digit_marks(std::string_view marks) { return holds_any(marks, "0123456789"); }

void check(const ReadSettings& how) {
  if (how.states < 2 || how.states > 256) {
    throw InputError(about("states") + "the number of states goes from 2 to 256");
  }
  if (how.size && std::min(how.size->rows, how.size->cols) == 0) {
    throw InputError(mention("size") + " has a side of 0; sides start at 1");
  }
  if (how.layers == 0U) throw InputError(mention("layers") + " starts at 1");
  if (how.base > 1U) throw InputError(mention("base") + " is 0 or 1");
  check_marks(how);
  if (how.lit.empty() || how.lit == "light" || how.lit == "dark") return;
  if (count_characters(how.lit) != 1 || is_digit(how.lit[0]) || holds("_?", how.lit[0])) {
    throw InputError(about("lit") + mention("lit") +
                     fmt::format(" takes one mark, such as X, not {}; digits and words have "
                                 "their own values",
                                 quote(how.lit)));
  }
}

bool is_one_cell(std::string_view field, const ReadSettings& how) {
  if (count_characters(field) < 2 || word_value(field) || listed_value(how.marks, field))
    return true;
  const auto value = whole_value(field);
  return value && *value < how.states && (field[0] != '0' || !all_digits(field));
}

bool is_all_marks(std::string_view text, std::string_view marks) {
  constexpr std::string_view kBetween = " \t\n,;\"'[]{}()/|";
  while (!marks.empty() && !text.empty()) {
    std::string_view cell = text.substr(0, text.find_first_of(kBetween));
    text.remove_prefix(std::max<std::size_t>(1, cell.size()));
    if (listed_value(marks, cell)) continue;
    for (; !cell.empty(); cell.remove_prefix(first_character(cell).size())) {
      if (!holds("_?", cell[0]) && !listed_value(marks, first_character(cell))) return false;
    }
  }
  return !marks.empty();
}

}  // namespace xorboard::io

std::vector<std::string> xorboard::value_words(std::string_view marks) {
  const bool commas = io::holds(marks, ',');
  std::vector<std::string> words;
  while (words.size() < 256)
    words.push_back(marks.empty() ? std::to_string(words.size())
                                  : printable(io::take_mark(marks, commas)));
  return words;
}
