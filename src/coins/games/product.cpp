// The product of two games. A coin is worth the nim product of its values in the two, and a move's
// change is the nim product of its two moves' changes, so every answer comes from the factors.
#include <algorithm>
#include <array>
#include <map>

#include "algebra/nimber.hpp"
#include "coins/games/definitions.hpp"
#include "coins/laws/separable.hpp"

namespace xorboard::coins {
namespace {

/// Factor `which`'s share of something with an element for each dimension.
template <class Span>
Span share(Span all, std::size_t first_dimensions, std::size_t which) {
  return which == 0 ? all.first(first_dimensions) : all.subspan(first_dimensions);
}

/// Each box of `a` crossed with each box of `b`.
void cross_boxes(Boxes a, std::size_t a_dimensions, Boxes b, std::size_t b_dimensions,
                 std::vector<Range>& crossed) {
  crossed.clear();
  for (std::size_t i = 0; i < a.size(); i += a_dimensions) {
    for (std::size_t j = 0; j < b.size(); j += b_dimensions) {
      crossed.insert(crossed.end(), &a[i], &a[i] + a_dimensions);
      crossed.insert(crossed.end(), &b[j], &b[j] + b_dimensions);
    }
  }
}

class ProductLaw : public Separable {
 public:
  ProductLaw(const Rules& rules, const std::array<RulesPtr, 2>& factors, const Coin& extent,
             Job& job)
      : Separable(rules, job), split_(factors[0]->dimensions()) {
    for (std::size_t i = 0; i < 2; ++i) {
      const Place sides = part(Place(extent), i);
      factors_[i] = factors[i]->analyse({sides.begin(), sides.end()}, job);
    }
  }

  void prepare() override {
    constexpr double kWorthAThread = 1e6;  // listed moves: a millisecond or so
    const bool share = !rules_.calls_back() && factors_[0]->preparing_cost() > kWorthAThread &&
                       factors_[1]->preparing_cost() > kWorthAThread;
    job_.parallel_for(
        2, [&](std::size_t i, unsigned) { factors_[i]->prepare(); }, share);
  }
  [[nodiscard]] double preparing_cost() const override {
    return factors_[0]->preparing_cost() + factors_[1]->preparing_cost();
  }

  Natural sum(Block block) override {
    return cross(factors_[0]->sum(part(block, 0)), factors_[1]->sum(part(block, 1)));
  }

  Runs move(Place coin, const Natural& change) override {
    const auto [x, y] = nim::split_change(factors_[0]->value(part(coin, 0)),
                                          factors_[1]->value(part(coin, 1)), change, job_);
    const Runs second = factors_[1]->move(part(coin, 1), y);
    Runs runs;
    for (const Move::Product& a : factors_[0]->move(part(coin, 0), x)) {
      for (const Move::Product& b : second) {
        runs.push_back(a);
        runs.back().insert(runs.back().end(), b.begin(), b.end());
      }
    }
    return runs;
  }

  // The wider value is a vector over the narrower one's field.
  std::uint64_t width(Place corner) override {
    const std::uint64_t a = factors_[0]->width(part(corner, 0));
    const std::uint64_t b = factors_[1]->width(part(corner, 1));
    return round_up(std::max(a, b), std::bit_ceil(std::min(a, b)));
  }

  // Each change x of one factor needs the change `change` / x of the other.
  Natural count(Block block, const Natural& change) override {
    const Plan plan = cheapest(block);
    Analysis& other = *factors_[1 - plan.first];
    const Block rest = part(block, 1 - plan.first);
    Job::Reservation memory(job_);
    const Changes known = plan.look_up ? collect(other, rest, memory) : Changes();
    Natural moves;
    factors_[plan.first]->changes(part(block, plan.first), [&](const Natural& x, const Natural& m) {
      const Natural y = nim::quotient(change, x, job_);
      if (!plan.look_up) {
        moves += m * other.count(rest, y);
        return;
      }
      const auto at = std::partition_point(known.begin(), known.end(),
                                           [&](const auto& entry) { return entry.first < y; });
      if (at != known.end() && at->first == y) moves += m * at->second;
    });
    return moves;
  }
  double count_cost(Block block) override { return cheapest(block).cost; }

  void changes(Block block, const ChangeVisitor& visit) override {
    auto memory = job_.reserve(2 * entry_bytes(*this, block), "counting the winning moves");
    const Changes second = collect(*factors_[1], part(block, 1), memory);
    std::map<Natural, Natural> tally;
    factors_[0]->changes(part(block, 0), [&](const Natural& x, const Natural& m) {
      job_.poll();
      for (const auto& [y, n] : second) tally[cross(x, y)] += m * n;
    });
    for (const auto& [change, moves] : tally) visit(change, moves);
  }
  double changes_cost(Block block) override {
    return factors_[0]->changes_cost(part(block, 0)) + factors_[1]->changes_cost(part(block, 1)) +
           kStepsForAChange * factors_[0]->most_changes(part(block, 0)) *
               factors_[1]->most_changes(part(block, 1));
  }

 private:
  using Changes = std::vector<std::pair<Natural, Natural>>;

  /// A nim quotient, or a product and its tally, takes about as long as so many listed moves.
  static constexpr double kStepsForAChange = 100;

  struct Plan {
    double cost = 0;
    std::size_t first = 0;  // the factor whose changes are gone through
    bool look_up = false;   // the other's are listed too, instead of counted for each
  };

