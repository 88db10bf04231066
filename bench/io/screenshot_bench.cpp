// The search for a grid in a picture of 12 megapixels, beside the decoding of that picture.
#include <algorithm>
#include <random>
#include <xorboard/xorboard.hpp>

#include "../../tests/pictures/encoding.hpp"
#include "harness/harness.hpp"
#include "io/pictures/image.hpp"
#include "io/pictures/png.hpp"

namespace xorboard::bench {
namespace {

constexpr std::uint32_t kWide = 3000;
constexpr std::uint32_t kHigh = 4000;

/// Five tiles a side, each with a mark, on a dark page, with up to `noise` added to each channel.
std::vector<std::uint8_t> screenshot_of(const Board& board, unsigned noise) {
  constexpr std::uint32_t kPitch = 500;
  std::mt19937 random(1);
  std::vector<std::uint8_t> rgba;
  for (std::uint32_t y = 0; y < kHigh; ++y) {
    for (std::uint32_t x = 0; x < kWide; ++x) {
      const std::uint32_t row = y / kPitch - 1;
      const std::uint32_t col = (x + kPitch / 2) / kPitch - 1;
      const std::uint32_t across = (x + kPitch / 2) % kPitch;
      const auto [nearest, farthest] = std::minmax({across, y % kPitch});
      Color color = 0x101820;
      if (row < 5 && col < 5 && nearest >= 40) {
        color = board.get(row, col) == 1 ? 0xF0C020 : 0x303840;
        if (nearest >= 210 && farthest < 330) color = 0x808080;
      }
      for (const int shift : {16, 8, 0}) rgba.push_back((color >> shift) + random() % (noise + 1));
      rgba.push_back(255);
    }
  }
  return rgba;
}

void measure_search(const std::string& name, const std::string& file, const Board& board) {
  const Options options;
  Job job(options);
  const double decoding = seconds([&] { io::decode_picture(file, job); });
  const io::Image image = io::decode_picture(file, job);
  Board read;
  const double searching = seconds([&] { read = read_picture(image.pixels()).board; });
  expect(read == board, "the board is found in " + name);
  print({"search 12 megapixels of " + name, searching, "decoding them", decoding,
         "at most 3 times as long"});
}

const Benchmark screenshots("screenshots", [] {
  const Board board = read_board(Source::text("01000/11100/01010/00111/00010")).board;
  const std::vector<std::uint8_t> plain = screenshot_of(board, 0);
  const std::vector<std::uint8_t> noisy = screenshot_of(board, 12);
  std::string png;
  io::write_png(
      kWide, kHigh, {}, [&](std::size_t y) { return &plain[4 * y * kWide]; },
      [&](std::string_view bytes) { png += bytes; });
  measure_search("PNG", png, board);
  measure_search("JPEG", test::jpeg_of({kWide, kHigh, plain}, 85), board);
  measure_search("noisy JPEG", test::jpeg_of({kWide, kHigh, noisy}, 85), board);
});

}  // namespace
}  // namespace xorboard::bench
