#include "io/syntax/json.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/characters.hpp"
#include "io/text/numeral.hpp"

namespace xorboard::io {
namespace {

constexpr unsigned kDeepestBrackets = 16;

/// The characters of a string in quotes. Nothing if JSON does not allow it.
std::optional<std::string> unescaped(std::string_view quoted) {
  const auto parsed = nlohmann::json::parse(quoted, nullptr, false);
  return parsed.is_string() ? std::optional(parsed.get<std::string>()) : std::nullopt;
}

bool is_strict_scalar(const Json& value) {
  const std::string_view text = value.text;
  if (value.kind == Json::kString) {
    const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '\\'; };
    return text[0] == '"' && (std::ranges::all_of(text, plain) || unescaped(text));
  }
  if (text == "true" || text == "false" || text == "null") return true;
  const std::optional<Numeral> number = scan_numeral(text);
  return number && number->sign != '+' && number->mark != '^' && all_digits(number->whole) &&
         (number->whole[0] != '0' || number->whole.size() == 1) &&
         (number->point == 0 || !number->fraction.empty());
}

/// 0 if `text` starts with no comment, and kNowhere if that does not end.
std::size_t comment_length(std::string_view text) {
  if (text.starts_with("//") || text.starts_with("```")) return text.find('\n');
  if (!text.starts_with("/*")) return 0;
  const std::size_t end = text.find("*/", 2);
  return end == kNowhere ? end : end + 2;
}

/// The length of "const levels = ", "int board[3][3] = " or "export default "; or 0.
std::size_t declaration_length(std::string_view text) {
  constexpr std::string_view kExport = "export default ";
  constexpr std::size_t kLongest = 200;
  if (text.starts_with(kExport)) return kExport.size();
  if (text.empty() || !is_letter(text[0])) return 0;
  const std::string_view start = text.substr(0, kLongest);
  const std::size_t end = start.find_first_of("=\n{(\",;");
  return end != kNowhere && start[end] == '=' ? end + 1 : 0;
}

/// The length of the "np.array(" before a list; or 0.
std::size_t call_length(std::string_view text) {
  const auto in_name = [](char c) { return is_letter(c) || c == '.' || c == '_'; };
  const std::size_t name = std::ranges::find_if_not(text, in_name) - text.begin();
  const std::string_view rest = text.substr(name);
  return name > 0 && rest.starts_with('(') && trim(rest.substr(1)).starts_with('[') ? name + 1 : 0;
}

/// The length of a list such as "[1, 0, 12]" that starts `text`, as most of a large value is; or 0.
std::size_t plain_list_length(std::string_view text) {
  const auto at = [&](std::size_t index) { return index < text.size() ? text[index] : '\0'; };
  for (std::size_t end = 1; text[0] == '[' && is_digit(at(end));
       end += at(end + 1) == ' ' ? 2 : 1) {
    if (is_digit(at(end + 1)) && text[end] == '0') return 0;
    while (is_digit(at(end))) ++end;
    if (at(end) != ',') return at(end) == ']' ? end + 1 : 0;
  }
  return 0;
}

constexpr bool ends_word(char c) {
  return is_space(c) || c == ',' || c == ';' || c == '"' || is_opener(c) || is_closer(c);
}

}  // namespace

void JsonParser::cut_short(std::string_view opened) const {
  if (may_go_on_) throw CutShort();
  if (opened.empty()) fail("this JSON is cut short");
  page_.fail(opened,
             is_opener(opened[0]) ? "this bracket is never closed" : "this quote is never closed");
}

void JsonParser::pass_space() {
  for (;;) {
    while (!rest_.empty() && is_space(rest_[0])) rest_.remove_prefix(1);
    if (rest_.empty() || dialect_ == kStrict || !holds(after_list_ ? "/`#" : "/`", rest_[0]))
      return;
    const std::size_t length = rest_[0] == '#' ? rest_.find('\n') : comment_length(rest_);
    if (may_go_on_ && (length == kNowhere || rest_.size() < 3)) throw CutShort();
    if (length == 0) return;
    if (length == kNowhere && rest_.starts_with("/*")) fail("this comment is never closed");
    page_.tick();
    rest_.remove_prefix(std::min(length, rest_.size()));
  }
}

inline char JsonParser::peek() {
  if (rest_.starts_with(' ')) rest_.remove_prefix(1);
  if (rest_.empty() || is_space(rest_[0]) || holds("/`#", rest_[0])) pass_space();
  if (rest_.empty()) cut_short(outermost_);
  return rest_[0];
}

bool JsonParser::next_outermost() {
  for (pass_space(); !rest_.empty() && (rest_[0] == ',' || rest_[0] == ';'); pass_space())
    rest_.remove_prefix(1);
  if (may_go_on_ && (rest_.empty() || (is_letter(rest_[0]) && !holds_any(rest_, "\n{("))))
    throw CutShort();
  if (rest_.empty()) return false;
  rest_.remove_prefix(declaration_length(rest_));
  if (!is_opener(peek()) && call_length(rest_) == 0) {
    fail(is_closer(rest_[0])
             ? fmt::format("this '{}' closes no bracket", rest_[0])
             : quote(rest_.substr(0, rest_.find('\n'))) + " stands outside the brackets");
  }
  return true;
}

