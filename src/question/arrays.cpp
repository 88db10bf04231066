#include "question/arrays.hpp"

#include <fmt/format.h>

#include "base/board_planes.hpp"
#include "base/characters.hpp"
#include "io/boards/layouts.hpp"
#include "io/boards/marks.hpp"
#include "io/boards/masks.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::question {
namespace {

using laws::Integer;

bool is_packed(const Array& array) { return array.entries == nullptr; }

std::uint64_t rows_of(const Array& array) {
  return is_packed(array) ? array.cells.rows() : array.entries->row_ends.size();
}

std::uint64_t length_of(const Array& array, std::uint64_t row) {
  if (is_packed(array)) return array.cells.cols();
  const std::vector<std::uint64_t>& ends = array.entries->row_ends;
  return ends[row] - (row == 0 ? 0 : ends[row - 1]);
}

bool is_uneven(const Array& array) { return !is_packed(array) && first_uneven_row(*array.entries); }

/// Calls `visit(code, number)` for each entry, row by row. At kHole and kAny the number is 0.
template <class Visit>
void for_each_entry(const Array& array, const Visit& visit) {
  Array::Entries unpacked{std::vector<std::int16_t>(array.cells.rows() * array.cells.cols())};
  if (is_packed(array)) array.cells.read(0, unpacked.codes.size(), unpacked.codes.data());
  const Array::Entries& entries = is_packed(array) ? unpacked : *array.entries;
  auto number = entries.numbers.begin();
  auto long_number = entries.long_numbers.begin();
  for (const std::int16_t code : entries.codes) {
    if (code < Array::kOther) {
      visit(code, Integer(*long_number++, code == Array::kNegativeLong));
    } else {
      visit(code, Integer(code == Array::kOther ? *number++ : std::max<std::int16_t>(code, 0)));
    }
  }
}

[[noreturn]] void refuse(std::string_view name, const Message& fault) {
  throw InputError(mention(name) + " " + fault);
}

/// For masks and places, where `true` is more likely a lit cell than the number 1.
std::vector<Integer> naturals_of(const Array& array, std::string_view name) {
  if (array.has_truths) refuse(name, "must hold numbers here, and not true or false");
  std::vector<Integer> numbers = numbers_of(array, name);
  if (std::ranges::any_of(numbers, [](const Integer& each) { return each.small() < 0; }))
    refuse(name, "must hold numbers from 0 up");
  return numbers;
}

/// A number that is too large for any board stays so.
std::uint64_t index_of(const Integer& number) {
  return number.is_wide() ? Integer::kLeastWide : number.small();
}

void require_one_line(const Array& array, std::string_view name) {
  if (rows_of(array) > 1 && (is_uneven(array) || length_of(array, 0) > 1))
    refuse(name, "must be one list here: one row or one column");
}

void require_rows_first(const Array& array, std::string_view name) {
  if (io::is_among(array.first_column, {"c", "x", "j", "col", "column"}))
    refuse(name, "must have the row before the column " + quote(array.first_column));
}

/// Array::kOther for a number that no cell stands for.
Cell cell_of(const Integer& number, std::uint64_t index, const ReadSettings& how) {
  const bool reduced = how.integers == Integers::kAll ||
                       (how.integers == Integers::kNegativeToo && number.small() < 0);
  if (reduced && how.wide == nullptr) {
    if (number.is_wide()) return static_cast<Cell>(number.residue(how.states));
    const auto states = static_cast<Cell>(how.states);
    const auto rest = static_cast<Cell>(number.small() % states);
    return rest + states * static_cast<Cell>(rest < 0);  // signs are too irregular for a branch
  }
  if (number.is_wide()) return Array::kOther;
  if (number.small() >= 0 && number.small() <= 255) return static_cast<Cell>(number.small());
  if (how.wide == nullptr) return Array::kOther;
  (*how.wide)[index] = number.small();
  return 1;
}

/// Numbers are values, unless the marks have digits. True and false are words, as in text.
bool is_marked(const Array& array, const ReadSettings& how) {
  return array.has_truths ? !how.marks.empty() : io::has_digit_marks(how.marks);
}

Board board_of_cells(const Array& array, std::string_view name, const ReadSettings& how) {
  require_order(array, name);
  if (array.has_any && !how.allow_any) refuse(name, "holds a '?', as only a goal can");
  const bool marked = is_marked(array, how);
  if (is_packed(array) && !marked) return array.cells;
  std::string marks = how.marks;
  std::ranges::transform(marks, marks.begin(), io::to_lower);  // Python writes True
  const Size size = size_of(array, name);
  std::vector<std::int16_t> cells;
  cells.reserve(size.rows * size.cols);
  const auto refuse_entry = [&](const Message& wanted) {
    throw InputError(fmt::format("row {}, column {} of ", cells.size() / size.cols + 1,
                                 cells.size() % size.cols + 1) +
                     mention(name) + " is not " + wanted);
  };
  for_each_entry(array, [&](std::int16_t code, const Integer& number) {
    Cell cell = code;
    if (marked && code != kHole && code != kAny) {
      std::string word = number.is_wide() ? "" : to_string(number);
      if (array.has_truths) word = word == "0" ? "false" : word == "1" ? "true" : "";
      const auto value = io::listed_value(marks, word);
      if (!value) refuse_entry("among those of " + mention("marks", how.marks));
      cell = static_cast<Cell>(value.value_or(0));
    } else if (code <= Array::kOther) {
      cell = cell_of(number, cells.size(), how);
    }
    if (cell == Array::kOther)
      refuse_entry(how.wide != nullptr ? "a small number" : "a value from 0 to 255");
    cells.push_back(static_cast<std::int16_t>(cell));
  });
  Board board(size.rows, size.cols);
  board.write(0, cells.size(), cells.data());
  return board;
}

/// A tuple of two numbers is the size of an all-lit board. Nothing for any other array.
std::optional<Board> board_of_size(const Array& array, std::string_view name,
                                   const Request& request) {
  if (array.container != Array::kTuple || !io::is_among(name, {"board", "rule"}) ||
      array.has_truths || length_of(array, 0) > 3)
    return std::nullopt;
  std::vector<std::int64_t> sides;
  for_each_entry(array, [&](std::int16_t code, const Integer& side) {
    if (code != kHole && code != kAny) sides.push_back(side.small() < 0 ? 0 : index_of(side));
  });
  if (sides.size() != length_of(array, 0) || sides.size() < 2) return std::nullopt;
  const auto [least, most] = std::ranges::minmax(sides);
  if (sides.size() == 2) {
    if (least == 0) throw InputError(about(name) + "a side must be 1 or more");
    return Board(sides[0], sides[1], 1);
  }
  if (name == "board" && least > 0 && most > 1 && most <= 255 && !request.has("marks")) {
    request.note(Note::Kind::kAssumed,
                 about(name) + fmt::format("read ({0}, {1}, {2}) as a row of three cells, and not "
                                           "as the size \"{0}x{1}x{2}\"; a list is plainly a row",
                                           sides[0], sides[1], sides[2]));
  }
  return std::nullopt;
}

Board board_of_masks(const Array& array, Size size, const ReadSettings& how, Job& job) {
  require_order(array, "board");
  require_one_line(array, "board");
  const std::vector<Integer> masks = naturals_of(array, "board");
  const std::uint64_t wanted = how.from == From::kBits ? 1 : size.rows;
  if (masks.size() != wanted)
    throw InputError(about("board") + io::masks_wanted(wanted, masks.size()));
  const auto held =
      job.reserve(static_cast<double>(size.rows) * static_cast<double>(size.cols) / 8, "the board");
  BitGrid lit(size.rows, size.cols);
  const std::uint64_t each = io::cells_in(size) / wanted;
  for (std::size_t i = 0; i < wanted; job.poll_at(i++)) {
    if (const auto fault = io::light_mask(masks[i].size(), i * each, each, how.high_first, lit))
      refuse("board", "has a mask that" + *fault);
  }
  return xorboard::board_of(std::move(lit));
}

/// A program's own indices count from 0, unless it says otherwise.
Board board_of_places(const Array& array, Size size, const ReadSettings& how, Job& job) {
  std::vector<std::uint64_t> indices;
  for (const Integer& number : naturals_of(array, "board")) indices.push_back(index_of(number));
  if (how.from == From::kPairs) {
    require_rows_first(array, "board");
    const bool paired = array.flat ? array.container != Array::kSet : length_of(array, 0) == 2;
    if (is_uneven(array) || indices.size() % 2 != 0 || (!paired && !indices.empty()))
      refuse("board", "is a list of pairs");
  } else {
    if (array.container == Array::kSet && !array.flat) refuse("board", "is one set of indices");
    require_one_line(array, "board");
  }
  return io::lit_board(
      job, indices, size, how.from, how.base.value_or(0),
      [](std::size_t /*at*/, const Message& fault) { throw InputError(about("board") + fault); });
}

/// A list takes the size of the question, in reading order.
Board shaped(Board cells, std::optional<Size> size, std::string_view name) {
  const Size own = io::size_of(cells);
  if (!size || own == size) return cells;
  if (std::min(own.rows, own.cols) != 1 || io::cells_in(own) != io::cells_in(*size)) {
    throw InputError(about(name) +
                     fmt::format("these cells are {}x{}, and do not fit ", own.rows, own.cols) +
                     mention("size", fmt::format("{}x{}", size->rows, size->cols)));
  }
  return io::part_of(cells, 0, *size);
}

}  // namespace

