#include <gtest/gtest.h>

#include <set>
#include <xorboard/error.hpp>
#include <xorboard/nim.hpp>

#include "algebra/nimber.hpp"
#include "coins/twin.hpp"
#include "kernels/field64.hpp"
#include "support/random.hpp"

namespace xorboard::test {
namespace {

using nim::multiply;

TEST(Nim, TheFieldsProductHoldsWhereEveryFourthBitIsSet) {
  // Integer products stand in for carry-less ones on some machines, and overflow on such words.
  const std::uint64_t dense[] = {~0ULL, 0x1111'1111'1111'1111, 0xaaaa'aaaa'aaaa'aaaa, ~0ULL >> 1};
  for (const std::uint64_t a : dense) {
    for (const std::uint64_t b : dense) {
      std::uint64_t expected = 0;
      for (int bit = 63; bit >= 0; --bit) {
        expected = (expected << 1) ^ ((expected >> 63) * 0b11011) ^ ((b >> bit & 1) * a);
      }
      EXPECT_EQ(kernels::field_product(a, b), expected);
    }
  }
}

Natural random_natural(Random& random, std::uint64_t bits) {
  std::vector<std::uint64_t> words(bits / 64 + 1);
  for (std::uint64_t& word : words) word = random.percent(10) ? 0 : random.word();
  words.back() &= (std::uint64_t{1} << (bits % 64)) - 1;
  return Natural::from_words(words);
}

Natural any_natural(Random& random) {
  return random_natural(random, random.pick({1, 2, 4, 7, 16, 32, 33, 64, 65, 128, 200, 700}));
}

TEST(Nim, SmallProductsByTheirDefinition) {
  constexpr unsigned kSide = 40;
  std::vector product(kSide, std::vector<unsigned>(kSide));
  for (unsigned a = 0; a < kSide; ++a) {
    for (unsigned b = 0; b < kSide; ++b) {
      std::set<unsigned> options;
      for (unsigned i = 0; i < a * b; ++i) {
        options.insert(product[i / b][b] ^ product[a][i % b] ^ product[i / b][i % b]);
      }
      while (options.contains(product[a][b])) ++product[a][b];
      ASSERT_EQ(multiply(a, b), product[a][b]);
    }
  }
  EXPECT_EQ(multiply(1ULL << 63, 1ULL << 63), 16017865340936038689ULL);
}

// With the field laws, Conway's two rules for the Fermat powers of 2 settle every product.
TEST(Nim, FermatPowers) {
  Random random(1);
  for (std::uint64_t h = 1; h <= 2048; h *= 2) {
    const auto bit = [](std::uint64_t i) { return parse_natural("2^" + std::to_string(i)); };
    EXPECT_EQ(multiply(bit(h), bit(h)), bit(h) ^ bit(h - 1));
    for (int round = 0; round < 40; ++round) {
      const std::uint64_t lower = random.below(h);
      ASSERT_EQ(multiply(bit(h), bit(lower)), bit(h + lower));
    }
  }
}

TEST(Nim, FieldLaws) {
  Random random(2);
  for (int round = 0; round < rounds(1000); ++round) {
    const Natural a = any_natural(random);
    const Natural b = any_natural(random);
    const Natural c = any_natural(random);
    ASSERT_EQ(multiply(a, b), multiply(b, a));
    ASSERT_EQ(multiply(multiply(a, b), c), multiply(a, multiply(b, c)));
    ASSERT_EQ(multiply(a, b ^ c), multiply(a, b) ^ multiply(a, c));
    ASSERT_EQ(multiply(a, 1), a);
    if (b == 0) continue;
    ASSERT_EQ(multiply(nim::divide(a, b), b), a);
  }
  EXPECT_REFUSED(InputError, nim::divide(1, 0), "divided by 0");
}

TEST(Nim, ManyAtOnce) {
  Random random(3);
  for (const std::size_t size : {0, 1, 7, 65}) {
    std::vector<std::uint64_t> a(size);
    std::vector<std::uint64_t> b(size);
    for (std::size_t i = 0; i < size; ++i) {
      a[i] = random.word();
      b[i] = random.word();
    }
    std::vector<std::uint64_t> products = a;
    nim::multiply_each(products, b, products);
    for (std::size_t i = 0; i < size; ++i) EXPECT_EQ(multiply(a[i], b[i]), products[i]);
  }
  std::vector<std::uint64_t> two(2);
  EXPECT_THROW(nim::multiply_each(two, {}, two), InputError);
}

TEST(Nim, EveryChangeThatLowersAProductSplits) {
  const Options options;
  Job job(options);
  const auto check = [&](const Natural& a, const Natural& b, const Natural& change) {
    if ((multiply(a, b) ^ change) >= multiply(a, b)) return;
    const auto [x, y] = nim::split_change(a, b, change, job);
    ASSERT_TRUE((a ^ x) < a && (b ^ y) < b && multiply(x, y) == change)
        << to_string(a) << " " << to_string(b) << " " << to_string(change);
  };
  for (unsigned i = 0; i < 20 * 20 * 256; ++i) check(i % 20, i / 20 % 20, i / 400);
  Random random(4);
  for (int round = 0; round < rounds(1500); ++round) {
    const Natural a = any_natural(random);
    const Natural b = any_natural(random);
    check(a, b, random_natural(random, random.below(multiply(a, b).bit_width() + 1)));
  }
}

TEST(Natural, TextBothWays) {
  EXPECT_EQ(to_string(parse_natural("2^128")), "340282366920938463463374607431768211456");
  EXPECT_EQ(to_string(parse_natural("2.5e40")), "25" + std::string(39, '0'));
  EXPECT_EQ(parse_natural("10^30"), parse_natural("1_000_000_000_000_000_000_000_000_000_000"));
  EXPECT_EQ(parse_natural("0"), 0);
  Random random(5);
  for (int round = 0; round < rounds(300); ++round) {
    const Natural number = any_natural(random);
    ASSERT_EQ(parse_natural(to_string(number)), number);
  }
  for (const char* bad : {"", "-1", "1.5", "1e", "^2", "1__0", "0x10", "1 2", "1e-3", "."}) {
    EXPECT_REFUSED(InputError, parse_natural(bad), "not a whole number") << bad;
  }
  EXPECT_REFUSED(LimitError, parse_natural("10^99999999999999999999999"), "limit");
  EXPECT_REFUSED(LimitError, multiply(parse_natural("2^70000000"), parse_natural("2^70000000")),
                 "too long");
}

}  // namespace
}  // namespace xorboard::test
