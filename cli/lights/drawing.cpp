#include "lights/drawing.hpp"

#include <fmt/format.h>

#include <xorboard/answers.hpp>
#include <xorboard/support/answer_words.hpp>
#include <xorboard/support/tiles.hpp>

#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

constexpr std::uint64_t kMostRows = 100;
constexpr std::uint64_t kMostCols = 40;
constexpr std::uint64_t kMostListed = 100;
/// Layers stand side by side within so many characters.
constexpr std::size_t kScreenWidth = 80;
constexpr std::size_t kMargin = 4;

/// Rows of hexagons are left unslid where that would make them too wide.
Tile tile_that_fits(const Puzzle& puzzle) {
  const Tile tile = tile_of(puzzle);
  const bool wide = puzzle.board.cols() + puzzle.board.rows() / 2 > kMostCols;
  return tile == Tile::kHexagon && wide ? Tile::kSquare : tile;
}

/// How wide a terminal shows `text`.
std::size_t columns_of(const std::string& text) {
  const std::size_t room = 2 * text.size();
  return room + text.size() - fmt::formatted_size("{:{}}", text, room);
}

/// A board as lines of text. A cell is in brackets where `marks` is above 0, and has that number
/// after it where it is not 1.
class Drawing {
 public:
  Drawing(const Puzzle& puzzle, const Board& cells, const Board& marks, std::string_view words = {})
      : puzzle_(puzzle),
        cells_(cells),
        marks_(marks),
        colour_(use_colour(os::Stream::kOutput)),
        words_(words.empty() ? std::vector<std::string>() : value_words(words)),
        tile_(words.empty() ? tile_that_fits(puzzle) : Tile::kSquare),
        layers_(puzzle.layers.value_or(1)),
        rows_(layer_rows(puzzle)),
        face_(puzzle.wrap == Wrap::kCube ? cells.cols() / 4 : 0),
        digits_(std::to_string(puzzle.states - 1).size()),
        body_(tile_ == Tile::kSquare ? digits_
              : puzzle.states == 2   ? 1
                                     : 1 + digits_),
        suffix_(puzzle.states > 2 ? digits_ + 2 : 0) {
    for (unsigned value = 0; !words_.empty() && value < puzzle.states; ++value)
      body_ = std::max(body_, columns_of(words_[value]));
    // A row of hexagons slides by half a cell.
    if (tile_ == Tile::kHexagon) suffix_ += (body_ + suffix_) % 2;
  }

  [[nodiscard]] std::uint64_t abreast() const {
    return std::max<std::uint64_t>(1, (kScreenWidth - kMargin) / (layer_width() + kBetween));
  }

  void write(Output& out) const {
    for (std::uint64_t first = 0; first < layers_; first += abreast()) {
      const auto write_line = [&](std::string line, const auto& part_of) {
        for (std::uint64_t layer = first; layer < std::min(layers_, first + abreast()); ++layer)
          line += part_of(layer) + std::string(kBetween, ' ');
        out.line(line.substr(0, line.find_last_not_of(' ') + 1));
      };
      const std::string margin(kMargin, ' ');
      if (first > 0) out.line("");
      if (puzzle_.layers) {
        write_line(margin, [&](std::uint64_t layer) {
          return fmt::format(" layer {:<{}}", layer + 1, layer_width() - 7);
        });
      }
      write_line(margin + slide(0), [&](std::uint64_t) { return line_of(std::nullopt); });
      for (std::uint64_t row = 0; row < rows_; ++row) {
        if (starts_face(row)) out.line("");
        write_line(fmt::format("{:>3} {}", row + 1, slide(row)),
                   [&](std::uint64_t layer) { return line_of(layer * rows_ + row); });
      }
    }
  }

 private:
  static constexpr std::size_t kBetween = 3;
  /// Room for " layer 100".
  static constexpr std::size_t kLeastLayerWidth = 10;

  [[nodiscard]] std::size_t cell_width() const { return body_ + 2 + suffix_; }
  [[nodiscard]] std::size_t layer_width() const {
    return std::max<std::size_t>(kLeastLayerWidth, cells_.cols() * cell_width());
  }
  [[nodiscard]] bool starts_face(std::uint64_t place) const {
    return face_ > 0 && place > 0 && place % face_ == 0;
  }
  [[nodiscard]] std::string slide(std::uint64_t row) const {
    std::string spaces(tile_ == Tile::kHexagon ? (rows_ - 1 - row) * cell_width() / 2 : 0, ' ');
    return spaces;
  }

  /// A row of the board, or else the numbers of its columns.
  [[nodiscard]] std::string line_of(std::optional<std::uint64_t> row) const {
    std::string line;
    for (std::uint64_t col = 0; col < cells_.cols(); ++col) {
      if (starts_face(col)) line += "  ";
      line += row ? cell(*row, col) : fmt::format("{:>{}} {:{}}", col + 1, body_ + 1, "", suffix_);
    }
    return line.append(layer_width() - cells_.cols() * cell_width(), ' ');
  }

