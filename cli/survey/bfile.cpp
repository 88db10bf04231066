#include "survey/bfile.hpp"

#include <fmt/format.h>

#include "framework/long_numbers.hpp"

namespace xorboard::cli {
namespace {

constexpr std::string_view kNotKnown = " is not known";

/// A term's index, and its value, which is empty if it is not known.
std::optional<std::pair<std::string_view, std::string_view>> split_term(std::string_view line) {
  constexpr std::string_view kDigits = "0123456789";
  const bool comment = line.starts_with("# ");
  if (comment) line.remove_prefix(2);
  const std::size_t end = line.find_first_not_of(kDigits);
  if (end == 0 || end == std::string_view::npos || line[end] != ' ') return std::nullopt;
  const std::string_view value = comment ? "" : line.substr(end + 1);
  if (comment ? line.substr(end) != kNotKnown : value.empty()) return std::nullopt;
  return std::pair(line.substr(0, end), value);
}

}  // namespace

bool same_sequence(const SurveySizes& a, const SurveySizes& b) {
  if (!a.cols || !b.cols) return !a.cols && !b.cols;
  return indexed_by_cols(a) == indexed_by_cols(b) &&
         (indexed_by_cols(a) ? a.rows == b.rows : a.cols == b.cols);
}

bool is_sequence(const SurveySizes& sizes) {
  return !sizes.cols || sizes.rows.first == sizes.rows.last ||
         sizes.cols->first == sizes.cols->last;
}

bool indexed_by_cols(const SurveySizes& sizes) {
  return sizes.cols && sizes.rows.first == sizes.rows.last;
}

bool looks_like_term(std::string_view line) { return split_term(line).has_value(); }

std::uint64_t Terms::index(const SurveyRow& row) const {
  return indexed_by_cols(sizes) ? row.cols : row.rows;
}

bool Terms::known(const SurveyRow& row) const {
  if (value == Value::kFewest) return row.fewest || !row.count.solvable;
  return value == Value::kCount || row.count.nullity;
}

std::string Terms::line(const SurveyRow& row, const Options& options) const {
  if (!known(row)) return fmt::format("# {}{}", index(row), kNotKnown);
  const std::string start = fmt::format("{} ", index(row));
  if (value == Value::kCount) return start + digits(row.count, options);
  if (value == Value::kNullity) return start + decimal(row.count.nullity.value_or(0));
  return start + (row.fewest ? std::to_string(*row.fewest) : "-1");
}

std::optional<SurveyRow> Terms::parse(std::string_view line) const {
  const auto term = split_term(line);
  if (!term) return std::nullopt;
  const auto [at, number] = *term;
  const bool unsolvable = value == Value::kFewest && number == "-1";
  const std::string_view fewest = value == Value::kFewest && !unsolvable ? number : "";
  std::optional<SurveyRow> row =
      parse_csv_line(fmt::format("{0},{0},{1},{2},{3}", at, value == Value::kNullity ? number : "",
                                 !unsolvable, fewest),
                     {.fewest = true});
  if (!row) return row;
  if (sizes.cols && indexed_by_cols(sizes)) {
    row->rows = sizes.rows.first;
  } else if (sizes.cols) {
    row->cols = sizes.cols->first;
  }
  if (value != Value::kCount) return row;
  std::optional<Count> count = count_from_digits(number);
  if (!count) return std::nullopt;
  row->count = std::move(*count);
  return row;
}

}  // namespace xorboard::cli
