// The Walsh–Hadamard method for q states. Let ω be a root of unity of order q, and write the number
// of presses v, from 0 to q − 1, as Σ_k F_k·ω^(kv). Solution y presses a button s + g·y times,
// where s is its value in one solution and g its values in the generators. So the total of solution
// y is
//
//     Σ_buttons Σ_k F_k·ω^(ks) · ω^(kg·y),
//
// which is the Fourier transform of a table that has F_k·ω^(ks) added at kg for each button and k.
// It is computed modulo a prime that is above any total, and so is exact.
#include <algorithm>
#include <array>

#include "algebra/modulus.hpp"
#include "lights/fewest/enumerate.hpp"
#include "lights/fewest/tie_breaker.hpp"
#include "lights/fewest/waves.hpp"

namespace xorboard::lights {
namespace {

/// Below this, 256 products add up within a word.
constexpr std::uint64_t kPrimeBound = 1 << 28;
/// For each q up to 256, some prime that is 1 modulo q lies this near the bound.
constexpr std::uint64_t kPrimeMargin = 1 << 16;
/// A button's key has a digit for each generator, and 8 bits for its own value.
constexpr double kMostKeyBits = 55;
/// Solutions in one table. Larger ones leave the cache.
constexpr std::uint64_t kMostBlock = 1 << 20;
constexpr std::uint64_t kLeastBlock = 1 << 14;
/// Nanoseconds, measured with 3, 5 and 101 states on Zen 5: to find the prime, to sort a button,
/// and for a division.
constexpr double kPrimeNanoseconds = 1e6;
constexpr double kSortNanoseconds = 60;
constexpr double kDivisionNanoseconds = 3;

/// The integers modulo a prime, with a root of unity of order q.
class RootField {
 public:
  explicit RootField(unsigned q) : powers_(q, 1), terms_(std::size_t{q} * q) {
    prime_ = (kPrimeBound - 2) / q * q + 1;
    while (!is_prime(prime_)) prime_ -= q;
    for (std::uint64_t base = 2; std::ranges::count(powers_, 1) > 1; ++base) {
      const std::uint64_t root = power(base, (prime_ - 1) / q);
      for (unsigned i = 1; i < q; ++i) powers_[i] = powers_[i - 1] * root % prime_;
    }
    const std::uint64_t inverse = power(q, prime_ - 2);
    for (unsigned k = 0; k < q; ++k) {
      std::uint64_t sum = 0;
      for (unsigned v = 0; v < q; ++v) sum += v * powers_[(q - k) * v % q];
      const std::uint64_t coefficient = sum % prime_ * inverse % prime_;
      for (unsigned s = 0; s < q; ++s)
        terms_[s * q + k] = coefficient * powers_[k * s % q] % prime_;
    }
  }

  /// F_k·ω^(ks), for each k.
  [[nodiscard]] std::span<const std::uint32_t> terms(unsigned s) const {
    return std::span(terms_).subspan(s * powers_.size(), powers_.size());
  }

  void reduce(std::span<std::uint64_t> table) const {
    for (std::uint64_t& entry : table) entry %= prime_;
  }

  /// Transforms along the digit that has this order and this place value.
  void transform(std::span<std::uint64_t> table, std::size_t order, std::size_t place) const {
    std::vector<std::uint32_t> roots(order * order);
    for (std::size_t i = 0; i < roots.size(); ++i) {
      roots[i] = powers_[(i / order) * (i % order) % order * (powers_.size() / order)];
    }
    std::array<std::uint32_t, 256> line{};
    for (std::size_t high = 0; high < table.size(); high += order * place) {
      for (std::size_t at = high; at < high + place; ++at) {
        for (std::size_t x = 0; x < order; ++x) line[x] = table[at + x * place];
        for (std::size_t y = 0; y < order; ++y) {
          std::uint64_t sum = 0;
          for (std::size_t x = 0; x < order; ++x)
            sum += std::uint64_t{line[x]} * roots[y * order + x];
          table[at + y * place] = sum % prime_;
        }
      }
    }
  }

