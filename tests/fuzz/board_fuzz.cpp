// Boards in every form, alone and in lists. Whatever is read must be written and read back the
// same.
#include "fuzz.hpp"

void xorboard::test::fuzz(const std::string& bytes) {
  // The length chooses the options, so that a seed is a plain board.
  const std::size_t choice = bytes.size();
  const ReadOptions how{.lit = choice % 7 == 0 ? "X" : "",
                        .empty = static_cast<Empty>(choice % 3),
                        .states = choice % 2 == 0 ? 2U : 256U,
                        .allow_any = true};
  const Source source = Source::text(bytes);
  Board board;
  if (accepted([&] { board = read_board(source, how, little_memory()).board; })) {
    require(board.rows() > 0 && board.cols() > 0);
    for (const Format format : {Format::kText, Format::kLine, Format::kCsv, Format::kJson}) {
      if (board.rows() > 100 || board.cols() > 100) break;
      std::string text;
      write_board(board, format, [&](std::string_view more) { text += more; });
      require(read_board(Source::text(text), how).board == board);
    }
  }
  BoardList list(source, how, little_memory());
  bool more = true;
  for (std::size_t calls = 0; more; ++calls) {
    require(calls <= bytes.size() + 1);
    accepted([&] { more = list.next().has_value(); });
  }
}
