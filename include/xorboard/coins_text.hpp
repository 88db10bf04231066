// Coin-turning games and nimbers, from and to the text that people type. Here coins count from 1.
// Bad text gets an InputError that names the place.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "xorboard/coins.hpp"
#include "xorboard/message.hpp"
#include "xorboard/natural.hpp"
#include "xorboard/options.hpp"
#include "xorboard/text.hpp"

namespace xorboard {

/// A whole number of any width: "1000000", "1_000_000", "1e6" or "10^6". Throws LimitError past a
/// million digits, or for a power of 2 past 2^(2^30).
[[nodiscard]] Natural parse_natural(std::string_view text);

namespace coins {

/// Finds the file that `moves(FILE)` or `shapes(FILE)` names.
using FileFinder = std::function<Source(const std::string& name)>;

/// A name from `games()`, or an expression such as "run(1,3..5)*within(4,motley)". Files come from
/// `files`, or without it from the disk.
[[nodiscard]] Game parse_game(std::string_view expression, const FileFinder& files = {},
                              const Options& options = {});

struct ParsedCoins {
  CoinList coins;
  std::vector<Note> note_details;  ///< what the user should hear, such as a skipped heading
};

/// Reads coins such as "3,4; 1..3,2..9", with `;` or a line end between them.
[[nodiscard]] ParsedCoins read_coins(const Source& source, std::size_t dimensions,
                                     const Options& options = {});

/// The text that `read_coins` reads back.
[[nodiscard]] std::string to_string(const CoinList& coins);

}  // namespace coins
}  // namespace xorboard