const Array* array_in(const Value* value) {
  const auto* array = std::get_if<Array>(value);
  return array != nullptr && !array->json ? array : nullptr;
}

const Source* source_in(const Value* value) {
  const auto* array = std::get_if<Array>(value);
  return array != nullptr && array->json ? &*array->json : std::get_if<Source>(value);
}

void require_order(const Array& array, std::string_view name) {
  if (array.container == Array::kSet)
    refuse(name, "must be a list here; a set of labels serves only with a " + mention("graph"));
}

std::optional<std::uint64_t> first_uneven_row(const Array::Entries& entries) {
  for (std::uint64_t row = 1; row < entries.row_ends.size(); ++row) {
    if (entries.row_ends[row] != (row + 1) * entries.row_ends[0]) return row;
  }
  return std::nullopt;
}

Size size_of(const Array& array, std::string_view name) {
  if (const auto row = is_packed(array) ? std::nullopt : first_uneven_row(*array.entries)) {
    throw InputError(fmt::format("row {} of ", *row + 1) + mention(name) +
                     fmt::format(" has {}, but the rows above have {}; a missing cell is a hole, "
                                 "written null, or in Python None",
                                 io::counted(length_of(array, *row), "cell"), length_of(array, 0)));
  }
  if (length_of(array, 0) == 0) refuse(name, "has no cells");
  return {rows_of(array), length_of(array, 0)};
}

