#include "kernels/coin_letters.hpp"

#include <cstring>

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/coin_letters.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Bytes = hn::CappedTag<std::uint8_t, 64>;

HWY_INLINE Word bits_of(hn::Mask<Bytes> mask) {
  std::uint8_t bytes[sizeof(Word)] = {};
  StoreMaskBits(Bytes(), mask, bytes);
  Word bits = 0;
  std::memcpy(&bits, bytes, sizeof(Word));
  return bits;
}

HWY_INLINE void find_in_64(const char* text, const CoinLetters& found, std::size_t word) {
  const Bytes d;
  Word tails = 0;
  Word heads = 0;
  Word line_ends = 0;
  Word visible = 0;
  for (std::size_t i = 0; i < 64; i += Lanes(d)) {
    const auto bytes = LoadU(d, reinterpret_cast<const std::uint8_t*>(text) + i);
    const auto lower = Or(bytes, Set(d, 0x20));
    tails |= bits_of(Eq(lower, Set(d, 't'))) << i;
    heads |= bits_of(Eq(lower, Set(d, 'h'))) << i;
    line_ends |= bits_of(Eq(bytes, Set(d, '\n'))) << i;
    visible |= bits_of(Gt(bytes, Set(d, ' '))) << i;
  }
  found.tails[word] = tails;
  found.letters[word] = tails | heads;
  found.line_ends[word] = line_ends;
  found.others[word] = visible & ~(tails | heads);
}

void find_coin_letters(const char* text, std::size_t size, const CoinLetters& found) {
  for (std::size_t word = 0; word < size / 64; ++word) find_in_64(text + 64 * word, found, word);
  if (size % 64 == 0) return;
  char rest[64] = {};
  std::memcpy(rest, text + size / 64 * 64, size % 64);
  find_in_64(rest, found, size / 64);
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

void find_coin_letters(std::string_view text, const CoinLetters& found) {
  XORBOARD_KERNEL(find_coin_letters)(text.data(), text.size(), found);
}

}  // namespace xorboard::kernels
#endif
