// Text on its way in: where it comes from, its encodings, and numbers as people type them.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "xorboard/options.hpp"

namespace xorboard {

/// Bytes to be read: a string or a file.
class Source {
 public:
  /// `name` stands in messages, as a file's path would.
  static Source text(std::string bytes, std::string name = {});
  /// "-" is standard input.
  static Source file(std::string path);
  /// What was typed for a board or a list: "-", a file that exists, or else the text itself, under
  /// `name`. Throws InputError for what looks like the name of a missing file.
  static Source argument(std::string typed, std::string name = {});

  [[nodiscard]] const std::string& name() const { return name_; }
  /// The bytes of a string; null for a file.
  [[nodiscard]] const std::string* bytes() const { return bytes_.get(); }
  /// Empty for a string.
  [[nodiscard]] const std::string& path() const { return path_; }

  /// The start of a message, such as "level.txt:3:7: ". A line or column of 0 is left out.
  [[nodiscard]] std::string place(std::uint64_t line = 0, std::uint64_t column = 0) const;

 private:
  Source() = default;

  std::string name_;
  std::string path_;
  std::shared_ptr<const std::string> bytes_;
};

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

/// `text` in single quotes for a message: cut short if long, and without control characters.
[[nodiscard]] std::string quote(std::string_view text);

/// Reads "1000000", "1_000_000", "1e6" or "10^6". Gives nothing for text that is no whole number,
/// and throws LimitError for one of 2^64 or more.
[[nodiscard]] std::optional<std::uint64_t> parse_number(std::string_view text);

struct Size {
  std::uint64_t rows = 0;
  std::uint64_t cols = 0;
  bool operator==(const Size&) const = default;
};

/// Reads two numbers with "x", "X", "×" or "*" between them. Gives nothing for other text. Throws
/// InputError for a side of 0, and LimitError for one past `kMaxSide`.
[[nodiscard]] std::optional<Size> parse_size(std::string_view text);

}  // namespace xorboard
