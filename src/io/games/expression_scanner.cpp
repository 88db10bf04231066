#include "io/games/expression_scanner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/characters.hpp"
#include "xorboard/error.hpp"
#include "xorboard/support/names.hpp"
#include "xorboard/text.hpp"

namespace xorboard::io {

using impartial::NumberSet;

ExpressionScanner::ExpressionScanner(std::string_view text, std::string_view advice) : text_(text) {
  constexpr std::size_t kLongest = 4096;
  if (const std::uint64_t length = count_characters(text); length > kLongest) {
    throw LimitError(
        fmt::format("the game has {} characters, but the limit is {}{}", length, kLongest, advice));
  }
}

void ExpressionScanner::fail_at(std::size_t at, const std::string& message) const {
  throw InputError(fmt::format("in the game {}, at column {}: {}", quote(text_),
                               count_characters(text_.substr(0, at)) + 1, message));
}

char ExpressionScanner::peek() {
  while (at_ < text_.size() && is_space(text_[at_])) ++at_;
  return at_ < text_.size() ? text_[at_] : kEnd;
}

bool ExpressionScanner::take(std::string_view token, std::string_view spelling) {
  peek();
  if (!text_.substr(at_).starts_with(token)) return false;
  at_ += token.size();
  name_ += spelling.empty() ? token : spelling;
  return true;
}

void ExpressionScanner::expect(std::string_view token, std::string_view usage) {
  if (!take(token)) fail(fmt::format("expected '{}', as in {}", token, usage));
}

std::string ExpressionScanner::word() {
  std::string found;
  while (peek() != kEnd && !holds("(),*", peek()) && !text_.substr(at_).starts_with("..") &&
         !text_.substr(at_).starts_with("×")) {
    found += to_lower(text_[at_++]);
    // "1 3" is neither 13 nor a list.
    if (is_digit(found.back()) && at_ < text_.size() && is_space(text_[at_]) && is_digit(peek())) {
      fail("expected ',' between numbers");
    }
  }
  return found;
}

void ExpressionScanner::in_brackets(std::string_view usage, const std::function<void()>& parse) {
  constexpr unsigned kDeepest = 16;
  expect("(", usage);
  if (++depth_ > kDeepest) throw LimitError("a game's brackets are past the limit of 16 deep");
  parse();
  --depth_;
  expect(")", usage);
}

std::uint64_t ExpressionScanner::parse_count(std::uint64_t least) {
  peek();
  const std::size_t start = at_;
  const std::string typed = word();
  const auto number = parse_number(typed);
  if (!number || *number < least) {
    fail_at(start, fmt::format("expected a number from {} up{}", least,
                               typed.empty() ? "" : ", not " + quote(typed)));
  }
  if (*number > kMaxSide) throw LimitError(quote(typed) + " is past the limit of 10^18");
  name_ += std::to_string(*number);
  return *number;
}

NumberSet ExpressionScanner::parse_set() {
  if (is_letter(peek())) return parse_named_set();
  std::vector<impartial::Range> ranges;
  do {
    peek();
    const std::size_t start = at_;
    const std::uint64_t first = parse_count();
    std::uint64_t last = first;
    if (take("..")) last = peek() == ',' || peek() == ')' ? NumberSet::kOpen : parse_count();
    if (last < first) fail_at(start, fmt::format("the range {}..{} runs backwards", first, last));
    ranges.push_back({first, last});
  } while (take(","));
  return NumberSet(std::move(ranges));
}

NumberSet ExpressionScanner::parse_named_set() {
  using enum NumberSet::Kind;
  const std::vector<std::string> names = {"squares", "triangular", "primes", "odd",
                                          "even",    "fibonacci",  "powers"};
  const std::string name = word();
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw InputError(unknown_name("set", name, names));
  name_ += name;
  if (name == "fibonacci") return NumberSet::fibonacci();
  if (name == "powers") {
    std::uint64_t base = 0;
    in_brackets("powers(k)", [&] { base = parse_count(2); });
    return NumberSet::powers(base);
  }
  return NumberSet(std::array{kSquares, kTriangular, kPrimes, kOdd, kEven}[found - names.begin()]);
}

}  // namespace xorboard::io
