#include "lights/patterns/value_grid.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

#include "kernels/bit_strings.hpp"
#include "kernels/residue_rows.hpp"

namespace xorboard::lights {
namespace {

constexpr std::size_t kCellsAtOnce = 1024;

/// `factor` times each byte, so that a loop over cells divides nothing.
std::array<std::uint8_t, 256> multiples(unsigned factor, unsigned count, unsigned modulus) {
  std::array<std::uint8_t, 256> table{};
  for (unsigned value = 0; value < count; ++value) table[value] = value * factor % modulus;
  return table;
}

}  // namespace

std::uint64_t count_marks(const BitGrid& marks) {
  if (marks.drawn()) return kernels::count_ones(marks.words(), marks.word_count());
  return marks.fill() ? marks.rows() * marks.cols() : 0;
}

ValueGrid::ValueGrid(std::uint64_t rows, std::uint64_t cols, unsigned modulus, unsigned fill)
    : modulus_(modulus), bits_(rows, cols, modulus == 2 && fill != 0), fill_(fill) {}

ValueGrid::ValueGrid(const BoardPlanes& board, unsigned modulus)
    : ValueGrid(board.rows(), board.cols(), modulus) {
  const auto& planes = board.value_bits;
  if (binary()) {
    bits_ = planes[0];
  } else if (std::none_of(planes.begin(), planes.end(), [](auto& p) { return p.drawn(); })) {
    fill_ = std::max(board.get(0), 0);
  } else {
    std::uint8_t* out = draw_bytes();
    std::array<std::int16_t, kCellsAtOnce> some;
    for (std::uint64_t first = 0; first < cells(); first += some.size()) {
      const std::size_t count = std::min<std::uint64_t>(some.size(), cells() - first);
      board.read(first, count, some.data());
      for (std::size_t i = 0; i < count; ++i) out[first + i] = std::max<std::int16_t>(some[i], 0);
    }
  }
}

double ValueGrid::bytes_for(std::uint64_t rows, std::uint64_t cols, unsigned modulus) {
  return static_cast<double>(rows) * static_cast<double>(cols) / (modulus == 2 ? 8 : 1);
}

std::uint8_t* ValueGrid::draw_bytes() {
  if (bytes_.empty()) {
    const bool overflows = bytes_for(rows(), cols(), modulus_) > 0x1p62;
    bytes_ = Buffer<std::uint8_t>(overflows ? std::numeric_limits<std::uint64_t>::max() : cells());
    if (fill_ != 0) std::fill(bytes_.begin(), bytes_.end(), fill_);
  }
  return bytes_.data();
}

void ValueGrid::add(const ValueGrid& other, unsigned factor) {
  if (factor % modulus_ == 0 || (!other.drawn() && other.get(0) == 0)) return;
  if (binary()) {
    bits_ ^= other.bits_;
  } else if (!drawn() && !other.drawn()) {
    fill_ = (fill_ + factor * other.get(0)) % modulus_;
  } else if (other.bytes() != nullptr) {
    kernels::add_multiple(draw_bytes(), other.bytes(), cells(), factor % modulus_, modulus_);
  } else {
    const auto times = multiples(factor, other.modulus_, modulus_);
    std::uint8_t* mine = draw_bytes();
    for (std::size_t i = 0, count = bytes_.size(); i < count; ++i) {
      const unsigned sum = mine[i] + times[other.get(i)];
      mine[i] = std::min(sum, sum - modulus_);
    }
  }
}

void ValueGrid::clear(const BitGrid& mask) {
  if (!mask.drawn()) {
    if (mask.fill()) *this = ValueGrid(rows(), cols(), modulus_);
    return;
  }
  if (!drawn() && get(0) == 0) return;
  for (std::size_t i = 0; i < mask.word_count(); ++i) {
    if (binary()) {
      bits_.draw()[i] &= ~mask.words()[i];
    } else {
      for_each_bit(mask.words()[i], [&](unsigned bit) { draw_bytes()[64 * i + bit] = 0; });
    }
  }
}

bool ValueGrid::is_zero() const {
  if (binary()) return bits_.all(false);
  if (!drawn()) return fill_ == 0;
  return std::all_of(bytes_.begin(), bytes_.end(), [](std::uint8_t value) { return value == 0; });
}

bool ValueGrid::touches(const BitGrid& mask) const {
  if (!mask.drawn()) return mask.fill() && !is_zero();
  bool found = false;
  for (std::size_t i = 0; i < mask.word_count() && !found; ++i) {
    for_each_bit(mask.words()[i],
                 [&](unsigned bit) { found |= get(std::uint64_t{64} * i + bit) != 0; });
  }
  return found;
}

std::uint64_t ValueGrid::count_nonzero() const {
  if (binary()) return total();
  if (!drawn()) return fill_ == 0 ? 0 : cells();
  return cells() - std::count(bytes_.begin(), bytes_.end(), 0);
}

std::uint64_t ValueGrid::next_nonzero(std::uint64_t first) const {
  if (first >= cells()) return cells();
  if (!drawn()) return get(0) == 0 ? cells() : first;
  if (!binary()) {
    return std::find_if(bytes() + first, bytes_.end(), [](auto x) { return x != 0; }) - bytes();
  }
  std::size_t i = first / 64;
  Word word = bits_.words()[i] & ~low_bits(first % 64);
  while (word == 0 && ++i < bits_.word_count()) word = bits_.words()[i];
  return word == 0 ? cells() : std::uint64_t{64} * i + std::countr_zero(word);
}

bool ValueGrid::precedes(const ValueGrid& other) const {
  std::uint64_t i = 0;
  while (i < cells() && get(i) == other.get(i)) ++i;
  return i < cells() && get(i) < other.get(i);
}

ValueGrid ValueGrid::gathered(std::span<const std::uint64_t> indices) const {
  ValueGrid row(1, indices.size(), modulus_);
  row.draw();
  if (binary()) {
    Word* words = row.bits_.draw();
    for (std::size_t i = 0; i < indices.size(); ++i)
      words[i / 64] |= Word{get(indices[i])} << i % 64;
  } else {
    std::ranges::transform(indices, row.bytes_.begin(), [&](std::uint64_t i) { return get(i); });
  }
  return row;
}

ValueGrid ValueGrid::gathered(std::span<const std::uint64_t> indices, Job& job) const {
  constexpr std::size_t kBetweenPolls = 1 << 16;
  if (indices.size() <= kBetweenPolls) return gathered(indices);
  ValueGrid row(1, indices.size(), modulus_);
  for (std::size_t first = 0; first < indices.size(); first += kBetweenPolls) {
    job.poll();
    const ValueGrid some =
        gathered(indices.subspan(first, std::min(kBetweenPolls, indices.size() - first)));
    if (binary()) {
      copy_bits(row.bits_.draw(), first, some.bits_.words(), 0, some.cells());
    } else {
      std::ranges::copy(some.bytes_, row.draw_bytes() + first);
    }
  }
  return row;
}

std::uint64_t ValueGrid::total() const {
  if (binary()) return count_marks(bits_);
  if (!drawn()) return fill_ * cells();
  return std::accumulate(bytes_.begin(), bytes_.end(), std::uint64_t{0});
}

unsigned ValueGrid::dot(const ValueGrid& other) const {
  if (!other.drawn()) return total() % modulus_ * other.get(0) % modulus_;
  if (!drawn()) return other.dot(*this);
  if (binary()) {
    Word parities = 0;
    for (std::size_t i = 0; i < bits_.word_count(); ++i) {
      parities ^= bits_.words()[i] & other.bits_.words()[i];
    }
    return std::popcount(parities) % 2;
  }
  return std::inner_product(bytes_.begin(), bytes_.end(), other.bytes_.begin(), std::uint64_t{0}) %
         modulus_;
}

ValueGrid ValueGrid::modulo(unsigned divisor) const {
  if (divisor == modulus_) return *this;
  ValueGrid result(rows(), cols(), divisor, drawn() ? 0 : fill_ % divisor);
  const auto reduced = multiples(1, modulus_, divisor);
  for (std::size_t i = 0; i < bytes_.size(); ++i) result.set(i, reduced[bytes_[i]]);
  return result;
}

ValueGrid ValueGrid::transposed() const {
  if (binary()) return ValueGrid(bits_.transposed());
  ValueGrid result(cols(), rows(), modulus_, drawn() ? 0 : fill_);
  if (!drawn()) return result;
  std::uint8_t* out = result.draw_bytes();
  constexpr std::uint64_t kBand = 64;  // rows at once, so that whole cache lines are written
  for (std::uint64_t top = 0; top < rows(); top += kBand) {
    for (std::uint64_t col = 0; col < cols(); ++col) {
      for (std::uint64_t row = top; row < std::min(rows(), top + kBand); ++row) {
        out[col * rows() + row] = bytes_[row * cols() + col];
      }
    }
  }
  return result;
}

Board ValueGrid::board(const BitGrid& holes) && {
  BoardPlanes planes(rows(), cols(), drawn() ? 0 : get(0));
  if (binary()) planes.value_bits[0] = std::move(bits_);
  std::array<std::int16_t, kCellsAtOnce> some;
  for (std::size_t first = 0; first < bytes_.size(); first += some.size()) {
    const std::size_t count = std::min(some.size(), bytes_.size() - first);
    std::copy_n(bytes_.data() + first, count, some.begin());
    planes.write(first, count, some.data());
  }
  planes.holes = holes;
  return std::move(planes).board();
}

}  // namespace xorboard::lights
