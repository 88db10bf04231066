// game := name | 'subtract' '(' set ')' | 'octal' '(' code ')'
#include <fmt/format.h>

#include "base/characters.hpp"
#include "heaps/games.hpp"
#include "io/games/expression_scanner.hpp"
#include "xorboard/error.hpp"
#include "xorboard/support/names.hpp"

namespace xorboard::heaps {
namespace {

/// Digit k says what may be left after taking k: 1 for nothing, 2 for one heap, and 4 for two.
Rules octal(std::string_view digits) {
  impartial::SplitRule rule;
  for (unsigned taken = 0; taken < digits.size(); ++taken) {
    const int digit = digits[taken] - '0';
    if ((digit & 1) != 0) rule.to_none.push_back(taken);
    if ((digit & 2) != 0) rule.to_one.push_back(taken);
    if ((digit & 4) != 0) rule.to_two.push_back(taken);
  }
  return splitting(std::move(rule));
}

struct PlainGame {
  std::string_view name;
  Rules (*make)();
};

constexpr PlainGame kPlainGames[] = {
    {"nim", nim},
    {"kayles", [] { return octal("077"); }},
    {"dawson", [] { return octal("0137"); }},
    {"officers", [] { return octal("06"); }},
    {"grundy", [] { return splitting(impartial::SplitRule::grundy()); }},
    {"lasker", lasker},
    {"divisors", divisors},
};

class HeapParser : io::ExpressionScanner {
 public:
  explicit HeapParser(std::string_view text) : ExpressionScanner(text) {}

  Game parse() {
    Rules rules = parse_rules();
    if (peek() != kEnd) fail("expected the end");
    return Rules::named(name_, std::move(rules));
  }

 private:
  Rules parse_rules() {
    Rules rules;
    name_ = word();
    if (name_ == "subtract") {
      in_brackets("subtract(SET)", [&] { rules = subtraction(parse_set()); });
      return rules;
    }
    if (name_ == "octal") {
      in_brackets("octal(.137)", [&] { rules = octal(parse_code()); });
      return rules;
    }
    for (const PlainGame& game : kPlainGames) {
      if (game.name != name_) continue;
      if (peek() == '(') fail(name_ + " takes nothing in brackets");
      return game.make();
    }
    if (name_.empty()) fail("expected the name of a game, such as nim or kayles");
    if (name_.find_first_not_of(".01234567") == io::kNowhere) {
      fail_at(0, fmt::format("a code is written as octal({})", name_));
    }
    throw InputError(unknown_name("heap game", name_, game_names()));
  }

  /// The digits from place 0, without the point.
  std::string parse_code() {
    constexpr std::size_t kMostDigits = 64;
    peek();
    const std::size_t start = at_;
    std::string typed = word();
    // Books print the point raised.
    if (const std::size_t raised = typed.find("·"); raised != io::kNowhere)
      typed.replace(raised, 2, ".");
    const std::size_t point = typed.find('.');
    if (point == io::kNowhere) fail_at(start, "an octal code has a point, as in .137 or 4.7");
    const std::string whole = typed.substr(0, point);
    const std::string digits = typed.substr(point + 1);
    if (!whole.empty() && whole != "0" && whole != "4") {
      fail_at(start, "only 0 or 4 can stand before the point, since taking nothing must split");
    }
    if (digits.find_first_not_of("01234567") != io::kNowhere || typed == ".") {
      fail_at(start, "an octal code has digits from 0 to 7 after its point");
    }
    if (digits.size() > kMostDigits) {
      throw LimitError(fmt::format("the code has {} digits after its point, but the limit is {}",
                                   digits.size(), kMostDigits));
    }
    name_ += typed;
    return (whole.empty() ? "0" : whole) + digits;
  }
};

}  // namespace

std::vector<std::string> game_names() {
  std::vector<std::string> names = {"subtract", "octal"};
  for (const PlainGame& game : kPlainGames) names.emplace_back(game.name);
  return names;
}

Game parse_game(std::string_view expression) { return HeapParser(expression).parse(); }

}  // namespace xorboard::heaps
