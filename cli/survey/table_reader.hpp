#pragma once

#include <map>
#include <vector>

#include "survey/table_file.hpp"

namespace xorboard::cli {

/// Reads files that each hold some of a survey's rows, in order, as one table.
class TableReader {
 public:
  /// With `terms`, they are b-files of those.
  TableReader(Survey request, const std::vector<Source>& sources, const std::optional<Terms>& terms,
              const Options& options);

  [[nodiscard]] Columns columns() const { return columns_; }
  /// Nothing after the last. Throws InputError for a row that is malformed, is none of the
  /// survey's, or differs between two files, and for sizes that no file holds.
  std::optional<SurveyRow> next();

 private:
  struct File {
    TableFile table;
    SurveyRow row;
  };
  using Place = std::pair<std::uint64_t, std::uint64_t>;

  void advance(std::size_t file);
  std::optional<SurveyRow> take(Place size);
  [[noreturn]] void refuse_missing(std::uint64_t first);

  Survey request_;
  std::uint64_t length_;
  std::uint64_t index_ = 0;
  Columns columns_;
  std::vector<File> files_;
  std::multimap<Place, std::size_t> heads_;  // each unfinished file, under its current row
};

}  // namespace xorboard::cli
