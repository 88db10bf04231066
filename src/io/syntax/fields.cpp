#include "io/syntax/fields.hpp"

#include <array>
#include <climits>

#include "base/characters.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

constexpr std::string_view kSeparators = "\t;,| ";  // in the order of preference
constexpr unsigned kComma = 1U << 2;
constexpr unsigned kBar = 1U << 3;
constexpr unsigned kBlanks = 1U | 1U << 4;

/// For each character, the bit of its place among the separators, or 0.
constexpr auto kSeparatorBits = [] {
  std::array<unsigned char, 256> bits{};
  for (std::size_t i = 0; i < kSeparators.size(); ++i) bits[kSeparators[i]] = 1U << i;
  return bits;
}();
constexpr unsigned bit_of(char c) { return kSeparatorBits[static_cast<unsigned char>(c)]; }

constexpr bool may_start_group(char c) {
  return c == '"' || c == '\'' || c == '=' || c == '(' || c == '[' || c == '{';
}

std::size_t quoted_length(std::string_view text) {
  std::size_t end = 1;
  while (end < text.size() && text[end] != text[0]) ++end;
  if (end == text.size()) return 0;
  while (end != kNowhere && end + 1 < text.size() && text[end + 1] == text[0])
    end = text.find(text[0], end + 2);
  return end == kNowhere ? 0 : end + 1;
}

std::size_t bracketed_length(std::string_view text) {
  constexpr std::size_t kLongest = 1000;  // so that a row of open brackets takes linear time
  std::size_t depth = 0;
  for (std::size_t i = 0; i < std::min(text.size(), kLongest); ++i) {
    if (holds("([{", text[i])) ++depth;
    if (holds(")]}", text[i]) && --depth == 0) return i + 1;
  }
  return 0;
}

/// The length of the quotes or brackets that start `text` and end a field; 0 if there are none.
inline std::size_t group_length(std::string_view text) {
  if (text.empty() || !may_start_group(text[0])) return 0;
  const std::size_t lead = text.starts_with("=\"") ? 1 : 0;  // a spreadsheet keeps text as text so
  text.remove_prefix(lead);
  if (text[0] == '=') return 0;
  const std::size_t length = holds("\"'", text[0]) ? quoted_length(text) : bracketed_length(text);
  return length > 0 && (length == text.size() || bit_of(text[length]) != 0) ? lead + length : 0;
}

/// A bound on the fields of `row`, which takes far less time than splitting it.
std::uint64_t most_fields(std::string_view row, char separator) {
  const char other = separator == kSpaces ? '\t' : separator;
  std::uint64_t most = 1;
  for (; !row.empty(); row.remove_prefix(std::min<std::size_t>(row.size(), UCHAR_MAX))) {
    unsigned char count = 0;  // of one byte, so that the compiler uses vectors
    for (const char c : row.substr(0, UCHAR_MAX))
      count += static_cast<unsigned char>((c == separator) | (c == other) | (c == '\n'));
    most += count;
  }
  return most;
}

/// Whether the comma that starts `text` is like that of "1,0;2,0".
bool is_decimal_comma(std::string_view text) {
  const std::size_t end = std::min(text.size(), text.find_first_not_of('0', 1));
  return end > 1 && (end == text.size() || holds(";\t", text[end]));
}

}  // namespace

std::string Field::characters() const {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    plain += text[i];
    if (quoted && text[i] == *(text.data() - 1)) ++i;
  }
  return plain;
}

bool Fields::next(Field& field) {
  const char* at = rest_.data();
  const char* const end = at + rest_.size();
  const bool spaces = separator_ == kSpaces;
  while (at != end && is_space(*at) && (spaces || *at != separator_)) ++at;
  if (ended_ || (spaces && at == end)) return false;
  const char* const start = at;
  const std::size_t group = group_length({at, static_cast<std::size_t>(end - at)});
  at = separator_ == kUnseparated ? end : at + group;
  while (at != end && (spaces ? !is_space(*at) : *at != separator_)) ++at;
  field.text = trim({start, static_cast<std::size_t>(at - start)});
  field.quoted = group > 0 && group == field.text.size() && holds("\"'", field.text.back());
  if (field.quoted) {
    field.text.remove_prefix(*start == '=' ? 2 : 1);
    field.text.remove_suffix(1);
  }
  ended_ = at == end;
  rest_.remove_prefix(at - rest_.data() + (ended_ ? 0 : 1));
  return true;
}

