// Lists of coins, of moves and of shapes.
#include "io/lists/coin_lists.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/characters.hpp"
#include "io/lists/entries.hpp"
#include "io/text/decoder.hpp"
#include "xorboard/read.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

using coins::Range;

constexpr bool is_separator(char c) {
  return c == ',' || c == ' ' || c == '\t' || c == '"' || c == '\'' || c == '(' || c == '[' ||
         c == '{';
}
constexpr bool ends_entry(char c) { return c == ';' || c == ')' || c == ']' || c == '}'; }
constexpr bool ends_word(char c) { return is_separator(c) || ends_entry(c); }

/// Walks lines of coordinates and ranges, in entries that `;`, a closing bracket or the line ends.
class CoinLines {
 public:
  CoinLines(const Source& source, Job& job) : bytes_(source, job), decoder_(bytes_) {}

  /// False after the last.
  bool next_line() {
    const auto line = decoder_.line();
    rest_ = line_ = io::without_comment(line.value_or(""));
    return line.has_value();
  }
  [[nodiscard]] std::string_view line() const { return line_; }
  void skip_label() { rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_of(",;\t"))); }

  /// Drops a last column of words.
  void skip_remark() {
    const std::size_t end = rest_.find_last_of(",;\t");
    if (end != io::kNowhere && io::is_heading(rest_.substr(end + 1))) rest_ = rest_.substr(0, end);
  }

  /// Appends the line's next entry, counted from 0. False if it has no more.
  bool next_entry(std::vector<Range>& entry) {
    const std::size_t before = entry.size();
    while (!rest_.empty()) {
      if (ends_entry(rest_[0]) && entry.size() > before) break;
      if (ends_word(rest_[0])) {
        rest_.remove_prefix(1);
        continue;
      }
      if (entry.empty()) entry_start_ = rest_;
      entry.push_back(range());
    }
    return entry.size() > before;
  }

  [[nodiscard]] Message place() const { return at(bytes_.source(), decoder_.lines_given()); }
  /// With the column where `at`, a part of the line, starts.
  [[nodiscard]] Message place(std::string_view at) const {
    return xorboard::at(bytes_.source(), decoder_.lines_given(),
                        1 + io::count_characters(line_.substr(0, at.data() - line_.data())));
  }
  [[noreturn]] void fail_entry(const std::string& message) const {
    throw InputError(place(entry_start_) + message);
  }

 private:
  Range range() {
    const std::string_view start = rest_;
    const std::uint64_t first = coordinate();
    if (rest_.empty() || rest_[0] == ',' || !skip_dots()) return {first, first};
    const std::uint64_t last = coordinate();
    if (last < first) {
      throw InputError(place(start) +
                       fmt::format("the range {}..{} runs backwards", first + 1, last + 1));
    }
    return {first, last};
  }

  bool skip_dots() {
    const std::size_t dots = std::min(rest_.size(), rest_.find_first_not_of(" \t"));
    if (!rest_.substr(dots).starts_with("..")) return false;
    rest_ = io::trim(rest_.substr(dots + 2));
    return true;
  }

  std::uint64_t coordinate() {
    const char* start = rest_.data();
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(start, start + rest_.size(), value);
    std::size_t length = end - start;
    if (error != std::errc() || (length < rest_.size() && !ends_word(*end))) {
      while (length < rest_.size() && !ends_word(rest_[length]) &&
             !rest_.substr(length).starts_with("..")) {
        ++length;
      }
      value = typed_number(rest_.substr(0, length));
    }
    if (value == 0) throw InputError(place(rest_) + "there is no coin 0: coins count from 1");
    if (value > kMaxSide)
      throw LimitError(place(rest_) + "a coordinate is past the limit of 10^18");
    rest_.remove_prefix(length);
    return value - 1;
  }

  [[nodiscard]] std::uint64_t typed_number(std::string_view word) const {
    if (word.empty()) throw InputError(place(word) + "a range needs both ends, as in 2..9");
    try {
      if (const auto number = parse_number(word)) return *number;
    } catch (const LimitError&) {
      return UINT64_MAX;
    }
    throw InputError(place(word) + quote(word) +
                     " is not a coin's number, or a range such as 2..9");
  }

  io::ByteReader bytes_;
  io::Decoder decoder_;
  std::string_view line_;
  std::string_view rest_;
  std::string_view entry_start_;
};

