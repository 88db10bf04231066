#include "io/pictures/pixels.hpp"

#include "painting.hpp"

namespace xorboard::test {
namespace {

using Cells = std::vector<std::uint64_t>;

constexpr Color kDark = 0x202020;
constexpr Color kYellow = 0xFFCC00;
const Board kLevel = Board::from_rows({{1, 0, 0}, {0, 1, 1}, {0, 0, 1}});
const PictureOptions kThreeByThree = {.size = {3, 3}};

std::string notes_of(const PictureBoard& read) {
  std::string text;
  for (const Note& note : read.notes) text += note.message.text() + "\n";
  return text;
}

std::string refusal(const Painting& painting, const PictureOptions& how) {
  return message_of([&] { return read_picture(painting.pixels(), how); });
}

TEST(Pixels, ReadsNoisyBoardsOfAnySizeDarkestFirst) {
  const std::vector<Color> colors = {0x101010, 0x2030C0, 0xE05050, 0x40D060, 0xF0F0E0};
  Random random(1);
  for (int round = 0; round < rounds(100); ++round) {
    const auto states = static_cast<unsigned>(random.between(2, 5));
    Board board = random_board(random, random.between(1, 9), random.between(5, 9), states);
    for (unsigned state = 0; state < states; ++state) board.set(0, state, static_cast<Cell>(state));
    const auto side = random.pick<std::uint32_t>({1, 2, 3, 7, 24, 61});
    Painting painting = painted(board, colors, side, 5);
    for (std::size_t i = 0; i < painting.rgba.size(); ++i) {
      if (i % 4 != 3) painting.rgba[i] += random.below(8);
    }
    const PictureBoard read = read_picture(
        painting.pixels(), {.size = {board.rows(), board.cols()},
                            .crop = Crop{5, 5, side * board.cols(), side * board.rows()},
                            .states = states});
    ASSERT_EQ(spelt(read.board), spelt(board));
    ASSERT_EQ(notes_of(read), "");
  }
}

TEST(Pixels, NamedColoursSettleTheOrderAndMayBeRough) {
  const auto read = read_picture(painted(kLevel, {0xFFFFFF, 0x4C4C4C}).pixels(),
                                 {.size = {3, 3}, .colors = {0xFFFFFF, 0x000000}});
  EXPECT_EQ(read.board, kLevel);
  EXPECT_EQ(notes_of(read), "");
}

TEST(Pixels, FewerColoursThanStatesMustBeNamed) {
  const Painting lit = painted(Board(3, 3, 1), {kDark, kYellow});
  EXPECT_TRUE(says(refusal(lit, kThreeByThree), "only 1 colour, #ffcc00, for 2 states"));
  EXPECT_EQ(read_picture(lit.pixels(), {.size = {3, 3}, .colors = {kDark, kYellow}}).board,
            Board(3, 3, 1));
  EXPECT_TRUE(says(refusal(painted(kLevel, {kDark, kYellow}), {.size = {3, 3}, .states = 3}),
                   "#202020 and #ffcc00, for 3 states; give each state's colour with --colors"));
}

TEST(Pixels, SaysWhenGroupsAreCloseOrEquallyDark) {
  const auto close = read_picture(painted(kLevel, {0x303030, 0x404040}).pixels(), kThreeByThree);
  EXPECT_EQ(close.board, kLevel);
  EXPECT_TRUE(says(notes_of(close), "#303030 as 0 and #404040 as 1, but they are not well apart"));
  const auto hues = read_picture(painted(kLevel, {0xFF0000, 0x008800}).pixels(), kThreeByThree);
  EXPECT_EQ(hues.board, kLevel);
  EXPECT_TRUE(says(notes_of(hues), "about equally dark"));
}

TEST(Pixels, NamesCellsOfAThirdColour) {
  Board board = kLevel;
  board.set(1, 0, 2);
  for (const Color third : {0x907610, 0xFF8C00, 0x0000FF}) {
    const Painting painting = painted(board, {kDark, kYellow, third});
    const auto named =
        read_picture(painting.pixels(), {.size = {3, 3}, .colors = {kDark, kYellow}});
    EXPECT_EQ(named.doubtful, Cells{3});
    EXPECT_TRUE(says(notes_of(named), "1 cell is doubtful, by row and column: (2, 1);"));
    EXPECT_NE(read_picture(painting.pixels(), kThreeByThree).doubtful, Cells{});
  }
}

TEST(Pixels, NamedColoursThatFitNothingLeaveEveryCellDoubtful) {
  const auto read = read_picture(painted(Board(6, 6), {0x00FF00}).pixels(),
                                 {.size = {6, 6}, .colors = {0xFF0000, 0x0000FF}});
  EXPECT_EQ(read.doubtful.size(), 36U);
  EXPECT_TRUE(says(notes_of(read), "(5, 1) and 11 more"));
}

TEST(Pixels, PassesOverASmallMarkAndDoubtsALargeOne) {
  Painting painting = painted(kLevel, {kDark, kYellow}, 48);
  painting.fill({15, 15, 18, 18}, kDark);
  painting.fill({48 + 13, 13, 22, 22}, kYellow);
  const auto read = read_picture(painting.pixels(), kThreeByThree);
  EXPECT_EQ(read.board, kLevel);
  EXPECT_EQ(read.doubtful, Cells{1});
}

TEST(Pixels, AGradientNeitherHidesNorMakesABoard) {
  const auto shaded = [](Painting painting) {
    for (std::size_t i = 0; i < painting.rgba.size(); ++i) {
      if (i % 4 != 3) painting.rgba[i] += 50 * i / painting.rgba.size();
    }
    return painting;
  };
  const auto level =
      read_picture(shaded(painted(kLevel, {kDark, 0xC0C000})).pixels(), kThreeByThree);
  EXPECT_EQ(level.board, kLevel);
  EXPECT_NE(
      notes_of(read_picture(shaded(painted(Board(5, 5), {kDark})).pixels(), {.size = {5, 5}})), "");
}

TEST(Pixels, AWrongSizeOrCropIsNoticed) {
  Random random(2);
  for (int round = 0; round < 50; ++round) {
    const Board board = random_board(random, 5, 5, 2);
    const Painting painting = painted(board, {kDark, kYellow}, 24, 12);
    for (const Size size : {Size{4, 4}, Size{6, 6}, Size{7, 7}, Size{5, 6}}) {
      const PictureOptions how = {.size = size, .crop = Crop{12, 12, 120, 120}};
      ASSERT_NE(notes_of(read_picture(painting.pixels(), how)), "") << spelt(board);
    }
    const PictureOptions shifted = {.size = {5, 5}, .crop = Crop{0, 12, 120, 120}};
    ASSERT_NE(read_picture(painting.pixels(), shifted).doubtful, Cells{}) << spelt(board);
  }
}

TEST(Pixels, WhiteLiesBehindWhatIsTransparent) {
  Painting painting(2, 1, kDark);
  painting.fill({1, 0, 1, 1}, 0, 0);
  EXPECT_EQ(read_picture(painting.pixels(), {.size = {1, 2}}).colors,
            (std::vector<Color>{kDark, 0xFFFFFF}));
}

TEST(Pixels, RefusesWhatDoesNotFit) {
  Painting painting = painted(kLevel, {kDark, kYellow});
  EXPECT_TRUE(says(refusal(painting, {}), "--size"));
  EXPECT_TRUE(says(refusal(painting, {.size = {73, 3}}), "less than a pixel"));
  EXPECT_TRUE(says(refusal(painting, {.size = {3, 3}, .crop = Crop{1, 0, 72, 72}}),
                   "--crop 1,0,72,72 reaches outside the picture, which is 72 pixels wide"));
  EXPECT_TRUE(says(refusal(painting, {.size = {3, 3}, .crop = Crop{0, 2, 9, ~0ULL}}), "outside"));
  EXPECT_TRUE(says(refusal(painting, {.size = {3, 3}, .colors = {1, 2, 3}}), "--states is 2"));
  EXPECT_TRUE(says(refusal(painting, {.size = {3, 3}, .colors = {1, 1}}), "#000001 twice"));
  EXPECT_THROW((void)read_picture(painting.pixels(), {.size = {72, 72}}, {.memory_limit = 50000}),
               LimitError);
  painting.rgba.resize(painting.rgba.size() - 4);
  EXPECT_TRUE(says(refusal(painting, kThreeByThree), "four bytes a pixel"));
}

TEST(Pixels, ReadsTheTextOfACropAndOfColours) {
  const Crop crop = io::parse_crop("1, 2,30,40");
  EXPECT_EQ((Cells{crop.x, crop.y, crop.width, crop.height}), (Cells{1, 2, 30, 40}));
  for (const char* text : {"", "1,2,3", "1,2,3,4,", "1,2,3,-4", "1,2,x,3,4", "30x40+1+2"}) {
    EXPECT_TRUE(says(message_of([&] { return io::parse_crop(text); }), "X,Y,WIDTH,HEIGHT"));
  }
  EXPECT_EQ(io::parse_colors("#202020, FFcc00,#1a2"),
            (std::vector<Color>{kDark, kYellow, 0x11AA22}));
  for (const char* text : {"", "red", "#12345", "#123456,", "#-12345", "#12345678"}) {
    EXPECT_TRUE(says(message_of([&] { return io::parse_colors(text); }), "is not one"));
  }
}

}  // namespace
}  // namespace xorboard::test