std::vector<Integer> numbers_of(const Array& array, std::string_view name) {
  if (array.layers) refuse(name, "cannot have 3 dimensions");
  std::vector<Integer> numbers;
  for_each_entry(array, [&](std::int16_t code, Integer number) {
    if (code == kHole || code == kAny) refuse(name, "must hold whole numbers, and no hole");
    numbers.push_back(std::move(number));
  });
  return numbers;
}

ParsedBoard board_of(const Array& array, std::string_view name, const ReadSettings& how,
                     const Request& request) {
  if (!how.marks.empty()) io::check(how);
  if (how.from != From::kCells) {
    if (!how.size) throw InputError(io::size_wanted(how));
    Job job(request.options());
    const auto read = how.from >= From::kIndices ? board_of_places : board_of_masks;
    return {.board = read(array, *how.size, how, job)};
  }
  if (array.container == Array::kNumber) {
    refuse(name, request.front_end() == kPython ? "takes a board or (rows, cols), not one number"
                                                : "takes a board, not one number");
  }
  if (auto all_lit = board_of_size(array, name, request))
    return {.board = shaped(std::move(*all_lit), how.size, name)};
  return {.board = shaped(board_of_cells(array, name, how), how.size, name),
          .used_marks = is_marked(array, how),
          .layers = array.layers};
}

ParsedRule buttons_of(const Array& array, std::string_view name, ReadSettings how,
                      const Options& options) {
  const bool by_rows = name == "effects";
  how.marks.clear();
  how.integers = Integers::kAll;
  if (array.layers || array.container == Array::kNumber) refuse(name, "must have rows and columns");
  if (array.container != Array::kSparse)
    return io::buttons_of(board_of_cells(array, name, how), by_rows, how, options);
  const std::vector<Integer> numbers = numbers_of(array, name);
  const std::size_t filled = length_of(array, 1);
  const std::size_t light = by_rows ? 1 : 0;
  const auto entry = [&](std::size_t list, std::size_t i) -> const Integer& {
    return numbers.at(2 + list * filled + i);
  };
  Job job(options);
  io::Columns columns(index_of(numbers[light]), index_of(numbers[1 - light]),
                      static_cast<double>(filled), job);
  for (std::size_t i = 0; i < filled; job.poll_at(i++)) {
    const Integer& steps = entry(2, i);
    if (how.wide != nullptr && steps.is_wide()) refuse(name, "has a step that is too large");
    const auto reduced = static_cast<std::int64_t>(steps.residue(how.states));
    columns.add(entry(light, i).small(), entry(1 - light, i).small(),
                how.wide != nullptr ? steps.small() : reduced);
  }
  return columns.finish();
}

io::DirectedSequence sequence_of(const Array& array, std::string_view name) {
  require_order(array, name);
  require_rows_first(array, name);
  // Among several presses, one list of two numbers might be two buttons.
  if (array.has_truths || (name == "presses" && array.flat && length_of(array, 0) > 0))
    refuse(name, "must be a list, with a row and a column for each press");
  const std::vector<Integer> numbers = numbers_of(array, name);
  io::DirectedSequence sequence;
  if (array.flat && numbers.empty()) return sequence;
  for (std::size_t done = 0, first = 0; done < rows_of(array); ++done) {
    const std::span press(numbers.data() + first, length_of(array, done));
    const bool backward = press.size() == 3 && press[2] == Integer(-1);
    if ((press.size() != 2 && !backward) || press[0].small() < 0 || press[1].small() < 0) {
      throw InputError(about(name) + fmt::format("press {} is not a row and a column from 0 up, "
                                                 "with -1 after them if it goes backwards",
                                                 done + 1));
    }
    sequence.places.push_back({index_of(press[0]), index_of(press[1])});
    sequence.backward.push_back(backward);
    first += press.size();
  }
  return sequence;
}

}  // namespace xorboard::question
