// A method for a person, in words.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>
#include <span>

#include "base/characters.hpp"
#include "io/sheets/sheet.hpp"
#include "xorboard/explain.hpp"
#include "xorboard/support/answer_words.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

using io::Figure;
using io::Passage;
using Place = Explanation::Place;

/// "the cell below it", "the cell 2 below and 1 to the right of it".
std::string describe_offset(std::int64_t down, std::int64_t across) {
  if (down == 0 && across == 0) return "that cell itself";
  const bool adjacent = std::abs(down) + std::abs(across) == 1;
  std::vector<std::string> ways;
  const auto add = [&](std::int64_t cells, const char* way) {
    if (cells != 0) ways.push_back(adjacent ? way : fmt::format("{} {}", std::abs(cells), way));
  };
  add(down, down > 0 ? "below" : "above");
  add(across, across > 0 ? "to the right of" : "to the left of");
  return fmt::format("the cell {} it", fmt::join(ways, " and "));
}

/// "row 2", "rows 1 to 4".
std::string describe_lines(std::string_view line, std::uint64_t first, std::uint64_t last) {
  if (first == last) return fmt::format("{} {}", line, first + 1);
  return fmt::format("{}s {} to {}", line, first + 1, last + 1);
}

class MethodSheet {
 public:
  MethodSheet(const Puzzle& puzzle, const Explanation& method, std::string_view marks)
      : puzzle_(puzzle), method_(method), words_(value_words(marks)), plain_(marks.empty()) {
    raises_ = std::ranges::any_of(method.table, &Explanation::Row::raise);
    const auto* uniform = std::get_if<Uniform>(&puzzle.goal);
    const bool on = uniform != nullptr && *uniform == Uniform::kOn;
    goal_ = uniform == nullptr   ? "at its goal"
            : raises_            ? "at the aim"
            : binary() && plain_ ? (on ? "on" : "off")
                                 : words_[on ? 1 : 0];
  }

  io::Sheet make() && {
    tell_goal();
    if (!method_.steps.empty()) tell_sweep();
    tell_table();
    tell_tests();
    if (!method_.stages.empty()) work_through();
    return std::move(sheet_);
  }

 private:
  [[nodiscard]] bool binary() const { return puzzle_.states == 2 && puzzle_.light_states.empty(); }
  [[nodiscard]] const char* again() const {
    return method_.steps.empty() ? "" : ", and then sweep again";
  }
  void add(Passage::Kind kind, std::string words) {
    sheet_.push_back({kind, {{std::move(words)}}});
  }
  void say(std::string words) { add(Passage::kParagraph, std::move(words)); }

  /// `cell_at(place, value)` is asked for all but the holes.
  template <class CellAt>
  static Figure figure_of(std::string caption, const Board& board, CellAt cell_at) {
    Figure figure{std::move(caption), static_cast<std::size_t>(board.cols())};
    for (std::uint64_t i = 0; i < board.rows() * board.cols(); ++i) {
      const Place place = {i / board.cols(), i % board.cols()};
      const Cell value = board.get(place[0], place[1]);
      figure.cells.push_back(value == kHole ? Figure::Cell() : cell_at(place, value));
    }
    return figure;
  }

  static Figure::Cell amount(std::int64_t number) {
    return {number == 0 ? "." : std::to_string(number), number != 0};
  }

  static Figure amounts(std::string caption, const Turns& presses) {
    return figure_of(std::move(caption), presses.shape, [&](Place place, Cell) {
      return amount(presses.times[place[0] * presses.shape.cols() + place[1]]);
    });
  }

  [[nodiscard]] Figure::Cell light(Cell value) const {
    return {value == kAny ? "?" : words_[value], value > 0};
  }

  [[nodiscard]] Figure lights(std::string caption, const Board& board) const {
    return figure_of(std::move(caption), board, [&](Place, Cell value) { return light(value); });
  }

  /// Each of `places` has its number in that list.
  static Figure numbered(std::string caption, const Board& board, const Sequence& places) {
    return figure_of(std::move(caption), board, [&](Place place, Cell) {
      const auto found = std::ranges::find(places, place);
      return amount(found == places.end() ? 0 : found - places.begin() + 1);
    });
  }

