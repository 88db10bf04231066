// Rows as they arrive, through the library's splitter and its parser of JSON.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "xorboard/message.hpp"
#include "xorboard/text.hpp"

namespace xorboard {

/// The fields of one line of a table, without their quotes.
[[nodiscard]] std::vector<std::string> split_fields(std::string_view line);

class RowReader {
 public:
  explicit RowReader(const Source& source, const Options& options = {},
                     Skip skip = {.adjustable = false});
  RowReader(RowReader&& other) noexcept;
  RowReader& operator=(RowReader&& other) noexcept;
  ~RowReader();

  /// The next row of a table of numbers, without comments, titles and labels. It waits for no later
  /// line, unless a bracket is open. Nothing at the end.
  [[nodiscard]] std::optional<std::vector<std::string>> next_numbers();
  /// The same for a row that is a size, as "69 142" or "69x142".
  [[nodiscard]] std::optional<Size> next_size();
  /// The next object of {"`list`": [...]}, as its keys and values. Nothing at the end.
  using Record = std::vector<std::pair<std::string, std::string>>;
  [[nodiscard]] std::optional<Record> next_record(std::string_view list);

  /// That of the last row, to start a message.
  [[nodiscard]] Message place() const;
  /// What has been skipped since the last call, such as a heading.
  [[nodiscard]] std::vector<Note> take_notes();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace xorboard
