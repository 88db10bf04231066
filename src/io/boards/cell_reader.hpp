#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/memory.hpp"
#include "io/text/page.hpp"
#include "xorboard/read.hpp"

namespace xorboard::io {

/// Gathers a board's cells in reading order. What a mark means depends on the other marks, so each
/// is held as a code until all are seen.
class Cells {
 public:
  /// `most` bounds the number of cells.
  Cells(Page& page, const ReadOptions& how, std::uint64_t most);

  /// A cell for each character.
  void add_characters(std::string_view run);
  /// The same for every second character, which must be ASCII.
  void add_alternate_characters(std::string_view run);
  /// One cell. `advice` is added to the message if the field is none.
  void add_field(std::string_view field, const std::optional<Message>& advice);
  [[nodiscard]] std::uint64_t size() const { return size_; }

  ParsedBoard finish(std::uint64_t rows);

 private:
  using Code = std::int16_t;
  static constexpr Code kUnseen = -3;

  Code code_of_ascii(const char* character) {
    Code& code = ascii_codes_[static_cast<unsigned char>(*character)];
    return code != kUnseen ? code : code = code_of_character({character, 1});
  }
  Code code_of_character(std::string_view character);
  Code code_of_value(std::uint64_t value, std::string_view field);
  Code code_of_empty(std::string_view field);
  /// Nothing for what ReadOptions::marks leaves to the usual rules.
  std::optional<Code> code_of_listed(std::string_view field);
  [[noreturn]] void refuse_unlisted(std::string_view field) const;

  /// The value of each of `marks_`.
  std::vector<Code> resolve_marks();
  /// The index of the mark that is lit, or the number of marks if none is.
  std::size_t lit_mark();
  std::size_t named_mark();
  [[nodiscard]] std::size_t find_mark(std::string_view mark) const;
  /// The marks, and 0 unless `.` stands for it too.
  [[nodiscard]] std::size_t kinds_of_cell() const;
  [[noreturn]] void ask_for_lit() const;

  Page& page_;
  const ReadOptions& how_;
  Buffer<Code> codes_;
  std::size_t size_ = 0;
  std::array<Code, 128> ascii_codes_;
  std::vector<std::string_view> marks_;  // each where it first stands; `.` and `-` are among them
  std::string_view unlisted_;            // the first digit, where marks are listed
  bool zeros_ = false;
  bool above_zero_ = false;
  ParsedBoard parsed_;
};

/// Says that `value` is past the number of states.
Message too_large(std::uint64_t value, const ReadOptions& how);

}  // namespace xorboard::io
