#include "io/boards.hpp"
#include "io/files/formats.hpp"

namespace xorboard::test {
namespace {

using namespace std::string_literals;

void expect_board(const std::string& text, const std::string& board, const std::string& note = {},
                  const ReadOptions& how = with_states(2)) {
  SCOPED_TRACE(text);
  try {
    const ParsedBoard read = parsed(text, how);
    EXPECT_EQ(spelt(read.board), board);
    std::string notes;
    for (const Note& each : read.note_details) notes += each.message.text();
    EXPECT_TRUE(says(notes, note));
    EXPECT_EQ(notes.empty(), note.empty()) << notes;
  } catch (const Error& error) {
    ADD_FAILURE() << error.what();
  }
}

void expect_question(const std::string& text, const std::string& part,
                     const ReadOptions& how = with_states(2)) {
  EXPECT_TRUE(says(message_of([&] { return parsed(text, how); }), part)) << text;
}

constexpr const char* kBoard = "101/001";

TEST(ReadBoard, EmptyMarginsAreNoted) {
  for (const char* text : {"1,0,1,\n0,0,1,", "1,0,1,\n0,0,1", ",,,,\n,1,0,1,\n,0,0,1,\n,,,,",
                           "\t\t\t\n\t1\t0\t1\t\n\t0\t0\t1\t\n"}) {
    expect_board(text, kBoard, "--empty");
  }
}

TEST(ReadBoard, Bytes) {
  for (const std::string& text : {"101\n001\n"s, "101\r\n001\r\n"s, "101\r001"s,
                                  "\xEF\xBB\xBF"
                                  "101\n001"s,
                                  "１０１\n００１"s, "1\u00A00\u00A01\n0\u00A00\u00A01"s,
                                  "\xFF\xFE"
                                  "1\0"
                                  "0\0"
                                  "1\0\r\0\n\0"
                                  "0\0"
                                  "0\0"
                                  "1\0"s,
                                  "\xFE\xFF\0"
                                  "1\0"
                                  "0\0"
                                  "1\0\n\0"
                                  "0\0"
                                  "0\0"
                                  "1"s,
                                  "101\n001\n\x1A"s}) {
    expect_board(text, kBoard);
  }
  expect_question(
      "101\n0\0"
      "1"s,
      "in:2:2: byte 0x00");
  expect_question("101\n00\xE9", "in:2:3: byte 0xE9");
  expect_question("\xC0\xB1", "byte 0xC0");
  expect_question(
      "\xFF\xFE"
      "1\0\0\xD8"s,
      "UTF-16");
}

TEST(ReadBoard, Separators) {
  for (const char* text : {"1 0 1\n0 0 1",
                           "1\t0\t1\n0\t0\t1",
                           "1,0,1\n0,0,1",
                           "1;0;1\n0;0;1",
                           "1, 0, 1\n0, 0, 1",
                           "\"1\",\"0\",\"1\"\n\"0\",\"0\",\"1\"",
                           "1 0 1;\n0 0 1;",
                           "1,0,1;\n0,0,1;",
                           "101/001",
                           "101|001",
                           "1 0 1 / 0 0 1",
                           "1,0,1/0,0,1",
                           "101/001/",
                           "101/\n001",
                           "|101|\n|001|",
                           "\"101\",\n\"001\"",
                           "\"1,0,1\"\n\"0,0,1\"",
                           "'101/001'",
                           "1,\t0,\t1\n0,\t0,\t1",
                           "```\n101\n001\n```"}) {
    expect_board(text, kBoard);
  }
  expect_board("| 1 | 0 | 1 |\n|---|---|---|\n| 0 | 0 | 1 |", kBoard);
}

TEST(ReadBoard, Brackets) {
  for (const char* text :
       {"[[1,0,1],[0,0,1]]", "{{1,0,1},{0,0,1}};", "((1,0,1),(0,0,1))", "[1 0 1; 0 0 1]",
        "[1,0,1;0,0,1]", "[1 0 1\n 0 0 1]", "[[1 0 1]\n [0 0 1]]", "[[1. 0. 1.]\n [0. 0. 1.]]",
        "[[ True False  True]\n [False False  True]]", "[\n [\n  1,\n  0,\n  1\n ],\n [0,0,1]\n]",
        "array([[1, 0, 1],\n       [0, 0, 1]], dtype=uint8)", "board = [\n [1,0,1],\n [0,0,1],\n]",
        "int b[2][3] = {{1,0,1},{0,0,1}};", "[1, 0, 1]\n[0, 0, 1]", "[\"101\", \"001\"]",
        "[(1,0,1),(0,0,1)]", "[#.#]\n[..#]", "[[\"1\",\"0\",\"1\"],[\"0\",\"0\",\"1\"]]"}) {
    expect_board(text, kBoard);
  }
  expect_board("[.##.]", "0110");
  expect_board("[1,0]", "10");
  expect_board("[\n1,\n0\n]", "10");
  expect_board("[1;0]", "1/0");
  expect_board("[[1.0],[0.0]]", "1/0");
  expect_board("[[1.]\n [0.]]", "1/0");
  expect_board("[[1,null],[0,1]]", "1_/01");
  expect_board("[[10],[11]]", "(10)/(11)", {}, with_states(12));
  for (const char* object :
       {R"({"board":[[1,0,1],[0,0,1]],"solved":false})",
        R"({"a":{"board":[1]},"b":["]\"["],"bo\u0061rd":[[1,0,1],[0,0,1]]})",
        R"({"time": NaN, "size": (2, 3), "board": [[1,0,1],[0,0,1]], "won": False})",
        R"({"board": [[True, 0, 1], [0, 0, 1],], "par": NaN, })"}) {
    expect_board(object, kBoard, "'board'");
  }
  expect_question("[[10],[11]]", "--states");
  expect_question("[[1,0],[0,1]", "never closed");
  expect_question("[[1,0],[0,1)]", "closes no bracket");
  expect_question("[[1,0],1]", "outside the rows");
  expect_question("[[1,0],[]]", "no cells");
  expect_question("[[1 0 ... 0 1]\n [1 0 ... 0 1]]", "left out");
  expect_question("[1,0,\n0,1]", "one row, or 2 rows");
  expect_question("[[[1,0],[0,1]],[[1,1],[0,1]]]", "2 boards");
  expect_board(std::string(16, '[') + "1,0" + std::string(16, ']'), "10");
  EXPECT_THROW(parsed(std::string(17, '[') + "1,0" + std::string(17, ']')), LimitError);
}