  /// On a grid, "row 1: 2, 4×2; row 3: 1".
  [[nodiscard]] std::string in_words(const Turns& presses) const {
    std::string words;
    if (lists_presses(puzzle_))
      words = fmt::format("{}", fmt::join(describe_presses(puzzle_, presses), "; "));
    const std::uint64_t cols = presses.shape.cols();
    for (std::size_t i = 0, last = 0; !lists_presses(puzzle_) && i < presses.times.size(); ++i) {
      if (presses.times[i] == 0) continue;
      const bool same_row = std::exchange(last, i / cols) == i / cols && !words.empty();
      words += same_row ? ", " : fmt::format("{}row {}: ", words.empty() ? "" : "; ", i / cols + 1);
      words += std::to_string(i % cols + 1) +
               (presses.times[i] == 1 ? "" : fmt::format("×{}", presses.times[i]));
    }
    return words.empty() ? "nothing" : words;
  }

  [[nodiscard]] std::string name_of_light(Place place) const {
    if (puzzle_.board.rows() > 1) return "the light at " + light_name(puzzle_, place);
    return std::holds_alternative<Graph>(puzzle_.rule) ? light_name(puzzle_, place)
                                                       : fmt::format("light {}", place[1] + 1);
  }

  void tell_goal() {
    if (puzzle_.layers)
      say("The pictures have the layers one below another, and count their rows on.");
    if (const auto* drawn = std::get_if<Board>(&puzzle_.goal))
      sheet_.push_back({Passage::kFigures, {lights("The goal", *drawn)}});
    if (raises_)
      say(fmt::format("The aim is the value that all the lights will have. At first it is {}.",
                      words_[0]));
    if (puzzle_.both_ways && !binary()) say("A number of presses below 0 means so many backwards.");
  }

  [[nodiscard]] std::string sweep_sentence(const Explanation::Sweep& sweep) const {
    if (method_.steps.size() == 1) {
      return fmt::format("Press {} until {} is {}.", button_name(puzzle_, method_.steps[0].button),
                         name_of_light(method_.steps[0].light), goal_);
    }
    std::array<std::set<std::uint64_t>, 2> used;
    for (const Explanation::Step& step : method_.steps) {
      for (const std::size_t axis : {0, 1}) used[axis].insert(step.light[axis]);
    }
    std::size_t area = 1;
    const auto lines = [&](std::size_t axis, bool reversed) {
      const std::uint64_t first = *used[axis].begin();
      const std::uint64_t last = *used[axis].rbegin();
      area *= last - first + 1;
      return describe_lines(axis == 0 ? "row" : "column", reversed ? last : first,
                            reversed ? first : last);
    };
    const std::size_t outer = sweep.by_columns ? 1 : 0;
    const std::string through = lines(outer, sweep.lines_reversed);
    const std::string within = lines(1 - outer, sweep.cells_reversed);
    constexpr std::array kEdges = {"left", "right", "top", "bottom"};
    const bool whole =
        used[1 - outer].size() == (sweep.by_columns ? puzzle_.board.rows() : puzzle_.board.cols());
    return fmt::format(
        "Go through {}{} {}. Wherever a light is not {}, press {}{}.{}", through,
        used[outer].size() == 1 ? "," : " in turn, each",
        whole ? fmt::format("from the {}", kEdges[2 * outer + (sweep.cells_reversed ? 1 : 0)])
              : "along " + within,
        goal_, describe_offset(sweep.down, sweep.across), binary() ? "" : " until it is",
        area == method_.steps.size()
            ? ""
            : " Pass over a light that has no goal, or no button there to press.");
  }

