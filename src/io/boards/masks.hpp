// Boards as numbers: bit masks, and lists of the lit cells.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/board_planes.hpp"
#include "io/boards/settings.hpp"
#include "io/syntax/counts.hpp"
#include "xorboard/natural.hpp"

namespace xorboard::io {

/// Whether `word` starts with 0x or 0b, and has more than one digit.
bool is_mask(std::string_view word);

/// The board of `size` that the numbers in `text` stand for, by `how.from`.
Board read_numbers(Page& page, std::string_view text, Size size, const ReadSettings& how);

/// The numbers of many such boards.
class NumberedBoards {
 public:
  NumberedBoards(Page& page, Size size, const ReadSettings& how);
  /// The text of the next board, or nothing after the last.
  std::optional<std::string_view> advance();
  /// Reads that board. Faults and notes go to `page`.
  [[nodiscard]] Board read(Page& page) const;

 private:
  Size size_;
  const ReadSettings& how_;
  std::vector<Field> numbers_;
  std::vector<std::pair<std::string_view, std::size_t>> boards_;  // each one's text and end
  std::size_t taken_ = 0;
};

/// The board of `size` that is lit at `indices`, which count from `base` and are pairs under
/// kPairs. `fail` is given the place of a bad one among them.
Board lit_board(Job& job, std::span<const std::uint64_t> indices, Size size, From from,
                unsigned base, const std::function<void(std::size_t, const Message&)>& fail);

/// Lights the cells of one mask, among the `count` from `first` on. If it has too many bits, gives
/// the words that say so, to follow its name.
std::optional<Message> light_mask(const Natural& mask, std::uint64_t first, std::uint64_t count,
                                  bool high_first, BitGrid& lit);
Message masks_wanted(std::uint64_t wanted, std::uint64_t given);

/// Says that `how.from` needs a size.
Message size_wanted(const ReadSettings& how);

}  // namespace xorboard::io
