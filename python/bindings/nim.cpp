#include <xorboard/nim.hpp>

#include "calls.hpp"
#include "values.hpp"

namespace xorboard::python {
namespace {

void multiply_in_place(nb::handle a, nb::handle b) {
  const Buffer left(a, PyBUF_WRITABLE);
  const Buffer right(b, PyBUF_SIMPLE);
  const auto words = [](const Buffer& array) {
    return std::span(static_cast<std::uint64_t*>(array.buf), array.len / sizeof(std::uint64_t));
  };
  const WithoutGil others_run;
  nim::multiply_each(words(left), words(right), words(left));
}

}  // namespace

void bind_nim(nb::module_& module) { module.def("nim_multiply_in_place", multiply_in_place); }

}  // namespace xorboard::python
