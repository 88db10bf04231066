// `connected`: coins on the top and left edges play as `ruler`, and any other (r, c) is worth
// 2^(r + c).
#include "coins/games/connected.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/disjoint_sets.hpp"
#include "coins/games/definitions.hpp"
#include "coins/games/row_rules.hpp"
#include "coins/laws/laws.hpp"
#include "coins/work.hpp"

namespace xorboard::coins {
namespace {

Word ruler_value(std::uint64_t n) { return ruler_sum(one(n)); }

/// Lists the connected sets that hold the last cell of a grid of at most 64, by Redelmeier's
/// method: a cell next to the set is taken in one branch, and barred in the later ones.
class Animals {
 public:
  explicit Animals(Place last) : cols_(last[1] + 1), cells_((last[0] + 1) * cols_) {
    for (unsigned cell = 0; cell < cells_; ++cell) {
      if (cell >= cols_) join(cell, cell - cols_);
      if (cell % cols_ > 0) join(cell, cell - 1);
    }
  }

  /// Roughly how many there are, for the time left: fitted to their numbers on squares up to 6×6.
  static double about(Place last) {
    const auto rows = static_cast<double>(last[0] + 1);
    const auto cols = static_cast<double>(last[1] + 1);
    return std::exp2(0.96 * rows * cols - (rows + cols) / 2 + 1);
  }

  /// Visits the XOR of `worth(row, column)` over each set.
  template <class Worth, class Visit>
  bool for_each(const Worth& worth, const Visit& visit) {
    for (unsigned cell = 0; cell < cells_; ++cell) worth_[cell] = worth(cell / cols_, cell % cols_);
    const Word last = Word{1} << (cells_ - 1);
    return grow(0, last, last, visit);
  }

 private:
  void join(unsigned a, unsigned b) {
    neighbours_[a] |= Word{1} << b;
    neighbours_[b] |= Word{1} << a;
  }

  template <class Visit>
  bool grow(Word sum, Word untried, Word seen, const Visit& visit) const {
    while (untried != 0) {
      const int cell = std::countr_zero(untried);
      untried &= untried - 1;
      const Word fresh = neighbours_[cell] & ~seen;
      if (!visit(sum ^ worth_[cell])) return false;
      if (!grow(sum ^ worth_[cell], untried | fresh, seen | fresh, visit)) return false;
    }
    return true;
  }

  unsigned cols_;
  unsigned cells_;
  std::array<Word, 64> neighbours_{};
  std::array<Word, 64> worth_{};
};

/// A block's coins by kind. Any of these may be empty.
struct Parts {
  explicit Parts(Block block) : rows(block[0]), cols(block[1]) {}

  /// Visits the runs along the two edges; the corner belongs to the top one.
  template <class Visit>
  void for_each_edge_run(const Visit& visit) const {
    for (const Range run : rows[0].first == 0 ? cols : Side()) visit(run);
    for (const Range run : cols[0].first == 0 ? rows : Side()) {
      if (run.last > 0) visit(inner(run));
    }
  }

  /// Visits the rows and columns of each rectangle off the edges.
  template <class Visit>
  void for_each_inner_box(const Visit& visit) const {
    for (const Range down : rows) {
      for (const Range across : cols) {
        if (down.last > 0 && across.last > 0) visit(inner(down), inner(across));
      }
    }
  }

  [[nodiscard]] Word edge_sum() const {
    Word sum = 0;
    for_each_edge_run([&](Range run) { sum ^= ruler_sum(run); });
    return sum;
  }

  static Range inner(Range range) { return {std::max<std::uint64_t>(range.first, 1), range.last}; }

  Side rows;
  Side cols;
};

class ConnectedLaw : public Analysis {
 public:
  ConnectedLaw(const Rules& rules, Job& job) : Analysis(rules, job), memory_(job) {}

  Natural sum(Block block) override {
    NimSum result;
    add(block, result);
    return std::move(result).take();
  }

  std::uint64_t width(Place corner) override {
    if (corner[0] == 0 || corner[1] == 0) return std::bit_width(corner[0] + corner[1] + 1);
    return corner[0] + corner[1] + 1;
  }

  Runs move(Place coin, const Natural& change) override {
    Runs runs = move_from(std::min(coin[0], coin[1]), std::max(coin[0], coin[1]), change);
    std::erase_if(runs, [](const Move::Product& run) { return run[0].empty() || run[1].empty(); });
    for (Move::Product& run : runs) {
      if (coin[0] > coin[1]) std::swap(run[0], run[1]);
    }
    return runs;
  }

  Natural count(Block block, const Natural& change) override {
    std::uint64_t moves = 0;
    const Parts parts(block);
    parts.for_each_edge_run([&](Range run) { moves += lowered_by(change, {&run, 1}, 1); });
    if (change.bit_width() > 64) return moves;
    const auto for_each_inner_coin = [&](const auto& visit) {
      parts.for_each_inner_box([&](Range rows, Range cols) {
        for_each_coin(block_of_box(std::array{rows, cols}), [&](Place last) {
          visit(last);
          return true;
        });
      });
    };
    double expected = 0;
    for_each_inner_coin([&](Place last) { expected += Animals::about(last); });
    Job::Phase phase(job_, "counting");
    double done = 0;
    for_each_inner_coin([&](Place last) {
      const double own = Animals::about(last);
      moves += count_from(last, low_word(change), [&](double sets) {
        phase.report((done + std::min(sets, own)) / expected);
      });
      done += own;
    });
    return moves;
  }

