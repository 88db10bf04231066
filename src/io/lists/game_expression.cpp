// product := game ('*' game)*
// game    := '(' product ')' | name | name '(' arguments ')'
// Letter case and white space mean nothing outside a file's name.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/characters.hpp"
#include "coins/games/catalogue.hpp"
#include "io/lists/coin_lists.hpp"
#include "xorboard/error.hpp"
#include "xorboard/names.hpp"

namespace xorboard::coins {
namespace {

constexpr std::size_t kLongestExpression = 4096;
constexpr unsigned kDeepest = 16;

/// A name without its hyphens, so that "mock turtles" is "mock-turtles".
std::string letters_of(std::string name) {
  std::erase(name, '-');
  return name;
}

class Parser {
 public:
  Parser(std::string_view text, const FileFinder& files, Job& job)
      : text_(text), files_(files), job_(job) {}

  Game parse() {
    RulesPtr rules = parse_product();
    if (peek() != kEnd) fail("expected '*' or the end");
    return GameParts::make(name_, std::move(rules));
  }

 private:
  static constexpr char kEnd = '\n';  // as white space, it is never the next character

  [[noreturn]] void fail_at(std::size_t at, const std::string& message) const {
    throw InputError(fmt::format("in the game {}, at column {}: {}", quote(text_),
                                 io::count_characters(text_.substr(0, at)) + 1, message));
  }
  [[noreturn]] void fail(const std::string& message) const { fail_at(at_, message); }

  char peek() {
    while (at_ < text_.size() && io::is_space(text_[at_])) ++at_;
    return at_ < text_.size() ? text_[at_] : kEnd;
  }

  /// Takes `token` if it is next, and adds it to the game's name as `spelling`.
  bool take(std::string_view token, std::string_view spelling = {}) {
    peek();
    if (!text_.substr(at_).starts_with(token)) return false;
    at_ += token.size();
    name_ += spelling.empty() ? token : spelling;
    return true;
  }

  void expect(std::string_view token, std::string_view usage) {
    if (!take(token)) fail(fmt::format("expected '{}', as in {}", token, usage));
  }

  /// Up to the next punctuation, in lower case and without white space.
  std::string word() {
    std::string found;
    while (peek() != kEnd && !io::holds("(),*", peek()) && !text_.substr(at_).starts_with("..") &&
           !text_.substr(at_).starts_with("×")) {
      found += io::to_lower(text_[at_++]);
      // "1 3" is neither 13 nor a list.
      if (io::is_digit(found.back()) && at_ < text_.size() && io::is_space(text_[at_]) &&
          io::is_digit(peek())) {
        fail("expected ',' between numbers");
      }
    }
    return found;
  }

  template <class Parse>
  void in_brackets(std::string_view usage, const Parse& parse) {
    expect("(", usage);
    if (++depth_ > kDeepest) throw LimitError("a game's brackets are past the limit of 16 deep");
    parse();
    --depth_;
    expect(")", usage);
  }

  RulesPtr parse_product() {
    RulesPtr rules = parse_factor();
    while (take("*") || take("×", "*")) rules = product(rules, parse_factor());
    return rules;
  }

  RulesPtr parse_factor() {
    if (peek() == '(') {
      RulesPtr rules;
      in_brackets("(A*B)", [&] { rules = parse_product(); });
      return rules;
    }
    const NamedGame& game = parse_name();
    Arguments arguments;
    if (game.parameters != Parameters::kNone) {
      in_brackets(game.usage, [&] { arguments = parse_arguments(game); });
    } else if (peek() == '(') {
      fail(fmt::format("{} takes nothing in brackets", game.usage));
    }
    return game.make(arguments);
  }

  const NamedGame& parse_name() {
    std::string name = word();
    std::replace(name.begin(), name.end(), '_', '-');
    if (name.empty()) fail("expected the name of a game; `coins games` lists them");
    std::vector<std::string> known;
    for (const NamedGame& game : named_games()) {
      known.emplace_back(game.name());
      if (letters_of(known.back()) != letters_of(name)) continue;
      name_ += game.name();
      return game;
    }
    throw InputError(unknown_name("game", name, known));
  }

