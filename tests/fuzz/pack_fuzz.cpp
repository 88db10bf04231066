// Level packs, contest files and masks, under each way of describing a board.
#include <array>

#include "fuzz.hpp"

void xorboard::test::fuzz(const std::string& bytes) {
  constexpr Size kSize{2, 3};
  const std::array<ReadOptions, 9> ways = {{
      {.states = 2},
      {.states = 2, .size = kSize},
      {.empty = Empty::kAsHole, .states = 3, .size = kSize, .marks = "RGB"},
      {.states = 2, .field = "grid"},
      {.states = 2, .layers = 2},
      {.states = 2, .size = kSize, .layers = 2},
      {.states = 2, .size = kSize, .from = From::kBits, .high_first = true},
      {.states = 2, .size = kSize, .from = From::kRowBits},
      {.states = 2, .size = kSize, .from = From::kIndices, .base = 0},
  }};
  const Source source = Source::text(bytes);
  for (const ReadOptions& how : ways) {
    const auto check = [&](const Board& board) {
      require(board.rows() > 0 && board.cols() > 0);
      require(!how.size || Size{board.rows(), board.cols()} == kSize);
    };
    accepted([&] { check(read_board(source, how, little_memory()).board); });
    BoardList list(source, how, little_memory());
    bool more = true;
    for (std::size_t calls = 0; more; ++calls) {
      require(calls <= bytes.size() + 1);
      accepted([&] {
        const std::optional<ParsedBoard> parsed = list.next();
        more = parsed.has_value();
        if (more) check(parsed->board);
      });
    }
  }
}
