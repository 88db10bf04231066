// The one parser of values in brackets. A value is checked once, and then stays a view of its text,
// so that a large one costs no memory of its own.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/text/page.hpp"

namespace xorboard::io {

constexpr bool is_opener(char c) { return c == '[' || c == '{' || c == '('; }
constexpr bool is_closer(char c) { return c == ']' || c == '}' || c == ')'; }

/// Whether `text` closes as many brackets as it opens.
inline bool is_closed(std::string_view text) {
  return std::ranges::count_if(text, is_opener) <= std::ranges::count_if(text, is_closer);
}

struct Json {
  /// A word is a number, `true`, `null`, or anything else that has no quotes.
  enum Kind { kWord, kString, kList, kObject };

  Kind kind = kWord;
  std::string_view text;  ///< as it is written
  std::string_view key;   ///< of a member, likewise

  [[nodiscard]] bool is_scalar() const { return kind <= kString; }
  [[nodiscard]] bool is_null() const { return text == "null" || text == "None"; }
  /// A word, or what stands between the quotes or the brackets.
  [[nodiscard]] std::string_view inner() const {
    return kind == kWord ? text : text.substr(1, text.size() - 2);
  }
};

class JsonParser {
 public:
  /// kStrict is RFC 8259. kLoose adds what people, Python, NumPy, C and MATLAB write: comments,
  /// spare or missing commas, bare words, single quotes, other brackets, and `array([…])`.
  enum Dialect { kLoose, kStrict };
  /// Thrown in place of an InputError, by a parser whose text may go on.
  struct CutShort {};
  /// A list or an object that has been entered.
  struct Container {
    char closer = 0;
    bool keyed = false;
    bool started = false;
  };

  /// `text` is a part of `page`.
  JsonParser(Page& page, std::string_view text, Dialect dialect = kLoose, bool may_go_on = false)
      : page_(page), rest_(text), dialect_(dialect), may_go_on_(may_go_on) {}

  [[nodiscard]] std::string_view rest() const { return rest_; }
  /// Moves to the next of several values that follow one another, past a start such as
  /// "const levels =". False at the end.
  bool next_outermost();
  /// Takes a whole value.
  Json value();
  /// Enters the value in hand, unless it is a scalar.
  std::optional<Container> enter();
  /// Moves to the next value of `container`, and gives its key. False past the closing bracket.
  bool next(Container& container, std::string_view& key);

 private:
  [[noreturn]] void fail(const Message& message) const { page_.fail(rest_, message); }
  [[noreturn]] void cut_short(std::string_view opened) const;
  void pass_space();
  /// The next character after white space and comments.
  inline char peek();
  Json scalar(bool as_key);
  /// Takes the name and the bracket of a call such as "np.array([".
  bool enter_call();
  void leave_call();

  Page& page_;
  std::string_view rest_;
  Dialect dialect_;
  bool may_go_on_;
  unsigned depth_ = 0;
  bool after_list_ = false;  // where `#` is no cell, and so starts Python's comment
  std::string_view outermost_;
};

/// The elements of a list, or the members of an object, that has been checked.
class Items {
 public:
  Items(Page& page, const Json& container)
      : parser_(page, container.text),
        container_(parser_.enter().value_or(JsonParser::Container())),
        ended_(container.is_scalar()) {}
  /// False after the last.
  bool next(Json& item);

 private:
  JsonParser parser_;
  JsonParser::Container container_;
  bool ended_;
};

std::vector<Json> items_of(Page& page, const Json& container);
std::optional<Json> first_item(Page& page, const Json& container);
/// The values that follow one another in `text`.
std::vector<Json> values_of(Page& page, std::string_view text);

/// Whether a value in brackets starts on the first line of `text`, perhaps after a comment and a
/// start such as "const levels =".
bool starts_value(std::string_view text);

/// A string or a key without its quotes and escapes, or a word as it is.
std::string_view characters_of(Page& page, std::string_view written);

/// `text` in quotes, with escapes.
std::string json_string(std::string_view text);

}  // namespace xorboard::io
