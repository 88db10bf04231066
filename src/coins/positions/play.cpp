// Checking a player's move, and making it.
#include <fmt/format.h>

#include <algorithm>

#include "coins/positions/live_coins.hpp"
#include "coins/rules.hpp"
#include "xorboard/error.hpp"

namespace xorboard::coins {
namespace {

/// The reason against a move in `canonical` form.
std::optional<std::string> objection(const Game& game, const Position& position, Boxes move,
                                     Job& job) {
  const LiveCoins live(game, position, job);
  if (move.empty()) return "a move turns at least one coin";
  const Verdict verdict = GameParts::rules(game)->check(move, job);
  if (!verdict.allowed()) return verdict.objection;
  if (live.contains(verdict.last)) return {};
  return fmt::format("the move's last coin, {}, must be live, and it is not",
                     describe(verdict.last));
}

std::vector<Range> canonical_move(const Game& game, const CoinList& move, Job& job) {
  if (move.size() > 0 && move.dimensions() != game.dimensions()) {
    throw InputError(fmt::format("the move's coins have {} coordinates, but those of {} have {}",
                                 move.dimensions(), game.name(), game.dimensions()));
  }
  return canonical(ranges_of(move), game.dimensions(), job);
}

Board turned(const Board& board, Boxes move, std::size_t dimensions, Job& job) {
  std::vector<Range> boxes(move.begin(), move.end());
  if (dimensions == 1) {
    boxes.assign(2 * move.size(), Range{});
    for (std::size_t i = 0; i < move.size(); ++i)
      boxes[2 * i + (board.rows() > 1 ? 0 : 1)] = move[i];
  }
  const Coin last = corner(boxes, 2);
  const std::uint64_t rows = std::max(board.rows(), last[0] + 1);
  const std::uint64_t cols = std::max(board.cols(), last[1] + 1);
  const auto memory =
      job.reserve(static_cast<double>(rows) * static_cast<double>(cols) / 4,
                  "the position after the move", {"list the coins instead (", "at", ")"});
  const auto planes = BoardPlanes::of(board);
  BitGrid bits(rows, cols);
  // Flips the cells of a box where `pattern` of their row, column and number has a 1.
  const auto flip = [&](Range down, Range across, const auto& pattern) {
    for (std::uint64_t row = down.first; row <= down.last; ++row) {
      if (row % 1024 == 0) job.poll();
      for (std::uint64_t col = across.first; col <= across.last; col += 64) {
        const auto count =
            static_cast<unsigned>(std::min<std::uint64_t>(64, across.last - col + 1));
        bits.put(row * cols + col, count,
                 bits.get(row * cols + col, count) ^ pattern(row, col, count));
      }
    }
  };
  flip({0, board.rows() - 1}, {0, board.cols() - 1}, [&](auto row, auto col, unsigned count) {
    return planes->value_bits[0].get(row * board.cols() + col, count);
  });
  for (std::size_t i = 0; i < boxes.size(); i += 2) {
    flip(boxes[i], boxes[i + 1], [](auto, auto, unsigned) { return ~Word{0}; });
  }
  return board_of(std::move(bits));
}

}  // namespace

std::optional<std::string> why_illegal(const Game& game, const Position& position,
                                       const CoinList& move, const Options& options) {
  Job job(options);
  return objection(game, position, canonical_move(game, move, job), job);
}

Position play(const Game& game, const Position& position, const CoinList& move,
              const Options& options) {
  Job job(options);
  const std::size_t dimensions = game.dimensions();
  const std::vector<Range> boxes = canonical_move(game, move, job);
  if (const auto reason = objection(game, position, boxes, job)) throw InputError(*reason);
  if (const auto* board = std::get_if<Board>(&position))
    return turned(*board, boxes, dimensions, job);
  const auto after = canonical(ranges_of(std::get<CoinList>(position)), dimensions, job, boxes);
  return list_of(after, dimensions);
}

}  // namespace xorboard::coins
