// Roots and primes, exactly.
#pragma once

#include <vector>

#include "algebra/natural_math.hpp"

namespace xorboard::impartial {

/// Rounded down.
Word square_root(DoubleWord number);

bool is_prime_word(Word n);

/// Rising, with repeats; none for 0 and 1. Time: the fourth root of `n`.
std::vector<Word> prime_factors(Word n);

}  // namespace xorboard::impartial