TEST(ReadBoard, NumbersAndWords) {
  for (const char* text : {"1.0 0.0 1.0\n0.0 -0.0 1.0", "1.000e+00,0.000e+00,1.000e+00\n0,0,1",
                           "1,0;0,0;1,0\n0,0;0,0;1,0", "on off ON\nOff off on",
                           "TRUE,FALSE,TRUE\nfalse,false,true", "yes no yes/no no yes", "HTH\nTTH",
                           "h t h/t t h", "1.1/..1", "1,0\t0,0\t1,0\n0,0\t0,0\t1,0"}) {
    expect_board(text, kBoard);
  }
  expect_board("true\nfalse", "1/0");
  expect_board("1.000e+00\n0.000e+00", "1/0");
  expect_question("1.0\n0.0", "--size");
  expect_board("1.0\n0.0", "100/000", {}, {.size = Size{2, 3}});
  expect_board("1.0\n0.0", "1/0", {}, {.size = Size{2, 1}});
  expect_board("10 255/0 _", "(10)(255)/0_", {}, with_states(256));
  expect_board("HTH", "010", {}, {.face = Face::kTails});
  expect_board("HH/HH", "00/00", {}, {.lit = "T"});
  expect_question("1 0.5", "in:1:3: '0.5' is not a cell");
  expect_question("1,-1", "'-1' is not a cell");
  expect_question("1,0\nture,0", "in:2:1: 'ture'");
  expect_question("1 256", "up to 255", with_states(256));
  expect_question("10\n02",
                  "in:2:2: this cell is 2, but with 2 states values go up to 1; set --states");
}