/// Words with no number among them, as in "row,col" or "x1 x2". A slip such as "l,2" has a number.
bool is_heading(std::string_view line) {
  bool words = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (ends_word(line[i]) || (i > 0 && !ends_word(line[i - 1]))) continue;
    if (!io::is_letter(line[i]) && (line[i] & 0x80) == 0) return false;
    words = true;
  }
  return words;
}

class CoinReader {
 public:
  CoinReader(const Source& source, std::size_t dimensions, Job& job)
      : entries_(source, job),
        dimensions_(dimensions),
        from_file_(source.bytes() == nullptr),
        job_(job),
        memory_(job) {}

  coins::ParsedCoins read() && {
    std::optional<Message> heading;
    while (entries_.next_line()) {
      if (from_file_ && parsed_.coins.size() == 0 && is_heading(entries_.line())) {
        heading = entries_.place() + "there are words here, but no coins";
        skip_heading(entries_.line());
      } else {
        read_line();
      }
    }
    if (parsed_.coins.size() == 0 && heading) throw InputError(*heading);
    io::set_notes(parsed_, std::move(notes_));
    return std::move(parsed_);
  }

 private:
  void skip_heading(std::string_view line) {
    constexpr std::size_t kMostHeadings = 16;
    if (notes_.size() == kMostHeadings) {
      throw InputError(entries_.place() + "there are words here, but no coins");
    }
    std::string lower(line);
    std::transform(lower.begin(), lower.end(), lower.begin(), io::to_lower);
    const std::size_t row = lower.find("row");
    if (dimensions_ == 2 && row != io::kNowhere && lower.find("col") < row) {
      throw InputError(entries_.place() +
                       "this heading puts the column first, but a coin is row,column");
    }
    // pandas and R leave the column of row labels without a name.
    labelled_ = io::holds(",;\t", line[0]) || line.starts_with("\"\"");
    notes_.push_back(
        {Note::Kind::kSkipped, entries_.place() + "skipped " + quote(line) + " as a heading" +
                                   (labelled_ ? ", and the first column as labels" : "")});
  }

  void read_line() {
    if (labelled_) entries_.skip_label();
    if (!notes_.empty()) entries_.skip_remark();
    for (entry_.clear(); entries_.next_entry(entry_); entry_.clear()) {
      if (entry_.size() == 1 && dimensions_ > 1 && from_file_) join_cells();
      if (entry_.size() != dimensions_) {
        entries_.fail_entry(fmt::format(
            "this coin has {}, but the game's coins have {}; {}",
            io::counted(entry_.size(), "coordinate"), dimensions_,
            entry_.size() > dimensions_ ? "put ';' between coins" : "put ',' between coordinates"));
      }
      make_room();
      parsed_.coins.add_box(entry_);
    }
  }

  /// A spreadsheet may write "3;4" for one coin, which can mean nothing else.
  void join_cells() {
    for (std::size_t had = 1; had == entry_.size() && entries_.next_entry(entry_);) ++had;
  }

  void make_room() {
    const std::size_t size = parsed_.coins.size();
    if (size % 4096 == 0) job_.poll();
    if (size < room_) return;
    room_ = std::max<std::size_t>(64, 2 * size);
    Job::Reservation larger =
        job_.reserve(static_cast<double>(room_) * dimensions_ * sizeof(Range), "the list of coins");
    parsed_.coins.reserve(room_, dimensions_);
    memory_ = std::move(larger);
  }

  CoinLines entries_;
  std::size_t dimensions_;
  bool from_file_;
  bool labelled_ = false;
  Job& job_;
  Job::Reservation memory_;
  std::size_t room_ = 0;
  std::vector<Range> entry_;
  coins::ParsedCoins parsed_;
  std::vector<Note> notes_;
};

