#include "kernels/tallies.hpp"

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/tallies.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void spend_tallies(std::uint32_t* sums, std::uint16_t* tallies, std::size_t count,
                   std::size_t flip) {
  const hn::CappedTag<std::uint32_t, kTallyLanes> wide;
  const hn::Rebind<std::uint16_t, decltype(wide)> narrow;
  for (std::size_t i = 0; i < count; i += Lanes(wide)) {
    std::uint32_t* to = sums + (i ^ flip);
    StoreU(Add(LoadU(wide, to), PromoteTo(wide, LoadU(narrow, tallies + i))), wide, to);
    StoreU(Zero(narrow), narrow, tallies + i);
  }
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

void spend_tallies(std::uint32_t* sums, std::uint16_t* tallies, std::size_t count,
                   std::size_t flip) {
  XORBOARD_KERNEL(spend_tallies)(sums, tallies, count, flip);
}

}  // namespace xorboard::kernels
#endif
