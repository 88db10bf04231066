#include "packing.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <type_traits>

#include "calls.hpp"
#include "values.hpp"

namespace xorboard::python {
namespace {

/// Entries pass through so many bytes, which stay in the first-level cache.
constexpr Py_ssize_t kRun = 1024;

/// Packs 64 bytes, and adds to `seen` every bit that is set in any of them.
std::uint64_t pack_word(const char* bytes, std::uint64_t& seen) {
  std::uint64_t word = 0;
  for (std::size_t i = 0; i < 8; ++i) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, bytes + 8 * i, sizeof eight);
    seen |= eight;
    // The product has a copy of each byte's lowest bit in its top byte.
    word |= (eight * 0x0102'0408'1020'4080 >> 56) << 8 * i;
  }
  return word;
}

/// Gives whether every entry was 0 or 1. A negative one is a large one.
template <class Unsigned, class Stride>
bool pack_line(const char* from, Stride stride, Py_ssize_t count, std::uint64_t* to) {
  Unsigned whole = 0;
  std::uint64_t seen = 0;
  std::array<char, kRun> bytes;
  for (Py_ssize_t first = 0; first < count; first += kRun) {
    const Py_ssize_t few = std::min(kRun, count - first);
    Py_ssize_t done = 0;
    // Plain x86-64 has no vector instruction that reverses bytes.
    for (; sizeof(Unsigned) == 1 && stride == -1 && done + 8 <= few; done += 8) {
      std::uint64_t eight = 0;
      std::memcpy(&eight, from - first - done - 7, sizeof eight);
      eight = __builtin_bswap64(eight);
      std::memcpy(&bytes[done], &eight, sizeof eight);
    }
    for (Py_ssize_t i = done; i < few; ++i) {
      Unsigned entry = 0;
      std::memcpy(&entry, from + (first + i) * stride, sizeof entry);
      if (sizeof entry > 1) whole |= entry;
      bytes[i] = static_cast<char>(entry);
    }
    std::fill_n(bytes.begin() + few, -few & 63, 0);
    for (Py_ssize_t i = 0; i < few; i += 64) *to++ = pack_word(&bytes[i], seen);
  }
  return whole <= 1 && (seen & ~0x0101'0101'0101'0101U) == 0;
}

/// The compiler makes vectors of the usual strides, once it knows them.
template <class Unsigned>
bool pack_any_line(const char* from, Py_ssize_t stride, Py_ssize_t count, std::uint64_t* to) {
  constexpr auto kSize = static_cast<Py_ssize_t>(sizeof(Unsigned));
  const auto with = [&](auto known) { return pack_line<Unsigned>(from, known, count, to); };
  if (stride == kSize) return with(std::integral_constant<Py_ssize_t, kSize>());
  if (stride == -kSize) return with(std::integral_constant<Py_ssize_t, -kSize>());
  if (stride == 2 * kSize) return with(std::integral_constant<Py_ssize_t, 2 * kSize>());
  return with(stride);
}

}  // namespace

std::optional<gf2::Matrix> pack_array(nb::handle array) {
  const Buffer entries(array, PyBUF_STRIDES);
  const WithoutGil others_run;
  // Memory is read in its own order, and the bits are turned afterwards.
  const bool by_columns =
      entries.shape[0] > 1 &&
      (entries.shape[1] == 1 || std::abs(entries.strides[0]) < std::abs(entries.strides[1]));
  const int along = by_columns ? 0 : 1;
  const auto pack = entries.itemsize == 1   ? pack_any_line<std::uint8_t>
                    : entries.itemsize == 2 ? pack_any_line<std::uint16_t>
                    : entries.itemsize == 4 ? pack_any_line<std::uint32_t>
                                            : pack_any_line<std::uint64_t>;
  gf2::Matrix lines(entries.shape[1 - along], entries.shape[along]);
  const char* line = static_cast<const char*>(entries.buf);
  for (std::size_t i = 0; i < lines.rows(); ++i, line += entries.strides[1 - along]) {
    if (!pack(line, entries.strides[along], entries.shape[along], lines.row(i).data()))
      return std::nullopt;
  }
  return by_columns ? transpose(lines) : std::move(lines);
}

}  // namespace xorboard::python
