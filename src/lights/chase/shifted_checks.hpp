// With the lead a rows down and b columns right, the chase's unknowns are the first a rows and the
// first b columns. A *pattern* here is one unknown set to 1, with all that it forces. On a plain
// board every row obeys the same rule, so a pattern moved up or down still meets the lights that
// force, provided that only rows of zeros cross the top edge. Two kinds are therefore enough:
//
// - A *row pattern* starts in row a - 1. Moved up by j < a rows, its first press is in row
//   a - 1 - j. The moved patterns are triangular in the top a rows, so they can stand for those
//   unknowns; `unknown_values` changes back.
// - A *side pattern* starts in one of the first b cells of row a. Moved down, it is the pattern of
//   each later unknown in its column.
//
// The last a rows of lights force a rows of presses past the bottom. Those must be 0, or past a
// crease, the images of the rows before it. The other checks are the lights of the last b columns,
// whose leads lie off the board. A pattern moved up needs a - 1 rows more, so the chase runs on for
// 2a - 1 rows. A moved pattern's checks are then those of the one that was followed, read that many
// rows away.
#pragma once

#include "algebra/forms.hpp"
#include "lights/chase/piece.hpp"
#include "lights/chase/planner.hpp"

namespace xorboard::lights {

class ShiftedChecks {
 public:
  ShiftedChecks(const Problem& problem, const Creases& creases, Job& job);

  /// The moved patterns: each row pattern moved up by 0, 1, ... rows, and then for each side
  /// column, its pattern moved down to the last row past the bottom, the one before it, and so on.
  [[nodiscard]] std::size_t patterns() const { return side_lane(right_); }
  [[nodiscard]] std::size_t count() const { return right_ * rows_ + down_ * cols_; }

  /// The checks, in the moved patterns. `unknown_values` needs `keep`.
  Forms forms(const Problem& problem, const Creases& creases, bool keep);

  /// The values of the unknowns of the piece's own chase, from those of `forms`.
  [[nodiscard]] gf2::Matrix unknown_values(const Stage& stage, const gf2::Matrix& moved) const;

 private:
  struct Followed;

  [[nodiscard]] std::size_t side_lane(std::size_t col) const { return down_ * cols_ + col * rows_; }
  /// The rows from `first_read_` to the last that any pattern needs.
  [[nodiscard]] std::size_t bottom_rows() const { return rows_ + 2 * down_ - 1 - first_read_; }

  Followed follow(const Problem& problem, const Creases& creases, bool keep);
  [[nodiscard]] Stage shifted_stage(const Stage& whole, std::size_t spare, const Followed& lanes,
                                    bool keep) const;
  /// Adds lanes of what was followed, read `up` rows further down, to each check.
  void add_followed(Forms& checks, std::size_t to_lane, const Followed& followed, std::size_t lane,
                    std::size_t lanes, std::size_t up) const;
  void add_side_pattern(Forms& checks, std::size_t col, const Followed& followed) const;

  Job& job_;
  PrimePower modulus_;
  Crease bottom_;
  std::size_t rows_, cols_;
  std::size_t down_, right_;  // a and b
  std::size_t first_read_;
  Job::Reservation memory_;
  gf2::Matrix top_rows_;  // the row patterns' first a rows
};

}  // namespace xorboard::lights
