#include "io/boards/headings.hpp"

#include <fmt/format.h>

#include <array>

#include "base/characters.hpp"
#include "io/boards/layouts.hpp"
#include "io/boards/marks.hpp"
#include "io/text/fields.hpp"

namespace xorboard::io {
namespace {

/// A title shows itself early, so that a long row costs no more than this.
constexpr std::size_t kLookedAt = 1000;

/// 1 for a letter of an alphabet, 2 for a sign of an East Asian script, and 0 for a symbol.
int letter_weight(std::string_view character) {
  const auto lead = static_cast<unsigned char>(character[0]);
  if (lead < 0x80) return is_letter(character[0]) ? 1 : 0;
  if (lead >= 0xE3 && lead <= 0xED) return character == "〇" ? 0 : 2;
  return lead >= 0xC3 && lead <= 0xE1 && character != "×" ? 1 : 0;
}

/// Follows labels such as 0 1 2, V1 V2 V3, [1,] [2,] or a b c.
class Sequence {
 public:
  void add(std::string_view label) {
    if (length_++ == 0) start(label);
    if (!holds_) return;
    const std::uint64_t index = first_ + length_ - 1;
    holds_ = lettered_ ? label.size() == 1 && index <= 'z' && label[0] == static_cast<char>(index)
                       : label == fmt::format("{}{}{}", prefix_, index, suffix_);
  }
  [[nodiscard]] bool holds() const { return holds_ && length_ > 0; }
  [[nodiscard]] bool broken() const { return !holds_; }
  [[nodiscard]] bool numeric() const { return !lettered_ && prefix_.empty() && suffix_.empty(); }
  /// Whether these could not be cells: a and b alone could be marks.
  [[nodiscard]] bool named() const { return holds() && !numeric() && (!lettered_ || length_ > 2); }
  [[nodiscard]] bool counts_from_zero() const {
    return holds() && numeric() && first_ == 0 && length_ > 1;
  }
  [[nodiscard]] std::uint64_t length() const { return length_; }

 private:
  void start(std::string_view label) {
    lettered_ = label == "a" || label == "A";
    const std::size_t digit = label.find_first_of("01");
    holds_ = lettered_ || digit != kNowhere;
    if (!holds_) return;
    first_ = lettered_ ? label[0] : label[digit] - '0';
    if (lettered_) return;
    prefix_ = label.substr(0, digit);
    suffix_ = label.substr(digit + 1);
    const bool in_brackets = prefix_.starts_with('[');
    holds_ = in_brackets || (suffix_.empty() && (prefix_.empty() || is_letter(prefix_[0])));
  }

  std::string_view prefix_;
  std::string_view suffix_;
  std::uint64_t first_ = 0;
  std::uint64_t length_ = 0;
  bool lettered_ = false;
  bool holds_ = true;
};

std::uint64_t count_fields(std::string_view row, char separator) {
  std::uint64_t filled = 0;
  Fields fields(row, separator);
  for (std::string_view field; fields.next(field);) filled += field.empty() ? 0 : 1;
  return filled;
}

/// The first row of a table, seen as labels.
struct Header {
  Header(std::string_view line, std::string_view sample, char separator) {
    const std::string_view first = first_field(core_of(line), separator);
    const std::uint64_t width = count_fields(sample, separator);
    const std::uint64_t own = count_fields(line, separator);
    const std::string_view outermost = first_field(line, separator);
    const bool indented = line.starts_with(' ') || !all_digits(first) || line.starts_with('"');
    // Over the row labels stands nothing, an empty field, or a name of its own.
    Sequence whole;
    bool names = own > 1;
    Fields fields(line, separator);
    std::uint64_t seen = 0;
    for (std::string_view field;
         fields.next(field) && (names || !whole.broken() || !labels.broken());) {
      if (field.empty()) continue;
      whole.add(field);
      if (seen++ > 0) labels.add(field);
      names = names && !is_value(field) && !is_missing(field) && count_characters(field) > 1;
    }
    const bool named_corner =
        !whole.holds() && labels.holds() && has_prose(first) && labels.length() > 1;
    if (!named_corner) labels = whole;
    const bool empty_corner = outermost.empty() && !first_field(sample, separator).empty();
    corner = named_corner || empty_corner || (own + 1 == width && indented);
    named = labels.named() || (corner && names) || named_corner;
  }

