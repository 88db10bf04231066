#include "io/lists/matrix_market.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/lists/entries.hpp"
#include "io/text/fields.hpp"
#include "lights/wiring.hpp"

namespace xorboard::io {

bool is_matrix_market(std::string_view text) {
  text = trim(text);
  if (text.starts_with("%%")) text.remove_prefix(1);  // some collections have one % alone
  return same_ignoring_case(text.substr(0, 13), "%MatrixMarket");
}

MatrixMarket::MatrixMarket(Page& page) : page_(page), rest_(trim(page.text())) {
  const std::string_view banner = take_until(rest_, '\n');
  const auto choose = [&](std::uint64_t place, const std::vector<std::string>& known) {
    const std::string_view word = first_field(banner, kSpaces, place);
    for (std::size_t i = 0; i < known.size(); ++i) {
      if (same_ignoring_case(word, known[i])) return i;
    }
    page.fail(word, fmt::format("Matrix Market is read with {} here, not {}", listed(known),
                                quote(word)));
  };
  choose(1, {"matrix"});
  dense_ = choose(2, {"coordinate", "array"}) == 1;
  pattern_ =
      choose(3, {"pattern", "integer", "real", "unsigned-integer", "double"}) == 0 && !dense_;
  const std::size_t symmetry = choose(4, {"general", "symmetric", "skew-symmetric"});
  mirrored_ = symmetry > 0;
  skew_ = symmetry == 2;

  size_line_ = next_line();
  if (size_line_.empty()) page.fail("this Matrix Market file ends before its size");
  rows = number_of(page, first_field(size_line_, kSpaces), "rows");
  cols = number_of(page, first_field(size_line_, kSpaces, 1), "columns");
  if (std::min(rows, cols) == 0) page.fail_row(size_line_, "this matrix has no entries");
  if (mirrored_ && rows != cols)
    page.fail_row(size_line_, "a symmetric matrix is square, but this one is not");
  lights::SparseRows::bytes_for(static_cast<double>(rows), static_cast<double>(cols), 0);
  declared_ = !dense_     ? number_of(page, first_field(size_line_, kSpaces, 2), "entries")
              : mirrored_ ? rows * (skew_ ? rows - 1 : rows + 1) / 2
                          : rows * cols;
}

std::string_view MatrixMarket::next_line() {
  while (!rest_.empty()) {
    const std::string_view line = trim(take_until(rest_, '\n'));
    if (!line.empty() && line[0] != '%') return line;
  }
  return {};
}

void MatrixMarket::for_each(const std::function<void(const Entry&)>& visit) {
  std::uint64_t given = 0;
  Entry entry{.row = skew_ ? 1U : 0U};
  for (; !(entry.place = next_line()).empty() && given < declared_; ++given) {
    page_.tick();
    Fields fields(entry.place, kSpaces);
    const auto field = [&] {
      std::string_view text;
      if (!fields.next(text) || text.empty())
        page_.fail_row(entry.place, "this entry has too few numbers");
      return text;
    };
    if (!dense_) {
      entry.row = number_of(page_, field(), "row") - 1;
      entry.col = number_of(page_, field(), "column") - 1;
    }
    if (!pattern_) entry.value = field();
    if (std::string_view more; fields.next(more))
      page_.fail(more, "this entry has too many numbers");
    if (entry.row >= rows || entry.col >= cols) {
      page_.fail_row(
          entry.place,
          fmt::format(
              "this entry lies outside the {}x{} matrix, whose rows and columns count from 1", rows,
              cols));
    }
    visit(entry);
    if (mirrored_ && entry.row != entry.col)
      visit({entry.col, entry.row, entry.value, skew_, entry.place});
    // An array goes down each column, from the diagonal if it is symmetric.
    if (!dense_ || ++entry.row < rows) continue;
    ++entry.col;
    entry.row = mirrored_ ? entry.col + (skew_ ? 1 : 0) : 0;
  }
  if (given < declared_) {
    page_.fail_row(size_line_,
                   fmt::format("{} entries are declared, and {} given; the file may be cut short",
                               declared_, given));
  }
  if (!entry.place.empty())
    page_.fail_row(entry.place,
                   fmt::format("this is more than the {} entries that are declared", declared_));
}

}  // namespace xorboard::io
