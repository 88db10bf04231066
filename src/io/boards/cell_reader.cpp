#include "io/boards/cell_reader.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/boards/marks.hpp"
#include "io/syntax/list.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

constexpr std::int16_t kFirstMark = 256;
constexpr std::size_t kMostMarks = 8;

bool is_off_mark(std::string_view mark) { return mark == "." || mark == "-"; }
bool is_heads(std::string_view mark) { return mark == "H" || mark == "h"; }
bool is_face(std::string_view mark) { return is_heads(mark) || mark == "T" || mark == "t"; }

/// Says that `value`, which stands in `text`, is past the number of states.
Message too_large(std::uint64_t value, std::string_view text, const ReadSettings& how) {
  const Message other = how.size ? "; for masks or indices, set " + mention("from") : Message();
  if (value > 255) {
    const Message states = how.states_adjustable ? ", with " + mention("states", "256") : Message();
    return "this value is too large: values go up to 255" + states + other;
  }
  if (!how.states_adjustable) {
    return fmt::format("this cell is {}, but values here go up to {}", value, how.states - 1) +
           other;
  }
  Message advice = "set " + mention("states");
  if (value == how.states && value > 1 && (value > 9 || !holds(text, '0')) && how.marks.empty()) {
    std::string marks = "1";
    for (unsigned mark = 2; mark <= value; ++mark)
      marks += fmt::format("{}{}", value > 9 ? "," : "", mark);
    advice = advice + ", or if the values count from 1, " + mention("marks", marks);
  }
  return fmt::format("this cell is {}, but with {} states values go up to {}; ", value, how.states,
                     how.states - 1) +
         advice + other;
}

}  // namespace

std::size_t stride_of(std::string_view row, char separator) {
  const auto plain = [](char c) { return static_cast<unsigned char>(is_digit(c) || c == '_'); };
  if (row.size() < 3 || row[1] != separator) return 0;
  unsigned char all = plain(row.back());
  const std::size_t stride = row[2] == ' ' ? 3 : 2;
  if (row.size() % stride != 1) return 0;
  for (std::size_t i = 0; stride == 2 && i + 1 < row.size(); i += 2)
    all &= plain(row[i]) & static_cast<unsigned char>(row[i + 1] == separator);
  for (std::size_t i = 0; stride == 3 && i + 1 < row.size(); i += 3)
    all &= plain(row[i]) & static_cast<unsigned char>(row[i + 1] == separator && row[i + 2] == ' ');
  return all != 0 ? stride : 0;
}

Cells::Cells(Page& page, const ReadSettings& how) : page_(page), how_(how) {
  ascii_codes_.fill(kUnseen);
  if (how.wide != nullptr) how.wide->clear();
}

Cells::Code* Cells::grow(std::size_t count) {
  constexpr std::size_t kFirstPiece = 128;
  constexpr std::size_t kLargestPiece = std::size_t{1} << 16;
  if (pieces_.empty() || pieces_.back().capacity() - pieces_.back().size() < count) {
    const std::size_t usual = std::clamp<std::uint64_t>(size_, kFirstPiece, kLargestPiece);
    const std::size_t room = std::max<std::size_t>(1, usual / count) * count;
    page_.hold(static_cast<double>(room) * sizeof(Code));
    if (!pieces_.empty()) page_.job().poll();
    pieces_.emplace_back().reserve(room);
  }
  std::vector<Code>& piece = pieces_.back();
  piece.resize(piece.size() + count);
  size_ += count;
  return piece.data() + piece.size() - count;
}

Cells::Code Cells::code_of_value(std::uint64_t value, std::string_view field) {
  if (how_.wide == nullptr && how_.integers == Integers::kAll) value %= how_.states;
  if (how_.wide == nullptr && value >= std::min(how_.states, 256U))
    page_.fail(field, too_large(value, page_.text(), how_));
  (value == 0 ? zeros_ : above_zero_) = true;
  return static_cast<Code>(value);
}

