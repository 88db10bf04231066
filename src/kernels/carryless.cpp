#include "kernels/carryless.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/memory.hpp"
#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/carryless.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "kernels/carryless_ops.hpp"

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {

// The longest operands that skip Karatsuba: where the multiplies that a halving saves cost about
// as much as its additions and calls.
constexpr std::size_t kSchoolbookWords = kLanes == 8 ? 48 : kNativeCarryless ? 16 : 4;

/// Moves a stream of vectors up by `kBy` words.
template <std::size_t kBy>
class Delay {
 public:
  HWY_INLINE Delay() : carried_(Zero(Words())) {}

  HWY_INLINE Vector operator()(Vector next) {
    const Words d;
    const Vector before = carried_;
    if constexpr (kBy == kLanes) {
      carried_ = next;
      return before;
    } else {
      const Vector sources = And(Iota(d, kLanes - kBy), Set(d, kLanes - 1));
      carried_ = TableLookupLanes(next, IndicesFromVec(d, sources));
      return IfThenElse(FirstN(d, kBy), before, carried_);
    }
  }

 private:
  Vector carried_;
};

// Each vector of the product is summed in registers, from pairs of words: three multiplies a pair.
void schoolbook(Word* to, const Word* a, const Word* b, std::size_t count) {
  const Words d;
  HWY_ALIGN Word padded[kSchoolbookWords + 2 * kLanes];
  HWY_ALIGN Word b_sums[kSchoolbookWords + 2 * kLanes];
  HWY_ALIGN Word a_sums[kSchoolbookWords];
  for (const std::size_t edge : {std::size_t{0}, count + kLanes}) {
    Store(Zero(d), d, padded + edge);
    Store(Zero(d), d, b_sums + edge);
  }
  for (std::size_t i = 0; i < count; i += kLanes) {
    const Vector from_a = LoadU(d, a + i);
    const Vector from_b = LoadU(d, b + i);
    Store(from_b, d, padded + kLanes + i);
    Store(Xor(from_b, Shuffle01(from_b)), d, b_sums + kLanes + i);
    Store(Xor(from_a, Shuffle01(from_a)), d, a_sums + i);
  }
  Delay<1> one_up;
  Delay<2> two_up;
  for (std::size_t at = 0; at < 2 * count; at += kLanes) {
    Vector low = Zero(d);
    Vector middle = Zero(d);
    Vector high = Zero(d);
    const std::size_t end = std::min(count, at + kLanes);
    for (std::size_t i = at < count ? 0 : at - count + 2; i < end; i += 2) {
      const Vector pair = LoadDup128(d, a + i);
      const Vector others = LoadU(d, padded + (kLanes + at - i));
      low = Xor(low, even_products(pair, others));
      high = Xor(high, odd_products(pair, others));
      middle = Xor(middle, even_products(Set(d, a_sums[i]), LoadU(d, b_sums + (kLanes + at - i))));
    }
    StoreU(Xor3(low, one_up(Xor3(low, middle, high)), two_up(high)), d, to + at);
  }
}

// `count` is a number of whole vectors.
void karatsuba(Word* to, const Word* a, const Word* b, std::size_t count, Word* scratch) {
  if (count <= kSchoolbookWords) return schoolbook(to, a, b, count);
  const std::size_t half = round_up(count / 2, kLanes);
  const std::size_t rest = count - half;
  // The sums of the halves wait in `to` until their product is made.
  for (const auto& [sum, whole] : {std::pair{to, a}, std::pair{to + half, b}}) {
    xor_vectors(sum, whole, whole + half, rest);
    std::copy(whole + rest, whole + half, sum + rest);
  }
  Word* middle = scratch;
  karatsuba(middle, to, to + half, half, scratch + 2 * half);
  karatsuba(to, a, b, half, scratch + 2 * half);
  karatsuba(to + 2 * half, a + half, b + half, rest, scratch + 2 * half);
  const Words d;
  for (std::size_t i = 0; i < half; i += kLanes) {
    const Vector shared = Xor(LoadU(d, to + half + i), LoadU(d, to + 2 * half + i));
    const Vector top = half + i < 2 * rest ? LoadU(d, to + 3 * half + i) : Zero(d);
    StoreU(Xor3(shared, LoadU(d, to + i), LoadU(d, middle + i)), d, to + half + i);
    StoreU(Xor3(shared, top, LoadU(d, middle + half + i)), d, to + 2 * half + i);
  }
}

// The longer operand goes in pieces about as long as the shorter, all of one size.
void multiply_words(Word* to, const Word* a, std::size_t a_count, const Word* b,
                    std::size_t b_count) {
  if (a_count < b_count) return multiply_words(to, b, b_count, a, a_count);
  const std::size_t pieces = (a_count + b_count / 2) / b_count;
  const std::size_t piece =
      round_up(std::max<std::uint64_t>(b_count, ceil_div(a_count, pieces)), kLanes);
  // Each level of the recursion may round its half up by a vector.
  Buffer<Word> space(6 * piece + 2 * kLanes * std::bit_width(piece));
  Word* left = space.data();
  Word* right = left + piece;
  Word* product = right + piece;
  std::copy_n(b, b_count, right);
  for (std::size_t at = 0; at < a_count; at += piece) {
    const std::size_t count = std::min(piece, a_count - at);
    std::fill(std::copy_n(a + at, count, left), left + piece, 0);
    karatsuba(product, left, right, piece, product + 2 * piece);
    const std::size_t overlap = at == 0 ? 0 : b_count;
    for (std::size_t i = 0; i < overlap; ++i) to[at + i] ^= product[i];
    std::copy(product + overlap, product + count + b_count, to + at + overlap);
  }
}

void square_words(Word* to, const Word* from, std::size_t count) {
  const auto spread = [](Word bits) {
    bits = (bits | bits << 16) & 0x0000ffff0000ffff;
    bits = (bits | bits << 8) & 0x00ff00ff00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f0f0f0f0f;
    bits = (bits | bits << 2) & 0x3333333333333333;
    return (bits | bits << 1) & 0x5555555555555555;
  };
  for (std::size_t i = 0; i < count; ++i) {
    to[2 * i] = spread(from[i] & low_bits(32));
    to[2 * i + 1] = spread(from[i] >> 32);
  }
}

// A word's quotient is its product with the divisor's inverse modulo x^64. The upper half of that
// quotient's product with the divisor then falls to the next word.
void divide_series(Word* words, std::size_t count, Word divisor) {
  const Words d;
  const Vector times = Set(d, divisor);
  Vector inverse = Set(d, 1);
  for (unsigned precision = 1; precision < 64; precision *= 2)
    inverse = even_products(even_products(inverse, inverse), times);
  Vector carried = Zero(d);
  for (std::size_t i = 0; i < count; ++i) {
    const Vector quotient = even_products(Xor(Set(d, words[i]), carried), inverse);
    words[i] = GetLane(quotient);
    carried = Shuffle01(even_products(quotient, times));
  }
}

HWY_INLINE Vector combine(Vector a, Vector times_a, Vector b, Vector times_b, Delay<1>& one_up) {
  return Xor3(even_products(a, times_a), even_products(b, times_b),
              one_up(Xor(odd_products(a, times_a), odd_products(b, times_b))));
}

void transform_pair(const WordMatrix& matrix, Word* a, Word* b, std::size_t count) {
  const Words d;
  const Vector m0 = Set(d, matrix[0]);
  const Vector m1 = Set(d, matrix[1]);
  const Vector m2 = Set(d, matrix[2]);
  const Vector m3 = Set(d, matrix[3]);
  Delay<1> a_up;
  Delay<1> b_up;
  for (std::size_t i = 0; i < count; i += kLanes) {
    const Vector from_a = LoadU(d, a + i);
    const Vector from_b = LoadU(d, b + i);
    StoreU(combine(from_a, m0, from_b, m1, a_up), d, a + i);
    StoreU(combine(from_a, m2, from_b, m3, b_up), d, b + i);
  }
}

HWY_INLINE void swap_where(Word mask, Word& a, Word& b) {
  const Word difference = (a ^ b) & mask;
  a ^= difference;
  b ^= difference;
}

// Whether a step ends a division is a coin's toss, so the swap is made without a branch.
WordMatrix euclid_words(std::array<Word, 2> a, std::array<Word, 2> b, int drop) {
  WordMatrix matrix = {1, 0, 0, 1};
  const Word least = Word{1} << (64 - drop);
  int b_zeros = std::countl_zero(b[1]);
  int shift = b_zeros;
  while (b[1] >= least) {
    a[1] ^= b[1] << shift | b[0] >> 1 >> (63 - shift);
    a[0] ^= b[0] << shift;
    matrix[0] ^= matrix[2] << shift;
    matrix[1] ^= matrix[3] << shift;
    const int a_zeros = std::countl_zero(a[1] | 1);
    const Word swapped = Word{0} - static_cast<Word>(a[1] < (Word{1} << 63 >> b_zeros));
    swap_where(swapped, a[0], b[0]);
    swap_where(swapped, a[1], b[1]);
    swap_where(swapped, matrix[0], matrix[2]);
    swap_where(swapped, matrix[1], matrix[3]);
    shift = std::abs(a_zeros - b_zeros);
    b_zeros = std::max(a_zeros, b_zeros);
  }
  return matrix;
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

void multiply_words(Word* to, const Word* a, std::size_t a_count, const Word* b,
                    std::size_t b_count) {
  XORBOARD_KERNEL(multiply_words)(to, a, a_count, b, b_count);
}

void square_words(Word* to, const Word* from, std::size_t count) {
  XORBOARD_KERNEL(square_words)(to, from, count);
}

void divide_series(Word* words, std::size_t count, Word divisor) {
  XORBOARD_KERNEL(divide_series)(words, count, divisor);
}

void transform_pair(const WordMatrix& matrix, Word* a, Word* b, std::size_t count) {
  XORBOARD_KERNEL(transform_pair)(matrix, a, b, count);
}

WordMatrix euclid_words(std::array<Word, 2> a, std::array<Word, 2> b, int drop) {
  return XORBOARD_KERNEL(euclid_words)(a, b, drop);
}

}  // namespace xorboard::kernels
#endif
