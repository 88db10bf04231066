#include "io/boards/masks.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>

#include "base/board_planes.hpp"
#include "base/characters.hpp"
#include "io/boards/board_text.hpp"
#include "io/boards/cases.hpp"
#include "io/boards/layouts.hpp"
#include "io/text/words.hpp"
#include "xorboard/coins_text.hpp"

namespace xorboard::io {
namespace {

/// 4 after 0x, 1 after 0b, and else 0.
unsigned bits_of_a_digit(std::string_view word) {
  if (word.size() < 3 || word[0] != '0') return 0;
  return to_lower(word[1]) == 'x' ? 4 : to_lower(word[1]) == 'b' ? 1 : 0;
}

Natural mask_value(Page& page, std::string_view word) {
  const auto refuse = [&](std::string_view advice) {
    page.fail(word,
              fmt::format("{} is not a number in decimal, 0x… or 0b…{}", quote(word), advice));
  };
  // C and JavaScript put letters after a long number.
  std::string_view digits = word.substr(0, word.find_last_not_of("uUlLn") + 1);
  const unsigned width = bits_of_a_digit(digits);
  if (width == 0) {
    if (digits.empty() || !is_digit(digits[0])) refuse("");
    if (digits.size() > 1 && digits[0] == '0' && is_digit(digits[1]))
      refuse("; put 0b or 0x before it, or take its first 0 off");
    refuse_rounded(page, digits);
    try {
      return parse_natural(digits);
    } catch (const InputError&) {
      refuse("");
    }
  }
  digits.remove_prefix(2);
  std::vector<Word> words(ceil_div(digits.size() * width, 64));
  std::uint64_t place = 0;
  for (auto c = digits.rbegin(); c != digits.rend(); ++c) {
    if (*c == '_') continue;
    const std::size_t digit = std::string_view("0123456789abcdef").find(to_lower(*c));
    if (digit >> width != 0) refuse("");
    words[place / 64] |= Word{digit} << place % 64;
    place += width;
  }
  return Natural::from_words(std::move(words));
}

/// Appends the numbers of `row`, among which `/` may part the rows of a board.
void split_numbers(Page& page, const List& list, std::string_view row, const ReadSettings& how,
                   std::vector<Field>& numbers) {
  const std::size_t before = numbers.size();
  for (std::string_view rest = row; !rest.empty();)
    split_entry(page, list.separator,
                how.from == From::kRowBits ? take_until(rest, '/') : std::exchange(rest, {}),
                numbers);
  const std::size_t count = numbers.size() - before;
  const bool grouped = list.bracketed && list.rows.size() > 1;
  if (how.from == From::kPairs && (count % 2 != 0 || (grouped && count > 2)))
    page.fail_row(row, quote(trim(row)) + " is not a row and a column, or pairs of them");
}

Board board_of_numbers(Page& page, std::string_view text, std::span<const Field> numbers, Size size,
                       const ReadSettings& how) {
  if (how.from >= From::kIndices) {
    std::vector<std::uint64_t> indices;
    for (const Field& field : numbers)
      page.push(indices, number_of(page, field, "the number of a cell"));
    if (!how.base && !indices.empty())
      page.assumed(text,
                   "counted the cells from 1; if they count from 0, set " + mention("base", "0"));
    return lit_board(
        page.job(), indices, size, how.from, how.base.value_or(1),
        [&](std::size_t at, const Message& fault) { page.fail(numbers[at].text, fault); });
  }
  const std::uint64_t wanted = how.from == From::kBits ? 1 : size.rows;
  if (numbers.size() > wanted && numbers.size() % wanted == 0)
    page.fail_several(numbers.size() / wanted);
  if (numbers.size() != wanted) page.fail(text, masks_wanted(wanted, numbers.size()));
  page.hold(static_cast<double>(size.rows) * static_cast<double>(size.cols) / 8);
  BitGrid lit(size.rows, size.cols);
  const std::uint64_t each = cells_in(size) / wanted;
  for (std::size_t i = 0; i < wanted; ++i, page.tick()) {
    const std::string_view word = numeral_of(numbers[i]);
    if (const auto fault = light_mask(mask_value(page, word), i * each, each, how.high_first, lit))
      page.fail(word, quote(word) + *fault);
  }
  return board_of(std::move(lit));
}

List list_of_numbers(Page& page, std::string_view text, bool many, const ReadSettings& how) {
  Vocabulary data = numbers(how.from == From::kPairs ? 2 : 1);
  data.one_a_line = many;
  data.rows_may_count = !many;
  // A mask in hex that lacks its 0x is no title.
  data.values_in = [is_number = data.values_in](std::string_view word) {
    return made_of(word, "0123456789ABCDEF") ? 1 : is_number(word);
  };
  List list = read_list(page, text, data);
  if (many && list.rows.size() > 1 && is_end(list.rows.back())) list.rows.pop_back();
  if (how.from == From::kPairs) refuse_columns_first(page, list);
  if (how.from == From::kPairs && list.separator == ';' && holds(list.rows[0], ','))
    page.fail_row(list.rows[0],
                  "these commas could be decimal marks, or part pairs; use one separator");
  // Columns with names of their own, as in "mask,par", hold different things.
  const auto is_own = [](std::string_view name) { return !name.empty() && !is_digit(name.back()); };
  if (how.from != From::kPairs && list.names.size() > 1 &&
      std::ranges::any_of(list.names, is_own) &&
      list.names.size() == count_fields(list.rows[0], list.separator))
    page.fail_row(list.header, "these columns may not all hold cells; keep only those that do" +
                                   page.how_to_drop(list.header, "above such columns alone"));
  if (how.from < From::kIndices) return list;
  const Counts counts = counts_in(page, list);
  const std::string_view things = many ? "boards" : "cells";
  how.from == From::kPairs ? take_counts(page, list, {.total = counts.total}, things)
                           : refuse_counts(page, list, counts, things);
  return list;
}

}  // namespace

bool is_mask(std::string_view word) {
  return word.size() > 3 && bits_of_a_digit(word) != 0 && !holds(word.substr(2), 'x');
}

std::optional<Message> light_mask(const Natural& mask, std::uint64_t first, std::uint64_t count,
                                  bool high_first, BitGrid& lit) {
  if (mask.bit_width() > count) {
    return fmt::format(" has {} bits, but stands for {}; check ", mask.bit_width(),
                       counted(count, "cell")) +
           mention("size") + " and " + mention("from");
  }
  for (std::size_t i = 0; i < mask.words().size(); ++i) {
    for (Word rest = mask.words()[i]; rest != 0; rest &= rest - 1) {
      const std::uint64_t bit = std::uint64_t{64} * i + std::countr_zero(rest);
      lit.set(first + (high_first ? count - 1 - bit : bit), true);
    }
  }
  return std::nullopt;
}

Message masks_wanted(std::uint64_t wanted, std::uint64_t given) {
  return fmt::format("this board needs {}, but has {}; check ", counted(wanted, "number"), given) +
         mention("size");
}

Board lit_board(Job& job, std::span<const std::uint64_t> indices, Size size, From from,
                unsigned base, const std::function<void(std::size_t, const Message&)>& fail) {
  const auto held =
      job.reserve(static_cast<double>(size.rows) * static_cast<double>(size.cols) / 8, "the board");
  BitGrid lit(size.rows, size.cols);
  const auto index_at = [&](std::size_t at, std::uint64_t count, std::string_view thing) {
    if (indices[at] - base >= count) {
      fail(at, fmt::format("there is no {} {}: they count from {} to {}; check ", thing,
                           indices[at], base, count - 1 + base) +
                   mention("base") + " and " + mention("size"));
    }
    return indices[at] - base;
  };
  for (std::size_t at = 0; at < indices.size(); at += from == From::kPairs ? 2 : 1) {
    job.poll_at(at / 2);
    const std::uint64_t row = from == From::kPairs ? index_at(at, size.rows, "row") : 0;
    lit.set(from == From::kPairs ? row * size.cols + index_at(at + 1, size.cols, "column")
                                 : index_at(at, cells_in(size), "cell"),
            true);
  }
  return board_of(std::move(lit));
}

Board read_numbers(Page& page, std::string_view text, Size size, const ReadSettings& how) {
  List list = list_of_numbers(page, text, false, how);
  if (list.rows.empty()) page.fail("there are no numbers here; a board with no lit cell is []");
  std::vector<Field> numbers;
  for (const std::string_view row : list.rows) split_numbers(page, list, row, how, numbers);
  return board_of_numbers(page, text, numbers, size, how);
}

NumberedBoards::NumberedBoards(Page& page, Size size, const ReadSettings& how)
    : size_(size), how_(how) {
  List list = list_of_numbers(page, page.text(), true, how);
  const std::uint64_t each = how.from == From::kRowBits ? size.rows : 1;
  const bool unlabelled = list.lined && !page.bare() && !list.labelled;
  if (list.lined && how.from == From::kPairs) {
    const auto above = std::ranges::adjacent_find(list.rows, gap_between);
    if (above != list.rows.end())
      page.fail_row(above[1],
                    "each line is a board, so no blank line may part them; an empty one is []");
  }
  if (unlabelled && how.from < From::kIndices && counts_rows(page, list) &&
      count_fields(list.rows[0], list.separator) == each + 1)
    page.doubt_column(list.rows[0], "labels");
  list.bracketed = false;
  for (const std::string_view row : list.rows) {
    split_numbers(page, list, row, how, numbers_);
    if (how.from >= From::kIndices) page.push(boards_, {row, numbers_.size()});
  }
  if (how.from >= From::kIndices || numbers_.empty()) return;
  const std::uint64_t after_first = numbers_.size() - 1;
  if (!page.bare() && after_first > 0 && after_first % each == 0 &&
      numbers_[0].text == std::to_string(after_first / each)) {
    const bool own_line = count_fields(list.rows[0], list.separator) == 1;
    if (own_line && each == 1) page.doubt_line(list.rows[0], "the number of boards");
    if (!own_line && unlabelled && list.rows.size() == 1 && list.separator == kSpaces)
      page.doubt_column(list.rows[0], "the number of boards");
    if (own_line) {
      page.skipped(list.rows[0], "skipped the number of boards");
      numbers_.erase(numbers_.begin());
    }
  }
  // A line that ends inside a board, or a short first one, is more likely to hold something else.
  const auto width_of = [&](std::string_view row) { return count_fields(row, list.separator); };
  const auto is_uneven = [&](std::string_view row) {
    return width_of(row) > 1 ? width_of(row) % each != 0 && !holds(row, '/')
                             : each > 1 && row.data() != list.rows[0].data();
  };
  if (list.lined && list.separator != kUnseparated && list.rows.size() > 1) {
    if (const auto row = std::ranges::find_if(list.rows, is_uneven); row != list.rows.end())
      page.fail_row(*row, fmt::format("this line is no whole number of boards of {} rows", each));
    if (unlabelled && width_of(list.rows[0]) == 2 && width_of(list.rows[1]) != 2 &&
        size_line(list.rows[0]))
      page.doubt_line(list.rows[0], "the boards' size");
  }
  // One number too many or too few would shift every board after it.
  if (numbers_.size() % each != 0) {
    page.fail(fmt::format("these {} are no whole number of boards of {}; check ",
                          counted(numbers_.size(), "number"), counted(each, "row")) +
              mention("size"));
  }
  for (std::size_t end = each; end <= numbers_.size(); end += each)
    page.push(boards_, {numbers_[end - each].text, end});
}

std::optional<std::string_view> NumberedBoards::advance() {
  return taken_ < boards_.size() ? std::optional(boards_[taken_++].first) : std::nullopt;
}

Board NumberedBoards::read(Page& page) const {
  const std::size_t start = taken_ > 1 ? boards_[taken_ - 2].second : 0;
  const auto& [text, end] = boards_[taken_ - 1];
  return board_of_numbers(page, text, std::span(numbers_).subspan(start, end - start), size_, how_);
}

Message size_wanted(const ReadSettings& how) {
  constexpr std::array kNames = {"cells", "bits", "row-bits", "indices", "pairs"};
  return mention("from", kNames.at(static_cast<std::size_t>(how.from))) +
         " needs the board's shape; give it with " + mention("size");
}

}  // namespace xorboard::io
