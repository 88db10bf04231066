#include "lights/fewest/classes/button_class.hpp"

#include <algorithm>

#include "lights/fewest/orbit_blocks.hpp"

namespace xorboard::lights {
namespace {

void sort_out(std::vector<Word>& words) {
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
}

}  // namespace

ButtonClass::ButtonClass(const Places& places, std::vector<Generator> seen, const ValueGrid& origin,
                         std::span<const Permutation* const> symmetries, Job& job)
    : places_(places), seen_(std::move(seen)), origin_(origin) {
  if (symmetries.empty()) return;
  // A pattern's word follows from its presses at the pivots.
  std::vector<Generator> reduced = seen_;
  std::vector<Generator> none;
  const Places pivots = take_pivots(reduced, places, none, job);
  const auto at_pivots = [&](const ValueGrid& presses, const Permutation* moved) {
    Word bits = 0;
    for (const std::uint64_t pivot : pivots)
      bits = 2 * bits + presses.get(moved == nullptr ? pivot : (*moved)[pivot]);
    return bits;
  };
  WordBasis basis;
  for (std::size_t bit = 0; bit < seen_.size(); ++bit)
    basis.insert({at_pivots(seen_.rbegin()[bit].presses, nullptr), Word{1} << bit});
  for (const Permutation* moved : symmetries) {
    std::vector<Word> images;
    for (auto each = seen_.rbegin(); each != seen_.rend(); ++each)
      images.push_back(basis.reduced({at_pivots(each->presses, moved)}).tag);
    maps_.emplace_back(basis.reduced({at_pivots(origin, moved) ^ at_pivots(origin, nullptr)}).tag,
                       images);
  }
}

bool ButtonClass::list(double wanted, const Deadline& deadline, Job& job) {
  // Few blocks are mostly their own images.
  constexpr unsigned kLeastFilteredBits = 6;
  const OrbitBlocks blocks(seen_.size(), maps_);
  from_found_ = WordMap(0, blocks.basis());
  std::vector<Generator> here;
  for (auto word = blocks.basis().rbegin(); word != blocks.basis().rend(); ++word) {
    ValueGrid pattern(1, origin_.cells(), 2);
    add_word(pattern, seen_, *word);
    here.push_back({pattern.gathered(places_, job)});
  }
  BlockFilter filter;
  if (seen_.size() >= blocks.block_bits() + kLeastFilteredBits)
    filter = {blocks.block_bits(), [&](Word block) { return blocks.is_first(block); }};
  const std::size_t each = filter.wanted ? orbit() : 1;
  auto listed =
      light_words(here, origin_.gathered(places_, job), filter, each, wanted, deadline, job);
  if (!listed) return false;
  for (std::vector<Word>& found : *listed)
    levels_.push_back({each * found.size(), std::move(found)});
  while (least_ < levels_.size() && count(least_) == 0) ++least_;
  return true;
}

const std::vector<Word>& ButtonClass::representatives(std::uint64_t weight) {
  Level& level = levels_[weight];
  if (!level.representatives.empty()) return level.representatives;
  for (Word& each : level.found) {
    const Word word = each = from_found_(each);
    for (const WordMap& map : maps_) each = std::min(each, map(word));
  }
  sort_out(level.found);
  return level.representatives = std::move(level.found);
}

const std::vector<Word>& ButtonClass::words(std::uint64_t weight) {
  const std::vector<Word>& chosen = representatives(weight);
  std::vector<Word>& all = levels_[weight].words;
  if (maps_.empty()) return chosen;
  if (!all.empty()) return all;
  all.reserve(chosen.size() * orbit());
  for (const Word word : chosen) {
    all.push_back(word);
    for (const WordMap& map : maps_) all.push_back(map(word));
  }
  sort_out(all);
  return all;
}

}  // namespace xorboard::lights
