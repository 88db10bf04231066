#include "lights/fewest/classes/light_words.hpp"

#include <atomic>
#include <cmath>
#include <mutex>

#include "lights/fewest/walsh_columns.hpp"
#include "lights/fewest/waves.hpp"

namespace xorboard::lights {
namespace {

/// The lightest words that have come so far. When they are too many, the heaviest weight goes, so
/// the list that remains does not depend on their order.
class Sieve {
 public:
  /// A word weighs half of `twice_mean` less its value in the transform.
  Sieve(std::int64_t twice_mean, std::size_t weights, double most)
      : twice_mean_(twice_mean), most_(most), words_(weights), least_value_(least_value_now()) {}

  [[nodiscard]] std::int32_t least_value() const { return least_value_; }

  void take(std::vector<WalshPeak>& found) {
    const std::scoped_lock lock(mutex_);
    for (const WalshPeak& each : found) {
      const auto weight = static_cast<std::size_t>((twice_mean_ - each.value) / 2);
      if (weight >= words_.size()) continue;
      words_[weight].push_back(each.at);
      for (++count_; static_cast<double>(count_) > most_; words_.pop_back())
        count_ -= words_.back().size();
    }
    least_value_ = least_value_now();
    found.clear();
  }

  LightWords words() && { return std::move(words_); }

 private:
  [[nodiscard]] std::int32_t least_value_now() const {
    return static_cast<std::int32_t>(twice_mean_ + 2 - 2 * std::ssize(words_));
  }

  std::int64_t twice_mean_;
  double most_;
  LightWords words_;
  std::uint64_t count_ = 0;
  std::atomic<std::int32_t> least_value_;
  std::mutex mutex_;
};

/// How many weights, from 0, would hold this share of the words if they had a normal distribution.
std::size_t weights_for(double share, double mean, double variance, std::size_t buttons) {
  if (share >= 0.5 || variance == 0) return buttons + 1;
  auto weights = static_cast<std::size_t>(mean) + 1;
  const auto share_below = [&](double weight) {
    return std::erfc((mean - weight) / std::sqrt(2 * variance)) / 2;
  };
  while (weights > 1 && share_below(static_cast<double>(weights) - 1.5) > share) --weights;
  return weights;
}

}  // namespace

std::optional<LightWords> light_words(std::span<const Generator> generators, const ValueGrid& start,
                                      const BlockFilter& filter, double orbit, double wanted,
                                      const Deadline& deadline, Job& job) {
  const unsigned bits = generators.size();
  const std::uint64_t words = Word{1} << bits;
  auto memory = job.reserve(static_cast<double>(start.cells()) * 48, "the search");
  std::vector<WalshColumn> columns = columns_of(generators, start, {}, job);
  auto twice_mean = static_cast<std::int64_t>(start.cells());
  for (const WalshColumn& column : columns) twice_mean -= column.mask == 0 ? column.weight : 0;
  const kernels::WalshPlan plan = plan_for(columns, std::min(bits, filter.bits), job);
  double variance = 0;
  for (const WalshColumn& column : columns) variance += 0.25 * column.weight * column.weight;
  Sieve sieve(twice_mean,
              weights_for(wanted / static_cast<double>(words), static_cast<double>(twice_mean) / 2,
                          variance, start.cells()),
              kListMargin * wanted / orbit);

  if (words < plan.piece()) {
    std::vector<WalshPeak> found;
    const std::vector<std::int32_t> table = whole_transform(columns, bits);
    for (Word word = 0; word < words; ++word) {
      if (table[word] >= sieve.least_value()) found.push_back({table[word], word});
    }
    sieve.take(found);
    return std::move(sieve).words();
  }
  const std::uint64_t task_size = std::min(words, std::max(kTaskSolutions, plan.piece()));
  const unsigned threads = task_size == words ? 1 : job.threads();
  memory.add(1.0 * threads * plan.table_blocks() * sizeof(kernels::Block), "the search");
  std::vector<Buffer<kernels::Block>> tables(job.threads());
  const auto transform = [&](std::uint64_t task, unsigned worker) {
    constexpr std::size_t kWordsAtOnce = 1 << 12;
    if (tables[worker].empty()) tables[worker] = Buffer<kernels::Block>(plan.table_blocks());
    std::vector<WalshPeak> found;
    for (Word first = task * task_size; first < (task + 1) * task_size; first += plan.piece()) {
      if (filter.wanted && !filter.wanted(first >> filter.bits)) continue;
      kernels::walsh_above(plan, first, sieve.least_value(), tables[worker].data(), found);
      if (found.size() >= kWordsAtOnce) sieve.take(found);
    }
    sieve.take(found);
  };
  if (!run_in_waves(words / task_size, deadline, job, transform, [] {})) return std::nullopt;
  return std::move(sieve).words();
}

}  // namespace xorboard::lights