/// One board of a file of shapes, which starts on `line`.
std::vector<coins::Coin> read_shape(std::string_view text, const Source& source, std::uint64_t line,
                                    Job::Reservation& memory, const Options& options) {
  // A board of one mark needs no question here: its bottom right cell is lit.
  ReadOptions how{.states = 2};
  const char mark = io::trim(text).back();
  if (!io::holds("01._-", mark) &&
      text.find_first_not_of(std::string(" \t\n/") + mark) == io::kNowhere) {
    how.lit = mark;
  }
  Board board;
  try {
    board = read_board(Source::text(std::string(text)), how, options).board;
  } catch (const InputError& error) {
    Message fault = error.message();
    if (fault.place)
      fault.place = {source.name(), line + std::max<std::uint64_t>(fault.place->line, 1) - 1,
                     fault.place->column};
    throw InputError(fault + at(source, line) + " (draw shapes with 0 and 1)");
  }
  if (board.get(board.rows() - 1, board.cols() - 1) != 1) {
    throw InputError(at(source, line) + "the bottom right cell of this shape must be lit");
  }
  constexpr double kBytesForACell = 256;
  memory.add(kBytesForACell * static_cast<double>(board.rows()) * static_cast<double>(board.cols()),
             "the game's shapes");
  std::vector<coins::Coin> cells;
  for (std::uint64_t row = 0; row < board.rows(); ++row) {
    for (std::uint64_t col = 0; col < board.cols(); ++col) {
      if (board.get(row, col) == 1) cells.push_back({row, col});
    }
  }
  return cells;
}

}  // namespace

std::vector<std::vector<std::uint64_t>> io::read_moves(const Source& source, Job& job) {
  constexpr double kBytesForACoin = 32;
  constexpr double kBytesForAMove = 256;
  CoinLines entries(source, job);
  Job::Reservation memory(job);
  std::vector<std::vector<std::uint64_t>> moves;
  for (std::vector<Range> ranges; entries.next_line(); ranges.clear()) {
    while (entries.next_entry(ranges)) job.poll();
    if (ranges.empty()) continue;
    std::vector<std::uint64_t>& move = moves.emplace_back();
    memory.add(kBytesForAMove, "the game's moves");
    for (const Range range : ranges) {
      memory.add(kBytesForACoin * static_cast<double>(range.last - range.first + 1),
                 "the game's moves");
      for (std::uint64_t coin = range.first; coin <= range.last; ++coin) move.push_back(coin);
    }
    std::vector<std::uint64_t> sorted = move;
    std::sort(sorted.begin(), sorted.end());
    if (const auto twice = std::adjacent_find(sorted.begin(), sorted.end());
        twice != sorted.end()) {
      entries.fail_entry(fmt::format("this move lists coin {} twice", *twice + 1));
    }
  }
  if (moves.empty()) throw InputError(at(source) + "there are no moves in this file");
  return moves;
}

std::vector<std::vector<coins::Coin>> io::read_shapes(const Source& source, Job& job) {
  ByteReader bytes(source, job);
  Decoder decoder(bytes);
  Job::Reservation memory(job);
  std::vector<std::vector<coins::Coin>> shapes;
  GrowingText block(job);
  std::uint64_t first_line = 0;
  for (bool more = true; more;) {
    const auto line = decoder.line();
    more = line.has_value();
    if (line && line->find_first_not_of(" \t,;") != kNowhere) {
      if (block.view().empty()) first_line = decoder.lines_given();
      block.append(*line);
      block.append("\n");
    } else if (!block.view().empty()) {
      shapes.push_back(read_shape(block.view(), source, first_line, memory, job.options()));
      block.clear();
    }
  }
  if (shapes.empty()) throw InputError(at(source) + "there are no shapes in this file");
  return shapes;
}

coins::ParsedCoins coins::read_coins(const Source& source, std::size_t dimensions,
                                     const Options& options) {
  Job job(options);
  return CoinReader(source, dimensions, job).read();
}

std::string coins::to_string(const CoinList& coins) {
  std::string text;
  for (std::size_t i = 0; i < coins.size(); ++i) {
    const char* separator = i == 0 ? "" : "; ";
    for (const Range range : coins[i]) {
      text.append(std::exchange(separator, ",")).append(std::to_string(range.first + 1));
      if (range.last > range.first) text.append("..").append(std::to_string(range.last + 1));
    }
  }
  return text;
}

}  // namespace xorboard
