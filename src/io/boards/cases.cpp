#include "io/boards/cases.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/boards/find_rows.hpp"
#include "io/boards/headings.hpp"
#include "io/boards/layouts.hpp"
#include "io/boards/marks.hpp"
#include "io/boards/masks.hpp"
#include "io/boards/table.hpp"
#include "io/text/fields.hpp"

namespace xorboard::io {
namespace {

/// What comes of cutting a text in one way.
struct Trial {
  std::uint64_t cases = 0;
  std::uint64_t tall = 0;  ///< those of several lines
  bool sure = false;
  bool whole_boards = false;  ///< whether some line is plainly a board
  bool same_width = true;     ///< of the cases' first lines
  Case last;
  std::string_view stuck;  ///< the first line that is no part of a case; empty if there is none
};

class Contest {
 public:
  Contest(Page& page, Cutter& cutter)
      : page_(page), cutter_(cutter), how_(cutter.how), text_(page.text()) {
    if (const std::string_view last = last_line();
        is_end(last) && last.data() != first_line().data()) {
      skip_closing();
      cutter.closed = true;
    }
  }

  Cases of_numbers() {
    if (!how_.size) page_.fail(size_wanted(how_));
    const Cut cut = how_.from == From::kIndices ? Cut::kLines : Cut::kMasks;
    const bool alone = trim(first_line()) == count_word();
    if ((alone || cut == Cut::kMasks) && counts(cut, after_count())) skip_count();
    const Trial all = attempt(cut, text_);
    if (!all.stuck.empty()) {
      page_.fail(all.stuck, fmt::format("the last board has fewer than {}; check ",
                                        counted(how_.size->rows, "number")) +
                                mention("size"));
    }
    if (cut == Cut::kLines && attempt(Cut::kBlocks, text_).cases > 1) {
      page_.skipped(text_, "skipped the blank lines; a board with no lit cell is []");
    }
    return {cut, text_};
  }

