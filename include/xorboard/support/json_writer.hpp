#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "xorboard/board.hpp"
#include "xorboard/count.hpp"
#include "xorboard/write.hpp"

namespace xorboard {

/// Writes JSON as it goes, so that a large answer is never held twice. Each outermost value ends
/// with a line end, and is then passed on.
///   JsonWriter(sink).begin_object().key("total").integer(15).end_object();
class JsonWriter {
 public:
  explicit JsonWriter(Sink sink) : sink_(std::move(sink)) {}

  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }
  JsonWriter& key(std::string_view name);

  JsonWriter& null() { return literal("null"); }
  JsonWriter& boolean(bool value) { return literal(value ? "true" : "false"); }
  /// A number up to 2^53, and a decimal string above, where a double would round it.
  JsonWriter& integer(Exponent value);
  JsonWriter& signed_integer(std::int64_t value) { return literal(std::to_string(value)); }
  /// Bytes that are not UTF-8 become U+FFFD.
  JsonWriter& string(std::string_view text);
  /// An array of rows. A hole is `hole`, and `kAny` is "?".
  JsonWriter& rows(const Board& board, std::string_view hole = "null");
  /// The same cells in one array.
  JsonWriter& cells(const Board& board, std::string_view hole = "null");

 private:
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);
  JsonWriter& literal(std::string_view text);
  void begin_value();
  JsonWriter& end_value();

  Sink sink_;
  std::string pending_;
  unsigned depth_ = 0;
  bool comma_ = false;
};

}  // namespace xorboard
