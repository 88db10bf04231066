// One level: its board, its shape and its name.
#include <fmt/format.h>

#include <cmath>

#include "base/characters.hpp"
#include "io/boards/board_text.hpp"
#include "io/boards/layouts.hpp"
#include "io/boards/levels.hpp"
#include "io/boards/marks.hpp"
#include "io/boards/masks.hpp"
#include "io/text/words.hpp"
#include "xorboard/support/answer_words.hpp"

namespace xorboard::io {
namespace {

bool could_be_board(const Member& member, const ReadSettings& how) {
  const bool of_an_answer =
      is_among(member.name, {"factors", "proof", "notes", "names", "sequence", "count"});
  if (member.role != Member::kOther || of_an_answer) return false;
  if (!member.is_scalar()) return holds(member.text, '[') || member.kind == Json::kList;
  const std::string_view text = member.inner();
  if (how.from == From::kBits) return all_digits(text) || is_mask(text);
  return member.kind == Json::kString && text.size() > 3 &&
         (is_all_marks(text, how.marks) ||
          (!has_prose(text) && could_be_cells(text, how) && !holds(text, '-')) ||
          is_whole_board(text));
}

/// The member that has the key of a board, or else the only one that could be a board.
Member& find_board(Page& page, const Json& object, std::vector<Member>& members, bool in_field,
                   const ReadSettings& how) {
  if (const auto keyed = std::ranges::find(members, Member::kBoard, &Member::role);
      keyed != members.end())
    return *keyed;
  const std::string_view wanted = board_key(in_field, how);
  const auto candidate = [&](const Member& member) { return could_be_board(member, how); };
  if (const auto only = std::ranges::find_if(members, candidate);
      wanted.empty() && std::ranges::count_if(members, candidate) == 1 &&
      !is_among(only->name, {"solution", "answer", "target", "moves"}) &&
      (only->kind == Json::kList ||
       (only->is_scalar() && how.from == From::kCells && holds_any(only->inner(), "/|") &&
        !has_prose(only->inner())))) {
    only->role = Member::kBoard;
    return *only;
  }
  std::vector<std::string> keys;
  for (const Member& member : std::span(members).first(std::min<std::size_t>(8, members.size())))
    keys.push_back(quote(characters_of(page, member.key)));
  page.fail(object.text,
            fmt::format("this JSON object has no \"{}\"; name the key of the board with ",
                        wanted.empty() ? "board" : wanted) +
                mention("field") + ", from " + listed(keys, "and"));
}

/// The size of a board that does not show its rows. `cells` is 0 where it cannot be counted.
Size size_for(Page& page, std::string_view board, Shape shape, std::uint64_t cells,
              const ReadSettings& how) {
  if (shape.rows == 0 && shape.cols != 0) shape.rows = cells / shape.cols;
  if (shape.cols == 0 && shape.rows != 0) shape.cols = cells / shape.rows;
  const Size own{shape.rows, shape.cols};
  const bool fits = cells_in(own) != 0 && (cells == 0 || cells == cells_in(own));
  if (how.size && shape.certain && own != *how.size && !shape.unordered)
    page.skipped(board, "passed over this level's own size for " + mention("size"));
  if (how.size && (!fits || shape.unordered || own == *how.size)) return *how.size;
  if (cells_in(own) == 0 && cells == 0) page.fail(board, size_wanted(how));
  if (how.size || shape.unordered || cells_in(own) == 0) {
    page.fail(board,
              fmt::format("this level gives its size as {}x{}, {} ", own.rows, own.cols,
                          how.size          ? "against"
                          : shape.unordered ? "perhaps with the columns first; settle it with"
                                            : "which does not fit; set") +
                  mention("size"));
  }
  // "n" counts the vertices of a graph, too.
  return shape.lone && !shape.certain && cells == own.cols ? Size{1, cells} : own;
}

/// A board that shows its rows keeps them, unless a sure key says otherwise.
void check_rows(Page& page, std::string_view board, Size own, const Shape& shape,
                const ReadSettings& how) {
  const auto agrees = [&](std::uint64_t rows, std::uint64_t cols) {
    return (rows == 0 || rows * how.layers.value_or(1) == own.rows || rows == own.rows) &&
           (cols == 0 || cols == own.cols);
  };
  if (agrees(shape.rows, shape.cols) || (shape.unordered && agrees(shape.cols, shape.rows))) return;
  if (shape.certain && !how.size && !(shape.lone && shape.rows == cells_in(own))) {
    page.fail(
        board,
        fmt::format("this board is {}x{}, but its keys give another size; if it is right, set ",
                    own.rows, own.cols) +
            mention("size"));
  }
  page.skipped(
      board, fmt::format("read this board by its rows, as {}x{}, though its keys give another size",
                         own.rows, own.cols));
}

/// On a grid, a flat list is one row only if nothing suggests another shape.
void check_one_row(Page& page, std::string_view board, std::uint64_t cells,
                   const Surroundings& around) {
  const auto side = static_cast<std::uint64_t>(std::llround(std::sqrt(static_cast<double>(cells))));
  const auto divides = [&](std::uint64_t number) { return number < cells && cells % number == 0; };
  if ((side < 2 || side * side != cells) && std::ranges::none_of(around.numbers, divides)) return;
  page.fail(
      board,
      fmt::format("these {} cells could be one row, or several; give their shape with ", cells) +
          mention("size") + ", or its key with " + mention("field", "size=KEY"));
}

ParsedBoard read_cells(Page& page, const Json& board, const Surroundings& around, bool in_object,
                       bool several, const ReadSettings& how) {
  if (board.kind == Json::kObject)
    page.fail(board.text, "this is an object, and no board; name the key of the board with " +
                              mention("field"));
  if (around.of_an_answer && !around.has_marks && renumbers(how.marks)) {
    page.fail_row(board.text,
                  "JSON with \"solved\" or a \"puzzle\" holds values from 0, as answers do; "
                  "leave out " +
                      mention("marks") + ", or else give it the key \"marks\"");
  }
  const std::string_view text = board.is_scalar() ? plain_characters(page, board) : board.text;
  if (how.from != From::kCells)
    return {.board = read_numbers(page, text, size_for(page, text, around.shape, 0, how), how)};
  if (board.kind == Json::kWord)
    page.fail(text, quote(text) + " is no list of cells; if it is a mask, say so with " +
                        mention("from", "bits"));
  const bool sized = around.shape.given() || how.size;
  const bool flat_text =
      board.kind == Json::kString && !holds(trim(text), '\n') && !is_whole_board(text);
  if (flat_text && sized && !(holds(text, ' ') && how.empty != Empty::kRefused)) {
    const Size size = size_for(page, text, around.shape, count_cells(text, how), how);
    if (count_cells(text, how) != cells_in(size))
      page.fail(text, misfit(size, count_cells(text, how)));
    ParsedBoard parsed = read_run(page, text, size, how);
    parsed.board = part_of(parsed.board, 0, size);
    return parsed;
  }
  ParsedBoard parsed =
      board.is_scalar() ? read_string(page, text, how) : read_values(page, {board}, how);
  const Size own = size_of(parsed.board);
  const bool flat = flat_text || (own.rows == 1 && board.kind == Json::kList &&
                                  !holds_any(trim(board.inner()).substr(0, 1), "[{("));
  if (!flat) {
    check_rows(page, text, own, around.shape, how);
    if (how.size) give_shape(page, text, parsed.board, *how.size);
  } else if (sized) {
    const Size size = size_for(page, text, around.shape, own.cols, how);
    if (several && how.size && own.cols % cells_in(size) == 0) return parsed;
    give_shape(page, text, parsed.board, size);
  } else if (in_object && how.on_grid) {
    check_one_row(page, text, own.cols, around);
  }
  return parsed;
}

/// A key that `field` names and no object has is more likely a slip than left out on purpose.
void check_fields(Page& page, const Json& level, const Surroundings& around,
                  const ReadSettings& how) {
  if (!around.hidden.empty()) {
    page.fail_row(level.text, quote(around.hidden) + " has keys that could be the puzzle's; " +
                                  mention("field", "puzzle=" + around.hidden) +
                                  " applies them, and " + mention("field", "puzzle=") +
                                  " passes them over");
  }
  for (const auto& [name, key] : field_map(how.field)) {
    if (name == "board" || name == "name" || key.empty() ||
        std::ranges::count(around.names, name) > 0)
      continue;
    page.fail(level.text, fmt::format("this level has no {} for its {}, which ", quote(key), name) +
                              mention("field") + " names");
  }
}

const ReadSettings& apply_keys(Page& page, const Json& level, const Surroundings& around,
                               const LevelHooks& hooks) {
  try {
    return hooks.apply(around.keys);
  } catch (const InputError& error) {
    if (around.keys.empty()) throw;
    Message fault = error.message();
    const std::string subject = std::exchange(fault.subject, {});
    if (fault.place && !fault.place->source.empty()) throw;
    fault.place.reset();
    page.fail_row(
        level.text,
        (subject.empty() ? Message() : fmt::format("in this level's \"{}\", ", subject)) + fault +
            (subject.empty() ? Message()
                             : "; " + mention("field", subject + "=") + " passes that key over"));
  }
}

}  // namespace

ParsedBoard read_level(Page& page, const LevelText& level, const ReadSettings& how,
                       std::string& name, bool several) {
  const Surroundings& outer = *level.around;
  if (!level.name.empty()) name = characters_of(page, level.name);
  const bool object = level.value.kind == Json::kObject;
  std::vector<Member> members;
  if (object) members = members_of(page, level.value, outer.in_field, how);
  for (const std::string_view key : {"title", "name"}) {
    const auto named = std::ranges::find(members, key, &Member::name);
    if (named != members.end() && named->role == Member::kName && !named->is_null())
      name = characters_of(page, named->text);
  }
  const Json board =
      object ? find_board(page, level.value, members, outer.in_field, how) : level.value;
  const Surroundings around = with_members(page, members, outer, how);
  check_fields(page, level.value, around, how);
  if (!around.passed_over.empty()) {
    page.skipped(
        board.text,
        (object ? "read " + quote(characters_of(page, board.key)) + " as the board, and " : "") +
            "passed over " + listed(around.passed_over, "and"));
  }
  ParsedBoard parsed = read_cells(
      page, board, around, !board.key.empty() || !around.passed_over.empty(), several && !object,
      how.hooks != nullptr ? apply_keys(page, level.value, around, *how.hooks) : how);
  parsed.name = name;
  parsed.used_field = object || outer.in_field || !around.names.empty();
  return parsed;
}

}  // namespace xorboard::io
