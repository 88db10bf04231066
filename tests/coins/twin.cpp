#include "coins/twin.hpp"

#include <algorithm>
#include <set>

namespace xorboard::test {
namespace {

using Numbers = std::function<bool(int)>;

Numbers among(const std::set<int>& members) {
  return [members](int n) { return members.contains(n); };
}
bool any_number(int /*n*/) { return true; }
bool odd(int n) { return n % 2 == 1; }
bool even(int n) { return n % 2 == 0; }

int number(const Set& coins) { return static_cast<int>(coins.size()); }
int span(const Set& coins) { return coins.back() - coins.front() + 1; }
bool holds(const Set& coins, int coin) {
  return std::binary_search(coins.begin(), coins.end(), coin);
}

Definition up_to(int t) {
  return [t](const Set& coins, int) { return number(coins) <= t; };
}
Definition exactly(int t) {
  return [t](const Set& coins, int) { return number(coins) == t; };
}
Definition run(const Numbers& lengths) {
  return [lengths](const Set& s, int) { return span(s) == number(s) && lengths(number(s)); };
}
Definition subtract(const Numbers& set) {
  return [set](const Set& s, int) {
    return (number(s) == 1 && set(s[0])) || (number(s) == 2 && set(s[1] - s[0]));
  };
}
Definition spaced(const Numbers& set) {
  return [set](const Set& s, int) {
    for (std::size_t i = 2; i < s.size(); ++i) {
      if (s[i] - s[i - 1] != s[1] - s[0]) return false;
    }
    return set(number(s));
  };
}
bool grunt(const Set& s, int /*cols*/) {
  return number(s) == 4 && s[0] == 1 && s[1] - 1 == s[3] - s[2];
}
bool sym(const Set& s, int /*cols*/) {
  return std::all_of(s.begin(), s.end(), [&](int c) { return holds(s, s.front() + s.back() - c); });
}
Definition within(int w, const Definition& game) {
  return [w, game](const Set& s, int cols) { return span(s) <= w && game(s, cols); };
}
Definition anchored(const Definition& game) {
  return [game](const Set& s, int cols) { return s[0] == 1 && game(s, cols); };
}
Definition either(const Definition& a, const Definition& b) {
  return [a, b](const Set& s, int cols) { return a(s, cols) || b(s, cols); };
}

/// The rows and the columns that a set touches, from 1.
std::pair<Set, Set> shadows(const Set& coins, int cols) {
  std::set<int> down;
  std::set<int> across;
  for (const int coin : coins) {
    down.insert((coin - 1) / cols + 1);
    across.insert((coin - 1) % cols + 1);
  }
  return {{down.begin(), down.end()}, {across.begin(), across.end()}};
}

Definition times(const Definition& a, const Definition& b) {
  return [a, b](const Set& s, int cols) {
    const auto [down, across] = shadows(s, cols);
    return down.size() * across.size() == s.size() && a(down, 0) && b(across, 0);
  };
}
Definition acrostic(const Definition& a, const Definition& b) {
  return either(times(a, exactly(1)), times(exactly(1), b));
}
Definition square(int k) {
  return [k](const Set& s, int cols) {
    const auto [down, across] = shadows(s, cols);
    return down.size() == across.size() && number(down) <= k &&
           times(run(any_number), run(any_number))(s, cols);
  };
}
bool connected(const Set& s, int cols) {
  if (shadows(s, cols).second.back() != (s.back() - 1) % cols + 1) return false;
  Set reached = {s.back()};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const int coin : s) {
      const int from = reached[i] - 1;
      const int steps =
          std::abs((coin - 1) / cols - from / cols) + std::abs((coin - 1) % cols - from % cols);
      if (steps == 1 && std::count(reached.begin(), reached.end(), coin) == 0)
        reached.push_back(coin);
    }
  }
  return reached.size() == s.size();
}

}  // namespace

std::vector<Example> row_examples() {
  const Definition ruler = run(any_number);
  const Numbers primes = among({2, 3, 5, 7, 11, 13});
  return {{"up-to(1)", up_to(1)},
          {"turning-turtles", up_to(2)},
          {"mock-turtles", up_to(3)},
          {"up-to(4)", up_to(4)},
          {"moebius", up_to(5)},
          {"mogul", up_to(7)},
          {"moidores", up_to(9)},
          {"twins", exactly(2)},
          {"triplets", exactly(3)},
          {"exactly(4)", exactly(4)},
          {"exactly(5)", exactly(5)},
          {"exactly(7)", exactly(7)},
          {"motley", up_to(99)},
          {"ruler", ruler},
          {"run(2,3)", run(among({2, 3}))},
          {"run(3..)", run([](int n) { return n >= 3; })},
          {"run(squares)", run(among({1, 4, 9}))},
          {"run(triangular)", run(among({1, 3, 6, 10}))},
          {"run(even)", run(even)},
          {"subtract(1,3,4)", subtract(among({1, 3, 4}))},
          {"subtract(primes)", subtract(primes)},
          {"subtract(odd)", subtract(odd)},
          {"spaced(1,2)", spaced(among({1, 2}))},
          {"spaced(1..)", spaced(any_number)},
          {"spaced(2,4)", spaced(among({2, 4}))},
          {"turnips", spaced(among({3}))},
          {"grunt", grunt},
          {"sym", sym},
          {"within(5,mock-turtles)", within(5, up_to(3))},
          {"within(4,sym)", within(4, sym)},
          {"within(6,spaced(odd))", within(6, spaced(odd))},
          {"within(3,subtract(even))", within(3, subtract(even))},
          {"within(7,grunt)", within(7, grunt)},
          {"anchored(up-to(4))", anchored(up_to(4))},
          {"anchored(triplets)", anchored(exactly(3))},
          {"anchored(sym)", anchored(sym)},
          {"anchored(spaced(1..))", anchored(spaced(any_number))},
          {"anchored(subtract(1,3))", anchored(subtract(among({1, 3})))},
          {"anchored(run(primes))", anchored(run(primes))},
          {"either(ruler,turning-turtles)", either(ruler, up_to(2))},
          {"either(grunt,within(3,motley))", either(grunt, within(3, up_to(99)))}};
}

