#pragma once

#include <cstdint>
#include <string_view>

#include "io/text/decoder.hpp"

namespace xorboard::io {

/// The unread part of a text, as far as it has been decoded, and the place where it starts.
class Window {
 public:
  Window(Decoder& decoder, Job& job) : decoder_(&decoder), held_(job) {}
  /// Over text that is all there.
  Window(std::string_view text, Job& job, std::uint64_t line)
      : held_(job), text_(text), line_(line) {}

  /// Valid until the next `widen`.
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::uint64_t line() const { return line_; }
  [[nodiscard]] std::uint64_t column() const { return column_; }

  /// Adds more text, and gives false if there is none.
  bool widen();
  void skip(std::size_t bytes);

 private:
  Decoder* decoder_ = nullptr;
  GrowingText held_;
  std::string_view text_;
  std::uint64_t line_ = 1;
  std::uint64_t column_ = 1;
};

}  // namespace xorboard::io
