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

using List = std::vector<Case>;

std::optional<std::uint64_t> count_in(std::string_view word) {
  const bool plain = all_digits(word) && word[0] != '0';
  return plain ? whole_value(word) : std::nullopt;
}

void skip_count(Page& page, std::string_view count) {
  page.skipped(count, fmt::format("skipped {} as the number of boards", quote(count)));
}

/// Tries the ways in which lines can be boards. Each gives nothing unless every line has its part.
class Splitter {
 public:
  Splitter(Page& page, const ReadOptions& how) : page_(page), how_(how) {}

  /// Sizes, names or the given size.
  std::optional<List> described(Rows lines) {
    if (lines.empty()) return std::nullopt;
    for (const bool width_first : {false, true}) {
      if (auto list = sized(lines, width_first)) return list;
    }
    if (auto list = named(lines)) return list;
    return how_.size ? by_size(lines) : std::nullopt;
  }

  List blocks(Rows lines) {
    List list;
    for (std::size_t start = 0, end = 1; end <= lines.size(); ++end) {
      if (end < lines.size() && !gap_between(lines[end - 1], lines[end])) continue;
      page_.push(list, {spanning(lines[start], lines[end - 1])});
      start = end;
    }
    return list;
  }

  List each_line(Rows lines) {
    List list;
    for (const std::string_view line : lines) page_.push(list, {line});
    return list;
  }

  /// Whether no row holds such a number, so that `line` must be a count or a size.
  [[nodiscard]] bool is_no_row(std::string_view line) const {
    const auto large = [&](char c) {
      return is_digit(c) && static_cast<unsigned>(c - '0') >= how_.states;
    };
    return std::ranges::any_of(line, large) && !is_all_marks(line, how_.marks);
  }

  /// Where the longest run of good cases with sizes ended, if there was one.
  std::string_view broken_case;

 private:
  [[nodiscard]] bool is_name(Rows lines, std::size_t at) const {
    if (at + 1 == lines.size() || !is_list_title(lines[at], how_, true)) return false;
    const bool above_size =
        at + 2 < lines.size() && size_line(lines[at + 1]) && is_no_row(lines[at + 1]);
    const std::string_view sample = lines[at + (above_size ? 2 : 1)];
    const std::string_view line = trim(lines[at]);
    return is_title(line, sample, how_) && !is_named_header(lines[at], sample) &&
           !holds_row(line, sample, how_);
  }

  std::optional<List> sized(Rows lines, bool width_first) {
    List list;
    bool sure = false;
    for (std::size_t at = 0; at < lines.size();) {
      const std::size_t start = at;
      const std::string_view name = is_name(lines, at) ? trim(lines[at++]) : "";
      const std::string_view heading = lines[at++];
      const std::optional<SizeLine> sides = size_line(heading);
      Size size = sides ? Size{sides->rows, sides->cols} : Size{};
      if (width_first) std::swap(size.rows, size.cols);
      const auto fits = [&](std::string_view row) {
        return !is_whole_board(row) && count_cells(row, how_) == size.cols;
      };
      if (!sides || size.rows > lines.size() - at || (how_.size && size != *how_.size) ||
          !std::ranges::all_of(lines.subspan(at, size.rows), fits)) {
        if (sure && broken_case.data() < lines[start].data()) broken_case = lines[start];
        return std::nullopt;
      }
      // "2 2" above rows of two digits may be one of them.
      const bool crossed = holds_any(heading, "xX*\xC3");
      sure = sure || (cells_in(size) > 1 &&
                      (is_no_row(heading) || crossed || count_cells(heading, how_) != size.cols));
      page_.push(list, {spanning(lines[at], lines[at + size.rows - 1]), name, size});
      at += size.rows;
    }
    return sure ? std::optional(std::move(list)) : std::nullopt;
  }

  std::optional<List> named(Rows lines) {
    List list;
    for (std::size_t at = 0; at < lines.size();) {
      if (!is_name(lines, at)) return std::nullopt;
      const std::size_t first = ++at;
      for (++at; at < lines.size() && !is_name(lines, at); ++at) {
        if (gap_between(lines[at - 1], lines[at]) || is_whole_board(lines[at])) return std::nullopt;
      }
      const std::string_view text = spanning(lines[first], lines[at - 1]);
      if (how_.size && count_cells(text, how_) >= 2 * cells_in(*how_.size)) return std::nullopt;
      page_.push(list, {text, trim(lines[first - 1])});
    }
    return list;
  }

  std::optional<List> by_size(Rows lines) {
    List list;
    std::uint64_t cells = 0;
    for (std::size_t start = 0, at = 0; at < lines.size(); ++at) {
      cells += count_cells(lines[at], how_);
      if (cells > cells_in(*how_.size)) return std::nullopt;
      if (cells < cells_in(*how_.size)) continue;
      page_.push(list, {spanning(lines[start], lines[at]), {}, how_.size});
      start = at + 1;
      cells = 0;
    }
    return cells == 0 ? std::optional(std::move(list)) : std::nullopt;
  }

