#include "io/boards/cuts.hpp"

#include "base/characters.hpp"
#include "io/boards/find_rows.hpp"
#include "io/boards/headings.hpp"
#include "io/boards/layouts.hpp"
#include "io/boards/marks.hpp"
#include "io/boards/masks.hpp"
#include "io/boards/table.hpp"
#include "io/text/fields.hpp"

namespace xorboard::io {
namespace {

/// Whether a line of words holds no board, so that it may be passed over.
bool holds_no_board(std::string_view line, const ReadOptions& how) {
  return !is_flip_id(trim(line)) && !holds(line, '[') && !holds_joined_rows(line, how) &&
         !(is_whole_board(line) && is_digit(trim(line)[0])) && !is_all_marks(line, how.marks);
}

/// Takes a line off `text` if it is the name of the board below it.
std::string_view take_name(const Cutter& cutter, std::string_view& text) {
  const ReadOptions& how = cutter.how;
  std::string_view rest = text;
  const std::string_view line = cutter.take_line(rest);
  if (std::ranges::none_of(line, is_letter) || !holds_no_board(line, how)) return {};
  std::string_view below = rest;
  std::string_view sample = cutter.take_line(below);
  if (size_line(sample) && cutter.is_no_row(sample)) sample = cutter.take_line(below);
  if (sample.empty() || is_named_header(line, sample) || holds_row(trim(line), sample, how))
    return {};
  const auto foreign = [&](char c) {
    return is_letter(c) && !holds(sample, c) && !holds(how.lit, c);
  };
  const bool short_name = cutter.closed && count_cells(line, how) != count_cells(sample, how) &&
                          std::ranges::any_of(line, foreign);
  if (!short_name && !is_title(trim(line), sample, how)) return {};
  text = rest;
  return trim(line);
}

std::optional<Case> take_sized(const Cutter& cutter, std::string_view& text, bool width_first) {
  const std::string_view name = take_name(cutter, text);
  const std::string_view heading = cutter.take_line(text);
  const std::optional<SizeLine> sides = size_line(heading);
  if (!sides) return std::nullopt;
  const Size size = width_first ? Size{sides->cols, sides->rows} : Size{sides->rows, sides->cols};
  if (size != cutter.how.size.value_or(size)) return std::nullopt;
  std::string_view rows;
  for (std::uint64_t i = 0; i < size.rows; ++i) {
    const std::string_view row = cutter.take_line(text);
    if (is_whole_board(row) || count_cells(row, cutter.how) != size.cols) return std::nullopt;
    rows = spanning(i == 0 ? row : rows, row);
  }
  // "2 2" above rows of two digits may be one of them.
  const bool no_row = cutter.is_no_row(heading) || is_whole_board(heading) ||
                      count_cells(heading, cutter.how) != size.cols;
  return Case{rows, name, size, no_row && cells_in(size) > 1};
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
  if (!cutter.how.size) return std::nullopt;
  std::string_view rows = cutter.take_line(text);
  if (is_whole_board(rows)) return Case{rows};
  std::uint64_t cells = count_cells(rows, cutter.how);
  const std::uint64_t layer = cells_in(*cutter.how.size) / cutter.how.layers.value_or(1);
  while (cells < cells_in(*cutter.how.size)) {
    const std::string_view row = cutter.take_line(text);
    const bool between_layers = cells > 0 && layer > 0 && cells % layer == 0;
    if (row.empty() || (gap_between(rows, row) && !between_layers)) return std::nullopt;
    rows = spanning(rows, row);
    cells += count_cells(row, cutter.how);
  }
  if (cells > cells_in(*cutter.how.size)) return std::nullopt;
  return Case{rows, {}, cutter.how.size};
}

Case take_block(const Cutter& cutter, std::string_view& text) {
  std::string_view rows = cutter.take_line(text);
  for (std::string_view rest = text;; text = rest) {
    const std::string_view row = cutter.take_line(rest);
    if (row.empty() || gap_between(rows, row)) return {rows};
    rows = spanning(rows, row);
  }
}

std::optional<Case> take_masks(const ReadOptions& how, std::string_view& text) {
  const std::string_view first = take_number(text);
  std::string_view last = first;
  const std::uint64_t numbers = how.from == From::kRowBits && how.size ? how.size->rows : 1;
  for (std::uint64_t i = 1; i < numbers && !last.empty(); ++i) last = take_number(text);
  return last.empty() ? std::nullopt : std::optional(Case{spanning(first, last)});
}

}  // namespace

std::optional<Case> Cutter::take(Cut cut, std::string_view& text) const {
  if (std::string_view rest = text; cut != Cut::kMasks && take_line(rest).empty())
    return std::nullopt;
  std::string_view rest = text;
  const std::optional<Case> found = cut <= Cut::kWidthFirst
                                        ? take_sized(*this, rest, cut == Cut::kWidthFirst)
                                    : cut == Cut::kNamed  ? take_named(*this, rest)
                                    : cut == Cut::kBySize ? take_by_size(*this, rest)
                                    : cut == Cut::kBlocks ? take_block(*this, rest)
                                    : cut == Cut::kLines  ? Case{take_line(rest)}
                                                          : take_masks(how, rest);
  if (found) text = rest;
  return found;
}

std::string_view Cutter::take_line(std::string_view& text) const {
  // A spreadsheet's empty row parts two boards, unless a size tells where they end.
  const bool empty_cells = how.size && how.empty != Empty::kRefused;
  while (!text.empty()) {
    const std::string_view line = take_until(text, '\n');
    const std::string_view core = empty_cells ? trim(line) : core_of(line);
    const bool comment =
        how.from != From::kCells && (core.starts_with("# ") || core.starts_with("//"));
    if (!core.empty() && !comment) return line;
  }
  return text;
}

bool Cutter::is_no_row(std::string_view line) const {
  const auto large = [&](char c) {
    return is_digit(c) && static_cast<unsigned>(c - '0') >= how.states;
  };
  return std::ranges::any_of(line, large) && !is_all_marks(line, how.marks);
}

bool is_end(std::string_view line) { return same_ignoring_case(trim(line), "end"); }

bool is_list_title(std::string_view line, const ReadOptions& how) {
  return has_prose(line, "HTht") && holds_no_board(line, how);
}

}  // namespace xorboard::io
