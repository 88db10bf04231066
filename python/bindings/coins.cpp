#include "coins.hpp"

#include <nanobind/stl/vector.h>

#include "values.hpp"

namespace xorboard::python {

using coins::Coin;
using coins::CoinList;
using coins::Move;
using coins::Range;

nb::object tuple_of(const Coin& coin) { return nb::tuple(nb::cast(coin)); }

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

}  // namespace xorboard::python
