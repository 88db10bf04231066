#include "lights/fewest/classes/join.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <optional>

#include "kernels/bit_strings.hpp"

namespace xorboard::lights {
namespace {

using kernels::Block;

/// For each word of a class, in a pair and in making a row; measured on 95×95, on Ice Lake.
constexpr double kPairWordNanoseconds = 0.1;
constexpr double kRowWordNanoseconds = 1;
constexpr std::size_t kHeldBytes = 24 << 10;
/// Rows that are streamed past the held ones between two polls: under a millisecond.
constexpr std::size_t kStreamedAtOnce = 2048;
/// A task has at least about so many pairs.
constexpr double kTaskPairs = 1 << 17;

}  // namespace

/// One thread's share of `try_all`.
class Join::Worker {
 public:
  struct Shared {
    std::uint64_t weight;
    std::uint64_t least_in_last;
    Incumbent& best;
    std::atomic<std::uint64_t> total;  // of `best`
    std::mutex mutex;
  };

  Worker(const Join& join, Shared& shared)
      : join_(join),
        shared_(shared),
        scratch_(kernels::near_pairs_blocks(join.most_held_, join.words_)) {}

  void try_lists(Lists lists, Job& job) {
    auto& [first, second] = lists;
    while (!first.empty()) {
      const auto key_of = [&](unsigned side) {
        return [bits = join_.own_bits_[side]](Word word) { return word >> bits; };
      };
      const Word key = key_of(0)(first[0]);
      const std::size_t alike = std::ranges::upper_bound(first, key, {}, key_of(0)) - first.begin();
      // Clang 14 cannot compile the library's equal_range.
      const std::span partners(std::ranges::lower_bound(second, key, {}, key_of(1)),
                               std::ranges::upper_bound(second, key, {}, key_of(1)));
      try_alike({first.first(alike), partners}, job);
      first = first.subspan(alike);
    }
  }

 private:
  /// The words have one key. The shorter list is held, and the longer streamed past it.
  void try_alike(const Lists& lists, Job& job) {
    const std::array<std::uint64_t, 2> rows = {lists[0].size(),
                                               std::uint64_t{lists[1].size()} << join_.free_bits_};
    const unsigned held = rows[0] <= std::max<std::uint64_t>(rows[1], join_.most_held_) &&
                                  rows[1] >= kernels::kHeldTogether
                              ? 0
                              : 1;
    const auto some = [&](unsigned side, std::uint64_t first,
                          std::uint64_t most) -> kernels::RowList {
      const std::size_t count = std::min(most, rows[side] - first);
      if (side == 0) return {join_.sides_[0].tables, lists[0].subspan(first, count)};
      second_.resize(count);
      for (std::uint64_t i = first; i < first + count; ++i) {
        const Word own = lists[1][i >> join_.free_bits_] & low_bits(join_.own_bits_[1]);
        second_[i - first] = own << join_.free_bits_ | (i & low_bits(join_.free_bits_));
      }
      return {join_.sides_[1].tables, second_};
    };
    for (std::uint64_t i = 0; i < rows[held]; i += join_.most_held_) {
      const kernels::RowList in_cache = some(held, i, join_.most_held_);
      for (std::uint64_t j = 0; j < rows[1 - held]; j += kStreamedAtOnce) {
        job.poll();
        const std::int64_t most = static_cast<std::int64_t>(shared_.total - shared_.weight);
        kernels::near_pairs(in_cache, some(1 - held, j, kStreamedAtOnce),
                            {join_.words_, join_.early_words_, most,
                             most - static_cast<std::int64_t>(shared_.least_in_last)},
                            scratch_.data(), found_);
        offer_found(held);
      }
    }
  }

  void offer_found(unsigned held) {
    std::ranges::sort(found_, {}, &kernels::NearPair::distance);
    for (const kernels::NearPair& pair : found_) {
      if (shared_.weight + pair.distance > shared_.total) break;
      ValueGrid presses = join_.origin_;
      add_word(presses, join_.sides_[held].generators, pair.held);
      add_word(presses, join_.sides_[1 - held].generators, pair.streamed);
      const std::scoped_lock lock(shared_.mutex);
      shared_.best.offer(presses);
      shared_.total = shared_.best.total();
    }
    found_.clear();
  }