  Sequence labels;
  bool corner = false;
  bool named = false;
};

Sequence first_column(Rows rows, char separator) {
  Sequence labels;
  for (std::size_t i = 0; i < rows.size() && !labels.broken(); ++i) {
    labels.add(first_field(core_of(rows[i]), separator));
  }
  return labels;
}

bool names_rows(Rows rows, char separator) {
  return std::all_of(rows.begin(), rows.end(), [separator](std::string_view row) {
    const std::string_view label = first_field(core_of(row), separator);
    return !is_value(label) && !is_missing(label) && count_characters(label) > 1;
  });
}

/// Cuts each row after its first field that is not empty.
void drop_first_column(Rows rows, char separator) {
  for (std::string_view& row : rows) {
    const std::string_view label = first_field(core_of(row), separator);
    row.remove_prefix(label.data() + label.size() - row.data());
    const std::size_t end = separator == kSpaces ? row.find_first_of(" \t") : row.find(separator);
    row.remove_prefix(end == kNowhere ? row.size() : end + 1);
  }
}

/// Takes a word off `line`, which is left empty after the last.
std::string_view take_word(std::string_view& line, std::string_view between) {
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(between)));
  const std::string_view word = line.substr(0, line.find_first_of(between));
  line.remove_prefix(word.size());
  return word;
}

/// Whether `line` has a word such as "Level" with a number after it.
bool names_a_level(std::string_view line) {
  constexpr std::string_view kBetween = " \t#:.-";
  while (!line.empty()) {
    const std::string_view word = take_word(line, kBetween);
    for (const std::string_view noun :
         {"level", "puzzle", "board", "case", "stage", "test", "problem"}) {
      if (same_ignoring_case(word, noun)) return all_digits(take_word(line, kBetween));
    }
  }
  return false;
}

/// Without `word_cells`, the likes of "no" and "off" are words like any other.
bool has_words(std::string_view text, std::string_view known, bool word_cells) {
  text = text.substr(0, kLookedAt);
  std::string seen;
  int letters = 0;
  int foreign = 0;
  while (!text.empty()) {
    std::size_t length = 0;
    while (length < text.size() && letter_weight(first_character(text.substr(length))) > 0) {
      length += first_character(text.substr(length)).size();
    }
    std::string_view word = text.substr(0, length);
    text.remove_prefix(length > 0 ? length : first_character(text).size());
    if ((word_cells && word_value(word)) || is_missing(word)) continue;
    while (!word.empty()) {
      const std::string_view letter = first_character(word);
      word.remove_prefix(letter.size());
      const std::string lower =
          letter.size() == 1 ? std::string(1, to_lower(letter[0])) : std::string(letter);
      if (seen.find(lower) != kNowhere) continue;
      seen += lower;
      letters += letter_weight(letter);
      if (known.find(letter) == kNowhere) foreign += letter_weight(letter);
    }
  }
  return letters >= 3 && foreign >= 2;
}

}  // namespace

bool has_prose(std::string_view text, std::string_view known) {
  return has_words(text, known, true);
}

