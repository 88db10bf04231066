#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "io/text/bytes.hpp"

namespace xorboard::io {

/// Turns bytes into the plain text that TextReader describes.
class Decoder {
 public:
  explicit Decoder(ByteReader& bytes) : bytes_(bytes) {}

  /// Some more whole characters; empty only at the end. A byte that is not text throws once the
  /// text before it has been given.
  std::string_view block();
  /// Appends all that is left.
  void read_rest(GrowingText& text);

 private:
  enum class Encoding { kUnknown, kUtf8, kUtf16Little, kUtf16Big };

  void read_byte_order_mark();
  /// Both give how many bytes they used. They stop before a character that is cut off or bad.
  std::size_t convert_utf8(std::string_view raw);
  std::size_t convert_utf16(std::string_view raw);
  void follow_quotes(std::string_view plain);
  /// False for a character that no text holds.
  bool append(char32_t character);
  [[noreturn]] void refuse(std::string_view raw) const;

  ByteReader& bytes_;
  Encoding encoding_ = Encoding::kUnknown;
  bool after_return_ = false;
  // Signs that may be in a name stay: all from the first key of JSON on, and curly quotes inside
  // straight ones.
  bool has_keys_ = false;
  bool in_quotes_ = false;
  std::string converted_;
  // The place of the next byte to be decoded, from 0.
  std::uint64_t line_index_ = 0;
  std::uint64_t column_index_ = 0;
};

}  // namespace xorboard::io