  void tell_sweep() {
    add(Passage::kHeading, "The sweep");
    if (method_.sweep) return say(sweep_sentence(*method_.sweep));
    if (lists_presses(puzzle_)) {
      Passage list{Passage::kList};
      for (const auto& [place, button] : method_.steps) {
        list.figures.push_back(
            {fmt::format("Press {} until {} is {}.", button_name(puzzle_, button),
                         name_of_light(place), goal_)});
      }
      return sheet_.push_back(std::move(list));
    }
    Sequence places;
    Sequence buttons;
    for (const auto& [place, button] : method_.steps) {
      places.push_back(place);
      buttons.push_back(button);
    }
    say(
        fmt::format("Take the numbers in turn, from 1. Press the button with that number until the "
                    "light with that number is {}.",
                    goal_));
    sheet_.push_back({Passage::kFigures,
                      {numbered("The lights", puzzle_.board, places),
                       numbered("The buttons", puzzle_.board, buttons)}});
  }

  /// The row, or else the column, that has all of `places`: its axis and its number.
  static std::optional<Place> common_line(const Sequence& places) {
    for (const std::uint64_t axis : {0, 1}) {
      const auto in_line = [&](Place place) { return place[axis] == places[0][axis]; };
      if (!places.empty() && std::ranges::all_of(places, in_line))
        return Place{axis, places[0][axis]};
    }
    return std::nullopt;
  }

  static std::string line_name(Place line) {
    return describe_lines(line[0] == 0 ? "row" : "column", line[1], line[1]);
  }

  void tell_checks() {
    const Sequence& checks = method_.checks;
    const std::optional<Place> line = common_line(checks);
    const Board& board = puzzle_.board;
    const char* lead = method_.steps.empty() ? "Read" : "The sweep can leave lights wrong. Read";
    if (line && checks.size() == ((*line)[0] == 0 ? board.cols() : board.rows()) &&
        board.rows() > 1) {
      say(fmt::format("{} {}, from the {}.", lead, line_name(*line),
                      (*line)[0] == 0 ? "left" : "top"));
    } else if (board.rows() == 1) {
      std::vector<std::string> names;
      for (const Place place : checks) names.push_back(name_of_light(place));
      say(fmt::format("{} {}{}.", lead, listed(names, "and"),
                      names.size() > 1 ? ", in that order" : ""));
    } else {
      say(fmt::format("{} the lights that have numbers here, in that order.", lead));
      sheet_.push_back({Passage::kFigures, {numbered("The lights to read", board, checks)}});
    }
  }

  /// The line of the grid that has all the table's presses.
  [[nodiscard]] std::optional<Place> line_of_presses() const {
    Sequence pressed;
    for (const Explanation::Row& row : method_.table) {
      const std::uint64_t cols = row.presses.shape.cols();
      for (std::size_t i = 0; i < row.presses.times.size(); ++i) {
        if (row.presses.times[i] != 0) pressed.push_back({i / cols, i % cols});
      }
    }
    return lists_presses(puzzle_) ? std::nullopt : common_line(pressed);
  }

  static Figure presses_along(const Turns& presses, Place line) {
    const Figure all = amounts("", presses);
    Figure strip;
    for (std::size_t i = 0; i < all.cells.size(); ++i) {
      if ((line[0] == 0 ? i / all.cols : i % all.cols) == line[1])
        strip.cells.push_back(all.cells[i]);
    }
    strip.cols = strip.cells.size();
    return strip;
  }

  void tell_table() {
    if (method_.checks.empty()) return say("That solves every board.");
    add(Passage::kHeading, "The table");
    if (method_.table.size() == 1 && method_.complete && !method_.steps.empty())
      return say("None is needed: a board that the sweep does not solve cannot be solved.");
    tell_checks();
    if (method_.complete) {
      say(
          fmt::format("Find what you read in the table. Make its presses{}. If it is not there, "
                      "the board cannot be solved.",
                      again()));
    } else {
      say(fmt::format(
          "Take the table's rows in turn. Each is for the first of its lights that is "
          "not {} there. Until that light is {} on your board, make the row's presses{}. "
          "If that never happens, or a light is wrong after the last row, the board "
          "cannot be solved.",
          raises_ ? words_[0] : goal_, goal_, again()));
    }
    const std::optional<Place> line = line_of_presses();
    Passage table{Passage::kTable,
                  {{"Lights"},
                   {line                     ? "Presses in " + line_name(*line)
                    : lists_presses(puzzle_) ? "Presses"
                    : binary()               ? "Columns to press in each row"
                                             : "Columns to press in each row, × how often"}}};
    for (const Explanation::Row& row : method_.table) {
      Figure left{.cols = row.left.size()};
      for (const Cell value : row.left) left.cells.push_back(light(value));
      Figure presses = line ? presses_along(row.presses, *line) : Figure{in_words(row.presses)};
      if (row.raise != 0)
        presses.words += fmt::format("{}and raise the aim by {}", line ? "" : ", ", row.raise);
      table.figures.insert(table.figures.end(), {std::move(left), std::move(presses)});
    }
    sheet_.push_back(std::move(table));
  }

