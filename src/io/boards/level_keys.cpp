// What the keys of a level, and of the objects around it, mean.
#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/boards/levels.hpp"
#include "io/text/numeral.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

std::string plain_name(std::string_view key) {
  std::string name;
  for (const char c : key) {
    if (c != '_' && c != '-') name += to_lower(c);
  }
  return name;
}

/// 0 for a value that is no side.
std::uint64_t side_of(const Json& value) {
  return value.is_scalar() ? whole_value(trim(value.inner())).value_or(0) : 0;
}

/// Whether `size` is "2x3x4" or [2, 3, 4]. That is a parameter, since it makes the board a solid.
bool has_three_sides(Page& page, const Json& size) {
  if (size.kind == Json::kString) return split_sides(size.inner()).size() == 3;
  if (size.kind != Json::kList || size.text.size() > 100) return false;
  const std::vector<Json> sides = items_of(page, size);
  return sides.size() == 3 && std::ranges::all_of(sides, side_of);
}

Shape shape_of(Page& page, std::span<const Member> members, const ReadSettings& how);

/// The value of "size" or "n": 5, "5x5", [5, 5] or {"rows": 5, "cols": 5}.
Shape whole_shape(Page& page, const Json& value, const ReadSettings& how) {
  if (value.kind == Json::kObject) return shape_of(page, members_of(page, value, true, how), how);
  if (value.kind == Json::kList) {
    const std::vector<Json> sides = items_of(page, value);
    if (sides.size() != 2 || !std::ranges::all_of(sides, side_of)) return {};
    return {side_of(sides[0]), side_of(sides[1]), false, side_of(sides[0]) != side_of(sides[1])};
  }
  const std::vector<std::string_view> sides = split_sides(value.inner());
  if (sides.size() > 2) return {};
  return {side_of({.text = sides[0]}), side_of({.text = sides.back()}), sides.size() == 1};
}

Shape shape_of(Page& page, std::span<const Member> members, const ReadSettings& how) {
  Shape sides;
  Shape size;
  Shape n;
  for (const Member& member : members) {
    if (member.role != Member::kShape) continue;
    if (member.name == "size" || member.name == "n") {
      (member.name == "n" ? n : size) = whole_shape(page, member, how);
      continue;
    }
    // "rows" and "cols" are surer than "height" and "width", which may be in pixels.
    const bool surer = member.name != "height" && member.name != "width";
    std::uint64_t& side = is_among(member.name, {"rows", "height"}) ? sides.rows : sides.cols;
    if (surer || side == 0) side = side_of(member);
    sides.certain = sides.certain || surer;
  }
  size.certain = true;
  if (sides.rows != 0 && sides.cols != 0) return sides;
  return size.given() ? size : sides.given() ? sides : n;
}

Member::Role role_of(Page& page, const Member& member, const ReadSettings& how) {
  const std::string& name = member.name;
  if (name == "board") return Member::kBoard;
  if (name == "name" || name == "title") return member.is_scalar() ? Member::kName : Member::kOther;
  if (name == "puzzle" && member.kind == Json::kObject) {
    const bool level =
        std::ranges::count(members_of(page, member, false, how), Member::kBoard, &Member::role) > 0;
    return level ? Member::kOther : Member::kPuzzle;
  }
  if (name == "size" && how.hooks != nullptr && has_three_sides(page, member))
    return Member::kParameter;
  if (name == "size" || name == "n")
    return whole_shape(page, member, how).given() ? Member::kShape : Member::kOther;
  if (is_among(name, {"rows", "cols", "columns", "height", "width"}))
    return side_of(member) != 0 ? Member::kShape : Member::kOther;
  const bool parameter = how.hooks != nullptr && !how.hooks->parameter_named(name).empty();
  return parameter ? Member::kParameter : Member::kOther;
}

void add_key(const Member& member, unsigned distance, bool in_puzzle, const ReadSettings& how,
             std::vector<LevelKey>& keys) {
  if (member.role != Member::kParameter || member.is_null()) return;
  const std::string_view name =
      member.name == "size" ? "size" : how.hooks->parameter_named(member.name);
  keys.push_back({std::string(name), std::string(member.text), distance, in_puzzle});
}

}  // namespace