Field field_at(std::string_view row, char separator, std::uint64_t index) {
  Field field{row.substr(row.size())};
  Fields(after_fields(row, separator, index), separator).next(field);
  return field;
}

std::string_view after_fields(std::string_view row, char separator, std::uint64_t count) {
  Fields fields(row, separator);
  for (Field field; count > 0 && fields.next(field);) --count;
  return fields.rest();
}

std::vector<std::string_view> fields_of(Page& page, std::string_view line, char separator) {
  std::vector<std::string_view> all;
  Fields fields(line, separator);
  for (Field field; fields.next(field);) page.push(all, field.text);
  return all;
}

std::uint64_t count_fields(std::string_view row, char separator) {
  std::uint64_t seen = 0;
  std::uint64_t filled = 0;
  Fields fields(row, separator);
  for (Field field; fields.next(field);) {
    ++seen;
    if (!field.text.empty()) filled = seen;
  }
  return filled;
}

std::string_view core_of(std::string_view row) {
  const auto outer = [](char c) { return is_space(c) || c == ',' || c == ';'; };
  while (!row.empty() && outer(row.front())) row.remove_prefix(1);
  while (!row.empty() && outer(row.back())) row.remove_suffix(1);
  return row;
}

bool is_blank_row(std::string_view row) {
  row = core_of(row);
  return row.empty() || row.starts_with("```") || (row[0] == '"' && made_of(row, "\"\t,;"));
}

bool is_rule(std::string_view line) {
  return line.find("--") != kNowhere && made_of(line, "-:|+ ");
}

std::string_view without_comment(std::string_view line) {
  if (trim(line).starts_with('%')) return line.substr(0, 0);
  if (!holds_any(line, "#/%")) return line;
  bool numbers = true;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view rest = line.substr(at);
    const std::size_t sign = rest.starts_with("//") ? 2
                             : holds(numbers ? "#%" : "#", rest[0]) ? 1
                                                                    : 0;
    if (sign > 0 && !is_formula_error(rest.substr(0, rest.find_first_of(kSeparators)))) {
      const bool apart = at == 0 || is_blank(line[at - 1]);
      // "10//01" is rows with a slip in them, and "10%" no whole number.
      const bool inside =
          rest[0] == '%' || (!apart && is_digit(line[at - 1]) && all_digits(rest.substr(sign, 1)));
      if (apart || (numbers && !inside)) return line.substr(0, at);
    }
    numbers = numbers && (is_digit(rest[0]) || rest[0] == '-' || holds(kSeparators, rest[0]));
    if (rest[0] == '"' || rest[0] == '\'') at += std::max<std::size_t>(1, group_length(rest)) - 1;
  }
  return line;
}

void SeparatorChoice::see(std::string_view row) {
  constexpr std::size_t kLookedAt = 512;  // of a long row, once that has shown a separator
  const std::string_view core = core_of(row);
  unsigned used = 0;
  for (std::size_t at = 0; at < core.size() && (used == 0 || at < kLookedAt);) {
    at += group_length(core.substr(at));
    while (at < core.size() && bit_of(core[at]) == 0) ++at;
    unsigned between = 0;
    for (; at < core.size() && bit_of(core[at]) != 0; ++at) {
      between |= bit_of(core[at]);
      decimal_commas_ = decimal_commas_ && (core[at] != ',' || is_decimal_comma(core.substr(at)));
    }
    // Beside another separator, blanks only pad it.
    used |= (between & ~kBlanks) != 0 ? between & ~kBlanks : between;
  }
  in_some_ |= used;
  if (used != 0) in_all_ &= used;
  if (used != 0 || (core.size() == row.size() && indent_ == 0)) return;
  // Lone cells in different columns of a table show their separator only around them.
  const std::size_t indent = std::min(row.size(), row.find_first_not_of('\t'));
  if (indent_ == kNowhere) indent_ = indent;
  if (outer_ == kUnseparated && indent != indent_ &&
      core.size() <= std::max<std::size_t>(1, group_length(core)))
    outer_ = '\t';
  for (const std::string_view end :
       {row.substr(0, offset(row, core)), row.substr(offset(row, core) + core.size())}) {
    if (holds_any(end, ",;")) outer_ = holds(end, ';') ? ';' : ',';
  }
}

