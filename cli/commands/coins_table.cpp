#include <fmt/format.h>

#include <algorithm>
#include <xorboard/error.hpp>

#include "commands/coins_shared.hpp"
#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

std::vector<std::uint64_t> read_sides(const std::string& typed, const coins::Game& game) {
  if (game.dimensions() > 2) {
    throw InputError(fmt::format(
        "a table is a row or a grid, but {} has {} dimensions; `coins solve --at` values any coin",
        game.name(), game.dimensions()));
  }
  if (const auto size = parse_size(typed)) {
    if (game.dimensions() == 2) return {size->rows, size->cols};
    if (std::min(size->rows, size->cols) == 1) return {size->rows * size->cols};
    throw InputError(fmt::format("{} is played on a row, so SIZE is one number, not {}",
                                 game.name(), quote(typed)));
  }
  const auto number = parse_number(typed);
  if (number.value_or(0) == 0) {
    throw InputError(fmt::format("SIZE is a number from 1 up, or ROWSxCOLS, not {}", quote(typed)));
  }
  if (game.dimensions() == 1) return {number.value_or(0)};
  throw InputError(fmt::format(
      "{0} is played on a grid, so SIZE is ROWSxCOLS, as in {1}x{1} or 1x{1}", game.name(), typed));
}

void write_lines(const coins::Table& table, const char* separator, Output& out,
                 const Options& options) {
  for (std::size_t i = 0; i < table.values.size(); ++i) {
    out.write(digits(table.values[i], options));
    out.write((i + 1) % table.sides.back() == 0 ? "\n" : separator);
  }
}

void write_json(const coins::Table& table, const std::optional<coins::Law>& law, Output& out,
                const Options& options) {
  const bool grid = table.sides.size() == 2;
  JsonWriter json(out.sink());
  json.begin_object().key("values").begin_array();
  for (std::size_t i = 0; i < table.values.size(); ++i) {
    if (grid && i % table.sides[1] == 0) json.begin_array();
    write_natural(json, table.values[i], options);
    if (grid && (i + 1) % table.sides[1] == 0) json.end_array();
  }
  json.end_array().key("law");
  if (law) {
    json.begin_object().key("kind").string(law->kind).key("text").string(law->text);
    json.key("proved").boolean(law->proved).end_object();
  } else {
    json.null();
  }
  json.end_object();
}

void write_picture(const coins::Table& table, const coins::Game& game, Output& out,
                   const Options& options) {
  // Values that double from coin to coin show best by their length.
  constexpr std::uint64_t kWidestDrawn = 24;
  const bool grid = table.sides.size() == 2;
  const std::uint64_t widest =
      std::max_element(table.values.begin(), table.values.end())->bit_width();
  const bool by_bits = widest > kWidestDrawn;
  const auto value = [&](std::uint64_t row, std::uint64_t col) {
    const Natural& worth = table.values[row * table.sides.back() + col];
    return static_cast<double>(by_bits || worth == 0 ? worth.bit_width() : worth.words()[0]);
  };
  // Where most values are far below the largest, as in ruler, even steps would show only that one.
  const auto is_large = [&](const Natural& worth) { return worth.bit_width() + 3 > widest; };
  const auto large = std::count_if(table.values.begin(), table.values.end(), is_large);
  const bool skewed = 2 * static_cast<std::size_t>(large) < table.values.size();
  write_heat_map({.rows = grid ? table.sides[0] : 1,
                  .cols = table.sides.back(),
                  .value = value,
                  .title = "Grundy values of " + game.name(),
                  .row_title = grid ? "row" : "",
                  .col_title = grid ? "column" : "coin",
                  .key_title = by_bits ? "bits" : "value",
                  .logarithmic = skewed && !by_bits},
                 out.sink(), options);
}

std::string describe(const std::optional<coins::Law>& law) {
  if (!law) return "law: none found";
  return fmt::format("law: {} ({})", law->text, law->proved ? "proved" : "a guess");
}

Status run_table(Call& call) {
  const Options& options = call.options();
  const coins::Game game = read_game(call);
  const coins::Table table = coins::table(game, read_sides(call.text("SIZE"), game), options);
  const auto law = call.has("--guess") ? coins::guess(game, table, options) : std::nullopt;
  if (!call.has("--json")) say("game: " + game.name());
  call.emit([&](Format format, Output& out) {
    if (format == Format::kJson) return write_json(table, law, out, options);
    if (format == Format::kPng) {
      write_picture(table, game, out, options);
    } else {
      write_lines(table, format == Format::kCsv ? "," : " ", out, options);
    }
    if (!call.has("--guess")) return;
    format == Format::kText ? out.line(describe(law)) : say(describe(law));
  });
  return kAnswered;
}

}  // namespace

Command coins_table_command() {
  return {
      .name = "coins table",
      .summary = "Print each lone coin's Grundy value",
      .details =
          "A position's value is the XOR of its live coins' values.\n"
          "--guess looks for a period, a period with a constant step, and a known law, "
          "shifted, halved or doubled. It says proved only where the game's moves have a "
          "bounded width and a whole window of values has come round again.",
      .positionals = {{"SIZE", "N for a game on a row, or ROWSxCOLS for one on a grid."}},
      .flags = {game_flag(), {"--guess", "", "Look for a law in the values."}},
      .formats = {Format::kText, Format::kCsv, Format::kJson, Format::kPng},
      .examples = {{"xorboard coins table 30 --game 'subtract(1,3,4)' --guess", "Finds period 7."},
                   {"xorboard coins table 64x64 --game turning-corners -o corners.png",
                    "The nim products as a picture."}},
      .run = run_table};
}

}  // namespace xorboard::cli