std::vector<std::pair<std::string, std::string_view>> field_map(std::string_view field) {
  std::vector<std::pair<std::string, std::string_view>> map;
  if (!field.empty() && !holds(field, '=')) return {{"board", field}};
  while (!field.empty()) {
    std::string_view key = take_until(field, ',');
    const std::string_view name = holds(key, '=') ? take_until(key, '=') : "board";
    map.emplace_back(plain_name(trim(name)), trim(key));
  }
  return map;
}

std::string_view board_key(bool in_field, const ReadSettings& how) {
  for (const auto& [name, key] : field_map(how.field)) {
    if (name == "board" && !in_field) return key;
  }
  return {};
}

std::vector<Member> members_of(Page& page, const Json& object, bool in_field,
                               const ReadSettings& how) {
  auto map = field_map(how.field);
  if (in_field) std::erase_if(map, [](const auto& pair) { return pair.first == "board"; });
  std::vector<Member> members;
  members.reserve(8);
  Items items(page, object);
  for (Json item; items.next(item);) {
    const std::string_view key = characters_of(page, item.key);
    Member member{item, Member::kOther, plain_name(key)};
    for (const auto& [name, other_key] : map) {
      if (member.name == name && !same_ignoring_case(key, other_key)) member.name.clear();
    }
    for (const auto& [name, other_key] : map) {
      if (!key.empty() && same_ignoring_case(key, other_key)) member.name = name;
    }
    member.role = role_of(page, member, how);
    page.push(members, std::move(member));
  }
  // A file that is given as the goal, say, has that in place of its board.
  const auto own = std::ranges::find(members, how.role, &Member::name);
  for (Member& member : members) {
    if (!how.role.empty() && own != members.end())
      member.role = member.name == how.role         ? Member::kBoard
                    : member.role == Member::kBoard ? Member::kOther
                                                    : member.role;
    if (member.role == Member::kOther || member.role == Member::kName) continue;
    const Member& first = *std::ranges::find(members, member.name, &Member::name);
    if (first.text != member.text && member.name != "n")
      page.fail(member.key,
                fmt::format("this object has {} twice", quote(characters_of(page, member.key))));
  }
  return members;
}

Surroundings with_members(Page& page, std::span<const Member> members, const Surroundings& outer,
                          const ReadSettings& how) {
  constexpr std::size_t kMostNamed = 8;
  constexpr unsigned kFarthest = 100;
  Surroundings inner = outer;
  for (LevelKey& key : inner.keys) ++key.distance;
  if (const Shape shape = shape_of(page, members, how); shape.given()) inner.shape = shape;
  const auto add = [&](const Member& member, bool in_puzzle) {
    add_key(member, in_puzzle ? kFarthest : 0, in_puzzle, how, inner.keys);
    inner.of_an_answer |= member.role == Member::kPuzzle || member.name == "solved";
    inner.has_marks |= member.name == "marks" && !member.is_null();
    if (!how.field.empty() && member.role != Member::kOther) inner.names.push_back(member.name);
    if (member.role != Member::kOther || member.is_null()) return;
    // Sides may stand in a short value of any form: 3, "2x3", [2, 3] or {"w": 3}.
    for (std::string_view rest = member.text.size() < 40 ? member.text : "";
         holds_any(rest, "23456789");) {
      rest.remove_prefix(rest.find_first_of("123456789"));
      const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
      if (const std::uint64_t side = side_of({.text = digits}); side > 1)
        inner.numbers.push_back(side);
      rest.remove_prefix(digits.size());
    }
    if (member.kind == Json::kObject && inner.hidden.empty() && !member.name.empty() &&
        how.field.find("puzzle=") == kNowhere &&
        std::ranges::count(members_of(page, member, true, how), Member::kParameter, &Member::role) >
            0)
      inner.hidden = characters_of(page, member.key);
    if (inner.passed_over.size() < kMostNamed)
      inner.passed_over.push_back(quote(characters_of(page, member.key)));
  };
  for (const Member& member : members) {
    add(member, false);
    if (member.role != Member::kPuzzle) continue;
    const std::vector<Member> flags = members_of(page, member, true, how);
    for (const Member& flag : flags) add(flag, true);
    if (!inner.shape.given()) inner.shape = shape_of(page, flags, how);
  }
  std::ranges::stable_sort(inner.keys, {}, &LevelKey::distance);
  return inner;
}

}  // namespace xorboard::io
