#include "lights/patterns/echelon.hpp"

#include <numeric>
#include <utility>

#include "base/invariant.hpp"

namespace xorboard::lights {

void Echelon::insert(ValueGrid pattern) {
  const unsigned q = modulus_.value;
  for (std::uint64_t at = pattern.next_nonzero(0); at < pattern.cells();
       at = pattern.next_nonzero(at)) {
    const unsigned value = pattern.get(at);
    const auto [place, is_new] = rows_.try_emplace(at, pattern.rows(), pattern.cols(), q);
    ValueGrid& row = place->second;
    if (is_new || value % row.get(at) != 0) {
      const unsigned divisor = std::gcd(value, q);
      pattern.scale(quotient(1, value / divisor, q));
      std::swap(row, pattern);
      if (divisor > 1) {  // a multiple of the new row starts later, and must be a sum of later rows
        ValueGrid multiple = row;
        multiple.scale(q / divisor);
        insert(std::move(multiple));
      }
    }
    pattern.add(row, q - pattern.get(at) / row.get(at));
    XORBOARD_INVARIANT(q % row.get(at) == 0 && pattern.get(at) == 0);
  }
}

void Echelon::reduce(ValueGrid& pattern, std::uint64_t first) const {
  for (auto each = rows_.lower_bound(first); each != rows_.end(); ++each) {
    const unsigned value = pattern.get(each->first);
    if (value != 0)
      pattern.add(each->second, modulus_.value - value / each->second.get(each->first));
  }
}

}  // namespace xorboard::lights
