#include "heaps/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "framework/terminal.hpp"

namespace xorboard::cli {

void announce(const Call& call, const question::HeapGame& heaps) {
  if (!call.json()) say("game: " + heaps.game.name());
}

std::string describe(const heaps::Move& move, const heaps::Heaps& position) {
  return fmt::format("heap {} from {} to {}{}", move.heap + 1, position[move.heap],
                     fmt::join(move.leaves, " + "), move.leaves.empty() ? "0" : "");
}

}  // namespace xorboard::cli
