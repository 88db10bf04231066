#include <fmt/format.h>

#include "base/board_planes.hpp"
#include "question/arrays.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::question {
namespace {

constexpr std::size_t kEntriesInAPiece = 1 << 14;

}  // namespace

std::uint64_t ArrayBuilder::size() const {
  return pieces_.size() * kEntriesInAPiece + entries_.codes.size();
}

std::string ArrayBuilder::next_place() const {
  const std::uint64_t start = entries_.row_ends.empty() ? 0 : entries_.row_ends.back();
  return fmt::format("row {}, column {}", entries_.row_ends.size() + 1, size() - start + 1);
}

void ArrayBuilder::refuse_entry() const {
  throw InputError(next_place() + " of " + mention(name_) + " is not a whole number");
}

void ArrayBuilder::refuse_depth() const {
  throw InputError(mention(name_) + " has lists of unequal depth, at " + next_place());
}

void ArrayBuilder::open_list() {
  if (++level_ > depth_ && depth_ != 0) refuse_depth();
  if (level_ > 3) throw InputError(mention(name_) + " cannot have 4 dimensions or more");
}

void ArrayBuilder::close_list() {
  if (depth_ == 0) depth_ = level_;
  if (level_ == depth_) entries_.row_ends.push_back(size());
  const bool ends_layer = depth_ == 3 && level_ == 2;
  --level_;
  if (!ends_layer) return;
  if (!array_.layers) layer_rows_ = entries_.row_ends.size();
  const std::uint64_t layers = array_.layers.emplace(array_.layers.value_or(0) + 1);
  if (entries_.row_ends.size() == layers * layer_rows_) return;
  throw InputError(fmt::format("layer {} of ", layers) + mention(name_) +
                   fmt::format(" must have {} rows, as the first has", layer_rows_));
}

void ArrayBuilder::end_piece() {
  auto& [codes, row_ends, numbers, long_numbers] = entries_;
  if (codes.size() == kEntriesInAPiece && std::ranges::min(codes) >= kAny) {
    pieces_.emplace_back(1, codes.size()).write(0, codes.size(), codes.data());
    piece_bytes_ += BoardPlanes::of(pieces_.back())->bytes();
    codes.clear();
  }
  // The pieces are held twice as they are joined, and so is a vector as it grows.
  const std::uint64_t bytes =
      2 * (piece_bytes_ + std::span(codes).size_bytes() + std::span(row_ends).size_bytes() +
           std::span(numbers).size_bytes() + std::span(long_numbers).size_bytes());
  request_.require_memory(static_cast<double>(bytes), "the array");
}

void ArrayBuilder::add_cell(Cell cell) {
  if (depth_ == 0) depth_ = level_;
  if (level_ != depth_) refuse_depth();
  array_.has_any |= cell == kAny;
  entries_.codes.push_back(static_cast<std::int16_t>(cell));
  if (entries_.codes.size() % kEntriesInAPiece == 0) end_piece();
}

void ArrayBuilder::add_truth(bool truth) {
  array_.has_truths = true;
  add_cell(truth ? 1 : 0);
}

void ArrayBuilder::add_number(std::int64_t number) {
  if (number >= 0 && number <= 255) return add_cell(static_cast<Cell>(number));
  const auto bits = static_cast<std::uint64_t>(number);
  if (number >= laws::Integer::kLeastWide) return add_long(bits, false);
  if (number <= -laws::Integer::kLeastWide) return add_long(0 - bits, true);
  add_cell(Array::kOther);
  entries_.numbers.push_back(number);
}

void ArrayBuilder::add_long(Natural size, bool negative) {
  add_cell(negative ? Array::kNegativeLong : Array::kLong);
  entries_.long_numbers.push_back(std::move(size));
}

Array ArrayBuilder::finish() {
  std::vector<std::int16_t>& codes = entries_.codes;
  array_.flat = depth_ < 2;
  if (depth_ == 0) {
    array_.container = Array::kNumber;
    entries_.row_ends = {1};
  }
  const std::size_t packed = pieces_.size() * kEntriesInAPiece;
  if (size() > 0 && entries_.numbers.empty() && entries_.long_numbers.empty() &&
      !first_uneven_row(entries_)) {
    array_.cells = Board(entries_.row_ends.size(), entries_.row_ends[0]);
    if (!codes.empty()) array_.cells.write(packed, codes.size(), codes.data());
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
      codes.resize(kEntriesInAPiece);
      pieces_[i].read(0, codes.size(), codes.data());
      array_.cells.write(i * kEntriesInAPiece, codes.size(), codes.data());
    }
    return std::move(array_);
  }
  request_.require_memory(static_cast<double>(sizeof(codes[0]) * size()), "the array");
  codes.insert(codes.begin(), packed, 0);
  for (std::size_t i = 0; i < pieces_.size(); ++i)
    pieces_[i].read(0, kEntriesInAPiece, &codes[i * kEntriesInAPiece]);
  array_.entries = std::make_shared<Array::Entries>(std::move(entries_));
  return std::move(array_);
}

}  // namespace xorboard::question
