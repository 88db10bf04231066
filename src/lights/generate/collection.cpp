#include "lights/generate/collection.hpp"

#include <fmt/format.h>

#include "xorboard/support/messages.hpp"

namespace xorboard::lights {
namespace {

/// Up to this many boards are soon all drawn, which tells how many orbits they make.
constexpr double kSoonDrawn = 5000;

}  // namespace

std::string exactly(std::uint64_t presses) {
  return fmt::format("exactly {} press{}", presses, presses == 1 ? "" : "es");
}

void refuse_length(std::uint64_t presses, const std::string& reason) {
  throw LimitError(
      fmt::format("no such level exists: no board needs {} ({})", exactly(presses), reason));
}

void refuse_unsolvable() {
  throw LimitError("no such level exists: every board of this puzzle is solvable");
}

void Collection::require(const Supply& supply) const {
  if (supply.boards >= static_cast<double>(number_)) return;
  if (are_levels(supply)) refuse(supply.boards, true, supply);
  if (!supply.exact || supply.boards > kSoonDrawn) refuse(supply.boards, false, supply);
}

bool Collection::wants_more(const Supply& supply) const {
  if (full()) return false;
  if (static_cast<double>(orbits_.boards()) >= supply.boards) refuse(in_batch(), true, supply);
  return true;
}

void Collection::refuse(double levels, bool exact, const Supply& supply) const {
  throw Shortage(fmt::format("{} {:.0f} such {}{}{}, but ", exact ? "only" : "at most", levels,
                             levels == 1 ? "level exists" : "levels exist", supply.kind,
                             orbits_.has_symmetries() ? ", turns and reflections aside" : "") +
                 mention("number") + fmt::format(" asks for {}", number_));
}

void Collection::give_up(const std::string& kind) const {
  const std::string found =
      in_batch() == 0 ? "no level was" : fmt::format("only {} of the levels were", in_batch());
  throw LimitError(fmt::format("{} found{}, though some may exist; a longer ", found, kind) +
                   mention("time_limit") + " or another " + mention("seed") + " may help");
}

void Collection::next_batch() {
  batch_start_ = levels_.size();
  orbits_.clear();
}

void Collection::drop_batch() {
  levels_.resize(batch_start_);
  orbits_.clear();
}

}  // namespace xorboard::lights
