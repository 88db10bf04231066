// Many boards from one source, each as soon as it is known to be one.
#include <array>
#include <set>

#include "base/characters.hpp"
#include "io/boards/cases.hpp"
#include "io/boards/find_rows.hpp"
#include "io/boards/headings.hpp"
#include "io/boards/json_levels.hpp"
#include "io/boards/layouts.hpp"
#include "io/boards/pbm.hpp"
#include "io/boards/read_board.hpp"
#include "io/text/fields.hpp"
#include "io/text/literals.hpp"

namespace xorboard {
namespace {

using io::trim;

/// Reads "010/111/010" with no search for other forms, since a level pack has a million of them.
std::optional<Board> read_joined_digits(std::string_view line, unsigned states) {
  std::array<std::int16_t, 1024> cells;
  const std::size_t cols = line.find('/');
  if (cols == io::kNowhere || cols == 0 || line.size() > cells.size() || states > 10 ||
      (line.size() + 1) % (cols + 1) != 0) {
    return std::nullopt;
  }
  std::size_t count = 0;
  bool plain = true;
  for (std::size_t start = 0; start < line.size(); start += cols + 1) {
    if (start > 0 && line[start - 1] != '/') return std::nullopt;
    for (const char c : line.substr(start, cols)) {
      const auto digit = static_cast<std::int16_t>(c - '0');
      plain &= c == '_' || static_cast<unsigned>(digit) < states;
      cells[count++] = c == '_' ? std::int16_t{kHole} : digit;
    }
  }
  if (!plain) return std::nullopt;
  Board board(count / cols, cols);
  board.write(0, count, cells.data());
  return board;
}

bool is_closed(std::string_view line) {
  return !line.empty() && io::is_opener(line[0]) && io::value_length(line) != io::kNowhere;
}

}  // namespace

/// Lines that are plainly whole boards, and JSON, are read as they come. Any other text is held
/// whole, to tell boards of one row from the rows of larger ones.
class BoardList::State {
 public:
  State(Source source, ReadOptions how, Options options)
      : how_(std::move(how)), options_(std::move(options)), bytes_(std::move(source), job_) {
    io::check(how_);
  }

  std::optional<ParsedBoard> next() {
    name.clear();
    std::optional<ParsedBoard> parsed;
    find_board(parsed);
    if (!parsed) return parsed;
    // What holds for each level of a pack is said for the first.
    std::erase_if(parsed->note_details, [&](const Note& note) { return once_ && is_said(note); });
    if (!notes_.empty() || !parsed->note_details.empty()) {
      notes_.insert(notes_.end(), parsed->note_details.begin(), parsed->note_details.end());
      io::set_notes(*parsed, std::exchange(notes_, {}));
    }
    if (!name.empty()) parsed->name = name;
    io::measure(*parsed);
    return parsed;
  }

  std::uint64_t line_number = 0;
  std::string name;

  std::vector<Note> take_notes() { return std::exchange(notes_, {}); }

 private:
  enum class Mode { kUndecided, kLines, kJson, kCases, kRun, kEnded };
  static constexpr std::size_t kMostRemembered = 1000;
  /// A first line in brackets that is longer than this is not waited for.
  static constexpr std::size_t kLongLine = std::size_t{1} << 20;

  /// Whether a note of these words has come before.
  bool is_said(const Note& note) {
    std::string words;
    for (const Message::Part& part : note.message.parts) words += part.text;
    if (said_.size() == kMostRemembered) said_.clear();
    return !said_.insert(std::move(words)).second;
  }

  /// Runs a step that finds boards. If that fails, no next one can be found.
  template <class Step>
  auto finding(Step step) {
    try {
      return step();
    } catch (...) {
      mode_ = Mode::kEnded;
      throw;
    }
  }

  /// Fills `parsed` where it lies, since a move of one is a tenth of the work on a small board.
  void find_board(std::optional<ParsedBoard>& parsed) {
    if (mode_ == Mode::kUndecided) finding([&] { choose_mode(); });
    const bool digits = !how_.size && how_.marks.empty() && how_.from == From::kCells;
    while (mode_ != Mode::kEnded && !parsed) {
      if (levels_) parsed = next_level();
      if (mode_ == Mode::kRun) parsed = next_of_run();
      if (parsed || mode_ == Mode::kJson || mode_ == Mode::kRun) break;
      const std::optional<io::Case> found = mode_ == Mode::kLines ? next_line() : next_case();
      if (!found) break;
      name = found->name;
      if (auto board = digits ? read_joined_digits(found->text, how_.states) : std::nullopt) {
        parsed.emplace().board = std::move(*board);
      } else {
        parsed = read_case(*found);
      }
    }
    if (!parsed) mode_ = Mode::kEnded;
  }

