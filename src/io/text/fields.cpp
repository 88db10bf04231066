#include "io/text/fields.hpp"

#include <array>
#include <utility>

#include "base/characters.hpp"
#include "io/text/numeral.hpp"

namespace xorboard::io {
namespace {

constexpr bool is_quote(char c) { return c == '"' || c == '\''; }

/// Whether `core` has a space, rather than a tab alone, between two cells.
bool parted_by_spaces(std::string_view core) {
  for (std::size_t at = core.find(' '); at != kNowhere; at = core.find(' ', at)) {
    const std::size_t before = at - 1;
    at = core.find_first_not_of(' ', at);
    if (core[before] != '\t' && core[at] != '\t') return true;
  }
  return false;
}

}  // namespace

bool Fields::next(std::string_view& field) {
  const char* at = rest_.data();
  const char* const end = at + rest_.size();
  const bool spaces = separator_ == kSpaces;
  while (at != end && is_space(*at) && (spaces || *at != separator_)) ++at;
  if (ended_ || (spaces && at == end)) return false;
  const char* const start = at;
  const bool quoted = at != end && (is_quote(*at) || *at == '=');
  if (quoted && *at == '"') {
    const char* closing = std::find(at + 1, end, '"');
    if (closing != end) at = closing;
  }
  if (separator_ == kUnseparated) at = end;
  while (at != end && (spaces ? !is_space(*at) : *at != separator_)) ++at;
  field = trim({start, static_cast<std::size_t>(at - start)});
  if (quoted) field = unquote(field);
  ended_ = at == end;
  if (!ended_) rest_ = {at + 1, static_cast<std::size_t>(end - at - 1)};
  return true;
}

std::string_view first_field(std::string_view row, char separator, std::uint64_t skipped) {
  Fields fields(row, separator);
  std::string_view field;
  for (std::uint64_t i = 0; i <= skipped; ++i) {
    if (!fields.next(field)) return row.substr(row.size());
  }
  return field;
}

std::string_view unquote(std::string_view text) {
  std::string_view inner = trim(text);
  if (inner.starts_with("=\"")) inner.remove_prefix(1);  // a spreadsheet's way to keep text as text
  if (inner.size() < 2 || !is_quote(inner[0]) || inner.find(inner[0], 1) != inner.size() - 1) {
    return text;
  }
  return trim(inner.substr(1, inner.size() - 2));
}

std::string_view core_of(std::string_view row) {
  const auto outer = [](char c) { return is_space(c) || c == ',' || c == ';'; };
  while (!row.empty() && outer(row.front())) row.remove_prefix(1);
  while (!row.empty() && outer(row.back())) row.remove_suffix(1);
  return row;
}

char choose_separator(std::span<const std::string_view> rows) {
  if (!rows.empty() && trim(rows[0]).starts_with("[,1]")) return kSpaces;  // R's printed matrix
  bool commas = false;
  bool tabs = false;
  bool spaces = false;
  bool tabs_pad = false;
  char outer = kUnseparated;
  for (const std::string_view row : rows) {
    const std::string_view core = core_of(row);
    if (holds(core, ';')) return ';';
    commas = commas || holds(core, ',');
    spaces = spaces || parted_by_spaces(core);
    if (holds(core, '\t')) {
      tabs = true;
      tabs_pad = tabs_pad || core.find(",\t") != kNowhere || core.find("\t,") != kNowhere;
    }
    if (core.size() == row.size()) continue;
    // Lone cells in different columns of a table show their separator only around them.
    if (outer == kUnseparated && core.size() == 1 && holds(row, '\t') &&
        row.find_first_not_of('\t') != rows[0].find_first_not_of('\t')) {
      outer = '\t';
    }
    if (holds_any(row, ",;")) outer = holds(row, ';') ? ';' : ',';
  }
  if (tabs && !tabs_pad && !spaces) return '\t';
  if (commas) return ',';
  return spaces || tabs ? kSpaces : outer;
}

std::optional<std::uint64_t> whole_value(std::string_view field) {
  // Among cells, `_` is a hole, `^` is a mark, and ".0" is two cells.
  const std::optional<Numeral> numeral = scan_numeral(field);
  if (!numeral || numeral->whole.empty() || holds_any(field, "_^")) return std::nullopt;
  const std::optional<Exponent> value = capped_value(*numeral);
  // "1e1001" is a row with a slip in it, since no program writes such an exponent.
  const bool long_exponent = numeral->mark != 0 && field.size() - field.find_last_of("eE+-") > 4;
  if (!value || long_exponent || (numeral->sign == '-' && *value != 0)) return std::nullopt;
  return static_cast<std::uint64_t>(std::min<Exponent>(*value, kMaxSide));
}

std::optional<unsigned> residue_of(std::string_view field, unsigned modulus) {
  const bool negative = is_negative(field);
  if (negative) field.remove_prefix(first_character(field).size());
  std::uint64_t residue = 0;
  if (all_digits(field)) {
    for (const char c : field) residue = (10 * residue + (c - '0')) % modulus;
  } else {
    // Past 2^53, a number with a point or an exponent may have been rounded.
    const std::optional<std::uint64_t> value = whole_value(field);
    if (!value || *value > std::uint64_t{1} << 53) return std::nullopt;
    residue = *value % modulus;
  }
  return negative ? (modulus - residue) % modulus : residue;
}

bool is_negative(std::string_view field) {
  const std::string_view sign = first_character(field);
  return (sign == "-" || sign == "−") && field.size() > sign.size() && is_digit(field[sign.size()]);
}

std::optional<Cell> word_value(std::string_view field) {
  constexpr std::array<std::pair<std::string_view, Cell>, 8> kWords = {{{"on", 1},
                                                                        {"off", 0},
                                                                        {"true", 1},
                                                                        {"false", 0},
                                                                        {"yes", 1},
                                                                        {"no", 0},
                                                                        {"null", kHole},
                                                                        {"none", kHole}}};
  for (const auto& [word, cell] : kWords) {
    if (same_ignoring_case(field, word)) return cell;
  }
  return std::nullopt;
}

bool is_missing(std::string_view field) {
  return field.empty() || field == "NA" || field == "<NA>" || same_ignoring_case(field, "nan") ||
         same_ignoring_case(field, "n/a") || field == "#N/A";
}

bool is_value(std::string_view field) {
  return (field.size() == 1 && holds("._?", field[0])) || whole_value(field) || word_value(field);
}

std::string_view first_character(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && is_continuation(text[length])) ++length;
  return text.substr(0, length);
}

}  // namespace xorboard::io