  Arguments parse_arguments(const NamedGame& game) {
    Arguments arguments;
    switch (game.parameters) {
      case Parameters::kNone:
        break;
      case Parameters::kNumber:
        arguments.number = parse_count();
        break;
      case Parameters::kSet:
        arguments.set = parse_set();
        break;
      case Parameters::kNumberAndRowGame:
        arguments.number = parse_count();
        expect(",", game.usage);
        [[fallthrough]];
      case Parameters::kRowGame:
        arguments.games = {parse_part(game, 1)};
        break;
      case Parameters::kTwoRowGames:
      case Parameters::kTwoLikeGames:
        arguments.games = {parse_part(game, game.parameters == Parameters::kTwoRowGames ? 1 : 0)};
        expect(",", game.usage);
        arguments.games.push_back(parse_part(game, arguments.games[0]->dimensions()));
        break;
      case Parameters::kMovesFile:
        arguments.moves = io::read_moves(parse_file(), job_);
        break;
      case Parameters::kShapesFile:
        arguments.shapes = io::read_shapes(parse_file(), job_);
        break;
    }
    return arguments;
  }

  /// A game in so many dimensions, or with 0 in any.
  RulesPtr parse_part(const NamedGame& whole, std::size_t dimensions) {
    peek();
    const std::size_t start = at_;
    RulesPtr rules = parse_product();
    if (dimensions != 0 && rules->dimensions() != dimensions) {
      fail_at(start, fmt::format("{} needs a game in {} here, but this one has {}", whole.usage,
                                 io::counted(dimensions, "dimension"), rules->dimensions()));
    }
    return rules;
  }

  std::uint64_t parse_count() {
    peek();
    const std::size_t start = at_;
    const std::string typed = word();
    const auto number = parse_number(typed);
    if (!number || *number == 0) {
      fail_at(start,
              "expected a number from 1 up" + (typed.empty() ? "" : ", not " + quote(typed)));
    }
    if (*number > kMaxSide) throw LimitError(quote(typed) + " is past the limit of 10^18");
    name_ += std::to_string(*number);
    return *number;
  }

  NumberSet parse_set() {
    if (io::is_letter(peek())) return parse_named_set();
    std::vector<Range> ranges;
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

  NumberSet parse_named_set() {
    using enum NumberSet::Kind;
    const std::vector<std::string> names = {"squares", "triangular", "primes", "odd", "even"};
    const std::string name = word();
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) throw InputError(unknown_name("set", name, names));
    name_ += name;
    return NumberSet(
        std::array{kSquares, kTriangular, kPrimes, kOdd, kEven}[found - names.begin()]);
  }

  /// The name runs to the bracket that closes it, or stands in quotes.
  Source parse_file() {
    const char opening = peek();
    const bool quoted = opening == '"' || opening == '\'';
    const std::size_t start = at_;
    if (quoted) at_ = std::min(text_.find(opening, at_ + 1), text_.size() - 1) + 1;
    for (unsigned open = 0; !quoted && at_ < text_.size() && (text_[at_] != ')' || open > 0);
         ++at_) {
      if (text_[at_] == '(') ++open;
      if (text_[at_] == ')') --open;
    }
    std::string_view file = io::trim(text_.substr(start, at_ - start));
    name_ += file;
    if (peek() != ')') fail("expected ')' after the file's name");
    if (quoted) file = file.substr(1, file.size() - 2);
    if (file.empty()) fail("expected the name of a file");
    return files_ ? files_(std::string(file)) : Source::file(std::string(file));
  }

  std::string_view text_;
  const FileFinder& files_;
  Job& job_;
  std::size_t at_ = 0;
  unsigned depth_ = 0;
  std::string name_;  // the expression so far, in its plain spelling
};

}  // namespace

Game parse_game(std::string_view expression, const FileFinder& files, const Options& options) {
  if (const std::uint64_t length = io::count_characters(expression); length > kLongestExpression) {
    throw LimitError(
        fmt::format("the game has {} characters, but the limit is {}; a long list of "
                    "moves can go in moves(FILE)",
                    length, kLongestExpression));
  }
  Job job(options);
  return Parser(expression, files, job).parse();
}

}  // namespace xorboard::coins
