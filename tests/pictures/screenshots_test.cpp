// Seeded screenshots in the styles of real games. Each gives the right board or a refusal.
#include "encoding.hpp"
#include "io/pictures/font.hpp"
#include "io/pictures/image.hpp"
#include "painting.hpp"

namespace xorboard::test {
namespace {

struct Theme {
  Color page;
  Color off;
  Color on;
  Lit lit;
};

constexpr Theme kThemes[] = {
    {0x010A00, 0x263238, 0x00BCD4, Lit::kLight}, {0x101010, 0x181818, 0xE0A030, Lit::kLight},
    {0x282C34, 0x555555, 0xFFFFFF, Lit::kLight}, {0x000000, 0x151515, 0x4B7EB3, Lit::kLight},
    {0xF0F0F0, 0x000000, 0xFFFF00, Lit::kLight}, {0xC0C0C0, 0x006400, 0x00FF00, Lit::kLight},
    {0xFFFFFF, 0xECECEC, 0x2E9E5B, Lit::kDark},  {0xFAFAFA, 0xDFE3EE, 0x16213E, Lit::kDark},
    {0xFFFFFF, 0xE4E4E4, 0xFBBF24, Lit::kDark},  {0xE6E6E6, 0xFFFFFF, 0x4C4C4C, Lit::kDark},
    {0xFFFFFF, 0x90EE90, 0x515B3A, Lit::kDark},  {0xFFFFFF, 0x000000, 0xFF69B4, Lit::kLight}};

enum class Style { kFlat, kRound, kBevel, kGradient, kGlow, kThinLines, kIcon, kMarked };

void write_words(Painting& painting, const std::string& words, double x, double y, double dot,
                 Color color) {
  for (const char letter : words) {
    for (int i = 0; i < io::kGlyphWidth * io::kGlyphHeight; ++i) {
      const int across = i % io::kGlyphWidth;
      const int down = i / io::kGlyphWidth;
      if (io::glyph_pixel(letter, across, down))
        painting.draw({x + across * dot, y + down * dot, dot, dot}, color);
    }
    x += (io::kGlyphWidth + 1) * dot;
  }
}

void draw_cell(Painting& painting, Shape tile, Style style, const Theme& theme, bool lit,
               Random& random) {
  const Color color = lit ? theme.on : theme.off;
  const Shape lamp{tile.x, tile.y, tile.width / 2, tile.width / 2, tile.width / 4};
  switch (style) {
    case Style::kRound:
      tile.radius = tile.width / 2;
      return painting.draw(tile, color);
    case Style::kBevel:
      painting.draw(tile, mixed(color, 0xFFFFFF, 0.5), mixed(color, 0, 0.5));
      return painting.draw(tile.inset(tile.width / 12), color);
    case Style::kGradient:
      return painting.draw(tile, mixed(color, 0xFFFFFF, 0.25), mixed(color, 0, 0.25));
    case Style::kGlow:
      if (lit) painting.draw(tile, color, color, tile.width / 3);
      return painting.draw(tile, color);
    case Style::kThinLines:
      painting.draw(tile.inset(-1), 0x808080);
      return painting.draw(tile, color);
    case Style::kIcon:
      painting.draw(tile, mixed(theme.page, 0x808080, 0.3));
      return painting.draw(lamp, color);
    case Style::kMarked:
      painting.draw(tile, color);
      if (random.percent(40)) painting.draw(lamp, 0xE02020);
      return;
    case Style::kFlat:
      return painting.draw(tile, color);
  }
}

void draw_board(Painting& painting, const Board& board, double left, double top, double pitch,
                Style style, const Theme& theme, Random& random) {
  const double side = pitch - (style == Style::kThinLines ? 1 : random.between(2, pitch / 5 + 2));
  const double radius = style == Style::kThinLines ? 0 : random.pick({0.0, side / 8});
  for (std::uint64_t row = 0; row < board.rows(); ++row) {
    for (std::uint64_t col = 0; col < board.cols(); ++col) {
      draw_cell(painting,
                {left + (col + 0.5) * pitch, top + (row + 0.5) * pitch, side, side, radius}, style,
                theme, board.get(row, col) == 1, random);
    }
  }
}

/// A window's bar, a title in large letters, and a row of buttons from `foot` down.
void draw_furniture(Painting& painting, double foot, const Theme& theme, Random& random) {
  const double wide = painting.width;
  if (random.percent(50)) {
    painting.draw({wide / 2, 8, wide, 16}, 0xD8D8D8);
    for (const double x : {10, 26, 42}) painting.draw({x, 8, 10, 10, 5}, random.below(1 << 24));
  }
  write_words(painting, "800 0880", random.between(5, 60), 24, random.between(2, 5), theme.on);
  const double button = random.between(24, 70);
  for (std::uint64_t i = 0, count = random.below(6); i < count; ++i) {
    const Shape shape{20 + (i + 0.5) * (button + 6), foot + 24, button, 24, 4};
    painting.draw(shape, 0x3A7BD5);
    write_words(painting, std::to_string(10 + i), shape.x - 5, shape.y - 3, 1, 0xFFFFFF);
  }
}

Painting passed_around(Painting painting, Random& random) {
  if (random.percent(30)) painting = painting.scaled(random.between(60, 130) / 100.0);
  if (random.percent(20)) painting.add_noise(random, 4);
  if (random.percent(25)) {
    const Options options;
    Job job(options);
    const io::Image image =
        io::decode_jpeg(jpeg_of(painting.pixels(), random.between(60, 90)), job);
    painting.rgba.assign(image.rgba.begin(), image.rgba.end());
  }
  return painting;
}

Painting screenshot(const Board& board, const Theme& theme, Random& random) {
  const double pitch = random.between(140, 260) / static_cast<double>(board.cols());
  const double wide = pitch * board.cols();
  const double high = pitch * board.rows();
  const auto style = static_cast<Style>(random.below(8));
  if (random.percent(15)) {
    Painting painting(wide, high, theme.page);
    draw_board(painting, board, 0, 0, pitch, style, theme, random);
    return passed_around(painting, random);
  }
  const double left = random.between(10, 60);
  const double top = random.between(66, 90);
  const double spare = random.percent(5) ? 500 : 0;  // so that the board is a twentieth of it
  Painting painting(left + 1.5 * wide + spare, top + high + 50 + spare, theme.page);
  draw_furniture(painting, top + high, theme, random);
  draw_board(painting, board, left, top, pitch, style, theme, random);
  if (random.percent(15)) {
    draw_board(painting, random_board(random, 4, 4, 2), left + 1.1 * wide, top, wide / 11,
               Style::kFlat, theme, random);
  }
  if (random.percent(10)) {
    const double reach = pitch * random.between(30, 160) / 100;
    painting.draw({left, top, 2 * reach, 2 * reach}, random.pick<Color>({0xF4F4F4, 0x353535}));
    write_words(painting, "123", left, top, 1, 0x808080);
  }
  return passed_around(painting, random);
}

std::optional<Board> board_in(const Painting& painting, const PictureOptions& how = {}) {
  try {
    return read_picture(painting.pixels(), how).board;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

TEST(Screenshots, GiveTheRightBoardOrARefusal) {
  const int count = rounds(400);
  int lit_light = 0;
  int outright = 0;
  int told_lit = 0;
  for (int seed = 0; seed < count; ++seed) {
    Random random(seed);
    const auto rows = random.pick<std::uint64_t>({3, 4, 5, 5, 5, 6, 7, 9});
    Board board = random_board(random, rows, rows + random.pick({0, 0, 0, 1, 2}), 2);
    board.set(1, 1, 1 - board.get(2, 2));
    // An even column beside a square has two readings, and a test of its own.
    for (const std::uint64_t col : {std::uint64_t{0}, rows}) {
      if (board.cols() == rows + 1) board.set(0, col, 1 - board.get(1, col));
    }
    const Theme& theme = kThemes[random.below(std::size(kThemes))];
    const Painting painting = screenshot(board, theme, random);
    std::optional<Board> read = board_in(painting);
    lit_light += theme.lit == Lit::kLight;
    outright += read.has_value();
    if (!read) read = board_in(painting, {.lit = theme.lit});
    told_lit += read.has_value();
    EXPECT_EQ(spelt(read.value_or(board)), spelt(board)) << "seed " << seed;
  }
  if (count < 100) return;
  // Where the lit cells are the darker, the cues disagree, and the reader must ask.
  EXPECT_GE(100 * outright, 85 * lit_light);
  EXPECT_GE(100 * told_lit, 85 * count);
}

TEST(Screenshots, WithNoBoardAreRefused) {
  for (int seed = 0; seed < rounds(100); ++seed) {
    Random random(seed);
    const Theme& theme = kThemes[random.below(std::size(kThemes))];
    Painting painting(320, 320, theme.page);
    painting.draw({160, 160, 320, 320}, theme.page, random.pick({theme.page, theme.off}));
    draw_furniture(painting, 270, theme, random);
    const auto dot = static_cast<int>(random.between(1, 4));
    for (int y = 70; seed % 2 == 0 && y < 250; y += 10 * dot)
      write_words(painting, std::to_string(random.word()), 10, y, dot, theme.on);
    for (int i = 0; seed % 2 == 1 && i < 30; ++i) {
      const double side = random.between(15, 40);
      painting.draw({20.0 + random.below(280), 80.0 + random.below(180), side, side, side / 4},
                    random.pick({theme.on, theme.off}));
    }
    const auto read = board_in(passed_around(painting, random), {.lit = theme.lit});
    EXPECT_EQ(read ? spelt(*read) : "", "") << "seed " << seed;
  }
}

}  // namespace
}  // namespace xorboard::test
