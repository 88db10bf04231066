#include "xorboard/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>

#include "base/board_planes.hpp"
#include "xorboard/error.hpp"

namespace xorboard {

struct Board::Storage : BoardPlanes {
  using BoardPlanes::BoardPlanes;
  explicit Storage(BoardPlanes planes) : BoardPlanes(std::move(planes)) {}
};

namespace {

void check_value(Cell value) {
  if (value < kAny || value > 255) {
    throw InputError(fmt::format("a cell cannot hold {}: values go from 0 to 255", value));
  }
}

void check_place(const Board& board, std::uint64_t row, std::uint64_t col) {
  if (row >= board.rows() || col >= board.cols()) {
    throw InputError(fmt::format("index ({}, {}) is outside the {}x{} board", row, col,
                                 board.rows(), board.cols()));
  }
}

void check_span(const Board& board, std::uint64_t first, std::size_t count) {
  __extension__ using Wide = unsigned __int128;
  if (Wide{first} + count > Wide{board.rows()} * board.cols()) {
    throw InputError(fmt::format("{} cells from index {} do not fit in the {}x{} board", count,
                                 first, board.rows(), board.cols()));
  }
}

/// Four cells sit in the 16-bit lanes of a word, where one product spreads or gathers a bit of
/// each.
constexpr Word kLaneBits = 0x0001'0001'0001'0001;
constexpr Word kLaneSpread = 0x0000'2000'4000'8001;
constexpr Word kLaneGather = 0x1000'2000'4000'8000;
using Lanes = std::array<Word, 16>;
static_assert(std::endian::native == std::endian::little);

void add_plane(Lanes& lanes, Word bits, std::uint16_t weight) {
  for (unsigned i = 0; bits != 0; ++i, bits >>= 4) {
    lanes[i] |= ((bits & 15) * kLaneSpread & kLaneBits) * weight;
  }
}

/// Whether only the lowest plane can have a bit set.
bool zeros_and_ones(const BoardPlanes& board) {
  const auto blank = [](const BitGrid& plane) { return !plane.drawn() && !plane.fill(); };
  return blank(board.holes) && blank(board.any) &&
         std::all_of(board.value_bits.begin() + 1, board.value_bits.end(), blank);
}

/// The eight cells that each byte of such a board stands for.
constexpr auto kCellsOfByte = [] {
  std::array<std::array<std::int16_t, 8>, 256> cells{};
  for (unsigned i = 0; i < 256 * 8; ++i) cells[i / 8][i % 8] = (i / 8 >> i % 8) & 1;
  return cells;
}();

/// 64 cells as bits, if each is 0 or 1.
std::optional<Word> as_bits(const std::int16_t* cells) {
  Word seen = 0;
  Word bits = 0;
  for (unsigned i = 0; i < 64; i += 16) {
    std::array<Word, 4> four;
    std::memcpy(four.data(), cells + i, sizeof four);
    seen |= four[0] | four[1] | four[2] | four[3];
    const Word folded = four[0] | four[1] << 4 | four[2] << 8 | four[3] << 12;
    bits |= ((folded | folded >> 15 | folded >> 30 | folded >> 45) & 0xffff) << i;
  }
  return (seen & ~kLaneBits) == 0 ? std::optional(bits) : std::nullopt;
}

Word plane_of(const Lanes& lanes, unsigned bit, unsigned count) {
  Word bits = 0;
  for (unsigned i = 0; 4 * i < count; ++i) {
    bits |= ((lanes[i] >> bit & kLaneBits) * kLaneGather >> 60) << (4 * i);
  }
  return bits;
}

}  // namespace

BoardPlanes::BoardPlanes(std::uint64_t rows, std::uint64_t cols, Cell fill)
    : holes(rows, cols, fill == kHole), any(rows, cols, fill == kAny) {
  for (unsigned bit = 0; bit < 8; ++bit) {
    value_bits[bit] = BitGrid(rows, cols, fill > 0 && (fill >> bit & 1) != 0);
  }
}

std::shared_ptr<const BoardPlanes> BoardPlanes::of(const Board& board) {
  if (board.storage_) return board.storage_;
  return std::make_shared<BoardPlanes>(board.rows_, board.cols_, board.fill_);
}

Board BoardPlanes::board() && {
  Board result(rows(), cols());
  result.storage_ = std::make_shared<Board::Storage>(std::move(*this));
  return result;
}

double BoardPlanes::bytes() const {
  double total = holes.bytes() + any.bytes();
  for (const BitGrid& plane : value_bits) total += plane.bytes();
  return total;
}

Cell BoardPlanes::get(std::uint64_t index) const {
  if (holes.get(index)) return kHole;
  if (any.get(index)) return kAny;
  Cell value = 0;
  for (unsigned bit = 0; bit < 8; ++bit) value |= (value_bits[bit].get(index) ? 1 : 0) << bit;
  return value;
}

void BoardPlanes::read(std::uint64_t first, std::size_t count, std::int16_t* cells) const {
  std::size_t done = 0;
  for (const bool binary = zeros_and_ones(*this); binary && done + 64 <= count; done += 64) {
    const Word bits = value_bits[0].get(first + done, 64);
    for (unsigned i = 0; i < 64; i += 8) {
      std::memcpy(cells + done + i, &kCellsOfByte[bits >> i & 255], sizeof kCellsOfByte[0]);
    }
  }
  for (; done < count; done += 64) {
    const unsigned few = std::min<std::size_t>(64, count - done);
    Lanes lanes{};
    for (unsigned bit = 0; bit < 8; ++bit) {
      add_plane(lanes, value_bits[bit].get(first + done, few), 1U << bit);
    }
    add_plane(lanes, holes.get(first + done, few), static_cast<std::uint16_t>(kHole));
    add_plane(lanes, any.get(first + done, few), static_cast<std::uint16_t>(kAny));
    std::memcpy(cells + done, lanes.data(), few * sizeof *cells);
  }
}

void BoardPlanes::write(std::uint64_t first, std::size_t count, const std::int16_t* cells) {
  std::size_t done = 0;
  const bool binary = zeros_and_ones(*this);
  for (; binary && done + 64 <= count; done += 64) {
    const std::optional<Word> bits = as_bits(cells + done);
    if (!bits) break;
    value_bits[0].put(first + done, 64, *bits);
  }
  for (; done < count; done += 64) {
    const unsigned few = std::min<std::size_t>(64, count - done);
    Lanes lanes{};
    std::memcpy(lanes.data(), cells + done, few * sizeof *cells);
    Word seen = 0;
    for (const Word lane : lanes) seen |= lane;
    // The whole of a small board, or the end of a large one.
    if (binary && few < 64 && (seen & ~kLaneBits) == 0 && zeros_and_ones(*this))
      return value_bits[0].put(first + done, few, plane_of(lanes, 0, few));
    const auto plane = [&](unsigned bit) {
      return (seen >> bit & kLaneBits) == 0 ? 0 : plane_of(lanes, bit, few);
    };
    const Word negative = plane(15);
    const Word odd = plane(0);  // of the two negative cells, kHole is the odd one
    holes.put(first + done, few, negative & odd);
    any.put(first + done, few, negative & ~odd);
    for (unsigned bit = 0; bit < 8; ++bit) {
      value_bits[bit].put(first + done, few, (bit == 0 ? odd : plane(bit)) & ~negative);
    }
  }
}

std::optional<std::uint64_t> BoardPlanes::first_at_least(unsigned bound) const {
  if (bound > 255 || rows() == 0 || cols() == 0) return std::nullopt;
  // Planes below the bound's lowest bit cannot decide the comparison.
  const unsigned lowest = bound == 0 ? 8 : std::countr_zero(bound);
  if (bound > 1 && zeros_and_ones(*this)) return std::nullopt;
  const bool drawn = std::any_of(value_bits.begin() + lowest, value_bits.end(),
                                 [](const BitGrid& plane) { return plane.drawn(); });
  const std::uint64_t cells = drawn ? rows() * cols() : 1;
  for (std::uint64_t first = 0; first < cells; first += 64) {
    const unsigned few = std::min<std::uint64_t>(64, cells - first);
    Word at_least = low_bits(few);
    for (unsigned bit = lowest; bit < 8; ++bit) {
      const Word plane = value_bits[bit].get(first, few);
      at_least = (bound >> bit & 1) != 0 ? at_least & plane : at_least | plane;
    }
    if (at_least != 0) return first + std::countr_zero(at_least);
  }
  return std::nullopt;
}

Board board_of(BitGrid bits) {
  BoardPlanes planes(bits.rows(), bits.cols());
  planes.value_bits[0] = std::move(bits);
  return std::move(planes).board();
}

Board::Board(std::uint64_t rows, std::uint64_t cols, Cell fill)
    : rows_(rows), cols_(cols), fill_(fill) {
  if (std::max(rows, cols) > kMaxSide) {
    throw LimitError(fmt::format("a side of {} is past the limit of 10^18", std::max(rows, cols)));
  }
  check_value(fill);
}

Board Board::from_rows(std::initializer_list<std::initializer_list<Cell>> rows) {
  Board board(rows.size(), rows.size() == 0 ? 0 : rows.begin()->size());
  std::uint64_t row = 0;
  for (const auto& cells : rows) {
    if (cells.size() != board.cols()) {
      throw InputError(fmt::format("row {} has {} cells, but the rows above have {}", row + 1,
                                   cells.size(), board.cols()));
    }
    std::uint64_t col = 0;
    for (const Cell cell : cells) board.set(row, col++, cell);
    ++row;
  }
  return board;
}

Cell Board::get(std::uint64_t row, std::uint64_t col) const {
  check_place(*this, row, col);
  return storage_ ? storage_->get(row * cols_ + col) : fill_;
}

void Board::set(std::uint64_t row, std::uint64_t col, Cell value) {
  check_value(value);
  if (get(row, col) == value) return;
  const auto cell = static_cast<std::int16_t>(value);
  write(row * cols_ + col, 1, &cell);
}

void Board::read(std::uint64_t first, std::size_t count, std::int16_t* cells) const {
  check_span(*this, first, count);
  if (storage_) {
    storage_->read(first, count, cells);
  } else {
    std::fill_n(cells, count, fill_);
  }
}

void Board::write(std::uint64_t first, std::size_t count, const std::int16_t* cells) {
  check_span(*this, first, count);
  std::int16_t least = 0;
  std::int16_t most = 0;
  for (std::size_t i = 0; i < count; ++i) {
    least = std::min(least, cells[i]);
    most = std::max(most, cells[i]);
  }
  check_value(least);
  check_value(most);
  if (storage_.use_count() != 1) {
    storage_ = storage_ ? std::make_shared<Storage>(*storage_)
                        : std::make_shared<Storage>(rows_, cols_, fill_);
  }
  // A copy that another thread has just let go of may have been reading these cells.
  std::atomic_thread_fence(std::memory_order_acquire);
  storage_->write(first, count, cells);
}

bool Board::operator==(const Board& other) const {
  const auto mine = BoardPlanes::of(*this);
  const auto theirs = BoardPlanes::of(other);
  return mine->holes == theirs->holes && mine->any == theirs->any &&
         mine->value_bits == theirs->value_bits;
}

}  // namespace xorboard
