// With s(X) = X² + X applied i times written s_i, a block at level i holds f modulo s_(i+1) + c.
// Dividing it by s_i, as q·s_i + r, gives its two halves: r + w·q and r + (w + 1)·q, where
// s(w) = c. The terms of s_i are X^(2^k) for each k whose bits are among those of i.
//
// The first levels part the values among the lanes. From there on a coefficient is a vector, each
// lane with a w of its own, so that no butterfly crosses lanes.
#include "kernels/additive_fft.hpp"

#include <algorithm>
#include <array>

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/additive_fft.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "kernels/carryless_ops.hpp"

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {

constexpr unsigned kLaneLevels = std::countr_zero(kLanes);

template <class Any>
HWY_INLINE Any field_product(Any a, Any b) {
  return field_reduced(even_products(a, b), odd_products(a, b));
}

/// The w of each block, which is linear in the block's number and the same at every level.
class Twiddles {
 public:
  Twiddles() {
    // In Cantor's basis, s takes each element to the one before, and the first is 1. So the last
    // is any element whose trace, s_63, is 1; z^61 is one.
    std::array<Word, 64> basis{};
    basis[63] = Word{1} << 61;
    for (std::size_t i = 63; i > 0; --i) {
      const Vector element = Set(Words(), basis[i]);
      basis[i - 1] = GetLane(field_product(element, element)) ^ basis[i];
    }
    for (std::size_t byte = 0; byte < tables_.size(); ++byte) {
      for (unsigned value = 1; value < 256; ++value) {
        tables_[byte][value] =
            tables_[byte][value & (value - 1)] ^ basis[1 + 8 * byte + std::countr_zero(value)];
      }
    }
  }

  [[nodiscard]] Word of_byte(std::size_t block) const { return tables_[0][block]; }
  [[nodiscard]] Word of(std::uint64_t block) const {
    Word twiddle = 0;
    for (std::size_t byte = 0; block != 0; block >>= 8) twiddle ^= tables_[byte++][block & 255];
    return twiddle;
  }

 private:
  std::array<std::array<Word, 256>, 7> tables_{};
};

const Twiddles& shared_twiddles() {
  static const Twiddles twiddles;
  return twiddles;
}

// Splits a block whose coefficients take `width` words each, or undoes that. No term of s_i but
// the first passes half its degree, so the division can take half of the quotient at a time.
template <bool kForward, class Any>
HWY_INLINE void split(Word* block, unsigned level, std::size_t width, Any twiddle) {
  const hn::DFromV<Any> d;
  const std::size_t half = width << level;
  const auto divide = [&](std::size_t from) HWY_ATTR {
    for (unsigned term = level; term != 0;) {
      term = (term - 1) & level;
      Word* to = block + from + (width << term);
      xor_vectors<hn::DFromV<Any>>(to, to, block + half + from, half / 2);
    }
  };
  if constexpr (kForward) {
    divide(half / 2);
    divide(0);
  }
  for (std::size_t i = 0; i < half; i += Lanes(d)) {
    Any low = Load(d, block + i);
    Any high = Load(d, block + half + i);
    if constexpr (!kForward) high = Xor(high, low);
    low = Xor(low, field_product(high, twiddle));
    if constexpr (kForward) high = Xor(high, low);
    Store(low, d, block + i);
    Store(high, d, block + half + i);
  }
  if constexpr (!kForward) {
    divide(0);
    divide(half / 2);
  }
}

template <bool kForward>
class Transform {
 public:
  explicit Transform(unsigned order) : levels_(order - kLaneLevels), twiddles_(&shared_twiddles()) {
    for (unsigned level = 0; level < levels_; ++level) {
      for (std::uint64_t lane = 0; lane < kLanes; ++lane) {
        lane_twiddles_[level * kLanes + lane] = twiddles_->of(lane << (levels_ - 1 - level));
      }
    }
  }

  /// The first levels, on coefficients in their plain order.
  void across_lanes(Word* words) const {
    for (unsigned step = 0; step < kLaneLevels; ++step) {
      const unsigned depth = kForward ? step : kLaneLevels - 1 - step;
      const unsigned level = levels_ + kLaneLevels - 1 - depth;
      for (std::size_t block = 0; block < std::size_t{1} << depth; ++block) {
        split<kForward>(words + (block << (level + 1)), level, 1,
                        Set(Words(), twiddles_->of(block)));
      }
    }
  }

  void within_lanes(Word* vectors) const { descend(vectors, levels_ - 1, 0); }

 private:
  // The lowest levels are unrolled, and taken one at a time so that their products overlap.
  static constexpr unsigned kLeafLevel = kLeastSpectrumOrder - 4;

  [[nodiscard]] HWY_INLINE Vector twiddle(unsigned level, std::uint64_t block) const {
    const Words d;
    return Xor(LoadU(d, &lane_twiddles_[level * kLanes]), Set(d, twiddles_->of(block)));
  }

  template <unsigned kLevel>
  HWY_INLINE void leaf(Word* vectors, std::uint64_t first_block) const {
    if constexpr (!kForward && kLevel > 0) leaf<kLevel - 1>(vectors, 2 * first_block);
    const Vector first = twiddle(kLevel, first_block);
    for (std::size_t block = 0; block < 1U << (kLeafLevel - kLevel); ++block) {
      split<kForward>(vectors + block * (2 * kLanes << kLevel), kLevel, kLanes,
                      Xor(first, Set(Words(), twiddles_->of_byte(block))));
    }
    if constexpr (kForward && kLevel > 0) leaf<kLevel - 1>(vectors, 2 * first_block);
  }

  void descend(Word* vectors, unsigned level, std::uint64_t block) const {
    if (level == kLeafLevel) return leaf<kLeafLevel>(vectors, block);
    if constexpr (kForward) split<true>(vectors, level, kLanes, twiddle(level, block));
    descend(vectors, level - 1, 2 * block);
    descend(vectors + (kLanes << level), level - 1, 2 * block + 1);
    if constexpr (!kForward) split<false>(vectors, level, kLanes, twiddle(level, block));
  }

  unsigned levels_;
  const Twiddles* twiddles_;
  std::array<Word, 64 * kLanes> lane_twiddles_{};
};

void to_spectrum(Word* spectrum, unsigned order, const Word* words, std::size_t count,
                 Word* scratch) {
  const std::size_t size = std::size_t{1} << order;
  for (std::size_t i = 0; i < count; ++i) {
    scratch[2 * i] = words[i] & low_bits(32);
    scratch[2 * i + 1] = words[i] >> 32;
  }
  std::fill(scratch + 2 * count, scratch + size, 0);
  const Transform<true> transform(order);
  transform.across_lanes(scratch);
  const std::size_t each = size / kLanes;
  for (std::size_t i = 0; i < each; ++i) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      spectrum[i * kLanes + lane] = scratch[lane * each + i];
    }
  }
  transform.within_lanes(spectrum);
}

