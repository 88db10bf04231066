#include "coins/laws/laws.hpp"

namespace xorboard::coins {
namespace {

class Ruler : public Analysis {
 public:
  using Analysis::Analysis;

  Natural sum(Block block) override {
    Word total = 0;
    for (const Range run : block[0]) total ^= ruler_sum(run);
    return total;
  }
  Runs move(Place coin, const Natural& change) override {
    return {{{ruler_run(coin[0], low_word(change))}}};
  }
  std::uint64_t width(Place corner) override { return std::bit_width(corner[0] + 1); }
  Natural count(Block block, const Natural& change) override {
    return lowered_by(change, block[0], 1);
  }
  double count_cost(Block block) override { return static_cast<double>(block[0].size()); }
};

}  // namespace

std::unique_ptr<Analysis> ruler_law(const Rules& rules, Job& job) {
  return std::make_unique<Ruler>(rules, job);
}

}  // namespace xorboard::coins