  void tell_tests() {
    if (method_.checks.empty()) return;
    add(Passage::kHeading, "Can a board be solved?");
    if (method_.tests.empty()) return say("Every board can.");
    say(binary()
            ? fmt::format("It can just when it passes every test. For each, count the lights that "
                          "it marks and that are {}.",
                          plain_ ? "lit" : words_[1])
            : "It can just when it passes every test. For each, multiply every light's value by "
              "the number in its place, and add these up.");
    if (!binary() && !plain_)
      say(fmt::format("The values count from 0, in the order {}.",
                      fmt::join(std::span(words_).first(puzzle_.states), ", ")));
    Passage tests{Passage::kFigures};
    for (const Board& test : method_.tests) {
      const WeightedSum sum(puzzle_, test);
      const unsigned wanted = sum.of_goal(puzzle_);
      const std::string rule =
          sum.modulus == 2 ? (wanted == 0 ? "be even" : "be odd")
                           : fmt::format("leave {} when divided by {}", wanted, sum.modulus);
      tests.figures.push_back(
          figure_of(fmt::format("Test {}, whose {} must {}", tests.figures.size() + 1,
                                binary() ? "count" : "sum", rule),
                    sum.weights, [](Place, Cell weight) { return amount(weight); }));
    }
    sheet_.push_back(std::move(tests));
  }

  void work_through() {
    add(Passage::kHeading, "This board");
    sheet_.push_back({Passage::kFigures, {lights("The start", puzzle_.board)}});
    for (const Explanation::Stage& stage : method_.stages) {
      if (!stage.row && method_.steps.empty()) continue;
      const std::string what =
          !stage.row ? "Sweep"
                     : fmt::format("Use row {} of the table{}", *stage.row + 1,
                                   stage.times == 1 ? "" : fmt::format(" {} times", stage.times));
      const bool flat = lists_presses(puzzle_);
      say(flat ? fmt::format("{}, and so press {}.", what, in_words(stage.presses)) : what + ".");
      Passage figures{Passage::kFigures};
      if (!flat) figures.figures.push_back(amounts("The presses", stage.presses));
      figures.figures.push_back(lights("The board after them", stage.board));
      sheet_.push_back(std::move(figures));
    }
    say(method_.solved ? "The board is solved."
                       : "Nothing mends what is left, so this board cannot be solved.");
  }

  const Puzzle& puzzle_;
  const Explanation& method_;
  std::vector<std::string> words_;  // for each value
  bool plain_;
  bool raises_ = false;
  std::string goal_;  // what a light must be
  io::Sheet sheet_;
};

}  // namespace

io::Sheet io::sheet_of(const Puzzle& puzzle, const Explanation& method, std::string_view marks) {
  return MethodSheet(puzzle, method, marks).make();
}

void write_explanation(const Puzzle& puzzle, const Explanation& method, Format format,
                       const Sink& sink, std::string_view marks) {
  if (format != Format::kMarkdown && format != Format::kSvg)
    throw InputError("an explanation is Markdown or SVG");
  const io::Sheet sheet = io::sheet_of(puzzle, method, marks);
  format == Format::kSvg ? write_svg(sheet, sink) : write_markdown(sheet, sink);
}

}  // namespace xorboard
