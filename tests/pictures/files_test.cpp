// Picture files: decoding, reading back our own drawings, and drawing on a screenshot.
#include <png.h>

#include "encoding.hpp"
#include "io/pictures/image.hpp"
#include "painting.hpp"

namespace xorboard::test {
namespace {

Painting decoded(const std::string& file, const Options& options = {}) {
  Job job(options);
  const io::Image image = io::decode_picture(file, job);
  Painting painting(image.width, image.height, 0);
  painting.rgba.assign(image.rgba.begin(), image.rgba.end());
  return painting;
}

struct PngKind {
  int type = PNG_COLOR_TYPE_GRAY;
  int depth = 8;
  int interlace = PNG_INTERLACE_NONE;
  std::string exif;
};

std::string png_of(std::uint32_t width, std::vector<std::vector<png_byte>> rows,
                   PngKind kind = {}) {
  std::string file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto put = [](png_structp to, png_bytep bytes, png_size_t count) {
    static_cast<std::string*>(png_get_io_ptr(to))->append(bytes, bytes + count);
  };
  png_set_write_fn(png, &file, put, [](png_structp) {});
  png_set_IHDR(png, info, width, rows.size(), kind.depth, kind.type, kind.interlace, 0, 0);
  const std::vector<png_color> palette = {{0x55, 0x55, 0x55}, {255, 255, 255}};
  if (kind.type == PNG_COLOR_TYPE_PALETTE) png_set_PLTE(png, info, palette.data(), 2);
  if (!kind.exif.empty())
    png_set_eXIf_1(png, info, kind.exif.size(), reinterpret_cast<png_bytep>(kind.exif.data()));
  std::vector<png_bytep> starts(rows.size());
  for (std::size_t y = 0; y < rows.size(); ++y) starts[y] = rows[y].data();
  png_set_rows(png, info, starts.data());
  png_write_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
  png_destroy_write_struct(&png, &info);
  return file;
}

/// A TIFF header, and a directory with the one tag Orientation.
std::string exif_of(char orientation, bool low_first) {
  using std::string_literals::operator""s;
  return low_first ? "II*\0\10\0\0\0\1\0\x12\1\3\0\1\0\0\0"s + orientation + "\0\0\0\0\0\0\0"s
                   : "MM\0*\0\0\0\10\0\1\1\x12\0\3\0\0\0\1\0"s + orientation + "\0\0\0\0\0\0"s;
}

TEST(PictureFiles, EveryKindOfPngGivesTheSameColours) {
  const std::vector<std::pair<PngKind, std::vector<png_byte>>> white_then_grey = {
      {{PNG_COLOR_TYPE_GRAY, 2}, {0b11'01'0000}},
      {{PNG_COLOR_TYPE_GRAY, 8}, {255, 0x55}},
      {{PNG_COLOR_TYPE_GRAY, 16}, {255, 255, 0x55, 0x55}},
      {{PNG_COLOR_TYPE_GRAY_ALPHA, 8}, {0, 0, 0x55, 255}},
      {{PNG_COLOR_TYPE_PALETTE, 1}, {0b1'0'000000}},
      {{PNG_COLOR_TYPE_PALETTE, 8}, {1, 0}},
      {{PNG_COLOR_TYPE_RGB, 8}, {255, 255, 255, 0x55, 0x55, 0x55}},
      {{PNG_COLOR_TYPE_RGB, 16},
       {255, 255, 255, 255, 255, 255, 0x55, 0x55, 0x55, 0x55, 0x55, 0x55}},
      {{PNG_COLOR_TYPE_RGB_ALPHA, 8}, {9, 9, 9, 0, 0x55, 0x55, 0x55, 255}},
  };
  for (auto [kind, row] : white_then_grey) {
    for (const int interlace : {PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7}) {
      SCOPED_TRACE(testing::Message() << kind.type << " " << kind.depth << " " << interlace);
      kind.interlace = interlace;
      const auto read = parsed(png_of(2, {row, row}, kind), {.states = 2, .size = Size{2, 2}});
      EXPECT_EQ(spelt(read.board), "10/10");
      EXPECT_EQ(read.picture.value_or(PictureBoard()).colors,
                (std::vector<Color>{0x555555, 0xFFFFFF}));
    }
  }
}

TEST(PictureFiles, AnInterlacedPngOfSixteenBitsKeepsEveryPixel) {
  const std::string file =
      png_of(3, {{255, 255, 255, 255, 255, 255}, {0, 0, 0, 0, 0, 0}, {255, 255, 0, 0, 255, 255}},
             {.depth = 16, .interlace = PNG_INTERLACE_ADAM7});
  EXPECT_EQ(spelt(parsed(file, {.states = 2, .size = Size{3, 3}}).board), "111/000/101");
}

TEST(PictureFiles, AreTurnedAsTheirOrientationSays) {
  // From Exif's table of where the first row and the first column are shown.
  const std::vector<std::string> shown = {"110/100",  "011/001",  "001/011",  "100/110",
                                          "11/10/00", "11/01/00", "00/01/11", "00/10/11"};
  const Painting stored = painted(parsed(shown[0]).board, {0, 0xFFFFFF}, 8);
  for (char orientation = 1; orientation <= 8; ++orientation) {
    const std::string exif = exif_of(orientation, orientation % 2 == 0);
    const ReadOptions how{.states = 2, .size = orientation < 5 ? Size{2, 3} : Size{3, 2}};
    for (const std::string& file : {png_of(3, {{255, 255, 0}, {255, 0, 0}}, {.exif = exif}),
                                    jpeg_of(stored.pixels(), 90, false, exif)})
      EXPECT_EQ(spelt(parsed(file, how).board), shown[orientation - 1]) << int{orientation};
  }
}

TEST(PictureFiles, AJpegIsReadWholeOrRefused) {
  const Board board = parsed("01000/11100/01010/00111/00010").board;
  for (const bool progressive : {false, true}) {
    const std::string file =
        jpeg_of(painted(board, {0x104060, 0xFFFFFF}, 24, 0, 0).pixels(), 75, progressive);
    EXPECT_EQ(parsed(file).board, board);
    for (std::size_t length = 4; length < file.size(); length += 37)
      EXPECT_TRUE(says(message_of([&] { return parsed(file.substr(0, length)); }),
                       "in: this JPEG file is"));
    EXPECT_EQ(message_of([&] { return parsed(file.substr(0, file.size() - 50)); }),
              "in: this JPEG file is cut short");
  }
}

TEST(PictureFiles, AnOddityInAJpegsHeaderCostsNoPixel) {
  const Board board = parsed("01000/11100/01010/00111/00010").board;
  std::string file = jpeg_of(painted(board, {0x104060, 0xFFFFFF}, 24, 0, 0).pixels(), 75);
  file[file.find("JFIF") + 5] = 2;  // the major version
  file.insert(file.find("\xFF\xDB"), "pad");
  EXPECT_EQ(parsed(file).board, board);
}

TEST(PictureFiles, ACutOrDamagedPngIsRefused) {
  const std::string file = png_of(2, {{255, 0}, {255, 0}});
  const auto refusal = [](const std::string& bytes) {
    return message_of([&] { return parsed(bytes); });
  };
  constexpr std::size_t kClosingChunk = 12;
  for (std::size_t i = 8; i < file.size() - kClosingChunk; ++i) {
    EXPECT_EQ(refusal(file.substr(0, i)), "in: this PNG file is cut short");
    std::string damaged = file;
    damaged[i] ^= 4;
    EXPECT_TRUE(says(refusal(damaged), "in: this PNG file is ")) << i;
  }
}

TEST(PictureFiles, TooManyPixelsAreRefusedFromTheHeader) {
  const std::string png = png_of(2048, {2048, std::vector<png_byte>(256)}, {.depth = 1});
  EXPECT_TRUE(says(message_of<LimitError>([&] { return decoded(png, {.memory_limit = 8 << 20}); }),
                   "the picture"));
  std::string jpeg = jpeg_of(Painting(8, 8, 0).pixels(), 75);
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\x40\x01\x40\x02");  // the height and the width
  EXPECT_TRUE(says(message_of<LimitError>([&] { return decoded(jpeg); }),
                   "16386 pixels wide and 16385 high is past the limit of 250 million pixels"));
}

TEST(PictureFiles, OurOwnDrawingReadsBackOrIsRefused) {
  Random random(3);
  for (int round = 0; round < rounds(120); ++round) {
    const auto states = random.pick<unsigned>({2, 2, 2, 3, 5, 16, 200});
    const auto rows = random.pick<std::uint64_t>({1, 2, 3, 4, 5, 7, 9});
    const std::uint64_t cols = round % 20 == 0 ? random.between(25, 140) : random.between(3, 9);
    const unsigned holes = random.pick({0, 0, 0, 10, 50});
    Puzzle puzzle{.board = random_board(random, rows, cols, random.between(1, states), holes),
                  .states = states};
    const bool slanted = random.percent(20);
    if (slanted) puzzle.rule = named_rule(random.pick({"hex", "triangle"})).value_or(Cross());
    const Board presses = random.percent(50) ? Board() : random_board(random, rows, cols, states);
    const std::string file =
        written([&](const Sink& sink) { write_picture(puzzle, presses, Format::kPng, sink); });
    for (const unsigned told : {2U, states}) {
      std::optional<Board> read;
      const std::string refusal =
          message_of([&] { return read = parsed(file, with_states(told)).board; });
      EXPECT_EQ(spelt(read.value_or(puzzle.board)), spelt(puzzle.board)) << round;
      if (told == states && rows >= 3 && cols < 10 && holes == 0 && !slanted) {
        EXPECT_TRUE(read.has_value()) << round << refusal;
      }
    }
  }
}

TEST(PictureFiles, PressesAreDrawnOnTheScreenshot) {
  const Board board = parsed("0100/1110/0101").board;
  const Board presses = parsed("1001/0100/0011").board;
  const std::string file = jpeg_of(painted(board, {0x303030, 0xFFCC00}, 40, 30, 0).pixels(), 90);
  const PictureBoard seen = parsed(file).picture.value_or(PictureBoard());
  const std::string drawn =
      written([&](const Sink& sink) { draw_on_picture(seen, presses, sink); });
  const Painting after = decoded(drawn);
  Painting expected = decoded(file);
  for (std::size_t cell = 0; cell < 12; ++cell) {
    if (presses.get(cell / 4, cell % 4) == 0) continue;
    const std::size_t x = 50 + cell % 4 * 40;
    const std::size_t y = 50 + cell / 4 * 40;
    EXPECT_EQ(after.at(x, y), 0xFFFFFFU);
    for (std::size_t i = 0; i < 400; ++i)
      expected.set(x - 10 + i % 20, y - 10 + i / 20, after.at(x - 10 + i % 20, y - 10 + i / 20));
  }
  EXPECT_TRUE(after.rgba == expected.rgba);
  EXPECT_EQ(parsed(drawn).board, board);
  EXPECT_THROW(draw_on_picture(seen, Board(4, 3), [](std::string_view) {}), InputError);
}

}  // namespace
}  // namespace xorboard::test
