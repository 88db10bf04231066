// The words, numbers and sets in the expression of a game, of coins or of heaps. Letter case and
// white space mean nothing.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "impartial/number_set.hpp"

namespace xorboard::io {

class ExpressionScanner {
 protected:
  static constexpr char kEnd = '\n';  // as white space, it is never the next character

  /// Throws LimitError for too long a text, with `advice` after its words.
  explicit ExpressionScanner(std::string_view text, std::string_view advice = {});

  [[noreturn]] void fail_at(std::size_t at, const std::string& message) const;
  [[noreturn]] void fail(const std::string& message) const { fail_at(at_, message); }

  char peek();
  /// Takes `token` if it is next, and adds it to the game's name as `spelling`.
  bool take(std::string_view token, std::string_view spelling = {});
  void expect(std::string_view token, std::string_view usage);
  /// Up to the next punctuation, in lower case and without white space.
  std::string word();
  void in_brackets(std::string_view usage, const std::function<void()>& parse);

  std::uint64_t parse_count(std::uint64_t least = 1);
  impartial::NumberSet parse_set();

  std::string_view text_;
  std::size_t at_ = 0;
  std::string name_;  // the expression so far, in its plain spelling

 private:
  impartial::NumberSet parse_named_set();

  unsigned depth_ = 0;
};

}  // namespace xorboard::io
