#include "laws/relation.hpp"

#include "laws/evidence.hpp"

namespace xorboard::laws {
namespace {

using Column = std::vector<Word>;

/// Gaussian elimination modulo a prime, a column at a time, until `target` is in their span. Gives
/// the weights, after that of the target, with which they add up to 0. No step divides.
std::optional<Column> dependence(Column target, const std::vector<Column>& columns, Word prime) {
  const std::size_t rows = target.size();
  // Below its entries, each column keeps the weights that it was made with.
  const auto labelled = [&](Column column, std::size_t index) {
    column.resize(rows + 1 + columns.size());
    column[rows + index] = 1;
    return column;
  };
  const auto pivot_of = [&](const Column& column) -> std::size_t {
    return std::ranges::find_if(column, [](Word entry) { return entry != 0; }) - column.begin();
  };
  const auto reduce = [&](Column& column, const Column& by) {
    const std::size_t pivot = pivot_of(by);
    const DoubleWord taken = prime - column[pivot];
    for (std::size_t i = 0; taken != prime && i < column.size(); ++i)
      column[i] = static_cast<Word>((DoubleWord{column[i]} * by[pivot] + taken * by[i]) % prime);
  };
  target = labelled(std::move(target), 0);
  std::vector<Column> basis;
  for (std::size_t i = 0; i < columns.size() && pivot_of(target) < rows; ++i) {
    Column column = labelled(columns[i], 1 + i);
    for (const Column& earlier : basis) reduce(column, earlier);
    if (pivot_of(column) < rows) reduce(target, basis.emplace_back(std::move(column)));
  }
  if (pivot_of(target) < rows) return {};
  return Column(target.begin() + static_cast<std::ptrdiff_t>(rows), target.end());
}

/// With `bits`, so many bits of each value are equations of their own.
std::optional<Column> weights_of(std::span<const Point> points, const std::vector<Formula>& terms,
                                 const Earlier& earlier, Word prime, unsigned bits) {
  std::vector<Column> columns(terms.size());
  Column target;
  const auto append = [&](Column& column, const Integer& value) {
    if (bits == 0) column.push_back(value.residue(prime));
    for (unsigned bit = 0; bit < bits; ++bit) column.push_back(fingerprint(value) >> bit & 1);
  };
  for (const Point& point : points) {
    append(target, point.value);
    for (std::size_t i = 0; i < terms.size(); ++i)
      append(columns[i], terms[i].value(point.place, earlier).value_or(0));
  }
  return dependence(std::move(target), columns, prime);
}

}  // namespace

// The weights are found modulo a large prime, and then read as small fractions.
std::optional<Formula> linear_relation(std::span<const Point> points,
                                       const std::vector<Formula>& terms, const Earlier& earlier) {
  constexpr Word kPrime = (Word{1} << 61) - 1;
  constexpr Small kLargestDenominator = 120;
  constexpr Word kLargestNumerator = Word{1} << 40;
  const std::optional<Column> weights = weights_of(points, terms, earlier, kPrime, 0);
  if (!weights) return {};
  const auto product = [](Word a, Word b) { return static_cast<Word>(DoubleWord{a} * b % kPrime); };
  Word scale = kPrime - 1;  // -1 over the target's weight, by Fermat's theorem
  for (Word power = weights->front(), rest = kPrime - 2; rest > 0;
       rest /= 2, power = product(power, power)) {
    if (rest % 2 == 1) scale = product(scale, power);
  }
  for (Small denominator = 1; denominator <= kLargestDenominator; ++denominator) {
    Formula sum;
    std::size_t i = 0;
    for (; i < terms.size(); ++i) {
      const Word weight = product(product((*weights)[1 + i], scale), denominator);
      if (std::min(weight, kPrime - weight) > kLargestNumerator) break;
      sum = plus(sum, static_cast<Small>(weight > kLargestNumerator ? weight - kPrime : weight),
                 terms[i]);
    }
    if (i == terms.size()) return denominator == 1 ? sum : Formula(Op::kDivide, {sum, denominator});
  }
  return {};
}

std::optional<Formula> xor_relation(std::span<const Point> points,
                                    const std::vector<Formula>& terms, const Earlier& earlier) {
  constexpr unsigned kBits = 10;
  std::vector<Formula> doubled;
  for (const Formula& term : terms) {
    for (const Small factor : {1, 2, 4}) doubled.push_back(times(factor, term));
  }
  const std::optional<Column> weights = weights_of(points, doubled, earlier, 2, kBits);
  std::optional<Formula> sum;
  for (std::size_t i = doubled.size(); weights && i-- > 0;) {
    if ((*weights)[1 + i] != 0) sum = sum ? Formula(Op::kXor, {*sum, doubled[i]}) : doubled[i];
  }
  return sum;
}

}  // namespace xorboard::laws
