// product := game ('*' game)*
// game    := '(' product ')' | name | name '(' arguments ')'
// Letter case and white space mean nothing outside a file's name.
#include <fmt/format.h>

#include <algorithm>

#include "base/characters.hpp"
#include "coins/games/catalogue.hpp"
#include "heaps/games.hpp"
#include "io/files/formats.hpp"
#include "io/games/expression_scanner.hpp"
#include "xorboard/coins_text.hpp"
#include "xorboard/error.hpp"
#include "xorboard/support/messages.hpp"
#include "xorboard/support/names.hpp"

namespace xorboard::coins {
namespace {

/// A name without its hyphens, so that "mock turtles" is "mock-turtles".
std::string letters_of(std::string name) {
  std::erase(name, '-');
  return name;
}

class Parser : io::ExpressionScanner {
 public:
  Parser(std::string_view text, const FileFinder& files, Job& job)
      : ExpressionScanner(text, "; a long list of moves can go in moves(FILE)"),
        files_(files),
        job_(job) {}

  Game parse() {
    RulesPtr rules = parse_product();
    if (peek() != kEnd) fail("expected '*' or the end");
    return GameParts::make(name_, std::move(rules));
  }

 private:
  template <class Parsed>
  Parsed read_file(Parsed (*parse_page)(io::Page&)) {
    io::Document file(parse_file(), job_, io::kList, {.adjustable = false});
    return parse_page(file.page);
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
    if (name.empty()) fail("expected the name of a game, such as mock-turtles");
    std::vector<std::string> known;
    for (const NamedGame& game : named_games()) {
      known.emplace_back(game.name());
      if (letters_of(known.back()) != letters_of(name)) continue;
      name_ += game.name();
      return game;
    }
    if (io::is_among(letters_of(name), heaps::game_names())) {
      throw InputError(coded("heap_game") + quote(name) +
                       " is a game of heaps, and not of coins; use `heaps`");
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
        arguments.moves = read_file(io::parse_moves);
        break;
      case Parameters::kShapesFile:
        arguments.shapes = read_file(io::parse_shapes);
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

  const FileFinder& files_;
  Job& job_;
};

}  // namespace

Game parse_game(std::string_view expression, const FileFinder& files, const Options& options) {
  Job job(options);
  return Parser(expression, files, job).parse();
}

}  // namespace xorboard::coins