TEST(ReadBoard, Marks) {
  for (const char* text : {"#.#/..#", "*.*\n..*", "x-x|--x", "●.●/..●", "X0X/00X", "# . #\n. . #",
                           "1-1/--1", "T.T/..T"}) {
    expect_board(text, kBoard);
  }
  expect_board(".../...", "000/000");
  expect_board("XOX/OOX", kBoard, {}, {.lit = "X"});
  expect_board("XOX/OOX", "010/110", {}, {.lit = "o"});
  expect_board("○●○/●●○", kBoard, {}, {.lit = "○"});
  expect_board("OO/OO", "00/00", {}, {.lit = "X"});
  expect_board("#.#/..#", "010/110", {}, {.lit = "."});
  ReadSettings either;
  either.either_mark = true;
  EXPECT_EQ(spelt(io::read_board_with(Source::text("bwb/wwb"), either, {}).board), kBoard);
  expect_board("1?/_0", "1?/_0", {}, {.allow_any = true});
  expect_question("XOX/OOX", "'X' and 'O'; name the one that is lit with --lit");
  expect_question("#O/O#", "--lit");
  expect_question("####\n####\n####\n", "only the mark '#'");
  expect_question("XO/OX", "--lit names 'Q'", {.lit = "Q"});
  expect_question("XO/QX", "only two", {.lit = "X"});
  expect_question("1O1/001", "in:1:2: 'O' is not a cell");
  expect_question("1-1/001", "'-' is not a cell");
  expect_question("1?", "only a goal");
  expect_question("10", "--lit takes one mark", {.lit = "0"});
}

TEST(ReadBoard, Surroundings) {
  for (const char* text :
       {"  101\n  001", "\t1 0 1\n\t0 0 1", "\n\n101\n\n001\n\n", "101  \n001\t"}) {
    expect_board(text, kBoard);
  }
  for (const char* text :
       {"Level 1\n101\n001", "Level 1/10 (hard)\n\n101\n001", "关卡1\n101\n001",
        "# my level\n#.#\n..#", "Level 1,,\n,,\n1,0,1\n0,0,1", "Test\nHTH\nTTH",
        "Puzzle\non off on\noff off on", "[Level 1]\n101\n001", "Level\n=====\n101\n001",
        "Level 2:\n[[1,0,1],[0,0,1]]", "sep=;\n1;0;1\n0;0;1"}) {
    expect_board(text, kBoard, "in:1: skipped");
  }
  for (const char* text : {"2 3\n101\n001", "2x3\n1 0 1\n0 0 1", "3 2\n101\n001",
                           "2,3,\n1,0,1\n0,0,1", "2 3\n101/001", "2 3\n[[1,0,1],[0,0,1]]"}) {
    expect_board(text, kBoard, "size");
  }
  expect_board("3\n101\n001\n110", "101/001/110", "size");
  expect_board("2 2\n1 0\n0 1", "10/01", "size");
  expect_board("3\n1 0 1", "101", "size");
  expect_board("10\n01\n\n11", "10/01/11", "in:4: skipped a blank line");
  expect_question("2 2\n1 0\n0 1", "--skip 1 drops it, and --skip 0 reads it", with_states(3));
  expect_question("3 3\n101\n001", "the board below it is 2x3");
  for (const char* text : {"1o1\n001\n110", "l01\n001", "HTXY\nHTHT", "ture,false\ntrue,true",
                           "1,0,oops\n1,0,1", "101\n001\nTotal"}) {
    expect_question(text, "in:");
  }
}

