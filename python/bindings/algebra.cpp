#include <nanobind/stl/optional.h>

#include <cstring>
#include <xorboard/gf2.hpp>
#include <xorboard/nim.hpp>

#include "calls.hpp"
#include "values.hpp"

namespace xorboard::python {
namespace {

using gf2::Matrix;

/// `packed` has rows of bits, lowest first, each padded to whole bytes.
void make_matrix(Matrix* place, nb::handle packed, std::size_t cols) {
  const Buffer bytes(packed, PyBUF_ND);
  Matrix matrix(bytes.shape[0], cols);
  const std::size_t width = bytes.shape[1];
  for (std::size_t i = 0; width > 0 && i < matrix.rows(); ++i) {
    std::memcpy(matrix.row(i).data(), static_cast<const char*>(bytes.buf) + i * width, width);
  }
  new (place) Matrix(std::move(matrix));
}

nb::tuple to_packed(const Matrix& matrix) {
  const std::size_t width = (matrix.cols() + 7) / 8;
  nb::bytearray bytes = new_bytes(matrix.rows() * width);
  for (std::size_t i = 0; width > 0 && i < matrix.rows(); ++i) {
    std::memcpy(static_cast<char*>(bytes.data()) + i * width, matrix.row(i).data(), width);
  }
  return nb::make_tuple(matrix.rows(), matrix.cols(), bytes);
}

/// Each matrix is made for one call, which may take its storage.
void bind_gf2(nb::module_& module) {
  nb::class_<Matrix>(module, "Matrix")
      .def("__init__", make_matrix)
      .def("to_packed", to_packed)
      .def("rank",
           [](Matrix& a, const Call& call) {
             return released(call, [&](const Options& how) { return rank(std::move(a), how); });
           })
      .def("kernel",
           [](Matrix& a, const Call& call) {
             return released(call, [&](const Options& how) { return kernel(std::move(a), how); });
           })
      .def("multiply",
           [](const Matrix& a, const Matrix& b, const Call& call) {
             return released(call, [&](const Options& how) { return multiply(a, b, how); });
           })
      .def("solve", [](Matrix& a, Matrix& b, const Call& call) {
        return released(call,
                        [&](const Options& how) { return solve(std::move(a), std::move(b), how); });
      });
}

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

void bind_algebra(nb::module_& module) {
  bind_gf2(module);
  module.def("nim_multiply_in_place", multiply_in_place);
}

}  // namespace xorboard::python
