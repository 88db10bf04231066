// A position is a number with a digit for each light, and a set of positions has a bit for each.
// The lowest digits give the place in a row of words, and the others the row. A press changes each
// digit by itself, so it moves rows to rows, and does the same inside each of them.
#pragma once

#include <span>
#include <vector>

#include "lights/dials/dials.hpp"

namespace xorboard::lights {

/// Up to 64 positions of a set.
struct Block {
  std::size_t word = 0;
  Word bits = 0;
};
/// By rising word.
using Blocks = std::vector<Block>;

class Positions {
 public:
  static constexpr double kMost = 4e9;
  /// With the presses, or against them: to the positions from which one press leads here.
  enum Way { kOnward, kBack };

  /// Throws LimitError past `kMost`. Refers to the dials.
  Positions(const Dials& dials, Job::Reservation& memory);
  static double count(const Dials& dials);

  [[nodiscard]] std::size_t words() const { return rows_ * row_words_; }
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  [[nodiscard]] Values values(Block one) const;

  /// Gathers the positions that have these values, where they are not kAny.
  void gather(const Values& pattern);
  /// Gathers those that are one of some moves away from `blocks`.
  void gather(const Blocks& blocks, Way way, std::size_t first_move, std::size_t end_move);

  /// Calls `visit(block)` for what has been gathered, by rising word, and forgets it. It leaves out
  /// the positions of the set `known`, unless that is null.
  template <class Visit>
  void take(const Word* known, Visit visit) {
    for (std::size_t i = 0; i < touched_rows_.size(); job_.poll_at(1024 * ++i - 1)) {
      for_each_bit(std::exchange(touched_rows_[i], 0), [&](unsigned bit) {
        for (const Block block : take_row(64 * i + bit, known)) visit(block);
      });
    }
  }

 private:
  struct Digit {
    std::size_t light = 0;
    std::size_t states = 0;
    std::size_t place = 0;  ///< its value, among the digits of a row or among the others

    [[nodiscard]] std::size_t of(std::size_t number) const { return number / place % states; }
  };
  /// The positions of a word that all go to one word of the row, and by the same rotation.
  struct Piece {
    Word mask = 0;
    std::uint32_t word = 0;
    int rotation = 0;
  };
  /// Where a value of a digit goes: to so many values in a row, which only against a press that
  /// stops are more than one. The first lies `shift` rows away, modulo 2^32.
  struct Image {
    std::uint32_t shift = 0;
    std::uint32_t count = 0;
  };
  struct DigitMap {
    std::size_t digit = 0;  ///< among the outer ones
    std::vector<Image> images;
  };
  /// A move in one way.
  struct Map {
    /// Each layer has a piece for each word of a row, perhaps an empty one, so that no loop over
    /// them has a length that is hard to foresee.
    std::vector<std::vector<Piece>> layers;
    std::vector<DigitMap> between_rows;
  };

  [[nodiscard]] Values images(Move move, const Digit& digit) const;
  void map_inside_rows(Move move, Map& onward, Map& back) const;
  void map_between_rows(Move move, Map& onward, Map& back) const;
  /// Where `map` takes `row`, whose digits are `values`.
  void find_rows(const Map& map, std::uint32_t row, const Values& values,
                 std::vector<std::uint32_t>& rows) const;
  static void move_row(const Map& map, std::span<const Block> blocks, std::size_t row_start,
                       Word* to);
  std::span<const Block> take_row(std::size_t row, const Word* known);
  Word* touch(std::size_t row);

  const Dials& dials_;
  Job& job_;
  std::vector<Digit> inner_;
  std::vector<Digit> outer_;
  std::size_t row_length_ = 1;
  std::size_t row_words_ = 1;
  std::size_t rows_ = 1;
  std::vector<Move> moves_;
  std::array<std::vector<Map>, 2> maps_;  // by way and move
  Buffer<Word> gathered_;
  std::vector<Word> touched_rows_;
  Blocks row_blocks_;
};

}  // namespace xorboard::lights
