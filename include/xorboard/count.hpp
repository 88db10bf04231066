#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace xorboard {

__extension__ using Exponent = unsigned __int128;

/// Counts and Grundy values with more decimal digits than this are null in JSON.
inline constexpr std::uint64_t kMaxJsonDigits = 100'000;

struct Factor {
  unsigned prime = 2;
  Exponent exponent = 0;
  bool operator==(const Factor&) const = default;
};

/// The number of a puzzle's solutions, kept factored because it can have 10^35 digits.
struct Count {
  bool solvable = false;
  /// Rising primes with exponents above 0. Empty for one solution, and for none.
  std::vector<Factor> factors;
  /// The dimension of the quiet patterns, solvable or not, where the number of states is prime.
  std::optional<Exponent> nullity;
  /// The one of `methods()` that answered. Where the prime powers of the number of states took
  /// different ones, it names each once, by rising prime: "polynomial+shift".
  std::string method;
  /// False where only `solvable` is known, as for a search of sequences.
  bool counted = true;
};

/// The number of solutions modulo `modulus`. Throws InputError if that is 0.
[[nodiscard]] std::uint64_t residue(const Count& count, std::uint64_t modulus);

/// The number of solutions as "2^32", "2^4 * 3^1", "1" or "0".
[[nodiscard]] std::string factored(const Count& count);

/// The number of solutions in decimal; nothing past `kMaxJsonDigits`.
[[nodiscard]] std::optional<std::string> decimal(const Count& count);

[[nodiscard]] std::string decimal(Exponent number);

}  // namespace xorboard
