#include "algebra/nimber.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "algebra/natural_math.hpp"
#include "xorboard/error.hpp"
#include "xorboard/nim.hpp"

namespace xorboard::nim {
namespace {

// Each of these works in the field of `n` words, a power of 2.

constexpr std::size_t kWordsBetweenPolls = 512;

bool is_zero(const Word* a, std::size_t n) {
  return std::all_of(a, a + n, [](Word word) { return word == 0; });
}

/// Multiplies `a` by the field's top bit, which is α·X.
void times_top_bit(Word* a, std::size_t n, Job& job) {
  if (is_zero(a, n)) return;
  if (n == 1) {
    *a = word_product(*a, Word{1} << 63);
    return;
  }
  if (n >= kWordsBetweenPolls) job.poll();
  const std::size_t h = n / 2;
  for (std::size_t i = 0; i < h; ++i) a[i] = std::exchange(a[h + i], a[i] ^ a[h + i]);
  times_top_bit(a, h, job);
  times_top_bit(a, h, job);
  times_top_bit(a + h, h, job);
}

/// The part of a long product that one of its smaller products is.
struct Portion {
  Job& job;
  Job::Phase& phase;
  double from = 0;
  double size = 1;

  [[nodiscard]] Portion third(int which) const {
    return {job, phase, from + which * size * (1.0 / 3), size * (1.0 / 3)};
  }
};

/// Karatsuba's three products. `scratch` has 2n words.
void multiply_words(Word* out, const Word* a, const Word* b, std::size_t n, Word* scratch,
                    const Portion& portion) {
  if (is_zero(a, n) || is_zero(b, n)) {
    std::fill_n(out, n, 0);
    return;
  }
  if (n == 1) {
    *out = word_product(*a, *b);
    return;
  }
  if (n >= kWordsBetweenPolls) portion.phase.report(portion.from);
  const std::size_t h = n / 2;
  for (std::size_t i = 0; i < h; ++i) {
    scratch[i] = a[i] ^ a[h + i];
    scratch[h + i] = b[i] ^ b[h + i];
  }
  multiply_words(out + h, scratch, scratch + h, h, scratch + n, portion.third(0));
  multiply_words(out, a, b, h, scratch + n, portion.third(1));
  multiply_words(scratch, a + h, b + h, h, scratch + n, portion.third(2));
  times_top_bit(scratch, h, portion.job);
  for (std::size_t i = 0; i < h; ++i) {
    out[h + i] ^= out[i];
    out[i] ^= scratch[i];
  }
}

/// A field of 2h bits, seen as a plane over the field of h bits.
struct Plane {
  /// The smallest that holds numbers of `width` bits, for a width above 1.
  explicit Plane(std::uint64_t width) : h(std::bit_ceil(width) / 2) {}

  [[nodiscard]] Natural high(const Natural& a) const { return bits_of(a, h, h); }
  [[nodiscard]] Natural low(const Natural& a) const { return bits_of(a, 0, h); }
  [[nodiscard]] Natural join(const Natural& a1, const Natural& a0) const { return (a1 << h) ^ a0; }
  [[nodiscard]] Natural alpha() const { return power_of_two(h - 1); }

