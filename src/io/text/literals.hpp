// Where the values in JSON begin and end, so that a file can be cut into parts that are read one
// at a time. It allows what people and Python add: comments, spare commas, NaN, single quotes and
// tuples. The text may stop anywhere.
#pragma once

#include <string>
#include <string_view>

namespace xorboard::io {

constexpr bool is_opener(char c) { return c == '[' || c == '{' || c == '('; }
constexpr bool is_closer(char c) { return c == ']' || c == '}' || c == ')'; }

/// `text` from its first value or closing bracket on.
std::string_view after_filler(std::string_view text);

/// Whether `line` may stand before a value in a program's source or in Markdown.
bool may_lead_to_json(std::string_view line);
/// `text` without a fence, comments, and a start such as "const levels =" or "export default".
std::string_view after_preamble(std::string_view text);

/// The length of the value that starts `text`, or kNowhere if it could go on past the end.
std::size_t value_length(std::string_view text);

/// These three look at the start of a value alone.
bool is_object(std::string_view value);
inline bool is_list(std::string_view value) {
  return !value.empty() && is_opener(value[0]) && !is_object(value);
}
inline bool is_string(std::string_view value) {
  return value.starts_with('"') || value.starts_with('\'');
}

/// A string without its quotes and escapes, and any other value as it is.
std::string characters_of(std::string_view value);

/// `text` with characters in place of the escapes in its strings.
std::string without_escapes(std::string_view text);

/// Walks the elements of a list, or the members of an object.
class Items {
 public:
  explicit Items(std::string_view container)
      : rest_(container.substr(1)), keyed_(is_object(container)) {}

  /// False after the last.
  bool next();

  std::string_view key;  ///< with its quotes
  std::string_view value;

 private:
  std::string_view take();

  std::string_view rest_;
  bool keyed_;
};

/// Whether `key`, with or without quotes, is `name` in any letter case.
bool is_key(std::string_view key, std::string_view name);

/// A list's first element; empty if it has none.
std::string_view first_item(std::string_view list);

}  // namespace xorboard::io
