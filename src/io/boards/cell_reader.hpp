#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/boards/settings.hpp"
#include "io/text/page.hpp"

namespace xorboard::io {

/// Gathers a board's cells in reading order. What a mark means depends on the other marks, so each
/// is held as a code until all are seen.
class Cells {
 public:
  Cells(Page& page, const ReadSettings& how);

  /// A cell for each character.
  void add_characters(std::string_view run);
  /// Adds a row such as "1,0,2" or "1, 0, 2", the usual kind, with no search for its fields. Gives
  /// false, and adds nothing, for any other.
  bool add_plain_row(std::string_view row, char separator);
  /// One cell. `advice` is added to the message if the field is none.
  void add_field(std::string_view field, const std::optional<Message>& advice = {});
  /// Makes `row` so many cells long with empty ones, if it is shorter. Throws InputError if it is
  /// then not as long as those above.
  void end_row(std::string_view row, std::uint64_t least = 0);

  /// Whether all the cells so far are alike.
  [[nodiscard]] bool of_one_kind() const;
  ParsedBoard finish();

 private:
  using Code = std::int16_t;
  static constexpr Code kUnseen = -3;

  /// Room for so many more cells.
  Code* grow(std::size_t count);
  Code code_of_ascii(const char* character) {
    Code& code = ascii_codes_[static_cast<unsigned char>(*character)];
    return code != kUnseen ? code : code = code_of_character({character, 1});
  }
  Code code_of_character(std::string_view character);
  Code code_of_value(std::uint64_t value, std::string_view field);
  /// The value for the next cell, where no number is reduced.
  std::uint64_t keep_exact(std::string_view field);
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
  const ReadSettings& how_;
  std::vector<std::vector<Code>> pieces_;  // so that growing copies little
  std::uint64_t size_ = 0;
  std::uint64_t rows_ = 0;
  std::uint64_t width_ = 0;
  std::uint64_t row_start_ = 0;
  std::array<Code, 128> ascii_codes_;
  std::vector<std::string_view> marks_;  // each where it first stands; `.` and `-` are among them
  std::string_view unlisted_;            // the first digit, where marks are listed
  bool padded_ = false;
  bool zeros_ = false;
  bool above_zero_ = false;
  ParsedBoard parsed_;
};

/// How far apart the cells of a row such as "1,0,2" or "1, 0, 2" are; 0 for any other row.
std::size_t stride_of(std::string_view row, char separator);

}  // namespace xorboard::io
