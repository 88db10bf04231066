#include "kernels/packed_polys.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/packed_polys.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Many = hn::ScalableTag<Word>;
using One = hn::CappedTag<Word, 1>;

class Bits {
 public:
  static constexpr unsigned kWidth = 1;

  explicit Bits(unsigned /*prime*/) {}

  static Word multiples(unsigned /*factor*/) { return 0; }
  static Word multiples_to_clear(unsigned /*value*/, unsigned /*pivot*/) { return 0; }

  template <class Tag, class Vector>
  HWY_INLINE Vector add(Tag /*d*/, Vector to, Vector from, Word /*multiples*/) const {
    return Xor(to, from);
  }
};

class Bytes {
 public:
  static constexpr unsigned kWidth = 8;

  explicit Bytes(unsigned prime) : prime_(prime) {}

  /// Byte i is i × `factor`.
  [[nodiscard]] Word multiples(unsigned factor) const { return kTables[prime_].multiples[factor]; }
  /// The same, for the factor that takes `pivot` to −`value`.
  [[nodiscard]] Word multiples_to_clear(unsigned value, unsigned pivot) const {
    return multiples(kTables[prime_].clearing[pivot][value]);
  }

  template <class Tag, class Vector>
  HWY_INLINE Vector add(Tag d, Vector to, Vector from, Word multiples) const {
    const hn::Repartition<std::uint8_t, Tag> bytes;
    const auto sum = Add(BitCast(bytes, to),
                         TableLookupBytes(BitCast(bytes, Set(d, multiples)), BitCast(bytes, from)));
    return BitCast(d, Min(sum, Sub(sum, Set(bytes, prime_))));
  }

 private:
  struct Tables {
    std::array<Word, kLargestPackedPrime> multiples;
    std::array<std::array<std::uint8_t, kLargestPackedPrime>, kLargestPackedPrime> clearing;
  };

  static constexpr auto kTables = [] {
    std::array<Tables, kLargestPackedPrime + 1> all{};
    for (const unsigned prime : {3, 5, 7}) {
      for (unsigned factor = 1; factor < prime; ++factor) {
        for (unsigned i = 1; i < prime; ++i) {
          all[prime].multiples[factor] |= Word{i * factor % prime} << 8 * i;
          all[prime].clearing[i][prime - i * factor % prime] = factor;
        }
      }
    }
    return all;
  }();

  std::uint8_t prime_;
};

template <class Field>
HWY_INLINE void add_moved(Field field, Word* to, const Word* from, std::size_t count, int shift,
                          Word multiples) {
  const auto add_at = [&](auto d, std::size_t i) HWY_ATTR {
    const auto words = LoadU(d, from + i);
    const auto moved = shift < 0 ? ShiftRightSame(words, -shift) : ShiftLeftSame(words, shift);
    StoreU(field.add(d, LoadU(d, to + i), moved, multiples), d, to + i);
  };
  std::size_t i = 0;
  for (; i + Lanes(Many()) <= count; i += Lanes(Many())) add_at(Many(), i);
  for (; i < count; ++i) add_at(One(), i);
}

void add_packed(Word* to, const Word* from, std::size_t count, int shift, unsigned factor,
                unsigned prime) {
  if (prime == 2) return add_moved(Bits(prime), to, from, count, shift, 0);
  const Bytes field(prime);
  add_moved(field, to, from, count, shift, field.multiples(factor));
}

/// Multiplies by t the `cols` polynomials that lie word by word in `count` words.
template <unsigned kWidth>
HWY_INLINE void raise_polys(Word* words, std::size_t count, std::size_t cols) {
  const auto raise_at = [&](auto d, std::size_t i) HWY_ATTR {
    const auto carried = hn::ShiftRight<64 - kWidth>(LoadU(d, words + i - cols));
    StoreU(Or(hn::ShiftLeft<kWidth>(LoadU(d, words + i)), carried), d, words + i);
  };
  while (count >= cols + Lanes(Many())) raise_at(Many(), count -= Lanes(Many()));
  while (count > cols) raise_at(One(), --count);
  while (count > 0) words[--count] <<= kWidth;
}

template <class Field>
void clear_powers_in(const PolyElimination& given, std::uint64_t first, std::uint64_t end) {
  constexpr unsigned kPerWord = 64 / Field::kWidth;
  // A key orders the rows by room, and then puts the earlier first.
  constexpr unsigned kIndexBits = 16;
  const Many d;
  const PolyElimination all = given;  // a copy, which no store to a row can change
  const Field field(all.prime);
  const std::size_t split = all.cols * all.col_words;
  const bool carries = all.col_words > 1 || all.multiplier_words > 1;
  std::vector<std::uint32_t> marked(all.rooms.size());
  for (std::uint64_t power = first; power < end; ++power) {
    // What is not 0 in a row is the end of its columns and the start of its multipliers.
    const std::size_t start = power / kPerWord * all.cols;
    const std::size_t stop =
        split +
        all.multipliers * std::min<std::size_t>(all.multiplier_words, (power + 1) / kPerWord + 1);
    const std::size_t from = start - start % Lanes(d);
    const unsigned shift = power % kPerWord * Field::kWidth;
    for (std::size_t at = start; at < start + all.cols; ++at) {
      const auto value = [&](const Word* row) -> unsigned {
        return row[at] >> shift & low_bits(Field::kWidth);
      };
      std::size_t count = 0;
      std::uint64_t best = 0;
      for (std::size_t i = 0; i < all.rooms.size(); ++i) {
        marked[count] = i;
        const std::uint64_t mark = value(all.rows + i * all.stride) != 0 ? 1 : 0;
        best = std::max(best, ((all.rooms[i] << kIndexBits) - count) & -mark);
        count += mark;
      }
      if (count == 0) continue;
      const std::size_t chosen =
          std::exchange(marked[-best & low_bits(kIndexBits)], marked[count - 1]);
      Word* pivot = all.rows + chosen * all.stride;
      for (const std::size_t other : std::span(marked).first(count - 1)) {
        Word* row = all.rows + other * all.stride;
        const Word multiples = field.multiples_to_clear(value(row), value(pivot));
        for (std::size_t i = from; i < stop; i += Lanes(d))
          Store(field.add(d, Load(d, row + i), Load(d, pivot + i), multiples), d, row + i);
      }
      if (--all.rooms[chosen] == 0) {
        std::fill(pivot + from, pivot + stop, 0);
      } else if (carries) {
        raise_polys<Field::kWidth>(pivot + start, split - start, all.cols);
        raise_polys<Field::kWidth>(pivot + split, stop - split, all.multipliers);
      } else {
        for (std::size_t i = 0; i < stop; i += Lanes(d))
          Store(hn::ShiftLeft<Field::kWidth>(Load(d, pivot + i)), d, pivot + i);
      }
    }
  }
}

void clear_powers(const PolyElimination& elimination, std::uint64_t first, std::uint64_t end) {
  (elimination.prime == 2 ? clear_powers_in<Bits> : clear_powers_in<Bytes>)(elimination, first,
                                                                            end);
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

void add_packed(Word* to, const Word* from, std::size_t count, int shift, unsigned factor,
                unsigned prime) {
  XORBOARD_KERNEL(add_packed)(to, from, count, shift, factor, prime);
}

void clear_powers(const PolyElimination& elimination, std::uint64_t first, std::uint64_t end) {
  XORBOARD_KERNEL(clear_powers)(elimination, first, end);
}

}  // namespace xorboard::kernels
#endif