  /// The line of the window that begins at `start`, or the first part of a long one.
  std::string_view line_at(std::size_t start) {
    for (;;) {
      const std::string_view text = ahead_.text().substr(std::min(start, ahead_.text().size()));
      const std::size_t end = text.find('\n');
      if (end != io::kNowhere || text.size() > kLongLine || !ahead_.widen()) {
        return ahead_.text().substr(std::min(start, ahead_.text().size()), end);
      }
    }
  }

  void choose_mode() {
    if (bytes_.peek().starts_with('\x89') && io::is_png(bytes_.peek(4))) refuse_picture();
    std::string_view line = line_at(0);
    for (; trim(line).empty() && !ahead_.text().empty(); line = line_at(0))
      ahead_.skip(line.size() + 1);
    mode_ = Mode::kEnded;
    if (line.empty()) return;
    if (io::is_netpbm(std::string(line.substr(0, 3)) + "\n")) refuse_picture();
    if (starts_json()) {
      mode_ = Mode::kJson;
      levels_.emplace(ahead_, bytes_.source(), how_);
      return;
    }
    line = trim(line_at(0));
    const bool whole =
        how_.from == From::kCells && io::is_whole_board(line) && !io::is_list_title(line, how_);
    if (io::starts_levels(line, how_) || (whole && !is_above_rows(line))) {
      mode_ = Mode::kLines;
      lines_before_ = ahead_.line() - 1;
      decoder_.put_back(ahead_.text());
      return;
    }
    hold_all();
  }

  /// Whether `line` is a size with a row below it. That row is not waited for, since a size alone
  /// may be one side of a conversation.
  [[nodiscard]] bool is_above_rows(std::string_view line) const {
    std::string_view rest = ahead_.text();
    io::take_until(rest, '\n');
    const std::string_view below = trim(rest).substr(0, trim(rest).find('\n'));
    return io::size_line(line) && !below.empty() && !io::is_whole_board(below) &&
           !io::is_end(below);
  }

  [[noreturn]] void refuse_picture() const {
    throw InputError(at(bytes_.source()) + "a picture is one board, so it needs no " +
                     mention("each"));
  }

  /// Whether the text is values in brackets that lines do not part. If so, the window moves there.
  bool starts_json() {
    const std::string first(trim(line_at(0)));
    const bool bare = io::is_opener(first[0]);
    if (bare && first.size() <= kLongLine) {
      if (is_closed(first)) return false;
      // A first line that is broken must not swallow the good ones after it.
      const std::string_view second = line_at(line_at(0).size() + 1);
      if (!io::holds("[{(,:", first.back()) && second.starts_with(first.substr(0, 2)) &&
          is_closed(second))
        return false;
    }
    if (!bare && !io::may_lead_to_json(first)) return false;
    while (ahead_.text().size() < kLongLine && !io::is_object(trim(ahead_.text())) &&
           ahead_.widen()) {
    }
    const std::string_view value = io::after_preamble(trim(ahead_.text()));
    // Other arrays are boards among others, unless one is all the file, or a list of lit cells.
    const std::size_t length = io::is_list(value) ? io::value_length(value) : io::kNowhere;
    const bool only =
        length != io::kNowhere && io::after_filler(value.substr(length)).empty() &&
        (how_.from == From::kIndices || (!how_.size && io::is_list(io::first_item(value))));
    if (!only && !io::starts_levels(value, how_)) return false;
    ahead_.skip(io::offset(ahead_.text(), value));
    return true;
  }

  void hold_all() {
    // Endless words would otherwise be read up to the memory limit.
    for (std::size_t start = 0, titles = 0; start <= ahead_.text().size();) {
      const std::string_view line = line_at(start);
      start += line.size() + 1;
      if (io::core_of(line).empty()) continue;
      if (!io::is_list_title(line, how_)) break;
      if (++titles > io::kMostTitleLines)
        throw InputError(at(bytes_.source()) + "there are words here, but no boards");
    }
    held_.append(ahead_.text());
    decoder_.read_rest(held_);
    io::Page& page = page_.emplace(held_.view(), bytes_.source(), job_, ahead_.line());
    line_number = ahead_.line();
    cases_ = io::find_cases(page, cutter_);
    if (!cases_.cut) {
      run_ = io::read_run(page, cases_.text, how_);
      io::note_other_rows(page, cases_.text, how_.size.value_or(Size{}), how_);
    }
    notes_ = page.take_notes();
    counted_to_ = held_.view().substr(0, 0);
    once_ = how_.size.has_value();
    mode_ = cases_.cut ? Mode::kCases : Mode::kRun;
  }

  std::optional<io::Case> next_line() {
    std::optional<std::string_view> line = finding([&] { return next_filled_line(); });
    if (!line || !io::is_end(*line)) return line ? std::optional(io::Case{*line}) : std::nullopt;
    const Message place = at(bytes_.source(), line_number);
    line = finding([&] { return next_filled_line(); });
    if (!line) return std::nullopt;
    waiting_ = line;
    throw InputError(place + "this line ends the boards, but more follow it");
  }

