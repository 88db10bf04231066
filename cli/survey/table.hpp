// A survey's table as CSV: written, read back, and joined from shards.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <xorboard/support/messages.hpp>
#include <xorboard/survey.hpp>
#include <xorboard/text.hpp>

namespace xorboard::cli {

/// The columns beside rows, cols, nullity and solvable.
struct Columns {
  bool fewest = false;
  bool count = false;
  bool operator==(const Columns&) const = default;
};

/// Both are without a line end.
std::string csv_header(Columns columns);
std::string csv_line(const SurveyRow& row, Columns columns);
/// Gives nothing for a line that `csv_line` could not have made.
std::optional<SurveyRow> parse_csv_line(std::string_view line, Columns columns);

/// Reads files that each hold some of a survey's rows, in order, as one table.
class TableReader {
 public:
  TableReader(Survey request, const std::vector<Source>& sources, const Options& options);

  [[nodiscard]] Columns columns() const { return columns_; }
  /// Nothing after the last. Throws InputError for a row that is malformed, is none of the
  /// survey's, or differs between two files, and for sizes that no file holds.
  std::optional<SurveyRow> next();

 private:
  struct File {
    Source source;
    TextReader reader;
    SurveyRow row;
    [[nodiscard]] Message place() const { return at(source, reader.line_number()); }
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
