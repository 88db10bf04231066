// Whether a value depends only on some trait of its place, and the small table that then gives it.
#include <fmt/format.h>

#include <cmath>
#include <map>
#include <numeric>

#include "impartial/patterns.hpp"

namespace xorboard::impartial {
namespace {

using Key = std::int64_t;

struct Trait {
  std::string name;
  /// The trait of the place with an index, or nothing for a place that is left out.
  std::function<std::optional<Key>(std::uint64_t)> key;
  std::string (*label)(Key) = [](Key number) { return std::to_string(number); };
};

struct Class {
  Natural value;
  std::uint64_t places = 0;
};

using Classes = std::map<Key, Class>;

/// Nothing if two places with one key differ in value.
std::optional<Classes> classes_of(const Trait& trait, std::uint64_t size, const ValueAt& value,
                                  Job& job) {
  constexpr double kClassBytes = 96;
  Job::Reservation memory(job);
  Classes classes;
  for (std::uint64_t i = 0; i < size; ++i) {
    if (i % 1024 == 0) job.poll();
    const std::optional<Key> key = trait.key(i);
    if (!key) continue;
    Class& found = classes[*key];
    if (found.places++ == 0) {
      found.value = value(i);
      memory.add(kClassBytes, "looking for a law");
    } else if (found.value != value(i)) {
      return {};
    }
  }
  return classes;
}

/// How unlikely the agreement would be, in bits, if the same values were dealt out at random.
double evidence(const Classes& classes) {
  std::map<Natural, double> frequency;
  double places = 0;
  for (const auto& [key, each] : classes) {
    frequency[each.value] += static_cast<double>(each.places);
    places += static_cast<double>(each.places);
  }
  double bits = 0;
  for (const auto& [key, each] : classes) {
    bits += static_cast<double>(each.places - 1) * std::log2(places / frequency[each.value]);
  }
  return bits;
}

constexpr std::size_t kMostEntries = 40;

std::string short_value(const Natural& value) {
  constexpr std::uint64_t kWidestShown = 256;
  if (value.bit_width() <= kWidestShown) return to_string(value);
  return fmt::format("a value of {} bits", value.bit_width());
}

/// The words for the trait that explains the values with the smallest table.
std::optional<std::string> best_trait(const std::vector<Trait>& traits, double least_evidence,
                                      std::uint64_t size, const ValueAt& value, Job& job,
                                      std::uint64_t most_entries = UINT64_MAX) {
  const Trait* best = nullptr;
  Classes table;
  for (const Trait& trait : traits) {
    std::optional<Classes> classes = classes_of(trait, size, value, job);
    if (!classes || classes->size() > most_entries || evidence(*classes) < least_evidence) continue;
    if (best != nullptr && classes->size() >= table.size()) continue;
    best = &trait;
    table = std::move(*classes);
  }
  if (best == nullptr) return {};
  std::string text = "depends only on " + best->name + ":";
  std::size_t shown = 0;
  for (const auto& [key, each] : table) {
    if (shown++ == kMostEntries) return text + ", ...";
    text +=
        fmt::format("{} {} -> {}", shown > 1 ? "," : "", best->label(key), short_value(each.value));
  }
  return text;
}

Key digit_sum(std::uint64_t n, unsigned base) {
  Key sum = 0;
  for (; n > 0; n /= base) sum += static_cast<Key>(n % base);
  return sum;
}

/// Largest first.
std::vector<unsigned> prime_exponents(std::uint64_t n) {
  std::vector<unsigned> exponents;
  for (std::uint64_t p = 2; p * p <= n; p += p == 2 ? 1 : 2) {
    if (n % p == 0) exponents.push_back(0);
    for (; n % p == 0; n /= p) ++exponents.back();
  }
  if (n > 1) exponents.push_back(1);
  std::ranges::sort(exponents, std::greater());
  return exponents;
}

/// The least number with the same exponents.
Key least_alike(std::uint64_t n) {
  Key least = 1;
  std::uint64_t prime = 1;
  for (const unsigned exponent : prime_exponents(n)) {
    // `least` holds every smaller prime.
    for (++prime; std::gcd(prime, static_cast<std::uint64_t>(least)) > 1;) ++prime;
    for (unsigned i = 0; i < exponent; ++i) least *= static_cast<Key>(prime);
  }
  return least;
}

std::string exponents_label(Key key) {
  std::string text;
  for (const unsigned exponent : prime_exponents(key)) {
    text += (text.empty() ? "" : " ") + std::to_string(exponent);
  }
  return "(" + text + ")";
}

// A rule may count its places from 1 or from 0, so most traits are tried on n and on n - 1.
std::vector<Trait> row_traits(std::string_view letter) {
  std::vector<Trait> traits;
  for (const std::uint64_t first : {1, 0}) {
    const std::string n = fmt::format("{}{}", letter, first == 1 ? "" : " - 1");
    traits.push_back({"the lowest set bit of " + n, [first](std::uint64_t i) {
                        return static_cast<Key>((i + first) & -(i + first));
                      }});
    traits.push_back({"the number of binary ones of " + n,
                      [first](std::uint64_t i) { return std::popcount(i + first); }});
    for (unsigned base = 10; base > 2; --base) {
      traits.push_back({fmt::format("the digit sum of {} in base {}", n, base),
                        [first, base](std::uint64_t i) { return digit_sum(i + first, base); }});
    }
  }
  traits.push_back({fmt::format("the exponents of the prime factors of {}", letter),
                    [](std::uint64_t i) { return least_alike(i + 1); }, exponents_label});
  return traits;
}

/// For the places from row and column `first` on.
std::vector<Trait> grid_traits(std::uint64_t cols, Key first) {
  const auto of = [=](Key (*trait)(Key, Key)) {
    return [=](std::uint64_t i) {
      const auto r = static_cast<Key>(i / cols + 1);
      const auto c = static_cast<Key>(i % cols + 1);
      return std::min(r, c) >= first ? std::optional(trait(r, c)) : std::nullopt;
    };
  };
  return {
      {"r + c", of([](Key r, Key c) { return r + c; })},
      {"r - c", of([](Key r, Key c) { return r - c; })},
      {"the smaller of r and c", of([](Key r, Key c) { return std::min(r, c); })},
      {"the greatest common divisor of r and c", of([](Key r, Key c) { return std::gcd(r, c); })}};
}

/// The first row or column: by a law, or else value by value.
std::string describe_edge(std::uint64_t size, const ValueAt& value, std::string_view subject,
                          std::string_view letter, Job& job) {
  if (auto law = row_dependence(size, value, subject, letter, job)) return law->text;
  std::string text = fmt::format("{} is worth", subject);
  for (std::uint64_t i = 0; i < size; ++i) {
    if (i == kMostEntries) return text + " ...";
    text += " " + short_value(value(i));
  }
  return text;
}

}  // namespace

std::optional<Law> row_dependence(std::uint64_t size, const ValueAt& value,
                                  std::string_view subject, std::string_view letter, Job& job,
                                  std::uint64_t most_entries) {
  // With 21 traits, chance passes this in about one table of 200.
  constexpr double kLeastBits = 12;
  const auto text = best_trait(row_traits(letter), kLeastBits, size, value, job, most_entries);
  if (!text) return {};
  return Law{"dependence", fmt::format("{} {}", subject, *text)};
}

std::optional<Law> grid_dependence(std::uint64_t rows, std::uint64_t cols, const ValueAt& value,
                                   Job& job) {
  // There are fewer traits here, and a game of many moves can be tabulated only to about 4x4.
  constexpr double kLeastBits = 7;
  if (std::min(rows, cols) < 2) return {};
  if (auto text = best_trait(grid_traits(cols, 1), kLeastBits, rows * cols, value, job)) {
    return Law{"dependence", "coin (r, c) " + *text};
  }
  if (std::min(rows, cols) < 3) return {};
  const auto text = best_trait(grid_traits(cols, 2), kLeastBits, rows * cols, value, job);
  if (!text) return {};
  const auto down = [&](std::uint64_t row) { return value(row * cols); };
  return Law{"dependence", fmt::format("past the first row and column, coin (r, c) {}; {}; {}",
                                       *text, describe_edge(cols, value, "coin (1, c)", "c", job),
                                       describe_edge(rows, down, "coin (r, 1)", "r", job))};
}

}  // namespace xorboard::impartial
