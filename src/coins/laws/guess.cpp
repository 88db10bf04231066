// What a coin game adds to the search for a law: proofs, a longer table, and the catalogue.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "coins/games/catalogue.hpp"
#include "coins/laws/periodic.hpp"
#include "laws/guess.hpp"
#include "xorboard/error.hpp"

namespace xorboard::coins {
namespace {

/// Fewer values than this match too many laws by chance.
constexpr std::size_t kLeastEvidence = 6;
/// The farthest that a known law is shifted.
constexpr std::uint64_t kMostShift = 8;

std::optional<Law> proved_law(const Rules& rules, const Table& table, const laws::Values& whole,
                              Job& job) {
  const std::optional<Repeat> repeat =
      rules.dimensions() == 1 ? rules.repeat(kUnbounded) : std::nullopt;
  if (!repeat || std::ranges::max(table.values).bit_width() > 64) return {};
  const auto memory =
      job.reserve(sizeof(Word) * static_cast<double>(table.values.size()), "looking for a law");
  std::vector<Word> values(table.values.size());
  std::ranges::transform(table.values, values.begin(), low_word);
  auto period = proved_period(values, *repeat);
  if (!period) return {};
  // Where the moves alternate, the proof needs an even period; the values may have half of it.
  const auto tail = std::span(values).subspan(period->start);
  const std::size_t half = period->length / 2;
  if (period->length % 2 == 0 && std::equal(tail.begin() + half, tail.end(), tail.begin())) {
    period->length = half;
  }
  return periodic_law(period->start, period->length, whole, true);
}

/// A known law, perhaps shifted and scaled, against the values of a table with these sides.
class Matcher {
 public:
  Matcher(const Coin& sides, const laws::Values& values, Job& job)
      : sides_(sides), values_(values), job_(job) {}

  /// Tries the plain laws before the altered ones.
  std::optional<Law> find(const std::vector<Game>& known) {
    std::vector<std::unique_ptr<Analysis>> laws(known.size());
    for (std::size_t i = 0; i < known.size(); ++i) laws[i] = analyse(known[i]);
    for (std::int64_t distance = 0; distance <= std::int64_t{kMostShift}; ++distance) {
      for (const Scale scale : {kSame, kDoubled, kHalved}) {
        for (std::size_t i = 0; i < known.size(); ++i) {
          for (const std::int64_t shift : {-distance, distance}) {
            if (!laws[i] || !matches(*laws[i], shift, scale)) continue;
            return Law{"match", describe_match(known[i], shift, scale), false, values_.size()};
          }
        }
      }
    }
    return {};
  }

 private:
  enum Scale : std::uint8_t { kSame, kDoubled, kHalved };

  /// Null for a law that would take long to work out this far.
  std::unique_ptr<Analysis> analyse(const Game& game) {
    Coin extent = sides_;
    for (std::uint64_t& side : extent) side += kMostShift;
    try {
      auto law = GameParts::rules(game)->analyse(extent, job_);
      if (law->preparing_cost() > 2 * laws::kStepsForALongerTable) return nullptr;
      law->prepare();
      return law;
    } catch (const LimitError&) {
      return nullptr;
    }
  }

  /// Coins that the shift takes off the edge are worth 0.
  bool matches(Analysis& law, std::int64_t shift, Scale scale) {
    std::size_t index = 0;
    std::size_t compared = 0;
    Coin moved;
    const std::vector<Range> all = box_with_sides(sides_);
    const bool equal = for_each_coin(block_of_box(all), [&](Place coin) {
      if (index % 1024 == 0) job_.poll();
      const Natural value = values_.at(index++).size();
      moved.assign(coin.begin(), coin.end());
      for (std::uint64_t& at : moved) {
        if (static_cast<std::int64_t>(at) + shift < 0) return value == 0;
        at += shift;
      }
      const Natural known = law.value(moved);
      ++compared;
      if (scale == kHalved) return value == bits_of(known, 1, known.bit_width());
      return value == known << (scale == kDoubled ? 1 : 0);
    });
    return equal && compared >= kLeastEvidence;
  }

  [[nodiscard]] std::string describe_match(const Game& game, std::int64_t shift,
                                           Scale scale) const {
    const std::string by =
        shift == 0 ? "" : fmt::format(" {} {}", shift < 0 ? '-' : '+', std::abs(shift));
    const bool row = sides_.size() == 1;
    const std::string& name = game.name();
    const std::size_t star = name.find('*');
    const std::string value =
        row ? fmt::format("coin n{} of {}", by, name)
            : fmt::format("the nim product of coin r{0} of {1} and coin c{0} of {2}", by,
                          name.substr(0, star), name.substr(star + 1));
    return fmt::format("coin {} is worth {} {}{}", row ? "n" : "(r, c)",
                       std::array{"the same as", "twice", "half of"}[scale], value,
                       scale == kHalved ? ", rounded down" : "");
  }

