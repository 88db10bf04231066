#include "coins/opponent.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <xorboard/coins_text.hpp>

#include "coins/words.hpp"
#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

using coins::Position;

// What fits a terminal of ordinary size.
constexpr std::uint64_t kMostRows = 40;
constexpr std::uint64_t kMostCols = 40;
constexpr std::uint64_t kCoinsInALine = 25;
constexpr std::size_t kLongestList = 2000;

bool fits(std::uint64_t rows, std::uint64_t cols, std::size_t dimensions) {
  if (dimensions == 1) return std::min(rows, cols) == 1 && rows * cols <= 8 * kCoinsInALine;
  return dimensions == 2 && rows <= kMostRows && cols <= kMostCols;
}

/// A board where it can be drawn, and a list for a large size, which a move would have to fill in.
Position in_best_form(const Position& position, std::size_t dimensions) {
  if (const auto* board = std::get_if<Board>(&position)) {
    const std::uint64_t rows = board->rows();
    const std::uint64_t cols = board->cols();
    if (fits(rows, cols, dimensions) || *board != Board(rows, cols, 1)) return position;
    coins::CoinList all;
    if (dimensions == 1) all.add_box({{{0, rows * cols - 1}}});
    if (dimensions == 2) all.add_box({{{0, rows - 1}, {0, cols - 1}}});
    return all;
  }
  const auto& list = std::get<coins::CoinList>(position);
  const auto rows_of = [&](std::size_t i) { return dimensions == 1 ? coins::Range{} : list[i][0]; };
  std::uint64_t rows = 0;
  std::uint64_t cols = 0;
  for (std::size_t i = 0; i < list.size(); ++i) {
    rows = std::max(rows, rows_of(i).last + 1);
    cols = std::max(cols, list[i].back().last + 1);
  }
  if (rows == 0 || !fits(rows, cols, dimensions)) return position;
  Board board(rows, cols);
  for (std::size_t i = 0; i < list.size(); ++i) {
    for (std::uint64_t row = rows_of(i).first; row <= rows_of(i).last; ++row) {
      for (std::uint64_t col = list[i].back().first; col <= list[i].back().last; ++col) {
        board.set(row, col, 1);
      }
    }
  }
  return board;
}

std::string shortened(std::string text) {
  if (text.size() > kLongestList) text = text.substr(0, text.rfind(';', kLongestList)) + "; ...";
  return text;
}

std::string start_of(const coins::Move& move, const Options& options) {
  std::string text;
  write_move(move, options, [&](std::string_view words) {
    if (text.size() <= kLongestList) text += words;
  });
  return shortened(std::move(text));
}

/// Lets a person write "2 5" or "2,5" on a row, and "1,2 3,4" on a grid.
std::string with_semicolons(std::string line, std::size_t dimensions) {
  if (dimensions == 1) std::replace(line.begin(), line.end(), ',', ';');
  if (dimensions > 1 && line.find(',') == std::string::npos) return line;
  const auto is_digit = [&](std::size_t at) { return line[at] >= '0' && line[at] <= '9'; };
  for (std::size_t i = 1; i < line.size(); ++i) {
    const std::size_t next = is_digit(i - 1) ? line.find_first_not_of(" \t", i) : i;
    if (next != i && next != std::string::npos && is_digit(next)) line[i] = ';';
  }
  return line;
}

class CoinOpponent : public Opponent {
 public:
  CoinOpponent(const question::CoinGame& start, const Options& options, Output& out)
      : options_(options), out_(out), game_(start.game), face_(start.live_face) {
    static_cast<void>(coins::grundy(game_, start.position, options_));
    history_ = {in_best_form(start.position, game_.dimensions())};
  }

  [[nodiscard]] std::string help() const override {
    std::string example = game_.dimensions() == 1 ? "2; 4..6" : "1..2,3; 2,2";
    if (game_.dimensions() > 2) example = "1..2";
    for (std::size_t i = 1; game_.dimensions() > 2 && i < game_.dimensions(); ++i) example += ",3";
    return fmt::format("Type the coins to turn, {}as in '{}'.",
                       game_.dimensions() == 2 ? "row first, " : "", example);
  }

  bool has_move() override {
    return coins::best_move(game_, history_.back(), options_).has_value();
  }

  std::optional<std::string> hint() override {
    const auto move = coins::solve(game_, history_.back(), options_).move;
    if (!move) return {};
    return "turn " + start_of(*move, options_);
  }

  void play(const std::string& typed) override {
    const Source text = Source::text(with_semicolons(typed, game_.dimensions()));
    const coins::CoinList move = coins::read_coins(text, game_.dimensions(), options_).coins;
    history_.push_back(coins::play(game_, history_.back(), move, options_));
  }

  std::optional<std::string> reply() override {
    const auto move = coins::best_move(game_, history_.back(), options_);
    if (!move) return {};
    history_.push_back(coins::play(game_, history_.back(), boxes_of(*move, options_), options_));
    return "turn " + start_of(*move, options_);
  }

  void undo() override { history_.pop_back(); }

  void draw() override {
    const Position& position = history_.back();
    const auto* board = std::get_if<Board>(&position);
    out_.line("");
    if (board == nullptr) {
      const std::string live = to_string(std::get<coins::CoinList>(position));
      out_.line("Live: " + (live.empty() ? "none" : shortened(live)));
    } else if (!fits(board->rows(), board->cols(), game_.dimensions())) {
      out_.line(fmt::format("The {}x{} board is too large to draw.", board->rows(), board->cols()));
    } else if (game_.dimensions() == 1) {
      draw_row(*board);
    } else {
      draw_grid(*board);
    }
    out_.line("");
  }

 private:
  void draw_row(const Board& board) {
    const std::uint64_t coins = board.rows() * board.cols();
    const std::size_t width = std::to_string(coins).size() + 1;
    for (std::uint64_t first = 0; first < coins; first += kCoinsInALine) {
      std::string numbers;
      std::string faces;
      for (std::uint64_t i = first; i < std::min(coins, first + kCoinsInALine); ++i) {
        numbers += fmt::format("{:>{}}", i + 1, width);
        faces += cell(board.get(i / board.cols(), i % board.cols()), width);
      }
      out_.line(numbers);
      out_.line(faces);
    }
  }

  void draw_grid(const Board& board) {
    const std::size_t width = std::to_string(board.cols()).size() + 1;
    std::string numbers = "  ";
    for (std::uint64_t col = 0; col < board.cols(); ++col) {
      numbers += fmt::format("{:>{}}", col + 1, width);
    }
    out_.line(numbers);
    for (std::uint64_t row = 0; row < board.rows(); ++row) {
      std::string line = fmt::format("{:>2}", row + 1);
      for (std::uint64_t col = 0; col < board.cols(); ++col)
        line += cell(board.get(row, col), width);
      out_.line(line);
    }
  }

  /// A live coin shows its face, and a dead one a dot.
  [[nodiscard]] std::string cell(Cell live, std::size_t width) const {
    std::string text = fmt::format("{:>{}}", live == 1 ? face_ : '.', width);
    return live == 1 && colour_ ? "\033[1;33m" + text + "\033[0m" : text;
  }

  const Options& options_;
  Output& out_;
  coins::Game game_;
  char face_;
  bool colour_ = use_colour(os::Stream::kOutput);
  std::vector<Position> history_;
};

}  // namespace

std::unique_ptr<Opponent> opponent_at(const question::CoinGame& start, const Options& options,
                                      Output& out) {
  return std::make_unique<CoinOpponent>(start, options, out);
}

}  // namespace xorboard::cli
