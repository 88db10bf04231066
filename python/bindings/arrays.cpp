// Python's nested lists as the arrays of a request.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <cmath>

#include "errors.hpp"
#include "values.hpp"

namespace xorboard::python {
namespace {

using question::Array;
using question::ArrayBuilder;

void add_int(nb::handle number, ArrayBuilder& array) {
  int overflow = 0;
  const long long small = PyLong_AsLongLongAndOverflow(number.ptr(), &overflow);
  if (overflow == 0) return array.add_number(small);
  array.add_long(to_natural(number.attr("__abs__")()), overflow < 0);
}

/// A float serves only while it is exact, and 2^53 may be 2^53 + 1, rounded.
void add_float(double number, ArrayBuilder& array) {
  if (!(std::abs(number) < 0x1p53) || number != std::floor(number)) array.refuse_entry();
  array.add_number(static_cast<std::int64_t>(number));
}

bool add_value(nb::handle value, ArrayBuilder& array);

bool add_list(nb::handle list, ArrayBuilder& array) {
  array.open_list();
  for (const nb::handle item : list) {
    if (!add_value(item, array)) return false;
  }
  array.close_list();
  return true;
}

/// False at a string, unless it is "?".
bool add_value(nb::handle value, ArrayBuilder& array) {
  PyObject* object = value.ptr();
  if (PyBool_Check(object)) {
    array.add_truth(value.is(Py_True));
  } else if (PyLong_Check(object)) {
    add_int(value, array);
  } else if (PyList_Check(object) || PyTuple_Check(object)) {
    return add_list(value, array);
  } else if (PyUnicode_Check(object)) {
    if (PyUnicode_CompareWithASCIIString(object, "?") != 0) return false;
    array.add_cell(kAny);
  } else if (value.is_none()) {
    array.add_cell(kHole);
  } else if (PyFloat_Check(object)) {
    add_float(PyFloat_AsDouble(object), array);
  } else {
    const nb::object plain = nb::module_::import_("xorboard._arrays").attr("plain")(value);
    if (plain.is(value)) array.refuse_entry();
    return add_value(plain, array);
  }
  return true;
}

std::optional<Array> of_lists(nb::handle entries, std::string_view name, const Call& call) {
  return in_words_of(call, [&] {
    ArrayBuilder array(call.request, name);
    return add_value(entries, array) ? std::optional(array.finish()) : std::nullopt;
  });
}

Array of_numbers(nb::handle rows, const Call& call) {
  const Buffer table(rows, PyBUF_ND);
  const std::span numbers(static_cast<const std::int64_t*>(table.buf),
                          static_cast<std::size_t>(table.shape[0] * table.shape[1]));
  call.request.require_memory(1.5 * static_cast<double>(numbers.size_bytes()), "the array");
  const auto entries = std::make_shared<Array::Entries>();
  entries->codes.assign(numbers.size(), Array::kOther);
  entries->numbers.assign(numbers.begin(), numbers.end());
  for (Py_ssize_t row = 1; row <= table.shape[0]; ++row)
    entries->row_ends.push_back(row * table.shape[1]);
  return {.entries = entries};
}

Array of_cells(const Board& cells, bool truths) { return {.has_truths = truths, .cells = cells}; }

Array of_strings(const nb::bytes& json, const std::optional<nb::bytes>& lines) {
  Array array{.json = Source::text(to_string(json))};
  if (lines) array.lines = Source::text(to_string(*lines));
  return array;
}

void came_as(Array& array, std::string_view container) {
  array.container = container == "tuple" ? Array::kTuple
                    : container == "set" ? Array::kSet
                                         : Array::kSparse;
}

}  // namespace

void bind_arrays(nb::module_& module) {
  nb::class_<Array>(module, "Array")
      .def_static("of_lists", of_lists, nb::arg().none(), nb::arg(), nb::arg())
      .def_static("of_numbers", of_numbers)
      .def_static("of_cells", of_cells)
      .def_static("of_strings", of_strings, nb::arg(), nb::arg().none())
      .def("came_as", came_as)
      .def_rw("flat", &Array::flat)
      .def_rw("layers", &Array::layers)
      .def_rw("first_column", &Array::first_column);
}

}  // namespace xorboard::python
