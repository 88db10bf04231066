// One level in JSON: its board, its shape and its name.
#include <fmt/format.h>

#include <array>

#include "base/characters.hpp"
#include "io/boards/find_rows.hpp"
#include "io/boards/json_levels.hpp"
#include "io/boards/layouts.hpp"
#include "io/boards/marks.hpp"
#include "io/boards/masks.hpp"
#include "io/text/fields.hpp"
#include "io/text/literals.hpp"
#include "io/text/numeral.hpp"

namespace xorboard::io {
namespace {

/// 0 for a value that is no side.
std::uint64_t side_of(std::string_view value) { return whole_value(unquote(value)).value_or(0); }

/// The value of "size" or "n": 5, "5x5", [5, 5] or {"rows": 5, "cols": 5}.
Shape whole_shape(std::string_view value) {
  if (is_object(value)) return shape_of(value, {});
  if (is_list(value)) {
    Items sides(value);
    const std::uint64_t first = sides.next() ? side_of(sides.value) : 0;
    const std::uint64_t second = sides.next() ? side_of(sides.value) : 0;
    if (first == 0 || second == 0 || sides.next()) return {};
    return {.rows = first, .cols = second, .unordered = first != second};
  }
  const std::vector<std::string_view> sides = split_sides(unquote(value));
  if (sides.size() > 2) return {};
  return {.rows = side_of(sides[0]), .cols = side_of(sides.back()), .lone = sides.size() == 1};
}

enum class Says { kNothing, kRows, kCols, kSize, kN, kName, kTitle };

Says meaning_of(std::string_view key) {
  using enum Says;
  constexpr auto kKeys = std::to_array<std::pair<std::string_view, Says>>({{"rows", kRows},
                                                                           {"height", kRows},
                                                                           {"cols", kCols},
                                                                           {"columns", kCols},
                                                                           {"width", kCols},
                                                                           {"size", kSize},
                                                                           {"n", kN},
                                                                           {"name", kName},
                                                                           {"title", kTitle}});
  for (const auto& [name, says] : kKeys) {
    if (is_key(key, name)) return says;
  }
  return kNothing;
}

std::string_view member_named(std::string_view object, std::string_view name) {
  std::string_view found;
  for (Items items(object); items.next();) {
    if (!is_key(items.key, name)) continue;
    if (found.empty() || unquote(items.key) == name) found = items.value;
  }
  return found;
}

/// Without a key for its board, an object's board is its only array.
std::string_view only_array(Page& page, std::string_view object, const ReadOptions& how) {
  std::vector<std::string> keys;
  std::string_view found;
  std::uint64_t arrays = 0;
  for (Items items(object); items.next();) {
    if (keys.size() < 8) keys.push_back(quote(characters_of(items.key)));
    const bool of_an_answer = is_key(items.key, "factors") || is_key(items.key, "proof");
    const bool size = meaning_of(items.key) == Says::kSize && whole_shape(items.value).given();
    if (!items.value.starts_with('[') || of_an_answer || size) continue;
    found = items.value;
    ++arrays;
  }
  if (arrays == 1 && how.field.empty()) return found;
  page.fail(object, fmt::format("this JSON object has no \"{}\"; name the key of the board with ",
                                how.field.empty() ? "board" : how.field) +
                        mention("field") + ", from " + listed(keys, "and"));
}

/// Takes the level's name and shape from `object`, and gives its board.
std::string_view open_object(Page& page, std::string_view object, LevelText& level,
                             const ReadOptions& how) {
  std::string_view key;
  bool named = false;
  bool more = false;
  const std::string_view member = board_member(object, how);
  for (Items items(object); items.next();) {
    const Says says = meaning_of(items.key);
    const bool plain = !is_opener(items.value[0]) && items.value != "null";
    if (plain && (says == Says::kName || (says == Says::kTitle && !named)))
      level.name = characters_of(items.value);
    named = named || (plain && says == Says::kName);
    more = more || (says == Says::kNothing && items.value.data() != member.data());
  }
  level.shape = shape_of(object, level.shape);
  const std::string_view board = member.empty() ? only_array(page, object, how) : member;
  if (!more && !member.empty()) return board;
  for (Items items(object); key.empty() && items.next();) {
    if (items.value.data() == board.data()) key = items.key;
  }
  page.skipped(board,
               fmt::format("read {} of this JSON object as the board, and passed over the rest",
                           quote(characters_of(key))));
  return board;
}

/// Whether a board shows its own rows.
bool has_rows(std::string_view board, const ReadOptions& how) {
  if (!is_list(board)) return holds_any(trim(board), "/|\n([") || is_whole_board(board);
  Items items(board);
  if (!items.next()) return false;
  const std::string_view first = items.value;
  return is_opener(first[0]) || holds(board, ';') ||
         (is_string(first) && !is_one_cell(characters_of(first), how) && items.next());
}

/// The size of a board that does not show its rows. `cells` is 0 where it cannot be counted.
Size size_for(Page& page, std::string_view board, Shape shape, std::uint64_t cells,
              const ReadOptions& how) {
  if (shape.rows == 0 && shape.cols != 0) shape.rows = cells / shape.cols;
  if (shape.cols == 0 && shape.rows != 0) shape.cols = cells / shape.rows;
  const Size own{shape.rows, shape.cols};
  const bool fits = cells_in(own) != 0 && (cells == 0 || cells == cells_in(own));
  if (how.size && !fits && shape.certain)
    page.assumed(board,
                 "passed over this level's own size, which does not fit, for " + mention("size"));
  if (how.size && (!fits || shape.unordered || own == *how.size)) return *how.size;
  if (how.size) {
    page.fail(board,
              fmt::format("this level gives its size as {}x{}, and not ", own.rows, own.cols) +
                  mention("size", fmt::format("{}x{}", how.size->rows, how.size->cols)));
  }
  if (shape.unordered && fits) {
    page.fail(
        board,
        fmt::format("the size [{}, {}] may give the rows or the columns first; settle it with ",
                    own.rows, own.cols) +
            mention("size"));
  }
  if (cells_in(own) == 0 && cells == 0) page.fail(board, size_wanted(how));
  if (cells_in(own) == 0)
    page.fail(board,
              "the size of this level does not fit its cells; give it with " + mention("size"));
  // "n" counts the vertices of a graph, too.
  if (!shape.lone || shape.certain || fits || cells != own.cols) return own;
  page.assumed(board, "read this list as one row; another shape needs " + mention("size"));
  return {1, cells};
}

ParsedBoard read_member(Page& page, std::string_view board, const Shape& shape,
                        const ReadOptions& how) {
  if (how.from != From::kCells) {
    return {.board = read_numbers(page, board, size_for(page, board, shape, 0, how), how)};
  }
  if (has_rows(board, how)) {
    ParsedBoard parsed = read_board_text(page, board, how);
    const Size own{parsed.board.rows(), parsed.board.cols()};
    const auto agrees = [&](std::uint64_t rows, std::uint64_t cols) {
      return (rows == 0 || rows == own.rows) && (cols == 0 || cols == own.cols);
    };
    if (!agrees(shape.rows, shape.cols) && !(shape.unordered && agrees(shape.cols, shape.rows))) {
      if (shape.certain && !how.size && !(shape.lone && shape.rows == cells_in(own))) {
        page.fail(
            board,
            fmt::format("this board is {}x{}, but its keys give another size; if it is right, set ",
                        own.rows, own.cols) +
                mention("size"));
      }
      page.assumed(
          board,
          fmt::format("read this board by its rows, as {}x{}, though its keys give another size",
                      own.rows, own.cols));
    }
    return parsed;
  }
  if (!shape.given() && !how.size) {
    if (shape.may_follow)
      page.fail(board, "no size comes before this flat list; give it with " + mention("size"));
    ParsedBoard parsed = read_board_text(page, board, how);
    if (parsed.board.rows() == 1 && how.role.empty())
      page.assumed(board, "read this list as one row; another shape needs " + mention("size"));
    return parsed;
  }
  const std::uint64_t cells = count_cells(board, how);
  const Size size = size_for(page, board, shape, cells, how);
  if (cells != cells_in(size)) page.fail(board, misfit(size, cells));
  ReadOptions sized = how;
  sized.size = size;
  ParsedBoard parsed = read_run(page, board, sized);
  parsed.board = part_of(parsed.board, 0, size);
  return parsed;
}

ParsedBoard read_value(Page& page, std::string_view value, const Shape& shape,
                       const ReadOptions& how) {
  if (is_object(value)) {
    page.fail(value, "this is an object, and no board; name the key of the board with " +
                         mention("field"));
  }
  if (how.from == From::kCells && !is_string(value) && !holds_any(value, "[{(")) {
    page.fail(value, quote(value) + " is no list of cells; if it is a mask, say so with " +
                         mention("from", "bits"));
  }
  if (!is_string(value) && !holds(value, '\\') && is_ascii(value))
    return read_member(page, value, shape, how);
  const std::string plain =
      read_text(Source::text(is_string(value) ? characters_of(value) : without_escapes(value)), {});
  if (is_object(trim(plain))) page.fail(value, "this string holds an object, and no board");
  Page other = page.standing_for(value, plain);
  ParsedBoard parsed = read_member(other, plain, shape, how);
  page.add_notes(other.take_notes());
  return parsed;
}

}  // namespace

Shape shape_of(std::string_view object, const Shape& inherited) {
  Shape sides;
  Shape size;
  Shape n;
  for (Items items(object); items.next();) {
    const Says says = meaning_of(items.key);
    // "rows" and "cols" are surer than "height" and "width", which may be in pixels.
    const bool surer = !is_key(items.key, "height") && !is_key(items.key, "width");
    std::uint64_t& side = says == Says::kRows ? sides.rows : sides.cols;
    if ((says == Says::kRows || says == Says::kCols) && (surer || side == 0))
      side = side_of(items.value);
    sides.certain = sides.certain || ((says == Says::kRows || says == Says::kCols) && surer);
    if (says == Says::kSize) size = whole_shape(items.value);
    if (says == Says::kN) n = whole_shape(items.value);
  }
  size.certain = true;
  if (sides.rows != 0 && sides.cols != 0) return sides;
  return size.given() ? size : sides.given() ? sides : n.given() ? n : inherited;
}

bool describes_level(std::string_view key) { return meaning_of(key) != Says::kNothing; }

std::string_view board_member(std::string_view object, const ReadOptions& how) {
  if (!how.field.empty()) return member_named(object, how.field);
  const std::string_view own = how.role.empty() ? "" : member_named(object, how.role);
  return own.empty() ? member_named(object, "board") : own;
}

ParsedBoard read_level(Page& page, LevelText& level, const ReadOptions& how) {
  const bool object = is_object(level.text);
  std::string_view board = level.text;
  if (object && level.in_field) {
    ReadOptions usual = how;
    usual.field.clear();
    board = open_object(page, level.text, level, usual);
  } else if (object) {
    board = open_object(page, level.text, level, how);
  }
  ParsedBoard parsed = read_value(page, board, level.shape, how);
  parsed.name = level.name;
  parsed.used_field = object || level.in_field;
  return parsed;
}

}  // namespace xorboard::io
