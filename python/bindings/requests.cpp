// Python's values into a request, and the request to the library.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <array>
#include <xorboard/support/answer_words.hpp>
#include <xorboard/support/tiles.hpp>

#include "answers.hpp"
#include "coins.hpp"
#include "errors.hpp"
#include "values.hpp"

namespace xorboard::python {
namespace {

using question::Kind;
using question::Parameter;
using question::Question;
using question::Value;

Source file_of(nb::handle path, const Parameter& row) {
  const std::string name = to_string(nb::bytes(nb::module_::import_("os").attr("fsencode")(path)));
  if (name.find('\0') != std::string::npos) {
    throw InputError("the path of " + mention(row.name) + " holds a null byte");
  }
  return Source::file(name == "-" ? "./-" : name);  // a library leaves standard input alone
}

question::Lists lists_of(nb::handle given, const Parameter& row) {
  const Message entry = "each entry of " + mention(row.name);
  const Message index = "each number in " + mention(row.name);
  question::Lists lists;
  for (const nb::handle list : items(given, mention(row.name))) {
    auto& numbers = lists.emplace_back();
    for (const nb::handle number : items(list, entry)) numbers.push_back(to_index(number, index));
  }
  return lists;
}

Value scalar_of(nb::handle given, const Parameter& row) {
  if (PyBool_Check(given.ptr())) return given.is(Py_True);
  if (nb::isinstance(given, nb::module_::import_("numbers").attr("Integral"))) {
    const nb::int_ whole(given);
    if (whole >= nb::int_(0)) return to_natural(whole);
  } else if (nb::isinstance(given, nb::module_::import_("numbers").attr("Real"))) {
    return static_cast<double>(nb::float_(given));
  }
  throw InputError(mention(row.name) + " cannot be " + shown(given));
}

Value value_of(nb::handle given, const Parameter& row) {
  if (nb::isinstance<question::Array>(given)) return std::move(nb::cast<question::Array&>(given));
  if (nb::isinstance<coins::Game>(given)) return nb::cast<coins::Game>(given);
  if (nb::isinstance<heaps::Game>(given)) return nb::cast<heaps::Game>(given);
  if (nb::isinstance<nb::str>(given)) return to_bytes(given, row.name);
  if (nb::isinstance<nb::bytes>(given))
    return Source::text(to_string(nb::borrow<nb::bytes>(given)));
  if (std::uint64_t small = 0;
      row.kind != Kind::kCoins && PyLong_CheckExact(given.ptr()) && nb::try_cast(given, small)) {
    return Natural(small);
  }
  if (nb::hasattr(given, "__fspath__")) return file_of(given, row);
  if (row.kind == Kind::kCoins) return listed_coins(given);
  return nb::isinstance<nb::list>(given) ? lists_of(given, row) : scalar_of(given, row);
}

Question& question_of(Call& call, Question::Boards boards = Question::Boards::kOne) {
  return call.question ? *call.question : call.question.emplace(call.request, boards);
}

void set(Call& call, std::string_view name, nb::handle given) {
  in_words_of(call, [&] {
    const Parameter& row = call.request.parameter(name);
    call.request.set(row, value_of(given, row));
  });
}

void set_edges(Call& call, std::string_view name, nb::handle pairs,
               std::optional<std::uint64_t> vertices, std::size_t ways) {
  in_words_of(call, [&] {
    const Parameter& row = call.request.parameter(name);
    call.request.set(row, question::Edges{lists_of(pairs, row), vertices,
                                          static_cast<question::Edges::Ways>(ways)});
  });
}

void read(Call& call, bool many) {
  in_words_of(call, [&] {
    const WithoutGil others_run;
    question_of(call, many ? Question::Boards::kMany : Question::Boards::kOne);
  });
}

void set_board(Call& call, nb::handle given) {
  in_words_of(call, [&] {
    Value board = value_of(given, call.request.parameter("board"));
    const WithoutGil others_run;
    question_of(call).set_board(std::move(board));
  });
}

bool next_board(Call& call, bool first) {
  return in_words_of(call, [&] {
    const WithoutGil others_run;
    Question& question = question_of(call, Question::Boards::kMany);
    if (first) question.open_list([] {});
    return question.next_board();
  });
}

nb::list texts_of(const std::vector<std::string>& names) {
  nb::list texts;
  for (const std::string& name : names) texts.append(to_text(name));
  return texts;
}

nb::list vertex_names(const Call& call) {
  return texts_of(in_words_of(call, [&] {
    const WithoutGil others_run;
    return question::vertex_names(call.request);
  }));
}

nb::tuple start(Call& call) {
  const Puzzle& puzzle = question_of(call).puzzle();
  const auto* buttons = std::get_if<Buttons>(&puzzle.rule);
  const Tile tile = tile_of(puzzle);
  const char* rule = tile == Tile::kHexagon ? "hex" : tile == Tile::kTriangle ? "triangle" : "plus";
  return nb::make_tuple(Board(puzzle.board), puzzle.states, rule, puzzle.layers,
                        puzzle.wrap == Wrap::kCube, buttons != nullptr && !buttons->on_cells);
}

question::Answer ask(Call& call, std::optional<std::string_view> other) {
  const WithoutGil others_run;
  return question_of(call).answer(other ? find_command(*other, question::kPython)
                                        : call.request.command());
}

nb::object answer(Call& call, std::optional<std::string_view> command) {
  return in_words_of(call, [&] { return answer_to_python(ask(call, command), call); });
}

nb::tuple report(Call& call) {
  return in_words_of(call, [&] {
    question::Answer found = ask(call, std::nullopt);
    const nb::object plain = answer_to_python(found, call);
    return nb::make_tuple(plain, Report{question_of(call).context(), std::move(found)});
  });
}

const char* labels_of(const Call& call, std::string_view name) {
  constexpr std::array kNames = {"none", "all", "some", "one", "sequence"};
  return kNames[static_cast<std::size_t>(call.request.labels_of(call.request.parameter(name)))];
}

nb::dict forms(std::string_view command, bool flags) {
  nb::dict found;
  for (const Parameter* row :
       parameters(find_command(command, question::kPython), question::kPython)) {
    if ((row->use == Parameter::kFlag) == flags)
      found[to_text(row->name)] = to_text(traits_of(row->kind).form);
  }
  return found;
}

}  // namespace

void bind_requests(nb::module_& module) {
  nb::class_<Call>(module, "Request")
      .def(nb::init<std::string_view, nb::object>(), nb::arg(), nb::arg().none())
      .def("set", set, nb::arg(), nb::arg().none())
      .def("set_edges", set_edges, nb::arg(), nb::arg(), nb::arg().none(), nb::arg())
      .def("labels", labels_of)
      .def("vertex_names", vertex_names)
      .def("read", read)
      .def("set_board", set_board, nb::arg().none())
      .def("next_board", next_board)
      .def("answer", answer, nb::arg("command") = nb::none())
      .def("report", report)
      .def("modulus",
           [](const Call& call) {
             const std::optional<Natural> modulus = call.request.modulus();
             return modulus ? to_python(*modulus) : nb::none();
           })
      .def("level_name", [](Call& call) { return to_text(question_of(call).level_name()); })
      .def("names", [](Call& call) { return texts_of(press_names(question_of(call).puzzle())); })
      .def("start", start)
      .def("layers", [](Call& call) { return question_of(call).own_layers(); })
      .def("lists_buttons", [](Call& call) { return lists_presses(question_of(call).puzzle()); })
      .def("position",
           [](Call& call) {
             const question::CoinGame& coins = question_of(call).coin_game();
             const auto* board = std::get_if<Board>(&coins.position);
             return nb::make_tuple(board != nullptr ? std::optional(*board) : std::nullopt,
                                   coins.game.dimensions());
           })
      .def("require_memory", [](const Call& call, double bytes, std::string_view what) {
        call.request.require_memory(bytes, what);
      });
  nb::class_<Report>(module, "Report")
      .def("json", &Report::json, nb::arg().none(), nb::arg().none())
      .def("screenshot", &Report::screenshot);
  module.def("forms", forms);
}

}  // namespace xorboard::python
