#pragma once

#include <optional>
#include <string>
#include <vector>

#include "xorboard/message.hpp"
#include "xorboard/support/row_reader.hpp"
#include "xorboard/text.hpp"

namespace xorboard {

/// Reads a size a line, as "69 142" or "69x142".
class SizeList {
 public:
  explicit SizeList(const Source& source, const Options& options = {}) : rows_(source, options) {}

  /// Nothing at the end.
  [[nodiscard]] std::optional<Size> next();
  /// What has been skipped since the last call, such as a heading.
  [[nodiscard]] std::vector<Note> take_note_details() { return rows_.take_notes(); }
  /// The same, as text.
  [[nodiscard]] std::vector<std::string> take_notes();

 private:
  RowReader rows_;
};

}  // namespace xorboard
