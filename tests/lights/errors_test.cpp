#include <gmock/gmock.h>

#include "lights/puzzles.hpp"

namespace xorboard::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Errors, NameTheirCause) {
  const Board board = drawn("10/01");
  const std::vector<std::pair<Puzzle, std::string>> cases = {
      {{Board()}, "no cells"},
      {{.board = board, .states = 257}, "from 2 to 256"},
      {{drawn("10/21")}, "row 2, column 1 of the board is 2"},
      {{drawn("1?/01")}, "only a goal"},
      {{board, Stencil{drawn("11/11")}}, "odd sides"},
      {{board, Stencil{drawn("121")}}, "of the stencil is 2"},
      {{board, Cross{}, 2, Wrap::kBoth}, "--wrap has no meaning with --rule cross"},
      {{drawn("10"), Graph{}, 2, Wrap::kBoth}, "--wrap has no meaning with --graph"},
      {{board, Graph{}}, "one row"},
      {{drawn("10"), Graph{{{0, 2}}}}, "at least 3 vertices"},
      {{drawn("1_1"), Buttons{{{2}}}}, "button 1 lists light 3, but the board has 2 lights"},
      {{.board = board, .goal = drawn("10")}, "1x2, but this puzzle needs 2x2"},
      {{.board = board, .goal = drawn("1_/00")}, "the board has a light there"},
      {{.board = board, .locked = drawn("1")}, "1x1, but this puzzle needs 2x2"}};
  for (const auto& each : cases) {
    EXPECT_THAT([&] { return count(each.first); },
                ThrowsMessage<InputError>(HasSubstr(each.second)));
  }
  EXPECT_THAT([&] { return count({board}, {.method = "chas"}); },
              ThrowsMessage<InputError>(HasSubstr("did you mean 'chase'")));
  EXPECT_THAT([&] { return count({board}, {.method = "cross"}); },
              ThrowsMessage<InputError>(HasSubstr("does not apply")));
  EXPECT_THAT([&] { return apply({.board = board, .locked = board}, drawn("00/01")); },
              ThrowsMessage<InputError>(HasSubstr("row 2, column 2 is pressed, but it is locked")));
  const Puzzle tall{board, Stencil{Board(65, 1, 1)}};
  EXPECT_THROW(static_cast<void>(count(tall)), LimitError);
}

}  // namespace
}  // namespace xorboard::test
