// GF(2)[x] against NTL.
#include "algebra/poly.hpp"

#include <NTL/GF2X.h>
#include <gtest/gtest.h>

#include "support/random.hpp"

namespace xorboard {
namespace {

NTL::GF2X to_ntl(const Poly& poly) {
  return NTL::GF2XFromBytes(reinterpret_cast<const unsigned char*>(poly.words().data()),
                            static_cast<long>(poly.words().size_bytes()));
}

class PolyTest : public testing::Test {
 protected:
  /// Dense, all ones (the worst case for carries) or sparse (long quotients).
  Poly draw(std::uint64_t bits) {
    if (bits == 0) return {};
    const std::uint64_t kind = random_.below(6);
    std::vector<Word> words(words_for(bits));
    for (Word& word : words) word = kind == 0 ? ~Word{0} : kind == 1 ? 0 : random_.word();
    for (int i = 0; kind == 1 && i < 4; ++i) flip_bit(words.data(), random_.below(bits));
    return Poly(words).truncated(bits - 1) + Poly(1).shifted(static_cast<std::int64_t>(bits - 1));
  }

  /// A length up to about 2^`order` bits, often at the edge of a word or a power of two.
  std::uint64_t length(unsigned order) {
    const std::uint64_t scale = std::uint64_t{1} << random_.between(1, order);
    if (random_.percent(40)) return random_.below(scale);
    const std::uint64_t edge = random_.percent(50) ? scale : round_up(random_.below(scale) + 1, 64);
    return edge + random_.below(3) - 1;
  }

  void check_gcd(const Poly& a, const Poly& b) {
    SCOPED_TRACE(testing::Message() << "degrees " << a.degree() << ", " << b.degree());
    const NTL::GF2X expected = NTL::GCD(to_ntl(a), to_ntl(b));
    ASSERT_TRUE(to_ntl(gcd(a, b, job_)) == expected);
    const Bezout bezout = extended_gcd(a, b, job_);
    ASSERT_TRUE(to_ntl(bezout.gcd) == expected);
    ASSERT_TRUE(to_ntl(bezout.times_a) * to_ntl(a) + to_ntl(bezout.times_b) * to_ntl(b) ==
                expected);
    ASSERT_LE(bezout.times_a.degree(), std::max<std::int64_t>(0, b.degree()));
  }

  test::Random random_{1};
  Options options_{.threads = 2};
  Job job_{options_};
};

TEST_F(PolyTest, ShiftsAndSquares) {
  for (int round = 0; round < test::rounds(500); ++round) {
    const Poly a = draw(length(11));
    const auto by = static_cast<long>(length(10));
    ASSERT_EQ(a.degree(), NTL::deg(to_ntl(a)));
    ASSERT_TRUE(to_ntl(a.shifted(by)) == to_ntl(a) << by);
    ASSERT_TRUE(to_ntl(a.shifted(-by)) == to_ntl(a) >> by);
    ASSERT_TRUE(to_ntl(a.truncated(by)) == NTL::trunc(to_ntl(a), by));
    ASSERT_TRUE(to_ntl(a.squared()) == NTL::sqr(to_ntl(a)));
    const Word terms = random_.word();
    ASSERT_TRUE(to_ntl(a.times(terms)) == to_ntl(a) * to_ntl(Poly(terms)));
  }
}

TEST_F(PolyTest, Products) {
  for (int round = 0; round < test::rounds(1000); ++round) {
    const Poly a = draw(length(16));
    const Poly b = draw(random_.percent(30) ? a.degree() + 1 : length(16));
    ASSERT_TRUE(to_ntl(multiply(a, b, job_)) == to_ntl(a) * to_ntl(b))
        << a.degree() << ", " << b.degree();
  }
}

TEST_F(PolyTest, ProductsLongEnoughForTheFft) {
  for (const std::uint64_t bits : {1 << 17, (1 << 18) - 1, (1 << 18) + 1, 900'000, 1 << 21}) {
    const Poly a = draw(bits);
    const Poly b = draw(bits);
    ASSERT_TRUE(to_ntl(multiply(a, b, job_)) == to_ntl(a) * to_ntl(b)) << bits;
  }
}

TEST_F(PolyTest, Remainders) {
  for (int round = 0; round < test::rounds(200); ++round) {
    const Poly divisor = draw(1 + length(14));
    PolyModulus modulus(divisor, job_);
    for (int i = 0; i < 3; ++i) {
      const Poly a = draw(length(15));
      const Division division = divide(a, divisor, job_);
      ASSERT_TRUE(to_ntl(division.quotient) == to_ntl(a) / to_ntl(divisor));
      ASSERT_TRUE(to_ntl(division.remainder) == to_ntl(a) % to_ntl(divisor));
      ASSERT_TRUE(modulus.reduce(a) == division.remainder);
    }
  }
}

TEST_F(PolyTest, Gcds) {
  for (int round = 0; round < test::rounds(300); ++round) {
    const Poly common = draw(1 + length(12));
    const std::uint64_t bits = length(15);
    check_gcd(multiply(common, draw(bits), job_),
              multiply(common, draw(random_.percent(50) ? bits : length(15)), job_));
  }
}

TEST_F(PolyTest, GcdsWithQuotientsOfEveryLength) {
  for (const unsigned order : {7, 9, 13, 15}) {
    PolyPair pair = {draw(100), Poly()};
    while (pair[0].degree() < (order == 9 ? 400'000 : 70'000)) {
      pair[1] += multiply(pair[0], draw(2 + length(order)), job_);
      std::swap(pair[0], pair[1]);
    }
    check_gcd(pair[0], pair[1]);
  }
}

}  // namespace
}  // namespace xorboard
