#include <gtest/gtest.h>

#include <algorithm>
#include <xorboard/coins_text.hpp>
#include <xorboard/error.hpp>
#include <xorboard/info.hpp>

#include "heaps/twin.hpp"
#include "support/refusal.hpp"

namespace xorboard::test {
namespace {

using Values = std::vector<std::uint64_t>;

Values heap_values(const std::string& game, std::uint64_t size, unsigned threads = 1) {
  return values_of(heaps::table(heaps::parse_game(game), size, {.threads = threads}));
}

// As in Winning Ways (Berlekamp, Conway and Guy), from heap 0.
TEST(HeapValues, KnownValues) {
  EXPECT_EQ(heap_values("kayles", 12), (Values{0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4}));
  EXPECT_EQ(heap_values("dawson", 12), (Values{0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2}));
  EXPECT_EQ(heap_values("grundy", 12), (Values{0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1}));
}

TEST(HeapValues, RandomCodesAgainstTheDefinition) {
  Random random(5);
  for (int round = 0; round < rounds(40); ++round) {
    const std::uint64_t digits = random.pick({1, 2, 2, 3, 3, 3, 3, 4, 6, 20, 64});
    const HeapTwin twin = random_octal(random, digits);
    const std::uint64_t size = random.between(1, digits > 6 ? 400 : 1500);
    ASSERT_EQ(heap_values(twin.expression, size, 1 + round % 2), twin.values(size))
        << twin.expression;
  }
}

TEST(HeapValues, LongRangesOfAmountsAgainstTheDefinition) {
  Random random(8);
  for (int round = 0; round < rounds(60); ++round) {
    std::vector<std::pair<std::uint64_t, std::uint64_t>> ranges;
    std::string text;
    for (std::uint64_t last = 0, more = random.between(2, 5); more > 0; --more) {
      const std::uint64_t first = last + random.between(1, 40);
      const bool open = more == 1 && random.percent(40);
      last = open ? kMaxSide : first + random.pick({0, 1, 1, 1}) * random.below(90);
      ranges.emplace_back(first, last);
      text += "," + std::to_string(first) + ".." + (open ? "" : std::to_string(last));
    }
    const HeapTwin twin = HeapTwin::subtraction(text.substr(1), [&](std::uint64_t n) {
      return std::ranges::any_of(ranges,
                                 [&](auto range) { return range.first <= n && n <= range.second; });
    });
    ASSERT_EQ(heap_values(twin.expression, 700), twin.values(700)) << twin.expression;
  }
}

/// The mex rule over every pair, which is fast enough to follow the sparse space a long way.
Values by_every_pair(const HeapTwin& twin, std::uint64_t largest) {
  // Past the first heaps, what a move may leave depends only on how many it takes.
  constexpr std::uint64_t kFirst = 100;
  Values values = twin.values(kFirst);
  Values seen_at(1 << 12);
  for (std::uint64_t heap = kFirst + 1; heap <= largest; ++heap) {
    for (std::uint64_t taken = 0; taken < twin.split_takes; ++taken) {
      const std::uint64_t rest = heap - taken;
      if (twin.allows(heap, 0, rest)) seen_at[values[rest]] = heap;
      if (!twin.allows(heap, 1, rest - 1)) continue;
      for (std::uint64_t a = 1; 2 * a < rest; ++a) seen_at[values[a] ^ values[rest - a]] = heap;
      if (rest % 2 == 0 && twin.allows(heap, rest / 2, rest / 2)) seen_at[0] = heap;
    }
    std::uint64_t value = 0;
    while (seen_at[value] == heap) ++value;
    values.push_back(value);
  }
  return values;
}

// A mask helps in these games, and new rare heaps keep coming. In .104 and .205 its halves swap
// from heap to heap.
TEST(HeapValues, TheSparseSpaceAgainstEveryPair) {
  std::vector<HeapTwin> twins = {HeapTwin::grundy()};
  for (const char* code : {"0.6", "0.16", "0.56", "0.104", "0.127", "0.205", "0.354", "0.376"}) {
    twins.push_back(HeapTwin::octal(code));
  }
  for (const HeapTwin& twin : twins) {
    const std::uint64_t size = twin.expression == "grundy" ? 24'000 : 9'000;
    const Values expected = by_every_pair(twin, size);
    for (const unsigned threads : {1, 3}) {
      ASSERT_EQ(heap_values(twin.expression, size, threads), expected) << twin.expression;
    }
  }
}

TEST(HeapValues, GruntIsGrundysGame) {
  const Values values = heap_values("grundy", 99'999, 2);
  EXPECT_EQ(values.back(), 17);  // by the mex rule over every pair
  const coins::Table coins = coins::table(coins::parse_game("grunt"), {values.size()});
  EXPECT_TRUE(std::ranges::equal(coins.values, values, {}, {}, [](auto v) { return Natural(v); }));
}

TEST(HeapValues, LongWorkCanBeCancelled) {
  const Options stopped{.threads = 2, .cancelled = [] { return true; }};
  EXPECT_THROW((void)heaps::table(heaps::parse_game("grundy"), 50'000'000, stopped), Cancelled);
}

TEST(HeapPeriods, Published) {
  const auto period = [](const char* game) { return heaps::period(heaps::parse_game(game)); };
  EXPECT_EQ(period("kayles"), (heaps::Period{12, 71}));                // Guy and Smith
  EXPECT_EQ(period("dawson"), (heaps::Period{34, 52}));                // Guy and Smith
  EXPECT_EQ(period("octal(.156)"), (heaps::Period{349, 3479}));        // Kenyon
  EXPECT_EQ(period("octal(.16)"), (heaps::Period{149'459, 105'351}));  // Gangolli and Plambeck
  // By the same two. Its rare heaps come so late that some are read from the values themselves.
  if (rounds(100) < 100 || info().isa == "portable") return;
  EXPECT_EQ(period("octal(.376)"), (heaps::Period{4, 2'268'248}));
}

/// Whether each value from heap `start` on equals the one `period` later.
bool repeats(const Values& values, std::uint64_t period, std::uint64_t start) {
  return std::equal(values.begin() + static_cast<std::ptrdiff_t>(start + period), values.end(),
                    values.begin() + static_cast<std::ptrdiff_t>(start));
}

TEST(HeapPeriods, HoldAndAreTheLeast) {
  Random random(6);
  int proved = 0;
  for (int round = 0; round < rounds(60); ++round) {
    const HeapTwin twin = round % 2 == 0 ? random_octal(random, random.between(1, 3))
                                         : random_subtraction(random, 20);
    SCOPED_TRACE(twin.expression);
    heaps::Period found;
    const std::string refusal =
        message_of<LimitError>([&] { found = heaps::period(twin.game(), {.time_limit = 0}); });
    if (found.period == 0) {
      EXPECT_PRED_FORMAT2(testing::IsSubstring, "prove no period", refusal);
      continue;
    }
    ++proved;
    const Values values = twin.values(4 * (found.start + found.period) + 100);
    EXPECT_TRUE(repeats(values, found.period, found.start));
    EXPECT_TRUE(found.start == 0 || !repeats(values, found.period, found.start - 1));
    for (std::uint64_t shorter = 1; shorter < found.period; ++shorter) {
      EXPECT_FALSE(repeats(values, shorter, found.start)) << shorter;
    }
  }
  EXPECT_GT(proved, rounds(60) / 2);
}

/// There is room for a proof or a short period, but not for a long search.
heaps::Law law_of_heaps(const heaps::Game& game, std::uint64_t size) {
  try {
    return heaps::guess(heaps::table(game, size), {.memory_limit = 1 << 16}).value_or(heaps::Law());
  } catch (const LimitError&) {
    return {};
  }
}

// Kayles has period 12 from heap 71 and takes 2 at most, so the theorem needs the heaps below
// 2 * (71 + 12) + 2.
TEST(HeapPeriods, AreProvedJustWhenTheTheoremApplies) {
  const heaps::Game kayles = heaps::parse_game("kayles");
  const heaps::Law sooner = heaps::guess(heaps::table(kayles, 166)).value_or(heaps::Law());
  EXPECT_EQ(sooner.text, law_of_heaps(kayles, 167).text);
  EXPECT_FALSE(sooner.proved);
  EXPECT_TRUE(law_of_heaps(kayles, 167).proved);
}

TEST(HeapPeriods, ATableThatOnlyLooksPeriodicIsNeverProved) {
  // Both go 1 0 1 0 until their largest move first fits.
  for (const std::string& game : {"octal(.3" + std::string(62, '0') + "3)", {"subtract(1,64)"}}) {
    const heaps::Law law = law_of_heaps(heaps::parse_game(game), 63);
    EXPECT_NE(law.text, "period 2 from heap 1: 1 0");
    EXPECT_FALSE(law.proved);
    EXPECT_EQ(heap_values(game, 64).back(), 2);
  }
  // A proof from any length of table must name the period that holds in the end.
  Random random(7);
  for (int round = 0; round < rounds(40); ++round) {
    const HeapTwin twin = round % 2 == 0 ? random_octal(random, random.between(1, 8))
                                         : random_subtraction(random, 30);
    const Values values = twin.values(400);
    for (std::uint64_t size = 1; size < 150; size += random.between(1, 12)) {
      const heaps::Law law = law_of_heaps(twin.game(), size);
      if (!law.proved) continue;
      const std::uint64_t period = std::stoull(law.text.substr(law.text.find(' ')));
      const std::uint64_t start = std::stoull(law.text.substr(law.text.find("heap") + 4));
      ASSERT_TRUE(repeats(values, period, start)) << twin.expression << ": " << law.text;
    }
  }
}

TEST(HeapPeriods, SomeGamesHaveNoTheorem) {
  EXPECT_REFUSED(LimitError, heaps::period(heaps::parse_game("grundy")), "no theorem");
  EXPECT_REFUSED(LimitError, heaps::period(heaps::parse_game("subtract(squares)")), "bounded");
  const heaps::Game own("own", [](std::uint64_t heap) { return std::vector<Heaps>{{heap - 1}}; });
  EXPECT_REFUSED(LimitError, heaps::period(own), "no theorem");
  EXPECT_FALSE(law_of_heaps(own, 100).proved);
}

}  // namespace
}  // namespace xorboard::test
