#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cstring>
#include <xorboard/gf2.hpp>
#include <xorboard/support/sparse_matrix.hpp>

#include "calls.hpp"
#include "packing.hpp"
#include "values.hpp"

namespace xorboard::python {
namespace {

using gf2::Matrix;

/// `packed` has rows of bits, lowest first, each padded with 0s to whole bytes.
Matrix from_packed(nb::handle packed, std::size_t cols) {
  const Buffer bytes(packed, PyBUF_ND);
  Matrix matrix(bytes.shape[0], cols);
  const std::size_t width = (cols + 7) / 8;
  for (std::size_t i = 0; width > 0 && i < matrix.rows(); ++i) {
    std::memcpy(matrix.row(i).data(), static_cast<const char*>(bytes.buf) + i * width, width);
  }
  return matrix;
}

nb::bytearray to_packed(const Matrix& matrix) {
  const std::size_t width = (matrix.cols() + 7) / 8;
  nb::bytearray bytes = new_bytes(matrix.rows() * width);
  for (std::size_t i = 0; width > 0 && i < matrix.rows(); ++i) {
    std::memcpy(static_cast<char*>(bytes.data()) + i * width, matrix.row(i).data(), width);
  }
  return bytes;
}

Matrix sum_of(const Matrix& a, const Matrix& b) {
  Matrix sum = a;
  for (std::size_t i = 0; i < sum.rows(); ++i)
    std::ranges::transform(a.row(i), b.row(i), sum.row(i).begin(), std::bit_xor());
  return sum;
}

/// Uses up `a`.
template <auto kFunction>
auto on_own(Matrix& a, const Call& call) {
  return released(call, [&](const Options& how) { return kFunction(std::move(a), how); });
}

std::pair<Matrix, std::vector<std::size_t>> rows_and_pivots(Matrix a, const Options& options) {
  auto form = echelon(std::move(a), options);
  return {std::move(form.rows), std::move(form.pivots)};
}

void bind_dense(nb::module_& module) {
  const auto no_gil = nb::call_guard<WithoutGil>();
  nb::class_<Matrix>(module, "Matrix")
      .def_static("from_packed", from_packed)
      .def_static("from_array", pack_array)
      .def("to_packed", to_packed)
      .def("get", &Matrix::get)
      .def_prop_ro("shape", [](const Matrix& a) { return std::pair(a.rows(), a.cols()); })
      .def(
          "copy", [](const Matrix& a) { return a; }, no_gil)
      .def(
          "equals", [](const Matrix& a, const Matrix& b) { return a == b; }, no_gil)
      .def("plus", sum_of, no_gil)
      .def("transpose",
           [](const Matrix& a, const Call& call) {
             return released(call, [&](const Options& how) { return transpose(a, how); });
           })
      .def("rank", on_own<gf2::rank>)
      .def("kernel", on_own<gf2::kernel>)
      .def("inverse", on_own<gf2::inverse>)
      .def("echelon", on_own<rows_and_pivots>)
      .def("multiply",
           [](const Matrix& a, const Matrix& b, const Call& call) {
             return released(call, [&](const Options& how) { return multiply(a, b, how); });
           })
      .def("solve", [](Matrix& a, Matrix& b, const Call& call) {
        return released(call,
                        [&](const Options& how) { return solve(std::move(a), std::move(b), how); });
      });
}

/// Holds on to the two arrays of int64 in which SciPy keeps a matrix's rows.
struct Sparse {
  Sparse(nb::handle row_starts, nb::handle row_columns, std::size_t width)
      : starts(row_starts, PyBUF_SIMPLE), columns(row_columns, PyBUF_SIMPLE), cols(width) {}

  [[nodiscard]] gf2::SparseView view() const {
    const auto indices = [](const Buffer& array) {
      return std::span(static_cast<const std::int64_t*>(array.buf),
                       array.len / sizeof(std::int64_t));
    };
    return {cols, indices(starts), indices(columns)};
  }

  Buffer starts;
  Buffer columns;
  std::size_t cols;
};

template <auto kFunction>
auto on_sparse(const Sparse& a, const Call& call) {
  return released(call, [&](const Options& how) { return kFunction(a.view(), how); });
}

template <auto kFunction>
auto on_sparse_and(const Sparse& a, const Matrix& b, const Call& call) {
  return released(call, [&](const Options& how) { return kFunction(a.view(), b, how); });
}

}  // namespace

void bind_gf2(nb::module_& module) {
  bind_dense(module);
  nb::class_<Sparse>(module, "Sparse")
      .def(nb::init<nb::handle, nb::handle, std::size_t>())
      .def("packed", on_sparse<gf2::packed>)
      .def("rank", on_sparse<gf2::sparse_rank>)
      .def("kernel", on_sparse<gf2::sparse_kernel>)
      .def("solve", on_sparse_and<gf2::sparse_solve>)
      .def("multiply", on_sparse_and<gf2::sparse_product>);
}

}  // namespace xorboard::python
