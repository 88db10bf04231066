// A board in the marks that it was asked about in.
#include <fmt/format.h>

#include "base/board_planes.hpp"
#include "base/characters.hpp"
#include "io/answers/cell_writer.hpp"
#include "io/boards/marks.hpp"
#include "io/syntax/json.hpp"
#include "xorboard/support/answer_words.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {

bool renumbers(std::string_view marks) {
  for (unsigned value = 0; io::has_digit_marks(marks) && value < 256; ++value) {
    if (io::listed_value(marks, std::to_string(value)).value_or(value) != value) return true;
  }
  return false;
}

void write_marked(const Board& board, std::string_view marks, Format format, const Sink& sink,
                  const Options& options) {
  if (marks.empty() || format > Format::kJson) return write_board(board, format, sink, options);
  std::vector<std::string> words = value_words(marks);
  unsigned listed = 0;
  while (listed < words.size() && io::listed_value(marks, words[listed]) == listed) ++listed;
  words.resize(listed);
  if (BoardPlanes::of(board)->first_at_least(listed)) {
    if (!io::has_digit_marks(marks)) return write_board(board, format, sink, options);
    throw InputError(mention("marks") + fmt::format(" names {}, but the board has more values",
                                                    io::counted(listed, "mark")));
  }
  std::string pending;
  if (format == Format::kJson) {
    for (std::string& word : words) word = io::json_string(word);
    io::spell_cells(board, {",", "],[", "null", "\"?\"", words}, pending = "[[", sink);
    return sink(pending + "]]\n");
  }
  if (io::listed_value(marks, "_") && !BoardPlanes::of(board)->holes.all(false))
    throw InputError(mention("marks") + " names '_', so only JSON can show this board's holes");
  const bool csv = format == Format::kCsv;
  const auto is_long = [](const std::string& word) { return io::count_characters(word) > 1; };
  const bool like_a_size = io::has_digit_marks(marks) && io::holds_any(marks, "xX");
  const bool wide = like_a_size || std::ranges::any_of(words, is_long);
  // A short first row of digits could pass for a size, and a row that starts with # for a comment.
  const bool doubtful = (io::has_digit_marks(marks) && board.cols() <= 2) || io::holds(marks, '#');
  const std::string quote = csv && doubtful ? "\"" : "";
  const bool joined = format == Format::kLine || (!csv && doubtful && (wide || board.cols() == 1));
  const std::string between_cells = csv ? quote + "," + quote : wide ? " " : "";
  const std::string between_rows = quote + (joined ? "/" : "\n") + quote;
  io::spell_cells(board, {between_cells, between_rows, "_", "?", words}, pending = quote, sink);
  sink(pending + quote + "\n");
}

}  // namespace xorboard
