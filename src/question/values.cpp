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

std::string wanted_by(const Parameter& row) {
  switch (row.kind) {
    case Kind::kSwitch:
      return "true or false";
    case Kind::kNumber:
      return fmt::format("a whole number from {} to {}{}", row.least,
                         row.most == ~Word{0} ? "2^64 - 1" : std::to_string(row.most),
                         row.choices.empty() ? "" : " or " + listed(row.choices));
    case Kind::kEach:
      return fmt::format("a whole number from {} to {}, or one for each light, such as 3,4,4",
                         row.least, row.most);
    case Kind::kRange:
      return fmt::format("a whole number, a rising range such as 3..8, or {}", listed(row.choices));
    case Kind::kLongNumber:
      return fmt::format("a whole number from {} up", row.least);
    case Kind::kSeconds:
      return "0 seconds or more";
    case Kind::kBytes:
      return "an amount such as '500M' or '4G'";
    case Kind::kChoice:
      return listed(row.choices);
    case Kind::kCounts:
      return "a whole number from 0 up, or two with a comma between them";
    case Kind::kSides:
      return "a side from 1 up for each dimension";
    case Kind::kPlace:
      return "a row and a column";
    case Kind::kBoard:
      return row.choices.empty() ? "a board" : "a name or a board";
    case Kind::kLists:
      return "lists of numbers from 0 up";
    case Kind::kCoins:
      return "a list of coins";
    case Kind::kHeaps:
      return "a list of sizes from 0 up";
    case Kind::kIntegers:
      return "a list or a grid of whole numbers";
    case Kind::kGame:
    case Kind::kHeapGame:
      return "a game's name or an expression";
    case Kind::kWords:
    case Kind::kTexts:
      break;
  }
  return fmt::format("{} as text", row.placeholder);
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
    if (small && row.kind != Kind::kLongNumber && row.kind <= Kind::kEach)
      return natural_of(*small);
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

/// Whether it is a list, a board or a file's name, and no attempt at one number.
bool is_several(const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  if (text == nullptr) return is_one_of<Source, Board>(value);
  return io::holds_any(io::trim(*text), ",;/| \t\n") || io::looks_like_path(*text) || *text == "-";
}

/// Brings `value` into its kind's form, and gives whether it could.
bool settle(const Parameter& row, Value& value) {
  if (settle_choice(row, value)) return true;
  switch (row.kind) {
    case Kind::kSwitch:
      return is_one_of<bool>(value);
    case Kind::kEach:
      if (is_several(value)) return true;
      [[fallthrough]];
    case Kind::kNumber:
    case Kind::kLongNumber: {
      std::optional<Natural> number = whole_of(row, value);
      if (!number || *number < row.least) return false;
      if (row.kind != Kind::kLongNumber && *number > row.most) return false;
      value = std::move(*number);
      return true;
    }
    case Kind::kRange:
      return settle_range(row, value);
    case Kind::kSeconds: {
      const double seconds = real_of(value).value_or(-1);
      if (seconds >= 0) value = std::min(seconds, kLongestSearch);
      return seconds >= 0;
    }
    case Kind::kBytes: {
      const double bytes = bytes_of(value).value_or(0);
      if (bytes >= 1) value = Natural(static_cast<Word>(std::min(bytes, kMostBytes)));
      return bytes >= 1;
    }
    case Kind::kChoice:
      if (const auto* typed = std::get_if<std::string>(&value)) {
        throw InputError(about(row.name) + "unknown " + mention(row.name) + " " +
                         with_advice(*typed, row.choices));
      }
      return false;
    case Kind::kCounts:
      return settle_counts(row, value);
    case Kind::kSides:
      if (const auto side = is_one_of<std::string>(value) ? std::nullopt : whole_of(row, value)) {
        value = Lists{{side->bit_width() > 64 ? ~Word{0} : low_word(*side)}};
      }
      return is_one_of<std::string, Lists>(value);
    case Kind::kWords:
    case Kind::kTexts:
      return is_one_of<std::string>(value) && !std::get<std::string>(value).empty();
    case Kind::kBoard:
      return is_one_of<std::string, Source, Board>(value) ||
             (io::is_among(row.name, {"board", "presses", "matrix", "effects"}) &&
              is_one_of<Lists>(value));
    case Kind::kPlace:
    case Kind::kLists:
      return is_one_of<std::string, Source, Lists>(value);
    case Kind::kCoins:
      return is_one_of<std::string, Source, coins::CoinList>(value);
    case Kind::kGame:
      return is_one_of<std::string, coins::Game>(value);
    case Kind::kHeaps:
      if (const auto* size = std::get_if<Natural>(&value)) {
        value = Lists{{size->bit_width() > 64 ? ~Word{0} : low_word(*size)}};
      }
      return is_one_of<std::string, Source, Lists>(value);
    case Kind::kIntegers:
      return is_one_of<std::string, Source>(value);
    case Kind::kHeapGame:
      return is_one_of<std::string, heaps::Game>(value);
  }
  return false;
}

}  // namespace

void refuse_value(const Parameter& row, std::string_view given) {
  throw InputError(mention(row.name) + fmt::format(" takes {}, not {}", wanted_by(row), given));
}

Value checked_value(const Parameter& row, Value value) {
  // So long a text names no file, and as a Source it is never copied.
  constexpr std::size_t kLongestPath = 1 << 16;
  const bool read = row.kind == Kind::kBoard || row.kind == Kind::kLists ||
                    row.kind == Kind::kCoins || row.kind == Kind::kHeaps ||
                    row.kind == Kind::kIntegers;
  if (auto* text = std::get_if<std::string>(&value);
      read && text != nullptr && text->size() > kLongestPath)
    return Source::text(std::move(*text));
  if (!settle(row, value)) refuse_value(row, shown(value));
  return value;
}

}  // namespace xorboard::question
