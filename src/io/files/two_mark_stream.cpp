// The fast way for text that a program wrote.
#include <cstring>
#include <utility>

#include "base/board_planes.hpp"
#include "base/characters.hpp"
#include "io/files/bit_stream.hpp"
#include "io/files/formats.hpp"

namespace xorboard::io {
namespace {

/// Tiny boards go the general way, which knows that a first line "1" may be a size.
constexpr std::uint64_t kFewestCells = 8;

/// Blank lines cost nothing here, so an endless run of them must leave to meet the memory limit.
constexpr std::uint64_t kMostBlankLines = 1000;

class CleanText {
 public:
  CleanText(char off, char on, char separator, Job& job)
      : off_(off), on_(on), separator_(separator), bits_(job) {}

  /// Gives how much of `text` keeps to the pattern.
  std::size_t take(std::string_view text) {
    std::size_t at = 0;
    while (at < text.size()) {
      if (cell_due() && blank_lines_ == 0) {
        at += separator_ == 0 ? take_words<1>(text.substr(at)) : take_words<2>(text.substr(at));
      }
      if (at == text.size() || !take_character(text[at])) break;
      ++at;
    }
    return at;
  }

  /// The board, if the text may end here.
  std::optional<BitGrid> finish() {
    const bool open_row = in_row_ > 0;
    if (open_row && (after_separator_ || (rows_ > 0 && in_row_ != cols_))) return std::nullopt;
    if (bits_.size() < kFewestCells || !saw_off_) return std::nullopt;
    return std::move(bits_).to_grid(rows_ + (open_row ? 1 : 0), open_row ? in_row_ : cols_);
  }

  /// Appends the very text that was taken.
  void restore(GrowingText& text, std::uint64_t still_to_come) {
    const std::uint64_t size = bits_.size();
    text.reserve(size * (separator_ == 0 ? 1 : 2) + rows_ + blank_lines_ + still_to_come);
    const BitGrid grid = std::move(bits_).to_grid(1, size);
    for (std::uint64_t i = 0, col = 1; i < size; ++i, ++col) {
      text.append({grid.get(i) ? &on_ : &off_, 1});
      if (col == cols_ && i < rows_ * cols_) {
        text.append("\n");
        col = 0;
      } else if (separator_ != 0 && (i + 1 < size || after_separator_)) {
        text.append({&separator_, 1});
      }
    }
    for (std::uint64_t i = 0; i < blank_lines_; ++i) text.append("\n");
  }

 private:
  [[nodiscard]] bool cell_due() const {
    return separator_ == 0 || in_row_ == 0 || after_separator_;
  }

  /// Takes eight characters at a time. XORed with those of cells that are all off, they leave
  /// off ^ on at each lit cell and 0 elsewhere, and one product gathers a bit of each.
  template <unsigned kStride>
  std::size_t take_words(std::string_view text) {
    constexpr unsigned kCells = 8 / kStride;
    constexpr Word kLows = kStride == 1 ? 0x0101'0101'0101'0101 : 0x0001'0001'0001'0001;
    constexpr Word kGather = kStride == 1 ? 0x0102'0408'1020'4080 : 0x1000'2000'4000'8000;
    const Word all_off = kLows * static_cast<Word>(off_ | separator_ << 8);
    const auto step = static_cast<Word>(off_ ^ on_);
    const int shift = std::countr_zero(step);
    std::size_t at = 0;
    for (unsigned count = 64; count == 64;) {
      Word gathered = 0;
      for (count = 0; count < 64 && at + 8 <= text.size(); count += kCells, at += 8) {
        Word word = 0;
        std::memcpy(&word, text.data() + at, 8);
        word ^= all_off;
        const Word lit = word >> shift & kLows;
        if (lit * step != word) break;
        gathered |= (lit * kGather >> (64 - kCells)) << count;
      }
      if (count == 0) break;
      bits_.push(gathered, count);
      saw_off_ = saw_off_ || gathered != low_bits(count);
      in_row_ += count;
      after_separator_ = kStride == 2;
    }
    return at;
  }

  bool take_character(char c) {
    if (c == '\n') return end_row();
    if (blank_lines_ > 0) return false;
    if (!cell_due()) return after_separator_ = c == separator_;
    if (c != off_ && c != on_) return false;
    bits_.push(c == on_ ? 1 : 0, 1);
    saw_off_ = saw_off_ || c == off_;
    ++in_row_;
    after_separator_ = false;
    return true;
  }

  bool end_row() {
    if (in_row_ == 0) {
      if (blank_lines_ == kMostBlankLines) return false;
      ++blank_lines_;
      return true;
    }
    if (after_separator_ || (rows_ > 0 && in_row_ != cols_)) return false;
    cols_ = std::exchange(in_row_, 0);
    ++rows_;
    return true;
  }

  char off_;
  char on_;
  char separator_;  // 0 for none
  BitStream bits_;
  std::uint64_t rows_ = 0;
  std::uint64_t cols_ = 0;
  std::uint64_t in_row_ = 0;
  std::uint64_t blank_lines_ = 0;
  bool after_separator_ = false;
  bool saw_off_ = on_ != '#';  // `#` alone gets a question
};

}  // namespace

std::optional<ParsedBoard> read_clean_text(Input& input, const ReadSettings& how) {
  Decoder& decoder = input.decoder();
  std::string_view block = decoder.block();
  std::string_view pair;
  for (const std::string_view each : {"01", ".#", how.face == Face::kHeads ? "TH" : "HT"}) {
    if (block.size() > 1 && holds(each, block[0]) && (how.lit.empty() || each == "01")) pair = each;
  }
  // The general way knows that "0" and "0,1" may be the labels of pandas.
  const bool numbers_columns =
      is_among(block.substr(0, block.find('\n')), {"0", "0,1", "0;1", "0\t1"});
  if (pair.empty() || numbers_columns) {
    input.held().append(block);
    return std::nullopt;
  }
  CleanText clean(pair[0], pair[1], holds(" ,;\t", block[1]) ? block[1] : '\0',
                  input.bytes().job());
  for (; !block.empty(); block = decoder.block()) {
    block.remove_prefix(clean.take(block));
    if (!block.empty()) break;
  }
  if (auto bits = block.empty() ? clean.finish() : std::nullopt) {
    return ParsedBoard{.board = board_of(std::move(*bits)), .used_face = holds(pair, 'H')};
  }
  clean.restore(input.held(), block.size() + input.bytes().remaining().value_or(0));
  input.held().append(block);
  return std::nullopt;
}

}  // namespace xorboard::io
