// Looks for a law in a table, as one does by eye: first for the simplest.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "coins/games/catalogue.hpp"
#include "coins/laws/periodic.hpp"
#include "impartial/patterns.hpp"
#include "xorboard/error.hpp"

namespace xorboard::coins {
namespace {

/// Fewer values than this match too many laws by chance.
constexpr std::size_t kLeastEvidence = 6;
/// The farthest that a known law is shifted.
constexpr std::uint64_t kMostShift = 8;

std::optional<Law> proved_law(const Rules& rules, std::span<const Word> values) {
  const std::optional<Repeat> repeat = rules.repeat(kUnbounded);
  auto period = repeat ? proved_period(values, *repeat) : std::nullopt;
  if (!period) return {};
  // Where the moves alternate, the proof needs an even period; the values may have half of it.
  const auto tail = values.subspan(period->start);
  const std::size_t half = period->length / 2;
  if (period->length % 2 == 0 && std::equal(tail.begin() + half, tail.end(), tail.begin())) {
    period->length = half;
  }
  return impartial::periodic_law(*period, values, "coin", true);
}

/// A known law, perhaps shifted and scaled, against a table.
class Matcher {
 public:
  Matcher(const Table& table, Job& job) : table_(table), job_(job) {}

  /// Tries the plain laws before the altered ones.
  std::optional<Law> find(const std::vector<Game>& known) {
    std::vector<std::unique_ptr<Analysis>> laws(known.size());
    for (std::size_t i = 0; i < known.size(); ++i) laws[i] = analyse(known[i]);
    for (std::int64_t distance = 0; distance <= std::int64_t{kMostShift}; ++distance) {
      for (const Scale scale : {kSame, kDoubled, kHalved}) {
        for (std::size_t i = 0; i < known.size(); ++i) {
          for (const std::int64_t shift : {-distance, distance}) {
            if (!laws[i] || !matches(*laws[i], shift, scale)) continue;
            return Law{"match", describe_match(known[i], shift, scale)};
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
    constexpr double kMostSpent = 2e8;
    Coin extent = table_.sides;
    for (std::uint64_t& side : extent) side += kMostShift;
    try {
      auto law = GameParts::rules(game)->analyse(extent, job_);
      if (law->preparing_cost() > kMostSpent) return nullptr;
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
    const std::vector<Range> all = box_with_sides(table_.sides);
    const bool equal = for_each_coin(block_of_box(all), [&](Place coin) {
      if (index % 1024 == 0) job_.poll();
      const Natural& value = table_.values[index++];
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
    const bool row = table_.sides.size() == 1;
    return fmt::format("coin {} is worth {} coin {} of {}{}", row ? "n" : "(r, c)",
                       std::array{"the same as", "twice", "half of"}[scale],
                       row ? "n" + by : fmt::format("(r{0}, c{0})", by), game.name(),
                       scale == kHalved ? ", rounded down" : "");
  }

  const Table& table_;
  Job& job_;
};

/// The catalogue's games that have a law, but for `connected`, and on a grid the products of the
/// simplest.
std::vector<Game> known_laws(const Table& table) {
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
  if (table.sides.size() == 1) {
    for (const char* name : {"moebius", "mogul", "grunt"}) rows.push_back(named(name));
    return rows;
  }
  std::vector<Game> grids = {named("acrostic-twins")};
  for (std::uint64_t k = std::bit_floor(std::min(table.sides[0], table.sides[1])); k > 0; k /= 2) {
    grids.push_back(GameParts::make(fmt::format("square({})", k), square(k)));
  }
  for (const Game& a : rows) {
    for (const Game& b : rows) grids.push_back(product(a, b));
  }
  return grids;
}

/// Periods down and across, found on a fingerprint of each line and then checked in full.
std::optional<Law> grid_periods(const Table& table) {
  const std::size_t cols = table.sides[1];
  std::array lines = {std::vector<Word>(table.sides[0]), std::vector<Word>(cols)};
  for (std::size_t i = 0; i < table.values.size(); ++i) {
    for (Word* line : {&lines[0][i / cols], &lines[1][i % cols]}) {
      *line = (std::rotl(*line, 23) ^ low_word(table.values[i])) * 0x9E3779B97F4A7C15;
    }
  }
  const auto down = impartial::likely_period(lines[0]);
  const auto across = impartial::likely_period(lines[1]);
  if (!down || !across) return {};
  for (std::size_t i = 0; i < table.values.size(); ++i) {
    const Natural& value = table.values[i];
    if ((i / cols >= down->start + down->length &&
         value != table.values[i - down->length * cols]) ||
        (i % cols >= across->start + across->length && value != table.values[i - across->length])) {
      return {};
    }
  }
  return Law{"periodic",
             fmt::format("rows repeat with period {} from row {}, and columns with period {} from "
                         "column {}",
                         down->length, down->start + 1, across->length, across->start + 1)};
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

std::optional<Law> find_law(const Game& game, const Table& table, Job& job) {
  const auto coins = static_cast<double>(table.values.size());
  const auto memory = job.reserve(bytes_of(table) + 4 * sizeof(Word) * coins, "looking for a law");
  const auto known = [&] { return Matcher(table, job).find(known_laws(table)); };
  const auto value = [&](std::uint64_t i) { return table.values[i]; };
  const Rules& rules = *GameParts::rules(game);
  if (game.dimensions() == 2) {
    // For any other game, the law of `connected` says more in its own words than by that name.
    const auto as_connected = [&] { return Matcher(table, job).find({Game()}); };
    auto law = is_connected(rules) ? as_connected() : std::nullopt;
    if (!law) law = known();
    if (!law) law = grid_periods(table);
    if (!law) law = impartial::grid_dependence(table.sides[0], table.sides[1], value, job);
    return law ? law : as_connected();
  }
  std::vector<Word> values;
  values.reserve(table.values.size());
  for (const Natural& each : table.values) {
    if (each.bit_width() > 64) {
      auto law = known();
      return law ? law : impartial::row_dependence(table.values.size(), value, "coin n", "n", job);
    }
    values.push_back(low_word(each));
  }
  if (auto law = proved_law(rules, values)) return law;
  return impartial::row_law(values, "coin", job, known);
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
  Table part{.sides = sides_in_file(*GameParts::rules(game), table)};
  if (part.sides == table.sides) return find_law(game, table, job);

  const auto memory = job.reserve(bytes_of(table), "looking for a law");
  for_each_coin(block_of_box(box_with_sides(part.sides)), [&](Place coin) {
    const std::uint64_t row = coin.size() == 2 ? coin[0] : 0;
    part.values.push_back(table.values[row * table.sides.back() + coin.back()]);
    return true;
  });
  std::optional<Law> law = find_law(game, part, job);
  if (!law) return law;
  Coin last = part.sides;
  for (std::uint64_t& at : last) --at;
  law->text += fmt::format(", until the file of moves ends at coin {}", describe(last));
  law->proved = false;
  return law;
}

}  // namespace xorboard::coins
