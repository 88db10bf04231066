// What the commands for coins and nimbers have in common.
#pragma once

#include <string>
#include <vector>
#include <xorboard/coins_text.hpp>

#include "framework/boards.hpp"

namespace xorboard::cli {

Flag game_flag();
coins::Game read_game(Call& call);

Positional position_argument();
/// --game, --at, --live, --lit and --empty.
std::vector<Flag> position_flags();

/// Reads a call's game and its positions.
class PositionReader {
 public:
  explicit PositionReader(Call& call);

  [[nodiscard]] const coins::Game& game() const { return game_; }
  /// The face that is live: 'H' or 'T'.
  [[nodiscard]] char face() const { return how_.face == Face::kHeads ? 'H' : 'T'; }

  /// The position of POSITION or --at.
  coins::Position read();
  /// Drives --each.
  Status each(const std::function<void(const coins::Position&)>& answer);

 private:
  coins::Position take(const ParsedBoard& parsed);
  /// Names the game and the live face, unless the output is JSON.
  void announce(const std::string& live) const;
  void note_unused_flags() const;

  Call& call_;
  coins::Game game_;
  BoardReader boards_;
  ReadOptions how_;
  bool used_face_ = false;
};

/// In decimal, fast at any width.
std::string digits(const Natural& number, const Options& options);
/// A decimal string, or null past `kMaxJsonDigits`.
void write_natural(JsonWriter& json, const Natural& number, const Options& options);

/// As `--at` reads it: "2,3; 1,1..3".
std::string describe(const coins::Move& move, const Options& options);

}  // namespace xorboard::cli
