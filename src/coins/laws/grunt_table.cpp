// In `grunt` the first coin is worth 0, so coin n from 0 is worth heap n of Grundy's game.
#include "coins/laws/laws.hpp"
#include "coins/laws/tabulated.hpp"
#include "impartial/split_table.hpp"

namespace xorboard::coins {
namespace {

using impartial::SplitTable;

class GruntTable : public Tabulated {
 public:
  GruntTable(const Rules& rules, std::uint64_t extent, std::unique_ptr<SplitTable> heaps, Job& job)
      : Tabulated(rules, {extent}, job, [&](Block all) { return heaps->cost(length(all[0])); }),
        heaps_(std::move(heaps)) {}

 private:
  std::size_t fill_start() override {
    heaps_->extend(table_.size(), {}, [&] {
      job_.report("valuing", static_cast<double>(heaps_->values().size()) / table_.size());
    });
    const auto values = heaps_->values();
    for (std::size_t n = 0; n < table_.size(); ++n) table_.set(n, values[n]);
    heaps_.reset();
    return table_.size();
  }

  std::unique_ptr<SplitTable> heaps_;
};

}  // namespace

std::unique_ptr<Analysis> grunt_table(const Rules& rules, std::uint64_t extent, Job& job) {
  auto heaps = std::make_unique<SplitTable>(impartial::SplitRule::grundy(), job);
  if (extent > SplitTable::kSample) heaps->extend(SplitTable::kSample, {}, [&] { job.poll(); });
  return std::make_unique<GruntTable>(rules, extent, std::move(heaps), job);
}

}  // namespace xorboard::coins
