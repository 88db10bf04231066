#include "survey/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <xorboard/support/messages.hpp>

namespace xorboard::cli {
namespace {

/// Cuts what comes before `separator` from the front of `text`.
std::string_view cut(std::string_view& text, std::string_view separator) {
  const std::string_view front = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), front.size() + separator.size()));
  return front;
}

/// Lenient: the caller writes the value out again, and compares.
Exponent number_in(std::string_view text) {
  Exponent value = 0;
  for (const char digit : text) value = value * 10 + static_cast<unsigned char>(digit - '0');
  return value;
}

}  // namespace

std::string_view name_of(Value value) {
  return std::array{"nullity", "count", "fewest"}[static_cast<std::size_t>(value)];
}

std::string csv_header(Columns columns) {
  return fmt::format("{}rows,cols,nullity,solvable{}{}", columns.layers ? "layers," : "",
                     columns.fewest ? ",fewest" : "", columns.count ? ",count" : "");
}

std::string csv_line(const SurveyRow& row, Columns columns) {
  std::string line =
      fmt::format("{},{},{},{}", row.rows, row.cols,
                  row.count.nullity ? decimal(*row.count.nullity) : "", row.count.solvable);
  if (columns.layers) line.insert(0, std::to_string(row.rows) + ",");
  if (columns.fewest) line += row.fewest ? "," + std::to_string(*row.fewest) : ",";
  if (columns.count) line += "," + factored(row.count);
  return line;
}

std::optional<SurveyRow> parse_csv_line(std::string_view line, Columns columns) {
  std::string_view rest = line;
  SurveyRow row;
  if (columns.layers) row.layers = number_in(cut(rest, ","));
  row.rows = number_in(cut(rest, ","));
  row.cols = number_in(cut(rest, ","));
  if (const auto nullity = cut(rest, ","); !nullity.empty()) row.count.nullity = number_in(nullity);
  row.count.solvable = cut(rest, ",") == "true";
  if (const auto fewest = columns.fewest ? cut(rest, ",") : ""; !fewest.empty()) {
    row.fewest = number_in(fewest);
  }
  while (rest.find('^') != std::string_view::npos) {
    const auto prime = static_cast<unsigned>(number_in(cut(rest, "^")));
    row.count.factors.push_back({prime, number_in(cut(rest, " * "))});
  }
  if (csv_line(row, columns) != line) return std::nullopt;
  return row;
}

}  // namespace xorboard::cli
