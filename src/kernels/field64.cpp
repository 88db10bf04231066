#include "kernels/field64.hpp"

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/field64.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "kernels/carryless_ops.hpp"

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {

HWY_INLINE Word field_product(Word a, Word b) {
  const Words d;
  const auto x64 = Set(d, 0b11011);  // what x^64 leaves
  const auto product = even_products(Set(d, a), Set(d, b));
  const auto folded = odd_products(product, x64);
  return GetLane(Xor(Xor(product, folded), odd_products(folded, x64)));
}

void mapped_products(Word* products, const Word* a, const Word* b, std::size_t count,
                     const WordMap& into, const WordMap& back) {
  for (std::size_t i = 0; i < count; ++i) products[i] = back(field_product(into(a[i]), into(b[i])));
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

Word field_product(Word a, Word b) { return XORBOARD_KERNEL(field_product)(a, b); }

void mapped_products(Word* products, const Word* a, const Word* b, std::size_t count,
                     const WordMap& into, const WordMap& back) {
  XORBOARD_KERNEL(mapped_products)(products, a, b, count, into, back);
}

}  // namespace xorboard::kernels
#endif
