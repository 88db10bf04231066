// Each row and each column keeps what its own game needs of the values so far. That is a table of
// them, over which the game sums its moves. But where a move is any few coins, what a line offers
// its next coin is what it offered the last, and the sums with that coin; so it keeps those sums.
#include "coins/laws/acrostic_table.hpp"

#include <algorithm>

#include "coins/laws/tabulated.hpp"
#include "coins/work.hpp"

namespace xorboard::coins {
namespace {

/// Wider values are left to the plain table, whose marks take a bit each.
constexpr unsigned kWidestAcrostic = 22;
/// A sum's byte has a bit for each number of other coins.
constexpr unsigned kMostCoinsSummed = 8;

/// The moves of a game in which any coins will do, if their number is right.
struct Fewness {
  unsigned others = 0;  ///< the most coins besides the last; 0 to list the moves instead
  unsigned counts = 0;  ///< bit j says whether j others make a move
};

/// Sums are kept where a coin has many more moves than the board has lines, which is about what
/// keeping them costs.
Fewness fewness_of(const LineGame& game, std::uint64_t length, std::uint64_t across, Job& job) {
  if (!game.any_coins || game.any_coins->last > kMostCoinsSummed) return {};
  const Coin last = {length - 1};
  if (game.rules->most_moves({last, job}) < 4.0 * static_cast<double>(length + across)) return {};
  const auto most = static_cast<unsigned>(game.any_coins->last);
  return {most - 1, (1U << most) - (1U << (game.any_coins->first - 1))};
}

/// The XORs of up to `few.others` of a line's values.
class LineSums {
 public:
  LineSums(Fewness few, Job& job) : few_(few), by_count_(few.others), memory_(job) {
    by_count_[0] = {0};
  }

  [[nodiscard]] bool offers(Word sum) const {
    return sum < counts_.size() && (counts_[sum] & few_.counts) != 0;
  }
  /// Every number below this is offered.
  [[nodiscard]] Word first_gap() const { return first_gap_; }

  void add(Word value) {
    counts_.resize(std::max<std::size_t>(counts_.size(), std::bit_ceil(value + 1)));
    std::size_t bytes = counts_.size();
    for (unsigned count = few_.others; count > 0; --count) {
      for (const std::uint32_t fewer : by_count_[count - 1]) {
        std::uint8_t& known = counts_[fewer ^ value];
        if (count < few_.others && (known >> count & 1) == 0)
          by_count_[count].push_back(fewer ^ value);
        known |= 1U << count;
      }
      bytes += sizeof(std::uint32_t) * by_count_[count - 1].capacity();
    }
    // Twice as much, for the next growth.
    if (2.0 * bytes > memory_.bytes())
      memory_.add(2.0 * bytes - memory_.bytes(), "valuing the coins");
    while (offers(first_gap_)) ++first_gap_;
  }

 private:
  Fewness few_;
  std::vector<std::uint8_t> counts_ = {1};            // by sum, as in `Fewness`
  std::vector<std::vector<std::uint32_t>> by_count_;  // the sums to which a coin may be added
  Word first_gap_ = 0;
  Job::Reservation memory_;
};

struct AcrosticAxis {
  const Rules* game = nullptr;
  Fewness few;

  /// About the steps that a coin takes at this place on its line.
  [[nodiscard]] double steps(std::uint64_t place, Job& job) const {
    if (few.others > 0) return choices_up_to(place, std::max(1U, few.others - 1));
    return std::max(1.0, game->most_moves({{&place, 1}, job}));
  }
};

class AcrosticTable : public Tabulated {
 public:
  AcrosticTable(const Rules& rules, const std::array<AcrosticAxis, 2>& axes, const Coin& extent,
                Job& job)
      : Tabulated(rules, extent, job), axes_(axes), sides_(extent) {}

 private:
  /// One of the two is in use.
  struct Line {
    ValueTable values;
    std::unique_ptr<LineSums> sums;
  };

