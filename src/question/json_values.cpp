#include "question/json_values.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/text/words.hpp"
#include "question/values.hpp"

namespace xorboard::question {
namespace {

using io::Json;

std::string shown(const Json& value) {
  if (value.kind == Json::kList) return "such a list";
  if (value.kind == Json::kObject) return "an object";
  return value.kind == Json::kString ? quote(value.inner()) : std::string(value.text.substr(0, 40));
}

std::optional<bool> truth_of(const Json& value) {
  if (!io::is_among(value.text, {"true", "false"})) return std::nullopt;
  return io::same_ignoring_case(value.text, "true");
}

/// Walks a list of scalars, which is one row, or a list of such lists. Gives whether it is nested.
template <class Take>
bool walk_rows(const Parameter& row, const Json& array, io::Page& page, const Take& take,
               const std::function<void()>& begin_row) {
  const auto check = [&](bool holds) {
    if (!holds) refuse_value(row, "lists of unequal depth, or with more than numbers in them");
  };
  const auto walk_row = [&](const Json& list) {
    check(list.kind == Json::kList);
    begin_row();
    io::Items items(page, list);
    for (Json item; items.next(item); take(item)) check(item.is_scalar());
  };
  const std::string_view content = io::trim(array.inner());
  const bool nested = content.empty() || io::starts_value(content);
  if (!nested) walk_row(array);
  io::Items lists(page, array);
  for (Json list; nested && lists.next(list);) walk_row(list);
  return nested;
}

std::optional<Cell> cell_of(const Json& value) {
  if (value.kind == Json::kString) return value.inner() == "?" ? std::optional(kAny) : std::nullopt;
  if (const auto whole = io::whole_value(value.text))
    return *whole <= 255 ? std::optional(static_cast<Cell>(*whole)) : std::nullopt;
  if (const auto truth = truth_of(value)) return *truth ? 1 : 0;
  return value.is_null() ? std::optional(kHole) : std::nullopt;
}

/// Numbers go straight to cells. Marks, rows as strings and numbers to be reduced are text, for the
/// reader of boards.
Value board_from_json(const Parameter& row, const Json& array, io::Page& page, Form form) {
  const std::string_view content = io::trim(array.inner());
  const std::uint64_t rows = io::starts_value(content) ? io::items_of(page, array).size() : 1;
  std::vector<std::int16_t> cells;  // of one row
  std::uint64_t begun = 0;
  Board board;
  bool marks = false;
  const auto take = [&](const Json& value) {
    const std::optional<Cell> cell = cell_of(value);
    const bool reduced =
        form == Form::kEntries || (form == Form::kWeights && value.text.starts_with('-'));
    if (!cell && value.kind != Json::kString && !reduced) {
      throw InputError(fmt::format("row {}, column {} of ", begun, cells.size() + 1) +
                       mention(row.name) + " is not a value from 0 to 255");
    }
    marks = marks || !cell;
    page.push(cells, static_cast<std::int16_t>(cell.value_or(0)));
  };
  const auto end_row = [&] {
    if (begun++ == 0 || marks) return cells.clear();
    if (begun == 2) {
      if (cells.empty()) throw InputError(mention(row.name) + " has no cells");
      page.hold(static_cast<double>(rows) * static_cast<double>(cells.size()) / 4);
      board = Board(rows, cells.size());
    }
    if (cells.size() != board.cols()) {
      throw InputError(fmt::format("row {} of ", begun - 1) + mention(row.name) +
                       fmt::format(" has {}, but the rows above have {}; null is a hole",
                                   io::counted(cells.size(), "cell"), board.cols()));
    }
    board.write((begun - 2) * cells.size(), cells.size(), cells.data());
    cells.clear();
  };
  walk_rows(row, array, page, take, end_row);
  if (begun == 0) throw InputError(mention(row.name) + " has no cells");
  end_row();
  if (!marks) return board;
  page.hold(static_cast<double>(array.text.size()));
  return Source::text(std::string(array.text));
}

/// Gives whether they were nested, too. A number past 2^53 may be a string, as it is in answers.
std::pair<Lists, bool> lists_from_json(const Parameter& row, const Json& array, io::Page& page) {
  Lists lists;
  const auto take = [&](const Json& value) {
    const auto index = parse_number(value.inner());
    if (!index) refuse_value(row, shown(value));
    page.push(lists.back(), *index);
  };
  const bool nested = walk_rows(row, array, page, take, [&] { page.push(lists, {}); });
  return {std::move(lists), nested};
}

Value array_from_json(const Parameter& row, const Json& array, io::Page& page, Form form) {
  if (form == Form::kIndices || form == Form::kPlaces) {
    Lists lists = lists_from_json(row, array, page).first;
    if (lists.empty() && form == Form::kIndices) lists.emplace_back();
    return lists;
  }
  if (row.kind == Kind::kEach || (row.kind == Kind::kBoard && layers_of_json(array, page)) ||
      (row.name == "effects" && io::holds(array.text, '"')))
    return Source::text(std::string(array.text));
  if (row.kind == Kind::kBoard) return board_from_json(row, array, page, form);
  if (row.kind != Kind::kLists && row.kind != Kind::kCoins && row.kind != Kind::kSides &&
      row.kind != Kind::kHeaps && row.kind != Kind::kCounts && row.kind != Kind::kPlace) {
    refuse_value(row, "a list");
  }
  auto [lists, nested] = lists_from_json(row, array, page);
  if (row.kind == Kind::kLists && !nested) refuse_value(row, "one list");
  if (row.kind != Kind::kCoins) return std::move(lists);
  coins::CoinList listed;
  for (const std::vector<std::uint64_t>& list : lists) {
    page.hold(2.0 * sizeof(coins::Range) * static_cast<double>(list.size()));
    if (nested) listed.add(list);
    for (std::size_t i = 0; !nested && i < list.size(); ++i) listed.add({list[i]});
  }
  return listed;
}

}  // namespace

std::optional<std::uint64_t> layers_of_json(const Json& given, io::Page& page) {
  const std::string_view opening = given.text.substr(0, given.text.find_first_not_of("[ \t\r\n"));
  if (std::ranges::count(opening, '[') != 3) return std::nullopt;
  return io::items_of(page, given).size();
}

Value value_from_json(const Parameter& row, const Json& given, io::Page& page, Form form) {
  if (given.kind == Json::kString) {
    const auto copy = page.job().reserve(static_cast<double>(given.text.size()), "the question");
    return std::string(io::characters_of(page, given.text));
  }
  if (const auto truth = truth_of(given)) return *truth;
  // The reader of boards knows marks and masks, and takes the question's own bytes.
  if (given.kind == Json::kObject ? row.name == "effects"
                                  : form == Form::kMarks || form == Form::kMasks)
    return Source::text(std::string(given.text));
  if (row.kind == Kind::kIntegers && given.kind == Json::kList)
    return Source::text(std::string(given.text));
  if (given.kind == Json::kList) return array_from_json(row, given, page, form);
  // A number stays as it was written, so that no digit of a long one is lost.
  const bool numeric = (row.kind >= Kind::kNumber && row.kind <= Kind::kBytes) ||
                       row.kind == Kind::kCounts || row.kind == Kind::kSides ||
                       row.kind == Kind::kHeaps;
  if (given.kind != Json::kWord || !numeric) refuse_value(row, shown(given));
  return std::string(given.text);
}

}  // namespace xorboard::question
