#include "impartial/checker.hpp"

#include <algorithm>
#include <utility>

#include "impartial/value_row.hpp"

namespace xorboard::impartial {
namespace {

using kernels::kRingHeaps;
using kernels::kRingRowBytes;

/// A witness looks back less than this, so what it reads is in the ring beside a longest stretch.
constexpr std::uint64_t kFarthestWitness = kRingHeaps / 2;
// On Grundy's game, halving or doubling one of these three changes the time by a tenth or less.
constexpr std::size_t kSmallHeapsOfAValue = 32;
constexpr std::size_t kLikelyWitnesses = 256;
constexpr std::size_t kMostWitnesses = 1024;

/// The first `count` heaps of a piece.
kernels::Piece piece_of(std::uint64_t count) {
  kernels::Piece piece{};
  for (std::size_t word = 0; 64 * word < count; ++word) {
    piece[word] = low_bits(std::min<std::uint64_t>(count - 64 * word, 64));
  }
  return piece;
}

}  // namespace

Checker::Checker(const SplitRule& rule, const Mask& mask, std::span<const std::uint16_t> values,
                 Job& job)
    : rule_(rule),
      mask_(mask),
      memory_(job.reserve(0x1p20, kTableOfValues)),
      recorded_(kRingHeaps),
      witnesses_(job.threads()) {
  record(values, values.size() - std::min<std::uint64_t>(values.size(), kFarthestWitness));
  const std::size_t sample = std::min<std::uint64_t>(values.size() / 2, kFarthestWitness);
  std::vector<std::uint32_t> tally(ring_.size() / kRingRowBytes);
  for (const std::uint16_t value : values.last(sample)) {
    if (tally[value]++ == 0) frequent_.push_back(value);
  }
  std::ranges::sort(frequent_, std::greater(), [&](auto value) { return tally[value]; });
  // Each is the smaller heap of a legal split, of any heap to come.
  for (std::size_t heap = 1; heap + rule.to_two.back() < sample; ++heap) {
    if (small_heaps_.size() <= values[heap]) small_heaps_.resize(values[heap] + 1);
    std::vector<std::uint16_t>& alike = small_heaps_[values[heap]];
    if (alike.size() < kSmallHeapsOfAValue) alike.push_back(static_cast<std::uint16_t>(heap));
  }
}

void Checker::prepare(std::span<const std::uint16_t> values, std::uint64_t settled) {
  values_ = values.data();
  settled_ = settled;
  record(values, settled - 1);
}

void Checker::record(std::span<const std::uint16_t> values, std::uint64_t first) {
  const std::size_t rows = std::bit_ceil(std::ranges::max(values.subspan(first)) + 1U);
  if (const std::size_t had = ring_.size() / kRingRowBytes; rows > had) {
    // The rows are copied as they grow, and each has its witnesses.
    const std::size_t each =
        2 * kRingRowBytes + witnesses_.size() * kMostWitnesses * sizeof(kernels::Witness);
    memory_.add(static_cast<double>((rows - had) * each), kTableOfValues);
    ring_.resize(rows * kRingRowBytes);
  }
  std::uint8_t* ring = ring_.data();
  for (std::uint64_t heap = first; heap < values.size(); ++heap) {
    const std::size_t place = heap % kRingHeaps;
    const std::uint16_t value = values[heap];
    const std::uint16_t before = std::exchange(recorded_[place], value);
    for (std::size_t byte = place / 8; byte < kRingRowBytes; byte += kRingHeaps / 8) {
      ring[before * kRingRowBytes + byte] &= ~(1U << place % 8);
      ring[value * kRingRowBytes + byte] |= 1U << place % 8;
    }
  }
}

Checker::Witnesses Checker::likely_witnesses(std::uint16_t option) const {
  Witnesses likely;
  for (const std::uint16_t value : frequent_) {
    const std::size_t small_value = value ^ option;
    if (small_value >= small_heaps_.size()) continue;
    for (const std::uint16_t heap : small_heaps_[small_value]) {
      if (likely.size() == kLikelyWitnesses) return likely;
      const unsigned taken = rule_.to_two[likely.size() % rule_.to_two.size()];
      likely.push_back({static_cast<std::uint16_t>(heap + taken), value});
    }
  }
  return likely;
}

bool Checker::search(std::uint64_t heap, std::uint16_t option, Witnesses& witnesses) const {
  const auto whole = std::ranges::find(rule_.to_one, option,
                                       [&](unsigned taken) { return values_[heap - taken]; });
  const std::optional<kernels::Partner> found = whole != rule_.to_one.end()
                                                    ? kernels::Partner(*whole, 0)
                                                    : rule_.find_split(values_, heap, option, 1);
  if (!found) return false;
  // Such a witness has a final value, and is the smaller heap of a legal split from now on.
  if (found->back < std::min(settled_ / 2, kFarthestWitness)) {
    if (witnesses.size() == kMostWitnesses) witnesses.resize(kLikelyWitnesses);
    witnesses.push_back({static_cast<std::uint16_t>(found->back), values_[heap - found->back]});
  }
  return true;
}

std::uint64_t Checker::first_doubt(std::uint64_t first, std::uint64_t end, unsigned worker) {
  constexpr Word kEvenBits = 0x5555555555555555;
  std::vector<Witnesses>& witnesses = witnesses_[worker];
  std::uint64_t doubt = std::find(values_ + first, values_ + end, kValueLimit) - values_;
  kernels::Piece above = piece_of(doubt - first);  // the heaps that are worth more than `option`
  for (std::uint16_t option = 0;; ++option) {
    const kernels::Witness itself{0, option};
    if (!kernels::clear_witnessed(ring_.data(), first, {&itself, 1}, above)) return doubt;
    const Word rare = (mask_.common(first, option) ? 0 : kEvenBits) |
                      (mask_.common(first + 1, option) ? 0 : ~kEvenBits);
    if (witnesses.size() == option) {
      witnesses.push_back(rare == 0 ? Witnesses() : likely_witnesses(option));
    }
    if (rare == 0) continue;
    kernels::Piece open = above;
    for (Word& word : open) word &= rare;
    if (!kernels::clear_witnessed(ring_.data(), first, witnesses[option], open)) continue;
    for (std::size_t word = 0; word < open.size(); ++word) {
      for (Word bits = open[word]; bits != 0; bits &= bits - 1) {
        const std::uint64_t heap = first + 64 * word + std::countr_zero(bits);
        if (heap < doubt && !search(heap, option, witnesses[option])) doubt = heap;
      }
    }
    const kernels::Piece sure = piece_of(doubt - first);
    for (std::size_t word = 0; word < above.size(); ++word) above[word] &= sure[word];
  }
}

}  // namespace xorboard::impartial