std::uint64_t Cells::keep_exact(std::string_view field) {
  const std::int64_t number = exact_value(page_, field);
  if (number >= 0 && number <= 255) return number;
  page_.hold(64);
  (*how_.wide)[size_] = number;
  return 1;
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
  if (run.empty()) return;
  unsigned char bits = 0;
  for (const char c : run) bits |= c;
  Code* out = grow(bits < 0x80 ? run.size() : count_characters(run));
  for (std::size_t i = 0; i < run.size();) {
    if ((run[i] & 0x80) == 0) {
      *out++ = code_of_ascii(&run[i++]);
    } else {
      const std::string_view character = first_character(run.substr(i));
      *out++ = code_of_character(character);
      i += character.size();
    }
  }
}

bool Cells::add_plain_row(std::string_view row, char separator) {
  const std::size_t stride = stride_of(row, separator);
  if (stride == 0) return false;
  Code* out = grow(row.size() / stride + 1);
  for (std::size_t i = 0; i < row.size(); i += stride) *out++ = code_of_ascii(&row[i]);
  return true;
}

void Cells::add_field(std::string_view field, const std::optional<Message>& advice) {
  page_.tick();
  if (!field.empty() && first_character(field).size() == field.size()) return add_characters(field);
  Code code = 0;
  const bool reduced = how_.integers == Integers::kAll || how_.wide != nullptr ||
                       (how_.integers == Integers::kNegativeToo && is_negative(field));
  const bool padded = all_digits(field) && field[0] == '0' && (how_.states <= 10 || advice);
  if (const auto listed = code_of_listed(field)) {
    code = *listed;
  } else if (const auto residue =
                 reduced && !padded ? residue_of(field, how_.states) : std::nullopt) {
    code = code_of_value(how_.wide != nullptr ? keep_exact(field) : *residue, field);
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
  *grow(1) = code;
}

void Cells::end_row(std::string_view row, std::uint64_t least) {
  page_.tick();
  if (const std::uint64_t given = size_ - row_start_; given < least) {
    if (!std::exchange(padded_, true))
      page_.assumed(row, "read the missing end of this row as empty cells");
    std::fill_n(grow(least - given), least - given, code_of_empty(row));
  }
  const std::uint64_t length = size_ - std::exchange(row_start_, size_);
  if (rows_++ > 0 && length != width_) {
    page_.fail_row(row, fmt::format("this row has {}, but the {} {}; a missing cell is a hole, "
                                    "written _",
                                    counted(length, "cell"),
                                    rows_ == 2 ? "row above has" : "rows above have", width_) +
                            (how_.empty == Empty::kRefused ? ", or set " + mention("empty") : ""));
  }
  width_ = length;
}

bool Cells::of_one_kind() const { return !zeros_ && marks_.size() + (above_zero_ ? 1 : 0) == 1; }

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
  const bool signs = how_.states > 2 || how_.wide != nullptr || find_mark("+") < marks_.size();
  if (how_.integers == Integers::kAll && signs && find_mark("-") < marks_.size()) {
    page_.fail(
        marks_[find_mark("-")],
        "'-' could be a step back, or none; write each step as a number, such as 1, -1 or 0");
  }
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

ParsedBoard Cells::finish() {
  if (size_ == 0) page_.fail("the board has no cells");
  if (parsed_.used_marks && !unlisted_.empty()) refuse_unlisted(unlisted_);
  const std::vector<Code> values = marks_.empty() ? std::vector<Code>() : resolve_marks();
  const unsigned planes = std::bit_width(std::min(how_.states, 256U) - 1) + 2;
  page_.hold(static_cast<double>(rows_) * static_cast<double>(width_) / 8 * planes);
  parsed_.board = Board(rows_, width_);
  std::uint64_t written = 0;
  for (std::vector<Code>& piece : pieces_) {
    if (written > 0) page_.job().poll();
    for (std::size_t i = 0; !values.empty() && i < piece.size(); ++i) {
      if (piece[i] >= kFirstMark) piece[i] = values[piece[i] - kFirstMark];
    }
    parsed_.board.write(written, piece.size(), piece.data());
    written += piece.size();
  }
  return std::move(parsed_);
}

}  // namespace xorboard::io
