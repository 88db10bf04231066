#include "heaps.hpp"

#include <nanobind/stl/string.h>

#include "move_meter.hpp"
#include "values.hpp"

namespace xorboard::python {
namespace {

heaps::Game own_heap_game(const std::string& name, const nb::object& function,
                          const nb::object& call) {
  // Python's HeapGame outlives each call, so the last copy of `function` goes with the GIL held.
  const auto moves = [shared = std::make_shared<nb::object>(function),
                      limits = std::make_shared<nb::object>(call)](std::uint64_t heap) {
    const WithGil gil;
    MoveMeter meter(*limits);
    static const Message a_heap = "a heap that a move leaves";
    std::vector<heaps::Heaps> listed;
    for (const nb::handle move : items((*shared)(heap), "the result of a game")) {
      heaps::Heaps& leaves = listed.emplace_back();
      meter.add();
      if (!nb::hasattr(move, "__iter__")) {
        leaves.push_back(to_index(move, a_heap));
        continue;
      }
      if (PyAnySet_Check(move.ptr()))
        refuse("a move", "a list, since a set drops equal heaps", move);
      for (const nb::handle left : items(move, "a move")) {
        meter.add();
        leaves.push_back(to_index(left, a_heap));
      }
    }
    return listed;
  };
  return {name, moves};
}

template <class Integer>
nb::bytearray packed_values(const heaps::Table& table, const Call& call) {
  call.request.require_memory(static_cast<double>(table.size()) * sizeof(Integer),
                              "the table of values");
  nb::bytearray bytes = new_bytes(table.size() * sizeof(Integer));
  auto* values = static_cast<Integer*>(bytes.data());
  const WithoutGil others_run;
  for (std::uint64_t i = 0; i < table.size(); ++i) {
    values[i] = static_cast<Integer>(table.value(i + 1));
  }
  return bytes;
}

}  // namespace

nb::bytearray packed(const heaps::Table& table, const Call& call) {
  // Past this size, an array that could be a quarter as large is worth its surprises.
  constexpr std::uint64_t kLongestWide = 10'000'000;
  const auto all_small = [&](const Options& /*how*/) {
    for (std::uint64_t heap = 1; heap <= table.size(); ++heap) {
      if (table.value(heap) > INT16_MAX) return false;
    }
    return true;
  };
  const bool narrow = table.size() > kLongestWide && released(call, all_small);
  return narrow ? packed_values<std::int16_t>(table, call)
                : packed_values<std::int64_t>(table, call);
}

void bind_heap_games(nb::module_& module) {
  const nb::class_<heaps::Game> game(module, "HeapGame");
  module.def("own_heap_game", own_heap_game);
}

}  // namespace xorboard::python
