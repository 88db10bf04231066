#include <fmt/format.h>

#include <algorithm>
#include <xorboard/support/heat_map.hpp>

#include "framework/call.hpp"
#include "framework/long_numbers.hpp"
#include "framework/terminal.hpp"
#include "play/law.hpp"

namespace xorboard::cli {
namespace {

void write_lines(const coins::Table& table, const char* separator, Output& out,
                 const Options& options) {
  for (std::size_t i = 0; i < table.values.size(); ++i) {
    out.write(digits(table.values[i], options));
    out.write((i + 1) % table.sides.back() == 0 ? "\n" : separator);
  }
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

Status run_table(Call& call) {
  Question question = call.read_question();
  const coins::Game& game = question.coin_game().game;
  const Format format = call.format();
  if (format == Format::kPng && game.dimensions() > 2) {
    throw InputError(fmt::format("a picture shows a row or a grid, but {} has {} dimensions",
                                 game.name(), game.dimensions()));
  }
  const Answer answer = question.answer();
  const auto& found = std::get<question::ValueTable>(answer);
  if (!call.json()) say("game: " + game.name());
  call.emit(question, answer, [&](Output& out) {
    if (format == Format::kPng) {
      write_picture(found.table, game, out, call.options());
    } else {
      write_lines(found.table, format == Format::kCsv ? "," : " ", out, call.options());
    }
    write_law(call, found.law, out);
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
          "--guess looks for a law as `guess` does, or for one of the catalogue, and checks it on "
          "a longer table. It says proved only where the game's moves have a bounded width and a "
          "whole window of values has come round again.",
      .formats = {Format::kText, Format::kCsv, Format::kJson, Format::kPng},
      .examples = {{"xorboard coins table 30 --game 'subtract(1,3,4)' --guess", "Finds period 7."},
                   {"xorboard coins table 64x64 --game turning-corners -o corners.png",
                    "The nim products as a picture."}},
      .run = run_table};
}

}  // namespace xorboard::cli
