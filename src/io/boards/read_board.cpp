#include <fmt/format.h>

#include <array>

#include "base/board_planes.hpp"
#include "base/characters.hpp"
#include "io/boards/find_rows.hpp"
#include "io/boards/headings.hpp"
#include "io/boards/pbm.hpp"
#include "io/boards/two_mark_stream.hpp"
#include "io/text/fields.hpp"
#include "xorboard/read.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

using io::trim;

void check(const ReadOptions& how) {
  if (how.states < 2 || how.states > 256) {
    throw InputError(about("states") + "the number of states goes from 2 to 256");
  }
  if (how.lit.empty()) return;
  if (io::count_characters(how.lit) != 1 || io::is_digit(how.lit[0]) ||
      io::holds("_?", how.lit[0])) {
    throw InputError(about("lit") + mention("lit") +
                     fmt::format(" takes one mark, such as X, not {}; digits and words have "
                                 "their own values",
                                 quote(how.lit)));
  }
}

/// Reads "010/111/010" with no search for other forms, since a level pack has a million of them.
std::optional<Board> read_joined_digits(std::string_view line, unsigned states) {
  std::array<std::int16_t, 1024> cells;
  const std::size_t cols = line.find('/');
  if (cols == io::kNowhere || cols == 0 || line.size() > cells.size() || states > 10 ||
      (line.size() + 1) % (cols + 1) != 0) {
    return std::nullopt;
  }
  std::size_t count = 0;
  for (std::size_t start = 0; start < line.size(); start += cols + 1) {
    if (start > 0 && line[start - 1] != '/') return std::nullopt;
    for (const char c : line.substr(start, cols)) {
      if (c != '_' && static_cast<unsigned>(c - '0') >= states) return std::nullopt;
      cells[count++] = static_cast<std::int16_t>(c == '_' ? kHole : c - '0');
    }
  }
  Board board(count / cols, cols);
  board.write(0, count, cells.data());
  return board;
}

ParsedBoard read_any_form(const Source& source, const ReadOptions& how, Job& job) {
  io::ByteReader bytes(source, job);
  if (bytes.peek().starts_with('P') && io::is_netpbm(bytes.peek(3))) {
    return {.board = io::read_pbm(bytes)};
  }
  io::Decoder decoder(bytes);
  io::GrowingText text(job);
  if (auto clean = io::read_clean_text(decoder, how, job, text)) return std::move(*clean);
  decoder.read_rest(text);
  if (trim(text.view()).starts_with("P1") && io::is_netpbm(trim(text.view()))) {
    // An editor has put a byte-order mark or a blank line before it.
    std::string plain = text.release();
    plain.erase(0, plain.find('P'));
    io::ByteReader again(Source::text(std::move(plain), source.name()), job);
    return {.board = io::read_pbm(again)};
  }
  io::Page page(text.view(), source, job);
  return io::read_board_text(page, how);
}

ParsedBoard measured(ParsedBoard parsed) {
  parsed.memory = static_cast<std::uint64_t>(BoardPlanes::of(parsed.board)->bytes());
  return parsed;
}

}  // namespace

ParsedBoard read_board(const Source& source, const ReadOptions& how, const Options& options) {
  check(how);
  Job job(options);
  const auto others = job.reserve(static_cast<double>(how.memory_in_use), "the other boards");
  return measured(read_any_form(source, how, job));
}

/// If the first board is plainly all on its line, lines are read as they come. Otherwise the whole
/// text is needed, to tell boards of one row from the rows of blocks.
class BoardList::State {
 public:
  State(Source source, ReadOptions how, Options options)
      : how_(std::move(how)), options_(std::move(options)), bytes_(std::move(source), job_) {
    check(how_);
  }

  std::optional<ParsedBoard> next() {
    const auto text = next_text();
    if (!text) return std::nullopt;
    ParsedBoard parsed;
    if (auto board = read_joined_digits(*text, how_.states)) {
      parsed.board = std::move(*board);
    } else {
      io::Page page(*text, bytes_.source(), job_, line_number);
      parsed = io::read_board_text(page, how_);
    }
    if (!notes_.empty()) {
      notes_.insert(notes_.end(), parsed.note_details.begin(), parsed.note_details.end());
      io::set_notes(parsed, std::exchange(notes_, {}));
    }
    return measured(std::move(parsed));
  }

  std::uint64_t line_number = 0;

 private:
  enum class Mode { kUndecided, kStreamed, kLines, kBlocks, kEnded };

