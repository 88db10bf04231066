#include "io/boards/cell_reader.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/boards/marks.hpp"
#include "io/text/fields.hpp"

namespace xorboard::io {
namespace {

constexpr std::int16_t kFirstMark = 256;
constexpr std::size_t kMostMarks = 8;

bool is_off_mark(std::string_view mark) { return mark == "." || mark == "-"; }
bool is_heads(std::string_view mark) { return mark == "H" || mark == "h"; }
bool is_face(std::string_view mark) { return is_heads(mark) || mark == "T" || mark == "t"; }

}  // namespace

Message too_large(std::uint64_t value, const ReadOptions& how) {
  const Message other = how.size ? "; for masks or indices, set " + mention("from") : Message();
  if (value > 255) {
    const Message states = how.states_adjustable ? ", with " + mention("states", "256") : Message();
    return "this value is too large: values go up to 255" + states + other;
  }
  if (!how.states_adjustable) {
    return fmt::format("this cell is {}, but values here go up to {}", value, how.states - 1) +
           other;
  }
  return fmt::format("this cell is {}, but with {} states values go up to {}; set ", value,
                     how.states, how.states - 1) +
         mention("states") + other;
}

Cells::Cells(Page& page, const ReadOptions& how, std::uint64_t most) : page_(page), how_(how) {
  page.hold(static_cast<double>(most) * sizeof(Code));
  codes_ = Buffer<Code>(most);
  ascii_codes_.fill(kUnseen);
}

Cells::Code Cells::code_of_value(std::uint64_t value, std::string_view field) {
  if (how_.integers == Integers::kAll) value %= how_.states;
  if (value >= std::min(how_.states, 256U)) page_.fail(field, too_large(value, how_));
  (value == 0 ? zeros_ : above_zero_) = true;
  return static_cast<Code>(value);
}

Cells::Code Cells::code_of_empty(std::string_view field) {
  if (how_.empty == Empty::kRefused) {
    page_.fail(field, "this cell is empty; say what that means with " + mention("empty", "off") +
                          " or " + mention("empty", "hole"));
  }
  parsed_.used_empty = true;
  return how_.empty == Empty::kAsOff ? 0 : kHole;
}

std::optional<Cells::Code> Cells::code_of_listed(std::string_view field) {
  if (how_.marks.empty()) return std::nullopt;
  if (const auto value = listed_value(how_.marks, field)) {
    parsed_.used_marks = true;
    return static_cast<Code>(*value);
  }
  if (is_missing(field) || holds_any(field, "_?") || word_value(field) == kHole)
    return std::nullopt;
  // A board of digits alone, such as the goal, keeps its meaning beside marks that are letters.
  if (!all_digits(field) || holds_any(how_.marks, "0123456789")) refuse_unlisted(field);
  if (unlisted_.empty()) unlisted_ = field;
  return std::nullopt;
}

void Cells::refuse_unlisted(std::string_view field) const {
  page_.fail(field, quote(field) + " is not among those of " + mention("marks", how_.marks));
}

Cells::Code Cells::code_of_character(std::string_view character) {
  if (const auto listed = code_of_listed(character)) return *listed;
  const char c = character[0];
  if (is_digit(c)) return code_of_value(c - '0', character);
  if (c == '_') return kHole;
  if (c == '?' && how_.allow_any) return kAny;
  if (c == '?') page_.fail(character, "'?' means any value, and only a goal can hold it");
  if (is_space(c) || holds(",;\"'[]{}()/|", c)) {
    page_.fail(character, fmt::format("{} is out of place among these cells", quote(character)));
  }
  const std::size_t index = find_mark(character);
  if (index == kMostMarks) ask_for_lit();
  if (index == marks_.size()) marks_.push_back(character);
  return static_cast<Code>(kFirstMark + index);
}

void Cells::add_characters(std::string_view run) {
  Code* out = codes_.data() + size_;
  for (std::size_t i = 0; i < run.size();) {
    if ((run[i] & 0x80) == 0) {
      *out++ = code_of_ascii(&run[i++]);
    } else {
      const std::string_view character = first_character(run.substr(i));
      *out++ = code_of_character(character);
      i += character.size();
    }
  }
  size_ = out - codes_.data();
}

void Cells::add_alternate_characters(std::string_view run) {
  Code* out = codes_.data() + size_;
  for (std::size_t i = 0; i < run.size(); i += 2) *out++ = code_of_ascii(&run[i]);
  size_ = out - codes_.data();
}

void Cells::add_field(std::string_view field, const std::optional<Message>& advice) {
  if (!field.empty() && first_character(field).size() == field.size()) return add_characters(field);
  Code code = 0;
  const bool reduced = how_.integers == Integers::kAll ||
                       (how_.integers == Integers::kNegativeToo && is_negative(field));
  const bool padded = all_digits(field) && field[0] == '0' && how_.states <= 10;
  if (const auto listed = code_of_listed(field)) {
    code = *listed;
  } else if (const auto residue =
                 reduced && !padded ? residue_of(field, how_.states) : std::nullopt) {
    code = code_of_value(*residue, field);
  } else if (reduced && !padded && whole_value(field)) {
    page_.fail(field, "so large a number may have been rounded; write all its digits");
  } else if (const auto value = whole_value(field)) {
    // Padding with zeros makes sense only beside values of two digits.
    if (padded || (*value >= how_.states && advice && field.size() > 1)) {
      page_.fail(field, fmt::format("{} is not one cell of {} states", quote(field), how_.states) +
                            advice.value_or("; part all cells alike"));
    }
    code = code_of_value(*value, field);
  } else if (const auto word = word_value(field)) {
    code = *word == kHole ? Code{kHole} : code_of_value(*word, field);
  } else if (is_missing(field)) {
    code = code_of_empty(field);
  } else if (field == "..." && !advice) {
    page_.fail(field,
               "'...' stands for cells that were left out in printing; save the whole array");
  } else {
    page_.fail(
        field,
        quote(field) + " is not a cell" +
            advice.value_or(
                how_.integers != Integers::kBelowStates
                    ? ": each is a whole number"
                    : ": a cell is a whole number from 0, a word such as on or off, or one mark"));
  }
  codes_[size_++] = code;
}

std::size_t Cells::find_mark(std::string_view mark) const {
  return std::find(marks_.begin(), marks_.end(), mark) - marks_.begin();
}

std::size_t Cells::kinds_of_cell() const {
  return marks_.size() + (zeros_ && (find_mark(".") == marks_.size() || how_.lit == ".") ? 1 : 0);
}

void Cells::ask_for_lit() const {
  std::string seen;
  for (std::size_t i = 0; i < marks_.size(); ++i) {
    seen += (i == 0 ? "" : i + 1 == marks_.size() ? " and " : ", ") + quote(marks_[i]);
  }
  if (above_zero_) {
    const auto stray = std::find_if_not(marks_.begin(), marks_.end(), is_off_mark);
    const std::string_view mark = stray == marks_.end() ? marks_[find_mark("-")] : *stray;
    page_.fail(mark,
               fmt::format("{} is not a cell on a board of digits; write 0 for off, and _ for "
                           "a hole",
                           quote(mark)));
  }
  if (kinds_of_cell() > 2) {
    page_.fail(
        marks_.back(),
        fmt::format("the board has the marks {}{}, but ", zeros_ ? "'0', " : "", seen) +
            mention("lit") +
            " can tell only two apart; write _ for one that is a hole, or give each state's with " +
            mention("marks"));
  }
  seen =
      fmt::format("the board has {} {}", marks_.size() == 1 ? "only the mark" : "the marks", seen);
  if (!how_.lit.empty()) page_.fail(seen + ", but " + mention("lit") + " names " + quote(how_.lit));
  page_.fail(seen + "; name the one that is lit with " + mention("lit", "MARK"));
}

std::size_t Cells::named_mark() {
  std::size_t lit = find_mark(how_.lit);
  for (std::size_t i = 0; i < marks_.size() && lit == marks_.size(); ++i) {
    if (same_ignoring_case(marks_[i], how_.lit)) lit = i;
  }
  const bool absent = lit == marks_.size();
  // A third kind of cell may be off, or a hole. So may a second, if neither is the lit one.
  if (kinds_of_cell() > (absent ? 1 : 2)) ask_for_lit();
  parsed_.used_lit = true;
  return lit;
}

std::size_t Cells::lit_mark() {
  const std::size_t none = marks_.size();
  const std::size_t off_marks = std::count_if(marks_.begin(), marks_.end(), is_off_mark);
  const std::size_t others = marks_.size() - off_marks;
  // Beside another way to write off, a dash may well mean a hole.
  const bool doubtful_dash = find_mark("-") != none && (off_marks == 2 || zeros_);
  if (above_zero_) {
    if (others > 0 || doubtful_dash) ask_for_lit();
    return none;
  }
  if (!how_.lit.empty() && (others > 0 || doubtful_dash || is_off_mark(how_.lit))) {
    return named_mark();
  }
  if (!doubtful_dash && (others == 0 || (others == 1 && (off_marks == 1 || zeros_)))) {
    return std::find_if_not(marks_.begin(), marks_.end(), is_off_mark) - marks_.begin();
  }
  if (!how_.either_mark || marks_.size() + (zeros_ ? 1 : 0) > 2) ask_for_lit();
  return 0;
}

std::vector<Cells::Code> Cells::resolve_marks() {
  std::vector<Code> values(marks_.size());
  if (!zeros_ && !above_zero_ && std::all_of(marks_.begin(), marks_.end(), is_face)) {
    parsed_.used_face = true;
    parsed_.used_lit = is_face(how_.lit);
    const bool heads_lit = parsed_.used_lit ? is_heads(how_.lit) : how_.face == Face::kHeads;
    for (std::size_t i = 0; i < marks_.size(); ++i) values[i] = is_heads(marks_[i]) == heads_lit;
  } else if (const std::size_t lit = lit_mark(); lit < marks_.size()) {
    values[lit] = 1;
  }
  return values;
}

ParsedBoard Cells::finish(std::uint64_t rows) {
  if (parsed_.used_marks && !unlisted_.empty()) refuse_unlisted(unlisted_);
  if (!marks_.empty()) {
    const std::vector<Code> values = resolve_marks();
    std::array<Code, kFirstMark + kMostMarks - kAny> meaning{};
    for (int code = kAny; code < kFirstMark; ++code) meaning[code - kAny] = static_cast<Code>(code);
    std::copy(values.begin(), values.end(), meaning.begin() + (kFirstMark - kAny));
    for (std::size_t i = 0; i < size_; ++i) codes_[i] = meaning[codes_[i] - kAny];
  }
  const unsigned planes = std::bit_width(std::min(how_.states, 256U) - 1) + 2;
  page_.hold(static_cast<double>(size_) / 8 * planes);
  parsed_.board = Board(rows, size_ / rows);
  constexpr std::size_t kBetweenPolls = std::size_t{1} << 20;
  for (std::size_t first = 0; first < size_; first += kBetweenPolls) {
    if (first > 0) page_.job().poll();
    parsed_.board.write(first, std::min(kBetweenPolls, size_ - first), codes_.data() + first);
  }
  return std::move(parsed_);
}

}  // namespace xorboard::io
