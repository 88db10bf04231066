#include "coins.hpp"

#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <xorboard/error.hpp>

#include "move_meter.hpp"
#include "values.hpp"

namespace xorboard::python {
namespace {

using coins::Coin;
using coins::CoinList;
using coins::Game;
using coins::Move;
using coins::Range;

bool is_range(nb::handle value) { return PyRange_Check(value.ptr()); }

/// Calls `take` with each coordinate. In a row, a coordinate stands for its coin.
template <class Take>
void each_coordinate(nb::handle coin, const Take& take) {
  if (PySequence_Check(coin.ptr()) == 0 || is_range(coin)) return take(coin);
  for (const nb::handle coordinate : coin) take(coordinate);
}

nb::object tuple_of(const Coin& coin) { return nb::tuple(nb::cast(coin)); }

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

Game own_game(const std::string& name, std::size_t dimensions, const nb::object& function,
              const nb::object& call) {
  // Python's Game outlives each call, so the last copy of `function` goes while the GIL is held.
  const auto moves = [shared = std::make_shared<nb::object>(function),
                      limits = std::make_shared<nb::object>(call)](const Coin& last) {
    const WithGil gil;
    MoveMeter meter(*limits);
    static const Message a_move = "a move";
    static const Message a_coordinate = "a coordinate";
    std::vector<std::vector<Coin>> listed;
    for (const nb::handle move : items((*shared)(*tuple_of(last)), "the result of a game")) {
      std::vector<Coin>& turned = listed.emplace_back();
      meter.add();
      for (const nb::handle coin : items(move, a_move)) {
        meter.add();
        Coin& place = turned.emplace_back();
        each_coordinate(coin, [&](nb::handle at) { place.push_back(to_index(at, a_coordinate)); });
      }
      refuse_repeats(turned, last);
    }
    return listed;
  };
  return {name, dimensions, moves};
}

}  // namespace

CoinList listed_coins(nb::handle entries) {
  const Message coordinate = "a coordinate";
  // In a row, a range of coins is one entry, however long.
  if (is_range(entries) && nb::int_(1).equal(entries.attr("step")))
    return listed_coins(nb::make_tuple(entries));
  CoinList list;
  std::vector<Range> box;
  for (const nb::handle entry : items(entries, "the coins")) {
    box.clear();
    bool empty = false;
    each_coordinate(entry, [&](nb::handle side) {
      if (!is_range(side)) {
        const std::uint64_t at = to_index(side, coordinate);
        box.push_back({at, at});
      } else if (!nb::int_(1).equal(side.attr("step"))) {
        refuse("the step of a range of coins", "1", side.attr("step"));
      } else if (PyObject_IsTrue(side.ptr()) == 0) {
        empty = true;
      } else {
        box.push_back({to_index(side.attr("start"), coordinate),
                       to_index(side.attr("stop"), coordinate) - 1});
      }
    });
    if (!empty) list.add_box(box);
  }
  return list;
}

nb::list entries_of(const CoinList& list) {
  nb::list entries;
  for (std::size_t i = 0; i < list.size(); ++i) {
    nb::list box;
    for (const auto [first, last] : list[i]) {
      box.append(first == last ? nb::int_(first) : nb::handle(&PyRange_Type)(first, last + 1));
    }
    entries.append(nb::tuple(box));
  }
  return entries;
}

nb::tuple move_of(const std::optional<Move>& move, const Call& call) {
  if (!move) return nb::make_tuple(nb::none(), nb::none());
  nb::list list;
  if (size(*move) <= question::kMostListedCoins) {
    for (const Coin& coin :
         released(call, [&](const Options& options) { return coins_of(*move, options); })) {
      list.append(tuple_of(coin));
    }
    return nb::make_tuple(list, nb::none());
  }
  for (const Move::Product& run : move->runs) {
    nb::list sides;
    for (const std::vector<Range>& side : run) {
      nb::list ranges;
      for (const Range range : side) ranges.append(nb::make_tuple(range.first, range.last));
      sides.append(ranges);
    }
    list.append(sides);
  }
  return nb::make_tuple(nb::none(), list);
}

void bind_games(nb::module_& module) {
  nb::class_<Game>(module, "Game").def("times", [](const Game& a, const Game& b) {
    return coins::product(a, b);
  });
  module.def("own_game", own_game);
}

}  // namespace xorboard::python
