#include <png.h>

#include <set>

#include "io/boards.hpp"
#include "xorboard/support/heat_map.hpp"

namespace xorboard::test {
namespace {

std::string text_of(const Board& board, Format format) {
  return written([&](const Sink& sink) { write_board(board, format, sink); });
}

TEST(WriteBoard, Forms) {
  const Board board = Board::from_rows({{1, 0, kHole}, {0, 2, kAny}});
  EXPECT_EQ(text_of(board, Format::kText), "10_\n02?\n");
  EXPECT_EQ(text_of(board, Format::kLine), "10_/02?\n");
  EXPECT_EQ(text_of(board, Format::kCsv), "1,0,_\n0,2,?\n");
  EXPECT_EQ(text_of(board, Format::kJson), "[[1,0,null],[0,2,\"?\"]]\n");
  EXPECT_EQ(text_of(Board::from_rows({{10, 0, 255}}), Format::kText), "10 0 255\n");
  EXPECT_EQ(text_of(Board::from_rows({{1, 0, 1}, {0, 0, 1}}), Format::kPbm), "P4\n3 2\n\xA0\x20");
  EXPECT_EQ(text_of(Board(1, 9, 1), Format::kPbm), "P4\n9 1\n\xFF\x80");
  EXPECT_THROW(text_of(Board(1, 1, 2), Format::kPbm), InputError);
  EXPECT_THROW(text_of(Board(1, 1, kHole), Format::kPbm), InputError);
  EXPECT_THROW(text_of(Board(kMaxSide, kMaxSide), Format::kText), LimitError);
  EXPECT_THROW(text_of(Board(1001, 1000), Format::kSvg), LimitError);
  EXPECT_THROW(text_of(Board(1, 1'000'001), Format::kPng), LimitError);
}

void expect_round_trips(const Board& board, unsigned states, bool bits) {
  for (const Format format :
       {Format::kText, Format::kLine, Format::kCsv, Format::kJson, Format::kPbm}) {
    if (format == Format::kPbm && !bits) continue;
    const std::string text = text_of(board, format);
    SCOPED_TRACE(text.substr(0, 200));
    ASSERT_TRUE(parsed(text, with_states(states)).board == board);
  }
}

// Small boards are those that could pass for a size line or labels.
TEST(WriteBoard, SmallBoardsReadBack) {
  Random random(1);
  for (int round = 0; round < rounds(20'000) && !HasFailure(); ++round) {
    const unsigned states = random.pick({2, 2, 3, 3, 4, 12, 256});
    const unsigned holes = random.pick({0, 0, 30});
    const Board board =
        random_board(random, random.between(1, 4), random.between(1, 4), states, holes);
    expect_round_trips(board, states, states == 2 && holes == 0);
  }
}

TEST(WriteBoard, LargeBoardsReadBack) {
  Random random(2);
  for (int round = 0; round < rounds(40); ++round) {
    const std::uint64_t cols = random.pick({1, 7, 8, 9, 63, 64, 65, 1000, 4097, 300'001});
    const unsigned states = random.pick({2, 2, 2, 5, 200});
    const std::uint64_t rows = random.between(1, 1 + 300'000 / std::max<std::uint64_t>(cols, 8));
    expect_round_trips(random_board(random, rows, cols, states), states, states == 2);
  }
}

// A leading blank line keeps text off the fast path, so the two readers check each other.
TEST(ReadBoard, FastPathAgreesOnDamagedText) {
  Random random(3);
  const auto outcome = [](const std::string& text) -> std::string {
    try {
      return spelt(parsed(text).board);
    } catch (const InputError&) {
      return "refused";
    }
  };
  for (int round = 0; round < rounds(10'000); ++round) {
    std::string text = text_of(random_board(random, random.between(1, 4), random.between(1, 80), 2),
                               random.pick({Format::kText, Format::kCsv}));
    const std::string marks = random.pick({"01", ".#", "TH"});
    for (char& c : text) c = c == '0' || c == '1' ? marks[c - '0'] : c;
    for (int damage = random.pick({0, 1, 1, 2}); damage > 0; --damage) {
      text.replace(random.below(text.size() + 1), random.below(2),
                   random.pick({"", "\n", "\n\n", ",", " ", "1", ".", "_"}));
    }
    ASSERT_EQ(outcome(text), outcome("\n" + text)) << text;
  }
}

struct Picture {
  explicit Picture(const std::string& bytes) {
    png_image image{.version = PNG_IMAGE_VERSION};
    EXPECT_NE(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()), 0);
    image.format = PNG_FORMAT_GRAY;
    width = image.width;
    greys.resize(std::size_t{width} * image.height);
    EXPECT_NE(png_image_finish_read(&image, nullptr, greys.data(), 0, nullptr), 0);
  }
  [[nodiscard]] int at(unsigned x, unsigned y) const { return greys.at(y * width + x); }

  unsigned width = 0;
  std::vector<std::uint8_t> greys;
};

TEST(Pictures, ShowLightsAndPressesWithoutColour) {
  const Puzzle puzzle{.board = Board::from_rows({{0, 1, kHole}, {0, 1, 1}})};
  const Board presses = Board::from_rows({{0, 0, kHole}, {1, 1, 0}});
  const auto drawn = [&](Format format) {
    return written([&](const Sink& sink) { write_picture(puzzle, presses, format, sink); });
  };
  const Picture picture(drawn(Format::kPng));
  const unsigned side = picture.width / 3;
  const auto middle = [&](unsigned row, unsigned col) {
    return picture.at(col * side + side / 2, row * side + side / 2);
  };
  EXPECT_GT(middle(0, 1), middle(0, 0) + 150);
  EXPECT_EQ(middle(0, 2), 255);
  EXPECT_EQ(middle(1, 0), 255);
  EXPECT_EQ(middle(1, 1), 255);
  EXPECT_EQ(middle(1, 2), middle(0, 1));
  EXPECT_EQ(picture.at(5, side + 5), middle(0, 0));

  const std::string svg = drawn(Format::kSvg);
  EXPECT_TRUE(says(svg, R"(<circle cx="20" cy="60")"));
  EXPECT_TRUE(says(svg, R"(<circle cx="60" cy="60")"));
  EXPECT_FALSE(says(svg, R"(cy="20")"));
  EXPECT_FALSE(says(svg, R"(<rect x="81" y="1")"));
}

TEST(Pictures, AFailingSinkPassesThroughLibpng) {
  const Sink full = [](std::string_view) { throw InputError("full"); };
  EXPECT_THROW(write_board(Board(3, 3), Format::kPng, full), InputError);
}

TEST(Pictures, HeatMapKeepsALoneLargeValue) {
  const auto drawn = [](std::uint64_t peak) {
    const HeatMap map{.rows = 1, .cols = 5000, .value = [peak](std::uint64_t, std::uint64_t col) {
                        return col == peak ? 9.0 : 0.0;
                      }};
    return Picture(written([&](const Sink& sink) { write_heat_map(map, sink); }));
  };
  const Picture early = drawn(1001);
  const Picture late = drawn(4002);
  std::set<std::size_t> columns;
  for (std::size_t i = 0; i < early.greys.size(); ++i) {
    if (early.greys[i] != late.greys[i]) columns.insert(i % early.width);
  }
  ASSERT_EQ(columns.size(), 2);
  EXPECT_EQ(*columns.rbegin() - *columns.begin(), 600);  // five cells share a pixel
}

}  // namespace
}  // namespace xorboard::test
