// Games whose moves a Python function lists.
#include <nanobind/stl/string.h>

#include <algorithm>
#include <xorboard/coins_text.hpp>

#include "coins.hpp"
#include "values.hpp"

namespace xorboard::python {
namespace {

using coins::Coin;

/// A game's function. Python's game outlives each call, so the last copy of this goes while the GIL
/// is held.
struct OwnMoves {
  OwnMoves(nb::object given, const Call& call)
      : function(std::move(given)),
        limits("info", {.options = {.memory_limit = call.request.options().memory_limit}}) {}

  /// Counts one more move, coin or heap of one place, whose list may be without end.
  void count(std::uint64_t& listed) const {
    constexpr std::uint64_t kBetweenChecks = 4096;
    constexpr std::uint64_t kMostListed = 50'000'000;
    constexpr double kBytesEach = 64;
    if (++listed % kBetweenChecks != 0) return;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    limits.require_memory(kBytesEach * static_cast<double>(listed), "listing the moves");
    if (listed > kMostListed)
      throw LimitError("the moves from one place have passed the limit of 5 * 10**7 entries");
  }

  nb::object function;
  question::Request limits;  ///< not the call's own, which keeps the game
};

/// Turning a coin twice might mean turning it back. The check is not the library's, since a C++
/// game may list a coin twice and have it count once.
void refuse_repeats(std::vector<Coin>& move, const Coin& last) {
  std::ranges::sort(move);
  const auto twice = std::ranges::adjacent_find(move);
  if (twice == move.end()) return;
  const auto shown = [](const Coin& coin) {
    return coin.size() == 1 ? std::to_string(coin[0]) : nb::repr(tuple_of(coin)).c_str();
  };
  throw InputError("a move that ends at coin " + shown(last) + " lists coin " + shown(*twice) +
                   " twice (counting from 0)");
}

coins::Game own_game(const std::string& name, std::size_t dimensions, const nb::object& function,
                     const Call& call) {
  const auto moves = [own = std::make_shared<OwnMoves>(function, call)](const Coin& last) {
    static const Message a_move = "a move";
    static const Message a_coordinate = "a coordinate";
    const WithGil gil;
    std::uint64_t counted = 0;
    std::vector<std::vector<Coin>> listed;
    for (const nb::handle move : items(own->function(*tuple_of(last)), "the result of a game")) {
      std::vector<Coin>& turned = listed.emplace_back();
      own->count(counted);
      for (const nb::handle coin : items(move, a_move)) {
        own->count(counted);
        Coin& place = turned.emplace_back();
        each_coordinate(coin, [&](nb::handle at) { place.push_back(to_index(at, a_coordinate)); });
      }
      refuse_repeats(turned, last);
    }
    return listed;
  };
  return {name, dimensions, moves};
}

heaps::Game own_heap_game(const std::string& name, const nb::object& function, const Call& call) {
  const auto moves = [own = std::make_shared<OwnMoves>(function, call)](std::uint64_t heap) {
    static const Message a_heap = "a heap that a move leaves";
    const WithGil gil;
    std::uint64_t counted = 0;
    std::vector<heaps::Heaps> listed;
    for (const nb::handle move : items(own->function(heap), "the result of a game")) {
      heaps::Heaps& leaves = listed.emplace_back();
      own->count(counted);
      if (!nb::hasattr(move, "__iter__")) {
        leaves.push_back(to_index(move, a_heap));
        continue;
      }
      if (PyAnySet_Check(move.ptr()))
        refuse("a move", "a list, since a set drops equal heaps", move);
      for (const nb::handle left : items(move, "a move")) {
        own->count(counted);
        leaves.push_back(to_index(left, a_heap));
      }
    }
    return listed;
  };
  return {name, moves};
}

coins::Game named_game(nb::handle expression, const Call& call) {
  const std::string text = to_bytes(expression, "game");
  return released(call, [&](const Options& how) { return coins::parse_game(text, {}, how); });
}

}  // namespace

void bind_games(nb::module_& module) {
  nb::class_<coins::Game>(module, "Game").def("times", coins::product);
  const nb::class_<heaps::Game> heap_game(module, "HeapGame");
  module.def("named_game", named_game);
  module.def("own_game", own_game);
  module.def("own_heap_game", own_heap_game);
}

}  // namespace xorboard::python
