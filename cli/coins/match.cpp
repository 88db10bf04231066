#include "coins/match.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <xorboard/coins_text.hpp>
#include <xorboard/error.hpp>
#include <xorboard/names.hpp>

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

class Match {
 public:
  Match(const question::CoinGame& start, const Options& options, Output& out)
      : options_(options),
        out_(out),
        game_(start.game),
        face_(start.live_face),
        input_(Source::file("-"), options_) {
    (void)coins::grundy(game_, start.position, options_);  // refuses a bad one before any is drawn
    history_ = {in_best_form(start.position, game_.dimensions())};
  }

  void run() {
    show_help();
    for (bool changed = true;;) {
      if (changed) {
        draw(history_.back());
        if (!coins::best_move(game_, history_.back(), options_)) {
          return out_.line("You have no move, so you lose.");
        }
      }
      const auto line = ask();
      if (!line || *line == "quit" || *line == "exit" || *line == "q") return;
      const std::size_t turns = history_.size();
      if (!obey(*line)) return;
      changed = history_.size() != turns;
    }
  }

 private:
  void show_help() {
    std::string example = game_.dimensions() == 1 ? "2; 4..6" : "1..2,3; 2,2";
    if (game_.dimensions() > 2) example = "1..2";
    for (std::size_t i = 1; game_.dimensions() > 2 && i < game_.dimensions(); ++i) example += ",3";
    out_.line(fmt::format("Type the coins to turn, {}as in '{}'. Or type hint, undo or quit.",
                          game_.dimensions() == 2 ? "row first, " : "", example));
  }

  /// The next line that is not blank, in lower case.
  std::optional<std::string> ask() {
    const bool person = is_terminal(STDIN_FILENO);
    while (true) {
      if (person) out_.write("> ");
      out_.flush();
      const auto line = input_.line();
      if (!line) {
        if (person) out_.line("");
        return {};
      }
      const std::size_t first = line->find_first_not_of(" \t");
      if (first == std::string_view::npos) continue;
      std::string text(line->substr(first, line->find_last_not_of(" \t") + 1 - first));
      for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
      return text;
    }
  }

  /// False once the game is over.
  bool obey(const std::string& line) {
    if (line == "hint") {
      const auto move = coins::solve(game_, history_.back(), options_).move;
      out_.line(move ? "Hint: turn " + start_of(*move, options_)
                     : "Hint: no move wins against perfect play.");
    } else if (line == "undo") {
      out_.line(history_.size() > 1 ? "Your move and my reply are taken back."
                                    : "There is nothing to undo.");
      if (history_.size() > 1) history_.pop_back();
    } else if (line == "help" || line == "?") {
      show_help();
    } else if (line[0] >= 'a' && line[0] <= 'z') {
      out_.line(unknown_name("command", line, {"hint", "undo", "quit", "help"}));
    } else if (const auto after = try_move(line)) {
      return reply(*after);
    }
    return true;
  }

  std::optional<Position> try_move(const std::string& line) {
    try {
      const Source typed = Source::text(with_semicolons(line, game_.dimensions()));
      const coins::CoinList move = coins::read_coins(typed, game_.dimensions(), options_).coins;
      return coins::play(game_, history_.back(), move, options_);
    } catch (const Cancelled&) {
      throw;
    } catch (const Error& error) {
      Message reason = error.message();
      reason.place.reset();  // the person has just typed the one line
      out_.line(fmt::format("That move is illegal: {}.", reason.text()));
      return {};
    }
  }

  bool reply(const Position& position) {
    draw(position);
    const auto move = coins::best_move(game_, position, options_);
    if (!move) {
      out_.line("I have no move, so you win.");
      return false;
    }
    out_.line("I turn " + start_of(*move, options_));
    history_.push_back(coins::play(game_, position, boxes_of(*move, options_), options_));
    return true;
  }

  void draw(const Position& position) {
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
  bool colour_ = use_colour(STDOUT_FILENO);
  TextReader input_;
  std::vector<Position> history_;  // each position in which it was the person's turn
};

}  // namespace

void play_match(const question::CoinGame& start, const Options& options, Output& out) {
  Match(start, options, out).run();
}

}  // namespace xorboard::cli
