// Finds a formula by trying all, in order of cost. Those that agree on a sample of the points are
// merged, and only one that fits the sample is tried on the rest.
#include <set>
#include <unordered_map>

#include "base/random.hpp"
#include "laws/formula.hpp"

namespace xorboard::laws {
namespace {

using enum Op;

// With these, a search that finds nothing takes about a second.
constexpr std::size_t kSample = 12;
constexpr std::size_t kMostKept = 200'000;
constexpr std::uint64_t kMostSteps = 80'000'000;

/// A formula's values on the sample.
using Row = std::array<Small, kSample>;

/// Whether it counts the digits or the factors of a number.
bool counts(Op op) {
  return (op >= kTwos && op <= kDistinctPrimes) || op == kDigitSum || op == kDigits;
}

/// The first points, where a law is least regular; then points with new values, since a rare value
/// tells most; then any.
std::vector<Point> sample_of(std::span<const Point> points) {
  std::vector<Point> pool;
  for (const Point& point : points) {
    if (!point.value.is_wide()) pool.push_back(point);
  }
  std::vector<Point> sample(pool.begin(),
                            pool.begin() + std::min<std::ptrdiff_t>(2, std::ssize(pool)));
  Random(1).shuffle(pool);
  std::set<Small> seen;
  for (const Point& point : pool) {
    if (sample.size() < 2 * kSample / 3 && seen.insert(point.value.small()).second)
      sample.push_back(point);
  }
  for (std::size_t i = 1; !pool.empty() && sample.size() < kSample; ++i)
    sample.push_back(pool[(kSample * pool.size() - i) % pool.size()]);
  // The first points would make poor tests, and so go last.
  if (!sample.empty()) std::rotate(sample.begin(), sample.begin() + 2, sample.end());
  return sample;
}

/// The last point that the formula gets wrong, if it gets nearly all right.
std::optional<Point> rare_miss(const Formula& formula, std::span<const Point> points) {
  std::optional<Point> last;
  std::size_t misses = 0;
  for (const Point& point : points) {
    if (point.value.is_wide() || formula.value(point.place) == point.value) continue;
    if (++misses > points.size() / 8) return {};
    last = point;
  }
  return last;
}

class Enumeration {
 public:
  Enumeration(const std::vector<Point>& sample, int most,
              const std::function<bool(const Formula&)>& accepts, Job& job)
      : most_(most), accepts_(accepts), job_(job), memory_(job) {
    constexpr Small kLargestConstant = 64;
    for (std::size_t i = 0; i < kSample; ++i) target_[i] = sample[i].value.small();
    target_shape_ = shape_of(target_);
    on_grid_ = std::ranges::any_of(sample, [](const Point& point) { return point.place[0] != 0; });
    for (Small constant = 1; constant <= kLargestConstant; ++constant) add_seed(constant, sample);
    // A law may count from 0 or from 1, so a step of 1 comes cheap.
    for (Small axis = on_grid_ ? 0 : 1; axis < 2; ++axis) {
      for (const Small step : {0, -1, 1}) {
        Formula seed = plus(Formula::variable(axis), step);
        seed.cost = step == 0 ? 1 : 2;
        add_seed(seed, sample);
      }
    }
  }

  std::optional<Formula> run(int depth) {
    for (int cost = 1; cost <= std::min(most_, depth) && steps_ < kMostSteps; ++cost) {
      const std::size_t kept = kept_.size();
      levels_.push_back(kept);
      for (std::uint32_t i = 0; i < seeds_.size(); ++i) {
        if (seeds_[i].first.cost == cost) consider({seeds_[i].second, kNumber, cost, i});
      }
      for (auto op = static_cast<int>(kPowerOfTwo); op < static_cast<int>(kNimProduct); ++op)
        combine(static_cast<Op>(op), cost);
      if (on_grid_) combine(kNimProduct, cost);
      if (kept_.size() > kept) meet();
    }
    return best_;
  }

 private:
  /// An operation on the entries `a` and `b`, or the seed `a`.
  struct Entry {
    Row row;
    Op op;
    int cost;
    std::uint32_t a;
    std::uint32_t b;
  };

  static Word hash_of(const Row& row, Word less = 0) {
    Word hash = 0;
    for (const Small value : row) hash = (std::rotl(hash, 29) + value - less) * 0x9E3779B97F4A7C15;
    return hash;
  }

  /// The same for rows that differ by a constant.
  static Word shape_of(const Row& row) { return hash_of(row, row[0]); }

  [[nodiscard]] bool is_constant(const Entry& entry) const {
    return entry.op == kNumber && seeds_[entry.a].first.op == kNumber;
  }

  void add_seed(const Formula& seed, const std::vector<Point>& sample) {
    Row& row = seeds_.emplace_back(seed, Row()).second;
    for (std::size_t i = 0; i < kSample; ++i)
      row[i] = seed.value(sample[i].place).value_or(0).small();
  }

  [[nodiscard]] Formula formula_of(const Entry& entry) const {
    if (entry.op == kNumber) return seeds_[entry.a].first;
    if (entry.op < kAdd) return {entry.op, {formula_of(kept_[entry.a])}};
    return {entry.op, {formula_of(kept_[entry.a]), formula_of(kept_[entry.b])}};
  }

