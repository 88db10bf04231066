// A program's own list, rows or layers. A front end passes the entries on as they are, and the
// question says what they stand for: cells, marks, steps, masks, indices or presses.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xorboard/board.hpp"
#include "xorboard/natural.hpp"
#include "xorboard/source.hpp"

namespace xorboard::question {

struct Array {
  enum Container {
    kList,
    kTuple,   ///< may be a size
    kSet,     ///< has no order
    kNumber,  ///< one number alone
    kSparse,  ///< four rows: a matrix's sides, and its entries' rows, columns and values
  };
  /// In `codes`, these stand for the next of `numbers`, and of `long_numbers`.
  enum Code : std::int16_t { kOther = -3, kLong = -4, kNegativeLong = -5 };
  struct Entries {
    std::vector<std::int16_t> codes;  ///< a Cell or a Code for each, row by row
    std::vector<std::uint64_t> row_ends;
    std::vector<std::int64_t> numbers;  ///< below 2^62 in size
    std::vector<Natural> long_numbers;
  };

  Container container = kList;
  bool flat = false;                    ///< one list, and no list of rows
  std::optional<std::uint64_t> layers;  ///< their rows lie one below another
  bool has_truths = false;
  bool has_any = false;      ///< a cell that is kAny
  std::string first_column;  ///< its name, in a data frame

  /// Where the rows are equally long and cells can hold their entries: all of those.
  Board cells;
  /// Otherwise these, which copies of a request share.
  std::shared_ptr<const Entries> entries;

  /// Only the reader of text knows what strings mean, so an array that has any is its JSON alone.
  std::optional<Source> json;
  /// If they are all strings and may be rows: the same, one a line.
  std::optional<Source> lines;
};

class Request;

/// Gathers an array, as a front end walks through its lists. Throws InputError, with the row and
/// the column, for lists of unequal depth.
class ArrayBuilder {
 public:
  /// For the parameter `name` of `request`, whose memory limit holds.
  ArrayBuilder(const Request& request, std::string_view name) : request_(request), name_(name) {}

  void open_list();
  void close_list();
  void add_cell(Cell cell);
  void add_truth(bool truth);
  void add_number(std::int64_t number);
  void add_long(Natural size, bool negative);
  /// Throws InputError: the next entry is no whole number.
  [[noreturn]] void refuse_entry() const;
  [[nodiscard]] Array finish();

 private:
  [[nodiscard]] std::string next_place() const;
  [[noreturn]] void refuse_depth() const;
  [[nodiscard]] std::uint64_t size() const;
  /// Keeps the memory of a long array small, and within the limit.
  void end_piece();

  const Request& request_;
  std::string_view name_;
  Array array_;
  Array::Entries entries_;
  std::vector<Board> pieces_;  // the first entries, packed, for as long as all are cells
  std::uint64_t piece_bytes_ = 0;
  unsigned level_ = 0;  // how many lists are open
  unsigned depth_ = 0;  // the level of the entries, once that is known
  std::uint64_t layer_rows_ = 0;
};

}  // namespace xorboard::question
