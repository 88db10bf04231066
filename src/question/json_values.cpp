#include "question/json_values.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/text/fields.hpp"
#include "question/values.hpp"

namespace xorboard::question {
namespace {

using io::JsonValue;
using Type = JsonValue::Type;

std::string shown(const JsonValue& value) {
  if (value.type == Type::kArray) return "such a list";
  if (value.type == Type::kObject) return "an object";
  if (value.type == Type::kString) return quote(value.text);
  return value.type == Type::kWhole ? std::to_string(value.whole) : value.text.substr(0, 40);
}

/// Walks a list of scalars, which is one row, or a list of such lists. Gives whether it is nested.
template <class Take>
bool walk_rows(const Parameter& row, const JsonValue& array, io::Page& page, const Take& take,
               const std::function<void()>& begin_row) {
  std::optional<bool> nested;
  io::walk_json_array(page, array.span, [&](unsigned depth, const JsonValue& value) {
    const bool list = value.type == Type::kArray;
    if (!nested && !list) begin_row();
    if (!nested) nested = list;
    if (value.type == Type::kObject || list != (*nested && depth == 1)) {
      refuse_value(row, "lists of unequal depth, or with more than numbers in them");
    }
    list ? begin_row() : take(value);
  });
  return nested.value_or(true);
}

std::optional<Cell> cell_of(const JsonValue& value) {
  if (value.type == Type::kNull) return kHole;
  if (value.type == Type::kBoolean) return value.text == "true" ? 1 : 0;
  if (value.type == Type::kString) return value.text == "?" ? std::optional(kAny) : std::nullopt;
  const auto whole = value.type == Type::kWhole ? value.whole : io::whole_value(value.text);
  return whole && *whole <= 255 ? std::optional(static_cast<Cell>(*whole)) : std::nullopt;
}

/// Numbers go straight to cells. Marks, rows as strings and numbers to be reduced are text, for the
/// reader of boards.
Value board_from_json(const Parameter& row, const JsonValue& array, io::Page& page) {
  std::vector<std::int16_t> cells;
  std::vector<std::size_t> starts;
  bool marks = false;
  const auto take = [&](const JsonValue& value) {
    const std::optional<Cell> cell = cell_of(value);
    const bool reduced =
        row.name == "matrix" || (row.name == "rule" && value.text.starts_with('-'));
    if (!cell && value.type != Type::kString && !reduced) {
      throw InputError(
          fmt::format("row {}, column {} of ", starts.size(), cells.size() - starts.back() + 1) +
          mention(row.name) + " is not a value from 0 to 255");
    }
    marks = marks || !cell;
    page.push(cells, static_cast<std::int16_t>(cell.value_or(0)));
  };
  walk_rows(row, array, page, take, [&] { page.push(starts, cells.size()); });
  if (marks) return Source::text(std::string(array.span));
  if (cells.empty()) throw InputError(mention(row.name) + " has no cells");
  starts.push_back(cells.size());
  for (std::size_t i = 2; i < starts.size(); ++i) {
    if (starts[i] - starts[i - 1] == starts[1]) continue;
    throw InputError(fmt::format("row {} of ", i) + mention(row.name) +
                     fmt::format(" has {}, but the rows above have {}; null is a hole",
                                 io::counted(starts[i] - starts[i - 1], "cell"), starts[1]));
  }
  Board board(starts.size() - 1, starts[1]);
  board.write(0, cells.size(), cells.data());
  return board;
}

/// Gives whether they were nested, too. A number past 2^53 may be a string, as it is in answers.
std::pair<Lists, bool> lists_from_json(const Parameter& row, const JsonValue& array,
                                       io::Page& page) {
  Lists lists;
  const auto take = [&](const JsonValue& value) {
    const auto index = value.type == Type::kWhole ? value.whole : parse_number(value.text);
    if (!index) refuse_value(row, shown(value));
    page.push(lists.back(), *index);
  };
  const bool nested = walk_rows(row, array, page, take, [&] { page.push(lists, {}); });
  return {std::move(lists), nested};
}

Value array_from_json(const Parameter& row, const JsonValue& array, io::Page& page) {
  if (row.kind == Kind::kBoard && layers_of_json(array, page))
    return Source::text(std::string(array.span));
  if (row.kind == Kind::kBoard) return board_from_json(row, array, page);
  if (row.kind != Kind::kLists && row.kind != Kind::kCoins && row.kind != Kind::kSides &&
      row.kind != Kind::kHeaps) {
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

std::optional<std::uint64_t> layers_of_json(const JsonValue& given, io::Page& page) {
  if (given.type != Type::kArray) return std::nullopt;
  const std::string_view opening = given.span.substr(0, given.span.find_first_not_of("[ \t\r\n"));
  if (std::ranges::count(opening, '[') != 3) return std::nullopt;
  std::uint64_t layers = 0;
  io::walk_json_array(page, given.span,
                      [&](unsigned depth, const JsonValue&) { layers += depth == 1 ? 1 : 0; });
  return layers;
}

Value value_from_json(const Parameter& row, const JsonValue& given, io::Page& page) {
  switch (given.type) {
    case Type::kArray:
      return array_from_json(row, given, page);
    case Type::kString:
      return given.text;
    case Type::kBoolean:
      return given.text == "true";
    case Type::kWhole:
      return Natural(given.whole);
    case Type::kOtherNumber:
      // As it was written, so that no digit of a long one is lost.
      if (row.kind >= Kind::kNumber && row.kind <= Kind::kBytes) return given.text;
      if (row.kind == Kind::kSides || row.kind == Kind::kHeaps) return given.text;
      break;
    case Type::kNull:
    case Type::kObject:
      break;
  }
  refuse_value(row, shown(given));
}

Value numbers_from_json(const Parameter& row, const JsonValue& given, io::Page& page,
                        bool indices) {
  if (given.type == Type::kArray && indices && row.name == "board") {
    Lists lists = lists_from_json(row, given, page).first;
    lists.resize(std::max<std::size_t>(1, lists.size()));
    return lists;
  }
  if (given.type == Type::kArray) return Source::text(std::string(given.span));
  if (given.type == Type::kWhole) return Source::text(std::to_string(given.whole));
  if (given.type == Type::kOtherNumber) return Source::text(given.text);
  return value_from_json(row, given, page);
}

}  // namespace xorboard::question
