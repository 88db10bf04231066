// Games whose coins are worth the heaps of a heap game, and so take its table.
#include "coins/laws/laws.hpp"
#include "coins/laws/tabulated.hpp"
#include "impartial/split_table.hpp"

namespace xorboard::coins {
namespace {

using impartial::SplitTable;
using impartial::SubtractionRow;

template <class Heaps>
class HeapTable : public Tabulated {
 public:
  /// The first coin is worth heap `first`.
  HeapTable(const Rules& rules, std::uint64_t extent, std::unique_ptr<Heaps> heaps, unsigned first,
            Job& job)
      : Tabulated(rules, {extent}, job, [&](Block all) { return heaps->cost(length(all[0])); }),
        heaps_(std::move(heaps)),
        first_(first) {}

 private:
  std::size_t fill_start() override {
    heaps_->extend(first_ + table_.size(), {}, [&] {
      job_.report("valuing", static_cast<double>(heaps_->values().size()) / table_.size());
    });
    const auto values = heaps_->values();
    for (std::size_t n = 0; n < table_.size(); ++n) table_.set(n, values[first_ + n]);
    heaps_.reset();
    return table_.size();
  }

  std::unique_ptr<Heaps> heaps_;
  unsigned first_;
};

}  // namespace

std::unique_ptr<Analysis> grunt_table(const Rules& rules, std::uint64_t extent, Job& job) {
  auto heaps = std::make_unique<SplitTable>(impartial::SplitRule::grundy(), job);
  if (extent > SplitTable::kSample) heaps->extend(SplitTable::kSample, {}, [&] { job.poll(); });
  return std::make_unique<HeapTable<SplitTable>>(rules, extent, std::move(heaps), 0, job);
}

std::unique_ptr<Tabulated> subtraction_table(const Rules& rules, const NumberSet& distances,
                                             std::uint64_t extent, Job& job) {
  return std::make_unique<HeapTable<SubtractionRow>>(
      rules, extent, std::make_unique<SubtractionRow>(distances, job), 1, job);
}

}  // namespace xorboard::coins
