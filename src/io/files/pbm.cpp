// Netpbm's bitmaps, in which black is lit: P1 as text, P4 as packed bits.
#include <fmt/format.h>

#include <vector>

#include "base/board_planes.hpp"
#include "base/characters.hpp"
#include "io/files/formats.hpp"
#include "kernels/bit_order.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::io {
namespace {

/// 32 KiB, which stays in the first-level cache between its two passes.
constexpr std::size_t kPieceWords = 4096;
constexpr int kEnd = -1;

/// Cuts `count` bytes of a raster, from byte `first` on, at the ends of rows. Calls
/// `copy(bit within these bytes, cell, cells)` for each part.
template <class Copy>
void for_each_part(std::uint64_t first, std::size_t count, std::uint64_t cols, Copy copy) {
  if (cols % 8 == 0) return copy(0, first * 8, std::uint64_t{count} * 8);
  const std::uint64_t row_bytes = ceil_div(cols, 8);
  std::uint64_t row = first / row_bytes;
  for (std::uint64_t done = 0, within = first % row_bytes; done < count; within = 0, ++row) {
    const std::uint64_t part = std::min(count - done, row_bytes - within);
    copy(done * 8, row * cols + within * 8, std::min(part * 8, cols - within * 8));
    done += part;
  }
}

class PbmReader {
 public:
  explicit PbmReader(ByteReader& bytes) : bytes_(bytes) {}

  ParsedBoard read() {
    take();
    const int kind = take();
    if (kind != '1' && kind != '4') {
      fail("this picture has greys or colours; save it as PNG");
    }
    const std::uint64_t cols = side();
    const std::uint64_t rows = side();
    const auto held =
        bytes_.job().reserve(static_cast<double>(rows) * static_cast<double>(cols) / 8,
                             fmt::format("a {}x{} board", rows, cols));
    // A header alone must not cost the memory that it names.
    const std::uint64_t least = kind == '4' ? rows * ceil_div(cols, 8) : rows * cols;
    BitGrid grid(rows, cols);
    if (bytes_.remaining().value_or(least) < least) fail_short(grid);
    if (kind == '4') {
      pass_comments(least);
      read_packed(grid);
    } else {
      read_plain(grid);
    }
    const int after = take_after_spaces();
    if (after == 'P' && is_netpbm("P" + std::string(bytes_.peek(2).substr(0, 2)))) {
      fail("this holds several pictures, not one; " + mention("each") +
           " takes boards as text, one a line");
    }
    // The format allows any text after a plain raster. More pixels show a wrong header.
    if (after != kEnd && (kind == '4' || is_digit(static_cast<char>(after)))) {
      fail(fmt::format("there is more after the {}x{} picture that the header names", rows, cols));
    }
    ParsedBoard parsed{.board = board_of(std::move(grid))};
    if (after != kEnd)
      parsed.note_details = {
          {.message = at(bytes_.source()) + "skipped the text after the picture"}};
    return parsed;
  }

 private:
  [[noreturn]] void fail(const Message& message) const {
    throw InputError(at(bytes_.source()) + message);
  }
  [[noreturn]] void fail_short(const BitGrid& grid) const {
    fail(fmt::format("the file ends before the {}x{} picture that its header names", grid.rows(),
                     grid.cols()));
  }

  int take() {
    const std::string_view next = bytes_.peek();
    if (next.empty()) return kEnd;
    bytes_.skip(1);
    return static_cast<unsigned char>(next[0]);
  }

  /// A comment counts as the line end that closes it.
  int take_outside_comments() {
    int c = take();
    if (c != '#') return c;
    while (c != '\n' && c != '\r' && c != kEnd && c != 0) c = take();
    return c;
  }

  int take_after_spaces() {
    int c = ' ';
    while (is_space(static_cast<char>(c))) c = take_outside_comments();
    return c;
  }

  /// Takes the one character after the number too.
  std::uint64_t side() {
    std::uint64_t value = 0;
    int c = take_after_spaces();
    for (; is_digit(static_cast<char>(c)); c = take_outside_comments()) {
      value = value * 10 + (c - '0');
      if (value > kMaxSide) {
        throw LimitError(at(bytes_.source()) + "a side is past the limit of 10^18");
      }
    }
    if (value == 0 || !is_space(static_cast<char>(c))) {
      fail("a PBM header needs a width and a height of 1 or more");
    }
    return value;
  }

