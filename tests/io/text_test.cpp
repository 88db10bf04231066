#include <xorboard/support/row_reader.hpp>
#include <xorboard/support/text_reader.hpp>

#include "io/boards.hpp"
#include "support/scratch.hpp"

namespace xorboard::test {
namespace {

TEST(Numbers, Forms) {
  for (const char* text : {"1000000", "1_000_000", "1e6", "1E+6", "10^6", "0.1e7", "1000000.0"}) {
    EXPECT_EQ(parse_number(text), 1'000'000) << text;
  }
  EXPECT_EQ(parse_number("18446744073709551615"), ~std::uint64_t{0});
  EXPECT_EQ(parse_number("1^99999999999999999999999"), 1);
  for (const char* text :
       {"", "-1", "1.5", "1.000", "1,000", "1__0", "_1", "1e", "1e-1", "0x10", "1 0"}) {
    EXPECT_EQ(parse_number(text), std::nullopt) << text;
  }
  for (const char* text : {"18446744073709551616", "2^64", "1e20", "99999999999999999999^99"}) {
    EXPECT_THROW(static_cast<void>(parse_number(text)), LimitError) << text;
  }
}

// The text is several blocks long, and each shift cuts its characters and line ends differently.
TEST(TextReader, CharactersSurviveTheEndsOfBlocks) {
  Scratch file("text");
  for (std::size_t shift = 0; shift < 13; ++shift) {
    std::string bytes(shift, 'a');
    std::string expected = bytes;
    for (int i = 0; i < 22'000; ++i) {
      bytes += "１●😀x\r\n";
      expected += "1●😀x\n";
    }
    file.hold(bytes);
    EXPECT_TRUE(read_text(Source::file(file.path())) == expected);
    TextReader reader(Source::text(bytes));
    std::string lines;
    while (const auto line = reader.line()) lines.append(*line).append("\n");
    EXPECT_TRUE(lines == expected);
    EXPECT_EQ(reader.line_number(), 22'000);
  }
}

TEST(Source, TellsFilesFromBoards) {
  for (const char* typed : {"level.txt", "boards/a.csv", "1.txt", "/no/such/level", "LEVEL.PBM",
                            "level", "boards/level1"}) {
    EXPECT_TRUE(says(message_of([&] { return Source::argument(typed); }), "no such file")) << typed;
  }
  for (const char* typed : {".", "../..", "x.x", "1.0", "x.o/o.x", "H.HT", "on/off", "rgb/bgr",
                            "2x1:d,4", "1e3x1e3", "#.#"}) {
    EXPECT_NE(Source::argument(typed).bytes(), nullptr) << typed;
  }
  EXPECT_TRUE(says(message_of([] { return read_text(Source::file("/")); }), "directory"));
}

using Lists = std::vector<std::vector<std::uint64_t>>;
using Edges = std::vector<std::pair<std::uint64_t, std::uint64_t>>;

Lists buttons(const std::string& text) {
  return std::get<Buttons>(read_buttons(Source::text(text, "in"), 3).rule).lights;
}
Edges edges(const std::string& text) {
  return std::get<Graph>(read_graph(Source::text(text, "in"), 4).rule).edges;
}

TEST(Lists, Buttons) {
  for (const char* text :
       {"1,2;3;2,2", "1, 2; 3; 2, 2;", "1 2\n3\n2 2\n", "1;2\n3;\n2;2", "1\t2\n3\t\n2\t2",
        "# first\n1,2\n\n3 # lone\n2,2", "Lights\n\"1\",\"2\"\n3\n2.0,2.0", "[[1,2],[3],[2,2]]",
        "(1,2) (3) (2,2)", "1,0;2,0\n3,0\n2,0;2,0", "1,2;3\n2,2",
        "button,first,second\n1,1,2\n2,3\n3,2,2"}) {
    EXPECT_EQ(buttons(text), (Lists{{0, 1}, {2}, {1, 1}})) << text;
  }
  EXPECT_EQ(buttons("1;2;3"), (Lists{{0}, {1}, {2}}));
  EXPECT_EQ(buttons("1;;3"), (Lists{{0}, {}, {2}}));
  EXPECT_TRUE(says(message_of([] { return buttons("2,3\n0,1"); }), "in:2:1: there is no light 0"));
  EXPECT_TRUE(says(message_of([] { return buttons("1,4"); }), "in:1:3: there is no light 4"));
  for (const char* text : {"", "l,2\n1", "NaN,2\n1", "about 1,2\n1", "1\n#DIV/0!,2", "1,-2", "1.5",
                           "[[1],2]", "[[1]"}) {
    EXPECT_THROW(buttons(text), InputError) << text;
  }
}

TEST(Lists, Edges) {
  for (const char* text : {"1 2\n2 4\n", "0 1\n1 3", "1,2\n2,4", "1\t2\n2\t4", "1;2\n2;4",
                           "1,2;2,4", "# a path\nfrom,to\n1,2\n2,4 # last",
                           "c a path\np edge 4 2\ne 1 2\ne 2 4", "1 2 {}\n2 4 {}", "4\n1 2\n2 4",
                           "4 2\n0 1\n1 3", "[[1,2],[2,4]]", ",source,target\n0,1,2\n1,2,4",
                           "u v\n1 2\n2 4", "```csv\nfrom,to,remark\n1,2,new\n2,4,old\n```"}) {
    EXPECT_EQ(edges(text), (Edges{{0, 1}, {1, 3}})) << text;
  }
  EXPECT_TRUE(says(message_of([] { return edges("4 2\n1 2\n1 3"); }), "--skip 1"));
  EXPECT_TRUE(says(message_of([] { return edges("1 2\n2 5"); }), "in:2: there is no vertex 5"));
  EXPECT_TRUE(says(message_of([] { return edges("0 1\n2 4"); }), "counts from 0"));
  for (const char* text : {"1 2 7 8", "from,to\ninf,2\n1,2", "from,to\n,4\n1,2", "1 2\n3",
                           "p edge 5 1\ne 1 2", "1 2\na b", "X.\n0 0\nrow,col"}) {
    EXPECT_THROW(edges(text), InputError) << text;
  }
}

TEST(Lists, Sizes) {
  RowReader sizes(Source::text("rows cols\n1 2\n\n3,4\n5x6\n\"7\";\"8\"\n1 2 3", "in"));
  for (const std::uint64_t rows : {1, 3, 5, 7})
    EXPECT_EQ(sizes.next_size(), (Size{rows, rows + 1}));
  EXPECT_EQ(sizes.take_notes().size(), 1);
  EXPECT_TRUE(
      says(message_of([&] { return sizes.next_size(); }), "in:7: a line holds two numbers"));
}

TEST(Lists, ADamagedFirstSizeIsNoHeading) {
  for (const char* text : {"NaN,5\n1,1", "about 7,5\n1,1", "#DIV/0!,5\n1,1"}) {
    EXPECT_THROW(static_cast<void>(RowReader(Source::text(text)).next_size()), InputError) << text;
  }
}

TEST(Lists, CoinsFromSpreadsheets) {
  Scratch file("coins");
  const auto coins_in = [&](const char* text) {
    file.hold(text);
    return to_string(coins::read_coins(Source::file(file.path()), 2).coins);
  };
  for (const char* text : {"row,col,remark\n3,4,checked", "```csv\n3,4 # one\n```"}) {
    EXPECT_EQ(coins_in(text), "3,4") << text;
  }
  EXPECT_THROW(coins_in("#DIV/0!,4\n1,1"), InputError);
}

TEST(Rules, NamedStencilsFollowTheirDefinitions) {
  const auto expect_rule = [](const char* name, auto reaches) {
    const Board weights = std::get<Stencil>(named_rule(name).value_or(Cross{})).weights;
    const int half = static_cast<int>(weights.rows() / 2);
    for (int down = -2; down <= 2; ++down) {
      for (int right = -2; right <= 2; ++right) {
        const bool inside = std::max(std::abs(down), std::abs(right)) <= half;
        EXPECT_EQ(inside && weights.get(half + down, half + right) == 1,
                  reaches(down, right, down * down + right * right))
            << name;
      }
    }
  };
  expect_rule("plus", [](int, int, int square) { return square <= 1; });
  expect_rule("Knight", [](int, int, int square) { return square == 0 || square == 5; });
  expect_rule("king", [](int, int, int square) { return square <= 2; });
  expect_rule("diagonal", [](int, int, int square) { return square == 0 || square == 2; });
  expect_rule("neighbors", [](int, int, int square) { return square == 1; });
  expect_rule("hex",
              [](int down, int right, int square) { return square <= 2 && down * right >= 0; });
  EXPECT_EQ(drawn_rule(Board(63, 63, 1)).weights.rows(), 63);
  EXPECT_THROW(static_cast<void>(drawn_rule(Board(65, 1, 1))), LimitError);
  EXPECT_THROW(static_cast<void>(drawn_rule(Board(3, 2, 1))), InputError);
}

}  // namespace
}  // namespace xorboard::test