 private:
  [[nodiscard]] std::uint64_t power(std::uint64_t base, std::uint64_t exponent) const {
    std::uint64_t result = 1;
    for (; exponent > 0; exponent /= 2, base = base * base % prime_) {
      if (exponent % 2 != 0) result = result * base % prime_;
    }
    return result;
  }

  std::uint64_t prime_;
  std::vector<std::uint64_t> powers_;  // of ω
  std::vector<std::uint32_t> terms_;
};

/// Generators with the same sums, each of which is 0 when taken `order` times, as a digit of the
/// transform must be. Of those that are left, the entry of the highest order is cleared in the
/// others; that is Smith's elimination.
std::vector<Generator> cyclic_generators(std::span<const Generator> generators, Job& job) {
  const unsigned q = generators[0].presses.modulus();
  std::vector<Generator> cyclic;
  for (const PrimePower power : prime_powers(q)) {
    std::vector<ValueGrid> left;
    for (const Generator& generator : generators) {
      if (generator.order % power.prime == 0) left.push_back(generator.presses);
    }
    for (unsigned order = power.value; order > 1; order /= power.prime) {
      for (std::size_t i = 0; i < left.size(); ++i) {
        job.poll();
        ValueGrid lowered = left[i];
        lowered.scale(order / power.prime);
        const std::uint64_t cell = lowered.next_nonzero(0);
        if (cell == lowered.cells()) continue;
        cyclic.push_back({std::exchange(left[i], ValueGrid(1, lowered.cells(), q)), order});
        const ValueGrid& pivot = cyclic.back().presses;
        for (ValueGrid& other : left) {
          other.add(pivot, quotient(negated(other.get(cell), q), pivot.get(cell), q));
        }
      }
    }
  }
  return cyclic;
}

/// Buttons that are alike in the generators and in the first solution.
struct Likeness {
  std::uint64_t key = 0;  ///< their digits, the first generator's being the lowest, and then a byte
  std::uint64_t cost = 0;  ///< of one press of each
};

std::vector<Likeness> likenesses_of(std::span<const Generator> digits, const ValueGrid& start,
                                    const PressCosts& costs, Job& job) {
  std::vector<Likeness> all;
  all.reserve(start.cells());
  // Digit d stands for d·q/order presses.
  std::vector<std::array<std::uint64_t, 256>> parts(digits.size());
  std::uint64_t place = 256;
  for (std::size_t i = 0; i < digits.size(); place *= digits[i++].order) {
    for (unsigned d = 0; d < digits[i].order; ++d) {
      parts[i][d * start.modulus() / digits[i].order] = d * place;
    }
  }
  for (std::uint64_t cell = 0; cell < start.cells(); ++cell) {
    job.poll_at(cell);
    std::uint64_t key = start.get(cell);
    for (std::size_t i = 0; i < digits.size(); ++i) key += parts[i][digits[i].presses.get(cell)];
    all.push_back({key, costs.of(cell)});
  }
  sort_polling(all, job, [](const Likeness& each) { return each.key; });
  for (std::size_t i = 1; i < all.size(); ++i) {
    if (all[i].key == all[i - 1].key) all[i].cost += std::exchange(all[i - 1].cost, 0);
  }
  std::erase_if(all, [](const Likeness& each) { return each.cost == 0; });
  return all;
}

/// A table holds the solutions that differ in their first `digits` digits alone.
struct BlockPlan {
  std::size_t digits = 0;
  std::uint64_t size = 1;
  double nanoseconds = 0;  ///< for each table
};

/// Every table is filled anew from all the buttons, so it grows until that is the lesser part.
BlockPlan plan_blocks(std::span<const Generator> generators, double kinds_of_button) {
  const double q = generators[0].presses.modulus();
  BlockPlan plan;
  double per_entry = 0;
  for (const Generator& generator : generators) {
    if (plan.size * generator.order > kMostBlock) break;
    plan.size *= generator.order;
    per_entry += kDivisionNanoseconds + generator.order / 2.0;
    const double filling = kinds_of_button * (q * static_cast<double>(++plan.digits) +
                                              2 * kDivisionNanoseconds * generators.size());
    plan.nanoseconds = filling + plan.size * per_entry;
    if (plan.size >= kLeastBlock && plan.nanoseconds > 4 * filling) break;
  }
  return plan;
}

/// `block` has the digits past the table's own, which only move each button's first value.
void fill_table(std::span<std::uint64_t> table, std::uint64_t block, const BlockPlan& plan,
                std::span<const Generator> digits, std::span<const Likeness> likenesses,
                const RootField& field, Job& job) {
  const unsigned q = digits[0].presses.modulus();
  std::vector<unsigned> weights(digits.size());
  for (std::size_t i = plan.digits; i < digits.size(); block /= digits[i++].order) {
    weights[i] = block % digits[i].order * (q / digits[i].order);
  }
  std::vector<std::uint32_t> places(q);  // of kg, for each k
  std::uint64_t steps = 0;
  for (const Likeness& each : likenesses) {
    job.poll_at(steps++);
    std::ranges::fill(places, 0);
    std::uint64_t key = each.key / 256;
    unsigned value = each.key % 256;
    std::uint32_t place = 1;
    for (std::size_t i = 0; i < digits.size(); key /= digits[i++].order) {
      const unsigned order = digits[i].order;
      const unsigned digit = key % order;
      value += digit * weights[i];
      if (i >= plan.digits) continue;
      for (unsigned k = 0, multiple = 0; k < q; ++k) {
        places[k] += multiple * place;
        multiple = std::min(multiple + digit, multiple + digit - order);
      }
      place *= order;
    }
    const std::span<const std::uint32_t> terms = field.terms(value % q);
    for (unsigned k = 0; k < q; ++k) table[places[k]] += each.cost * terms[k];
  }
  field.reduce(table);
}

}  // namespace

std::optional<bool> enumerate_by_fourier(std::span<const Generator> generators, Incumbent& best,
                                         double nanoseconds, const Deadline& deadline, Job& job) {
  const auto cells = static_cast<double>(best.presses().cells());
  const unsigned q = best.presses().modulus();
  const double bits = size_in_bits(generators);
  const std::uint64_t dearest = best.costs().of_all(best.presses().cells()) * (q - 1);
  if (dearest > kPrimeBound - kPrimeMargin || bits > kMostKeyBits) return std::nullopt;
  const BlockPlan worst = plan_blocks(generators, std::min(cells, q * std::exp2(bits)));
  const double expected = kPrimeNanoseconds + cells * (kSortNanoseconds + 2.0 * generators.size()) +
                          std::exp2(bits) / worst.size * worst.nanoseconds;
  if (expected >= nanoseconds) return std::nullopt;
  const double tables = std::min<double>(job.threads(), std::ceil(std::exp2(bits) / kLeastBlock));
  const double bytes =
      cells * (sizeof(Likeness) + generators.size() + 4) +
      tables * sizeof(std::uint64_t) * std::min<double>(kMostBlock, std::exp2(bits));
  if (!job.has_room(bytes)) return std::nullopt;

  const auto memory = job.reserve(bytes, "the search");
  const ValueGrid start = best.presses();
  const std::vector<Generator> digits = cyclic_generators(generators, job);
  if (digits.empty()) return true;
  const std::vector<Likeness> likenesses = likenesses_of(digits, start, best.costs(), job);
  const BlockPlan plan = plan_blocks(digits, likenesses.size());
  std::uint64_t blocks = 1;
  for (std::size_t i = plan.digits; i < digits.size(); ++i) blocks *= digits[i].order;

  const RootField field(q);
  const TieBreaker ties(generators, digits, start);
  std::vector<TieBreaker::Found> found(job.threads());
  const auto measure = [&](std::uint64_t block, unsigned worker) {
    Buffer<std::uint64_t> table(plan.size);
    fill_table(table, block, plan, digits, likenesses, field, job);
    for (std::size_t i = 0, place = 1; i < plan.digits; place *= digits[i++].order) {
      job.poll();
      field.transform(table, digits[i].order, place);
    }
    TieBreaker::Found least = found[worker];
    for (std::size_t i = 0; i < table.size(); ++i) {
      ties.keep_better(least, {table[i], block * plan.size + i});
    }
    found[worker] = least;
  };
  return run_in_waves(blocks, deadline, job, measure, [&] { ties.offer(found, best); });
}

}  // namespace xorboard::lights