  template <class Span>
  [[nodiscard]] Span part(Span all, std::size_t which) const {
    return share(all, split_, which);
  }

  Natural weight(std::size_t axis, Side side) override { return factors_[axis]->sum({&side, 1}); }
  Natural cross(const Natural& rows, const Natural& cols) override {
    return nim::product(rows, cols, job_);
  }

  Plan cheapest(Block block) {
    const std::array listing = {factors_[0]->changes_cost(part(block, 0)),
                                factors_[1]->changes_cost(part(block, 1))};
    Plan best;
    for (std::size_t i = 0; i < 2; ++i) {
      const double changes = factors_[i]->most_changes(part(block, i));
      const double counting = changes * factors_[1 - i]->count_cost(part(block, 1 - i));
      // Listing takes memory too, so it has to be clearly the faster.
      const Plan plan{listing[i] + kStepsForAChange * changes + std::min(counting, listing[1 - i]),
                      i, 2 * listing[1 - i] < counting};
      if (i == 0 || plan.cost < best.cost) best = plan;
    }
    return best;
  }

  static double entry_bytes(Analysis& analysis, Block block) {
    return analysis.most_changes(block) *
           (2 * sizeof(Natural) + static_cast<double>(analysis.width(corner(block))) / 8);
  }

  static Changes collect(Analysis& factor, Block block, Job::Reservation& memory) {
    memory.add(2 * entry_bytes(factor, block), "counting the winning moves");
    Changes all;
    factor.changes(block, [&](const Natural& x, const Natural& m) { all.emplace_back(x, m); });
    return all;
  }

  std::size_t split_;
  std::array<std::unique_ptr<Analysis>, 2> factors_;
};

class Product : public Rules {
 public:
  Product(RulesPtr a, RulesPtr b)
      : Rules(a->dimensions() + b->dimensions(), std::max(a->largest_named(), b->largest_named())),
        split_(a->dimensions()),
        factors_{std::move(a), std::move(b)} {}

  bool list(const Query& query, const MoveVisitor& visit) const override {
    std::vector<Range> crossed;
    bool second_moves = false;
    factors_[1]->list(part(query, 1), [&](Boxes) { return !(second_moves = true); });
    return !second_moves || factors_[0]->list(part(query, 0), [&](Boxes a) {
      return factors_[1]->list(part(query, 1), [&](Boxes b) {
        cross_boxes(a, split_, b, dimensions() - split_, crossed);
        return visit(crossed);
      });
    });
  }

  [[nodiscard]] double most_moves(const Query& query) const override {
    return std::max(1.0, factors_[0]->most_moves(part(query, 0))) *
           std::max(1.0, factors_[1]->most_moves(part(query, 1)));
  }

  [[nodiscard]] Verdict check(Boxes coins, Job& job) const override {
    std::array<std::vector<Range>, 2> shadows;
    for (std::size_t i = 0; i < coins.size(); ++i) {
      shadows[i % dimensions() < split_ ? 0 : 1].push_back(coins[i]);
    }
    for (std::size_t i = 0; i < 2; ++i) {
      shadows[i] = canonical(shadows[i], factors_[i]->dimensions(), job);
    }
    std::vector<Range> crossed;
    if (std::uint64_t{shadows[0].size() / split_} * (shadows[1].size() / (dimensions() - split_)) ==
        coins.size() / dimensions()) {
      cross_boxes(shadows[0], split_, shadows[1], dimensions() - split_, crossed);
    }
    if (!std::equal(coins.begin(), coins.end(), crossed.begin(), crossed.end())) {
      return {"a move turns every coin where its rows cross its columns, and this leaves some out"};
    }
    Coin last;
    for (std::size_t i = 0; i < 2; ++i) {
      const Verdict verdict = factors_[i]->check(shadows[i], job);
      if (!verdict.allowed()) return {label(i) + verdict.objection};
      last.insert(last.end(), verdict.last.begin(), verdict.last.end());
    }
    return {"", last};
  }

  [[nodiscard]] std::unique_ptr<Analysis> analyse(const Coin& extent, Job& job) const override {
    return std::make_unique<ProductLaw>(*this, factors_, extent, job);
  }
  [[nodiscard]] std::uint64_t overshoot(std::size_t axis) const override {
    return axis < split_ ? factors_[0]->overshoot(axis) : factors_[1]->overshoot(axis - split_);
  }
  [[nodiscard]] std::uint64_t end_of_file(std::size_t axis) const override {
    return axis < split_ ? factors_[0]->end_of_file(axis) : factors_[1]->end_of_file(axis - split_);
  }
  [[nodiscard]] bool calls_back() const override {
    return factors_[0]->calls_back() || factors_[1]->calls_back();
  }

 private:
  [[nodiscard]] Query part(const Query& query, std::size_t which) const {
    return {share(query.last, split_, which), query.job};
  }

  [[nodiscard]] std::string label(std::size_t which) const {
    if (dimensions() == 2) return which == 0 ? "down each column, " : "along each row, ";
    return which == 0 ? "in the first factor, " : "in the last factor, ";
  }

  std::size_t split_;
  std::array<RulesPtr, 2> factors_;
};

}  // namespace

RulesPtr product(RulesPtr a, RulesPtr b) {
  return std::make_shared<Product>(std::move(a), std::move(b));
}

}  // namespace xorboard::coins
