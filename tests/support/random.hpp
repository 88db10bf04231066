#pragma once

#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <random>

namespace xorboard::test {

/// How many random cases to run: `usual`, times XORBOARD_TEST_SCALE for a long run.
inline int rounds(int usual) {
  const char* scale = std::getenv("XORBOARD_TEST_SCALE");
  return scale == nullptr ? usual : 1 + static_cast<int>(usual * std::strtod(scale, nullptr));
}

/// Seeded draws that are the same with every standard library.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}
  std::uint64_t word() { return engine_(); }
  std::uint64_t below(std::uint64_t bound) { return engine_() % bound; }
  std::uint64_t between(std::uint64_t low, std::uint64_t high) {
    return low + below(high - low + 1);
  }
  bool percent(std::uint64_t chance) { return below(100) < chance; }
  template <class T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[below(choices.size())];
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace xorboard::test
