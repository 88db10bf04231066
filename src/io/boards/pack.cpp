// Finds the levels among the lists and objects of a pack.
#include "base/characters.hpp"
#include "io/boards/board_text.hpp"
#include "io/boards/layouts.hpp"
#include "io/boards/levels.hpp"
#include "io/boards/marks.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

bool lists_levels(Page& page, const Json& list, const Shape& shape, const ReadSettings& how) {
  const std::optional<Json> first =
      list.kind == Json::kList ? first_item(page, list) : std::nullopt;
  return first && starts_levels(page, *first, shape, how);
}

/// Whether an object at any depth of `value` has the key of a board.
bool holds_boards(Page& page, const Json& value, bool in_field, const ReadSettings& how) {
  if (value.is_scalar() || !holds(value.text, ':')) return false;
  if (value.kind == Json::kList) {
    Items items(page, value);
    for (Json item; items.next(item);) {
      if (holds_boards(page, item, in_field, how)) return true;
    }
    return false;
  }
  return std::ranges::any_of(members_of(page, value, in_field, how), [&](const Member& member) {
    // {"board": "classic"} names a theme.
    const bool theme = member.kind == Json::kString && how.from == From::kCells &&
                       has_prose(member.inner()) && !is_whole_board(member.inner()) &&
                       !is_all_marks(member.inner(), how.marks);
    return member.role == Member::kBoard ? !theme : holds_boards(page, member, in_field, how);
  });
}

/// Whether a list could hold more levels, or a board for each level, such as its goal.
bool may_list_boards(Page& page, const Member& list, const ReadSettings& how) {
  const auto is_like_board = [&](const Json& value) {
    const std::string_view text = value.inner();
    if (value.kind == Json::kWord || has_prose(text) || !could_be_cells(text, how)) return false;
    return value.kind == Json::kList
               ? holds_any(text, "0123456789#")
               : is_whole_board(text) || (text.size() > 1 && all_digits(text));
  };
  const std::optional<Json> first =
      list.kind == Json::kList ? first_item(page, list) : std::nullopt;
  if (!first || is_among(list.name, {"solutions", "answers", "hints", "moves", "notes", "factors"}))
    return false;
  return first->kind == Json::kObject ? std::ranges::any_of(items_of(page, *first), is_like_board)
                                      : is_like_board(*first);
}

/// The members of an object without a board's key that hold levels: all that have boards in them,
/// or else its only list of levels.
std::vector<Member*> members_with_levels(Page& page, std::vector<Member>& members,
                                         const Surroundings& inside, const ReadSettings& how) {
  std::vector<Member*> boards;
  std::vector<Member*> lists;
  for (Member& member : members) {
    if (member.role != Member::kOther || is_among(member.name, {"notes", "factors"})) continue;
    if (holds_boards(page, member, inside.in_field, how)) {
      page.push(boards, &member);
    } else if (member.kind == Json::kObject ? open_pack(page, member, inside, how).has_value()
                                            : lists_levels(page, member, inside.shape, how)) {
      page.push(lists, &member);
    }
  }
  if (boards.empty() && lists.size() == 1 && board_key(inside.in_field, how).empty()) return lists;
  return boards;
}

/// Whether the member with the key of a board holds levels in place of one.
bool board_holds_levels(Page& page, const Member& board, const Surroundings& inside,
                        const ReadSettings& how) {
  if (board.kind == Json::kObject) return open_pack(page, board, inside, how).has_value();
  const auto makes_solid = [](const LevelKey& key) {
    return is_among(key.parameter, {"layers", "size"});
  };
  if (std::ranges::any_of(inside.keys, makes_solid) && !holds(board.text, '{')) return false;
  // Under its usual key, a list of lists is one board, whatever the size says.
  const bool usual = board_key(inside.in_field, how).empty();
  return lists_levels(page, board, usual ? Shape() : inside.shape, how);
}

}  // namespace

