// The values of a game that is given as a function, found only for the places that play can reach.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "impartial/mex.hpp"

namespace xorboard::impartial {

/// A `Place` is a coin or a heap. Every move leads to places that sort before its own.
template <class Place>
class LazyValues {
 public:
  /// Each move, as the places whose values make up its option.
  using Moves = std::vector<std::vector<Place>>;

  LazyValues(std::function<Moves(const Place&)> moves, Job& job)
      : moves_(std::move(moves)), job_(job), memory_(job), mex_(job) {}

  /// How many places are worth valuing one by one, if a table of them all would have `places`.
  static std::uint64_t budget(double places) {
    // A place in the memo takes about as much memory as 16 in a table.
    return static_cast<std::uint64_t>(std::clamp(places / 16, 0x1p10, 0x1p23));
  }

  /// Asks for each place's moves once. Gives nothing if that would take the memo past `most`
  /// places or past the memory limit, or if play can be so long that a table is the better way.
  std::optional<Word> value(const Place& place, std::uint64_t most) {
    constexpr std::size_t kDeepest = 1 << 20;
    std::vector<Open> stack;
    const auto open = [&](Place next) {
      if (memo_.contains(next)) return true;
      if (memo_.size() + stack.size() >= most || stack.size() >= kDeepest) return false;
      Open entry{std::move(next), {}, {}, Job::Reservation(job_)};
      if (!list(entry)) return false;
      stack.push_back(std::move(entry));
      return true;
    };
    if (!open(place)) return {};
    while (!stack.empty()) {
      std::vector<Place>& waiting = stack.back().waiting;
      if (waiting.empty()) {
        close(stack.back());
        stack.pop_back();
        continue;
      }
      Place next = std::move(waiting.back());
      waiting.pop_back();
      if (!open(std::move(next))) return {};
    }
    return memo_.at(place);
  }

 private:
  static constexpr double kPlaceBytes = 96;

  struct Open {
    Place place;
    Moves moves;
    std::vector<Place> waiting;  // falling: the least goes first, which keeps the stack low
    Job::Reservation memory;
  };

  /// False if there is no room.
  bool list(Open& entry) {
    job_.poll();
    entry.moves = moves_(entry.place);
    double bytes = 2 * sizeof(Open);
    for (const std::vector<Place>& move : entry.moves) {
      bytes += kPlaceBytes * static_cast<double>(move.size() + 1);
      for (const Place& other : move) {
        if (!memo_.contains(other)) entry.waiting.push_back(other);
      }
    }
    std::ranges::sort(entry.waiting, std::greater());
    // Half of the room is left for the table that may take over.
    if (!job_.has_room(2 * bytes + memory_.bytes())) return false;
    entry.memory.add(bytes, "the game's moves");
    return true;
  }

  void close(Open& entry) {
    mex_.reset(std::bit_width(any_));
    for (const std::vector<Place>& move : entry.moves) {
      Word option = 0;
      for (const Place& other : move) option ^= memo_.at(other);
      mex_.mark(option);
    }
    const Word value = mex_.least_unmarked();
    any_ |= value;
    memory_.add(kPlaceBytes, "the game's values");
    memo_.emplace(std::move(entry.place), value);
  }

  std::function<Moves(const Place&)> moves_;
  Job& job_;
  Job::Reservation memory_;
  Mex mex_;
  std::map<Place, Word> memo_;
  Word any_ = 0;  // the OR of the values
};

}  // namespace xorboard::impartial