std::vector<Example> grid_examples() {
  const Definition ruler = run(any_number);
  const Definition turnips = spaced(among({3}));
  return {{"connected", connected},
          {"turning-corners", times(exactly(2), exactly(2))},
          {"rugs", times(ruler, ruler)},
          {"carpets", times(sym, sym)},
          {"windows", times(turnips, turnips)},
          {"motley*motley", times(up_to(99), up_to(99))},
          {"mock-turtles*subtract(1,2)", times(up_to(3), subtract(among({1, 2})))},
          {"run(triangular)*run(squares)", times(run(among({1, 3, 6, 10})), run(among({1, 4, 9})))},
          {"acrostic-twins", acrostic(exactly(2), exactly(2))},
          {"acrostic(ruler,mock-turtles)", acrostic(ruler, up_to(3))},
          {"acrostic(twins,ruler)", acrostic(exactly(2), ruler)},
          {"square(1)", square(1)},
          {"square(3)", square(3)},
          {"either(square(2),acrostic-twins)", either(square(2), acrostic(exactly(2), exactly(2)))},
          {"either(connected,carpets)", either(connected, times(sym, sym))}};
}

Twin Twin::of(const Definition& is_move, int rows, int cols) {
  Twin twin{rows, cols};
  for (std::uint64_t bits = 1; bits >> twin.coins() == 0; ++bits) {
    const Set coins = set_of_bits(bits);
    if (is_move(coins, cols)) twin.moves.push_back({coins, coins.back()});
  }
  return twin;
}

Twin Twin::product(const Twin& down, const Twin& across) {
  Twin twin{down.cols, across.cols};
  for (const TwinMove& a : down.moves) {
    for (const TwinMove& b : across.moves) {
      TwinMove move{.last = (a.last - 1) * twin.cols + b.last};
      for (const int row : a.coins) {
        for (const int col : b.coins) move.coins.push_back((row - 1) * twin.cols + col);
      }
      twin.moves.push_back(move);
    }
  }
  std::sort(twin.moves.begin(), twin.moves.end(),
            [](const TwinMove& a, const TwinMove& b) { return a.last < b.last; });
  return twin;
}

std::vector<std::uint64_t> Twin::values() const {
  std::vector<std::uint64_t> worth(coins() + 1);
  for (auto move = moves.begin(); move != moves.end();) {
    const int last = move->last;
    std::set<std::uint64_t> options;
    for (; move != moves.end() && move->last == last; ++move) {
      std::uint64_t option = 0;
      for (const int coin : move->coins) option ^= worth[coin];
      options.insert(option);
    }
    while (options.contains(worth[last])) ++worth[last];
  }
  return worth;
}

Board Twin::board(const Set& live) const {
  Board result(rows, cols);
  for (const int coin : live) result.set((coin - 1) / cols, (coin - 1) % cols, 1);
  return result;
}

coins::CoinList Twin::list(const Set& live, std::size_t dimensions, bool boxes) const {
  coins::CoinList result;
  for (const int coin : live) {
    const std::uint64_t row = (coin - 1) / cols;
    const std::uint64_t col = (coin - 1) % cols;
    int width = 1;
    while (boxes && static_cast<int>(col) + width < cols && holds(live, coin + width)) ++width;
    int height = 1;
    const auto row_is_live = [&](int first) {
      return holds(live, first) && holds(live, first + width - 1) &&
             std::count_if(live.begin(), live.end(),
                           [&](int c) { return c >= first && c < first + width; }) == width;
    };
    while (boxes && row_is_live(coin + height * cols)) ++height;
    const std::vector<coins::Range> box = {{row, row + height - 1}, {col, col + width - 1}};
    result.add_box(std::span(box).last(dimensions));
    if (coin % 3 == 0) result.add_box(result[result.size() / 2]);
  }
  return result;
}

Set Twin::set_of(const coins::Move& move) const {
  Set set;
  for (const coins::Coin& coin : coins_of(move)) {
    set.push_back(static_cast<int>((coin.size() == 1 ? 0 : coin[0]) * cols + coin.back() + 1));
  }
  return set;
}

Set set_of_bits(std::uint64_t bits) {
  Set coins;
  for (int coin = 1; bits != 0; ++coin, bits /= 2) {
    if (bits % 2 != 0) coins.push_back(coin);
  }
  return coins;
}

std::uint64_t bits_of_set(const Set& coins) {
  std::uint64_t bits = 0;
  for (const int coin : coins) bits ^= std::uint64_t{1} << (coin - 1);
  return bits;
}

coins::Game game_with_file(const std::string& expression, const std::string& file) {
  return coins::parse_game(expression,
                           [&](const std::string& name) { return Source::text(file, name); });
}

coins::CoinList at(const std::string& text, std::size_t dimensions) {
  return coins::read_coins(Source::text(text), dimensions).coins;
}

std::string values_text(const std::string& expression, const std::vector<std::uint64_t>& sides) {
  std::string text;
  for (const Natural& value : coins::table(coins::parse_game(expression), sides).values) {
    text += (text.empty() ? "" : " ") + to_string(value);
  }
  return text;
}

}  // namespace xorboard::test