  Page& page_;
  const ReadOptions& how_;
};

/// Finds the cases among the lines of a page.
class Contest {
 public:
  Contest(Page& page, Rows lines, const ReadOptions& how)
      : page_(page), how_(how), split_(page, how), lines_(lines) {
    if (lines_.size() > 1 && is_end(lines_.back())) skip_closing();
  }

  Cases cases() {
    // The last title may be the first case's name.
    for (bool titled = true; titled;) {
      if (auto list = described()) return {std::move(*list)};
      titled = skip_title();
    }
    if (how_.size && !has_whole_boards()) return by_run();
    return {plain()};
  }

 private:
  void skip_closing() {
    page_.skipped(lines_.back(),
                  fmt::format("skipped {} as the end of the boards", quote(trim(lines_.back()))));
    lines_ = lines_.first(lines_.size() - 1);
    closed_ = true;
  }

  [[nodiscard]] bool ends_in_zeros() const {
    const std::string_view last = trim(lines_.back());
    return !closed_ && lines_.size() > 2 && (last == "0 0" || last == "0\t0" || last == "0");
  }

  bool skip_title() {
    if (!is_list_title(lines_[0], how_)) return false;
    if (lines_.size() == 1 || ++titles_ > kMostTitleLines)
      page_.fail("there are words here, but no boards");
    if (!is_whole_board(lines_[1]) && !has_prose(lines_[1]) &&
        holds_row(trim(lines_[0]), lines_[1], how_))
      return false;
    page_.skipped(lines_[0], "skipped " + quote(trim(lines_[0])) + " as a title");
    lines_ = lines_.subspan(1);
    return true;
  }