  [[nodiscard]] std::string body(Cell value, bool points_up) const {
    std::string shown(body_, ' ');
    if (value == kHole) return shown;
    if (!words_.empty()) return fmt::format("{:>{}}", words_[value], body_);
    if (tile_ == Tile::kSquare)
      return fmt::format("{:>{}}", value == 0 ? "." : std::to_string(value), digits_);
    const bool lit = value > 0;
    shown = tile_ == Tile::kHexagon ? (lit ? "⬢" : "⬡")
            : points_up             ? (lit ? "▲" : "△")
                                    : (lit ? "▼" : "▽");
    return body_ == 1 ? shown : shown + fmt::format("{:<{}}", value, digits_);
  }

  [[nodiscard]] std::string cell(std::uint64_t row, std::uint64_t col) const {
    const Cell value = cells_.get(row, col);
    const Cell mark = marks_.rows() == 0 ? 0 : marks_.get(row, col);
    std::string text =
        (mark > 0 ? '[' : ' ') + body(value, (row + col) % 2 == 0) + (mark > 0 ? ']' : ' ');
    if (colour_ && (mark > 0 || value > 0))
      text =
          fmt::format("\x1b[{}{}m{}\x1b[0m", value > 0 ? "1;33" : "0", mark > 0 ? ";7" : "", text);
    return text + fmt::format("{:{}}", mark > 1 ? fmt::format("x{}", mark) : "", suffix_);
  }

  const Puzzle& puzzle_;
  const Board& cells_;
  const Board& marks_;
  bool colour_;
  std::vector<std::string> words_;  // empty, or one for each value
  Tile tile_;
  std::uint64_t layers_;
  std::uint64_t rows_;  // of a layer
  std::uint64_t face_;
  // In characters.
  std::size_t digits_;
  std::size_t body_;
  std::size_t suffix_;
};

/// 1 at each button that is pressed.
Board pressed_cells(const Turns& turns) {
  Turns pressed = turns;
  for (std::int64_t& times : pressed.times) times = times != 0 ? 1 : 0;
  return pressed.board().value_or(Board());
}

void list_in_order(const Puzzle& puzzle, const Sequence& sequence,
                   const std::vector<bool>& backward, Output& out) {
  out.line("\nPress, in this order:");
  for (std::size_t i = 0; i < sequence.size(); ++i)
    out.line(fmt::format("{:>4}. {}{}", i + 1, button_name(puzzle, sequence[i]),
                         backward[i] ? ", backwards" : ""));
}

}  // namespace

bool is_drawn(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  if (!os::is_terminal(os::Stream::kOutput) || board.cols() > kMostCols) return false;
  return board.rows() <= kMostRows * Drawing(puzzle, board, board).abreast() &&
         layer_rows(puzzle) <= kMostRows;
}

bool draw_shape(const Puzzle& puzzle, const Board& cells, std::string_view marks, Output& out) {
  const bool shaped =
      puzzle.layers || puzzle.wrap == Wrap::kCube || tile_that_fits(puzzle) != Tile::kSquare;
  if (!shaped || !is_drawn(puzzle) || cells.rows() != puzzle.board.rows() ||
      cells.cols() != puzzle.board.cols())
    return false;
  Drawing(puzzle, cells, Board(), marks).write(out);
  return true;
}

void write_cells(const question::Question& question, const Board& cells, Format format,
                 Output& out) {
  const Options& options = question.request().options();
  if (format != Format::kPng && format != Format::kSvg)
    return write_marked(cells, question.request().text("marks"), format, out.sink(), options);
  Puzzle shown = question.puzzle();
  shown.board = cells;
  write_picture(shown, {}, format, out.sink(), options);
}

void draw_solution(const Puzzle& puzzle, const Solution& solution, std::string_view marks,
                   Output& out) {
  const auto draw = [&](const Board& marked) {
    Drawing(puzzle, puzzle.board, marked, marks).write(out);
  };
  if (!solution.count.solvable) {
    draw(solution.proof);
    if (solution.proof.rows() > 0)
      out.line("\nThe lights in brackets prove that this board cannot be solved.");
    return;
  }
  const auto* buttons = std::get_if<Buttons>(&puzzle.rule);
  const bool on_cells = (buttons == nullptr || buttons->on_cells) && !solution.sequence;
  draw(!on_cells ? Board() : solution.turns ? pressed_cells(*solution.turns) : solution.presses);
  if (solution.total == 0) return out.line("\nThe board is solved already.");
  if (solution.sequence) return list_in_order(puzzle, *solution.sequence, solution.backward, out);
  // Where the drawing shows every press, a long list would only push it off the screen.
  const auto lines = solution.turns
                         ? describe_presses(puzzle, *solution.turns)
                         : describe_presses(puzzle, solution.presses,
                                            on_cells ? kMostListed + 1 : ~std::uint64_t{0});
  if (on_cells && !solution.turns && lines.size() > kMostListed) {
    return out.line("\nPress the cells in brackets, in any order.");
  }
  out.line("\nPress, in any order:");
  for (const std::string& line : lines) out.line("  " + line);
}

}  // namespace xorboard::cli
