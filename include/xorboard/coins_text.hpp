// Coin-turning games and nimbers, from and to the text that people type. Here coins count from 1.
// Bad text gets an InputError that names the place.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "xorboard/coins.hpp"
#include "xorboard/natural.hpp"
#include "xorboard/options.hpp"

namespace xorboard {

/// A whole number of any width: `1000000`, `1_000_000`, `1e6` or `10^6`.
[[nodiscard]] Natural parse_natural(std::string_view text);

namespace coins {

/// Gives the bytes of the file that `moves(FILE)` or `shapes(FILE)` names.
using FileReader = std::function<std::string(const std::string& name)>;

/// A name from `games()`, or an expression such as "run(1,3..5)*within(4,motley)". Files come from
/// `files`, or without it from the disk.
[[nodiscard]] Game parse_game(std::string_view expression, const FileReader& files = {},
                              const Options& options = {});

/// Coins such as "3,4; 1..3,2..9", with `;` or a line end between them.
[[nodiscard]] CoinList parse_coins(std::string_view text, std::size_t dimensions,
                                   const Options& options = {});

/// The text that `parse_coins` reads back.
[[nodiscard]] std::string to_string(const CoinList& coins);

}  // namespace coins
}  // namespace xorboard
