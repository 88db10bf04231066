// The nimbers below 2^2h are a field, and a plane over those below 2^h, for h a power of 2: with
// X = 2^h and α = 2^(h-1), each is a1·X + a0, and X² = X + α. Everything here recurs on that.
#pragma once

#include <cstddef>
#include <utility>

#include "base/bits.hpp"
#include "base/job.hpp"
#include "xorboard/natural.hpp"

namespace xorboard::nim {

/// `products` may be `a` or `b`.
void word_products(Word* products, const Word* a, const Word* b, std::size_t count);

inline Word word_product(Word a, Word b) {
  word_products(&a, &a, &b, 1);
  return a;
}

/// Throws LimitError if a product of numbers of so many bits would take too long.
void require_product_in_reach(std::uint64_t a_bits, std::uint64_t b_bits);

Natural product(const Natural& a, const Natural& b, Job& job);

/// For a `b` above 0.
Natural quotient(const Natural& a, const Natural& b, Job& job);

/// Given a `change` that lowers a ⊗ b when it is XORed in, finds x that lowers `a` and y that
/// lowers `b`, with x ⊗ y = change.
std::pair<Natural, Natural> split_change(const Natural& a, const Natural& b, const Natural& change,
                                         Job& job);

}  // namespace xorboard::nim
