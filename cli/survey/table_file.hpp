#pragma once

#include <xorboard/support/row_reader.hpp>

#include <xorboard/support/text_reader.hpp>
#include "survey/bfile.hpp"

namespace xorboard::cli {

/// The form that a file starts in; nothing if it has only comments. Any other text counts as CSV.
std::optional<View> view_of(const Source& source, const Options& options);

/// The rows of one file that a survey wrote as CSV, as JSON or as a b-file.
class TableFile {
 public:
  /// With `terms`, the file is a b-file of those.
  TableFile(const Source& source, const std::optional<Terms>& terms, const Options& options);

  /// Nothing after the last. Throws InputError, with the place, for a malformed row.
  std::optional<SurveyRow> next();
  /// JSON tells them only with its first row.
  [[nodiscard]] std::optional<Columns> columns() const { return columns_; }
  [[nodiscard]] const std::string& name() const { return source_.name(); }
  [[nodiscard]] Message place() const {
    return json_ ? json_->place() : at(source_, lines_.line_number());
  }

 private:
  std::optional<std::string> next_of_json(RowReader& json);

  Source source_;
  std::optional<Terms> terms_;
  TextReader lines_;
  std::optional<RowReader> json_;
  std::optional<Columns> columns_;
  bool labelled_ = false;
};

}  // namespace xorboard::cli