bool holds_row(std::string_view line, std::string_view sample, const ReadOptions& how) {
  const std::uint64_t width = count_cells(sample, how);
  const std::string_view marks = core_of(sample.substr(0, kLookedAt));
  const bool digits = std::ranges::any_of(marks, is_digit);
  const bool words = word_value(first_field(marks, choose_separator({&marks, 1}))).has_value();
  const auto is_cell = [&](std::string_view cell) {
    if (listed_value(how.marks, cell) || cell == "." || cell == "_") return true;
    if (words) return word_value(cell).has_value();
    if (const auto value = whole_value(cell))
      return digits && (*value < how.states || how.integers == Integers::kAll);
    return count_characters(cell) == 1 && (cell == how.lit || marks.find(cell) != kNowhere);
  };
  // A sample of one mark does not show the other.
  const std::size_t mark = marks.find_first_not_of(" \t,;_");
  const bool lone_mark =
      !digits && (mark == kNowhere ||
                  marks.find_first_not_of(std::string(first_character(marks.substr(mark))) +
                                          " \t,;_") == kNowhere);
  const auto is_row = [&](std::string_view word) {
    std::string_view other;
    for (std::string_view cell; !word.empty(); word.remove_prefix(cell.size())) {
      cell = first_character(word);
      if (is_cell(cell) || cell == other) continue;
      if (!lone_mark || !other.empty() || is_digit(cell[0])) return false;
      other = cell;
    }
    return true;
  };
  std::string between = " \t,;:=|\"'()[]{}/";
  for (const char sign : std::string_view(digits || words ? "#<>-.*!" : ""))
    between.append(holds(marks, sign) ? 0 : 1, sign);
  // In "### Level 101", neither the ornament nor the number is a row.
  const bool numbered = names_a_level(line);
  bool number_seen = false;
  for (std::uint64_t side_by_side = 0; !line.empty();) {
    const std::string_view word = take_word(line, between);
    const bool ornament =
        !word.empty() && word.find_first_not_of(word[0]) == kNowhere && holds("#-*=", word[0]);
    if (numbered &&
        (ornament || (all_digits(word) && word[0] != '0' && !std::exchange(number_seen, true))))
      continue;
    side_by_side = is_cell(word) ? side_by_side + 1 : 0;
    if (width > 0 && (side_by_side == width || (count_characters(word) == width && is_row(word))))
      return true;
  }
  return false;
}

bool holds_joined_rows(std::string_view line, const ReadOptions& how) {
  const auto too_large = [&](char c) {
    return is_digit(c) && static_cast<unsigned>(c - '0') >= how.states;
  };
  while (!line.empty()) {
    std::string_view word = take_word(line, " \t,;:=\"'()");
    // Most dates, and "Level 1/5", are no boards.
    if (!holds(word, '/') || has_prose(word) || std::ranges::any_of(word, too_large)) continue;
    const std::string_view first = take_until(word, '/');
    const std::string_view second = take_until(word, '/');
    if (first.size() > 1 && count_characters(first) == count_characters(second) &&
        (word.empty() || count_characters(take_until(word, '/')) == count_characters(first))) {
      return true;
    }
  }
  return false;
}

bool is_title(std::string_view line, std::string_view sample, const ReadOptions& how) {
  if (is_all_marks(line, how.marks)) return false;
  const char separator = choose_separator({&sample, 1});
  const bool words = word_value(first_field(core_of(sample), separator)).has_value();
  const std::string_view marks = words ? std::string_view() : sample.substr(0, kLookedAt);
  const bool one_word = !holds_any(trim(line), " \t,;") && !word_value(trim(line));
  if (!has_words(line, marks, words || !one_word)) return false;
  // It is still a row if it has about a row's length, and half its cells are good.
  std::uint64_t cells = 0;
  std::uint64_t good = 0;
  std::uint64_t width = 0;
  if (separator == kUnseparated && !words) {
    width = count_characters(trim(sample));
    for (std::string_view rest = trim(line); !rest.empty(); ++cells) {
      const std::string_view character = first_character(rest);
      good += is_value(character) || marks.find(character) != kNowhere ? 1 : 0;
      rest.remove_prefix(character.size());
    }
    if (holds(trim(line), ' ')) return true;
  } else {
    width = count_fields(sample, separator);
    Fields fields(line, separator);
    for (std::string_view field; fields.next(field);) {
      if (field.empty()) continue;
      ++cells;
      good += is_value(field) || is_negative(field) ||
                      (count_characters(field) == 1 && marks.find(field) != kNowhere)
                  ? 1
                  : 0;
    }
    if (words && width == 1 && !holds(trim(line), ' ')) return false;
    // "Level 1" over two columns.
    if (separator == kSpaces && cells == 2 && !words && !is_value(first_field(line, kSpaces))) {
      return true;
    }
  }
  return 2 * good < cells || cells + 1 < width || cells > width + 1;
}

