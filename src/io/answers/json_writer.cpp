#include "xorboard/support/json_writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "io/answers/cell_writer.hpp"
#include "io/syntax/json.hpp"

namespace xorboard {

void JsonWriter::begin_value() {
  if (comma_) pending_ += ',';
}

JsonWriter& JsonWriter::end_value() {
  comma_ = depth_ > 0;
  if (depth_ == 0) {
    pending_ += '\n';
    sink_(pending_);
    pending_.clear();
  }
  io::pass_on_if_large(pending_, sink_);
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  begin_value();
  pending_ += bracket;
  ++depth_;
  comma_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  pending_ += bracket;
  --depth_;
  return end_value();
}

JsonWriter& JsonWriter::literal(std::string_view text) {
  begin_value();
  pending_ += text;
  return end_value();
}

JsonWriter& JsonWriter::key(std::string_view name) {
  string(name);
  pending_ += ':';
  comma_ = false;
  return *this;
}

JsonWriter& JsonWriter::integer(Exponent value) {
  if (value > Exponent{1} << 53) return string(decimal(value));
  std::array<char, 16> digits;
  const char* end =
      std::to_chars(digits.data(), digits.data() + digits.size(), static_cast<std::uint64_t>(value))
          .ptr;
  return literal({digits.data(), static_cast<std::size_t>(end - digits.data())});
}

JsonWriter& JsonWriter::string(std::string_view text) {
  const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (!std::all_of(text.begin(), text.end(), plain)) return literal(io::json_string(text));
  begin_value();
  pending_.append(1, '"').append(text).append(1, '"');
  return end_value();
}

JsonWriter& JsonWriter::rows(const Board& board, std::string_view hole) {
  begin_array();
  if (board.rows() > 0 && board.cols() > 0) {
    pending_ += '[';
    io::spell_cells(board, {",", "],[", hole, "\"?\""}, pending_, sink_);
    pending_ += ']';
  }
  return end_array();
}

JsonWriter& JsonWriter::cells(const Board& board, std::string_view hole) {
  begin_array();
  io::spell_cells(board, {",", ",", hole, "\"?\""}, pending_, sink_);
  return end_array();
}

}  // namespace xorboard