TEST(ReadBoard, Labels) {
  for (const char* text :
       {",0,1,2\n0,1,0,1\n1,0,0,1", "   0  1  2\n0  1  0  1\n1  0  0  1", "0,1,2\n1,0,1\n0,0,1",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,0,1\n\"2\",0,0,1",
        "\"V1\" \"V2\" \"V3\"\n\"1\" 1 0 1\n\"2\" 0 0 1",
        "     [,1] [,2] [,3]\n[1,]    1    0    1\n[2,]    0    0    1", "V1,V2,V3\n1,0,1\n0,0,1",
        "\t0\t1\t2\n0\t1\t0\t1\n1\t0\t0\t1", ",A,B,C\n1,1,0,1\n2,0,0,1", "a,b,c\n1,0,1\n0,0,1",
        "Unnamed: 0,0,1,2\n0,1,0,1\n1,0,0,1", ",left,mid,right\ntop,1,0,1\nlow,0,0,1",
        "  V1 V2 V3\n1  1  0  1\n2  0  0  1", "Level 1\n,0,1,2\n0,1,0,1\n1,0,0,1"}) {
    expect_board(text, kBoard, "labels");
  }
  expect_board(",0,1\n0,1,0\n1,0,1", "10/01", "labels");
  expect_board("0,1,0\n1,0,1\n2,1,1", "10/01/11", "row labels");
  expect_board("0,1\n1,0", "01/10", "as a row");
  expect_board("0,1\nTrue,False", "10", "labels");
  expect_board("0,1.0,0.0\n1,0.0,0.0", "10/00", "row labels");
  expect_board(";0\n0;1,0\n1;0,0", "1/0", "labels");
  expect_board("0,1,2\n1,0,1", "012/101", "as a row", with_states(3));
}

TEST(ReadBoard, Questions) {
  expect_question("1,,1\n0,0,1", "in:1:3: this cell is empty; say what that means with --empty");
  expect_question("1,0,1\n,,\n0,0,1", "in:2:1: this cell is empty");
  expect_question("1\t0\t1\n\t\t\n0\t0\t1", "in:2:1: this cell is empty");
  expect_board("1,,1\n,0,1", kBoard, {}, {.empty = Empty::kAsOff});
  expect_board("1\t\t1\n\tNaN\t1", "1_1/__1", {}, {.empty = Empty::kAsHole});
  expect_board("1,\n,1", "10/01", {}, {.empty = Empty::kAsOff});
  expect_question(
      "10101\n10101\n1010",
      "in:3: this row has 4 cells, but the rows above have 5; a missing cell is a hole, written _");
  expect_question("1,0\n1,0,1", "this row has 3 cells, but the row above has 2");
  expect_question("101//001", "has 0 cells");
  expect_question("010 111 010", "joined with '/'");
  expect_question("110 111 100", "joined with '/'");
  expect_question("#.# ... #.#", "joined with '/'");
  expect_question("10\n01\n\n11\n00", "2 boards, not one; --each");
  expect_question("10/01\n11/00\n00/00", "3 boards");
  expect_question("5x5\n6x6", "2 boards");
  expect_question(" \n", "empty");
}

TEST(ReadBoard, Sizes) {
  for (const char* text : {"2x3", "2X3", "2×3", "2*3", "2 x 3\n"}) expect_board(text, "111/111");
  EXPECT_EQ(parsed("1e18x10^18").board.cols(), kMaxSide);
  EXPECT_THROW(parsed("1000000000000000001x1"), LimitError);
  EXPECT_THROW(parsed("1e30x1"), LimitError);
  expect_question("0x5", "side of 0");
}