bool starts_levels(Page& page, const Json& first, const Shape& shape, const ReadSettings& how) {
  if (first.kind == Json::kObject || how.from == From::kBits) return true;
  const std::optional<Json> inner = first_item(page, first);
  if (how.from == From::kPairs)
    return first.kind == Json::kList &&
           (!inner || !inner->is_scalar() || items_of(page, first).size() > 2);
  if (how.from != From::kCells) return first.kind == Json::kList;
  const std::uint64_t cells = cells_in(how.size.value_or(Size{shape.rows, shape.cols}));
  const auto fills_a_board = [&](std::string_view text) {
    return cells > 1 && count_cells(text, how) == cells;
  };
  if (first.kind == Json::kString) {
    const std::string_view text = characters_of(page, first.text);
    return holds(trim(text), '\n') || (is_whole_board(text) && !is_one_cell(text, how)) ||
           fills_a_board(text);
  }
  if (!inner) return false;
  if (!inner->is_scalar()) {
    const std::optional<Json> cell = first_item(page, *inner);
    const bool layer = how.layers && cell && cell->is_scalar() &&
                       (cells == 0 || count_cells(first.text, how) * *how.layers == cells);
    return !layer;
  }
  const std::string_view text = characters_of(page, inner->text);
  const bool row = inner->kind == Json::kString && !is_one_cell(text, how) && !is_missing(text);
  return (row && items_of(page, first).size() > 1) || fills_a_board(first.text);
}

std::optional<Pack> open_pack(Page& page, const Json& object, const Surroundings& around,
                              const ReadSettings& how) {
  std::vector<Member> members = members_of(page, object, around.in_field, how);
  const auto board = std::ranges::find(members, Member::kBoard, &Member::role);
  Surroundings inside = with_members(page, members, around, how);
  std::vector<Member*> chosen;
  if (board == members.end()) {
    chosen = members_with_levels(page, members, inside, how);
  } else if (board_holds_levels(page, *board, inside, how)) {
    chosen = {&*board};
  } else if (board_key(false, how).empty()) {
    for (const Member& member : members) {
      if (member.role != Member::kOther || member.kind != Json::kList ||
          !holds_boards(page, member, false, how))
        continue;
      page.fail(member.key,
                "this object has a board, and levels too; choose one with " + mention("field"));
    }
  }
  if (chosen.empty()) return std::nullopt;
  Pack pack;
  for (Member* member : chosen) {
    member->role = Member::kBoard;
    page.push(pack.chosen, std::string(member->key));
  }
  for (const Member& member : members) {
    if (board == members.end() && member.role == Member::kOther &&
        may_list_boards(page, member, how))
      page.fail(member.key,
                "this list could hold boards too; name the one to read with " + mention("field"));
  }
  inside = with_members(page, members, around, how);  // no longer passing over the chosen
  inside.in_field = around.in_field || (board != members.end() && !board_key(false, how).empty());
  pack.inside = std::make_shared<const Surroundings>(std::move(inside));
  return pack;
}

void find_levels(Page& page, const Json& value, const std::shared_ptr<const Surroundings>& around,
                 const ReadSettings& how, std::vector<LevelText>& levels) {
  const std::optional<Pack> pack =
      value.kind == Json::kObject ? open_pack(page, value, *around, how) : std::nullopt;
  if (!pack && !lists_levels(page, value, around->shape, how))
    return page.push(levels, {value, around, value.key});
  Items items(page, value);
  std::size_t taken = 0;
  for (Json item; items.next(item);) {
    if (pack && (taken == pack->chosen.size() || item.key != pack->chosen[taken])) continue;
    ++taken;
    find_levels(page, item, pack ? pack->inside : around, how, levels);
  }
}

bool holds_levels(Page& page, std::string_view text, const ReadSettings& how) {
  JsonParser parser(page, text);
  const Json value = parser.next_outermost() ? parser.value() : Json();
  return value.kind == Json::kObject || lists_levels(page, value, {}, how);
}

ParsedBoard read_only_level(Page& page, std::string_view text, const ReadSettings& how) {
  const std::vector<Json> values = values_of(page, text);
  if (values.empty()) page.fail("there is no board here: the text is empty");
  if (values.size() > 1 && values[0].kind == Json::kList) {
    ParsedBoard parsed = read_values(page, values, how);
    if (how.size) give_shape(page, text, parsed.board, *how.size);
    return parsed;
  }
  std::vector<LevelText> levels;
  for (const Json& value : values)
    find_levels(page, value, std::make_shared<Surroundings>(), how, levels);
  if (levels.size() > 1) {
    const Json& first = levels[0].value;
    page.fail_several(levels.size(), how.allow_solid && !how.layers && first.kind == Json::kList &&
                                         trim(first.inner()).starts_with('['));
  }
  std::string name;
  return read_level(page, levels.at(0), how, name);
}

}  // namespace xorboard::io