  const Coin& sides_;
  const laws::Values& values_;
  Job& job_;
};

/// The catalogue's games that have a law but no short formula, and on a grid the products of the
/// simplest.
std::vector<Game> known_laws(const Coin& sides) {
  const auto named = [](std::string_view name) {
    const auto all = named_games();
    const auto game =
        std::find_if(all.begin(), all.end(), [&](const NamedGame& g) { return g.usage == name; });
    return GameParts::make(std::string(name), game->make({}));
  };
  std::vector<Game> rows;
  for (const char* name :
       {"turning-turtles", "twins", "mock-turtles", "triplets", "ruler", "turnips", "motley"}) {
    rows.push_back(named(name));
  }
  if (sides.size() == 1) {
    for (const char* name : {"moebius", "mogul", "grunt"}) rows.push_back(named(name));
    return rows;
  }
  std::vector<Game> grids;
  for (const Game& a : rows) {
    for (const Game& b : rows) grids.push_back(product(a, b));
  }
  return grids;
}

/// The theorem that the catalogue gives for a named game on a row.
std::optional<Law> law_in_catalogue(const Game& game, std::uint64_t checked) {
  const auto all = named_games();
  const auto named = std::ranges::find(all, game.name(), &NamedGame::usage);
  if (named == all.end() || named->law.empty() || named->dimensions != 1 ||
      GameParts::rules(game)->calls_back())
    return {};
  return Law{"match", fmt::format("the value of coin n is {}", named->law), true, checked};
}

double bytes_of(const Table& table) {
  double bytes = static_cast<double>(table.values.size()) * sizeof(Natural);
  for (const Natural& value : table.values) {
    if (value.bit_width() > 64) bytes += static_cast<double>(value.words().size_bytes());
  }
  return bytes;
}

/// The sides of the part of a table that a file of moves reaches. Zeros past the file's end are no
/// pattern of the game that it was cut from; other values there come from another game's moves.
Coin sides_in_file(const Rules& rules, const Table& table) {
  Coin sides = table.sides;
  for (std::size_t axis = 0; axis < sides.size(); ++axis) {
    const std::uint64_t end = rules.end_of_file(axis);
    if (end == 0 || end >= sides[axis]) continue;
    const std::uint64_t stride = axis + 1 < sides.size() ? table.sides.back() : 1;
    bool zeros = true;
    for (std::size_t i = 0; zeros && i < table.values.size(); ++i) {
      zeros = i / stride % sides[axis] < end || table.values[i] == 0;
    }
    if (zeros) sides[axis] = end;
  }
  return sides;
}

/// Each side at least `side`, but for those of 1, which make a grid a row.
Coin grown(Coin sides, std::uint64_t side) {
  for (std::uint64_t& each : sides)
    each = each == 1 && sides.size() == 2 ? 1 : std::max(each, side);
  return sides;
}

/// Whether the moves grow so fast that one call past this grid could take minutes. The
/// factor from one corner to the next may itself grow, so it is squared.
bool explodes(const Rules& rules, const Coin& sides, double most, Job& job) {
  const auto moves_at = [&](std::uint64_t back) {
    Coin coin = sides;
    for (std::uint64_t& at : coin) at -= std::min(at, back);
    double moves = 1;
    rules.list({coin, job}, [&](Boxes) { return ++moves < most; });
    return moves;
  };
  const double last = moves_at(1);
  const double factor = last / std::max(moves_at(2), moves_at(3));  // they may go by parity
  return last * factor * factor > most;
}

/// The caller's function has no bound on its moves beforehand, so they are counted as a box grows.
std::uint64_t side_for_a_function(const Rules& rules, const Coin& sides, Job& job) {
  constexpr std::uint64_t kMostMoves = 300'000;
  std::uint64_t moves = 0;
  Coin reached = sides;
  for (std::uint64_t side = 1;; side += 1 + side / 4) {
    const Coin next = grown(sides, side + 1 + side / 4);
    if (next == reached) continue;
    if (sides.size() == 2 && explodes(rules, reached, kMostMoves, job)) return side;
    const bool within = for_each_coin(block_of_box(box_with_sides(next)), [&](Place coin) {
      if (std::ranges::equal(coin, reached, std::less())) return true;
      job.poll();
      moves += 16 + coin.back() / 16;  // a call, which may try each earlier coin
      if (moves >= kMostMoves) return false;
      return rules.list({coin, job}, [&](Boxes) { return ++moves < kMostMoves; });
    });
    if (!within) return side;
    reached = next;
  }
}

/// Costs count moves, but one of many runs, or of boxes on a grid, takes many steps.
double steps_for_a_move(const Rules& rules, const Coin& sides, Job& job) {
  constexpr double kStepsForARun = 0.5;
  constexpr double kStepsForASide = 16;
  constexpr double kMostSampled = 1 << 20;
  double moves = 1;
  double ranges = 0;
  rules.list({corner(box_with_sides(sides), sides.size()), job}, [&](Boxes boxes) {
    ++moves;
    return (ranges += static_cast<double>(boxes.size())) < kMostSampled;
  });
  return std::max(1.0, ranges / moves * (sides.size() == 1 ? kStepsForARun : kStepsForASide));
}

/// Grows `sides` as far as about a second's work allows. Null if that is no further.
std::unique_ptr<Analysis> longer_table(const Rules& rules, Coin& sides, Job& job) {
  std::uint64_t side = std::ranges::min(sides) > 1 && sides.size() == 2 ? 512 : 1 << 22;
  if (std::ranges::max(sides) == 1 && sides.size() == 2) return nullptr;
  if (rules.calls_back()) side = side_for_a_function(rules, sides, job);
  for (Coin next; (next = grown(sides, side)) != sides; side -= 1 + side / 8) {
    try {
      auto analysis = rules.analyse(next, job);
      const double share = analysis->preparing_cost() / laws::kStepsForALongerTable;
      if (share > 1 || (share > 0 && share * steps_for_a_move(rules, next, job) > 1)) continue;
      analysis->prepare();
      sides = next;
      return analysis;
    } catch (const LimitError&) {
      continue;
    }
  }
  return nullptr;
}

std::optional<Law> find_law(const Game& game, const Table& table, bool goes_on, Job& job) {
  const Rules& rules = *GameParts::rules(game);
  const auto memory = job.reserve(bytes_of(table), "looking for a law");
  laws::Values values{.cols = table.values.size(),
                      .at = [&](std::uint64_t index) { return laws::Integer(table.values[index]); },
                      .asked = table.values.size(),
                      .unit = "coin",
                      .largest_named = rules.largest_named()};
  if (auto law = proved_law(rules, table, values, job)) return law;

  // Some laws take memory and no steps, and how far they go must not depend on the machine.
  constexpr double kMostBytes = 1 << 28;
  Options bounded = job.options();
  bounded.memory_in_use = 0;
  bounded.memory_limit = static_cast<std::uint64_t>(std::clamp(job.room() / 2, 1.0, kMostBytes));
  Job longer_job(bounded);
  Coin sides = table.sides;
  const std::unique_ptr<Analysis> longer =
      goes_on ? longer_table(rules, sides, longer_job) : nullptr;
  std::vector<Range> box(sides.size());
  const std::vector<Side> lone = block_of_box(box);
  if (longer) {
    values.at = [&](std::uint64_t index) {
      box.front() = {index / sides.back(), index / sides.back()};
      box.back() = {index % sides.back(), index % sides.back()};
      return laws::Integer(longer->sum(lone));
    };
    values.asked =
        (table.sides.size() == 2 ? (table.sides[0] - 1) * sides[1] : 0) + table.sides.back();
  }
  const bool grid = sides.size() == 2 && std::ranges::min(sides) > 1;
  values.rows = grid ? sides[0] : 0;
  values.cols = grid ? sides[1] : std::ranges::max(sides);
  const auto known = [&] {
    if (std::optional<Law> own = law_in_catalogue(game, values.asked)) return own;
    // That a game on a row matches itself says nothing.
    std::vector<Game> others = known_laws(sides);
    if (sides.size() == 1)
      std::erase_if(others, [&](const Game& other) { return other.name() == game.name(); });
    return Matcher(sides, values, job).find(others);
  };
  const std::optional<laws::Guess> found = laws::guess(values, job, known);
  return found ? std::optional(found->law) : std::nullopt;
}

}  // namespace

std::optional<Law> guess(const Game& game, const Table& table, const Options& options) {
  double coins = 1;
  for (const std::uint64_t side : table.sides) coins *= static_cast<double>(side);
  if (table.sides.size() != game.dimensions() ||
      coins != static_cast<double>(table.values.size())) {
    throw InputError("the table's sides do not fit its values and its game");
  }
  if (game.dimensions() > 2) throw InputError("a law is guessed only for a row or a grid");
  if (table.values.empty()) return {};
  Job job(options);
  const Rules& rules = *GameParts::rules(game);
  const bool ends = rules.end_of_file(0) != 0 || rules.end_of_file(table.sides.size() - 1) != 0;
  Table part{.sides = sides_in_file(rules, table)};
  if (part.sides == table.sides) return find_law(game, table, !ends, job);

  const auto memory = job.reserve(bytes_of(table), "looking for a law");
  for_each_coin(block_of_box(box_with_sides(part.sides)), [&](Place coin) {
    const std::uint64_t row = coin.size() == 2 ? coin[0] : 0;
    part.values.push_back(table.values[row * table.sides.back() + coin.back()]);
    return true;
  });
  std::optional<Law> law = find_law(game, part, false, job);
  if (!law) return law;
  Coin last = part.sides;
  for (std::uint64_t& at : last) --at;
  law->text += fmt::format(", until the file of moves ends at coin {}", describe(last));
  law->proved = false;
  return law;
}

}  // namespace xorboard::coins
