#include "io/boards/masks.hpp"

#include <fmt/format.h>

#include <bit>

#include "base/board_planes.hpp"
#include "base/characters.hpp"
#include "io/boards/layouts.hpp"
#include "io/text/numeral.hpp"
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
    // A spreadsheet or JavaScript has rounded such a number.
    if (holds_any(digits, "eE.") && parse_real(digits).value_or(0) > 0x1p53)
      refuse("; write all its digits");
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

/// Lights the cells of one mask, among the `count` from `first` on.
void add_mask(Page& page, std::string_view word, std::uint64_t first, std::uint64_t count,
              bool high_first, BitGrid& lit) {
  const Natural mask = mask_value(page, word);
  if (mask.bit_width() > count) {
    page.fail(word, fmt::format("{} has {} bits, but stands for {}; check ", quote(word),
                                mask.bit_width(), counted(count, "cell")) +
                        mention("size") + " and " + mention("from"));
  }
  for (std::size_t i = 0; i < mask.words().size(); ++i) {
    for (Word rest = mask.words()[i]; rest != 0; rest &= rest - 1) {
      const std::uint64_t bit = std::uint64_t{64} * i + std::countr_zero(rest);
      lit.set(first + (high_first ? count - 1 - bit : bit), true);
    }
  }
}

void add_index(Page& page, std::string_view word, Size size, unsigned base, BitGrid& lit) {
  const std::optional<std::uint64_t> index = parse_number(word);
  if (!index) page.fail(word, quote(word) + " is not the number of a cell");
  if (*index - base >= cells_in(size)) page.fail(word, no_such_cell(*index, size, base));
  lit.set(*index - base, true);
}

}  // namespace

std::string_view take_number(std::string_view& text) {
  constexpr std::string_view kBetween = " \t\n,;|/\"'()[]{}#";
  while (!text.empty() && holds(kBetween, text[0])) {
    const bool comment = text.starts_with("# ") || text.starts_with("//");
    if (text[0] == '#' && !comment) break;
    text.remove_prefix(comment ? std::min(text.size(), text.find('\n')) : 1);
  }
  const std::string_view word = text.substr(0, text.find_first_of(kBetween, 1));
  text.remove_prefix(word.size());
  return word;
}

bool is_mask(std::string_view word) { return word.size() > 3 && bits_of_a_digit(word) != 0; }

Board read_numbers(Page& page, std::string_view text, Size size, const ReadOptions& how) {
  page.hold(static_cast<double>(size.rows) * static_cast<double>(size.cols) / 8);
  BitGrid lit(size.rows, size.cols);
  const std::uint64_t wanted = how.from == From::kBits ? 1 : size.rows;
  const std::uint64_t each = cells_in(size) / wanted;
  std::uint64_t found = 0;
  std::string_view rest = text;
  for (std::string_view word; !(word = take_number(rest)).empty(); ++found) {
    page.tick();
    if (how.from == From::kIndices) {
      add_index(page, word, size, how.base.value_or(1), lit);
    } else if (found < wanted) {
      add_mask(page, word, found * each, each, how.high_first, lit);
    }
  }
  if (how.from == From::kIndices) {
    if (!how.base && found > 0)
      page.assumed(text,
                   "counted the cells from 1; if they count from 0, set " + mention("base", "0"));
    if (found == 0 && !holds_any(text, "[({"))
      page.assumed(text, "no cell is listed, so none is lit");
  } else if (found > wanted && found % wanted == 0) {
    page.fail_several(found / wanted);
  } else if (found != wanted) {
    page.fail(text,
              fmt::format("this board needs {}, but has {}", counted(wanted, "number"), found));
  }
  return board_of(std::move(lit));
}

Message no_such_cell(std::uint64_t index, Size size, unsigned base) {
  return fmt::format("there is no cell {}: they count from {} to {}; check ", index, base,
                     cells_in(size) - 1 + base) +
         mention("base") + " and " + mention("size");
}

Message size_wanted(const ReadOptions& how) {
  const char* from = how.from == From::kBits      ? "bits"
                     : how.from == From::kRowBits ? "row-bits"
                                                  : "indices";
  return mention("from", from) + " needs the board's shape; give it with " + mention("size");
}

}  // namespace xorboard::io
