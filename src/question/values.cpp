#include "question/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "algebra/natural_math.hpp"
#include "base/characters.hpp"
#include "io/text/numeral.hpp"
#include "io/text/typed.hpp"
#include "xorboard/coins_text.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::question {
namespace {

constexpr double kLongestSearch = 1e9;  // seconds: 31 years, which a clock of nanoseconds can add
constexpr double kMostBytes = 0x1p62;
constexpr double kLargestExactDouble = 0x1p53;

template <class... Types>
bool is_one_of(const Value& value) {
  return (std::holds_alternative<Types>(value) || ...);
}

std::string shown(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return quote(*text);
  if (const auto* real = std::get_if<double>(&value)) return fmt::format("{}", *real);
  if (const auto* on = std::get_if<bool>(&value)) return *on ? "true" : "false";
  if (const auto* number = std::get_if<Natural>(&value)) {
    return number->bit_width() > 128 ? "so long a number" : to_string(*number);
  }
  return is_one_of<Source>(value) ? "a file or its bytes" : "a list";
}

/// Gives a name that is one of the row's choices, in any letter case, the row's spelling.
bool settle_choice(const Parameter& row, Value& value) {
  auto* typed = std::get_if<std::string>(&value);
  for (std::size_t i = 0; typed != nullptr && i < row.choices.size(); ++i) {
    if (!io::same_ignoring_case(*typed, row.choices[i])) continue;
    *typed = row.choices[i];
    return true;
  }
  return false;
}

std::optional<Natural> whole_of(const Parameter& row, const Value& value) {
  if (const auto* number = std::get_if<Natural>(&value)) return *number;
  if (const auto* real = std::get_if<double>(&value)) {
    if (*real >= 0 && *real <= kLargestExactDouble && *real == std::floor(*real)) {
      return static_cast<Word>(*real);
    }
  } else if (const auto* text = std::get_if<std::string>(&value)) {
    const auto numeral = io::scan_typed_number(*text);
    const auto small = numeral ? capped_value(*numeral) : std::nullopt;
    if (small && row.kind <= Kind::kEach) return natural_of(*small);
    try {
      if (small) return parse_natural(*text);
    } catch (const LimitError& error) {
      throw_with(about(row.name), error);
    }
  }
  return std::nullopt;
}

std::optional<double> real_of(const Value& value) {
  if (const auto* real = std::get_if<double>(&value)) return *real;
  if (const auto* text = std::get_if<std::string>(&value)) return io::parse_real(*text);
  if (const auto* number = std::get_if<Natural>(&value)) {
    return number->bit_width() > 64 ? HUGE_VAL : static_cast<double>(low_word(*number));
  }
  return std::nullopt;
}

/// "4G", "1.5 GiB", "500mb" or a number.
std::optional<double> bytes_of(const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  if (text == nullptr) return real_of(value);
  const std::size_t end = std::min(text->find_first_of("KMGTBkmgtb"), text->size());
  std::string_view unit = io::trim(std::string_view(*text).substr(end));
  const std::size_t power =
      unit.empty() ? io::kNowhere : std::string_view("kmgt").find(io::to_lower(unit[0]));
  if (power != io::kNowhere) unit.remove_prefix(1);
  const auto amount = io::parse_real(std::string_view(*text).substr(0, end));
  const bool known =
      unit.empty() || io::same_ignoring_case(unit, "B") || io::same_ignoring_case(unit, "iB");
  if (!amount || !known) return std::nullopt;
  return power == io::kNowhere ? *amount : std::ldexp(*amount, 10 * static_cast<int>(power + 1));
}

bool settle_range(const Parameter& row, Value& value) {
  const auto end_of = [&](const Value& given) {
    const std::optional<Natural> number = whole_of(row, given);
    if (number && *number > row.most)
      throw LimitError(mention(row.name) + " is past the limit of 2^64 - 1");
    return number ? std::optional(low_word(*number)) : std::nullopt;
  };
  if (const auto* ends = std::get_if<Lists>(&value))
    return ends->size() == 1 && ends->at(0).size() == 2 && std::ranges::is_sorted(ends->at(0));
  const auto* text = std::get_if<std::string>(&value);
  const std::size_t dots = text != nullptr ? text->find("..") : io::kNowhere;
  if (dots == io::kNowhere) {
    const auto number = end_of(value);
    if (number) value = Natural(*number);
    return number.has_value();
  }
  const auto first = end_of(text->substr(0, dots));
  const auto last = end_of(text->substr(dots + 2));
  if (!first || !last || *first > *last) return false;
  value = Lists{{*first, *last}};
  return true;
}

bool settle_counts(const Parameter& row, Value& value) {
  if (const auto* lists = std::get_if<Lists>(&value))
    return lists->size() == 1 && (lists->front().size() == 1 || lists->front().size() == 2);
  std::vector<Value> parts = {value};
  if (const auto* text = std::get_if<std::string>(&value); text != nullptr && io::holds(*text, ','))
    parts = {text->substr(0, text->find(',')), text->substr(text->find(',') + 1)};
  Lists counts(1);
  for (const Value& part : parts) {
    const std::optional<Natural> number = whole_of(row, part);
    if (!number || *number > kMaxSide) return false;
    counts[0].push_back(low_word(*number));
  }
  value = std::move(counts);
  return true;
}

bool settle_number(const Parameter& row, Value& value) {
  std::optional<Natural> number = whole_of(row, value);
  if (!number || *number < row.least) return false;
  if (row.kind != Kind::kLongNumber && *number > row.most) return false;
  value = std::move(*number);
  return true;
}

/// A list, a board or a file's name is no attempt at one number.
bool settle_each(const Parameter& row, Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  const bool several = text == nullptr ? is_one_of<Source, Array>(value)
                                       : io::holds_any(io::trim(*text), ",;/| \t\n") ||
                                             io::looks_like_path(*text) || *text == "-";
  return several || settle_number(row, value);
}

bool settle_seconds(const Parameter& /*row*/, Value& value) {
  const double seconds = real_of(value).value_or(-1);
  if (seconds >= 0) value = std::min(seconds, kLongestSearch);
  return seconds >= 0;
}

bool settle_bytes(const Parameter& /*row*/, Value& value) {
  const double bytes = bytes_of(value).value_or(0);
  if (bytes >= 1) value = Natural(static_cast<Word>(std::min(bytes, kMostBytes)));
  return bytes >= 1;
}

bool refuse_choice(const Parameter& row, Value& value) {
  const auto* typed = std::get_if<std::string>(&value);
  if (typed == nullptr) return false;
  throw InputError(about(row.name) + "unknown " + mention(row.name) + " " +
                   with_advice(*typed, row.choices));
}

/// For a kind that is read later, as text or as one of `Types`.
template <class... Types>
bool text_or(const Parameter& /*row*/, Value& value) {
  return is_one_of<std::string, Types...>(value);
}

/// One number may be a mask or an index.
bool settle_board(const Parameter& row, Value& value) {
  if (is_one_of<std::string, Source, Array>(value)) return true;
  const std::optional<Natural> number = whole_of(row, value);
  if (!number) return false;
  const Array::Entries entry{.codes = {Array::kLong}, .row_ends = {1}, .long_numbers = {*number}};
  value = Array{.container = Array::kNumber,
                .flat = true,
                .entries = std::make_shared<Array::Entries>(entry)};
  return true;
}

bool settle_switch(const Parameter& /*row*/, Value& value) { return is_one_of<bool>(value); }

bool settle_words(const Parameter& /*row*/, Value& value) {
  return is_one_of<std::string>(value) && !std::get<std::string>(value).empty();
}

using enum Kind;

struct KindRow {
  Kind kind;
  KindTraits traits;
  /// Brings a value into the kind's form, and gives whether it could.
  bool (*settle)(const Parameter& row, Value& value);
  /// What a message says that it takes. See `wanted_by` for the fields.
  std::string_view wanted;
};

// clang-format off
constexpr auto kKinds = std::to_array<KindRow>({
  {kSwitch, {"switch", false, "bool", "boolean"}, settle_switch, "true or false"},
  {kNumber, {"scalar", false, "int | str", "T.Whole"}, settle_number,
   "a whole number from {least} to {most}"},
  {kRange, {"ranges", false, "int | range | str", "T.Whole"}, settle_range,
   "a whole number, a rising range such as 3..8, or {choices}"},
  {kEach, {"array", true, "int | t.ValuesLike", "T.Board"}, settle_each,
   "a whole number from {least} to {most}, or one for each light, such as 3,4,4"},
  {kLongNumber, {"scalar", false, "int | str", "T.Whole"}, settle_number,
   "a whole number from {least} up"},
  {kSeconds, {"scalar", false, "float | str", "T.Whole"}, settle_seconds, "0 seconds or more"},
  {kBytes, {"scalar", false, "float | str", "T.Whole"}, settle_bytes,
   "an amount such as '500M' or '4G'"},
  {kChoice, {"words", false, "", ""}, refuse_choice, "{choices}"},
  {kWords, {"words", false, "str | t.Words", "string"}, settle_words, "{placeholder} as text"},
  {kParts, {"numbers", false, "t.Numbers", "T.Numbers"}, text_or<Lists>,
   "{placeholder}"},
  {kCounts, {"numbers", false, "t.Numbers", "T.Numbers"}, settle_counts,
   "a whole number from 0 up, or two with a comma between them"},
  {kSides, {"numbers", false, "t.Numbers", "T.Numbers"}, text_or<Lists>,
   "a side from 1 up for each dimension"},
  {kSizes, {"ranges", false, "str", "string"}, text_or<Lists>,
   "a range, a pair of ranges or text such as '1..100'"},
  {kPlace, {"array", true, "t.PressLike", "T.Numbers"}, text_or<Source, Array>,
   "a row and a column"},
  {kBoard, {"array", true, "t.ValuesLike", "T.Board"}, settle_board, "{name_or}a board"},
  {kEntries, {"entries", true, "t.ValuesLike", "T.Board"}, text_or<Source, Array>,
   "a table of numbers"},
  {kLists, {"lists", true, "t.ListsLike", "T.Lists"}, text_or<Source, Lists>,
   "lists of numbers from 0 up"},
  {kEdges, {"edges", true, "t.ListsLike", "T.Lists"}, text_or<Source, Lists, Edges>,
   "lists of numbers from 0 up"},
  {kCoins, {"coins", true, "t.ListsLike", "T.Lists | T.Numbers"}, text_or<Source, coins::CoinList>,
   "a list of coins"},
  {kGame, {"game", false, "t.GameLike", "string"}, text_or<coins::Game>,
   "a game's name or an expression"},
  {kHeaps, {"numbers", true, "t.Numbers", "T.Numbers"}, text_or<Source, Lists>,
   "a list of sizes from 0 up"},
  {kHeapGame, {"heap game", false, "str | t.HeapMoves", "string"}, text_or<heaps::Game>,
   "a game's name or an expression"},
  {kIntegers, {"array", true, "t.Integers", "T.Integers"}, text_or<Source, Array>,
   "a list or a grid of whole numbers"},
  {kTexts, {"texts", false, "t.Texts", "T.Texts"}, settle_words, "{placeholder} as text"},
});
// clang-format on
static_assert(kKinds.size() == static_cast<std::size_t>(kTexts) + 1 &&
              std::ranges::is_sorted(kKinds, {}, &KindRow::kind));

const KindRow& row_of(Kind kind) { return kKinds[static_cast<std::size_t>(kind)]; }

std::string wanted_by(const Parameter& row) {
  const std::string most = row.most == ~Word{0} ? "2^64 - 1" : std::to_string(row.most);
  const std::string choices = listed(row.choices);
  const std::string_view name_or = choices.empty() ? "" : "a name or ";
  return fmt::format(fmt::runtime(row_of(row.kind).wanted), fmt::arg("least", row.least),
                     fmt::arg("most", most), fmt::arg("choices", choices),
                     fmt::arg("name_or", name_or), fmt::arg("placeholder", row.placeholder));
}

}  // namespace

const KindTraits& traits_of(Kind kind) { return row_of(kind).traits; }

void refuse_value(const Parameter& row, std::string_view given) {
  throw InputError(mention(row.name) + fmt::format(" takes {}, not {}", wanted_by(row), given));
}

Value checked_value(const Parameter& row, Value value) {
  // So long a text names no file, and as a Source it is never copied.
  constexpr std::size_t kLongestPath = 1 << 16;
  if (auto* text = std::get_if<std::string>(&value);
      traits_of(row.kind).is_read && text != nullptr && text->size() > kLongestPath)
    return Source::text(std::move(*text));
  if (!settle_choice(row, value) && !row_of(row.kind).settle(row, value))
    refuse_value(row, shown(value));
  return value;
}

}  // namespace xorboard::question
