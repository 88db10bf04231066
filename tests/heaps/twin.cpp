#include "heaps/twin.hpp"

#include <algorithm>
#include <utility>

namespace xorboard::test {
namespace {

using std::uint64_t;

template <class Visit>
void for_each_pair(const HeapTwin& twin, uint64_t heap, Visit visit) {
  for (uint64_t left = 0; left < heap; ++left) {
    if (twin.allows(heap, 0, left)) visit(0, left);
  }
  for (uint64_t taken = 0; taken < std::min(twin.split_takes, heap); ++taken) {
    for (uint64_t a = 1; 2 * a <= heap - taken; ++a) {
      if (twin.allows(heap, a, heap - taken - a)) visit(a, heap - taken - a);
    }
  }
}

/// The set of the terms of a rising sequence, each made from the two before it.
auto terms(uint64_t first, uint64_t second, uint64_t (*next)(uint64_t, uint64_t)) {
  return [=](uint64_t n) {
    uint64_t a = first;
    for (uint64_t b = second; a < n;) a = std::exchange(b, next(a, b));
    return a == n;
  };
}

HeapTwin called(std::string name, HeapTwin twin) {
  twin.expression = std::move(name);
  return twin;
}

}  // namespace

HeapTwin HeapTwin::octal(const std::string& code) {
  const std::string digits = code.substr(0, 1) + code.substr(2);
  return {"octal(" + code + ")",
          [digits](uint64_t heap, uint64_t a, uint64_t b) {
            const uint64_t taken = heap - a - b;
            const int bit = a > 0 ? 4 : b > 0 ? 2 : 1;
            return taken < digits.size() && ((digits[taken] - '0') & bit) != 0;
          },
          digits.size()};
}

HeapTwin HeapTwin::grundy() {
  return {"grundy",
          [](uint64_t heap, uint64_t a, uint64_t b) { return a > 0 && a != b && a + b == heap; },
          1};
}

HeapTwin HeapTwin::subtraction(const std::string& set, std::function<bool(uint64_t)> holds) {
  return {"subtract(" + set + ")",
          [holds = std::move(holds)](uint64_t heap, uint64_t a, uint64_t b) {
            return a == 0 && b < heap && holds(heap - b);
          }};
}

std::set<Heaps> HeapTwin::moves(uint64_t heap) const {
  std::set<Heaps> all;
  for_each_pair(*this, heap, [&](uint64_t a, uint64_t b) {
    Heaps leaves = {a, b};
    std::erase(leaves, 0);
    all.insert(leaves);
  });
  return all;
}

bool HeapTwin::allows_move(uint64_t heap, const Heaps& leaves) const {
  const uint64_t a = leaves.size() == 2 ? leaves[0] : 0;
  const uint64_t b = leaves.empty() ? 0 : leaves.back();
  return leaves.size() <= 2 && std::ranges::count(leaves, 0) == 0 && a <= b && a + b <= heap &&
         allows(heap, a, b);
}

std::vector<uint64_t> HeapTwin::values(uint64_t largest) const {
  std::vector<uint64_t> found = {0};
  std::vector<uint64_t> seen_at(2);
  for (uint64_t heap = 1; heap <= largest; ++heap) {
    for_each_pair(*this, heap,
                  [&](uint64_t a, uint64_t b) { seen_at[found[a] ^ found[b]] = heap; });
    uint64_t value = 0;
    while (seen_at[value] == heap) ++value;
    found.push_back(value);
    seen_at.resize(std::max<std::size_t>(seen_at.size(), 2 * value + 2));
  }
  return found;
}

std::vector<HeapTwin> named_heap_twins() {
  using U = uint64_t;
  const auto take = HeapTwin::subtraction;
  const auto times = [](U a, U b) { return b / a * b; };
  const auto prime = [](U n) {
    U divisor = 2;
    while (divisor < n && n % divisor != 0) ++divisor;
    return divisor == n;
  };
  return {called("nim", take("", [](U /*n*/) { return true; })),
          called("kayles", HeapTwin::octal("0.77")),
          called("dawson", HeapTwin::octal("0.137")),
          called("officers", HeapTwin::octal("0.6")),
          HeapTwin::grundy(),
          HeapTwin::octal("4.7"),
          HeapTwin::octal("0.0"),
          take("1,3,4", [](U n) { return n == 1 || n == 3 || n == 4; }),
          take("3", [](U n) { return n == 3; }),
          take("2..6", [](U n) { return n >= 2 && n <= 6; }),
          take("3..", [](U n) { return n >= 3; }),
          take("1,4..", [](U n) { return n == 1 || n >= 4; }),
          take("odd", [](U n) { return n % 2 == 1; }),
          take("even", [](U n) { return n % 2 == 0; }),
          take("primes", prime),
          take("squares", terms(1, 4, [](U a, U b) { return 2 * b - a + 2; })),
          take("triangular", terms(1, 3, [](U a, U b) { return 2 * b - a + 1; })),
          take("fibonacci", terms(1, 2, [](U a, U b) { return a + b; })),
          take("powers(2)", terms(1, 2, times)),
          take("powers(3)", terms(1, 3, times)),
          take("powers(6)", terms(1, 6, times))};
}

HeapTwin random_octal(Random& random, uint64_t digits) {
  std::string code = random.percent(15) ? "4." : "0.";
  const uint64_t zeros = digits > 8 ? random.pick({0, 80}) : 0;
  while (code.size() < 2 + digits) code += "01234567"[random.percent(zeros) ? 0 : random.below(8)];
  return HeapTwin::octal(code);
}

HeapTwin random_subtraction(Random& random, uint64_t most) {
  std::set<uint64_t> amounts;
  std::string text;
  for (uint64_t ranges = random.between(1, 4); ranges > 0; --ranges) {
    const uint64_t first = random.between(1, most);
    const uint64_t last = random.percent(70) ? first : random.between(first, most);
    for (uint64_t n = first; n <= last; ++n) amounts.insert(n);
    text += std::to_string(first) + ".." + std::to_string(last) + (ranges > 1 ? "," : "");
  }
  return HeapTwin::subtraction(text, [amounts](uint64_t n) { return amounts.contains(n); });
}

std::vector<uint64_t> values_of(const heaps::Table& table) {
  std::vector<uint64_t> values;
  for (uint64_t heap = 0; heap <= table.size(); ++heap) values.push_back(table.value(heap));
  return values;
}

}  // namespace xorboard::test