// The first ID is Flip's own for 111/110/000 under the plus rule.
TEST(ReadBoard, FlipIds) {
  const ParsedBoard flip = parsed("3x3:d074191345d1644c17058,f80");
  EXPECT_EQ(spelt(flip.board), "111/110/000");
  const Buttons buttons = flip.buttons.value_or(Buttons{});
  EXPECT_TRUE(buttons.on_cells);
  EXPECT_EQ(buttons.lights.at(0), (std::vector<std::uint64_t>{0, 1, 3}));
  EXPECT_EQ(buttons.lights.at(4), (std::vector<std::uint64_t>{1, 3, 4, 5, 7}));
  const ParsedBoard lopsided = parsed("2x1:d,4");
  EXPECT_EQ(spelt(lopsided.board), "01");
  EXPECT_EQ(lopsided.buttons.value_or(Buttons{}).lights,
            (std::vector<std::vector<std::uint64_t>>{{0, 1}, {1}}));
  expect_question("3x3:d07,f80", "needs 21");
  expect_question("2x1:g,4", "hex");
  expect_question("5x5r#12345", "random seed");
  expect_question("1000000000x1000000000:0,0", "needs");
}

TEST(ReadBoard, Pbm) {
  expect_board("P1\n# made by hand\n3 2\n1 0 1\n001\n", kBoard);
  expect_board("\xEF\xBB\xBFP1\r\n3 2\r\n101001", kBoard);
  expect_board("P4\n3 2\n\xBF\x20", kBoard);
  expect_board("P4 8 1\n\n", "00001010");
  expect_question("P4\n3 2\n\xA0", "ends before");
  expect_question("P1\n3 2\n101 021", "row 2, column 2");
  expect_question("P1 1 1 1 P1 1 1 1", "several");
  expect_question("P5\n1 1\n255\n0", "greys");
  EXPECT_THROW(parsed("P4\n1000000000 1000000000\n"), LimitError);
}

TEST(ReadBoard, KeepsToTheMemoryLimit) {
  std::string text;
  for (int row = 0; row < 1000; ++row) text += std::string(999, '1') + "0\n";
  const auto read = [&](std::uint64_t limit) {
    return read_board(Source::text(text), {}, {.memory_limit = limit});
  };
  EXPECT_EQ(read(300'000).board.rows(), 1000);
  EXPECT_THROW(read(100'000), LimitError);
  const Options second{.memory_limit = 200'000, .memory_in_use = read(300'000).memory};
  EXPECT_EQ(second.memory_in_use, 125'000);
  EXPECT_THROW(static_cast<void>(read_board(Source::text(text), {}, second)), LimitError);
  text[5000] = '.';
  EXPECT_THROW(read(300'000), LimitError);
  EXPECT_EQ(read(5'000'000).board.get(4, 996), 0);
}

std::vector<std::string> listed(const std::string& text) {
  BoardList list(Source::text(text, "in"), with_states(2));
  std::vector<std::string> boards;
  while (true) {
    try {
      const auto next = list.next();
      if (!next) return boards;
      boards.push_back(spelt(next->board));
    } catch (const InputError& error) {
      boards.push_back(std::string(error.what()).substr(0, 5));
    }
  }
}

TEST(BoardList, LinesAndBlocks) {
  using Texts = std::vector<std::string>;
  EXPECT_EQ(listed("Pack one\n10/01\n\n1/00\n1x2\n[[0,1]]\n12/00"),
            (Texts{"10/01", "in:4:", "11", "01", "in:7:"}));
  EXPECT_EQ(listed("101\n011\n"), (Texts{"101", "011"}));
  EXPECT_EQ(listed("101\n\n011\n"), (Texts{"101", "011"}));
  EXPECT_EQ(listed("10\n01\n\n11\n0\n\n11\n00"), (Texts{"10/01", "in:5:", "11/00"}));
  EXPECT_EQ(listed("10/01\n1\0\n11/11"s), (Texts{"10/01", "in:2:"}));
  EXPECT_EQ(listed(""), Texts{});
}

}  // namespace
}  // namespace xorboard::test