  /// `#` and white space may be bytes of a packed raster. They are not if a whole raster of
  /// `raster` bytes follows them, and ends in a byte that could not be a closing line end.
  void pass_comments(std::uint64_t raster) {
    constexpr std::size_t kLongest = 4096;
    const std::string_view first = bytes_.peek();
    if (first.empty() || (first[0] != '#' && !is_space(first[0]))) return;
    const std::uint64_t left = bytes_.remaining().value_or(~std::uint64_t{0});
    if (left == raster) return;
    const auto held = bytes_.job().reserve(static_cast<double>(raster + kLongest), "the picture");
    const std::string_view text = bytes_.peek(raster + kLongest);
    if (text.size() <= raster || trim(text.substr(raster)).empty()) return;
    std::size_t start = 0;
    while (text.size() - start > raster && (text[start] == '#' || is_space(text[start]))) {
      const std::size_t end = text[start] == '#' ? text.find('\n', start) : start;
      if (end == kNowhere || text.size() - end - 1 < raster) break;
      start = end + 1;
      if (text[start] != '#' && text.size() - start > raster + 1) break;
      if (text[start] != '#' && is_space(text.back())) break;
    }
    bytes_.skip(start);
  }

  void read_plain(BitGrid& grid) {
    for (std::uint64_t cell = 0; cell < grid.rows() * grid.cols(); ++cell) {
      const int c = take_after_spaces();
      if (c == kEnd) fail_short(grid);
      if (c != '0' && c != '1') {
        fail(fmt::format("the pixel in row {}, column {} is neither 0 nor 1",
                         cell / grid.cols() + 1, cell % grid.cols() + 1));
      }
      if (c == '1') flip_bit(grid.draw(), cell);
    }
  }

  void read_packed(BitGrid& grid) {
    const std::uint64_t total = grid.rows() * ceil_div(grid.cols(), 8);
    std::vector<Word> piece(std::min<std::uint64_t>(kPieceWords, ceil_div(total, 8)));
    for (std::uint64_t first = 0; first < total;) {
      const std::string_view next = bytes_.peek();
      if (next.empty()) fail_short(grid);
      const std::size_t count =
          std::min<std::uint64_t>({next.size(), piece.size() * 8, total - first});
      // PBM has the first cell in a byte's highest bit, and a BitGrid in its lowest.
      kernels::reverse_bits_of_bytes(piece.data(), next.data(), count);
      for_each_part(first, count, grid.cols(),
                    [&](std::uint64_t bit, std::uint64_t cell, std::uint64_t cells) {
                      copy_bits(grid.draw(), cell, piece.data(), bit, cells);
                    });
      bytes_.skip(count);
      first += count;
    }
  }

  ByteReader& bytes_;
};

}  // namespace

bool is_netpbm(std::string_view start) {
  return start.size() >= 3 && start[0] == 'P' && start[1] >= '1' && start[1] <= '7' &&
         (is_space(start[2]) || start[2] == '#');
}

ParsedBoard read_pbm(ByteReader& bytes, const ReadSettings& how) {
  ParsedBoard parsed = PbmReader(bytes).read();
  if (const Size own{parsed.board.rows(), parsed.board.cols()}; how.size && own != *how.size) {
    throw InputError(
        at(bytes.source()) +
        fmt::format("this PBM file is {}x{}, a pixel for each cell, and not ", own.rows, own.cols) +
        mention("size", fmt::format("{}x{}", how.size->rows, how.size->cols)));
  }
  return parsed;
}

void write_pbm(const Board& board, Format /*format*/, const Sink& sink,
               const Options& /*options*/) {
  constexpr std::size_t kWordsAtOnce = 4 * kPieceWords;
  const auto planes = BoardPlanes::of(board);
  const bool holed = !planes->holes.all(false);
  if (holed || !planes->any.all(false) || planes->first_at_least(2)) {
    throw InputError(
        fmt::format("PBM holds only 0s and 1s, and this board has {}; write .txt, .csv or .json",
                    holed ? "holes" : "other values"));
  }
  sink(fmt::format("P4\n{} {}\n", board.cols(), board.rows()));
  const BitGrid& grid = planes->value_bits[0];
  const std::uint64_t total = grid.rows() * ceil_div(grid.cols(), 8);
  std::vector<Word> piece(std::min<std::uint64_t>(kWordsAtOnce, ceil_div(total, 8)));
  const std::vector<Word> alike(grid.drawn() ? 0 : piece.size(), grid.fill() ? ~Word{0} : 0);
  for (std::uint64_t first = 0; first < total; first += piece.size() * 8) {
    const std::size_t count = std::min<std::uint64_t>(piece.size() * 8, total - first);
    if (grid.cols() % 8 != 0) std::fill(piece.begin(), piece.end(), 0);
    for_each_part(first, count, grid.cols(),
                  [&](std::uint64_t bit, std::uint64_t cell, std::uint64_t cells) {
                    copy_bits(piece.data(), bit, grid.drawn() ? grid.words() : alike.data(),
                              grid.drawn() ? cell : 0, cells);
                  });
    kernels::reverse_bits_of_bytes(piece.data(), piece.data(), count);
    sink({reinterpret_cast<const char*>(piece.data()), count});
  }
}

}  // namespace xorboard::io