  std::optional<List> described() {
    const std::string_view first = trim(lines_[0]);
    const std::optional<std::uint64_t> count = count_in(first);
    for (const bool counted : {true, false}) {
      for (const bool zeros : {false, true}) {
        if ((counted && !count) || (zeros && !ends_in_zeros())) continue;
        std::optional<List> list = split_.described(
            lines_.subspan(counted ? 1 : 0, lines_.size() - (counted ? 1 : 0) - (zeros ? 1 : 0)));
        if (!list || (counted && list->size() != count)) continue;
        const Case& last = list->back();
        // A last line of zeros is no row where the rows above it are longer.
        if (!zeros && !last.size && ends_in_zeros() &&
            count_cells(lines_.back(), how_) != count_cells(lines_[lines_.size() - 2], how_))
          continue;
        // One name is a title, unless more shows that this is a contest's file.
        if (list->size() == 1 && !last.size && !counted && !zeros && !closed_ && !how_.size)
          continue;
        if (counted) skip_count(page_, first);
        if (zeros) skip_closing();
        if (last.size && !how_.size)
          page_.skipped(lines_[counted ? 1 : 0], "read the line before each board as its size");
        return list;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] bool has_whole_boards() const {
    return std::ranges::any_of(lines_, [&](std::string_view line) {
      return is_whole_board(line) && (!has_prose(line) || is_all_marks(line, how_.marks));
    });
  }

  void refuse_broken_case() const {
    if (split_.broken_case.empty()) return;
    page_.fail_row(split_.broken_case,
                   "the boards above have their sizes before them, but this is no size with such a "
                   "board below it");
  }

  /// Boards that do not end where lines do.
  Cases by_run() {
    std::string_view text = spanning(lines_.front(), lines_.back());
    const std::uint64_t each = cells_in(*how_.size);
    std::string_view rest = text;
    const std::string_view first = take_number(rest);
    const std::optional<std::uint64_t> count = count_in(first);
    const std::uint64_t after = count_cells(core_of(rest), how_);
    if (count && after % each == 0 && after / each == count) {
      skip_count(page_, first);
      return {{{core_of(rest)}}, true};
    }
    if (count && after % each == 0 && after > 0 && first.size() % each != 0) {
      page_.fail(first, fmt::format("this number counts {}, but {} follow",
                                    counted(*count, "board"), after / each));
    }
    if (List list = split_.blocks(lines_); list.size() > 1 && list.size() < lines_.size())
      return {std::move(list)};
    refuse_broken_case();
    if (const std::uint64_t cells = count_cells(text, how_); cells % each != 0) {
      page_.fail(fmt::format("these {} are no whole number of {}x{} boards; check ",
                             counted(cells, "cell"), how_.size->rows, how_.size->cols) +
                 mention("size") + " and " + mention("from"));
    }
    return {{{text}}, true};
  }

  /// Blocks, or a board a line.
  List plain() {
    const bool whole_boards = has_whole_boards();
    const std::string_view first = trim(lines_[0]);
    const std::uint64_t count = lines_.size() > 1 ? count_in(first).value_or(0) : 0;
    const auto is_tall = [](const Case& block) { return holds(block.text, '\n'); };
    if (count > 0 && !whole_boards) {
      List list = split_.blocks(lines_.subspan(1));
      if (list.size() == count && (count > 1 || gap_between(lines_[0], lines_[1])) &&
          std::ranges::all_of(list, is_tall)) {
        skip_count(page_, first);
        return list;
      }
    }
    const std::uint64_t others = lines_.size() - 1;
    if (count > 0 && others == count &&
        (split_.is_no_row(first) || (whole_boards && (count > 1 || how_.size)))) {
      skip_count(page_, first);
      return split_.each_line(lines_.subspan(1));
    }
    List list = split_.blocks(lines_);
    const auto tall = std::ranges::count_if(list, is_tall);
    const bool blocks = list.size() > 1 && tall > 1 && !whole_boards;
    if (count > 0 && split_.is_no_row(first) && !whole_boards && !blocks && others % count == 0) {
      page_.fail_row(lines_[0], quote(first) +
                                    " looks like the number of boards, but nothing shows where "
                                    "each ends; give their shape with " +
                                    mention("size"));
    }
    if (!blocks) refuse_broken_case();
    if (blocks && ends_in_zeros() && !is_tall(list.back())) {
      skip_closing();
      list.pop_back();
    }
    if (tall > 0 && !whole_boards) {
      page_.add_notes({{Note::Kind::kAssumed,
                        at(page_.source()) +
                            (blocks ? "read each block of lines as a board"
                                    : "read each line as a board of one row; other shapes need " +
                                          mention("size"))}});
    }
    return blocks ? list : split_.each_line(lines_);
  }

  Page& page_;
  const ReadOptions& how_;
  Splitter split_;
  Rows lines_;
  bool closed_ = false;
  std::size_t titles_ = 0;
};

/// A board for each mask, or for each of its rows' worth.
List masks_of(Page& page, std::string_view text, std::uint64_t each) {
  std::vector<std::string_view> words;
  for (std::string_view word; !(word = take_number(text)).empty();) page.push(words, word);
  Rows rest = words;
  if (rest.size() > 1 && (rest.size() - 1) % each == 0 &&
      count_in(rest[0]) == (rest.size() - 1) / each) {
    skip_count(page, rest[0]);
    rest = rest.subspan(1);
  }
  if (rest.size() % each != 0) {
    page.fail(fmt::format("these {} are no whole number of boards of {}; check ",
                          counted(rest.size(), "number"), counted(each, "row")) +
              mention("size"));
  }
  List list;
  for (; !rest.empty(); rest = rest.subspan(each))
    page.push(list, {spanning(rest[0], rest[each - 1])});
  return list;
}

List indices_of(Page& page, Rows lines, const ReadOptions& how) {
  if (lines.size() > 1 && count_in(trim(lines[0])) == lines.size() - 1) {
    skip_count(page, trim(lines[0]));
    lines = lines.subspan(1);
  }
  if (const auto gap = std::ranges::adjacent_find(lines, gap_between); gap != lines.end()) {
    page.skipped(gap[1], "skipped a blank line above this one; a board with no lit cell is []");
  }
  return Splitter(page, how).each_line(lines);
}

}  // namespace

bool is_end(std::string_view line) { return same_ignoring_case(trim(line), "end"); }

bool is_list_title(std::string_view line, const ReadOptions& how, bool loosely) {
  const bool words = has_prose(line, "HTht") || (loosely && std::ranges::any_of(line, is_letter));
  return words && !is_flip_id(trim(line)) && !holds(line, '[') && !holds_joined_rows(line) &&
         !(is_whole_board(line) && is_digit(trim(line)[0])) && !is_all_marks(line, how.marks);
}

Cases find_cases(Page& page, const ReadOptions& how) {
  std::vector<std::string_view> lines;
  for (std::string_view rest = page.text(); !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    const bool comment =
        how.from != From::kCells && (trim(line).starts_with("# ") || trim(line).starts_with("//"));
    const bool empty_cells = how.empty != Empty::kRefused && !trim(line).empty();
    if ((!core_of(line).empty() || empty_cells) && !comment) page.push(lines, line);
  }
  if (lines.empty()) return {};
  if (how.from == From::kCells) return Contest(page, lines, how).cases();
  if (!how.size) page.fail(size_wanted(how));
  if (lines.size() > 1 && is_end(lines.back())) lines.pop_back();
  if (how.from == From::kIndices) return {indices_of(page, lines, how)};
  return {masks_of(page, spanning(lines.front(), lines.back()),
                   how.from == From::kBits ? 1 : how.size->rows)};
}

}  // namespace xorboard::io
