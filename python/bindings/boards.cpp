#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>
#include <type_traits>
#include <utility>
#include <xorboard/io.hpp>

#include "calls.hpp"
#include "values.hpp"

namespace xorboard::python {
namespace {

/// Cells pass through a piece of this many, which stays in the first-level cache.
constexpr std::size_t kPiece = 4096;
/// Pieces between two looks for Ctrl-C: a few milliseconds.
constexpr std::size_t kPiecesPerPoll = 1024;
constexpr std::int16_t kTooLarge = 256;

using Loader = void (*)(const char* from, Py_ssize_t stride, std::size_t count, std::int16_t* to);

/// A value that no cell holds becomes kTooLarge. An array may be unaligned.
template <class Unsigned, unsigned kMost, int kPast = kTooLarge>
void load(const char* from, Py_ssize_t stride, std::size_t count, std::int16_t* to) {
  const auto run = [=](auto step) {
    for (Py_ssize_t i = 0; i < static_cast<Py_ssize_t>(count); ++i) {
      Unsigned value = 0;
      std::memcpy(&value, from + i * step, sizeof value);
      to[i] = std::cmp_greater(value, kMost) ? kPast : value;
    }
  };
  if (stride == sizeof(Unsigned)) return run(std::integral_constant<int, sizeof(Unsigned)>());
  run(stride);
}

/// Read as unsigned, a negative number is a large one.
Loader loader_for(char kind, Py_ssize_t bytes) {
  if (kind == 'b') return load<std::uint8_t, 1, 1>;
  if (bytes == 1) return kind == 'i' ? load<std::uint8_t, 127> : load<std::uint8_t, 255>;
  if (bytes == 2) return load<std::uint16_t, 255>;
  return bytes == 4 ? load<std::uint32_t, 255> : load<std::uint64_t, 255>;
}

/// Loads `count` cells of a two-dimensional array, in reading order from index `first`.
void load_piece(const Buffer& array, Loader loader, std::size_t first, std::size_t count,
                std::int16_t* to) {
  const auto cols = static_cast<std::size_t>(array.shape[1]);
  Py_ssize_t row = first / cols;
  Py_ssize_t col = first % cols;
  for (std::size_t done = 0; done < count; ++row, col = 0) {
    const std::size_t few = std::min(count - done, cols - col);
    loader(static_cast<const char*>(array.buf) + row * array.strides[0] + col * array.strides[1],
           array.strides[1], few, to + done);
    done += few;
  }
}

/// Calls `step(first, count)` for each piece. Only work of several pieces lets go of the GIL.
template <class Step>
void by_pieces(std::size_t cells, const Call& call, const Step& step) {
  if (cells <= kPiece) return step(0, cells);
  released(call, [&](const Options& options) {
    for (std::size_t first = 0, piece = 1; first < cells; first += kPiece, ++piece) {
      step(first, std::min(kPiece, cells - first));
      if (piece % kPiecesPerPoll == 0) options.cancelled();
    }
  });
}

/// Nothing if some value is not from 0 to 255.
std::optional<Board> from_array(nb::handle values, char kind, nb::handle holes, const Call& call) {
  const Buffer array(values, PyBUF_STRIDES);
  std::optional<Buffer> mask;
  if (!holes.is_none()) mask.emplace(holes, PyBUF_STRIDES);
  Board board(array.shape[0], array.shape[1]);
  const std::size_t cells = board.rows() * board.cols();
  call.request.require_memory(static_cast<double>(cells) / 8, "the board");
  bool fits = true;
  by_pieces(cells, call, [&](std::size_t first, std::size_t count) {
    if (!fits) return;
    std::array<std::int16_t, kPiece> piece;
    load_piece(array, loader_for(kind, array.itemsize), first, count, piece.data());
    if (mask) {
      std::array<std::int16_t, kPiece> masked;
      load_piece(*mask, loader_for('b', 1), first, count, masked.data());
      for (std::size_t i = 0; i < count; ++i) piece[i] = masked[i] != 0 ? kHole : piece[i];
    }
    std::int16_t most = 0;
    for (std::size_t i = 0; i < count; ++i) most = std::max(most, piece[i]);
    fits = most != kTooLarge;
    if (fits) board.write(first, count, piece.data());
  });
  return fits ? std::optional(std::move(board)) : std::nullopt;
}

nb::tuple cells_as_bytes(const Board& board, const Call& call) {
  call.request.require_memory(static_cast<double>(board.rows()) * static_cast<double>(board.cols()),
                              "the answer as an array");
  const std::size_t cells = board.rows() * board.cols();
  bool has_holes = false;
  const auto convert = [&](const auto& byte_of) {
    nb::bytearray bytes = new_bytes(cells);
    auto* out = static_cast<std::uint8_t*>(bytes.data());
    by_pieces(cells, call, [&, out](std::size_t first, std::size_t count) {
      std::array<std::int16_t, kPiece> piece;
      board.read(first, count, piece.data());
      std::uint8_t* to = out + first;
      std::int16_t least = 0;
      for (std::size_t i = 0; i < count; ++i) {
        least = std::min(least, piece[i]);
        to[i] = byte_of(piece[i]);
      }
      has_holes = has_holes || least < 0;
    });
    return bytes;
  };
  const nb::bytearray values =
      convert([](std::int16_t cell) { return std::max<std::int16_t>(cell, 0); });
  nb::object holes = nb::none();
  if (has_holes) holes = convert([](std::int16_t cell) { return cell < 0; });
  return nb::make_tuple(nb::make_tuple(board.rows(), board.cols()), values, holes);
}

std::string draw(const Board& board, const Board& marks, unsigned states, bool apart,
                 std::string_view rule, std::optional<std::uint64_t> layers, bool cube) {
  const Puzzle puzzle{.board = board,
                      .rule = apart ? Rule(Buttons()) : named_rule(rule).value_or(Rule()),
                      .states = states,
                      .wrap = cube ? Wrap::kCube : Wrap::kNone,
                      .layers = layers};
  std::string svg;
  write_picture(puzzle, marks, Format::kSvg, [&](std::string_view bytes) { svg += bytes; });
  return svg;
}

}  // namespace

void bind_boards(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<Board>(module, "Board")
      .def(nb::init<std::uint64_t, std::uint64_t, Cell>())
      .def_prop_ro("rows", &Board::rows)
      .def_prop_ro("cols", &Board::cols)
      .def("to_bytes", cells_as_bytes);
  module.def("from_array", from_array, "values"_a, "kind"_a, "holes"_a.none(), "request"_a);
  module.def("draw", draw, "board"_a, "marks"_a, "states"_a, "apart"_a, "rule"_a = "plus",
             "layers"_a = nb::none(), "cube"_a = false);
}

}  // namespace xorboard::python
