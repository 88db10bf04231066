#pragma once

#include <string_view>

#include "base/bits.hpp"

namespace xorboard::kernels {

/// Strings with a bit for each byte of a text. Letters count in either case.
struct CoinLetters {
  Word* tails;      ///< T
  Word* letters;    ///< H or T
  Word* line_ends;  ///< a line feed
  Word* others;     ///< no letter of those, and above the space
};

/// Fills `words_for(text.size())` words of each string, with zeros past the text's end.
void find_coin_letters(std::string_view text, const CoinLetters& found);

}  // namespace xorboard::kernels
