// A game against perfect play, with the person's moves on standard input.
#pragma once

#include <optional>
#include <string>
#include <xorboard/options.hpp>

#include "framework/output.hpp"

namespace xorboard::cli {

/// What a match needs of its game. It holds every position so far, and speaks of the last.
class Opponent {
 public:
  Opponent() = default;
  Opponent(const Opponent&) = delete;
  Opponent& operator=(const Opponent&) = delete;
  virtual ~Opponent() = default;

  /// How to type a move, as a sentence.
  [[nodiscard]] virtual std::string help() const = 0;
  virtual void draw() = 0;
  virtual bool has_move() = 0;
  /// A winning move in words, such as "turn 1; 4".
  virtual std::optional<std::string> hint() = 0;
  /// Makes the person's move, or throws an Error that says why not.
  virtual void play(const std::string& typed) = 0;
  /// Makes a perfect player's move, and gives it in the words of `hint`. Nothing if there is none.
  virtual std::optional<std::string> reply() = 0;
  /// Takes back one move.
  virtual void undo() = 0;
};

void play_match(Opponent& opponent, const Options& options, Output& out);

}  // namespace xorboard::cli
