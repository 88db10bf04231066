// The grammar of numbers, and long numbers against their residues.
#include <gtest/gtest.h>

#include <xorboard/support/long_numbers.hpp>
#include <xorboard/xorboard.hpp>

#include "algebra/natural_math.hpp"
#include "support/random.hpp"

namespace xorboard::test {
namespace {

constexpr std::uint64_t kPrime = (std::uint64_t{1} << 61) - 1;

std::uint64_t modulo_prime(const Natural& number) {
  DoubleWord rest = 0;
  for (std::size_t i = number.words().size(); i-- > 0;)
    rest = (rest << 64 | number.words()[i]) % kPrime;
  return static_cast<std::uint64_t>(rest);
}

Natural random_words(Random& random) {
  std::vector<std::uint64_t> words(random.pick({1, 2, 31, 32, 33, 64, 65, 97, 300, 1000}));
  const bool all_ones = random.percent(30);  // which carry the furthest
  for (std::uint64_t& word : words) word = all_ones ? ~std::uint64_t{0} : random.word();
  return Natural::from_words(words);
}

TEST(LongNumbers, ProductsAndRemaindersKeepTheirResidues) {
  Random random(1);
  for (int round = 0; round < rounds(200); ++round) {
    const Natural a = random_words(random);
    const Natural b = random_words(random);
    ASSERT_EQ(modulo_prime(a * b), DoubleWord{modulo_prime(a)} * modulo_prime(b) % kPrime);
    const Natural rest = bits_of(a, 0, b.bit_width() - 1);
    if (b.words().size() < 40) {
      ASSERT_EQ((a * b + rest) % b, rest);
    }
  }
}

TEST(LongNumbers, DecimalDigitsKeepTheResidue) {
  const Count count{.solvable = true, .factors = {{2, 5000}, {3, 200'000}}};
  DoubleWord rest = 0;
  for (const char digit : decimal(count).value_or("")) rest = (10 * rest + (digit - '0')) % kPrime;
  EXPECT_EQ(static_cast<std::uint64_t>(rest), residue(count, kPrime));
  EXPECT_EQ(modulo_prime(long_residue(count, Natural(kPrime) * power(10, 30))),
            residue(count, kPrime));
  // 10^99999 has 100,000 digits.
  EXPECT_EQ(decimal({true, {{2, 99'999}, {5, 99'999}}}), "1" + std::string(99'999, '0'));
  EXPECT_EQ(decimal({true, {{2, 100'000}, {5, 100'000}}}), std::nullopt);
}

TEST(Numerals, ShortAndLongNumbersHaveOneGrammar) {
  Random random(2);
  int numbers = 0;
  for (int round = 0; round < rounds(20'000); ++round) {
    std::string text;
    while (text.size() < 6 && (text.empty() || random.percent(80)))
      text += "0012_.,e^+-"[random.below(11)];
    try {
      const auto number = parse_number(text);
      numbers += number ? 1 : 0;
      if (number) {
        ASSERT_EQ(parse_natural(text), *number) << text;
      } else {
        ASSERT_THROW(static_cast<void>(parse_natural(text)), InputError) << text;
      }
    } catch (const LimitError&) {
      ASSERT_GT(parse_natural(text).bit_width(), 64U) << text;
    }
  }
  EXPECT_GT(numbers, 0);
}

}  // namespace
}  // namespace xorboard::test
