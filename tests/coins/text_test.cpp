#include <gtest/gtest.h>

#include <xorboard/error.hpp>

#include "coins/twin.hpp"
#include "support/random.hpp"
#include "support/scratch.hpp"

namespace xorboard::test {
namespace {

using coins::parse_game;

TEST(GameExpressions, Spellings) {
  EXPECT_EQ(parse_game(" Mock_Turtles ").name(), "mock-turtles");
  EXPECT_EQ(parse_game("mock turtles × (RUN ( 1 , 1e1 .. , 3..4 ))").name(),
            "mock-turtles*(run(1,10..,3..4))");
  EXPECT_EQ(parse_game("CONNECTED").live_face(), 'T');
  EXPECT_EQ(parse_game("connected*ruler").live_face(), 'H');
  EXPECT_EQ(game_with_file("moves( My File (2).txt )", "1").name(), "moves(My File (2).txt)");
  EXPECT_EQ(game_with_file("moves('a).txt')*twins", "1").dimensions(), 2);
}

TEST(GameExpressions, Mistakes) {
  EXPECT_REFUSED(InputError, parse_game("mock-turtels"), "did you mean 'mock-turtles'");
  EXPECT_REFUSED(InputError, parse_game("run(sqares)"), "did you mean 'squares'");
  EXPECT_REFUSED(InputError, parse_game(""), "expected the name");
  EXPECT_REFUSED(InputError, parse_game("ruler*"), "column 7");
  EXPECT_REFUSED(InputError, parse_game("up-to"), "as in up-to(t)");
  EXPECT_REFUSED(InputError, parse_game("ruler(3)"), "takes nothing");
  EXPECT_REFUSED(InputError, parse_game("up-to(0)"), "from 1 up");
  EXPECT_REFUSED(InputError, parse_game("run(1 3)"), "between numbers");
  EXPECT_REFUSED(InputError, parse_game("run(5..3)"), "backwards");
  EXPECT_REFUSED(InputError, parse_game("within(3,rugs)"), "1 dimension");
  EXPECT_REFUSED(InputError, parse_game("either(rugs,ruler)"), "2 dimensions");
  EXPECT_REFUSED(InputError, parse_game("moves(no-such-file.txt)"), "no such file");
  EXPECT_NO_THROW((void)parse_game(std::string(16, '(') + "sym" + std::string(16, ')')));
  EXPECT_REFUSED(LimitError, parse_game(std::string(17, '(') + "sym" + std::string(17, ')')),
                 "16 deep");
  EXPECT_REFUSED(LimitError, parse_game("sym" + std::string(4094, ' ')), "4096");
}

TEST(GameExpressions, Files) {
  EXPECT_REFUSED(InputError, game_with_file("moves(f)", "1\n2 x"), "f:2:3: 'x'");
  EXPECT_REFUSED(InputError, game_with_file("moves(f)", "1 2 1"), "coin 1 twice");
  EXPECT_REFUSED(InputError, game_with_file("moves(f)", "# none\n"), "no moves");
  EXPECT_REFUSED(InputError, game_with_file("shapes(f)", "11\n\n11\n10"), "f:3: the bottom right");
  EXPECT_REFUSED(InputError, coins::table(game_with_file("moves(f)", "2 1\n3 2\n1 3"), {1}),
                 "leads back");
  EXPECT_REFUSED(InputError, coins::table(game_with_file("either(twins,moves(f))", "2 1"), {1}),
                 "leads back");
  const coins::Game onward = game_with_file("moves(f)", "3 1");
  EXPECT_EQ(std::get<Board>(coins::play(onward, Board(1, 1, 1), at("1;3", 1))),
            Board::from_rows({{0, 0, 1}}));
}

TEST(CoinLists, Forms) {
  for (const char* text :
       {"3,4;1..2,1000", "3 4\r\n1 .. 2\t1e3 # far\r\n\r\n", "(3, 4) (1..2, 10^3)",
        "[[3,4],[1..2,1_000]]", "\"3\",\"4\",\n1..2,1000.0;"}) {
    EXPECT_EQ(to_string(at(text, 2)), "3,4; 1..2,1000") << text;
  }
  EXPECT_EQ(at(" ; ", 2).size(), 0);
  Scratch file("coins");
  for (const char* text : {"row,col\n3,4\n5,6\n", "row;col\n3;4\n5;6\n", ",r,c\n0,3,4\n1,5,6\n"}) {
    file.hold(text);
    const coins::ParsedCoins parsed = coins::read_coins(Source::file(file.path()), 2);
    EXPECT_EQ(to_string(parsed.coins), "3,4; 5,6") << text;
    EXPECT_FALSE(parsed.note_details.empty());
  }
  file.hold("Column,Row\n3,4\n");
  EXPECT_REFUSED(InputError, coins::read_coins(Source::file(file.path()), 2), "column first");
}

TEST(CoinLists, Mistakes) {
  EXPECT_REFUSED(InputError, at("1,2\n3,0", 2), "line 2, column 3: there is no coin 0");
  EXPECT_REFUSED(InputError, at("3,4", 1), "put ';' between coins");
  EXPECT_REFUSED(InputError, at("3;4", 2), "1 coordinate,");
  EXPECT_REFUSED(InputError, at("l,2", 2), "'l' is not");
  EXPECT_REFUSED(InputError, at("1,2\n#DIV/0!,4", 2), "is not a coin");
  EXPECT_REFUSED(InputError, at("#N/A,4", 2), "is not a coin");
  EXPECT_REFUSED(InputError, at("-1", 1), "'-1' is not");
  EXPECT_REFUSED(InputError, at("1.000", 1), "'1.000' is not");
  EXPECT_REFUSED(InputError, at("4..", 1), "both ends");
  EXPECT_REFUSED(InputError, at("4..2", 1), "backwards");
  EXPECT_REFUSED(LimitError, at("1000000000000000001", 1), "10^18");
  EXPECT_REFUSED(LimitError, at("99999999999999999999999", 1), "10^18");
}

TEST(Parsers, MangledTextIsReadOrRefused) {
  Random random(8);
  const std::vector<coins::CatalogueEntry> games = coins::games();
  int read = 0;
  for (int round = 0; round < rounds(3000); ++round) {
    std::string text =
        round % 2 == 0 ? games[random.below(games.size())].example : "1..3,2; 4,5\n6,1e2";
    for (std::uint64_t edits = random.below(3); edits > 0; --edits) {
      text.replace(random.below(text.size()), random.below(2), 1,
                   "(),*.;'#0 9_\n\xC3"[random.below(14)]);
    }
    try {
      if (round % 2 == 0) {
        const std::string name = game_with_file(text, "1").name();
        ASSERT_EQ(game_with_file(name, "1").name(), name) << text;
      } else {
        const coins::CoinList list = at(text, 2);
        ASSERT_EQ(at(to_string(list), 2), list) << text;
      }
      ++read;
    } catch (const Error& error) {
      ASSERT_TRUE(dynamic_cast<const InputError*>(&error) != nullptr ||
                  dynamic_cast<const LimitError*>(&error) != nullptr)
          << text;
    }
  }
  EXPECT_GT(read, rounds(3000) / 4);
}

TEST(IllegalMoves, AreExplained) {
  const auto why = [](const char* game, const char* live, const char* move) {
    const coins::Game parsed = parse_game(game);
    return coins::why_illegal(parsed, at(live, parsed.dimensions()), at(move, parsed.dimensions()))
        .value_or("legal");
  };
  EXPECT_EQ(why("mock-turtles", "1..9", "1..4"), "a move turns at most 3 coins, not 4");
  EXPECT_EQ(why("twins", "1..3", "2;5"), "the move's last coin, 5, must be live, and it is not");
  EXPECT_EQ(why("rugs", "5,5", "3..5,2;3..5,5"),
            "along each row, a move turns neighbours, but this skips coin 3");
  EXPECT_EQ(why("connected", "2,2", "1,1;2,2"),
            "a move's coins are joined by shared sides, but (1, 1) is cut off from (2, 2)");
  EXPECT_EQ(why("ruler", "1", ""), "a move turns at least one coin");
  EXPECT_EQ(why("run(primes)", "1e18", "12..1e18"), "legal");  // 10^18 - 11 is prime
  EXPECT_EQ(why("run(primes)", "1e18", "1..1e18"), "no move is a run of 1000000000000000000 coins");
}

}  // namespace
}  // namespace xorboard::test