  std::optional<std::string_view> next_filled_line() {
    if (waiting_) return std::exchange(waiting_, std::nullopt);
    while (const auto line = decoder_.line()) {
      line_number = lines_before_ + decoder_.lines_given();
      if (!io::core_of(*line).empty()) return line;
    }
    return std::nullopt;
  }

  std::optional<io::Case> next_case() {
    const std::optional<io::Case> taken =
        cutter_.take(cases_.cut.value_or(io::Cut::kLines), cases_.text);
    if (!taken) return std::nullopt;
    const io::Case& found = *taken;
    const std::string_view passed = io::spanning(counted_to_, found.text.substr(0, 0));
    case_line_ += std::ranges::count(passed, '\n');
    const std::size_t last_end = passed.rfind('\n');
    case_column_ = (last_end == io::kNowhere ? case_column_ : 1) +
                   io::count_characters(passed.substr(last_end + 1));
    line_number = ahead_.line() + case_line_;
    counted_to_ = found.text.substr(0, 0);
    return found;
  }

  /// Nothing if the case is JSON, whose levels then come next.
  std::optional<ParsedBoard> read_case(const io::Case& found) {
    if (const std::string_view text = trim(found.text); io::starts_levels(text, how_)) {
      levels_.emplace(one_line_.emplace(found.text, job_, line_number), bytes_.source(), how_);
      return std::nullopt;
    }
    io::Page page(found.text, bytes_.source(), job_, line_number, case_column_);
    if (!found.size) return io::with_notes(io::read_board_text(page, found.text, how_), page);
    ParsedBoard parsed = io::read_run(page, found.text, how_);
    io::note_other_rows(page, found.text, *found.size, how_);
    io::give_shape(page, found.text, parsed.board, *found.size);
    return io::with_notes(std::move(parsed), page);
  }

  std::optional<ParsedBoard> next_level() {
    if (!levels_) return std::nullopt;
    std::optional<io::LevelText> level;
    try {
      level = levels_->next();
    } catch (...) {
      levels_.reset();
      if (mode_ == Mode::kJson) mode_ = Mode::kEnded;
      throw;
    }
    for (Note& note : levels_->take_notes()) {
      if (!is_said(note)) notes_.push_back(std::move(note));
    }
    if (!level) {
      levels_.reset();
      return std::nullopt;
    }
    once_ = true;
    line_number = level->line;
    if (level->name.empty()) level->name = name;
    io::Page page(level->text, bytes_.source(), job_, level->line, level->column);
    try {
      ParsedBoard parsed = io::read_level(page, *level, how_);
      parsed.note_details = page.take_notes();
      name = level->name;
      return parsed;
    } catch (const Error&) {
      name = level->name;
      throw;
    }
  }

  std::optional<ParsedBoard> next_of_run() {
    const Size size = how_.size.value_or(Size{1, 1});
    if (taken_ == run_.board.cols() / io::cells_in(size)) return std::nullopt;
    ParsedBoard parsed = run_;
    parsed.board = io::part_of(run_.board, taken_++ * io::cells_in(size), size);
    return parsed;
  }

  ReadOptions how_;
  Options options_;
  Job job_{options_};
  Job::Reservation others_ =
      job_.reserve(static_cast<double>(how_.memory_in_use), "the other boards");
  io::ByteReader bytes_;
  io::Decoder decoder_{bytes_};
  io::Window ahead_{decoder_, job_};
  Mode mode_ = Mode::kUndecided;
  std::vector<Note> notes_;  // wait for the next good board
  bool once_ = false;
  std::set<std::string> said_;

  // Lines as they come.
  std::uint64_t lines_before_ = 0;
  std::optional<std::string_view> waiting_;

  // JSON: all the text, or one line or case.
  std::optional<io::Window> one_line_;
  std::optional<io::JsonLevels> levels_;

  // Text that is held.
  io::GrowingText held_{job_};
  std::optional<io::Page> page_;
  io::Cutter cutter_{how_};
  io::Cases cases_;
  ParsedBoard run_;
  std::uint64_t taken_ = 0;
  std::string_view counted_to_;
  std::uint64_t case_line_ = 0;
  std::uint64_t case_column_ = 1;
};

BoardList::BoardList(const Source& source, ReadOptions how, const Options& options)
    : state_(std::make_unique<State>(source, std::move(how), options)) {}
BoardList::BoardList(BoardList&& other) noexcept = default;
BoardList& BoardList::operator=(BoardList&& other) noexcept = default;
BoardList::~BoardList() = default;

std::optional<ParsedBoard> BoardList::next() { return state_->next(); }
std::uint64_t BoardList::line_number() const { return state_->line_number; }
std::vector<Note> BoardList::closing_notes() { return state_->take_notes(); }

const std::string& BoardList::name() const { return state_->name; }

}  // namespace xorboard
