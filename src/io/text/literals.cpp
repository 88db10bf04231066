#include "io/text/literals.hpp"

#include "base/characters.hpp"
#include "io/text/json_reader.hpp"

namespace xorboard::io {
namespace {

std::size_t string_length(std::string_view text) {
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[i] == text[0]) return i + 1;
    if (text[i] == '\\') ++i;
  }
  return kNowhere;
}

/// 0 if `text` starts with no comment.
std::size_t comment_length(std::string_view text) {
  if (text.starts_with("//") || text.starts_with("```")) return text.find('\n');
  if (!text.starts_with("/*")) return 0;
  const std::size_t end = text.find("*/", 2);
  return end == kNowhere ? end : end + 2;
}

constexpr bool is_filler(char c) { return is_space(c) || c == ',' || c == ';'; }

std::size_t container_length(std::string_view text) {
  std::size_t depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    std::size_t passed = 0;
    if (is_opener(c)) {
      check_depth(++depth);
    } else if (is_closer(c)) {
      if (--depth == 0) return i + 1;
    } else if (c == '"' || (c == '\'' && !is_letter(text[i - 1]) && !is_closer(text[i - 1]))) {
      passed = string_length(text.substr(i));
    } else if (c == '/' && is_filler(text[i - 1])) {
      passed = comment_length(text.substr(i));
    }
    if (passed == kNowhere) break;
    if (passed > 0) i += passed - 1;
  }
  return kNowhere;
}

}  // namespace

std::string_view after_filler(std::string_view text) {
  while (!text.empty()) {
    const std::size_t passed = is_filler(text[0]) ? 1 : comment_length(text);
    if (passed == 0) break;
    text.remove_prefix(std::min(passed, text.size()));
  }
  return text;
}

bool may_lead_to_json(std::string_view line) {
  return comment_length(line) != 0 || line.starts_with("export default") ||
         (!line.empty() && is_letter(line[0]) &&
          holds(line.substr(0, line.find_first_of("{(\"")), '='));
}

std::string_view after_preamble(std::string_view text) {
  text = after_filler(text);
  const std::string_view line = text.substr(0, text.find('\n'));
  if (!may_lead_to_json(line)) return text;
  const std::size_t sign = line.substr(0, line.find_first_of("{(\"")).find('=');
  return after_filler(
      text.substr(sign != kNowhere ? sign + 1 : std::string_view("export default").size()));
}

std::size_t value_length(std::string_view text) {
  if (is_string(text)) return string_length(text);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (is_opener(text[i])) {  // after a word, as in "array([1, 0])"
      const std::size_t length = container_length(text.substr(i));
      return length == kNowhere ? length : i + length;
    }
    if (i > 0 && (is_filler(text[i]) || is_closer(text[i]) || text[i] == ':')) return i;
  }
  return kNowhere;
}

bool is_object(std::string_view value) {
  if (!value.starts_with('{')) return false;
  value = after_filler(value.substr(1));
  if (value.empty() || is_opener(value[0])) return false;
  const std::size_t length = value_length(value);
  return length != kNowhere && after_filler(value.substr(length)).starts_with(':');
}

std::string characters_of(std::string_view value) {
  if (!is_string(value) || value.size() < 2) return std::string(value);
  if (holds(value, '\\')) {
    if (auto plain = json_characters(value)) return std::move(*plain);
  }
  return std::string(value.substr(1, value.size() - 2));
}

std::string without_escapes(std::string_view text) {
  std::string plain;
  for (std::size_t start = text.find('"'); start != kNowhere; start = text.find('"')) {
    const std::string_view quoted = text.substr(start, string_length(text.substr(start)));
    const std::optional<std::string> characters = json_characters(quoted);
    plain.append(text.substr(0, start));
    plain.append(characters ? '"' + *characters + '"' : std::string(quoted));
    text.remove_prefix(start + quoted.size());
  }
  return plain.append(text);
}

std::string_view Items::take() {
  rest_ = after_filler(rest_);
  if (rest_.empty() || is_closer(rest_[0])) return {};
  const std::string_view taken = rest_.substr(0, value_length(rest_));
  rest_.remove_prefix(taken.size());
  return taken;
}

bool Items::next() {
  while (keyed_ && !(key = take()).empty()) {
    rest_ = after_filler(rest_);
    if (!rest_.starts_with(':')) continue;  // a stray word
    rest_.remove_prefix(1);
    break;
  }
  value = take();
  return !value.empty();
}

bool is_key(std::string_view key, std::string_view name) {
  if (holds(key, '\\')) return same_ignoring_case(characters_of(key), name);
  return same_ignoring_case(is_string(key) ? key.substr(1, key.size() - 2) : key, name);
}

std::string_view first_item(std::string_view list) {
  Items items(list);
  return items.next() ? items.value : std::string_view();
}

}  // namespace xorboard::io