Json JsonParser::scalar(bool as_key) {
  Json found;
  std::size_t length = 0;
  if (const char mark = peek(); mark == '"' || mark == '\'') {
    found.kind = Json::kString;
    for (length = 1; length < rest_.size() && rest_[length] != mark; ++length)
      length += rest_[length] == '\\' ? 1 : 0;
    if (++length > rest_.size()) cut_short(rest_);
  } else {
    while (length < rest_.size() && !ends_word(rest_[length]) && (!as_key || rest_[length] != ':'))
      ++length;
    if (length == rest_.size() && may_go_on_) throw CutShort();
  }
  found.text = rest_.substr(0, length);
  if (dialect_ == kStrict && (length == 0 || !is_strict_scalar(found))) fail("this is not JSON");
  if (length == 0) fail(fmt::format("a value is missing before this '{}'", rest_[0]));
  rest_.remove_prefix(length);
  after_list_ = false;
  return found;
}

std::optional<JsonParser::Container> JsonParser::enter() {
  const char opener = peek();
  if (!is_opener(opener) || (dialect_ == kStrict && opener == '(')) return std::nullopt;
  if (outermost_.empty()) outermost_ = rest_;
  rest_.remove_prefix(1);
  after_list_ = false;
  Container container{.closer = opener == '(' ? ')' : opener == '[' ? ']' : '}'};
  if (opener != '{' || dialect_ == kStrict) return Container{container.closer, opener == '{'};
  // In C and Mathematica, braces hold a list.
  const std::string_view inside = rest_;
  if (const char first = peek(); !is_opener(first) && !is_closer(first)) {
    scalar(true);
    container.keyed = peek() == ':';
  }
  rest_ = inside;
  return container;
}

bool JsonParser::next(Container& container, std::string_view& key) {
  page_.tick();
  const bool strict = dialect_ == kStrict;
  const bool parted = container.started && (peek() == ',' || (!strict && peek() == ';'));
  if (parted) rest_.remove_prefix(1);
  if (peek() == container.closer && !(strict && parted)) {
    rest_.remove_prefix(1);
    return false;
  }
  if (strict && container.started && (!parted || is_closer(peek()))) fail("this is not JSON");
  if (is_closer(peek())) fail(fmt::format("this '{}' closes no bracket of its kind", peek()));
  container.started = true;
  if (!container.keyed) return true;
  if (strict && peek() != '"') fail("this is not JSON: a key needs quotes");
  key = scalar(true).text;
  if (peek() != ':') fail("this is not JSON: a key needs ':' after it");
  rest_.remove_prefix(1);
  peek();
  return true;
}

bool JsonParser::enter_call() {
  const std::size_t length = is_letter(peek()) && dialect_ == kLoose ? call_length(rest_) : 0;
  rest_.remove_prefix(length);
  return length > 0;
}

void JsonParser::leave_call() {
  Container arguments{.closer = ')', .started = true};
  for (std::string_view key; next(arguments, key);) {
    const Json argument = scalar(false);
    if (!argument.text.starts_with("dtype="))
      page_.fail(argument.text, quote(argument.text) + " stands outside the rows");
  }
}

Json JsonParser::value() {
  const bool called = enter_call();
  if (called) peek();
  const std::string_view start = rest_;
  if (const std::size_t length =
          called || depth_ == kDeepestBrackets ? 0 : plain_list_length(start)) {
    rest_.remove_prefix(length);
    after_list_ = true;
    return {Json::kList, start.substr(0, length)};
  }
  std::optional<Container> container = enter();
  if (!container) return scalar(false);
  if (++depth_ > kDeepestBrackets)
    throw LimitError("the brackets are nested past the limit of 16 deep");
  for (std::string_view key; next(*container, key);) value();
  if (--depth_ == 0) outermost_ = {};
  after_list_ = true;
  const Json found{container->keyed ? Json::kObject : Json::kList,
                   start.substr(0, offset(start, rest_))};
  if (called) leave_call();
  return found;
}

bool Items::next(Json& item) {
  std::string_view key;
  ended_ = ended_ || !parser_.next(container_, key);
  if (ended_) return false;
  item = parser_.value();
  item.key = key;
  return true;
}

std::vector<Json> items_of(Page& page, const Json& container) {
  std::vector<Json> all;
  Items items(page, container);
  for (Json item; items.next(item);) page.push(all, item);
  return all;
}

std::optional<Json> first_item(Page& page, const Json& container) {
  Json item;
  return Items(page, container).next(item) ? std::optional(item) : std::nullopt;
}

std::vector<Json> values_of(Page& page, std::string_view text) {
  std::vector<Json> all;
  for (JsonParser parser(page, text); parser.next_outermost();) page.push(all, parser.value());
  return all;
}

bool starts_value(std::string_view text) {
  text = trim(text);
  while (const std::size_t comment = comment_length(text))
    text = trim(text.substr(std::min(comment, text.size())));
  text = trim(text.substr(declaration_length(text)));
  const bool printed_by_r = text.starts_with("[,1]") || text.starts_with("[1,] ");
  return !text.empty() && !printed_by_r && (is_opener(text[0]) || call_length(text) > 0);
}

std::string_view characters_of(Page& page, std::string_view written) {
  if (written.size() < 2 || (written[0] != '"' && written[0] != '\'')) return written;
  const std::string_view inner = written.substr(1, written.size() - 2);
  if (!holds(inner, '\\')) return inner;
  std::optional<std::string> plain = unescaped(fmt::format("\"{}\"", inner));
  return plain ? page.keep(std::move(*plain), written) : inner;
}

std::string json_string(std::string_view text) {
  return printable(
      nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

}  // namespace xorboard::io
