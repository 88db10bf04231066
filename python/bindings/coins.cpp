#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <xorboard/coins.hpp>
#include <xorboard/coins_text.hpp>

#include "calls.hpp"
#include "values.hpp"

namespace xorboard::python {
namespace {

using coins::Coin;
using coins::CoinList;
using coins::Game;
using coins::Move;
using coins::Position;
using coins::Range;

bool is_range(nb::handle value) { return PyRange_Check(value.ptr()); }

/// Calls `take` with each coordinate. In a row, a coordinate stands for its coin.
template <class Take>
void each_coordinate(nb::handle coin, const Take& take) {
  if (PySequence_Check(coin.ptr()) == 0 || is_range(coin)) return take(coin);
  for (const nb::handle coordinate : coin) take(coordinate);
}

nb::object tuple_of(const Coin& coin) { return nb::tuple(nb::cast(coin)); }

Game own_game(const std::string& name, std::size_t dimensions, const nb::object& function) {
  // Python's Game outlives each call, so the last copy of `function` goes while the GIL is held.
  const auto moves = [shared = std::make_shared<nb::object>(function)](const Coin& last) {
    const WithGil gil;
    std::vector<std::vector<Coin>> listed;
    for (const nb::handle move : items((*shared)(*tuple_of(last)), "the result of a game")) {
      std::vector<Coin>& turned = listed.emplace_back();
      for (const nb::handle coin : items(move, "a move")) {
        Coin& place = turned.emplace_back();
        each_coordinate(coin,
                        [&](nb::handle at) { place.push_back(to_index(at, "a coordinate")); });
      }
    }
    return listed;
  };
  return {name, dimensions, moves};
}

Position listed_coins(nb::handle entries) {
  CoinList list;
  std::vector<Range> box;
  for (const nb::handle entry : items(entries, "the coins")) {
    box.clear();
    bool empty = false;
    each_coordinate(entry, [&](nb::handle side) {
      if (!is_range(side)) {
        const std::uint64_t at = to_index(side, "a coordinate");
        box.push_back({at, at});
      } else if (!nb::int_(1).equal(side.attr("step"))) {
        refuse("the step of a range of coins", "1", side.attr("step"));
      } else if (PyObject_IsTrue(side.ptr()) == 0) {
        empty = true;
      } else {
        box.push_back({to_index(side.attr("start"), "a coordinate"),
                       to_index(side.attr("stop"), "a coordinate") - 1});
      }
    });
    if (!empty) list.add_box(box);
  }
  return list;
}

nb::tuple read_list(const Source& source, const Game& game, const Settings& settings) {
  coins::ParsedCoins parsed = released(settings, [&](const Options& options) {
    return coins::read_coins(source, game.dimensions(), options);
  });
  return nb::make_tuple(Position(std::move(parsed.coins)), to_texts(parsed.notes));
}

/// (move, move_runs), of which one at most is not None.
nb::tuple move_of(const std::optional<Move>& move, const Settings& settings) {
  constexpr std::uint64_t kMostListed = 1'000'000;
  if (!move) return nb::make_tuple(nb::none(), nb::none());
  nb::list list;
  if (size(*move) <= kMostListed) {
    for (const Coin& coin :
         released(settings, [&](const Options& options) { return coins_of(*move, options); })) {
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

nb::tuple solve_position(const Game& game, const Position& position, const Settings& settings) {
  const coins::Solution found = released(
      settings, [&](const Options& options) { return coins::solve(game, position, options); });
  return nb::make_tuple(to_python(found.grundy), move_of(found.move, settings));
}

template <Natural (*kAsk)(const Game&, const Position&, const Options&)>
nb::object number(const Game& game, const Position& position, const Settings& settings) {
  return to_python(
      released(settings, [&](const Options& options) { return kAsk(game, position, options); }));
}

nb::object play(const Game& game, const Position& position, const Position& move,
                const Settings& settings) {
  const Position after = released(settings, [&](const Options& options) {
    return coins::play(game, position, std::get<CoinList>(move), options);
  });
  if (const auto* board = std::get_if<Board>(&after)) return nb::cast(*board, nb::rv_policy::copy);
  const auto& list = std::get<CoinList>(after);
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

/// The bytes of an int64 array where the values fit one, and else a list.
nb::object values_of(const std::vector<Natural>& values) {
  const auto is_wide = [](const Natural& value) { return value.bit_width() > 63; };
  if (std::any_of(values.begin(), values.end(), is_wide)) {
    nb::list list;
    for (const Natural& value : values) list.append(to_python(value));
    return list;
  }
  nb::bytearray bytes = new_bytes(values.size() * sizeof(std::uint64_t));
  std::transform(values.begin(), values.end(), static_cast<std::uint64_t*>(bytes.data()),
                 [](const Natural& value) { return value.words().empty() ? 0 : value.words()[0]; });
  return bytes;
}

nb::tuple table(const Game& game, const std::vector<std::uint64_t>& sides, bool guess,
                const Settings& settings) {
  std::optional<coins::Law> law;
  const coins::Table found = released(settings, [&](const Options& options) {
    coins::Table made = coins::table(game, sides, options);
    if (guess) law = coins::guess(game, made, options);
    return made;
  });
  nb::object shown = nb::none();
  if (law) shown = nb::make_tuple(law->kind, law->text, law->proved);
  return nb::make_tuple(values_of(found.values), shown);
}

}  // namespace

void bind_coins(nb::module_& module) {
  nb::class_<Position>(module, "Position").def(nb::init<const Board&>());
  nb::class_<Game>(module, "Game")
      .def_prop_ro("dimensions", &Game::dimensions)
      .def_prop_ro("live_face", &Game::live_face)
      .def("times", [](const Game& a, const Game& b) { return coins::product(a, b); })
      .def("solve", solve_position)
      .def("grundy", number<coins::grundy>)
      .def("count", number<coins::count>)
      .def("play", play)
      .def("table", table);
  module.def("parse_game", [](const nb::bytes& typed, const Settings& settings) {
    const std::string expression = to_string(typed);
    return released(settings, [&](const Options& options) {
      return coins::parse_game(expression, {}, options);
    });
  });
  module.def("own_game", own_game);
  module.def("listed_coins", listed_coins);
  module.def("read_coins", read_list);
  module.def("games", [] {
    nb::list list;
    for (const coins::CatalogueEntry& game : coins::games()) {
      list.append(nb::make_tuple(game.name, game.dimensions, game.moves, game.law, game.example));
    }
    return list;
  });
}

}  // namespace xorboard::python
