#pragma once

#include <xorboard/text.hpp>

#include "survey/table.hpp"

namespace xorboard::cli {

/// Reads {"table": [...]} a row at a time, however its lines are broken. Errors have no place.
class JsonTable {
 public:
  JsonTable(const Source& source, const Options& options) : reader_(source, options) {}

  /// Nothing after the last. Throws InputError for what a survey could not have written.
  std::optional<SurveyRow> next();
  /// Those of every row, once one has been read.
  [[nodiscard]] std::optional<Columns> columns() const { return columns_; }
  [[nodiscard]] std::uint64_t line_number() const { return line_; }

 private:
  /// The next character, or 0 at the end.
  char take();
  char take_past_space();
  void expect(std::string_view characters);
  SurveyRow parse_row(const std::string& object);

  TextReader reader_;
  std::string_view block_;
  std::uint64_t line_ = 1;
  std::optional<Columns> columns_;
};

}  // namespace xorboard::cli
