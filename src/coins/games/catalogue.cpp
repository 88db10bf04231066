#include "coins/games/catalogue.hpp"

namespace xorboard::coins {
namespace {

using enum Parameters;
using With = const Arguments&;

RulesPtr ruler() { return run(NumberSet({{1, NumberSet::kOpen}})); }
RulesPtr turnips() { return spaced(NumberSet({{3, 3}})); }
RulesPtr squared(const RulesPtr& game) { return product(game, game); }

constexpr std::string_view kNimProduct = "the nim product of the two values";

// The names are those of Winning Ways, by Berlekamp, Conway and Guy.
constexpr NamedGame kGames[] = {
    {"up-to(t)", kNumber, 1, [](With a) { return up_to(a.number); }, "any coins, at most t",
     "the least number that is no XOR of fewer than t earlier values", "up-to(4)"},
    {"exactly(t)", kNumber, 1, [](With a) { return exactly(a.number); }, "any t coins",
     "as up-to(t), after t - 1 coins worth 0", "exactly(4)"},
    {"turning-turtles", kNone, 1, [](With) { return up_to(2); }, "up-to(2)", "n"},
    {"mock-turtles", kNone, 1, [](With) { return up_to(3); }, "up-to(3)",
     "the n-th number whose binary ones are odd in number"},
    {"moebius", kNone, 1, [](With) { return up_to(5); }, "up-to(5)", ""},
    {"mogul", kNone, 1, [](With) { return up_to(7); }, "up-to(7)", ""},
    {"moidores", kNone, 1, [](With) { return up_to(9); }, "up-to(9)", ""},
    {"twins", kNone, 1, [](With) { return exactly(2); }, "exactly(2)", "n - 1"},
    {"triplets", kNone, 1, [](With) { return exactly(3); }, "exactly(3)",
     "as mock-turtles, after 2 coins worth 0"},
    {"motley", kNone, 1, [](With) { return up_to(kUnbounded); }, "any coins", "2^(n - 1)"},
    {"ruler", kNone, 1, [](With) { return ruler(); }, "neighbouring coins, any number of them",
     "the largest power of 2 that divides n"},
    {"run(SET)", kSet, 1, [](With a) { return run(a.set); },
     "neighbouring coins, as many as a number in SET", "a period, if SET is finite",
     "run(squares)"},
    {"subtract(SET)", kSet, 1, [](With a) { return subtract(a.set); },
     "two coins a distance in SET apart, or coin n alone if n is in SET",
     "a period if SET is finite, or a law as for heaps", "subtract(1,3,4)"},
    {"spaced(SET)", kSet, 1, [](With a) { return spaced(a.set); },
     "coins at equal distances, as many as a number in SET", "", "spaced(2,4)"},
    {"turnips", kNone, 1, [](With) { return turnips(); }, "spaced(3)",
     "as coin k of mock-turtles, if the lowest 2 of n - 1 in base 3 is digit k; else 0"},
    {"grunt", kNone, 1, [](With) { return grunt(); },
     "four coins that are their own mirror image, coin 1 among them", ""},
    {"sym", kNone, 1, [](With) { return sym(); }, "any coins that are their own mirror image", ""},
    {"within(w,GAME)", kNumberAndRowGame, 1, [](With a) { return within(a.number, a.games[0]); },
     "a move of GAME that spans at most w coins", "a period, if the moves are alike along the row",
     "within(5,mock-turtles)"},
    {"anchored(GAME)", kRowGame, 1, [](With a) { return anchored(a.games[0]); },
     "a move of GAME with coin 1 among its coins", "", "anchored(mock-turtles)"},
    {"moves(FILE)", kMovesFile, 1, [](With a) { return listed_moves(a.moves); },
     "the coins on a line of FILE; the last one written must be live", "", "moves(moves.txt)"},
    {"connected", kNone, 2, [](With) { return connected(); },
     "coins joined side to side, with one at their bottom right corner",
     "2^(r + c - 2); as ruler along the first row and column"},
    {"turning-corners", kNone, 2, [](With) { return squared(exactly(2)); }, "twins*twins",
     kNimProduct},
    {"rugs", kNone, 2, [](With) { return squared(ruler()); }, "ruler*ruler", kNimProduct},
    {"carpets", kNone, 2, [](With) { return squared(sym()); }, "sym*sym", kNimProduct},
    {"windows", kNone, 2, [](With) { return squared(turnips()); }, "turnips*turnips", kNimProduct},
    {"acrostic(A,B)", kTwoRowGames, 2, [](With a) { return acrostic(a.games[0], a.games[1]); },
     "a move of A down one column, or a move of B along one row", "", "acrostic(ruler,twins)"},
    {"acrostic-twins", kNone, 2, [](With) { return acrostic(exactly(2), exactly(2)); },
     "acrostic(twins,twins)", "(r - 1) XOR (c - 1)"},
    {"square(k)", kNumber, 2, [](With a) { return square(a.number); },
     "a full square, with a side of k or less",
     "the largest power of 2, up to k, that divides r and c", "square(4)"},
    {"shapes(FILE)", kShapesFile, 2, [](With a) { return shapes(a.shapes); },
     "one of the shapes drawn in FILE, anywhere on the grid", "", "shapes(shapes.txt)"},
    {"either(A,B)", kTwoLikeGames, 0, [](With a) { return either(a.games[0], a.games[1]); },
     "a move of either game", "", "either(ruler,twins)"},
};

}  // namespace

std::span<const NamedGame> named_games() { return kGames; }

std::vector<CatalogueEntry> games() {
  std::vector<CatalogueEntry> entries;
  for (const NamedGame& game : kGames) {
    entries.push_back({std::string(game.usage), game.dimensions, std::string(game.moves),
                       std::string(game.law), std::string(game.example)});
  }
  entries.push_back({"A*B", 0, "each coin in both a row of a move of A and a column of a move of B",
                     std::string(kNimProduct), "ruler*mock-turtles"});
  return entries;
}

}  // namespace xorboard::coins
