// Text as it arrives, a block or a line at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "xorboard/options.hpp"
#include "xorboard/source.hpp"

namespace xorboard {

/// Reads UTF-8 or UTF-16 as it arrives, and gives plain UTF-8: no byte-order mark, "\n" for every
/// line end, and ASCII for full-width forms and unusual spaces. Throws InputError for a file that
/// cannot be read and at the first byte that is not text, and Cancelled even while it waits.
/// What it gives is valid until the next call.
class TextReader {
 public:
  explicit TextReader(const Source& source, const Options& options = {});
  TextReader(TextReader&& other) noexcept;
  TextReader& operator=(TextReader&& other) noexcept;
  ~TextReader();

  /// Some more whole characters; empty only at the end.
  [[nodiscard]] std::string_view block();
  /// The next line without its end. Throws LimitError for one past the memory limit.
  [[nodiscard]] std::optional<std::string_view> line();
  /// How many lines `line` has given.
  [[nodiscard]] std::uint64_t line_number() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// All that a TextReader would give. Throws LimitError at the memory limit.
[[nodiscard]] std::string read_text(const Source& source, const Options& options = {});

}  // namespace xorboard
