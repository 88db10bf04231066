// The nimbers below 2^64 are the field of 2^64 elements in an awkward basis. Two table look-ups
// away lies the polynomial basis, where a product is one carry-less multiply.
#include <array>

#include "algebra/nimber.hpp"
#include "kernels/field64.hpp"

namespace xorboard::nim {
namespace {

using Images = std::array<Word, 64>;  // of each bit, under a linear map

/// Finds what a linear map sends to a word.
class Preimages {
 public:
  explicit Preimages(const Images& images) {
    for (unsigned bit = 0; bit < 64; ++bit) {
      const Pair rest = reduce({images[bit], Word{1} << bit});
      if (rest.image != 0) pivots_[std::countr_zero(rest.image)] = rest;
    }
  }
  [[nodiscard]] Word of(Word image) const { return reduce({image, 0}).source; }

 private:
  struct Pair {
    Word image = 0;
    Word source = 0;
  };

  [[nodiscard]] Pair reduce(Pair pair) const {
    while (pair.image != 0) {
      const Pair& pivot = pivots_[std::countr_zero(pair.image)];
      if (pivot.image == 0) break;
      pair = {pair.image ^ pivot.image, pair.source ^ pivot.source};
    }
    return pair;
  }

  std::array<Pair, 64> pivots_;
};

void tabulate(const Images& images, kernels::WordMap& map) {
  for (unsigned byte = 0; byte < 8; ++byte) {
    auto& table = map.bytes[byte];
    table[0] = 0;
    for (unsigned value = 1; value < 256; ++value) {
      table[value] = table[value & (value - 1)] ^ images[8 * byte + std::countr_zero(value)];
    }
  }
}

struct Isomorphism {
  kernels::WordMap into;
  kernels::WordMap back;

  Isomorphism() {
    Images images;
    for (unsigned bit = 0; bit < 64; ++bit) {
      images[bit] = kernels::field_product(Word{1} << bit, Word{1} << bit) ^ Word { 1 } << bit;
    }
    const Preimages roots(images);  // of X² + X = α
    images[0] = 1;
    for (unsigned half = 1; half < 64; half *= 2) {
      const Word x = roots.of(images[half - 1]);
      for (unsigned i = 0; i < half; ++i) images[half + i] = kernels::field_product(x, images[i]);
    }
    tabulate(images, into);
    const Preimages nimbers(images);
    for (unsigned bit = 0; bit < 64; ++bit) images[bit] = nimbers.of(Word{1} << bit);
    tabulate(images, back);
  }
};

}  // namespace

void word_products(Word* products, const Word* a, const Word* b, std::size_t count) {
  static const Isomorphism maps;
  kernels::mapped_products(products, a, b, count, maps.into, maps.back);
}

}  // namespace xorboard::nim
