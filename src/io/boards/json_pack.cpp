// Finds the levels among the lists and objects of a pack.
#include <fmt/format.h>

#include <array>

#include "base/characters.hpp"
#include "io/boards/find_rows.hpp"
#include "io/boards/headings.hpp"
#include "io/boards/json_levels.hpp"
#include "io/boards/layouts.hpp"
#include "io/boards/marks.hpp"
#include "io/text/fields.hpp"
#include "io/text/json_reader.hpp"
#include "io/text/literals.hpp"

namespace xorboard::io {
namespace {

/// What a value is, is told from so much of its start.
constexpr std::size_t kLookahead = std::size_t{1} << 20;

constexpr std::array kUsualKeys = {"levels", "boards", "puzzles", "patterns"};
/// Of keys that are skipped between two levels.
constexpr std::size_t kMostNotes = 8;

/// Whether the elements of `list` are levels, and not the rows or cells of one. A board of
/// `cells` cells may be flat; 0 is none.
bool lists_levels(std::string_view list, std::uint64_t cells, const ReadOptions& how) {
  if (!is_list(list)) return false;
  const std::string_view first = first_item(list);
  if (first.empty()) return false;
  if (is_object(first) || how.from == From::kBits) return true;
  if (how.from != From::kCells) return is_list(first);
  if (is_string(first)) {
    const std::string text = characters_of(first);
    const bool rows = text.size() > 1 && (holds(trim(text), '\n') ||
                                          (is_whole_board(text) && !is_one_cell(text, how)));
    return rows || (cells > 1 && count_cells(text, how) == cells);
  }
  if (!is_list(first)) return false;
  Items inner(first);
  if (!inner.next()) return false;
  if (is_opener(inner.value[0])) {
    const bool solid = how.layers && !is_list(first_item(inner.value)) &&
                       (cells == 0 || count_cells(first, how) * *how.layers == cells);
    return !solid;
  }
  const bool row = is_string(inner.value) && !is_one_cell(characters_of(inner.value), how) &&
                   !is_missing(characters_of(inner.value));
  return (row && inner.next()) || (cells > 1 && count_cells(first, how) == cells);
}

std::uint64_t cells_for(const Shape& shape, const ReadOptions& how) {
  return cells_in(how.size.value_or(Size{shape.rows, shape.cols}));
}

/// Whether an object at any depth of `value` has the key of a board.
bool holds_boards(std::string_view value, const ReadOptions& how, std::size_t depth = 0) {
  if (!is_opener(value[0])) return false;
  check_depth(depth);
  // {"board": "classic"} names a theme.
  const std::string_view board = is_object(value) ? board_member(value, how) : "";
  if (!board.empty() && (!is_string(board) || how.from != From::kCells || !has_prose(board) ||
                         is_all_marks(board, how.marks)))
    return true;
  for (Items items(value); items.next();) {
    if (holds_boards(items.value, how, depth + 1)) return true;
  }
  return false;
}

}  // namespace

bool starts_levels(std::string_view text, const ReadOptions& how) {
  text = text.substr(0, kLookahead);
  return is_object(text) || lists_levels(text, cells_for({}, how), how);
}

ParsedBoard read_only_level(Page& page, std::string_view text, const ReadOptions& how) {
  Window window(text, page.job(), page.line_of(text));
  JsonLevels levels(window, page.source(), how);
  std::optional<LevelText> level = levels.next();
  if (!level) page.fail("there is no board here: the list of levels is empty");
  const bool may_be_layers =
      how.allow_solid && !how.layers && is_list(level->text) && is_list(first_item(level->text));
  std::uint64_t count = 1;
  while (levels.next()) {
    page.tick();
    ++count;
  }
  if (count > 1) page.fail_several(count, may_be_layers);
  page.add_notes(levels.take_notes());
  return read_level(page, *level, how);
}

void JsonLevels::fail(const Message& message) const {
  throw InputError(at(source_, window_.line(), window_.column()) + message);
}

bool JsonLevels::pass_filler() {
  // One character may be the start of a comment.
  for (;;) {
    const std::string_view rest = after_filler(window_.text());
    if (!rest.empty() && rest != "/") {
      window_.skip(offset(window_.text(), rest));
      return true;
    }
    if (!window_.widen()) return false;
  }
}

std::string_view JsonLevels::value(std::size_t most, bool& whole) {
  for (;;) {
    const std::string_view text = window_.text().substr(0, most);
    const std::size_t length = value_length(text);
    whole = length != kNowhere;
    if (whole || text.size() == most || !window_.widen())
      return window_.text().substr(0, std::min(length, most));
  }
}

std::string JsonLevels::take_key() {
  bool whole = false;
  const std::string_view quoted = value(kNowhere, whole);
  std::string key = characters_of(quoted);
  window_.skip(quoted.size());
  if (!pass_filler()) fail("this JSON is cut short");
  if (!window_.text().starts_with(':')) fail("this is not JSON: a key needs ':' after it");
  window_.skip(1);
  if (!pass_filler()) fail("this JSON is cut short");
  return key;
}

std::optional<JsonLevels::Frame> JsonLevels::frame_for(std::string_view value, bool whole,
                                                       const Frame& around) const {
  const ReadOptions& how = options_in(around);
  Frame frame{.keyed = is_object(value),
              .shape = around.shape,
              .in_field = around.in_field,
              .early = !whole};
  if (!frame.keyed)
    return lists_levels(value, cells_for(frame.shape, how), how) ? std::optional(frame)
                                                                 : std::nullopt;
  const std::string_view board = board_member(value, how);
  // Under its usual key, a list of lists is one board, whatever the size says.
  if (!board.empty() && how.field.empty() && !lists_levels(board, 0, how)) return std::nullopt;
  frame.shape = shape_of(value, around.shape);
  frame.shape.may_follow |= !whole;
  const std::uint64_t cells = cells_for(frame.shape, how);
  if (!board.empty() && !lists_levels(board, cells, how)) return std::nullopt;
  std::uint64_t lists = 0;
  for (Items items(value); items.next();) {
    if (board.empty() && holds_boards(items.value, how)) {
      frame.chosen.clear();
      return frame;
    }
    const bool found = !board.empty()           ? items.value.data() == board.data()
                       : is_object(items.value) ? frame_for(items.value, whole, frame).has_value()
                                                : lists_levels(items.value, cells, how);
    if (!found || (is_key(items.key, "size") && board.empty())) continue;
    frame.chosen = characters_of(items.key);
    ++lists;
  }
  if (lists != 1 || (board.empty() && !how.field.empty())) return std::nullopt;
  // Before its object's end is seen, only its key can show that a list is the one.
  const auto is_chosen = [&](std::string_view usual) {
    return same_ignoring_case(frame.chosen, usual);
  };
  if (!whole && board.empty() && std::ranges::none_of(kUsualKeys, is_chosen)) return std::nullopt;
  frame.in_field = frame.in_field || !how.field.empty();
  return frame;
}

void JsonLevels::pass_over(std::string_view key, std::string_view value, const Frame& around) {
  const ReadOptions& how = options_in(around);
  if (around.early && !around.chosen.empty() && how_.field.empty() &&
      (holds_boards(value, how) || lists_levels(value, cells_for(around.shape, how), how))) {
    fail(fmt::format("both {} and {} hold boards; choose one with ", quote(around.chosen),
                     quote(key)) +
         mention("field"));
  }
  if (!describes_level(key) && notes_.size() < kMostNotes) {
    Message advice;
    if (key == "puzzle" && is_object(value)) {  // as `generate` writes it
      advice = Message("; its flags apply only if they are given again");
    } else if (is_opener(value[0])) {
      advice = "; if it holds boards, name their key with " + mention("field");
    }
    notes_.push_back(
        {Note::Kind::kSkipped, at(source_, window_.line()) + "skipped " + quote(key) + advice});
  }
  window_.skip(value.size());
}

std::optional<LevelText> JsonLevels::next() {
  window_.skip(std::exchange(given_, 0));
  while (pass_filler()) {
    if (is_closer(window_.text()[0])) {
      if (frames_.empty()) fail(fmt::format("this '{}' closes no bracket", window_.text()[0]));
      frames_.pop_back();
      window_.skip(1);
      continue;
    }
    const Frame outermost;
    const Frame& around = frames_.empty() ? outermost : frames_.back();
    std::string key = around.keyed ? take_key() : "";
    bool whole = false;
    std::string_view text = value(kLookahead, whole);
    const bool wanted =
        !around.keyed ||
        (around.chosen.empty() ? holds_boards(text, options_in(around)) : key == around.chosen);
    std::optional<Frame> frame = wanted ? frame_for(text, whole, around) : std::nullopt;
    if (!frame && !whole) {
      text = value(kNowhere, whole);
      if (!whole && (is_opener(text[0]) || is_string(text) || !frames_.empty())) {
        fail(is_opener(text[0]) ? "this bracket is never closed" : "this JSON is cut short");
      }
      if (wanted) frame = frame_for(text, whole, around);
    }
    if (frame) {
      frames_.push_back(std::move(*frame));
      check_depth(frames_.size());
      window_.skip(1);
    } else if (wanted) {
      if (frames_.empty() && !is_opener(text[0])) fail("there is more text after the JSON");
      given_ = text.size();
      return LevelText{text,         window_.line(), window_.column(),
                       around.shape, std::move(key), around.in_field};
    } else {
      pass_over(key, text, around);
    }
  }
  if (!frames_.empty()) fail("this JSON is cut short");
  return std::nullopt;
}

}  // namespace xorboard::io
