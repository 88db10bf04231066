#include "survey/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <xorboard/support/messages.hpp>

namespace xorboard::cli {
namespace {

constexpr std::size_t kMostNamed = 20;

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

std::optional<std::string_view> next_line(TextReader& reader) {
  std::optional<std::string_view> line = reader.line();
  while (line && (line->empty() || line->front() == '#')) line = reader.line();
  return line;
}

std::optional<Columns> parse_header(std::string_view line) {
  for (const Columns columns : {Columns{}, {true, false}, {false, true}, {true, true}}) {
    if (line == csv_header(columns)) return columns;
  }
  return std::nullopt;
}

}  // namespace

std::string csv_header(Columns columns) {
  return fmt::format("rows,cols,nullity,solvable{}{}", columns.fewest ? ",fewest" : "",
                     columns.count ? ",count" : "");
}

std::string csv_line(const SurveyRow& row, Columns columns) {
  std::string line =
      fmt::format("{},{},{},{}", row.rows, row.cols,
                  row.count.nullity ? decimal(*row.count.nullity) : "", row.count.solvable);
  if (columns.fewest) line += row.fewest ? "," + std::to_string(*row.fewest) : ",";
  if (columns.count) line += "," + factored(row.count);
  return line;
}

std::optional<SurveyRow> parse_csv_line(std::string_view line, Columns columns) {
  std::string_view rest = line;
  SurveyRow row;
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

TableReader::TableReader(Survey request, const std::vector<Source>& sources, const Options& options)
    : request_(std::move(request)), length_(survey_length(request_)) {
  for (const Source& source : sources) {
    File& file = files_.emplace_back(File{source, TextReader(source, options)});
    const std::string_view header = next_line(file.reader).value_or("");
    const std::optional<Columns> columns = parse_header(header);
    if (!columns) {
      throw InputError(file.place() + fmt::format("a survey's table starts with {}, not {}",
                                                  csv_header({}), quote(header)));
    }
    if (files_.size() > 1 && *columns != columns_) {
      throw InputError(file.place() + fmt::format("the columns are {}, but those of {} are {}",
                                                  header, files_[0].source.name(),
                                                  csv_header(columns_)));
    }
    columns_ = *columns;
    advance(files_.size() - 1);
  }
}

void TableReader::advance(std::size_t index) {
  File& file = files_[index];
  const std::optional<std::string_view> line = next_line(file.reader);
  if (!line) return;
  std::optional<SurveyRow> row = parse_csv_line(*line, columns_);
  if (!row) {
    throw InputError(file.place() +
                     fmt::format("{} is not a row of {}", quote(*line), csv_header(columns_)));
  }
  const Place size = {row->rows, row->cols};
  const auto holds = [](const Sides& sides, std::uint64_t side) {
    return sides.first <= side && side <= sides.last;
  };
  const auto& [rows, cols] = request_.sizes;
  if (!holds(rows, size.first) ||
      !holds(cols.value_or(Sides{size.first, size.first}), size.second)) {
    throw InputError(file.place() + fmt::format("{}x{} is not among this survey's sizes",
                                                size.first, size.second));
  }
  if (size <= Place{file.row.rows, file.row.cols}) {
    throw InputError(file.place() +
                     fmt::format("{}x{} comes after {}x{}, but a survey's sizes rise", size.first,
                                 size.second, file.row.rows, file.row.cols));
  }
  file.row = std::move(*row);
  heads_.emplace(size, index);
}

std::optional<SurveyRow> TableReader::take(Place size) {
  std::optional<SurveyRow> row;
  std::size_t first = 0;
  while (!heads_.empty() && heads_.begin()->first == size) {
    const std::size_t index = heads_.extract(heads_.begin()).mapped();
    const File& file = files_[index];
    if (!row) {
      row = file.row;
      first = index;
    } else if (csv_line(*row, columns_) != csv_line(file.row, columns_)) {
      throw InputError(file.place() +
                       fmt::format("the row is {}, but {} has {}", csv_line(file.row, columns_),
                                   files_[first].source.name(), csv_line(*row, columns_)));
    }
    advance(index);
  }
  return row;
}

std::optional<SurveyRow> TableReader::next() {
  if (index_ == length_) return std::nullopt;
  std::optional<SurveyRow> row = take(survey_size(request_, index_));
  if (!row) refuse_missing(index_);
  ++index_;
  return row;
}

void TableReader::refuse_missing(std::uint64_t first) {
  std::vector<std::string> named;
  std::uint64_t missing = 0;
  std::uint64_t index = first;
  for (; index < length_ && (!heads_.empty() || named.size() < kMostNamed); ++index) {
    const Place size = survey_size(request_, index);
    if (!take(size) && ++missing <= kMostNamed) {
      named.push_back(fmt::format("{}x{}", size.first, size.second));
    }
  }
  missing += length_ - index;
  if (missing > named.size()) named.push_back(fmt::format("{} more", missing - named.size()));
  throw InputError(fmt::format("{} of the {} sizes {} missing from these files: {}", missing,
                               length_, missing == 1 ? "is" : "are", listed(named, "and")));
}

}  // namespace xorboard::cli
