// A game ID of Simon Tatham's Flip is WIDTHxHEIGHT:MATRIX,GRID. Both parts are bits in hex, the
// highest first. With n cells, bit i × n + j of the matrix says that pressing i flips j.
#include <fmt/format.h>

#include <cmath>

#include "base/board_planes.hpp"
#include "base/characters.hpp"
#include "io/boards/board_text.hpp"

namespace xorboard::io {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";

/// Calls `visit` with the index of each set bit of `hex`, which must hold `bits` of them.
template <class Visit>
void read_hex(Page& page, std::string_view hex, double bits, std::string_view part, Visit visit) {
  const auto held = 4 * static_cast<double>(hex.size());
  if (held < bits || held >= bits + 4) {
    page.fail(hex, fmt::format("the {} of this Flip ID has {}, but its size needs {:.0f}", part,
                               counted(hex.size(), "digit"), std::ceil(bits / 4)));
  }
  for (std::size_t i = 0; i < hex.size(); ++i) {
    page.tick();
    const std::size_t digit = kHexDigits.find(to_lower(hex[i]));
    if (digit == kNowhere) page.fail(hex.substr(i), "a Flip ID holds hex digits alone here");
    for (unsigned bit = 0; bit < 4; ++bit) {
      const std::uint64_t index = std::uint64_t{4} * i + bit;
      if ((digit << bit & 8) != 0 && static_cast<double>(index) < bits) visit(index);
    }
  }
}

constexpr std::string_view kLink = "flip.html#";

/// What follows the `#` of a link, with characters in place of their % escapes.
std::string id_of_link(std::string_view link) {
  std::string id;
  for (link.remove_prefix(link.find(kLink) + kLink.size()); !link.empty();) {
    const auto digit = [&](std::size_t at) {
      return at < link.size() ? kHexDigits.find(to_lower(link[at])) : kNowhere;
    };
    const bool escape = link[0] == '%' && digit(1) >= 2 && digit(1) < 7 && digit(2) != kNowhere;
    id += escape ? static_cast<char>(16 * digit(1) + digit(2)) : link[0];
    link.remove_prefix(escape ? 3 : 1);
  }
  return id;
}

bool is_link(std::string_view text) {
  constexpr std::size_t kLongestAddress = 300;
  const std::size_t at = text.substr(0, kLongestAddress).find(kLink);
  return at != kNowhere && !holds_any(text.substr(0, at), " \n");
}

}  // namespace

bool is_flip_id(std::string_view text) {
  if (is_link(text)) return true;
  constexpr std::size_t kLongestSize = 40;
  const std::size_t end = text.substr(0, kLongestSize).find_first_of(":#");
  if (end == kNowhere || end + 1 == text.size() || is_blank(text[end + 1])) return false;
  std::string_view size = text.substr(0, end);
  if (size.ends_with('c') || size.ends_with('r')) size.remove_suffix(1);
  const std::string_view width = take_until(size, 'x');
  // One number is a square. Since a title may start so too, the rest must look right.
  const std::string_view rest = text.substr(end + 1);
  const bool square = !holds(text.substr(0, end), 'x') && text[end] == ':' && holds(rest, ',') &&
                      rest.find_first_not_of("0123456789abcdefABCDEF,") == kNowhere;
  return all_digits(width) && width[0] != '0' && (square || (all_digits(size) && size[0] != '0'));
}

ParsedBoard read_flip_id(Page& page, std::string_view id) {
  if (is_link(id)) {
    const std::string bare = id_of_link(id);
    if (is_link(bare) || (!is_flip_id(bare) && bare.find_first_of(":#") != bare.find('#')) ||
        !holds_any(bare, ":#"))
      page.fail(id, "this link holds no game ID of Flip");
    return read_flip_id(page, page.keep(bare, id));
  }
  const std::size_t end = id.find_first_of(":#");
  if (id[end] == '#') {
    page.fail(id,
              "this is a random seed of Flip; give its game ID, from Specific in the Game menu");
  }
  const std::string_view sides = id.substr(0, is_digit(id[end - 1]) ? end : end - 1);
  const Size turned =
      parse_size(holds(sides, 'x') ? std::string(sides) : fmt::format("{0}x{0}", sides))
          .value_or(Size{});
  std::string_view grid = id.substr(end + 1);
  if (!holds(grid, ',')) page.fail(id, "this Flip ID has no ',' and grid after its matrix");
  const std::string_view matrix = take_until(grid, ',');

  const double cells = static_cast<double>(turned.rows) * static_cast<double>(turned.cols);
  BitGrid lit(turned.cols, turned.rows);
  read_hex(page, grid, cells, "grid", [&](std::uint64_t cell) { lit.set(cell, true); });
  const std::uint64_t count = turned.rows * turned.cols;
  Buttons buttons{.on_cells = true};
  page.hold(cells * sizeof(std::vector<std::uint64_t>));
  buttons.lights.resize(count);
  read_hex(page, matrix, cells * cells, "matrix",
           [&](std::uint64_t bit) { page.push(buttons.lights[bit / count], bit % count); });
  return {.board = board_of(std::move(lit)), .buttons = std::move(buttons)};
}

}  // namespace xorboard::io
