#include "lights/polynomial/row_ring.hpp"

#include <algorithm>
#include <utility>

namespace xorboard::lights {
namespace {

/// The lower half of each block of 2, 4, … 64 bits.
constexpr std::array<Word, 6> kLowerHalves = {0x5555555555555555, 0x3333333333333333,
                                              0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff,
                                              0x0000ffff0000ffff, 0x00000000ffffffff};

/// Reverses each block of 2^(`level` + 1) bits.
Word reversed(Word word, unsigned level = 5) {
  for (unsigned i = 0; i <= level; ++i) {
    word = (word & kLowerHalves[i]) << (1U << i) | (word >> (1U << i) & kLowerHalves[i]);
  }
  return word;
}

/// For h = 2^`level`, F_(h+j) = x^h·F_j + F_(h−j). So the upper half of each block of 2h cells
/// folds back onto the lower, and is then the coefficient of x^h. Folding twice undoes it.
void fold(Row& row, unsigned level) {
  if (level < kLowerHalves.size()) {
    const Word lower = kLowerHalves[level];
    for (Word& word : row) word ^= reversed(word & ~lower, level) >> 1 & lower;
    return;
  }
  const std::size_t half = std::size_t{1} << (level - 6);
  for (std::size_t middle = half; middle < row.size(); middle += 2 * half) {
    for (std::size_t i = 0; i < half && middle + i < row.size(); ++i) {
      const Word back = reversed(row[middle + i]);
      row[middle - 1 - i] ^= back >> 1;
      if (i + 1 < half) row[middle - 2 - i] ^= back << 63;
    }
  }
}

}  // namespace

Poly RowRing::modulus(Job& job) const {
  if (side_.wraps) return Poly(1).shifted(static_cast<std::int64_t>(length())) + Poly(1);
  return fibonacci(length(), Poly(0b10), 1, nullptr, job)[1];
}

Poly RowRing::element(Word factor) const {
  Poly poly(factor);
  if (side_.wraps && factor > 1) poly.add_shifted(Poly(1), length() - 1);
  return poly;
}

Poly RowRing::to_poly(Row row) const {
  for (unsigned level = std::bit_width(length()); level-- > 0 && !side_.wraps;) fold(row, level);
  return Poly(std::move(row));
}

Row RowRing::to_row(const Poly& poly) const {
  Row row = blank();
  std::copy(poly.words().begin(), poly.words().end(), row.begin());
  const unsigned levels = side_.wraps ? 0 : std::bit_width(length());
  for (unsigned level = 0; level < levels; ++level) fold(row, level);
  return row;
}

void RowRing::add_times(Row& to, Word factor, const Row& from) const {
  if (factor == 0) return;
  const Word own = Word{0} - (factor & 1);
  const Word beside = Word{0} - (factor >> 1);
  const auto sum = [&](Word before, Word word, Word after) {
    return (word & own) ^ ((word << 1 ^ before >> 63 ^ word >> 1 ^ after << 63) & beside);
  };
  const std::size_t last = from.size() - 1;
  Word* out = to.data();
  const Word* in = from.data();
  out[0] ^= sum(0, in[0], last > 0 ? in[1] : 0);
  for (std::size_t i = 1; i < last; ++i) out[i] ^= sum(in[i - 1], in[i], in[i + 1]);
  if (last > 0) out[last] ^= sum(in[last - 1], in[last], 0);
  clear_past_end(to);
  if (side_.wraps && factor > 1) {
    out[0] ^= get_bits(in, length() - 1, 1);
    out[last] ^= (in[0] & 1) << ((length() - 1) % 64);
  }
}

void RowRing::add_distant(Row& to, std::uint64_t distance, const Row& from) const {
  // The row with `distance` more cells at each end.
  Row longer(words_for(length() + 2 * distance) + 1);
  copy_bits(longer.data(), distance, from.data(), 0, length());
  if (side_.wraps) {
    copy_bits(longer.data(), 0, from.data(), length() - distance, distance);
    copy_bits(longer.data(), distance + length(), from.data(), 0, distance);
  } else {
    for (std::uint64_t done = 0; done + 1 < distance; done += 64) {
      const unsigned count = std::min<std::uint64_t>(64, distance - 1 - done);
      const auto mirror = [&](std::uint64_t to_first, std::uint64_t first) {
        put_bits(longer.data(), to_first, count,
                 reversed(get_bits(from.data(), first, count)) >> (64 - count));
      };
      mirror(distance - 1 - done - count, done);
      mirror(distance + length() + 1 + done, length() - done - count);
    }
  }
  for (std::size_t i = 0; i < to.size(); ++i) {
    to[i] ^= longer[i] ^ get_bits(longer.data(), std::uint64_t{64} * i + 2 * distance, 64);
  }
  clear_past_end(to);
}

std::array<bool, 2> RowRing::ends_of_neighbors(const Row& row) const {
  const auto cell = [&](std::uint64_t place, int offset) {
    const std::uint64_t at = moved(place, offset, length(), side_.wraps);
    return at < length() && get_bit(row.data(), at);
  };
  return {cell(0, -1) != cell(0, 1), cell(length() - 1, -1) != cell(length() - 1, 1)};
}

RowDivider::RowDivider(const RowRing& ring, Word divisor, const std::vector<Row>& slack)
    : ring_(ring), divisor_(divisor) {
  mends_[0] = ring.blank();
  const auto offer = [&](const Row& row, Word first) {
    Row quotient = ring.blank();
    divide_inside(quotient, row, first);
    const unsigned found = fault(quotient, row);
    const auto plus = [&](Row other) {
      ring.add_times(other, 1, quotient);
      return other;
    };
    if (!mends_[found].empty()) {
      if (first != 0 && first <= ring.length()) kernel_.push_back(plus(mends_[found]));
      return;
    }
    const std::array<Row, 4> before = mends_;
    for (unsigned old = 0; old < before.size(); ++old) {
      if (!before[old].empty()) mends_[old ^ found] = plus(before[old]);
    }
  };
  offer(ring.blank(), 1);
  offer(ring.blank(), 2);
  for (const Row& row : slack) offer(row, 0);
}

// Each cell but the two at the ends fixes the quotient's next one. That makes the quotient the
// power series (first + t·row) / (1 + t²) for x, and that times (1 + t) / (1 + t³) for x + 1.
void RowDivider::divide_inside(Row& quotient, const Row& row, Word first) const {
  const auto series = [&]<unsigned kPeriod>() {
    constexpr Word kRepeat = kPeriod == 2 ? 0x5555555555555555 : 0x9249249249249249;
    Word spill = kPeriod == 2 ? first : first ^ first << 1;
    Word carried = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
      Word word = row[i] << 1 ^ (kPeriod == 2 ? 0 : row[i] << 2) ^ spill;
      spill = row[i] >> 63 ^ (kPeriod == 2 ? 0 : row[i] >> 62);
      for (unsigned shift = kPeriod; shift < 64; shift *= 2) word ^= word << shift;
      quotient[i] = word ^ carried * kRepeat;
      carried = quotient[i] >> (64 - kPeriod);
    }
  };
  if (divisor_ == 0b10) {
    series.operator()<2>();
  } else {
    series.operator()<3>();
  }
  ring_.clear_past_end(quotient);
}

/// A bit for each end at which divisor · quotient differs from `row`.
unsigned RowDivider::fault(const Row& quotient, const Row& row) const {
  const std::array<bool, 2> ends = ring_.ends_of_neighbors(quotient);
  unsigned bits = 0;
  for (unsigned end = 0; end < 2; ++end) {
    const std::uint64_t at = end * (ring_.length() - 1);
    const Word inside = get_bits(row.data(), at, 1) ^ (get_bits(quotient.data(), at, 1) & divisor_);
    if ((inside != 0) != ends[end]) bits |= 1U << end;
  }
  return bits;
}

bool RowDivider::divide(Row& quotient, const Row& row) const {
  divide_inside(quotient, row, 0);
  const unsigned found = fault(quotient, row);
  if (mends_[found].empty()) return false;
  if (found != 0) ring_.add_times(quotient, 1, mends_[found]);
  return true;
}

}  // namespace xorboard::lights
