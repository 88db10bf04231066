// A run's sum is the XOR of two prefix sums. Coin n tallies the prefix sums at which its runs
// start; that one tally gives both its value and the changes that its moves make.
#include <algorithm>
#include <array>

#include "coins/laws/laws.hpp"
#include "coins/laws/tabulated.hpp"
#include "kernels/tallies.hpp"

namespace xorboard::coins {
namespace {

// Neighbouring coins are tallied together, so that each length is loaded once for them all and
// their prefix sums come from one cache line. On Zen 5, 16 beat 8 and 32 by about a tenth.
constexpr std::size_t kBatch = 16;
// Past this the tallies leave the cache, and the plain table takes over.
constexpr std::size_t kMostValues = 4096;
constexpr std::size_t kLanes = kernels::kTallyLanes;

using Tally = std::uint16_t;
// The spare lanes keep one value's tallies out of one set of the cache.
using Tallies = std::array<std::array<Tally, kMostValues + kLanes>, kBatch>;

class RunTable : public Tabulated {
 public:
  RunTable(const Rules& rules, const NumberSet& lengths, std::uint64_t extent, Job& job)
      : Tabulated(rules, {extent}, job), lengths_(lengths) {}

  Natural count(Block block, const Natural& change) override {
    if (!is_whole_row(block)) return Tabulated::count(block, change);
    return change < moves_.size() ? moves_[low_word(change)] : 0;
  }

  void changes(Block block, const ChangeVisitor& visit) override {
    if (!is_whole_row(block)) return Tabulated::changes(block, visit);
    visit_tally(moves_, visit);
  }

 private:
  [[nodiscard]] bool is_whole_row(Block block) const {
    return !moves_.empty() && length(block[0]) == table_.size();
  }

  std::size_t fill_start() override {
    const std::size_t coins = table_.size();
    if (lengths_.most_up_to(coins) > UINT16_MAX) return 0;
    const auto memory = job_.reserve(sizeof(Tallies) + 4.0 * kLanes * kMostValues, "the tallies");
    std::vector<std::size_t> lengths;
    lengths_.for_each({1, coins}, [&](std::uint64_t length) {
      lengths.push_back(length);
      return true;
    });
    Buffer<Tally> prefixes(coins + 2 * kBatch);
    Buffer<Tallies> tallies(1);
    recent_ = Buffer<std::uint32_t>(kLanes * kMostValues);
    moves_.assign(kMostValues, 0);

    const auto long_ones = std::lower_bound(lengths.begin(), lengths.end(), kBatch);
    auto unfit = long_ones;
    for (std::size_t first = 0; first < coins; first += kBatch) {
      if (first % 256 == 0) job_.report("valuing", static_cast<double>(first) / coins);
      if (first % (UINT16_MAX + 1) == 0) gather_recent();
      while (unfit != lengths.end() && *unfit <= first + 1) ++unfit;
      tally_batch(&prefixes[first + 1], {long_ones, unfit}, tallies[0]);
      for (std::size_t n = first; n < std::min(coins, first + kBatch); ++n) {
        Tally* tally = tallies[0][n - first].data();
        for (auto at = lengths.begin(); at != long_ones && *at <= n + 1; ++at) {
          ++tally[prefixes[n + 1 - *at]];
        }
        for (auto at = unfit; at != lengths.end() && *at <= n + 1; ++at) {
          ++tally[prefixes[n + 1 - *at]];
        }
        std::size_t value = 0;
        while (value < kMostValues && tally[value ^ prefixes[n]] != 0) ++value;
        if (value == kMostValues) {
          moves_.clear();
          return n;
        }
        table_.set(n, value);
        prefixes[n + 1] = static_cast<Tally>(prefixes[n] ^ value);
        spend(tally, prefixes[n + 1]);
      }
    }
    gather_recent();
    recent_ = {};
    return coins;
  }

  static void tally_batch(const Tally* ends, std::span<const std::size_t> lengths,
                          Tallies& tallies) {
    for (const std::size_t length : lengths) {
      const Tally* starts = ends - length;
      __builtin_prefetch(starts + 2 * kBatch);
      for (std::size_t i = 0; i < kBatch; ++i) ++tallies[i][starts[i]];
    }
  }

  [[nodiscard]] std::size_t values() const {
    return std::max(kLanes, std::size_t{1} << table_.width());
  }

  /// Adds a coin's tally to the moves by change, start XOR `end`, and clears it. The low bits of
  /// `end` choose a table instead, so that the lanes stay in order and the loop runs on vectors.
  void spend(Tally* tally, std::size_t end) {
    kernels::spend_tallies(&recent_[end % kLanes * kMostValues], tally, values(),
                           end - end % kLanes);
  }

  /// Due every 2^16 coins, before a 32-bit sum can overflow.
  void gather_recent() {
    for (std::size_t low = 0; low < kLanes; ++low) {
      for (std::size_t i = 0; i < values(); ++i) {
        moves_[i ^ low] += std::exchange(recent_[low * kMostValues + i], 0);
      }
    }
  }

  const NumberSet& lengths_;
  Buffer<std::uint32_t> recent_;
  std::vector<std::uint64_t> moves_;  // of the whole row, by their change; empty if not known
};

}  // namespace

std::unique_ptr<Analysis> run_table(const Rules& rules, const NumberSet& lengths,
                                    std::uint64_t extent, Job& job) {
  return std::make_unique<RunTable>(rules, lengths, extent, job);
}

}  // namespace xorboard::coins
