#include "io/boards/cases.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/boards/board_text.hpp"
#include "io/boards/layouts.hpp"
#include "io/boards/marks.hpp"
#include "io/boards/rows.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

/// What comes of cutting a text in one way.
struct Trial {
  std::uint64_t cases = 0;
  std::uint64_t tall = 0;     ///< those of several lines
  bool sure = false;          ///< whether some size line could not be cells
  bool all_unlike = true;     ///< whether none is as wide as its rows
  bool whole_boards = false;  ///< whether some line is plainly a board
  bool words = false;         ///< whether some line is plainly none
  Case first;
  Case last;
  std::string_view stuck;  ///< the first line that is no part of a case; empty if there is none

  [[nodiscard]] bool agrees() const { return cases > 0 && stuck.empty(); }
};

class Contest {
 public:
  Contest(Cutter& cutter, std::string_view& text)
      : page_(cutter.page), cutter_(cutter), how_(cutter.how), text_(text) {}

  Cut find() {
    if (is_end(last_line()) && last_line().data() != first_line().data()) {
      skip_closing();
      cutter_.closed = true;
    }
    refuse_rules();
    // The last title may be the first case's name.
    for (bool titled = true; titled; titled = skip_title()) {
      refuse_labels();
      refuse_count_like_row();
      if (starts_value(text_) && !holds_any(first_line(), "]})")) return Cut::kWhole;
      for (const Cut cut : {Cut::kSized, Cut::kWidthFirst, Cut::kNamed, Cut::kBySize}) {
        if ((cut == Cut::kBySize || !page_.bare()) && describes(cut)) return cut;
      }
    }
    const Trial lines = attempt(Cut::kLines, text_);
    return how_.size && !lines.whole_boards ? by_run() : plain(lines);
  }

 private:
  [[nodiscard]] std::string_view first_line() const {
    std::string_view rest = text_;
    return cutter_.take_line(rest);
  }
  [[nodiscard]] std::string_view last_line() const {
    const std::string_view all = text_.substr(0, offset(text_, trim(text_)) + trim(text_).size());
    return all.substr(all.rfind('\n') + 1);
  }
  [[nodiscard]] std::string_view before_last(std::string_view text) const {
    return text.substr(0, std::max(last_line().data(), text.data()) - text.data());
  }

  /// The first number, if it could count the boards. One with a comma after it is in a list.
  [[nodiscard]] std::string_view count_word() const {
    const std::string_view line = core_of(first_line());
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    return all_digits(word) && word[0] != '0' && !page_.bare() ? word : word.substr(0, 0);
  }
  [[nodiscard]] std::uint64_t count() const { return whole_value(count_word()).value_or(0); }
  [[nodiscard]] std::string_view after_count() const {
    return text_.substr(offset(text_, count_word()) + count_word().size());
  }
  /// Whether the first line is a number that is not like the rows below it.
  [[nodiscard]] bool count_is_alone() const {
    if (count() == 0 || core_of(first_line()) != count_word()) return false;
    std::string_view rest = after_count();
    const std::string_view below = cutter_.take_line(rest);
    return !below.empty() && (!could_be_cells(count_word(), how_) || is_whole_board(below) ||
                              has_prose(below) || count_cells(below, how_) != count_word().size() ||
                              (size_line(below) && !could_be_cells(below, how_)));
  }

  [[nodiscard]] Trial attempt(Cut cut, std::string_view text) const {
    Trial trial;
    while (const std::optional<Case> found = cutter_.take(cut, text)) {
      const std::string_view line = found->text.substr(0, found->text.find('\n'));
      if (trial.cases++ == 0) trial.first = *found;
      trial.tall += line.size() < found->text.size() ? 1 : 0;
      trial.sure = trial.sure || found->sure;
      trial.all_unlike = trial.all_unlike && found->unlike;
      const bool words = cut == Cut::kLines && is_only_words(line, how_);
      trial.words = trial.words || words;
      trial.whole_boards =
          trial.whole_boards || (cut == Cut::kLines && !words && is_whole_board(line));
      trial.last = *found;
    }
    trial.stuck = cutter_.take_line(text);
    return trial;
  }

  /// Lines that could be rows, or could part two boards.
  void refuse_rules() const {
    std::string_view above;
    for (std::string_view rest = text_; !rest.empty(); page_.tick()) {
      const std::string_view line = take_until(rest, '\n');
      const bool dashes = !trim(line).empty() && made_of(trim(line), "-") &&
                          holds_any(above, "01") && !has_letters(above);
      const bool spaces = line.size() > 1 && made_of(line, " ") && how_.empty != Empty::kRefused;
      if (dashes || spaces)
        page_.fail_row(line,
                       "this line could be a row, or part two boards; part them with blank lines, "
                       "and write a row's cells as 0 or _");
      if (!trim(line).empty()) above = line;
    }
  }

