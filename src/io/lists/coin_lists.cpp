// Lists of coins, of moves and of shapes.
#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/boards/board_text.hpp"
#include "io/boards/cases.hpp"
#include "io/lists/lists.hpp"
#include "io/text/numeral.hpp"
#include "io/text/words.hpp"
#include "xorboard/coins_text.hpp"

namespace xorboard {
namespace io {
namespace {

using coins::Range;

std::uint64_t coordinate_of(Page& page, std::string_view word, const Numbering& how) {
  word = trim(word);
  if (word.empty()) page.fail(word, "a range needs both ends, as in 2..9");
  const std::uint64_t coin = number_of(page, {word}, how.expected);
  if (coin < how.first) {
    page.fail(word,
              fmt::format("there is no {0} {1}: {0}s count from {2}", how.noun, coin, how.first));
  }
  return coin - how.first;
}

Range range_of(Page& page, const Field& field, const Numbering& how = {}) {
  if (const auto coin = short_value(field.text); coin && *coin >= how.first)
    return {*coin - how.first, *coin - how.first};
  const std::string_view text = numeral_of(field);
  const std::size_t dots = text.find("..");
  const std::uint64_t first = coordinate_of(page, text.substr(0, dots), how);
  const std::uint64_t last =
      dots == kNowhere ? first : coordinate_of(page, text.substr(dots + 2), how);
  if (last < first) {
    page.fail(text,
              fmt::format("the range {}..{} runs backwards", first + how.first, last + how.first));
  }
  return {first, last};
}

/// The page's text, with no spaces in "1 .. 2".
std::string_view with_tight_ranges(Page& page) {
  const std::string_view text = page.text();
  if (!holds(text, '.') || (text.find(" ..") == kNowhere && text.find(".. ") == kNowhere))
    return text;
  std::string tight;
  for (std::size_t i = 0; i < text.size(); ++i, page.tick()) {
    const std::string_view rest = text.substr(i, 10);
    if (rest[0] != ' ' || !(tight.ends_with("..") || trim(rest).starts_with("..")))
      tight += rest[0];
  }
  return page.keep(std::move(tight), page.text());
}

std::vector<coins::Coin> cells_of_shape(Page& page, std::string_view text) {
  // A board of one mark needs no question here: its bottom right cell is lit.
  ReadSettings how{{.states = 2}};
  how.states_adjustable = false;
  const char mark = trim(text).back();
  if (!holds("01._-", mark) && made_of(text, std::string(" \t\n/") + mark)) how.lit = mark;
  Page part(page, text);
  if (!has_prose(text)) part.take_as_bare();
  Board board;
  try {
    board = read_board_text(part, text, how).board;
  } catch (const InputError& error) {
    throw InputError(error.message() + " (draw shapes with 0 and 1)");
  }
  if (board.get(board.rows() - 1, board.cols() - 1) != 1)
    page.fail_row(text, "the bottom right cell of this shape must be lit");
  constexpr double kBytesForACell = 256;
  page.hold(kBytesForACell * static_cast<double>(board.rows()) * static_cast<double>(board.cols()));
  std::vector<coins::Coin> cells;
  for (std::uint64_t cell = 0; cell < board.rows() * board.cols(); ++cell, page.tick()) {
    if (board.get(cell / board.cols(), cell % board.cols()) == 1)
      cells.push_back({cell / board.cols(), cell % board.cols()});
  }
  return cells;
}

}  // namespace

coins::CoinList parse_coins(Page& page, std::size_t dimensions, const Numbering& how) {
  List list = read_list(page, with_tight_ranges(page), numbers(dimensions));
  if (dimensions == 2) refuse_columns_first(page, list);
  const Counts total{.total = counts_in(page, list).total};
  dimensions == 1 ? refuse_counts(page, list, total, "coins")
                  : take_counts(page, list, total, "coins");
  coins::CoinList coins;
  page.hold(static_cast<double>(list.rows.size() * dimensions) * sizeof(Range));
  coins.reserve(list.rows.size(), dimensions);
  std::vector<Range> box;
  for (const std::string_view row : list.rows) {
    box.clear();
    for_each_entry(page, list.separator, row, [&](const Field& field) {
      const bool remark =
          box.size() >= dimensions && list.names.size() > dimensions && has_prose(field.text);
      if (remark && coins.size() == 0)
        page.skipped(field.text, "passed over the words after each coin");
      if (!remark) page.push(box, range_of(page, field, how));
    });
    if (box.empty()) continue;
    if (box.size() != dimensions) {
      page.fail(trim(row),
                fmt::format("this {0} has {1}, but the {2}'s {0}s have {3}; put {4}", how.noun,
                            counted(box.size(), "coordinate"), how.whole, dimensions,
                            box.size() > dimensions ? fmt::format("';' between {}s", how.noun)
                                                    : "',' between coordinates"));
    }
    coins.add_box(box);
  }
  return coins;
}

std::vector<std::vector<std::uint64_t>> parse_moves(Page& page) {
  constexpr double kBytesForACoin = 32;
  constexpr double kBytesForAMove = 256;
  Vocabulary data = numbers();
  data.rows_may_count = true;
  const List list = read_list(page, with_tight_ranges(page), data);
  std::vector<std::vector<std::uint64_t>> moves;
  for (const std::string_view row : list.rows) {
    std::vector<std::uint64_t> move;
    for_each_entry(page, list.separator, row, [&](const Field& field) {
      const Range range = range_of(page, field);
      page.hold(kBytesForACoin * static_cast<double>(range.last - range.first + 1));
      for (std::uint64_t coin = range.first; coin <= range.last; ++coin, page.tick())
        move.push_back(coin);
    });
    if (move.empty()) continue;
    page.hold(kBytesForAMove);
    moves.push_back(move);
    std::ranges::sort(move);
    if (const auto twice = std::ranges::adjacent_find(move); twice != move.end())
      page.fail_row(row, fmt::format("this move lists coin {} twice", *twice + 1));
  }
  if (moves.empty()) page.fail("there are no moves in this file");
  return moves;
}

std::vector<std::vector<coins::Coin>> parse_shapes(Page& page) {
  const ReadSettings plain;
  const Cutter cutter{page, plain};
  std::vector<std::vector<coins::Coin>> shapes;
  for (std::string_view rest = page.text(); const auto block = cutter.take(Cut::kBlocks, rest);)
    shapes.push_back(cells_of_shape(page, block->text));
  if (shapes.empty()) page.fail("there are no shapes in this file");
  return shapes;
}

}  // namespace io

std::string coins::to_string(const CoinList& coins) {
  std::string text;
  for (std::size_t i = 0; i < coins.size(); ++i) {
    const char* separator = i == 0 ? "" : "; ";
    for (const Range range : coins[i]) {
      text.append(std::exchange(separator, ",")).append(std::to_string(range.first + 1));
      if (range.last > range.first) text.append("..").append(std::to_string(range.last + 1));
    }
  }
  return text;
}

}  // namespace xorboard
