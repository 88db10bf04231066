// JSON, through nlohmann's streaming reader. That library is slow to compile, so all that needs it
// is kept to this one file.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/text/page.hpp"

namespace xorboard::io {

/// The limit on nested brackets.
inline constexpr std::size_t kDeepestBrackets = 16;
/// Throws LimitError past it.
void check_depth(std::size_t depth);

struct JsonValue {
  enum class Type { kNull, kBoolean, kWhole, kOtherNumber, kString, kArray, kObject };
  Type type = Type::kNull;
  std::string text;         ///< a string's characters; any other scalar but a whole one as written
  std::uint64_t whole = 0;  ///< a number from 0 to 2^64 - 1 that is written in digits alone
  std::string_view span;    ///< a member that is an array: its text, with its brackets
};

struct JsonMember {
  std::string key;
  JsonValue value;
};

/// Takes one object off the start of `text`, a part of the page. Its arrays are left as text, for
/// the reader that each is meant for. Throws InputError, with the place, for what is not JSON.
std::vector<JsonMember> take_json_object(Page& page, std::string_view& text);

/// Calls `visit` for each value inside `array`, at any depth. The array's own are at depth 1.
void walk_json_array(Page& page, std::string_view array,
                     const std::function<void(unsigned depth, const JsonValue&)>& visit);

/// The characters of a string in quotes. Nothing if JSON does not allow it.
std::optional<std::string> json_characters(std::string_view quoted);

/// `text` in quotes, with escapes.
std::string json_string(std::string_view text);

}  // namespace xorboard::io
