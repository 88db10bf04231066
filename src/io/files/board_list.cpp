// Many boards from one source, each as soon as it is known to be one.
#include <array>
#include <set>

#include "base/characters.hpp"
#include "io/boards/board_text.hpp"
#include "io/boards/cases.hpp"
#include "io/boards/layouts.hpp"
#include "io/boards/marks.hpp"
#include "io/boards/masks.hpp"
#include "io/files/formats.hpp"
#include "io/files/pack_stream.hpp"

namespace xorboard {
namespace {

using io::trim;

/// Reads "010/111/010", or such rows a line each, with no search for other forms, since a level
/// pack has a million of them.
std::optional<Board> read_joined_digits(std::string_view line, unsigned states) {
  std::array<std::int16_t, 1024> cells;
  const char joint = io::holds(line, '/') ? '/' : '\n';
  const std::size_t cols = line.find(joint);
  // A first line of one digit may be a size, or a label.
  if (cols == io::kNowhere || cols < (joint == '/' ? 1 : 2) || line.size() > cells.size() ||
      states > 10 || (line.size() + 1) % (cols + 1) != 0) {
    return std::nullopt;
  }
  std::size_t count = 0;
  bool plain = true;
  for (std::size_t start = 0; start < line.size(); start += cols + 1) {
    if (start > 0 && line[start - 1] != joint) return std::nullopt;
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

}  // namespace

/// Lines that are plainly whole boards, and JSON, are read as they come. Any other text is held
/// whole, to tell boards of one row from the rows of larger ones.
class BoardList::State {
 public:
  State(Source source, ReadSettings how, Options options)
      : how_(std::move(how)),
        options_(std::move(options)),
        input_(std::move(source), job_, how_.skip, how_.from != From::kCells) {
    io::check(how_);
  }

  std::optional<ParsedBoard> next() {
    std::optional<ParsedBoard> parsed;
    while (!parsed && (taken_ < levels_.size() || run_start_ < run_.board.cols() || find_case()))
      take_board(parsed);
    if (!parsed) return parsed;
    if (!notes.empty()) parsed->note_details = std::exchange(notes, {});
    if (!name.empty()) parsed->name = name;
    io::measure(*parsed);
    given_ = true;
    return parsed;
  }

  std::uint64_t line_number = 0;
  std::string name;
  std::vector<Note> notes;  // these wait for the next good board

 private:
  enum class Mode { kUndecided, kLines, kJson, kCases, kNumbers, kEnded };

  /// What holds for each board is said for the first.
  void take_notes(io::Page& page) {
    constexpr std::size_t kMostRemembered = 1000;
    for (Note& note : page.take_notes()) {
      std::string words;
      for (const Message::Part& part : note.message.parts) words += part.text;
      if (said_.size() == kMostRemembered) said_.clear();
      if (said_.insert(std::move(words)).second) notes.push_back(std::move(note));
    }
  }

  void choose_mode() {
    io::format_of_bytes(input_, io::kBoards);
    std::string_view line = input_.next_filled_line(io::kLongPack);
    // A comment may stand before JSON, and a program shows itself in its first lines.
    if (trim(line).starts_with("//") || trim(line).starts_with("/*")) {
      while (input_.text().size() < io::kLongPack && input_.widen()) {
      }
    }
    io::format_of_text(input_.page(), io::kBoards);
    const std::string first(trim(input_.line_at(0, io::kLongPack)));
    const std::size_t second = input_.line_at(0, io::kLongPack).size() + 1;
    const bool value = io::starts_value(input_.text());
    mode_ = Mode::kLines;
    if (value &&
        (!io::starts_value(first) || first.size() > io::kLongPack || !io::is_closed(first))) {
      // A first line that is broken must not swallow the good ones after it.
      line = first.size() > io::kLongPack || io::holds("[{(,:", first.back())
                 ? ""
                 : input_.line_at(second);
      if (!line.starts_with(first.substr(0, 2)) || !io::is_closed(line)) mode_ = Mode::kJson;
    } else if (value ? !io::holds_any(first, ":") && !io::is_whole_board(first)
                     : how_.from != From::kCells || !io::is_whole_board(first) ||
                           is_above_rows(first, second)) {
      hold_all();
    }
  }

  /// Whether `line` is words or a size, above rows. Those are not waited for,
  /// since a line alone may be one side of a conversation.
  [[nodiscard]] bool is_above_rows(std::string_view line, std::size_t second) const {
    const std::string_view rest =
        trim(input_.text().substr(std::min(second, input_.text().size())));
    const std::string_view below = rest.substr(0, rest.find('\n'));
    return io::is_only_words(line, how_) || (io::size_line(line) && !below.empty() &&
                                             !io::is_whole_board(below) && !io::is_end(below));
  }

  void hold_all() {
    // Endless words would otherwise be read up to the memory limit.
    for (std::size_t start = 0, titles = 0; start < input_.text().size(); job_.poll_at(start)) {
      const std::string_view line = input_.line_at(start);
      start += line.size() + 1;
      if (!io::is_blank_row(line) && !io::is_only_words(line, how_)) break;
      if (!io::is_blank_row(line) && ++titles > io::kMostTitleLines)
        throw InputError(at(input_.source()) + "there are words here, but no boards");
    }
    input_.widen_to_end();
    page_ = std::make_unique<io::Page>(input_.page());
    io::Page& page = *page_;
    rest_ = page.text();
    if (how_.from == From::kCells || trim(rest_).empty()) {
      cutter_ = std::make_unique<io::Cutter>(io::Cutter{page, how_});
      cut_ = io::find_cut(*cutter_, rest_);
    } else if (io::starts_value(rest_) && io::holds_levels(page, rest_, how_)) {
      mode_ = Mode::kJson;
      return;
    } else {
      if (!how_.size) page.fail(io::size_wanted(how_));
      numbers_ = std::make_unique<io::NumberedBoards>(page, *how_.size, how_);
    }
    mode_ = numbers_ ? Mode::kNumbers : Mode::kCases;
    take_notes(page);
  }

  /// Finds the text of the next board, or of the next levels. If that fails, no more can be found.
  bool find_case() {
    name.clear();
    case_ = {};
    found_.reset();
    try {
      if (mode_ == Mode::kUndecided) choose_mode();
      if (mode_ == Mode::kLines) {
        input_.advance(std::exchange(line_length_, 0));
        case_.text = input_.next_filled_line();
        line_length_ = case_.text.size() + 1;
      } else if (mode_ == Mode::kJson) {
        found_ = pack_.next();
        if (found_) case_.text = found_->value.text;
      } else if (mode_ == Mode::kNumbers) {
        if (const auto text = numbers_->advance()) case_.text = *text;
      } else if (mode_ == Mode::kCases) {
        case_ = cutter_->take(cut_, rest_).value_or(io::Case());
      }
    } catch (...) {
      mode_ = Mode::kEnded;
      throw;
    }
    if (case_.text.empty() && (mode_ != Mode::kNumbers || case_.text.data() == nullptr))
      mode_ = Mode::kEnded;
    return mode_ != Mode::kEnded;
  }

  /// Fills `parsed` where it lies, since a move of one is a tenth of the work on a small board.
  /// Leaves it empty where the case in hand turns out to hold several.
  void take_board(std::optional<ParsedBoard>& parsed) {
    if (run_start_ < run_.board.cols()) {
      const Size size = how_.size.value_or(Size{1, 1});
      parsed.emplace(run_).board =
          io::part_of(run_.board, std::exchange(run_start_, run_start_ + io::cells_in(size)), size);
      return;
    }
    const bool level = taken_ < levels_.size();
    const std::string_view text = level ? levels_[taken_].value.text : case_.text;
    const bool streamed = !level && mode_ <= Mode::kJson;
    line_number = streamed ? input_.line() : page_->line_of(text);
    if (!case_.name.empty() || level) name = case_.name;
    const bool digits = !level && how_.marks.empty() && how_.from == From::kCells;
    std::optional<Board> board = digits ? read_joined_digits(text, how_.states) : std::nullopt;
    if (board && how_.size && io::size_of(*board) != *how_.size) board.reset();
    // A board that is no level has no keys, whatever the last one had.
    if (how_.hooks != nullptr && (board || (!level && !found_ && !io::starts_value(text))))
      how_.hooks->apply({});
    if (board) return void(parsed.emplace().board = std::move(*board));
    if (streamed) page_ = std::make_unique<io::Page>(input_.page());
    io::Page page(*page_, text);
    if (given_) page.advise_no_skip();
    parsed = level ? io::read_level(page, levels_[taken_++], how_, name,
                                    cut_ == io::Cut::kWhole || mode_ == Mode::kJson)
                   : read_case(page, text);
    take_notes(page);
    if (parsed && how_.size && io::size_of(parsed->board) != *how_.size &&
        parsed->board.rows() == 1) {
      run_ = std::move(*parsed);
      parsed.reset();
      run_start_ = 0;
    }
  }

  std::optional<ParsedBoard> read_case(io::Page& page, std::string_view text) {
    if (numbers_) return ParsedBoard{numbers_->read(page)};
    if (io::is_end(text) && mode_ == Mode::kLines) {
      const Message place = at(input_.source(), line_number);
      input_.advance(std::exchange(line_length_, 0));
      if (input_.next_filled_line().empty()) return std::nullopt;
      throw InputError(place + "this line ends the boards, but more follow it");
    }
    if (case_.size || (cut_ == io::Cut::kWhole && !io::starts_value(text))) {
      const Size size = case_.size.value_or(how_.size.value_or(Size{1, 1}));
      ParsedBoard parsed = io::read_run(page, text, size, how_);
      if (case_.size) io::give_shape(page, text, parsed.board, size);
      return parsed;
    }
    if (!found_ && io::starts_value(text)) {
      const std::vector<io::Json> values = io::values_of(page, text);
      if (values.size() == 1)
        found_ = io::LevelText{values[0], std::make_shared<io::Surroundings>()};
    }
    if (!found_) return io::read_board_text(page, text, how_);
    levels_.clear();
    taken_ = 0;
    io::find_levels(*page_, found_->value, found_->around, how_, levels_);
    return std::nullopt;
  }

  ReadSettings how_;
  Options options_;
  Job job_{options_};
  io::Input input_;
  Mode mode_ = Mode::kUndecided;
  std::set<std::string> said_;
  bool given_ = false;  // any board

  // The ways to find a case.
  std::size_t line_length_ = 0;
  io::PackStream pack_{input_, how_};
  std::unique_ptr<io::Page> page_;
  std::unique_ptr<io::Cutter> cutter_;
  io::Cut cut_ = io::Cut::kLines;
  std::string_view rest_;
  std::unique_ptr<io::NumberedBoards> numbers_;

  // The case in hand, which may be several levels, or one run of cells for several boards.
  io::Case case_;
  std::optional<io::LevelText> found_;
  std::vector<io::LevelText> levels_;
  std::size_t taken_ = 0;
  ParsedBoard run_;
  std::uint64_t run_start_ = 0;
};

BoardList::BoardList(const Source& source, const ReadOptions& how, const Options& options)
    : BoardList(ReadSettings{how}, source, options) {}
BoardList::BoardList(const ReadSettings& how, const Source& source, const Options& options)
    : state_(std::make_unique<State>(source, how, options)) {}
BoardList::BoardList(BoardList&& other) noexcept = default;
BoardList& BoardList::operator=(BoardList&& other) noexcept = default;
BoardList::~BoardList() = default;

std::optional<ParsedBoard> BoardList::next() { return state_->next(); }
std::uint64_t BoardList::line_number() const { return state_->line_number; }
std::vector<Note> BoardList::closing_notes() { return std::exchange(state_->notes, {}); }

const std::string& BoardList::name() const { return state_->name; }

}  // namespace xorboard
