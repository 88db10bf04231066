// Matrix Market, the exchange format of NIST that SciPy, MATLAB and Julia write.
#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/lists/lists.hpp"
#include "io/text/numeral.hpp"
#include "io/text/words.hpp"
#include "lights/wiring.hpp"

namespace xorboard::io {
namespace {

class MatrixMarket {
 public:
  /// Reads the header.
  explicit MatrixMarket(Page& page);

  struct Entry {
    std::uint64_t row = 0;  ///< from 0
    std::uint64_t col = 0;
    std::string_view value = "1";
    bool negated = false;
    std::string_view place;
  };
  /// Visits the mirror image of an entry too, where the header gives a symmetry. Throws InputError
  /// unless there are as many as it declares.
  void for_each(const std::function<void(const Entry&)>& visit);

  [[nodiscard]] double most_entries() const {
    return static_cast<double>(std::min<std::uint64_t>(declared_, rest_.size())) *
           (mirrored_ ? 2 : 1);
  }

  std::uint64_t rows = 0;
  std::uint64_t cols = 0;

 private:
  std::string_view next_line();

  Page& page_;
  std::string_view rest_;
  std::string_view size_line_;
  std::uint64_t declared_ = 0;
  bool dense_ = false;
  bool pattern_ = false;
  bool mirrored_ = false;
  bool skew_ = false;
};

MatrixMarket::MatrixMarket(Page& page) : page_(page), rest_(trim(page.text())) {
  const std::string_view banner = take_until(rest_, '\n');
  const auto choose = [&](std::uint64_t place, const std::vector<std::string>& known) {
    const std::string_view word = field_at(banner, kSpaces, place).text;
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
  rows = number_of(page, field_at(size_line_, kSpaces), "a number of rows");
  cols = number_of(page, field_at(size_line_, kSpaces, 1), "a number of columns");
  if (std::min(rows, cols) == 0) page.fail_row(size_line_, "this matrix has no entries");
  if (mirrored_ && rows != cols)
    page.fail_row(size_line_, "a symmetric matrix is square, but this one is not");
  lights::SparseRows::bytes_for(static_cast<double>(rows), static_cast<double>(cols), 0);
  declared_ = !dense_     ? number_of(page, field_at(size_line_, kSpaces, 2), "a number of entries")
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
    if (count_fields(entry.place, kSpaces) != (dense_ ? 1U : pattern_ ? 2U : 3U))
      page_.fail_row(entry.place, "this entry has too few numbers, or too many");
    if (!dense_) {
      entry.row = number_of(page_, field_at(entry.place, kSpaces), "a row") - 1;
      entry.col = number_of(page_, field_at(entry.place, kSpaces, 1), "a column") - 1;
    }
    if (!pattern_) entry.value = field_at(entry.place, kSpaces, dense_ ? 0 : 2).text;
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

}  // namespace

bool is_matrix_market(std::string_view text) {
  if (text.starts_with("%%")) text.remove_prefix(1);  // some collections have one % alone
  return same_ignoring_case(text.substr(0, 13), "%MatrixMarket");
}

ParsedRule parse_market_matrix(Page& page, const ReadSettings& how) {
  MatrixMarket matrix(page);
  const unsigned states = how.states;
  const double cells = static_cast<double>(matrix.rows) * static_cast<double>(matrix.cols);
  static_cast<void>(
      page.job().reserve(cells * how.bytes_for_an_entry, "the matrix with its zeros"));
  Columns columns(matrix.rows, matrix.cols, matrix.most_entries(), page.job());
  matrix.for_each([&](const MatrixMarket::Entry& entry) {
    const std::optional<unsigned> steps = residue_of(entry.value, states);
    if (!steps)
      page.fail(entry.value, quote(entry.value) + " is not a whole number with all its digits");
    columns.add(entry.row, entry.col,
                how.wide != nullptr
                    ? exact_value(page, entry.value) * (entry.negated ? -1 : 1)
                    : std::int64_t{entry.negated ? (states - *steps) % states : *steps});
  });
  return columns.finish();
}

ParsedRule parse_market_graph(Page& page, std::optional<std::uint64_t> /*vertices*/,
                              const ListOptions& how) {
  MatrixMarket matrix(page);
  if (matrix.rows != matrix.cols) {
    page.fail(fmt::format("a graph's matrix is square, but this one is {}x{}; give it as ",
                          matrix.rows, matrix.cols) +
              mention("matrix"));
  }
  // Entries at one place add up, and may cancel.
  std::vector<std::pair<std::pair<std::uint64_t, std::uint64_t>, double>> entries;
  matrix.for_each([&](const MatrixMarket::Entry& entry) {
    const bool negative = entry.value.starts_with('-');
    const std::optional<double> size = parse_real(entry.value.substr(negative ? 1 : 0));
    if (!size) page.fail(entry.value, quote(entry.value) + " is not a number");
    page.push(entries, {{entry.row, entry.col}, negative == entry.negated ? *size : -*size});
  });
  std::ranges::sort(entries);
  Graph graph;
  bool weights = false;
  double sum = 0;
  for (std::size_t i = 0; i < entries.size(); ++i, page.tick()) {
    sum += entries[i].second;
    if (i + 1 < entries.size() && entries[i + 1].first == entries[i].first) continue;
    if (sum != 0) page.push(graph.edges, entries[i].first);
    weights = weights || (sum != 0 && sum != 1);
    sum = 0;
  }
  if (weights) page.skipped(page.text(), weights_unused());
  if (std::ranges::any_of(graph.edges, [](const auto& edge) { return edge.first == edge.second; }))
    page.skipped(page.text(), loops_dropped());
  note_one_way(page, graph, how);
  return {.rule = std::move(graph), .lights = matrix.rows, .lights_declared = true};
}

}  // namespace xorboard::io
