// Levels in JSON: an object that describes one, and the lists and objects that hold many.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/boards/settings.hpp"
#include "io/syntax/json.hpp"

namespace xorboard {

/// A key of a level, or of an object around it, that holds a parameter.
struct LevelKey {
  std::string parameter;
  std::string json;
  unsigned distance = 0;   ///< 0 in the level itself, and more for each step outwards
  bool in_puzzle = false;  ///< whether it stands in a pack's "puzzle"
  bool operator==(const LevelKey&) const = default;
};

/// How the keys of a level reach the table of parameters, which the readers do not know.
struct LevelHooks {
  /// The parameter of this name, without its `_`; empty if a level cannot give one.
  std::function<std::string_view(std::string_view name)> parameter_named;
  /// Applies a level's keys, the nearest first, and gives the way to read its board.
  std::function<const ReadSettings&(std::span<const LevelKey> keys)> apply;
};

namespace io {

/// What the keys of an object say of a board's shape. A side is 0 where they do not give it.
struct Shape {
  std::uint64_t rows = 0;
  std::uint64_t cols = 0;
  bool lone = false;       ///< one number gave both sides
  bool unordered = false;  ///< a pair, which may give the width first
  bool certain = false;    ///< from "size", "rows" or "cols", which mean nothing else

  [[nodiscard]] bool given() const { return rows != 0 || cols != 0; }
};

/// A member of an object, with what its key means.
struct Member : Json {
  enum Role { kOther, kBoard, kShape, kName, kPuzzle, kParameter };
  Role role = kOther;
  std::string name;  ///< in lower case and without `_` or `-`, after ReadOptions::field
};

/// What the objects around a level say of it.
struct Surroundings {
  Shape shape;
  std::vector<LevelKey> keys;
  std::vector<std::string> passed_over;  ///< the keys that mean nothing here, in quotes
  std::vector<std::uint64_t> numbers;    ///< those of their values that could be a side
  std::vector<std::string> names;        ///< of all the members
  std::string hidden;                    ///< one of them that is an object with parameters in it
  /// Whether ReadOptions::field named the list that holds it, and so no key of its own.
  bool in_field = false;
  bool of_an_answer = false;  ///< whether it has a key that `apply` or `generate` writes
  bool has_marks = false;
};

std::vector<Member> members_of(Page& page, const Json& object, bool in_field,
                               const ReadSettings& how);
/// What ReadOptions::field says: each name, and the key that holds it.
std::vector<std::pair<std::string, std::string_view>> field_map(std::string_view field);
/// The key that it gives to the board; empty if none, or if that has been used.
std::string_view board_key(bool in_field, const ReadSettings& how);
/// `outer`, with what `members` add to it. Those that hold boards add nothing.
Surroundings with_members(Page& page, std::span<const Member> members, const Surroundings& outer,
                          const ReadSettings& how);

struct LevelText {
  Json value;
  std::shared_ptr<const Surroundings> around;
  std::string_view name;  ///< the key that it stands under, as written
};

/// Reads a level. Its name, once that is known, goes to `name`. With `several`, a flat list may
/// hold many boards of the size that is given, and is left as one row.
ParsedBoard read_level(Page& page, const LevelText& level, const ReadSettings& how,
                       std::string& name, bool several = false);

/// An object that holds levels.
struct Pack {
  std::shared_ptr<const Surroundings> inside;
  std::vector<std::string> chosen;  ///< the keys of the members with levels, as written
};

/// Nothing if `object` is a level itself.
std::optional<Pack> open_pack(Page& page, const Json& object, const Surroundings& around,
                              const ReadSettings& how);

/// Whether a list that starts with `first` holds levels, and not the rows or cells of one.
bool starts_levels(Page& page, const Json& first, const Shape& shape, const ReadSettings& how);

/// Appends the levels in `value`, which may be one itself.
void find_levels(Page& page, const Json& value, const std::shared_ptr<const Surroundings>& around,
                 const ReadSettings& how, std::vector<LevelText>& levels);

/// Whether `text`, which starts a value, is an object or a list of levels.
bool holds_levels(Page& page, std::string_view text, const ReadSettings& how);

/// Reads text that starts a value, and refuses it if it holds several levels.
ParsedBoard read_only_level(Page& page, std::string_view text, const ReadSettings& how);

}  // namespace io
}  // namespace xorboard
