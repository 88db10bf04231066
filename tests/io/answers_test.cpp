#include "io/boards.hpp"
#include "xorboard/support/answer_words.hpp"
#include "xorboard/support/json_writer.hpp"

namespace xorboard::test {
namespace {

TEST(Json, IntegersAndStrings) {
  const std::string text = written([](const Sink& sink) {
    JsonWriter json(sink);
    json.begin_array().integer(Exponent{1} << 53).integer((Exponent{1} << 53) + 1);
    json.string("a\"\\\n\xFF").begin_object().end_object().null().end_array();
  });
  EXPECT_EQ(text, "[9007199254740992,\"9007199254740993\",\"a\\\"\\\\\\n\uFFFD\",{},null]\n");
}

TEST(Json, CountsAreNullPastAHundredThousandDigits) {
  const auto power_of_ten = [](unsigned n) {
    return Count{.solvable = true, .factors = {{2, n}, {5, n}}};
  };
  for (const unsigned n : {1, 18, 19, 20, 27, 99'999}) {
    EXPECT_TRUE(decimal(power_of_ten(n)) == "1" + std::string(n, '0')) << n;
  }
  EXPECT_EQ(decimal(power_of_ten(100'000)), std::nullopt);
  EXPECT_EQ(decimal(Count{.solvable = true, .factors = {{2, 64}}}), "18446744073709551616");
  const Count huge{.solvable = true, .factors = {{2, Exponent{1} << 64}}, .method = "m"};
  EXPECT_EQ(
      written([&](const Sink& sink) { write_json(huge, sink); }),
      R"({"solvable":true,"count":null,"factors":[[2,"18446744073709551616"]],"nullity":null,"method":"m"})"
      "\n");
}

TEST(Words, Presses) {
  const Board presses = Board::from_rows({{0, kHole, 1}, {3, 0, 2}});
  EXPECT_EQ(describe_presses({}, presses),
            (std::vector<std::string>{"row 1, column 3: once", "row 2, column 1: 3 times",
                                      "row 2, column 3: twice"}));
  EXPECT_EQ(describe_presses({.rule = Buttons{}}, Board::from_rows({{0, 1, 1}}), 1),
            std::vector<std::string>{"button 2: once"});
}

// On a 1x2 board each press advances both lights, so their difference never changes.
TEST(Words, Proofs) {
  Puzzle puzzle{.board = Board::from_rows({{1, 0}})};
  const std::string parity = describe_proof(puzzle, Board(1, 2, 1));
  EXPECT_TRUE(says(parity, "row 1, column 1; row 1, column 2."));
  EXPECT_TRUE(says(parity, "stays odd. In the goal it is even."));
  puzzle.states = 3;
  puzzle.goal = Board::from_rows({{0, 1}});
  const std::string sum = describe_proof(puzzle, Board::from_rows({{1, 2}}));
  EXPECT_TRUE(says(sum, "column 2 (counted twice)"));
  EXPECT_TRUE(says(sum, "stays 1. In the goal the remainder is 2."));
}

}  // namespace
}  // namespace xorboard::test
