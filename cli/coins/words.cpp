#include "coins/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <xorboard/coins_text.hpp>

#include <xorboard/support/names.hpp>
#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

void write_coins(const coins::CoinList& all, const Sink& sink) {
  constexpr std::size_t kAtOnce = 1024;
  for (std::size_t first = 0; first < all.size(); first += kAtOnce) {
    coins::CoinList some;
    for (std::size_t i = first; i < std::min(all.size(), first + kAtOnce); ++i)
      some.add_box(all[i]);
    sink((first == 0 ? "" : "; ") + to_string(some));
  }
}

}  // namespace

void announce(const Call& call, const question::CoinGame& coins) {
  if (call.json()) return;
  std::string live = coins.live_face == 'H' ? "heads (H) or 1" : "tails (T) or 1";
  if (coins.lit_by_mark) live = quote(call.request().text("lit"));
  say(fmt::format("game: {}; live: {}", coins.game.name(),
                  call.has("at") ? "the listed coins" : live));
}

void write_move(const coins::Move& move, const Options& options, const Sink& sink) {
  // A product of many rows by many columns is too long to spell out box by box.
  constexpr double kMostBoxes = 1e6;
  const auto is_long = [&](const coins::Move::Product& run) {
    double boxes = 1;
    double ranges = 0;
    for (const auto& side : run) {
      boxes *= static_cast<double>(side.size());
      ranges += static_cast<double>(side.size());
    }
    return boxes > std::max(kMostBoxes, ranges);
  };
  if (std::none_of(move.runs.begin(), move.runs.end(), is_long)) {
    return write_coins(boxes_of(move, options), sink);
  }
  const char* joint = "{";
  for (const coins::Move::Product& run : move.runs) {
    for (const auto& side : run) {
      sink(std::exchange(joint, "} x {"));
      write_coins(boxes_of(coins::Move{.runs = {{side}}}, options), sink);
    }
    joint = "}; {";
  }
  sink("}");
}

}  // namespace xorboard::cli