  std::uint64_t h;
};

/// The conjugate a1·X + (a0 + a1), divided by the norm, which lies in the half field.
Natural inverse(const Natural& a, Job& job) {
  if (a.bit_width() <= 1) return a;
  const Plane plane(a.bit_width());
  const Natural a1 = plane.high(a);
  const Natural a0 = plane.low(a);
  const Natural norm =
      product(a0, a0 ^ a1, job) ^ product(product(a1, a1, job), plane.alpha(), job);
  return product(plane.join(a1, a0 ^ a1), inverse(norm, job), job);
}

/// (z1·X + z0)² = z1²·X + z1²·α + z0².
Natural square_root(const Natural& c, Job& job) {
  if (c.bit_width() <= 1) return c;
  const Plane plane(c.bit_width());
  const Natural c1 = plane.high(c);
  return plane.join(square_root(c1, job),
                    square_root(plane.low(c) ^ product(c1, plane.alpha(), job), job));
}

/// A root of z² + z = c. It lies in any field whose top bit is clear in c: that bit is the trace.
Natural quadratic_root(const Natural& c, Job& job) {
  if (c == 0) return 0;
  const Plane plane(c.bit_width() + 1);
  Natural z1 = quadratic_root(plane.high(c), job);
  Natural rest = plane.low(c) ^ product(product(z1, z1, job), plane.alpha(), job);
  if (has_bit(rest, plane.h - 1)) {
    z1 ^= 1;
    rest ^= plane.alpha();
  }
  return plane.join(z1, quadratic_root(rest, job));
}

/// `split_change` for a1·X and b1·X, whose product is a1·b1·(X + α). It looks for x1·(X + u) and
/// y1·(X + w), whose product is p·((1 + u + w)·X + α + u·w) with p = x1·y1.
std::pair<Natural, Natural> split_high_halves(const Plane& plane, const Natural& a1,
                                              const Natural& b1, const Natural& change, Job& job) {
  const Natural s1 = plane.high(change);
  const Natural s0 = plane.low(change);
  // With a high half, p is that half and u = w. Without one, w = u + 1, and u exists if s0 / p has
  // the top bit, as it does when it lowers α.
  const Natural p = s1 != 0 ? s1 : split_change(product(a1, b1, job), plane.alpha(), s0, job).first;
  const Natural uw = quotient(s0, p, job) ^ plane.alpha();
  const Natural u = s1 != 0 ? square_root(uw, job) : quadratic_root(uw, job);
  const Natural w = s1 != 0 ? u : u ^ 1;
  const auto [x1, y1] = split_change(a1, b1, p, job);
  return {plane.join(x1, product(x1, u, job)), plane.join(y1, product(y1, w, job))};
}

}  // namespace

void require_product_in_reach(std::uint64_t a_bits, std::uint64_t b_bits) {
  // Past this, one product takes some 10^11 products of words.
  constexpr std::uint64_t kWidest = std::uint64_t{1} << 26;
  if (std::min(a_bits, b_bits) <= kWidest) return;
  throw LimitError(
      fmt::format("a nim product of {} bits by {} bits would take too long; the narrower factor "
                  "may have up to {} bits",
                  a_bits, b_bits, kWidest));
}

Natural product(const Natural& a, const Natural& b, Job& job) {
  auto wide = a.words();
  auto narrow = b.words();
  if (wide.size() < narrow.size()) std::swap(wide, narrow);
  if (narrow.empty()) return 0;
  if (wide.size() == 1) return word_product(wide[0], narrow[0]);
  require_product_in_reach(a.bit_width(), b.bit_width());

  // The wider number is a vector over the field of the narrower one.
  const std::size_t n = std::bit_ceil(narrow.size());
  const auto length = static_cast<std::size_t>(round_up(wide.size(), n));
  const auto memory = job.reserve(8.0 * (static_cast<double>(length) + 4.0 * n), "a nim product");
  std::vector<Word> result(length);
  std::vector<Word> work(4 * n);
  std::copy(wide.begin(), wide.end(), result.begin());
  std::copy(narrow.begin(), narrow.end(), work.begin());
  Job::Phase phase(job, "multiplying");
  for (std::size_t at = 0; at < length; at += n) {
    const Portion portion{job, phase, 1.0 * at / length, 1.0 * n / length};
    if (at % (64 * kWordsBetweenPolls) == 0 && at > 0) phase.report(portion.from);
    std::copy_n(&result[at], n, &work[n]);
    multiply_words(&result[at], &work[n], work.data(), n, &work[2 * n], portion);
  }
  return Natural::from_words(std::move(result));
}

Natural quotient(const Natural& a, const Natural& b, Job& job) {
  return product(a, inverse(b, job), job);
}

// A change lowers a number if its top bit is set there. Of the four products of halves that make
// a ⊗ b, at least one has that bit, and its two halves are the ones to lower.
std::pair<Natural, Natural> split_change(const Natural& a, const Natural& b, const Natural& change,
                                         Job& job) {
  const std::uint64_t width = std::max(a.bit_width(), b.bit_width());
  if (width <= 1) return {1, 1};
  const Plane plane(width);
  const std::uint64_t top = change.bit_width() - 1;
  const Natural a1 = plane.high(a);
  const Natural a0 = plane.low(a);
  const Natural b1 = plane.high(b);
  const Natural b0 = plane.low(b);
  if (top < plane.h) {
    if (has_bit(product(a0, b0, job), top)) return split_change(a0, b0, change, job);
  } else if (has_bit(product(a1, b0, job), top - plane.h)) {
    const auto [x1, y] = split_change(a1, b0, plane.high(change), job);
    return {plane.join(x1, quotient(plane.low(change), y, job)), y};
  } else if (has_bit(product(a0, b1, job), top - plane.h)) {
    const auto [x, y1] = split_change(a0, b1, plane.high(change), job);
    return {x, plane.join(y1, quotient(plane.low(change), x, job))};
  }
  return split_high_halves(plane, a1, b1, change, job);
}

Natural multiply(const Natural& a, const Natural& b, const Options& options) {
  Job job(options);
  return product(a, b, job);
}

Natural divide(const Natural& a, const Natural& b, const Options& options) {
  if (b == 0) throw InputError("a nimber cannot be divided by 0");
  require_product_in_reach(b.bit_width(), b.bit_width());
  Job job(options);
  return quotient(a, b, job);
}

void multiply_each(std::span<const std::uint64_t> a, std::span<const std::uint64_t> b,
                   std::span<std::uint64_t> products) {
  if (a.size() != b.size() || a.size() != products.size()) {
    throw InputError(fmt::format("lists of {} and {} nimbers cannot give {} products", a.size(),
                                 b.size(), products.size()));
  }
  word_products(products.data(), a.data(), b.data(), a.size());
}

}  // namespace xorboard::nim
