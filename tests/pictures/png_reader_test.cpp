#include "io/pictures/png_reader.hpp"

#include <png.h>

#include "painting.hpp"

namespace xorboard::test {
namespace {

PictureBoard from_png(const std::string& file, const PictureOptions& how,
                      const Options& options = {}) {
  Job job(options);
  io::ByteReader bytes(Source::text(file, "shot.png"), job);
  return io::read_png(bytes, how);
}

/// A PNG of `side` × `side` pixels, each row of which is `row`.
std::string png_of(std::uint32_t side, int type, int depth, std::vector<png_byte> row,
                   int interlace = PNG_INTERLACE_NONE) {
  std::string file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto put = [](png_structp to, png_bytep bytes, png_size_t count) {
    static_cast<std::string*>(png_get_io_ptr(to))->append(bytes, bytes + count);
  };
  png_set_write_fn(png, &file, put, [](png_structp) {});
  png_set_IHDR(png, info, side, side, depth, type, interlace, 0, 0);
  const std::vector<png_color> palette = {{0x55, 0x55, 0x55}, {255, 255, 255}};
  if (type == PNG_COLOR_TYPE_PALETTE) png_set_PLTE(png, info, palette.data(), 2);
  std::vector<png_bytep> rows(side, row.data());
  png_set_rows(png, info, rows.data());
  png_write_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
  png_destroy_write_struct(&png, &info);
  return file;
}

TEST(PngReader, EveryKindOfPngGivesTheSameColours) {
  struct Kind {
    int type;
    int depth;
    std::vector<png_byte> white_then_grey;
  };
  const std::vector<Kind> kinds = {
      {PNG_COLOR_TYPE_GRAY, 2, {0b11'01'0000}},
      {PNG_COLOR_TYPE_GRAY, 8, {255, 0x55}},
      {PNG_COLOR_TYPE_GRAY, 16, {255, 255, 0x55, 0x55}},
      {PNG_COLOR_TYPE_GRAY_ALPHA, 8, {0, 0, 0x55, 255}},
      {PNG_COLOR_TYPE_PALETTE, 1, {0b1'0'000000}},
      {PNG_COLOR_TYPE_PALETTE, 8, {1, 0}},
      {PNG_COLOR_TYPE_RGB, 8, {255, 255, 255, 0x55, 0x55, 0x55}},
      {PNG_COLOR_TYPE_RGB, 16, {255, 255, 255, 255, 255, 255, 0x55, 0x55, 0x55, 0x55, 0x55, 0x55}},
      {PNG_COLOR_TYPE_RGB_ALPHA, 8, {9, 9, 9, 0, 0x55, 0x55, 0x55, 255}},
  };
  for (const Kind& kind : kinds) {
    for (const int interlace : {PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7}) {
      SCOPED_TRACE(testing::Message() << kind.type << " " << kind.depth << " " << interlace);
      const auto read = from_png(png_of(2, kind.type, kind.depth, kind.white_then_grey, interlace),
                                 {.size = {2, 2}});
      EXPECT_EQ(spelt(read.board), "10/10");
      EXPECT_EQ(read.colors, (std::vector<Color>{0x555555, 0xFFFFFF}));
    }
  }
}

TEST(PngReader, ReadsThePictureThatWriteBoardMakes) {
  Random random(3);
  for (const unsigned states : {2, 3, 5}) {
    const Board board = random_board(random, 7, 9, states);
    const std::string file =
        written([&](const Sink& sink) { write_board(board, Format::kPng, sink); });
    const auto read = from_png(file, {.size = {7, 9}, .states = states});
    EXPECT_EQ(read.board, board);
    EXPECT_TRUE(read.notes.empty());
  }
}

TEST(PngReader, RefusesACutOrDamagedFile) {
  const std::string file = png_of(2, PNG_COLOR_TYPE_GRAY, 8, {255, 0});
  const auto refusal = [](const std::string& bytes) {
    return message_of([&] { return from_png(bytes, {.size = {2, 2}}); });
  };
  constexpr std::size_t kClosingChunk = 12;
  for (std::size_t i = 8; i < file.size() - kClosingChunk; ++i) {
    EXPECT_EQ(refusal(file.substr(0, i)), "shot.png: this PNG file is cut short");
    std::string damaged = file;
    damaged[i] ^= 4;
    EXPECT_TRUE(says(refusal(damaged), "shot.png: this PNG file is damaged: ")) << i;
  }
}

TEST(PngReader, ASmallFileOfManyPixelsMeetsTheMemoryLimit) {
  const std::string file = png_of(2048, PNG_COLOR_TYPE_GRAY, 1, std::vector<png_byte>(256));
  const auto read = [&] { return from_png(file, {.size = {2, 2}}, {.memory_limit = 8 << 20}); };
  EXPECT_TRUE(says(message_of<LimitError>(read), "the picture"));
}

}  // namespace
}  // namespace xorboard::test
