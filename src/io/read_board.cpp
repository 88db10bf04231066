#include <fmt/core.h>

#include "io/characters.hpp"
#include "xorboard/error.hpp"
#include "xorboard/read.hpp"

namespace xorboard {

ParsedBoard read_board(const Source& source, const ReadOptions& how, const Options& options) {
  std::string text = read_text(source, options);
  if (const auto size = parse_size(text)) return {.board = Board(size->rows, size->cols, 1)};
  std::replace(text.begin(), text.end(), '/', '\n');
  ParsedBoard parsed;
  std::vector<std::int16_t> cells;
  std::size_t rows = 0;
  for (std::string_view rest = io::trim(text); !rest.empty(); ++rows) {
    const std::size_t before = cells.size();
    for (const char c : io::take_until(rest, '\n')) {
      const bool face = c == 'H' || c == 'T';
      const int value = face ? (c == 'H') == (how.face == Face::kHeads) : c == '.' ? 0 : c - '0';
      if (c != '_' && (value < 0 || value > 9 || value >= static_cast<int>(how.states))) {
        throw InputError(fmt::format("{}no cell is '{}'", source.place(rows + 1), c));
      }
      parsed.used_face |= face;
      cells.push_back(c == '_' ? kHole : value);
    }
    if ((cells.size() - before) * rows != before) {
      throw InputError(source.place(rows + 1) + "the rows differ in length");
    }
  }
  if (cells.empty()) throw InputError(source.place() + "the board is empty");
  parsed.board = Board(rows, cells.size() / rows);
  parsed.board.write(0, cells.size(), cells.data());
  return parsed;
}

class BoardList::State {
 public:
  Source source;
  ReadOptions how;
  TextReader reader;
};

BoardList::BoardList(const Source& source, ReadOptions how, const Options& options)
    : state_(new State{source, std::move(how), TextReader(source, options)}) {}
BoardList::BoardList(BoardList&& other) noexcept = default;
BoardList& BoardList::operator=(BoardList&& other) noexcept = default;
BoardList::~BoardList() = default;

std::optional<ParsedBoard> BoardList::next() {
  while (const auto line = state_->reader.line()) {
    if (!io::trim(*line).empty()) return read_board(Source::text(std::string(*line)), state_->how);
  }
  return std::nullopt;
}

std::uint64_t BoardList::line_number() const { return state_->reader.line_number(); }

}  // namespace xorboard
