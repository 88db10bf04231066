#include "io/screenshots/pixels.hpp"

#include "painting.hpp"

namespace xorboard::test {
namespace {

constexpr Color kDark = 0x202020;
constexpr Color kYellow = 0xFFCC00;
constexpr Color kWhite = 0xFFFFFF;
const Board kLevel = parsed("100/011/010").board;
const std::string kFiveRows = "01000/11100/01010/00111/00010";
const Board kFive = parsed(kFiveRows).board;

std::string reading(const Painting& painting, const PictureOptions& how = {}) {
  return spelt(read_picture(painting.pixels(), how).board);
}

std::string refusal(const Painting& painting, const PictureOptions& how = {}) {
  return message_of([&] { return read_picture(painting.pixels(), how); });
}

TEST(Pixels, FindsTheGridAboveAScoreBar) {
  const Board board = parsed("10001/01110/01110/00100/00000").board;
  Painting painting(300, 330, 0x101010);
  paint_board(painting, board, {0x181818, 0xE0A030}, 54, 15, 0);
  const PictureBoard read = read_picture(painting.pixels());
  EXPECT_EQ(read.board, board);
  EXPECT_EQ(io::crop_text(read.crop), "15,0,270,270");
  EXPECT_EQ(read.colors, (std::vector<Color>{0x181818, 0xE0A030}));
}

TEST(Pixels, ALightThemeShowsBothBoards) {
  const Painting painting = painted(kFive, {0xECECEC, 0x2E9E5B}, 60, 0, kWhite);
  EXPECT_TRUE(says(refusal(painting),
                   "With --lit light the board is\n10111\n00011\n10101\n11000\n11101\n"
                   "and with --lit dark it is\n01000\n11100\n01010\n00111\n00010"));
  EXPECT_EQ(reading(painting, {.lit = Lit::kDark}), kFiveRows);
  EXPECT_EQ(reading(painting, {.lit = Lit::kLight}), "10111/00011/10101/11000/11101");
  EXPECT_EQ(reading(painting, {.colors = {kWhite, 0x00AA00}}), kFiveRows);
}

TEST(Pixels, IconsTellCellsOfOneGroundApart) {
  Painting painting = painted(Board(5, 5), {kWhite}, 60, 0, 0xCCCCCC);
  for (int cell = 0; cell < 25; ++cell) {
    const int row = cell / 5;
    const Shape bulb{cell % 5 * 60 + 30.0, row * 60 + 28.0, 30, 32, 15};
    painting.draw(bulb, 0x505050);
    painting.draw(bulb.inset(1), kFive.get(row, cell % 5) == 1 ? 0xFFE680 : kWhite);
  }
  EXPECT_TRUE(says(refusal(painting), "--lit dark"));
  EXPECT_EQ(reading(painting, {.lit = Lit::kDark}), kFiveRows);
  EXPECT_EQ(reading(painting, {.colors = {kWhite, 0xFFDD66}}), kFiveRows);
}

TEST(Pixels, MarksOnABoardOfOneColourAreNotTakenForLightsInSilence) {
  Painting painting = painted(Board(5, 5), {kDark}, 60, 10, 0);
  for (const double place : {40, 100, 220}) painting.draw({place, place, 24, 24, 12}, kYellow);
  EXPECT_TRUE(says(refusal(painting), "--lit"));
}

TEST(Pixels, ACellUnderThePointerIsMarkedInARefusal) {
  Board board = kFive;
  board.set(4, 4, 2);
  const Painting painting = painted(board, {0x104060, kWhite, 0x9BB5C8}, 60, 0, 0);
  for (const PictureOptions& how : {PictureOptions{}, {.colors = {0x104060, kWhite}}}) {
    EXPECT_TRUE(says(refusal(painting, how), "1 cell is doubtful, by row and column: (5, 5)"));
    EXPECT_TRUE(says(refusal(painting, how), "\n01000\n11100\n01010\n00111\n0001?"));
  }
  Board lit(5, 5);
  lit.set(2, 3, 1);
  EXPECT_TRUE(says(refusal(painted(lit, {kYellow, 0xFFE040}), {.lit = Lit::kDark}), "(3, 4)"));
}

TEST(Pixels, AMenuOverACornerHidesOnlyTheCellsThatItCovers) {
  Painting painting = painted(kFive, {kDark, kWhite}, 60, 20, 0);
  painting.fill({0, 0, 54, 100}, kWhite);
  EXPECT_EQ(reading(painting), kFiveRows);
  painting.fill({0, 0, 90, 100}, kWhite);
  EXPECT_TRUE(says(refusal(painting), "\n?1000\n11100\n"));
}

TEST(Pixels, ABannerAcrossCellsLeavesTwoCornersOfEach) {
  Painting painting = painted(kFive, {kDark, kYellow}, 60, 20, 0);
  painting.fill({110, 288, 120, 24}, 0x909090);
  EXPECT_EQ(reading(painting), kFiveRows);
}

TEST(Pixels, TheCornersOfARoundLampTellNothing) {
  Painting painting(340, 340, 0x282C34);
  for (int cell = 0; cell < 25; ++cell) {
    const int row = cell / 5;
    const Shape lamp{cell % 5 * 60 + 50.0, row * 60 + 50.0, 56, 56, 28};
    painting.draw(lamp, 0x777777);
    painting.draw(lamp.inset(4), cell == 6                       ? 0xC0C0C0
                                 : kFive.get(row, cell % 5) == 1 ? kWhite
                                                                 : 0x555555);
  }
  EXPECT_TRUE(says(refusal(painting), "1 cell is doubtful, by row and column: (2, 2)"));
}

TEST(Pixels, OneOddGroundAmongIconsIsNoState) {
  Board odd(5, 5);
  odd.set(0, 0, 1);
  Painting painting = painted(odd, {kDark, kWhite}, 60, 20, 0);
  for (const double place : {110, 170, 290}) painting.draw({place, place, 24, 24, 12}, 0x4B7EB3);
  EXPECT_TRUE(says(refusal(painting), "(1, 1)"));
}

TEST(Pixels, RedAndGreenGiveNoCue) {
  EXPECT_TRUE(says(refusal(painted(kFive, {0xFF0000, 0x008000}, 40, 20, kWhite)), "--lit dark"));
}

TEST(Pixels, PairsThatGamesUseBothWaysAreAskedAbout) {
  const std::array<Color, 3> pairs_on_pages[] = {
      {kWhite, 0xFFB6C1, 0x888888}, {kWhite, 0x90CAF9, 0x2C7BE5}, {0xFFFACD, 0x87CEFA, kWhite},
      {0x333333, 0xADD8E6, kWhite}, {0x666666, 0x90EE90, kWhite}, {0x515B3A, 0x90EE90, kWhite},
      {0x000080, 0x87CEEB, kWhite}, {0, 0xF5DEB3, kWhite}};
  for (const auto& [one, other, page] : pairs_on_pages)
    EXPECT_TRUE(says(refusal(painted(kFive, {one, other}, 40, 20, page)), "--lit dark")) << other;
  EXPECT_EQ(reading(painted(kFive, {0xB1E3FA, 0x4692FD}, 40, 20, 0xA8DAF4)), kFiveRows);
}

TEST(Pixels, AWhiteBarIsNoBoardThatWasMissed) {
  Painting painting(500, 400, 0);
  painting.fill({0, 0, 500, 30}, kWhite);
  paint_board(painting, kFive, {kDark, kWhite}, 20, 200, 150);
  EXPECT_EQ(reading(painting), kFiveRows);
}

TEST(Pixels, AThinFrameIsNotTheBackground) {
  constexpr Color kLime = 0xB0FE48;
  Painting painting(400, 400, 0);
  painting.fill({36, 36, 328, 328}, kLime);
  painting.fill({40, 40, 320, 320}, 0);
  paint_board(painting, kFive, {kDark, kLime}, 60, 50, 50);
  EXPECT_EQ(reading(painting), kFiveRows);
}

TEST(Pixels, StripedTilesAreFoundFromFurtherOff) {
  Painting painting = painted(kFive, {0x404040, kYellow}, 96, 20, 0);
  for (std::uint32_t y = 0; y < painting.height; ++y) {
    for (std::uint32_t x = 0; x < painting.width; ++x) {
      if (y % 2 == 0) painting.set(x, y, mixed(painting.at(x, y), 0, 0.5));
    }
  }
  EXPECT_EQ(reading(painting, {.lit = Lit::kLight}), kFiveRows);
}

TEST(Pixels, APreviewIsNotTakenForABoardThatWasMissed) {
  Painting painting(400, 300, 0);
  paint_board(painting, kFive, {kDark, kYellow}, 12, 320, 20);
  EXPECT_EQ(reading(painting), kFiveRows);
  painting.fill({20, 20, 250, 50}, kYellow);
  EXPECT_TRUE(says(refusal(painting),
                   "only a small grid; if that is the board, set --size 5x5 --crop 320,20,60,60"));
  EXPECT_EQ(reading(painting, {{5, 5}, Crop{320, 20, 60, 60}}), kFiveRows);
}

TEST(Pixels, AHoleOrACutLineIsDoubtful) {
  Board board = kFive;
  board.set(2, 2, 2);
  EXPECT_TRUE(
      says(refusal(painted(board, {kDark, kYellow, 0x101010}, 40, 20, 0x101010)), "(3, 3)"));
  Painting cut = painted(kFive, {kDark, kYellow}, 60, 20, 0);
  cut.height = 280;
  cut.rgba.resize(std::size_t{4} * cut.width * cut.height);
  EXPECT_TRUE(says(refusal(cut), "\n00111\n?????"));
}

TEST(Pixels, ALineWhoseCellsRunTogetherIsNotDropped) {
  Painting painting = painted(kFive, {kDark, kYellow}, 40, 90, 0x606060);
  painting.fill({90, 90, 200, 40}, kDark);
  EXPECT_TRUE(says(refusal(painting, {.lit = Lit::kLight}), "the board's edge does not show"));
}

TEST(Pixels, CellsLikeTheBackgroundLeaveTheEdgeUnknown) {
  const Painting painting = painted(parsed("0000/0110/0101/0111").board, {0, kYellow}, 40, 50, 0);
  EXPECT_TRUE(says(refusal(painting), "set --size ROWSxCOLUMNS and --crop"));
  EXPECT_EQ(reading(painting, {.size = {4, 4}, .crop = Crop{50, 50, 160, 160}}),
            "0000/0110/0101/0111");
}

TEST(Pixels, ABlankCellAmidTilesShowsThatThereMayBeMore) {
  const Board ring = parsed("00000/01110/01010/01110/00000").board;
  EXPECT_TRUE(says(refusal(painted(ring, {0, kYellow}, 24, 50, 0)), "edge does not show"));
}

TEST(Pixels, LinesPastAGapAreNotDropped) {
  Painting painting(300, 320, 0);
  paint_board(painting, parsed("01000/11100/01010").board, {kDark, kYellow}, 40, 50, 50);
  paint_board(painting, parsed("00111").board, {kDark, kYellow}, 40, 50, 184);
  EXPECT_TRUE(says(refusal(painting), "the board's edge does not show"));
}

TEST(Pixels, AnOblongThatEndsAtABannerOrThePicturesEdgeIsDoubted) {
  Painting painting = painted(kFive, {kDark, kYellow}, 40, 50, 0);
  painting.fill({30, 210, 240, 60}, kWhite);
  EXPECT_TRUE(says(refusal(painting), "the board's edge does not show"));
  painting.height = 210;
  painting.rgba.resize(std::size_t{4} * painting.width * painting.height);
  EXPECT_TRUE(says(refusal(painting), "the board's edge does not show"));
  EXPECT_EQ(reading(painting, {.size = {4, 5}}), "01000/11100/01010/00111");
}

TEST(Pixels, ABannerNearlyOfThePagesColourIsSeen) {
  Painting painting = painted(kFive, {0x6A3FA0, kYellow}, 40, 70, kDark);
  painting.fill({50, 230, 240, 60}, 0x2B2B2B);
  EXPECT_TRUE(says(refusal(painting), "the board's edge does not show"));
  painting.fill({50, 230, 240, 60}, kDark);
  EXPECT_EQ(reading(painting), "01000/11100/01010/00111");
}

TEST(Pixels, ABannerThatIsUnlikeOnlyThePanelIsSeen) {
  Painting painting(340, 340, kWhite);
  painting.fill({62, 62, 216, 216}, 0);
  paint_board(painting, kFive, {0x555555, kYellow}, 40, 70, 70);
  painting.fill({50, 230, 240, 60}, kWhite);
  EXPECT_TRUE(says(refusal(painting), "the board's edge does not show"));
}

TEST(Pixels, ALineOfLampsWithSoftEdgesIsNotDropped) {
  for (const double blur : {4, 8, 12, 16}) {
    Painting painting(420, 420, 0);
    for (int cell = 0; cell < 25; ++cell) {
      const int row = cell / 5;
      const int col = cell % 5;
      const Color color = kFive.get(row, col) == 1 ? kYellow : 0x606060;
      painting.draw({col * 60 + 90.0, row * 60 + 90.0, 44, 44, 22}, color, color,
                    row == 0 || col == 0 ? blur : 1);
    }
    try {
      EXPECT_EQ(reading(painting), kFiveRows) << blur;
    } catch (const InputError& error) {
      EXPECT_TRUE(says(error.what(), "edge does not show") || says(error.what(), "doubtful"));
    }
  }
}

TEST(Pixels, ASizeAloneDoesNotMakeOneCellOfABoardThatWasMissed) {
  Painting painting(300, 300, kDark);
  painting.fill({110, 110, 80, 30}, kYellow);
  painting.fill({110, 140, 55, 50}, kYellow);
  EXPECT_TRUE(says(refusal(painting, {.size = {3, 3}, .lit = Lit::kLight}), "found no grid"));
  painting.fill({100, 100, 100, 100}, kYellow);
  EXPECT_EQ(reading(painting, {.size = {3, 3}}), "000/010/000");
}

TEST(Pixels, AnEvenLineBesideASquareMayBeButtons) {
  for (const std::string rows : {"110/001/010/000", "000/110/001/010", "0110/0001/0010"}) {
    const Board board = parsed(rows).board;
    const Painting painting = painted(board, {kDark, kYellow}, 40, 50, 0);
    EXPECT_TRUE(says(refusal(painting), "could be buttons or labels")) << rows;
    EXPECT_EQ(reading(painting, {.size = {board.rows(), board.cols()}}), rows);
  }
  const std::string uneven = "110/001/010/100";
  EXPECT_EQ(reading(painted(parsed(uneven).board, {kDark, kYellow}, 40, 50, 0)), uneven);
}

TEST(Pixels, TilesWithThinLabelsAreNotCells) {
  const Board framed = parsed("00000/00110/01001/00101/01100").board;
  Painting painting = painted(framed, {kDark, kYellow}, 48, 20, 0);
  for (const std::uint64_t place : {91, 139, 187, 235}) {
    painting.fill({place, 36, 2, 16}, 0x888888);
    painting.fill({43, place - 7, 2, 16}, 0x888888);
  }
  EXPECT_TRUE(says(refusal(painting), "\n?????\n?0110\n?1001\n?0101\n?1100"));
}

/// Tiles of one colour, with a lamp on each. A 2 is a hole.
Painting lamps_on_tiles(const Board& board, Color page, Color tile, Color glow) {
  Painting painting = painted(Board(5, 5), {page}, 60, 60, page);
  for (int cell = 0; cell < 25; ++cell) {
    const int row = cell / 5;
    const Cell state = board.get(row, cell % 5);
    if (state == 2) continue;
    const Shape shape{cell % 5 * 60 + 90.0, row * 60 + 90.0, 54, 54};
    painting.draw(shape, state == 1 ? glow : tile);
    painting.draw(shape.inset(16), state == 1 ? kYellow : 0x2D3748);
  }
  return painting;
}

TEST(Pixels, HolesAmongIconsAreNoState) {
  const Board board = parsed("21002/11100/01010/00111/20012", with_states(3)).board;
  const Painting painting = lamps_on_tiles(board, 0, 0x606060, 0x606060);
  EXPECT_TRUE(says(refusal(painting, {.lit = Lit::kLight}), "(1, 1), (1, 5), (5, 1) and (5, 5)"));
}

TEST(Pixels, AMenuAmongIconsIsNoState) {
  Painting painting = lamps_on_tiles(kFive, 0, 0x606060, 0x606060);
  painting.fill({0, 0, 104, 178}, kWhite);
  EXPECT_TRUE(says(refusal(painting, {.lit = Lit::kLight}), "(1, 1) and (2, 1)"));
}

TEST(Pixels, TheLighterLampIsNotJudgedByItsGlow) {
  const Painting painting = lamps_on_tiles(kFive, kWhite, 0xDFDFDF, 0xE1DFCD);
  EXPECT_EQ(reading(painting, {.lit = Lit::kLight}), kFiveRows);
}

TEST(Pixels, SeveralGridsAreRefusedWithTheCropOfEach) {
  Painting painting(400, 160, 0);
  paint_board(painting, kFive, {kDark, kYellow}, 24, 20, 20);
  paint_board(painting, kLevel, {kDark, kYellow}, 36, 200, 30);
  EXPECT_TRUE(says(refusal(painting),
                   "--size 5x5 --crop 20,20,120,120\n"
                   "  --size 3x3 --crop 200,30,108,108"));
  EXPECT_EQ(reading(painting, {.crop = Crop{20, 20, 120, 120}}), kFiveRows);
  EXPECT_EQ(reading(painting, {.crop = Crop{200, 30, 108, 108}}), spelt(kLevel));
  EXPECT_EQ(reading(painting, {.size = {3, 3}}), spelt(kLevel));

  painting.fill({200, 0, 200, 160}, 0);
  paint_board(painting, kLevel, {kDark, kYellow}, 12, 200, 30);
  const PictureBoard read = read_picture(painting.pixels());
  EXPECT_EQ(read.board, kFive);
  ASSERT_EQ(read.notes.size(), 1U);
  EXPECT_TRUE(says(read.notes[0].message.text(), "--crop 200,30,36,36"));
}

TEST(Pixels, MoreColoursThanStatesAreRefused) {
  const Board board = parsed("0120/2201/1012/0021", with_states(3)).board;
  const Painting painting = painted(board, {kDark, 0xE02020, 0x20C020}, 30, 10, 0);
  EXPECT_TRUE(says(refusal(painting), "set --states 3"));
  EXPECT_TRUE(says(refusal(painting, {.states = 3}), "--colors 202020,e02020,20c020"));
  EXPECT_EQ(reading(painting, {.states = 3, .colors = io::parse_colors("202020,e02020,20c020")}),
            spelt(board));
  EXPECT_EQ(reading(painted(board, {kDark, 0x909090, kWhite}, 30, 10, 0), {.states = 3}),
            spelt(board));
}

TEST(Pixels, FewerColoursThanStatesMustBeNamed) {
  const Painting lit = painted(Board(3, 3, 1), {kDark, kYellow});
  EXPECT_TRUE(says(refusal(lit), "only 1 colour, ffcc00, for 2 states"));
  EXPECT_EQ(reading(lit, {.colors = {kDark, kYellow}}), "111/111/111");
  EXPECT_TRUE(says(refusal(lit, {.colors = {0xFF0000, 0x00FF00}}), "9 cells are doubtful"));
}

TEST(Pixels, ASizeAndACropReadNoisyCellsOfAnySide) {
  const std::vector<Color> colors = {0x101010, 0x2030C0, 0xE05050, 0x40D060, 0xF0F0E0};
  Random random(1);
  for (int round = 0; round < rounds(100); ++round) {
    const auto states = static_cast<unsigned>(random.between(2, 5));
    const Board board = random_board(random, random.between(1, 9), random.between(5, 9), states);
    const auto side = random.pick<std::uint32_t>({1, 2, 3, 7, 24, 61});
    Painting painting = painted(board, colors, side, 5);
    painting.add_noise(random, 7);
    ASSERT_EQ(reading(painting, {.size = {board.rows(), board.cols()},
                                 .crop = Crop{5, 5, side * board.cols(), side * board.rows()},
                                 .states = states,
                                 .colors = {colors.begin(), colors.begin() + states}}),
              spelt(board));
  }
}

TEST(Pixels, AWrongSizeIsRefusedAndAWrongCropIsNotMisread) {
  Random random(2);
  for (int round = 0; round < rounds(20); ++round) {
    Board board = random_board(random, 5, 5, 2);
    board.set(1, 1, 1 - board.get(2, 2));
    const Painting painting = painted(board, {kDark, kYellow}, 24, 12);
    for (const Size size : {Size{4, 4}, Size{6, 6}, Size{5, 4}, Size{10, 10}}) {
      EXPECT_TRUE(says(refusal(painting, {.size = size}), "--size 5x5"));
      EXPECT_TRUE(says(refusal(painting, {size, Crop{12, 12, 120, 120}}), "--size 5x5"));
    }
    for (const std::uint64_t x : {2, 7, 17, 22})
      EXPECT_EQ(reading(painting, {{5, 5}, Crop{x, 12, 120, 120}}), spelt(board));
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
  EXPECT_TRUE(
      says(refusal(painting, {.states = 3, .lit = Lit::kDark}), "--lit chooses between two"));
  EXPECT_TRUE(says(refusal(painting, {.size = {73, 3}}), "less than a pixel"));
  EXPECT_TRUE(says(refusal(painting, {.size = {3, 3}, .crop = Crop{1, 0, 72, 72}}),
                   "--crop 1,0,72,72 reaches outside the picture, which is 72 pixels wide"));
  EXPECT_TRUE(says(refusal(painting, {.size = {3, 3}, .crop = Crop{0, 2, 9, ~0ULL}}), "outside"));
  EXPECT_TRUE(says(refusal(painting, {.size = {3, 3}, .colors = {1, 2, 3}}), "--states is 2"));
  EXPECT_TRUE(says(refusal(painting, {.size = {3, 3}, .colors = {1, 1}}), "#000001 twice"));
  EXPECT_THROW((void)read_picture(painting.pixels(), {.size = {72, 72}}, {.memory_limit = 50000}),
               LimitError);
  painting.rgba.resize(painting.rgba.size() - 4);
  EXPECT_TRUE(says(refusal(painting, {}), "four bytes a pixel"));
}

TEST(Pixels, ReadsTheTextOfACropAndOfColours) {
  const Crop crop = io::parse_crop("1, 2,30,40");
  EXPECT_EQ((std::vector<std::uint64_t>{crop.x, crop.y, crop.width, crop.height}),
            (std::vector<std::uint64_t>{1, 2, 30, 40}));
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
