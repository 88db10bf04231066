#include "values.hpp"

#include <fmt/format.h>

#include <bit>
#include <cstring>
#include <xorboard/error.hpp>

namespace xorboard::python {
namespace {

static_assert(std::endian::native == std::endian::little);

template <class Object = nb::object>
Object checked(PyObject* made) {
  if (made == nullptr) throw nb::python_error();
  return nb::steal<Object>(made);
}

/// Clears the error that is set if it is a `type`, and else raises it.
void expect_error(PyObject* type) {
  if (PyErr_ExceptionMatches(type) == 0) throw nb::python_error();
  PyErr_Clear();
}

}  // namespace

std::string shown(nb::handle value) {
  return nb::str(nb::module_::import_("xorboard._errors").attr("shown")(value)).c_str();
}

void refuse(const Message& what, std::string_view wanted, nb::handle given) {
  throw InputError(what + fmt::format(" must be {}, not {}", wanted, shown(given)));
}

std::uint64_t to_index(nb::handle number, const Message& what) {
  if (!PyBool_Check(number.ptr())) {
    const auto whole = nb::steal(PyNumber_Index(number.ptr()));
    if (whole.is_valid()) {
      const long long value = PyLong_AsLongLong(whole.ptr());
      if (value >= 0) return value;
      PyErr_Clear();
      if (whole > nb::int_(0)) throw LimitError(what + " is past the limit of 10^18");
    } else {
      expect_error(PyExc_TypeError);
    }
  }
  refuse(what, "an integer from 0 up", number);
}

nb::iterator items(nb::handle list, const Message& what) {
  if (PyDict_Check(list.ptr())) refuse(what, "a list", list);  // its values would be lost
  if (PyObject* iterator = PyObject_GetIter(list.ptr())) return nb::steal<nb::iterator>(iterator);
  expect_error(PyExc_TypeError);
  refuse(what, "a list", list);
}

Natural to_natural(nb::handle number) {
  if (std::uint64_t small = 0; nb::try_cast(number, small)) return small;
  std::vector<std::uint64_t> words((nb::cast<std::size_t>(number.attr("bit_length")()) + 63) / 64);
  const nb::bytes bytes(number.attr("to_bytes")(8 * words.size(), "little"));
  std::memcpy(words.data(), bytes.data(), bytes.size());
  return Natural::from_words(std::move(words));
}

nb::object to_python(const Natural& number) {
  const auto words = number.words();
  if (words.size() <= 1) return nb::int_(words.empty() ? 0 : words[0]);
  return nb::handle(&PyLong_Type)
      .attr("from_bytes")(nb::bytes(words.data(), words.size_bytes()), "little");
}

nb::object to_python(Exponent number) {
  const auto low = static_cast<std::uint64_t>(number);
  if (number == low) return nb::int_(low);
  return to_python(Natural::from_words({low, static_cast<std::uint64_t>(number >> 64)}));
}

nb::object factors_of(const Count& count) {
  if (!count.solvable) return nb::none();
  nb::list factors;
  for (const Factor& factor : count.factors) {
    factors.append(nb::make_tuple(factor.prime, to_python(factor.exponent)));
  }
  return factors;
}

std::string to_string(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

nb::str to_text(std::string_view text) {
  return checked<nb::str>(PyUnicode_DecodeUTF8(text.data(), text.size(), "replace"));
}

std::string to_bytes(nb::handle text, std::string_view name) {
  if (PyObject* bytes = PyUnicode_AsEncodedString(text.ptr(), "utf-8", "surrogateescape")) {
    return to_string(nb::steal<nb::bytes>(bytes));
  }
  expect_error(PyExc_UnicodeEncodeError);
  throw InputError(mention(name) + " holds a lone surrogate, which is not text");
}

nb::bytearray new_bytes(std::size_t size) {
  return checked<nb::bytearray>(PyByteArray_FromStringAndSize(nullptr, size));
}

}  // namespace xorboard::python