  const Join& join_;
  Shared& shared_;
  Buffer<Block> scratch_;
  std::vector<Word> second_;
  std::vector<kernels::NearPair> found_;
};

Join::Join(const PairBasis& basis, const ValueGrid& origin, const Places& third, const Places& last,
           Job& job)
    : origin_(origin),
      key_bits_(basis.shared.size()),
      own_bits_{static_cast<unsigned>(basis.own[0].size()),
                static_cast<unsigned>(basis.own[1].size())},
      free_bits_(basis.free.size()),
      early_words_(words_for(third.size())),
      words_(early_words_ + words_for(last.size())),
      most_held_(kernels::kHeldTogether *
                 std::max<std::size_t>(1, kHeldBytes / sizeof(Block) / words_)),
      memory_(job) {
  const std::size_t blocks = ceil_div(words_, Block::kWords);
  const auto add_pattern = [&](Block* row, const ValueGrid& presses) {
    xor_bits(row->words, 0, presses.gathered(third, job).bits().draw(), 0, third.size());
    xor_bits(row->words, 64 * early_words_, presses.gathered(last, job).bits().draw(), 0,
             last.size());
  };
  sides_[0].generators = basis.seen_by(0);
  sides_[1].generators = basis.unseen_by(0);
  memory_.add(1.0 * job.threads() * kernels::near_pairs_blocks(most_held_, words_) * sizeof(Block),
              "the search");
  for (Side& side : sides_) {
    const std::size_t bits = side.generators.size();
    const std::size_t tables = std::max<std::size_t>(1, ceil_div(bits, 8));
    memory_.add(256.0 * tables * blocks * sizeof(Block), "the search");
    side.rows = Buffer<Block>(256 * tables * blocks);
    side.tables = {side.rows.data(), tables, blocks};
    if (&side == sides_.data()) add_pattern(side.rows.data(), origin);
    for (std::size_t bit = 0; bit < bits; ++bit) {
      Buffer<Block> added(blocks);
      add_pattern(added.data(), side.generators[bits - 1 - bit].presses);
      Block* table = side.rows.data() + bit / 8 * 256 * blocks;
      const std::size_t half = std::size_t{1} << bit % 8;
      for (std::size_t i = 0; i < half; ++i)
        kernels::xor_words(table[(half + i) * blocks].words, table[i * blocks].words,
                           added[0].words, words_);
    }
  }
}

double Join::pair_cost(double buttons) { return kPairWordNanoseconds * (4 + buttons / 64); }

double Join::cost(double first, double second) const {
  second = std::ldexp(second, static_cast<int>(free_bits_));
  const double pairs = std::ldexp(first * second, -static_cast<int>(key_bits_));
  return pairs * pair_cost(64.0 * early_words_) +
         (first + second) * kRowWordNanoseconds * early_words_;
}

void Join::try_all(std::span<const Lists> lists, std::uint64_t weight, std::uint64_t least_in_last,
                   Incumbent& best, Job& job) const {
  std::vector<Lists> tasks;
  for (const auto& [first, second] : lists) {
    const double partners = std::ldexp(second.size(), static_cast<int>(free_bits_ - key_bits_));
    const auto at_once =
        round_up(1 + static_cast<std::uint64_t>(kTaskPairs / (1 + partners)), most_held_);
    for (std::size_t i = 0; i < first.size(); i += at_once)
      tasks.push_back(
          {first.subspan(i, std::min<std::uint64_t>(at_once, first.size() - i)), second});
  }
  // The longest go first, so that the threads end together.
  std::ranges::stable_sort(tasks, std::greater(), [](const Lists& task) {
    return std::uint64_t{task[0].size()} * task[1].size();
  });
  Worker::Shared shared{weight, least_in_last, best, best.total()};
  std::vector<std::optional<Worker>> workers(job.threads());
  job.parallel_for(tasks.size(), [&](std::size_t i, unsigned worker) {
    if (!workers[worker]) workers[worker].emplace(*this, shared);
    workers[worker]->try_lists(tasks[i], job);
  });
}

}  // namespace xorboard::lights
