#include "coins/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <xorboard/coins_text.hpp>

#include "framework/terminal.hpp"

namespace xorboard::cli {

void announce(const Call& call, const question::CoinGame& coins) {
  if (call.json()) return;
  std::string live = coins.live_face == 'H' ? "heads (H) or 1" : "tails (T) or 1";
  if (coins.lit_by_mark) live = quote(call.request().text("lit"));
  say(fmt::format("game: {}; live: {}", coins.game.name(),
                  call.has("at") ? "the listed coins" : live));
}

std::string describe(const coins::Move& move, const Options& options) {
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
    return to_string(boxes_of(move, options));
  }
  std::string text;
  for (const coins::Move::Product& run : move.runs) {
    const char* joint = text.empty() ? "" : "; ";
    for (const auto& side : run) {
      text += fmt::format("{}{{{}}}", std::exchange(joint, " x "),
                          to_string(boxes_of(coins::Move{.runs = {{side}}}, options)));
    }
  }
  return text;
}

}  // namespace xorboard::cli
