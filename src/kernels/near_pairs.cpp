// Each lane follows one held row, and a streamed row's words are broadcast. So no sum crosses
// lanes.
#include "kernels/near_pairs.hpp"

#include <algorithm>

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/near_pairs.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

class NearPairs {
 public:
  static void find(const RowList& held, const RowList& streamed, const Nearness& nearness,
                   Block* scratch, std::vector<NearPair>& found) {
    Word* const row = scratch->words;
    Word* const groups = scratch[held.tables.blocks].words;
    const std::size_t words = nearness.words;
    for (std::size_t i = 0; i < held.words.size(); ++i) {
      make_row(held.tables, held.words[i], row);
      Word* lane = groups + i / kLanes * kLanes * words + i % kLanes;
      for (std::size_t word = 0; word < words; ++word) lane[word * kLanes] = row[word];
    }
    const auto past_early = Set(kSigned, nearness.most_early + 1);
    const auto past_all = Set(kSigned, nearness.most + 1);
    for (const Word other : streamed.words) {
      make_row(streamed.tables, other, row);
      for (std::size_t first = 0; first < held.words.size(); first += kLanes) {
        const Word* group = groups + first * words;
        const auto early = differences(group, row, 0, nearness.early_words);
        if (AllFalse(kSigned, Lt(early, past_early))) continue;
        const auto all = Add(early, differences(group, row, nearness.early_words, words));
        if (AllFalse(kSigned, Lt(all, past_all))) continue;
        alignas(64) std::int64_t distances[kLanes];
        Store(IfThenElse(Lt(early, past_early), all, past_all), kSigned, distances);
        for (std::size_t i = first; i < std::min(first + kLanes, held.words.size()); ++i) {
          if (distances[i - first] <= nearness.most)
            found.push_back({held.words[i], other, distances[i - first]});
        }
      }
    }
  }

 private:
  using Tag = hn::CappedTag<Word, kHeldTogether>;
  using Signed = hn::RebindToSigned<Tag>;
  static constexpr Tag kTag{};
  static constexpr Signed kSigned{};
  static constexpr std::size_t kLanes = hn::MaxLanes(kTag);

  static HWY_INLINE void make_row(const RowTables& tables, Word word, Word* row) {
    for (std::size_t at = 0; at < tables.blocks * Block::kWords; at += kLanes) {
      auto sum = Zero(kTag);
      for (std::size_t i = 0; i < tables.tables; ++i) {
        const Block* chosen = tables.rows + (256 * i + (word >> 8 * i) % 256) * tables.blocks;
        sum = Xor(sum, Load(kTag, reinterpret_cast<const Word*>(chosen) + at));
      }
      Store(sum, kTag, row + at);
    }
  }

  static HWY_INLINE hn::Vec<Signed> differences(const Word* group, const Word* row,
                                                std::size_t first, std::size_t end) {
    auto sum = Zero(kTag);
#if HWY_TARGET == HWY_EMU128 || HWY_TARGET == HWY_AVX3_DL
    for (std::size_t i = first; i < end; ++i)
      sum = Add(sum, PopulationCount(Xor(Load(kTag, group + i * kLanes), Set(kTag, row[i]))));
#else
    // These count by bytes, and a byte holds the counts of 31 words.
    constexpr hn::Repartition<std::uint8_t, Tag> kBytes;
    for (; first < end; first += 31) {
      auto counts = Zero(kBytes);
      for (std::size_t i = first; i < std::min(end, first + 31); ++i) {
        const auto differing = Xor(Load(kTag, group + i * kLanes), Set(kTag, row[i]));
        counts = Add(counts, PopulationCount(BitCast(kBytes, differing)));
      }
      sum = Add(sum, SumsOf8(counts));
    }
#endif
    return BitCast(kSigned, sum);
  }
};

void near_pairs(const RowList& held, const RowList& streamed, const Nearness& nearness,
                Block* scratch, std::vector<NearPair>& found) {
  NearPairs::find(held, streamed, nearness, scratch, found);
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

void near_pairs(const RowList& held, const RowList& streamed, const Nearness& nearness,
                Block* scratch, std::vector<NearPair>& found) {
  XORBOARD_KERNEL(near_pairs)(held, streamed, nearness, scratch, found);
}

}  // namespace xorboard::kernels
#endif