  Cases of_cells() {
    // The last title may be the first case's name.
    for (bool titled = true; titled; titled = skip_title()) {
      for (const Cut cut : {Cut::kSized, Cut::kWidthFirst, Cut::kNamed, Cut::kBySize}) {
        if (describes(cut)) return {cut, text_};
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
  [[nodiscard]] std::string_view before_last() const {
    return text_.substr(0, offset(text_, last_line()));
  }

  /// The first number, if it could count the boards. One with a comma after it is in a list.
  [[nodiscard]] std::string_view count_word() const {
    const std::string_view line = trim(first_line());
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    return all_digits(word) && word[0] != '0' ? word : word.substr(0, 0);
  }
  [[nodiscard]] std::uint64_t count() const { return whole_value(count_word()).value_or(0); }
  [[nodiscard]] std::string_view after_count() const {
    return text_.substr(offset(text_, count_word()) + count_word().size());
  }
  [[nodiscard]] bool count_is_alone() const {
    return count() > 0 && trim(first_line()) == count_word();
  }

  [[nodiscard]] Trial attempt(Cut cut, std::string_view text) const {
    Trial trial;
    std::size_t width = 0;
    while (const std::optional<Case> found = cutter_.take(cut, text)) {
      page_.tick();
      const std::string_view line = trim(found->text.substr(0, found->text.find('\n')));
      if (trial.cases++ == 0) width = line.size();
      trial.same_width = trial.same_width && line.size() == width;
      trial.tall += holds(found->text, '\n') ? 1 : 0;
      trial.sure = trial.sure || found->sure;
      trial.whole_boards =
          trial.whole_boards ||
          (is_whole_board(line) && (!has_prose(line) || is_all_marks(line, how_.marks)));
      trial.last = *found;
    }
    trial.stuck = cut == Cut::kMasks ? take_number(text) : cutter_.take_line(text);
    return trial;
  }

  /// Whether `text` is just as many cases as the first number says.
  [[nodiscard]] bool counts(Cut cut, std::string_view text) const {
    if (count() == 0) return false;
    const Trial trial = attempt(cut, text);
    return trial.stuck.empty() && trial.cases == count();
  }

  void skip_count() {
    page_.skipped(count_word(),
                  fmt::format("skipped {} as the number of boards", quote(count_word())));
    text_ = after_count();
  }

  void skip_closing() {
    page_.skipped(last_line(),
                  fmt::format("skipped {} as the end of the boards", quote(trim(last_line()))));
    text_ = before_last();
  }

  [[nodiscard]] bool ends_in_zeros() const {
    const std::string_view last = trim(last_line());
    return !cutter_.closed && (last == "0 0" || last == "0\t0" || last == "0") &&
           !trim(before_last()).empty();
  }

  bool skip_title() {
    std::string_view rest = text_;
    const std::string_view line = cutter_.take_line(rest);
    if (!is_list_title(line, how_)) return false;
    std::string_view below = rest;
    const std::string_view sample = cutter_.take_line(below);
    if (sample.empty() || ++titles_ > kMostTitleLines)
      page_.fail("there are words here, but no boards");
    if (!is_whole_board(sample) && !has_prose(sample) && holds_row(trim(line), sample, how_))
      return false;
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
        const Trial trial = attempt(
            cut,
            zeros ? start.substr(0, start.size() - (text_.size() - before_last().size())) : start);
        if (trial.sure && broken_.data() < trial.stuck.data() && !trial.stuck.empty())
          broken_ = trial.stuck;
        if (!trial.stuck.empty() || trial.cases == 0 || (counted && trial.cases != count()))
          continue;
        if (cut <= Cut::kWidthFirst && !trial.sure) continue;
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
    // One name is a title, unless more shows that this is a contest's file.
    return trial.cases > 1 || framed || cutter_.closed || how_.size;
  }

  void refuse_broken_case() const {
    if (broken_.empty()) return;
    page_.fail_row(broken_,
                   "the boards above have their sizes before them, but this is no size with such a "
                   "board below it");
  }

  /// Boards that do not end where lines do.
  Cases by_run() {
    const Size size = how_.size.value_or(Size{1, 1});
    const std::uint64_t each = cells_in(size);
    const std::uint64_t after = count() > 0 ? count_cells(after_count(), how_) : 0;
    if (after > 0 && after % each == 0) {
      if (after / each == count()) {
        skip_count();
      } else if (count_word().size() % each != 0) {
        page_.fail(count_word(), fmt::format("this number counts {}, but {} follow",
                                             counted(count(), "board"), after / each));
      }
    }
    if (const Trial blocks = attempt(Cut::kBlocks, text_); blocks.cases > 1 && blocks.tall > 0)
      return {Cut::kBlocks, text_};
    if (const std::uint64_t cells = count_cells(text_, how_); cells % each != 0) {
      refuse_broken_case();
      page_.fail(fmt::format("these {} are no whole number of {}x{} boards; check ",
                             counted(cells, "cell"), size.rows, size.cols) +
                 mention("size") + " and " + mention("from"));
    }
    return {std::nullopt, text_};
  }

  /// Blocks, or a board a line.
  Cases plain(const Trial& lines) {
    if (count_is_alone()) {
      if (const std::optional<Cut> cut = counted_cut(lines)) {
        skip_count();
        return {cut, text_};
      }
    }
    const Trial blocks = attempt(Cut::kBlocks, text_);
    const bool in_blocks = blocks.cases > 1 && blocks.tall > 1 && !lines.whole_boards;
    if (!in_blocks && !lines.whole_boards && count_is_alone()) refuse_unparted(lines.cases - 1);
    if (!in_blocks) refuse_broken_case();
    if (in_blocks && ends_in_zeros() && !holds(blocks.last.text, '\n')) skip_closing();
    if (blocks.tall > 0 && !lines.whole_boards) {
      const Message reading =
          in_blocks ? "read each block of lines as a board"
                    : "read each line as a board of one row; other shapes need " + mention("size");
      page_.add_notes({{Note::Kind::kAssumed, at(page_.source()) + reading}});
    }
    return {in_blocks ? Cut::kBlocks : Cut::kLines, text_};
  }

  /// The cut that the first line counts, where that line is no board itself.
  [[nodiscard]] std::optional<Cut> counted_cut(const Trial& lines) const {
    const Trial blocks = attempt(Cut::kBlocks, after_count());
    const bool apart = count() > 1 || gap_between(first_line(), blocks.last.text);
    if (!lines.whole_boards && blocks.cases == count() && blocks.tall == count() && apart)
      return Cut::kBlocks;
    const bool no_board =
        cutter_.is_no_row(count_word()) || (lines.whole_boards && (count() > 1 || how_.size));
    return lines.cases - 1 == count() && no_board ? std::optional(Cut::kLines) : std::nullopt;
  }

  void refuse_unparted(std::uint64_t rows) const {
    constexpr std::size_t kLeast = 3;  // rows, and cells in each
    const Trial below = attempt(Cut::kLines, after_count());
    const std::size_t width = trim(below.last.text).size();
    const bool unlike = below.same_width && width != count_word().size() &&
                        std::min<std::uint64_t>(width, rows) >= kLeast;
    if (rows == 0 || rows % count() != 0 || !(cutter_.is_no_row(count_word()) || unlike)) return;
    page_.fail_row(first_line(), quote(count_word()) +
                                     " looks like the number of boards, but nothing shows where "
                                     "each ends; give their shape with " +
                                     mention("size"));
  }

  Page& page_;
  const Cutter& cutter_;
  const ReadOptions& how_;
  std::string_view text_;
  std::string_view broken_;  // where the longest run of good cases with sizes ended
  std::size_t titles_ = 0;
};

}  // namespace

Cases find_cases(Page& page, Cutter& cutter) {
  if (std::string_view rest = page.text(); cutter.take_line(rest).empty())
    return {Cut::kLines, rest};
  Contest contest(page, cutter);
  return cutter.how.from == From::kCells ? contest.of_cells() : contest.of_numbers();
}

}  // namespace xorboard::io
