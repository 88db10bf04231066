#include "question/json_values.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/text/words.hpp"
#include "question/values.hpp"
#include "xorboard/coins_text.hpp"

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

/// False for one that only the reader of text can judge: a string, or a long number that may have
/// been rounded.
bool add_entry(const Json& value, ArrayBuilder& array) {
  constexpr std::uint64_t kLargestExact = std::uint64_t{1} << 53;
  const bool negative = value.text.starts_with('-');
  const std::string_view digits = value.text.substr(negative ? 1 : 0);
  if (value.kind == Json::kString) {
    if (value.inner() != "?") return false;
    array.add_cell(kAny);
  } else if (const auto whole = io::whole_value(digits); whole && *whole <= kLargestExact) {
    array.add_number(static_cast<std::int64_t>(*whole) * (negative ? -1 : 1));
  } else if (whole) {
    if (!io::all_digits(digits)) return false;
    array.add_long(parse_natural(digits), negative);
  } else if (const auto truth = truth_of(value)) {
    array.add_truth(*truth);
  } else {
    value.is_null() ? array.add_cell(kHole) : array.refuse_entry();
  }
  return true;
}

bool add_value(const Json& value, io::Page& page, ArrayBuilder& array) {
  if (value.text.size() == 1 && io::is_digit(value.text[0])) {  // by far the commonest
    array.add_cell(value.text[0] - '0');
    return true;
  }
  if (value.kind != Json::kList) return add_entry(value, array);
  array.open_list();
  io::Items items(page, value);
  for (Json item; items.next(item);) {
    if (!add_value(item, page, array)) return false;
  }
  array.close_list();
  return true;
}

Array array_from_json(const Parameter& row, const Json& given, io::Page& page,
                      const Request& request) {
  ArrayBuilder builder(request, row.name);
  if (given.kind != Json::kObject && add_value(given, page, builder)) return builder.finish();
  page.hold(static_cast<double>(given.text.size()));
  Array worded{.json = Source::text(std::string(given.text))};
  const std::string_view opening = given.text.substr(0, given.text.find_first_not_of("[ \t\r\n"));
  if (std::ranges::count(opening, '[') == 3) worded.layers = io::items_of(page, given).size();
  return worded;
}

/// A list of numbers, or a list of such lists; and whether it is the latter. A number past 2^53 may
/// be a string, as it is in answers.
std::pair<Lists, bool> lists_from_json(const Parameter& row, const Json& array, io::Page& page) {
  Lists lists;
  const auto add_list = [&](const Json& list) {
    if (list.kind != Json::kList) refuse_value(row, "lists of unequal depth");
    page.push(lists, {});
    io::Items items(page, list);
    for (Json item; items.next(item);) {
      const auto index = item.is_scalar() ? parse_number(item.inner()) : std::nullopt;
      if (!index) refuse_value(row, shown(item));
      page.push(lists.back(), *index);
    }
  };
  const std::string_view content = io::trim(array.inner());
  const bool nested = content.empty() || io::starts_value(content);
  if (!nested) add_list(array);
  io::Items items(page, array);
  for (Json list; nested && items.next(list);) add_list(list);
  return {std::move(lists), nested};
}

Value list_from_json(const Parameter& row, std::string_view form, const Json& array,
                     io::Page& page) {
  if (!io::is_among(form, {"numbers", "lists", "edges", "coins"})) refuse_value(row, "a list");
  auto [lists, nested] = lists_from_json(row, array, page);
  if (!nested && io::is_among(form, {"lists", "edges"})) refuse_value(row, "one list");
  if (form != "coins") return std::move(lists);
  coins::CoinList listed;
  for (const std::vector<std::uint64_t>& list : lists) {
    page.hold(2.0 * sizeof(coins::Range) * static_cast<double>(list.size()));
    if (nested) listed.add(list);
    for (std::size_t i = 0; !nested && i < list.size(); ++i) listed.add({list[i]});
  }
  return listed;
}

}  // namespace

Value value_from_json(const Parameter& row, const Json& given, io::Page& page,
                      const Request& request) {
  if (given.kind == Json::kString) {
    const auto copy = page.job().reserve(static_cast<double>(given.text.size()), "the question");
    return std::string(io::characters_of(page, given.text));
  }
  if (const auto truth = truth_of(given)) return *truth;
  const std::string_view form = traits_of(row.kind).form;
  // A number stays as it was written, so that no digit of a long one is lost.
  if (given.kind == Json::kWord &&
      (row.kind == Kind::kEach || io::is_among(form, {"scalar", "ranges", "numbers"})))
    return std::string(given.text);
  if (form == "entries" || (form == "array" && given.kind != Json::kObject))
    return array_from_json(row, given, page, request);
  if (given.kind != Json::kList) refuse_value(row, shown(given));
  return list_from_json(row, form, given, page);
}

}  // namespace xorboard::question