  /// A table with a board on each row may have labels, as any table may.
  void refuse_labels() const {
    std::string_view rest = text_;
    const std::string_view line = cutter_.take_line(rest);
    const std::string_view below = cutter_.take_line(rest);
    if (page_.bare() || starts_value(line) || is_whole_board(below) ||
        !names_columns(line, below, cells_like(below, how_)) ||
        attempt(Cut::kBlocks, text_).cases > 1)
      return;
    const std::string lines = std::to_string(page_.line_of(line));
    page_.fail_row(line, "this line could be labels; " + mention("skip", lines) + " drops it, " +
                             mention("skip", lines + ",1") + " the first column too, and " +
                             mention("skip", std::to_string(page_.line_of(line) - 1)) +
                             " reads it");
  }

  /// "100" above a hundred boards that are three cells wide.
  void refuse_count_like_row() const {
    if (count() < 2 || core_of(first_line()) != count_word() || count_is_alone()) return;
    const auto height = [](const Case& each) { return std::ranges::count(each.text, '\n'); };
    const bool in_blocks = attempt(Cut::kBlocks, after_count()).cases > 1;
    for (const Cut cut : {Cut::kBySize, in_blocks || how_.size ? Cut::kBlocks : Cut::kLines}) {
      const Trial trial = attempt(cut, after_count());
      if (trial.agrees() && trial.cases == count() && height(trial.first) == height(trial.last))
        page_.doubt_line(first_line(), "the number of boards");
    }
  }

  void skip_count() {
    page_.skipped(count_word(),
                  fmt::format("skipped {} as the number of boards", quote(count_word())));
    text_ = after_count();
  }

  void skip_closing() {
    page_.skipped(last_line(),
                  fmt::format("skipped {} as the end of the boards", quote(trim(last_line()))));
    text_ = before_last(text_);
  }

  [[nodiscard]] bool ends_in_zeros() const {
    return !cutter_.closed && is_among(trim(last_line()), {"0 0", "0\t0", "0"}) &&
           !trim(before_last(text_)).empty();
  }

  bool skip_title() {
    std::string_view rest = text_;
    const std::string_view line = cutter_.take_line(rest);
    if (page_.bare() || !is_only_words(line, how_)) return false;
    std::string_view below = rest;
    const std::string_view below_title = cutter_.take_line(below);
    const std::string_view sample = first_row(below_title);
    if (sample.empty() || ++titles_ > kMostTitleLines)
      page_.fail("there are words here, but no boards");
    const Vocabulary cells = cells_like(sample, how_);
    if (names_columns(line, sample, cells) && !is_whole_board(below_title)) return false;
    if (!has_prose(sample) && classify(line, sample, cells) != Line::kTitle)
      refuse_mixed_line(page_, line);
    page_.skipped(line, "skipped " + quote(trim(line)) + " as a title");
    text_ = rest;
    return true;
  }