std::optional<SizeLine> size_line(std::string_view line) {
  constexpr std::size_t kMostDigits = 18;
  if (core_of(line).size() > 4 * kMostDigits) return std::nullopt;
  std::array<std::uint64_t, 2> sides{};
  std::size_t found = 0;
  for (line = core_of(line); !line.empty(); ++found) {
    const std::string_view digits = line.substr(0, line.find_first_not_of("0123456789"));
    if (found == 2 || digits.empty() || digits[0] == '0' || digits.size() > kMostDigits) {
      return std::nullopt;
    }
    sides[found] = whole_value(digits).value_or(0);
    line = core_of(line.substr(digits.size()));
    for (const std::string_view times : {"x", "X", "×", "*"}) {
      if (found == 0 && line.starts_with(times) && line != times) {
        line = trim(line.substr(times.size()));
      }
    }
  }
  if (found == 0) return std::nullopt;
  return SizeLine{sides[0], sides[found - 1], found == 1};
}

bool is_named_header(std::string_view line, std::string_view sample) {
  const std::array both = {line, sample};
  const char separator = choose_separator(both);
  if (separator == kUnseparated) return false;
  const Header header(line, sample, separator);
  const std::uint64_t own = count_fields(line, separator);
  const std::uint64_t width = count_fields(sample, separator);
  // Words with spaces between them are a title, unless they are numbered.
  if (separator == kSpaces && !header.labels.holds()) return false;
  return header.named && (own == width || own + 1 == width || (own > 1 && separator != kSpaces));
}

char strip_labels(Page& page, Rows& rows, unsigned states) {
  const char separator = rows.size() < 2 ? kUnseparated : choose_separator(rows);
  if (separator == kUnseparated) return kUnseparated;
  const Header header(rows[0], rows[1], separator);
  const Rows body = rows.subspan(1);
  if (header.corner && (header.named || header.labels.holds()) &&
      (first_column(body, separator).holds() || names_rows(body, separator))) {
    page.skipped(rows[0], "skipped this line and the first column as labels");
    rows = body;
    drop_first_column(rows, separator);
    return separator;
  }
  if (header.corner && header.named) {
    page.fail_row(rows[0],
                  "this line looks like column labels, but the first column does not count "
                  "the rows; save the table without labels");
  }
  // Plain numbers from 0 are what pandas writes. They are labels only if they cannot be cells.
  const Sequence side = first_column(rows, separator);
  const bool counts_columns = separator != kSpaces && header.labels.counts_from_zero();
  const bool counts_rows = separator != kSpaces && side.counts_from_zero();
  const std::string_view inner = first_field(core_of(rows[1]), separator, 1);
  const bool spelt_otherwise = is_value(inner) && inner.size() > 1 && !all_digits(inner);
  if (header.named || (counts_columns && (header.labels.length() > states || spelt_otherwise))) {
    page.skipped(rows[0], header.named || spelt_otherwise
                              ? "skipped this line as column labels"
                              : "skipped this line as column labels; if it is a row, set " +
                                    mention("states"));
    rows = body;
  } else if (side.named() || (counts_rows && (side.length() > states || spelt_otherwise))) {
    page.skipped(rows[0], side.named() || spelt_otherwise
                              ? "skipped the first column as row labels"
                              : "skipped the first column as row labels; if it holds cells, set " +
                                    mention("states"));
    drop_first_column(rows, separator);
    return separator;
  } else if (counts_columns) {
    page.assumed(rows[0], "read this line as a row; if it is column labels, delete it");
  } else if (counts_rows && side.length() > 2) {
    page.assumed(rows[0], "read the first column as cells; if it is row labels, delete it");
  }
  return kUnseparated;
}

}  // namespace xorboard::io