  double count_cost(Block block) override {
    auto cost = static_cast<double>(block[0].size() + block[1].size());
    Parts(block).for_each_inner_box([&](Range rows, Range cols) {
      if (std::isinf(cost)) return;
      cost += listing_cost(rules_, block_of_box(std::array{rows, cols}), job_);
    });
    return cost;
  }

  Natural total(const LiveCoins& live) override {
    if (live.drawn() == nullptr) return Analysis::total(live);
    return connected_value(*live.drawn(), job_);
  }

  Coin find(const LiveCoins& live, std::uint64_t bit) override {
    if (live.drawn() == nullptr) return Analysis::find(live, bit);
    const std::uint64_t rows = live.extent()[0];
    const std::uint64_t cols = live.extent()[1];
    for (std::uint64_t r = bit < cols ? 1 : bit - cols + 1; r < std::min(rows, bit); ++r) {
      if (live.contains(std::array{r, bit - r})) return {r, bit - r};
    }
    if (bit > 62) missing_move();
    for (std::uint64_t n = low_bits(bit); n < std::max(rows, cols); n += Word{2} << bit) {
      if (live.contains(std::array<std::uint64_t, 2>{0, n})) return {0, n};
      if (live.contains(std::array<std::uint64_t, 2>{n, 0})) return {n, 0};
    }
    missing_move();
  }

 private:
  // The diagonals of a rectangle hold 1, 2, ..., then as many coins as its short side, then fewer.
  void add(Block block, NimSum& result) override {
    constexpr Word kEveryOther = 0x5555555555555555;
    const Parts parts(block);
    make_room(width(std::array{block[0].back().last, block[1].back().last}));
    result.add(parts.edge_sum());
    parts.for_each_inner_box([&](Range rows, Range cols) {
      const std::uint64_t first = rows.first + cols.first;
      const std::uint64_t narrow = std::min(length(rows), length(cols));
      const std::uint64_t wide = std::max(length(rows), length(cols));
      if (wide > 1 << 16) job_.poll();
      result.add_pattern(first + wide, narrow - 1, kEveryOther << (narrow % 2));
      if (narrow % 2 != 0) result.add_pattern(first + narrow - 1, wide - narrow + 1);
      result.add_pattern(first, narrow - 1, kEveryOther);
    });
  }

  bool sum_has_bit(Block block, std::uint64_t bit) override {
    const Parts parts(block);
    std::uint64_t coins = has_bit(parts.edge_sum(), bit) ? 1 : 0;
    parts.for_each_inner_box([&](Range rows, Range cols) {
      if (bit < rows.first + cols.first || bit > rows.last + cols.last) return;
      coins += std::min({bit - rows.first - cols.first + 1, rows.last + cols.last - bit + 1,
                         length(rows), length(cols)});
    });
    return coins % 2 != 0;
  }

  /// For a value, the work on it and its check.
  void make_room(std::uint64_t bits) {
    if (bits <= room_) return;
    memory_.add(static_cast<double>(bits - room_) / 2,
                fmt::format("a Grundy value of {} bits", bits));
    room_ = bits;
  }

  /// For r ≤ c. The move runs up column c and leftwards along row 0. Each bit that is then wrong is
  /// mended by a coin beside that path, or by shortening it.
  Runs move_from(std::uint64_t r, std::uint64_t c, const Natural& change) {
    if (r == 0) return {{{one(0)}, {ruler_run(c, low_word(change))}}};
    NimSum wrong_bits;
    wrong_bits.add_pattern(c + 1, r);
    wrong_bits.add(ruler_sum({0, c}));
    wrong_bits.add(change);
    const Natural wrong = std::move(wrong_bits).take();

    Range top{has_bit(wrong, 0) ? 1U : 0U, c};
    std::vector<Range> left;
    if (has_bit(wrong, 1)) {
      const bool reaches_left = top.first == 0 || c == 1 || has_bit(wrong, 2);
      if (reaches_left) left = {one(0)};
      if (!reaches_left) top.first = 2;
    }
    Runs runs = {{{one(0)}, {top}},
                 {{{1, r}}, {one(c)}},
                 {{one(1)}, left},
                 {{one(1)}, {}},
                 {{}, {one(c - 1)}}};
    runs[3][1] = runs_of_ones(wrong, {2, c}, 0 - Word{1}, memory_);
    runs[4][0] = runs_of_ones(wrong, {c + 1, r + c}, 1 - c, memory_);
    return runs;
  }

