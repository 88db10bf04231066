#pragma once

#include <optional>
#include <string>
#include <vector>

#include "xorboard/message.hpp"
#include "xorboard/text.hpp"

namespace xorboard {

/// Reads a size a line, as "69 142" or "69x142".
class SizeList {
 public:
  explicit SizeList(Source source, const Options& options = {});

  /// Nothing at the end.
  [[nodiscard]] std::optional<Size> next();
  /// What has been skipped since the last call, such as a heading.
  [[nodiscard]] std::vector<Note> take_note_details();
  /// The same, as text.
  [[nodiscard]] std::vector<std::string> take_notes();

 private:
  Source source_;
  TextReader reader_;
  std::vector<Note> notes_;
  bool started_ = false;
};

}  // namespace xorboard