  void combine(Op op, int cost) {
    const int left = cost - Formula(op, {}).cost;
    if (left < 1) return;
    for (std::size_t a = levels_[left - 1]; op < kAdd && a < levels_[left]; ++a)
      try_entry(op, cost, a, a);
    // Once no more are kept, `meet` finds all that these could.
    if (op < kAdd || (kept_.size() == kMostKept && (op == kAdd || op == kSubtract))) return;
    const bool ordered = !commutes(op);
    for (int second = ordered ? 1 : (left + 1) / 2; second < left; ++second) {
      const int first = left - second;
      for (std::size_t b = levels_[second - 1]; b < levels_[second]; ++b) {
        if (steps_ >= kMostSteps || cost > most_) return;
        if (takes_constant(op) && !is_constant(kept_[b])) break;
        const std::size_t end = !ordered && first == second ? b + 1 : levels_[first];
        for (std::size_t a = levels_[first - 1]; a < end; ++a) try_entry(op, cost, a, b);
      }
    }
  }

  void try_entry(Op op, int cost, std::uint32_t a, std::uint32_t b) {
    constexpr Small kLargestFactored = 1 << 16;  // except for the places themselves
    constexpr std::uint64_t kStepsForASlowOne = 8;
    job_.poll_at(tries_++);
    steps_ += op >= kGcd ? kStepsForASlowOne : 1;
    // A constant in disguise is hard to read. A count of a count takes so few values that it fits
    // by chance, until far past the table.
    if ((is_constant(kept_[a]) && is_constant(kept_[b])) || (counts(op) && counts(kept_[a].op)))
      return;
    const bool factors = (op == kPrimeFactors || op == kDistinctPrimes) && kept_[a].op != kNumber;
    Entry entry{{}, op, cost, a, b};
    for (std::size_t i = 0; i < kSample; ++i) {
      if (factors && kept_[a].row[i] > kLargestFactored) return;
      const std::optional<Small> value = apply_small(op, kept_[a].row[i], kept_[b].row[i]);
      if (!value) return;
      entry.row[i] = *value;
      if (kept_.size() == kMostKept && target_[i] - *value != target_[0] - entry.row[0]) return;
    }
    consider(entry);
  }

  void consider(const Entry& entry) {
    if (shape_of(entry.row) == target_shape_) offer(entry, entry.row[0]);
    if (kept_.size() == kMostKept || !by_row_.emplace(hash_of(entry.row), kept_.size()).second)
      return;
    if (kept_.size() % 256 == 0) memory_.add(256 * (2 * sizeof(Entry) + 96), "looking for a law");
    by_shape_.emplace(shape_of(entry.row), kept_.size());
    kept_.push_back(entry);
  }

  /// Where an operation can be undone, one operand tells what the other must be.
  void meet() {
    for (std::uint32_t a = 0; a < kept_.size(); job_.poll_at(tries_++), ++a) {
      const Row& own = kept_[a].row;
      for (const Op op : {kAdd, kSubtract, kXor}) {
        Row wanted{};
        for (std::size_t i = 0; i < kSample; ++i)
          wanted[i] = op == kAdd   ? target_[i] - own[i]
                      : op == kXor ? target_[i] ^ own[i]
                                   : own[i] - target_[i];
        const auto& index = op == kXor ? by_row_ : by_shape_;
        const auto b = index.find(op == kXor ? hash_of(wanted) : shape_of(wanted));
        if (b == index.end()) continue;
        const Entry& other = kept_[b->second];
        if (const auto first = apply_small(op, own[0], other.row[0]))
          offer({{}, op, kept_[a].cost + other.cost + 1, a, b->second}, *first);
      }
    }
  }

  /// A constant that is added at the end needs no search. `first` is the entry's first value.
  void offer(const Entry& entry, Small first) {
    constexpr std::uint64_t kStepsForACheck = 1000;
    const std::optional<Small> offset = apply_small(kSubtract, target_[0], first);
    if (entry.cost > most_ || !offset || steps_ > 2 * kMostSteps) return;
    const Formula formula = plus(formula_of(entry), *offset);
    steps_ += kStepsForACheck;
    job_.poll();
    if (formula.cost > most_ || !accepts_(formula)) return;
    best_ = formula;
    most_ = formula.cost - 1;
  }

  int most_;
  const std::function<bool(const Formula&)>& accepts_;
  Job& job_;
  Job::Reservation memory_;
  Row target_{};
  Word target_shape_ = 0;
  bool on_grid_ = false;
  std::vector<std::pair<Formula, Row>> seeds_;
  std::vector<Entry> kept_;
  std::vector<std::size_t> levels_;  // where those of cost 1, 2 and so on start
  std::unordered_map<Word, std::uint32_t> by_row_;
  std::unordered_map<Word, std::uint32_t> by_shape_;
  std::uint64_t tries_ = 0;
  std::uint64_t steps_ = 0;
  std::optional<Formula> best_;
};

}  // namespace

std::optional<Formula> find_formula(std::span<const Point> points, int most, int depth,
                                    const std::function<bool(const Formula&)>& accepts, Job& job) {
  constexpr int kMostWatched = 4;
  std::vector<Point> sample = sample_of(points);
  if (sample.empty()) return {};
  int watched = 0;
  std::optional<Point> missed;
  const auto watching = [&](const Formula& formula) {
    if (accepts(formula)) return true;
    if (!missed && watched++ < kMostWatched) missed = rare_miss(formula, points);
    return false;
  };
  std::optional<Formula> found = Enumeration(sample, most, watching, job).run(depth);
  if (found || !missed) return found;
  // The sample may have merged the law with one that nearly fits, as sqrt(n + 1) with sqrt(n).
  sample[kSample - 3] = *missed;
  return Enumeration(sample, most, accepts, job).run(depth);
}

}  // namespace xorboard::laws