void from_spectrum(Word* words, std::size_t count, Word* spectrum, unsigned order, Word* scratch) {
  const Transform<false> transform(order);
  transform.within_lanes(spectrum);
  const std::size_t each = (std::size_t{1} << order) / kLanes;
  for (std::size_t i = 0; i < each; ++i) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      scratch[lane * each + i] = spectrum[i * kLanes + lane];
    }
  }
  transform.across_lanes(scratch);
  words[0] = scratch[0] ^ scratch[1] << 32;
  for (std::size_t i = 1; i < count; ++i) {
    words[i] = scratch[2 * i - 1] >> 32 ^ scratch[2 * i] ^ scratch[2 * i + 1] << 32;
  }
}

void add_spectrum_product(Word* sum, const Word* a, const Word* b, unsigned order) {
  const Words d;
  for (std::size_t i = 0; i < std::size_t{1} << order; i += kLanes) {
    Store(Xor(Load(d, sum + i), field_product(Load(d, a + i), Load(d, b + i))), d, sum + i);
  }
}

/// The transform of several polynomials side by side, in which a coefficient is whole vectors.
template <class Tag>
class BatchTransform {
 public:
  BatchTransform(Tag /*d*/, std::size_t pitch) : pitch_(pitch) {}

  /// Only the first `filled` coefficients of the block are given, and the rest count as 0.
  void forward(Word* block, unsigned level, std::uint64_t number, std::size_t filled) const {
    const std::size_t half = std::size_t{1} << level;
    if (filled <= half) {
      std::copy_n(block, filled * pitch_, block + half * pitch_);
    } else {
      std::fill(block + filled * pitch_, block + 2 * half * pitch_, 0);
      if (level == kLeafLevel) return leaf<true, kLeafLevel>(block, number);
      split<true>(block, level, pitch_, Set(Tag(), twiddles_.of(number)));
      filled = half;
    }
    if (level == 0) return;
    forward(block, level - 1, 2 * number, filled);
    forward(block + half * pitch_, level - 1, 2 * number + 1, filled);
  }

