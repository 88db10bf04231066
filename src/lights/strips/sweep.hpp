#pragma once

#include <vector>

#include "kernels/residue_tables.hpp"
#include "lights/strips/band.hpp"

namespace xorboard::lights {

/// One chase down a strip without end, which can be closed off after any row. So it counts every
/// length of a width, for the price of the longest and an elimination each.
class Sweep {
 public:
  /// Rough nanoseconds for a row, and for closing off a length.
  struct Cost {
    double step = 0;
    double close = 0;
  };

  /// `problem` is a plain grid whose target is not drawn. Its own number of rows is not used.
  Sweep(const Problem& problem, Job& job);
  /// Nothing where a sweep does not apply.
  static std::optional<Cost> cost(const Problem& problem);

  [[nodiscard]] std::uint64_t length() const { return length_; }
  /// `length` is no less than the last one.
  [[nodiscard]] Tally tally(std::uint64_t length);

 private:
  /// A button that a light sees, besides the one that it forces.
  struct Seen {
    std::uint32_t row = 0;  // of the window
    std::uint32_t factor = 0;
    std::size_t col = 0;
  };

  /// What a light does: it forces a button in the last row that it sees, or else it is a check.
  struct Duty {
    std::size_t forces = 0;  // the width for a check
    unsigned scale = 1;      // makes that button's weight −1
    std::size_t end = 0;     // of its buttons in `seen_`
    std::size_t lights = 1;  // modulo 2, so many in a row do the same, each one cell further
  };

  void plan_row();
  [[nodiscard]] bool continues_last(const Duty& duty) const;
  void make_room();
  void step();
  /// The first form of row `row` of those that the next lights see.
  [[nodiscard]] std::size_t window_row(std::size_t row) const {
    return (length_ + row) % (strip_.span() + 1) * strip_.width;
  }

  Strip strip_;
  unsigned target_;
  Job& job_;
  Job::Reservation memory_;
  kernels::ResidueTables tables_;
  std::vector<Duty> duties_;
  std::vector<Seen> seen_;
  std::vector<std::size_t> unforced_;  // as many as a row has checks
  std::size_t room_ = 0;               // unknowns, and checks, between two eliminations
  /// The window of rows, as a ring; then the first front, where the strip wraps.
  Band band_;
  Forms checks_;
  Forms targets_;           // the same form, for each light of a duty
  std::size_t needed_ = 0;  // unknowns, when the idle ones were last dropped
  std::size_t used_ = 0;    // of the room
  std::uint64_t length_ = 0;
};

}  // namespace xorboard::lights