  std::uint64_t count_from(Place last, Word change, const std::function<void(double)>& report) {
    constexpr std::uint64_t kSetsBetweenPolls = 1 << 20;
    std::uint64_t moves = 0;
    std::uint64_t sets = 0;
    Animals(last).for_each(
        [](unsigned r, unsigned c) { return r * c == 0 ? ruler_value(r + c) : Word{1} << (r + c); },
        [&](Word sum) {
          moves += sum == change ? 1 : 0;
          if (++sets % kSetsBetweenPolls == 0) report(static_cast<double>(sets));
          return true;
        });
    return moves;
  }

  Job::Reservation memory_;
  std::uint64_t room_ = 0;
};

class Connected : public Rules {
 public:
  Connected() : Rules(2) {}

  bool list(const Query& query, const MoveVisitor& visit) const override {
    const std::uint64_t r = query.last[0];
    const std::uint64_t c = query.last[1];
    if (r == 0 || c == 0) {
      for (std::uint64_t back = 0; back <= r + c; ++back) {
        const std::array run = {Range{r - std::min(r, back), r}, Range{c - std::min(c, back), c}};
        if (!visit(run)) return false;
      }
      return true;
    }
    // Of a grid past the limit on listed moves, only the first move is ever asked for.
    if (std::isinf(most_moves(query))) return visit(std::array{one(r), one(c)});
    std::vector<Range> cells;
    return Animals(query.last)
        .for_each([&](unsigned row, unsigned col) { return Word{1} << (row * (c + 1) + col); },
                  [&](Word set) {
                    cells.clear();
                    for_each_bit(set, [&](unsigned cell) {
                      cells.insert(cells.end(), {one(cell / (c + 1)), one(cell % (c + 1))});
                    });
                    return visit(cells);
                  });
  }

  [[nodiscard]] double most_moves(const Query& query) const override {
    const double cells =
        static_cast<double>(query.last[0] + 1) * static_cast<double>(query.last[1] + 1);
    if (query.last[0] == 0 || query.last[1] == 0) return cells;
    return cells > 64 ? HUGE_VAL : std::exp2(cells - 1);
  }

  // Boxes come in bands of rows, each from left to right; only neighbouring bands can touch.
  [[nodiscard]] Verdict check(Boxes coins, Job& /*job*/) const override {
    const Coin last = corner(coins, 2);
    if (coins.back().last != last[1]) {
      return {"a move holds the coin in its lowest row and rightmost column, here " +
              describe(last)};
    }
    const std::size_t boxes = coins.size() / 2;
    const auto rows = [&](std::size_t box) { return coins[2 * box]; };
    const auto cols = [&](std::size_t box) { return coins[2 * box + 1]; };
    DisjointSets pieces(boxes);
    for (std::size_t box = 0, above = 0; box < boxes; ++box) {
      const auto touching = [&](std::size_t i) { return rows(i).last + 1 == rows(box).first; };
      while (rows(above).last + 1 < rows(box).first ||
             (touching(above) && cols(above).last < cols(box).first)) {
        ++above;
      }
      for (std::size_t i = above; touching(i) && cols(i).first <= cols(box).last; ++i) {
        pieces.join(i, box);
      }
    }
    for (std::size_t box = 0; box < boxes; ++box) {
      if (pieces.find(box) == pieces.find(boxes - 1)) continue;
      return {fmt::format("a move's coins are joined by shared sides, but {} is cut off from {}",
                          describe(std::array{rows(box).first, cols(box).first}), describe(last))};
    }
    return {"", last};
  }

  [[nodiscard]] std::unique_ptr<Analysis> analyse(const Coin& /*extent*/, Job& job) const override {
    return std::make_unique<ConnectedLaw>(*this, job);
  }
};

}  // namespace

Natural connected_value(const BitGrid& live, Job& job) {
  const std::uint64_t rows = live.rows();
  const std::uint64_t cols = live.cols();
  const auto memory = job.reserve(static_cast<double>(rows + cols) / 2, "the Grundy value");
  NimSum total;
  Word edges = 0;
  const std::uint64_t top = cols == 1 ? rows : cols;  // a lone column is held like a lone row
  for (std::uint64_t at = 0; at < top; at += 64) {
    for_each_bit(live.get(at, static_cast<unsigned>(std::min<std::uint64_t>(64, top - at))),
                 [&](unsigned bit) { edges ^= ruler_value(at + bit); });
  }
  for (std::uint64_t row = 1; cols > 1 && row < rows; ++row) {
    if (row % 4096 == 0) job.poll();
    edges ^= live.get(row * cols) ? ruler_value(row) : 0;
    for (std::uint64_t col = 1; col < cols; col += 64) {
      const auto count = static_cast<unsigned>(std::min<std::uint64_t>(64, cols - col));
      total.add_shifted(live.get(row * cols + col, count), row + col);
    }
  }
  total.add(edges);
  return std::move(total).take();
}

RulesPtr connected() {
  static const RulesPtr rules = std::make_shared<Connected>();
  return rules;
}

bool is_connected(const Rules& rules) { return &rules == connected().get(); }

}  // namespace xorboard::coins
