#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>
#include <xorboard/support/system.hpp>

#include "survey/table.hpp"

namespace xorboard::cli {

/// FILE.partial: a line with the format's version, a line for each flag, and then the table as CSV,
/// as far as it is known. Rows are only ever added at the end, so whatever moment a run is killed
/// at, the file is a start of the whole. Every failure throws InputError.
class Journal {
 public:
  /// `flags` are all that decide the result, each with its value. Without `resume`, a file that
  /// holds work is refused, and with it, one of other flags. A refused file stays as it was.
  Journal(std::string path, const std::vector<std::string>& flags, const Survey& request,
          Columns columns, bool resume);
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;
  /// Leaves the file, unless it has no rows.
  ~Journal();

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::uint64_t rows() const { return rows_; }

  void append(std::span<const SurveyRow> rows);
  /// Removes the file, once `result` is safe on the disk.
  void give_way_to(const std::string& result);

 private:
  void begin(const std::vector<std::string>& flags, const Survey& request, bool resume);
  [[nodiscard]] std::optional<std::string> read_line();
  [[nodiscard]] bool read_head(const std::vector<std::string>& head);
  void read_rows(const Survey& request);

  std::string path_;
  Columns columns_;
  os::File file_;
  std::string block_;        // the last that was read
  std::string_view unread_;  // its end
  std::uint64_t rows_ = 0;
  std::uint64_t bytes_ = 0;  // of whole, valid lines
};

}  // namespace xorboard::cli
