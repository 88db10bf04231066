#include "survey/table_reader.hpp"

#include <fmt/format.h>

namespace xorboard::cli {

TableReader::TableReader(Survey request, const std::vector<Source>& sources,
                         const std::optional<Terms>& terms, const Options& options)
    : request_(std::move(request)), length_(survey_length(request_)) {
  std::optional<std::string> first;  // the file that set the columns
  for (const Source& source : sources) {
    const TableFile& table = files_.emplace_back(File{{source, terms, options}}).table;
    advance(files_.size() - 1);
    const std::optional<Columns> columns = table.columns();
    if (!columns) continue;
    if (first && *columns != columns_) {
      throw InputError(at(source) + fmt::format("the columns are {}, but those of {} are {}",
                                                csv_header(*columns), *first,
                                                csv_header(columns_)));
    }
    if (!first) first = table.name();
    columns_ = *columns;
  }
}

void TableReader::advance(std::size_t index) {
  File& file = files_[index];
  std::optional<SurveyRow> row = file.table.next();
  if (!row) return;
  const Place size = {row->rows, row->cols};
  const auto holds = [](const Sides& sides, std::uint64_t side) {
    return sides.first <= side && side <= sides.last;
  };
  const auto& [rows, cols] = request_.sizes;
  if (!holds(rows, size.first) ||
      !holds(cols.value_or(Sides{size.first, size.first}), size.second)) {
    throw InputError(file.table.place() + fmt::format("{}x{} is not among this survey's sizes",
                                                      size.first, size.second));
  }
  if (size <= Place{file.row.rows, file.row.cols}) {
    throw InputError(file.table.place() +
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
      throw InputError(file.table.place() +
                       fmt::format("the row is {}, but {} has {}", csv_line(file.row, columns_),
                                   files_[first].table.name(), csv_line(*row, columns_)));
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
  constexpr std::size_t kMostNamed = 20;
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
