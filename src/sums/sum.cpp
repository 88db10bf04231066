// A sum is worth the XOR of its parts' values, and a move wins if it brings that to 0.
#include "sums/part.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::sums {
namespace {

/// Gives the value of the sum.
std::optional<Natural> play_normally(const Parts& parts, bool all, const WinVisitor& visit) {
  std::vector<std::optional<Natural>> values;
  Natural total;
  for (const auto& part : parts) total ^= values.emplace_back(part->value()).value_or(0);
  const auto move_in = [&](std::size_t part, const Natural& target) {
    parts[part]->moves_to(target, all, [&](std::size_t piece, const Numbers& move) {
      return visit(part, piece, move);
    });
  };
  const auto unknown = std::ranges::count(values, std::optional<Natural>());
  if (unknown > 1 || (unknown == 1 && all && parts.size() > 1))
    throw LimitError("this sum needs a Grundy value of Wythoff's game that is out of reach");
  if (unknown == 1) {
    move_in(std::ranges::find(values, std::optional<Natural>()) - values.begin(), total);
    return std::nullopt;
  }
  // Some part has the total's top bit, and a move to every lower value. A move that raises its
  // part's value may win too.
  for (std::size_t part = 0; total != 0 && part < parts.size(); ++part) {
    const Natural value = values[part].value_or(0);
    if (!all && (value ^ total) > value) continue;
    move_in(part, value ^ total);
    if (!all) break;
  }
  return total;
}

}  // namespace

Solution solve(const Parts& parts, Play how, bool of_heaps, Job& job) {
  constexpr std::size_t kMostMoves = 1'000'000;
  Solution found{how, of_heaps};
  Job::Reservation memory(job);
  const WinVisitor keep = [&](std::size_t part, std::size_t piece, const Numbers& move) {
    if (found.moves.size() == kMostMoves) {
      throw LimitError("there are more than the 10^6 winning moves that " + mention("all_moves") +
                       " lists");
    }
    job.poll();
    Move made = of_heaps ? Move{.in_heaps = {piece, move}}
                         : Move{part, parts[part]->after(piece, move), parts[part]->cuts()};
    memory.add(static_cast<double>(3 * sizeof(Move) + made.position.size()), "the winning moves");
    found.moves.push_back(std::move(made));
    return how.all_moves;
  };
  if (how.misere) {
    found.first_wins = wins_misere(parts, keep, job);
    return found;
  }
  found.grundy = play_normally(parts, how.all_moves, keep);
  found.first_wins = found.grundy != Natural();
  if (found.first_wins && found.moves.empty())
    throw Error("the winning move failed its own check; this is a bug in xorboard");
  return found;
}

}  // namespace xorboard::sums