  std::optional<std::string_view> next_text() {
    try {
      if (mode_ == Mode::kUndecided || mode_ == Mode::kStreamed) {
        if (const auto line = next_streamed()) return line;
      }
    } catch (...) {
      mode_ = Mode::kEnded;  // the text itself has failed, so no next line can be found
      throw;
    }
    return mode_ == Mode::kEnded ? std::nullopt : next_held();
  }

  std::optional<std::string_view> next_streamed() {
    while (const auto line = decoder_.line()) {
      line_number = decoder_.lines_given();
      if (io::core_of(*line).empty()) continue;
      if (mode_ == Mode::kStreamed) return line;
      if (io::has_prose(*line, "HTht") && !io::is_flip_id(trim(*line)) && !io::holds(*line, '[') &&
          !(io::is_whole_board(*line) && io::is_digit(trim(*line)[0]))) {
        const Message place = at(bytes_.source(), line_number);
        if (notes_.size() == io::kMostTitleLines) {
          throw InputError(place + "there are words here, but no boards");
        }
        notes_.push_back(
            {Note::Kind::kSkipped, place + "skipped " + quote(trim(*line)) + " as a title"});
        continue;
      }
      if (io::is_whole_board(*line)) {
        mode_ = Mode::kStreamed;
        return line;
      }
      hold_rest(*line);
      return std::nullopt;
    }
    const bool titles_alone = mode_ == Mode::kUndecided && !notes_.empty();
    mode_ = Mode::kEnded;
    if (titles_alone) {
      throw InputError(at(bytes_.source()) + "there are words here, but no boards");
    }
    return std::nullopt;
  }

  void hold_rest(std::string_view first) {
    if (io::is_netpbm(std::string(first) + "\n")) {
      throw InputError(at(bytes_.source()) + "a picture is one board, so it needs no " +
                       mention("each"));
    }
    held_.append(first);
    held_.append("\n");
    decoder_.read_rest(held_);
    rest_ = held_.view();
    lines_passed_ = line_number - 1;
    std::uint64_t blocks = 0;
    std::uint64_t tall = 0;
    std::uint64_t height = 0;
    bool whole_boards = false;
    for (std::string_view rest = rest_; !rest.empty();) {
      const std::string_view line = io::take_until(rest, '\n');
      height = io::core_of(line).empty() ? 0 : height + 1;
      blocks += height == 1 ? 1 : 0;
      tall += height == 2 ? 1 : 0;
      whole_boards = whole_boards || (io::is_whole_board(line) && !io::has_prose(line));
    }
    mode_ = blocks > 1 && tall > 1 && !whole_boards ? Mode::kBlocks : Mode::kLines;
    if (tall > 0 && !whole_boards) {
      notes_.push_back({Note::Kind::kAssumed,
                        at(bytes_.source()) + (mode_ == Mode::kBlocks
                                                   ? "read each block of lines as a board"
                                                   : "read each line as a board of one row")});
    }
  }

  std::optional<std::string_view> next_held() {
    std::optional<std::string_view> text;
    while (!rest_.empty() && !(text && mode_ == Mode::kLines)) {
      const std::string_view line = io::take_until(rest_, '\n');
      ++lines_passed_;
      if (io::core_of(line).empty()) {
        if (text) break;
        continue;
      }
      if (!text) line_number = lines_passed_;
      text = io::spanning(text.value_or(line), line);
    }
    return text;
  }

  ReadOptions how_;
  Options options_;
  Job job_{options_};
  Job::Reservation others_ =
      job_.reserve(static_cast<double>(how_.memory_in_use), "the other boards");
  io::ByteReader bytes_;
  io::Decoder decoder_{bytes_};
  Mode mode_ = Mode::kUndecided;
  std::vector<Note> notes_;  // wait for the next good board
  io::GrowingText held_{job_};
  std::string_view rest_;
  std::uint64_t lines_passed_ = 0;
};

BoardList::BoardList(const Source& source, ReadOptions how, const Options& options)
    : state_(std::make_unique<State>(source, std::move(how), options)) {}
BoardList::BoardList(BoardList&& other) noexcept = default;
BoardList& BoardList::operator=(BoardList&& other) noexcept = default;
BoardList::~BoardList() = default;

std::optional<ParsedBoard> BoardList::next() { return state_->next(); }
std::uint64_t BoardList::line_number() const { return state_->line_number; }

}  // namespace xorboard