  void backward(Word* block, unsigned level, std::uint64_t number) const {
    if (level == kLeafLevel) return leaf<false, kLeafLevel>(block, number);
    if (level > 0) {
      backward(block, level - 1, 2 * number);
      backward(block + (pitch_ << level), level - 1, 2 * number + 1);
    }
    split<false>(block, level, pitch_, Set(Tag(), twiddles_.of(number)));
  }

 private:
  // The lowest levels are unrolled, and taken one at a time so that their products overlap.
  static constexpr unsigned kLeafLevel = 3;

  template <bool kForward, unsigned kLevel>
  HWY_INLINE void leaf(Word* words, std::uint64_t first_number) const {
    if constexpr (!kForward && kLevel > 0) leaf<kForward, kLevel - 1>(words, 2 * first_number);
    const std::size_t pitch = pitch_;
    const Word first = twiddles_.of(first_number);
    for (std::size_t block = 0; block < 1U << (kLeafLevel - kLevel); ++block) {
      split<kForward>(words + block * (2 * pitch << kLevel), kLevel, pitch,
                      Set(Tag(), first ^ twiddles_.of_byte(block)));
    }
    if constexpr (kForward && kLevel > 0) leaf<kForward, kLevel - 1>(words, 2 * first_number);
  }

  std::size_t pitch_;
  const Twiddles& twiddles_ = shared_twiddles();
};

std::size_t spectra_pitch(std::size_t polys) {
  return with_widest([&](auto d) HWY_ATTR { return round_up(polys, Lanes(d)); });
}

void to_spectra(Word* spectra, unsigned order, MatrixIn polys) {
  const std::size_t pitch = spectra_pitch(polys.cols);
  for (std::size_t word = 0; word < polys.depth; ++word) {
    const Word* words = polys.at(0, word);
    Word* low = spectra + 2 * word * pitch;
    for (std::size_t i = 0, cols = polys.cols; i < cols; ++i) {
      low[i] = words[i] & low_bits(32);
      low[pitch + i] = words[i] >> 32;
    }
  }
  with_widest([&](auto d) HWY_ATTR {
    BatchTransform(d, pitch).forward(spectra, order - 1, 0, 2 * polys.depth);
  });
}

void from_spectra(MatrixOut polys, std::size_t first, Word* spectra, unsigned order) {
  const std::size_t cols = polys.cols;
  const std::size_t pitch = spectra_pitch(cols);
  with_widest([&](auto d) HWY_ATTR { BatchTransform(d, pitch).backward(spectra, order - 1, 0); });
  for (std::size_t word = first; word < first + polys.depth; ++word) {
    Word* words = polys.at(0, word - first);
    const Word* low = spectra + 2 * word * pitch;
    for (std::size_t i = 0; i < cols; ++i) words[i] = low[i] ^ low[pitch + i] << 32;
    if (word == 0) continue;
    for (std::size_t i = 0; i < cols; ++i) words[i] ^= (low - pitch)[i] >> 32;
  }
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

void to_spectrum(Word* spectrum, unsigned order, const Word* words, std::size_t count,
                 Word* scratch) {
  XORBOARD_KERNEL(to_spectrum)(spectrum, order, words, count, scratch);
}

void from_spectrum(Word* words, std::size_t count, Word* spectrum, unsigned order, Word* scratch) {
  XORBOARD_KERNEL(from_spectrum)(words, count, spectrum, order, scratch);
}

void add_spectrum_product(Word* sum, const Word* a, const Word* b, unsigned order) {
  XORBOARD_KERNEL(add_spectrum_product)(sum, a, b, order);
}

std::size_t spectra_pitch(std::size_t polys) { return XORBOARD_KERNEL(spectra_pitch)(polys); }

void to_spectra(Word* spectra, unsigned order, MatrixIn polys) {
  XORBOARD_KERNEL(to_spectra)(spectra, order, polys);
}

void from_spectra(MatrixOut polys, std::size_t first, Word* spectra, unsigned order) {
  XORBOARD_KERNEL(from_spectra)(polys, first, spectra, order);
}

}  // namespace xorboard::kernels
#endif
