#include "lights/polynomial/row_chase.hpp"

#include <utility>

namespace xorboard::lights {
namespace {

/// Reports progress about once in this many words of rows.
constexpr std::uint64_t kWordsPerReport = 1 << 16;

void report_row(Job& job, std::uint64_t index, std::uint64_t rows, const Row& row) {
  if (((index + 1) & (std::bit_ceil(kWordsPerReport / (row.size() + 8)) - 1)) != 0) return;
  job.report("chasing", static_cast<double>(index) / static_cast<double>(rows));
}

/// The row that stands for `index`, which may lie outside: the side's length for a row of zeros.
/// A path of n rows acts as a ring of 2n + 2: itself, a row of zeros, its mirror image, and zeros.
std::uint64_t folded(std::int64_t index, const Side& side) {
  const auto length = static_cast<std::int64_t>(side.length);
  const std::int64_t period = side.wraps ? length : 2 * length + 2;
  const std::int64_t place = (index % period + period) % period;
  if (place <= length) return place;
  return place == period - 1 ? length : 2 * length - place;
}

}  // namespace

RowChase::RowChase(const RowRing& ring, MirrorRule rule, Side down, Word within, Job& job)
    : ring_(ring), rule_(rule), down_(down), job_(job), modulus_(invertible_part(), job) {
  const Poly inverse = extended_gcd(ring.element(rule.next_rows), modulus_.poly(), job).times_a;
  const Poly step = modulus_.product(ring.element(rule.own_row), inverse);
  const Poly multiple = gcd(modulus_.poly(), ring.element(within), job);
  const auto [low, high] = fibonacci(down.length / (down.wraps ? 2 : 1), step, 1, &modulus_, job);
  if (!down.wraps) {
    add_congruence(high, multiple);
    return;
  }
  // The step from two rows to the next two is M = [T 1; 1 0], and a ring of m rows closes when
  // M^m + 1 takes the start to what the target leaves. M + 1/M = T, so M is the t of size_laws.cpp:
  //   m = 2k:      M^−k·(M^m + 1) = T·F_k, one congruence for each of the two rows;
  //   m = 2k + 1:  M^−k·(M^m + 1) = G·(M + 1), with G = F_k + F_(k+1). The rows of M + 1 add up to
  //                [T 0], and its second is [1 1]: T·G for the first row, and G for the two's sum.
  // M^−k is [F_(k−1) F_k; F_k F_(k+1)].
  const Poly stepped = modulus_.product(step, low);
  half_way_back_ = {{{high + stepped, low}, {low, high}}};
  const bool odd = down.length % 2 == 1;
  add_congruence(odd ? modulus_.product(step, low + high) : stepped, multiple);
  add_congruence(odd ? low + high : stepped, multiple);
}

/// The modulus of the rows, without the factors that it shares with C.
Poly RowChase::invertible_part() {
  Poly whole = ring_.modulus(job_);
  if (rule_.next_rows == 1) return whole;
  Poly shared = gcd(whole, ring_.element(rule_.next_rows), job_);
  if (shared.degree() > 0) squarings_ = 0;
  while (squarings_) {
    Poly more = gcd(whole, shared.squared(), job_);
    if (more == shared) break;
    shared = std::move(more);
    ++*squarings_;
  }
  Poly part = divide(whole, shared, job_).quotient;
  // Its multiples are the second part, which the chase may change as it likes.
  divider_.emplace(ring_, rule_.next_rows,
                   std::vector{ring_.to_row(divide(part, whole, job_).remainder),
                               ring_.to_row(divide(part.shifted(1), whole, job_).remainder)});
  return part;
}

void RowChase::add_congruence(const Poly& h, const Poly& within) {
  Bezout bezout = extended_gcd(h, modulus_.poly(), job_);
  Poly quiet = h.zero() ? within : divide(modulus_.poly(), bezout.gcd, job_).quotient;
  const std::uint64_t dimensions = modulus_.poly().degree() - quiet.degree();
  congruences_.push_back(
      {std::move(bezout.gcd), std::move(bezout.times_a), std::move(quiet), dimensions});
}

std::uint64_t RowChase::nullity() const {
  std::uint64_t total = 0;
  for (const Congruence& congruence : congruences_) total += congruence.nullity;
  return total;
}

std::optional<PolyPair> RowChase::start_for(const RowSource& target) {
  std::array<Row, 2> last = run({}, target, {});
  PolyPair start = {modulus_.reduce(ring_.to_poly(std::move(last[0]))), Poly()};
  if (down_.wraps) {
    start[1] = modulus_.reduce(ring_.to_poly(std::move(last[1])));
    multiply_columns(half_way_back_, {&start, 1}, job_);
    if (down_.length % 2 == 1) start[0] += start[1];
  }
  for (std::size_t i = 0; i < congruences_.size(); ++i) {
    const Division division =
        divide(modulus_.reduce(std::move(start[i])), congruences_[i].common, job_);
    if (!division.remainder.zero()) return std::nullopt;
    start[i] = modulus_.product(division.quotient, congruences_[i].inverse);
  }
  return start;
}

PolyPair RowChase::quiet_start(std::span<const std::uint8_t> shares) const {
  PolyPair start;
  for (std::size_t i = 0; i < congruences_.size(); ++i) {
    const Congruence& congruence = congruences_[i];
    std::vector<Word> bits(words_for(congruence.nullity));
    for (std::size_t bit = 0; bit < congruence.nullity; ++bit) {
      if (shares[bit] % 2 != 0) flip_bit(bits.data(), bit);
    }
    shares = shares.subspan(congruence.nullity);
    start[i] = multiply(Poly(std::move(bits)), congruence.quiet, job_);
  }
  return start;
}

std::array<Row, 2> RowChase::run(const PolyPair& start, const RowSource& target,
                                 const RowSink& sink) const {
  Row current = ring_.to_row(start[0]);
  // On a ring of odd length, the second congruence is for the sum of the two rows.
  Row before = ring_.to_row(down_.wraps && down_.length % 2 == 1 ? start[0] + start[1] : start[1]);
  Row owed = ring_.blank();
  Row quotient = ring_.blank();
  for (std::uint64_t i = 0; i < down_.length; ++i) {
    if (sink) sink(i, current);
    target(i, owed);
    ring_.add_times(owed, rule_.own_row, current);
    if (divider_) divider_->divide(quotient, owed);
    const Row& change = divider_ ? quotient : owed;
    for (std::size_t word = 0; word < before.size(); ++word) before[word] ^= change[word];
    std::swap(before, current);
    report_row(job_, i, down_.length, current);
  }
  return {std::move(current), std::move(before)};
}

/// Squaring is linear, so the rule to the power of a power of two is the same rule, spread out.
void RowChase::apply_power(BitGrid& to, const BitGrid& from, std::uint64_t power) const {
  Row row = ring_.blank();
  for (std::uint64_t i = 0; i < down_.length; ++i) {
    Row straight = ring_.blank();
    Row sideways = ring_.blank();
    for (const int sign : {-1, 0, 1}) {
      const std::uint64_t source =
          folded(static_cast<std::int64_t>(i) + sign * static_cast<std::int64_t>(power), down_);
      if (source == down_.length) continue;
      from.read_row(source, row.data());
      const Word factor = sign == 0 ? rule_.own_row : rule_.next_rows;
      ring_.add_times(straight, factor & 1, row);
      ring_.add_times(sideways, factor >> 1, row);
    }
    ring_.add_distant(straight, power, sideways);
    to.write_row(i, straight.data());
    report_row(job_, i, down_.length, row);
  }
}

// A and C have no common factor and degree 1 or less, so A is 1 or 1 + C, and the rule L is 1 plus
// a multiple of C. On the second part C^(2^s) = 0, and squaring is linear, so L^(2^s) = 1 there.
// The inverse of L is then L^(2^s − 1) = L · L² · L⁴ ⋯, which is applied to what the presses still
// owe.
void RowChase::mend(BitGrid& presses, const RowSource& target) const {
  if (!squarings_) return;
  BitGrid owed(presses.rows(), presses.cols());
  BitGrid next(presses.rows(), presses.cols());
  Row row = ring_.blank();
  for (std::uint64_t i = 0; i < down_.length; ++i) {
    target(i, row);
    next.write_row(i, row.data());
  }
  apply_power(owed, presses, 1);
  owed ^= next;
  for (unsigned i = 0; i < *squarings_; ++i) {
    apply_power(next, owed, std::uint64_t{1} << i);
    std::swap(owed, next);
  }
  presses ^= owed;
}

}  // namespace xorboard::lights