  Line new_line(std::size_t axis) {
    if (axes_[axis].few.others > 0) return {{}, std::make_unique<LineSums>(axes_[axis].few, job_)};
    return {ValueTable({sides_[axis]}, sides_[axis]), nullptr};
  }

  std::size_t fill_start() override {
    constexpr double kLineBytes = 512;
    constexpr std::uint64_t kFewRows = 16;
    constexpr std::uint64_t kManyColumns = 1 << 16;
    // The columns are all kept, which a board of very many short ones does not repay.
    const double bytes = sides_[1] * (kLineBytes + 2.0 * sizeof(Word) * (sides_[0] + 1));
    if ((sides_[0] < kFewRows && sides_[1] > kManyColumns) || !job_.has_room(2 * bytes)) return 0;
    auto memory = job_.reserve(bytes, "valuing the coins");
    std::vector<Line> columns(sides_[1]);
    std::ranges::generate(columns, [&] { return new_line(0); });

    // A listed move's sum is marked with its coin's number, so that no mark needs to be cleared.
    std::vector<std::uint64_t> marks;
    std::size_t at = 0;
    MoveSums listed(
        [&](std::span<const Word> batch) {
          std::uint64_t* const marked = marks.data();
          const std::uint64_t mark = at + 1;
          for (const Word sum : batch) marked[sum] = mark;
          if (batch.size() > 512) job_.poll();
        },
        true);
    std::array<double, 2> steps{};  // of a whole line
    for (std::size_t axis = 0; axis < 2; ++axis) {
      for (std::uint64_t i = 0; i < sides_[axis]; ++i) steps[axis] += axes_[axis].steps(i, job_);
    }
    const double work = steps[0] * sides_[1] + steps[1] * sides_[0];
    double done = 0;
    Job::Phase phase(job_, "valuing");
    for (std::array<std::uint64_t, 2> coin{}; coin[0] < sides_[0]; ++coin[0]) {
      Line row = new_line(1);
      const double row_work = axes_[0].steps(coin[0], job_) * sides_[1] + steps[1];
      for (coin[1] = 0; coin[1] < sides_[1]; ++coin[1], ++at) {
        if (at % 16 == 0) phase.report((done + row_work * coin[1] / sides_[1]) / work);
        if (table_.width() > kWidestAcrostic) return at;
        if (const std::size_t size = (std::size_t{1} << table_.width()) + 1; size > marks.size()) {
          memory.add(2.0 * sizeof(Word) * (size - marks.size()), "valuing the coins");
          marks.resize(size);
        }
        const std::array lines = {&columns[coin[1]], &row};
        Word value = 0;
        for (std::size_t axis = 0; axis < 2; ++axis) {
          if (lines[axis]->sums) {
            value = std::max(value, lines[axis]->sums->first_gap());
            continue;
          }
          lines[axis]->values.set(coin[axis], 0);
          axes_[axis].game->sum_moves({{&coin[axis], 1}, job_}, lines[axis]->values, listed);
        }
        listed.flush();
        const auto offers = [&](const Line* line) {
          return line->sums && line->sums->offers(value);
        };
        while (marks[value] == at + 1 || std::ranges::any_of(lines, offers)) ++value;
        table_.set(at, value);
        for (std::size_t axis = 0; axis < 2; ++axis) {
          lines[axis]->sums ? lines[axis]->sums->add(value)
                            : lines[axis]->values.set(coin[axis], value);
        }
      }
      done += row_work;
    }
    return at;
  }

  std::array<AcrosticAxis, 2> axes_;
  Coin sides_;
};

}  // namespace

std::unique_ptr<Analysis> acrostic_table(const Rules& rules, const std::array<LineGame, 2>& along,
                                         const Coin& extent, Job& job) {
  std::array<AcrosticAxis, 2> axes;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    axes[axis] = {along[axis].rules, fewness_of(along[axis], extent[axis], extent[1 - axis], job)};
  }
  return std::make_unique<AcrosticTable>(rules, axes, extent, job);
}

}  // namespace xorboard::coins
