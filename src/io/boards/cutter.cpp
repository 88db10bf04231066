#include "base/characters.hpp"
#include "io/boards/board_text.hpp"
#include "io/boards/cases.hpp"
#include "io/boards/layouts.hpp"
#include "io/boards/marks.hpp"
#include "io/boards/rows.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

/// Takes a line off `text` if it is the name of the board below it.
std::string_view take_name(const Cutter& cutter, std::string_view& text) {
  const ReadSettings& how = cutter.how;
  std::string_view rest = text;
  const std::string_view line = cutter.take_line(rest);
  if (!has_letters(line.substr(0, 100)) || is_flip_id(trim(line)) || starts_value(line) ||
      is_all_marks(line, how.marks))
    return {};
  std::string_view below = rest;
  std::string_view sample = cutter.take_line(below);
  if (size_line(sample) && !could_be_cells(sample, how)) sample = cutter.take_line(below);
  if (sample.empty() || is_only_words(sample, how)) return {};
  sample = first_row(sample);
  const Vocabulary cells = cells_like(sample, how);
  if (names_columns(line, sample, cells)) return {};
  const bool short_name = cutter.closed && !has_prose(line) &&
                          count_cells(line, how) != cells.width &&
                          !holds_any(trim(line), " \t,;/|") &&
                          (!has_letters(sample) || cells.values_in(trim(line)) == 0);
  if (!short_name && classify(line, sample, cells) != Line::kTitle) return {};
  text = rest;
  return trim(line);
}

std::optional<Case> take_sized(const Cutter& cutter, std::string_view& text, bool width_first) {
  const ReadSettings& how = cutter.how;
  const std::string_view name = take_name(cutter, text);
  const std::string_view heading = cutter.take_line(text);
  const std::optional<SizeLine> sides = size_line(heading);
  if (!sides) return std::nullopt;
  const Size size = width_first ? Size{sides->size.cols, sides->size.rows} : sides->size;
  if (size != how.size.value_or(size)) return std::nullopt;
  std::string_view rows;
  for (std::uint64_t i = 0; i < size.rows; ++i) {
    const std::string_view row = cutter.take_line(text);
    if (is_whole_board(row) || count_cells(row, how) != size.cols) return std::nullopt;
    rows = spanning(i == 0 ? row : rows, row);
  }
  // "2 2" above rows of two digits may be one of them.
  return Case{rows, name, size, !could_be_cells(heading, how) || is_whole_board(heading),
              count_cells(heading, how) != size.cols};
}

std::optional<Case> take_named(const Cutter& cutter, std::string_view& text) {
  const std::string_view name = take_name(cutter, text);
  if (name.empty()) return std::nullopt;
  std::string_view rows = cutter.take_line(text);
  for (std::string_view rest = text; take_name(cutter, rest).empty(); text = rest) {
    const std::string_view row = cutter.take_line(rest);
    if (row.empty()) break;
    if (gap_between(rows, row) || is_whole_board(row)) return std::nullopt;
    rows = spanning(rows, row);
  }
  const std::optional<Size>& size = cutter.how.size;
  if (size && count_cells(rows, cutter.how) / 2 >= cells_in(*size)) return std::nullopt;
  return Case{rows, name};
}

std::optional<Case> take_by_size(const Cutter& cutter, std::string_view& text) {
  const ReadSettings& how = cutter.how;
  if (!how.size) return std::nullopt;
  std::string_view rows = cutter.take_line(text);
  if (is_whole_board(rows)) return Case{rows};
  std::uint64_t cells = count_cells(rows, how);
  const std::uint64_t layer = cells_in(*how.size) / how.layers.value_or(1);
  while (cells < cells_in(*how.size)) {
    const std::string_view row = cutter.take_line(text);
    const bool between_layers = cells > 0 && layer > 0 && cells % layer == 0;
    if (row.empty() || (gap_between(rows, row) && !between_layers)) return std::nullopt;
    rows = spanning(rows, row);
    cells += count_cells(row, how);
  }
  if (cells > cells_in(*how.size)) return std::nullopt;
  return Case{rows, {}, how.size};
}

Case take_block(const Cutter& cutter, std::string_view& text) {
  std::string_view rows = cutter.take_line(text);
  for (std::string_view rest = text;; text = rest) {
    const std::string_view row = cutter.take_line(rest);
    if (row.empty() || gap_between(rows, row)) return {rows};
    rows = spanning(rows, row);
  }
}

}  // namespace

std::optional<Case> Cutter::take(Cut cut, std::string_view& text) const {
  if (std::string_view rest = text; take_line(rest).empty()) return std::nullopt;
  if (cut == Cut::kWhole) return Case{std::exchange(text, text.substr(text.size()))};
  std::string_view rest = text;
  const std::optional<Case> found = cut <= Cut::kWidthFirst
                                        ? take_sized(*this, rest, cut == Cut::kWidthFirst)
                                    : cut == Cut::kNamed  ? take_named(*this, rest)
                                    : cut == Cut::kBySize ? take_by_size(*this, rest)
                                    : cut == Cut::kBlocks ? take_block(*this, rest)
                                                          : Case{take_line(rest)};
  if (found) text = rest;
  return found;
}

std::string_view Cutter::take_line(std::string_view& text) const {
  // A spreadsheet's empty row parts two boards, unless a size tells where they end.
  const bool empty_cells = how.size && how.empty != Empty::kRefused;
  while (!text.empty()) {
    page.tick();
    const std::string_view line = take_until(text, '\n');
    if (empty_cells ? !trim(line).empty() : !is_blank_row(line)) return line;
  }
  return text;
}

bool names_columns(std::string_view line, std::string_view sample, const Vocabulary& cells) {
  const char separator = separator_of(sample);
  if (separator == kSpaces || count_fields(line, separator) < 2) return false;
  return classify(line, sample, cells) == Line::kTitle ||
         (numbers_columns(line, separator, cells) &&
          (count_fields(line, separator) > 2 || line[0] != '0'));
}

bool is_end(std::string_view line) { return same_ignoring_case(trim(line), "end"); }

bool is_only_words(std::string_view line, const ReadSettings& how) {
  return has_prose(line, "HTht") && !is_flip_id(trim(line)) && !starts_value(line) &&
         !is_all_marks(line, how.marks) && !(is_whole_board(line) && !holds(trim(line), ' '));
}

}  // namespace xorboard::io