char SeparatorChoice::separator() const {
  if (in_some_ == 0) return outer_;
  for (std::size_t i = 0; i < 3; ++i) {
    if (((decimal_commas_ && (in_some_ & kComma) != 0 ? in_some_ : in_all_) >> i & 1) != 0)
      return kSeparators[i];
  }
  // The rows disagree. Tabs among spaces are white space, and any other mixture will be refused.
  for (std::size_t i = 1; i < 3; ++i) {
    if ((in_some_ >> i & 1) != 0) return kSeparators[i];
  }
  return in_some_ == kBar ? '|' : kSpaces;
}

char separator_of(std::string_view row) {
  SeparatorChoice choice;
  choice.see(row);
  return choice.separator();
}

void find_separator(Page& page, Table& table) {
  SeparatorChoice choice;
  for (const std::string_view row : table.rows) {
    page.tick();
    choice.see(row);
  }
  table.separator = choice.separator();
  for (std::string_view& row : table.rows) {
    page.tick();
    // A separator of another kind may close the row: "1 0 1;".
    const std::size_t last = row.find_last_not_of(' ');
    if (last != kNowhere && row[last] != table.separator && holds(",;", row[last]))
      row = row.substr(0, last);
    if (!holds(row, '"') || std::ranges::count(row, '"') % 2 == 0) continue;
    Fields fields(row, table.separator);
    for (Field field; fields.next(field); page.tick()) {
      if (!field.quoted && field.text.starts_with('"'))
        page.fail(field.text, "this quote is not closed at the end of its field, on this line");
    }
  }
}

Width width_of(Page& page, const Table& table) {
  Width width;
  for (const std::string_view row : table.rows) {
    page.tick();
    if (most_fields(row, table.separator) <= width.filled) continue;
    std::uint64_t seen = 0;
    Fields fields(row, table.separator);
    for (Field field; fields.next(field); page.tick()) {
      ++seen;
      if (!field.text.empty()) width.filled = std::max(width.filled, seen);
    }
    width.all = std::max(width.all, seen);
  }
  return width;
}

void drop_columns(Page& page, Table& table, std::uint64_t count) {
  for (std::string_view& row : table.rows) {
    page.tick();
    row = after_fields(row, table.separator, count);
  }
}

bool take_margin(Page& page, Table& table) {
  const auto empty_fields = [&](std::string_view row, std::uint64_t most) {
    Fields fields(row, table.separator);
    Field field;
    for (std::uint64_t empty = 0; empty < most && fields.next(field); ++empty, page.tick()) {
      if (!field.text.empty()) return empty;
    }
    return most;
  };
  std::uint64_t margin = kNowhere;
  for (const std::string_view row : table.rows) margin = empty_fields(row, margin);
  if (margin == 0 || margin == kNowhere) return false;
  drop_columns(page, table, margin);
  table.header = after_fields(table.header, table.separator, empty_fields(table.header, margin));
  return true;
}

bool gap_between(std::string_view upper, std::string_view lower) {
  std::string_view between = spanning(upper, lower.substr(0, 0)).substr(upper.size());
  for (take_until(between, '\n'); holds(between, '\n');) {
    if (is_blank_row(take_until(between, '\n'))) return true;
  }
  return false;
}

}  // namespace xorboard::io