  /// Whether sizes, names or the given size show every board. If so, their count and end are gone.
  bool describes(Cut cut) {
    for (const bool counted : {true, false}) {
      for (const bool zeros : {false, true}) {
        if ((counted && !count_is_alone()) || (zeros && !ends_in_zeros())) continue;
        const std::string_view start = counted ? after_count() : text_;
        const Trial trial = attempt(cut, zeros ? before_last(start) : start);
        if ((trial.sure || (trial.all_unlike && trial.tall > 0)) && !trial.stuck.empty() &&
            broken_.data() < trial.stuck.data())
          broken_ = trial.stuck;
        if (!trial.agrees() || (counted && trial.cases != count())) continue;
        if (cut <= Cut::kWidthFirst && !trial.sure && trial.tall == 0) continue;
        if (cut <= Cut::kWidthFirst && !trial.sure && !trial.all_unlike && !how_.size) {
          page_.fail_row(first_line(),
                         "these lines could be boards with their sizes before them, or a "
                         "board each; settle it with " +
                             mention("size") + ", or " + mention("skip", "0"));
        }
        if (cut == Cut::kNamed && !is_named(trial, counted || zeros)) continue;
        if (counted) skip_count();
        if (zeros) skip_closing();
        if (cut <= Cut::kWidthFirst)
          page_.skipped(first_line(), "read the line before each board as its size");
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool is_named(const Trial& trial, bool framed) const {
    // A last line of zeros is no row where the rows above it are longer.
    const std::string_view rows = trial.last.text;
    const std::string_view last = rows.substr(rows.rfind('\n') + 1);
    if (last.data() == last_line().data() && ends_in_zeros() &&
        count_cells(last, how_) != count_cells(rows.substr(0, rows.find('\n')), how_)) {
      return false;
    }
    // A first name that is unlike the last may be the file's title, above the number of boards.
    const std::string_view first = trim(trial.first.text);
    if (first == std::to_string(trial.cases - 1) && first.size() < trim(rows).size() &&
        trial.first.name.substr(0, 3) != trial.last.name.substr(0, 3)) {
      if (!could_be_cells(first, how_)) return false;
      page_.fail_row(first,
                     "this could be a board, or the number of boards; delete the line above it if "
                     "that is a title");
    }
    // One name is a title, unless more shows that this is a contest's file.
    return trial.cases > 1 || framed || cutter_.closed || how_.size;
  }

  void refuse_broken_case() const {
    if (broken_.empty()) return;
    page_.fail_row(broken_,
                   "the boards above have their sizes before them, but this is no size with "
                   "such a board below it");
  }

  /// Boards that do not end where lines do.
  Cut by_run() {
    const Size size = how_.size.value_or(Size{1, 1});
    const std::uint64_t each = cells_in(size);
    const std::uint64_t after = count() > 0 ? count_cells(after_count(), how_) : 0;
    if (after > 0 && after % each == 0 && count_word().size() % each != 0) {
      if (after / each != count()) {
        page_.fail(count_word(), fmt::format("this number counts {}, but {} follow",
                                             counted(count(), "board"), after / each));
      }
      skip_count();
    }
    if (const Trial blocks = attempt(Cut::kBlocks, text_); blocks.cases > 1 && blocks.tall > 0)
      return Cut::kBlocks;
    if (const std::uint64_t cells = count_cells(text_, how_); cells % each != 0) {
      refuse_broken_case();
      page_.fail(fmt::format("these {} are no whole number of {}x{} boards; check ",
                             counted(cells, "cell"), size.rows, size.cols) +
                 mention("size") + " and " + mention("from"));
    }
    return Cut::kWhole;
  }

  /// Blocks, or a board a line.
  Cut plain(const Trial& lines) {
    const bool counted = count_is_alone();
    const Trial blocks = attempt(Cut::kBlocks, counted ? after_count() : text_);
    const bool apart = blocks.cases > 1 || (counted && gap_between(first_line(), blocks.last.text));
    const bool in_blocks =
        apart && blocks.tall > 0 && (!lines.whole_boards || is_piped_or_open(blocks));
    const bool closed = in_blocks && ends_in_zeros() && !holds(blocks.last.text, '\n');
    const std::uint64_t boards =
        in_blocks ? blocks.cases - (closed ? 1 : 0) : lines.cases - (counted ? 1 : 0);
    if (counted && boards == count()) {
      skip_count();
    } else if (!in_blocks) {
      if (counted && !lines.whole_boards) refuse_unparted(boards);
      refuse_broken_case();
    }
    if (closed) skip_closing();
    if (blocks.tall > 0 && !in_blocks && !lines.whole_boards) {
      if (titles_ > 0 || holds(",;\t", first_line()[0]) || (!counted && is_like_grid(lines)))
        page_.fail_row(
            first_line(),
            "these lines could be one board, or a board each; settle it with " + mention("size"));
      page_.assumed(first_line(),
                    "read each line as a board of one row; other shapes need " + mention("size"));
    }
    return in_blocks ? Cut::kBlocks : Cut::kLines;
  }

  /// Boards of one row are written with nothing around them, and with their digits side by side.
  /// Other lines are more likely the rows of a grid.
  [[nodiscard]] bool is_like_grid(const Trial& lines) const {
    const std::uint64_t width = count_cells(first_line(), how_);
    const bool parted = separator_of(first_line()) != kUnseparated && how_.states <= 10;
    const bool even = width == count_cells(lines.last.text, how_) && !starts_value(first_line());
    return how_.on_grid && !page_.bare() && (lines.words || (even && parted));
  }

  /// Whether the last block is a table with bars, or a value that goes on below its first line.
  [[nodiscard]] static bool is_piped_or_open(const Trial& blocks) {
    const std::string_view line = blocks.last.text.substr(0, blocks.last.text.find('\n'));
    return !is_closed(line) || (holds(line, '|') && first_row(line) == line);
  }

  /// A first number that is unlike the rows below it, which are all alike.
  void refuse_unparted(std::uint64_t rows) const {
    if (rows % count() != 0 || common_width(page_, after_count(), how_) == 0) return;
    page_.fail_row(first_line(), quote(count_word()) +
                                     " looks like the number of boards, but nothing shows "
                                     "where each ends; give their shape with " +
                                     mention("size") + ", or for a board on every line, set " +
                                     mention("skip", "0"));
  }

  Page& page_;
  Cutter& cutter_;
  const ReadSettings& how_;
  std::string_view& text_;
  std::string_view broken_;  // where the longest run of good cases with sizes ended
  std::size_t titles_ = 0;
};

}  // namespace

Cut find_cut(Cutter& cutter, std::string_view& text) {
  if (std::string_view rest = text; cutter.take_line(rest).empty()) return Cut::kLines;
  return Contest(cutter, text).find();
}

}  // namespace xorboard::io
