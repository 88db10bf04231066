#pragma once

#include <cstdint>

#include "base/bit_grid.hpp"
#include "base/board_planes.hpp"
#include "base/job.hpp"
#include "base/memory.hpp"

namespace xorboard::lights {

/// The bits that are set, modulo 2^64.
std::uint64_t count_marks(const BitGrid& marks);

/// A rectangle of residues in reading order: bits modulo 2, and else bytes. Like a BitGrid, it
/// takes no memory until it is drawn.
class ValueGrid {
 public:
  ValueGrid() = default;
  ValueGrid(std::uint64_t rows, std::uint64_t cols, unsigned modulus, unsigned fill = 0);
  explicit ValueGrid(BitGrid bits) : bits_(std::move(bits)) {}
  /// A board's values, all below `modulus`, with 0 at its holes.
  ValueGrid(const BoardPlanes& board, unsigned modulus);

  /// The memory of a drawn grid.
  static double bytes_for(std::uint64_t rows, std::uint64_t cols, unsigned modulus);

  [[nodiscard]] std::uint64_t rows() const { return bits_.rows(); }
  [[nodiscard]] std::uint64_t cols() const { return bits_.cols(); }
  /// Only for a grid small enough to draw.
  [[nodiscard]] std::uint64_t cells() const { return rows() * cols(); }
  [[nodiscard]] unsigned modulus() const { return modulus_; }
  [[nodiscard]] bool binary() const { return modulus_ == 2; }
  /// If not, every cell is `get(0)`.
  [[nodiscard]] bool drawn() const { return bits_.drawn() || !bytes_.empty(); }

  [[nodiscard]] unsigned get(std::uint64_t index) const {
    if (binary()) return bits_.get(index) ? 1 : 0;
    return bytes_.empty() ? fill_ : bytes_[index];
  }
  void set(std::uint64_t index, unsigned value) {
    if (binary()) {
      bits_.set(index, value != 0);
    } else {
      draw_bytes()[index] = value;
    }
  }

  void draw() {
    if (binary()) {
      bits_.draw();
    } else {
      draw_bytes();
    }
  }

  /// Modulo 2 only.
  [[nodiscard]] const BitGrid& bits() const { return bits_; }
  [[nodiscard]] BitGrid& bits() { return bits_; }
  /// Past modulo 2 only: the stored bytes or null, and the same after storing them.
  [[nodiscard]] const std::uint8_t* bytes() const { return bytes_.data(); }
  std::uint8_t* draw_bytes();

  /// Adds `factor` times a grid of the same size, whose modulus may be smaller.
  void add(const ValueGrid& other, unsigned factor = 1);
  void scale(unsigned factor) { add(*this, factor + modulus_ - 1); }
  /// Sets the cells that `mask` marks to 0.
  void clear(const BitGrid& mask);

  [[nodiscard]] bool is_zero() const;
  /// Whether a cell that `mask` marks is not 0.
  [[nodiscard]] bool touches(const BitGrid& mask) const;
  [[nodiscard]] std::uint64_t count_nonzero() const;
  /// The first cell from `first` on that is not 0, or `cells()`.
  [[nodiscard]] std::uint64_t next_nonzero(std::uint64_t first) const;
  template <class Visit>
  void for_each_nonzero(Visit visit) const {
    for (std::uint64_t i = next_nonzero(0); i < cells(); i = next_nonzero(i + 1)) visit(i);
  }
  /// The sum of the cells as whole numbers.
  [[nodiscard]] std::uint64_t total() const;
  /// The sum of the products with another grid's cells, modulo the modulus.
  [[nodiscard]] unsigned dot(const ValueGrid& other) const;

  /// Whether these values come before those of `other`, in reading order.
  [[nodiscard]] bool precedes(const ValueGrid& other) const;
  /// One row of the cells with these indices.
  [[nodiscard]] ValueGrid gathered(std::span<const std::uint64_t> indices) const;
  /// The same, for so many that it must poll.
  [[nodiscard]] ValueGrid gathered(std::span<const std::uint64_t> indices, Job& job) const;

  /// The same values modulo a divisor of the modulus.
  [[nodiscard]] ValueGrid modulo(unsigned divisor) const;
  [[nodiscard]] ValueGrid transposed() const;
  /// These values, which are 0 at `holes`, as a board.
  [[nodiscard]] Board board(const BitGrid& holes) &&;

 private:
  unsigned modulus_ = 2;
  BitGrid bits_;  // past modulo 2, it only holds the size
  Buffer<std::uint8_t> bytes_;
  std::uint8_t fill_ = 0;
};

}  // namespace xorboard::lights
