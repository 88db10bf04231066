#include "io/text/json_reader.hpp"

#include <nlohmann/json.hpp>

#include "base/characters.hpp"

namespace xorboard::io {
namespace {

using Json = nlohmann::json;
using Type = JsonValue::Type;

/// Feeds the parser from the front of a text, so that its owner sees how far the parser is, and
/// can move it on.
struct Cursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  char operator*() const { return rest->front(); }
  Cursor& operator++() {
    rest->remove_prefix(1);
    return *this;
  }
  bool operator==(const Cursor& /*end*/) const { return rest->empty(); }

  std::string_view* rest;
};

/// Hands each of the parser's events on as a value with its depth, which is 0 for the whole.
class Walk : public nlohmann::json_sax<Json> {
 public:
  using Visit = std::function<void(unsigned depth, const JsonValue&)>;
  Walk(Page& page, std::string_view& rest) : page_(page), rest_(rest), whole_(rest) {}

  void run(Visit visit) {
    visit_ = std::move(visit);
    Json::sax_parse(Cursor{&rest_}, Cursor{&rest_}, this, Json::input_format_t::json, false);
  }
  [[nodiscard]] const std::string& last_key() const { return key_; }

  bool null() override { return pass({Type::kNull, "null"}); }
  bool boolean(bool value) override { return pass({Type::kBoolean, value ? "true" : "false"}); }
  bool number_unsigned(number_unsigned_t value) override { return pass({Type::kWhole, {}, value}); }
  bool number_integer(number_integer_t value) override {
    return pass({Type::kOtherNumber, std::to_string(value)});
  }
  bool number_float(number_float_t /*value*/, const string_t& written) override {
    return pass({Type::kOtherNumber, written});
  }
  bool string(string_t& text) override {
    page_.hold(static_cast<double>(text.size()));
    return pass({Type::kString, std::move(text)});
  }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool key(string_t& name) override {
    key_ = std::move(name);
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(Type::kObject); }
  bool start_array(std::size_t /*size*/) override { return open(Type::kArray); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::string_view read = whole_.substr(0, whole_.size() - rest_.size());
    constexpr int kNumberOverflow = 406;
    page_.fail(whole_.substr(read.empty() ? 0 : read.size() - 1),
               error.id == kNumberOverflow ? "so long a number must be a string"
               : rest_.empty()             ? "this is not JSON, or it is cut short"
                                           : "this is not JSON");
  }

 private:
  bool pass(const JsonValue& value) {
    page_.tick();
    visit_(depth_, value);
    return true;
  }
  bool open(Type type) {
    pass({type});
    check_depth(++depth_);
    return true;
  }
  bool close() {
    --depth_;
    return true;
  }

  Page& page_;
  std::string_view& rest_;
  std::string_view whole_;
  Visit visit_;
  std::string key_;
  unsigned depth_ = 0;
};

/// Moves `rest` from just inside an array to its last bracket, and gives the array.
std::string_view pass_over_array(Page& page, std::string_view& rest) {
  const std::string_view from_bracket(rest.data() - 1, rest.size() + 1);
  std::size_t depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < from_bracket.size(); ++i) {
    const char c = from_bracket[i];
    if (c == '"') quoted = !quoted;
    if (quoted) i += c == '\\' ? 1 : 0;
    if (!quoted && c == '[') check_depth(++depth);
    if (quoted || c != ']' || --depth > 0) continue;
    rest = from_bracket.substr(i);
    return from_bracket.substr(0, i + 1);
  }
  page.fail(from_bracket, "this bracket is never closed");
}

}  // namespace

void check_depth(std::size_t depth) {
  if (depth <= kDeepestBrackets) return;
  throw LimitError("the brackets are nested past the limit of 16 deep");
}

std::vector<JsonMember> take_json_object(Page& page, std::string_view& text) {
  while (!text.empty() && is_space(text[0])) text.remove_prefix(1);
  const std::string_view start = text;
  std::vector<JsonMember> members;
  Walk walk(page, text);
  walk.run([&](unsigned depth, const JsonValue& value) {
    if (depth == 0 && value.type != Type::kObject) page.fail(start, "this is not a JSON object");
    if (depth != 1) return;
    page.push(members, {walk.last_key(), value});
    if (value.type == Type::kArray) members.back().value.span = pass_over_array(page, text);
  });
  return members;
}

void walk_json_array(Page& page, std::string_view array,
                     const std::function<void(unsigned depth, const JsonValue&)>& visit) {
  Walk(page, array).run([&](unsigned depth, const JsonValue& value) {
    if (depth > 0) visit(depth, value);
  });
}

std::optional<std::string> json_characters(std::string_view quoted) {
  const Json parsed = Json::parse(quoted, nullptr, false);
  return parsed.is_string() ? std::optional(parsed.get<std::string>()) : std::nullopt;
}

std::string json_string(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace xorboard::io
