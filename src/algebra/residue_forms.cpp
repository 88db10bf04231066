// Modulo p^e a row is p^v × (a·u + ...), with a invertible, if u is an unknown whose entry has the
// fewest factors p. Setting the row to 0 fixes u up to a multiple of p^(e-v), so u is replaced by
// that sum of the others plus p^(e-v) times a new unknown. For v = 0 it is simply gone.
#include <algorithm>
#include <array>
#include <numeric>
#include <optional>

#include "algebra/form_rings.hpp"
#include "base/invariant.hpp"
#include "kernels/residue_product.hpp"

namespace xorboard {
namespace {

using gf2::BitView;
using gf2::Matrix;
using kernels::RowOperation;

/// Operations done together, so that a row stays in the first-level cache for all of them.
constexpr std::size_t kPanelRows = 24;
/// The same for a panel that is one product, and the rows that it needs to make up for its set-up.
constexpr std::size_t kProductRows = kernels::kMostProductDepth;
constexpr std::size_t kMultipliedFrom = 2 * kProductRows;
constexpr std::size_t kTaskRows = 64;
/// Entries changed by a panel below which threads cost more than they save.
constexpr double kSharedFrom = 2e6;

std::uint8_t* bytes_of(BitView rows, std::size_t i) {
  return reinterpret_cast<std::uint8_t*>(rows.row(i));
}

/// The first of `count` entries that is not 0, or else `count`. Rows fill whole words.
std::size_t first_entry(const std::uint8_t* row, std::size_t count) {
  const auto* words = reinterpret_cast<const Word*>(row);
  const auto nonzero = [](auto x) { return x != 0; };
  const auto zeros = std::find_if(words, words + count / 8, nonzero) - words;
  return std::find_if(row + 8 * zeros, row + count, nonzero) - row;
}

/// Column operations, each of which adds a sum of unknowns to one of them.
class ResidueSubstitution final : public Substitution {
 public:
  /// The operations' addends are rows of `addends`. `lanes` places each new unknown among the old.
  ResidueSubstitution(Forms addends, std::vector<RowOperation> operations,
                      std::vector<std::size_t> lanes)
      : addends_(std::move(addends)),
        operations_(std::move(operations)),
        lanes_(std::move(lanes)) {}

  [[nodiscard]] double bytes() const override {
    return addends_.bytes() + 8.0 * lanes_.capacity() + 24.0 * operations_.capacity() + 256;
  }

  [[nodiscard]] Matrix old_values(const Matrix& new_values, Job& job) const override {
    Matrix old(addends_.unknowns() + 1, new_values.cols());
    std::vector<std::uint8_t> values(old.rows());
    for (std::size_t lane = 0; lane < new_values.cols() / 8; ++lane) {
      job.poll();
      std::fill(values.begin(), values.end(), 0);
      for (std::size_t i = 0; i < lanes_.size(); ++i) {
        values[lanes_[i]] = bytes_of(view(new_values), i)[lane];
      }
      for (auto each = operations_.rbegin(); each != operations_.rend(); ++each) {
        values[each->lane] =
            std::inner_product(values.begin() + each->first, values.end(),
                               each->addend + each->first, std::uint64_t{values[each->lane]}) %
            addends_.modulus().value;
      }
      for (std::size_t i = 0; i < values.size(); ++i) bytes_of(view(old), i)[lane] = values[i];
    }
    return old;
  }

 private:
  Forms addends_;
  std::vector<RowOperation> operations_;
  std::vector<std::size_t> lanes_;
};

struct Pivot {
  std::size_t lane = 0;
  unsigned valuation = 0;
  unsigned divisor = 1;  ///< prime^valuation
};

class Eliminator {
 public:
  Eliminator(PrimePower modulus, Job& job) : modulus_(modulus), tables_(modulus.value), job_(job) {
    for (unsigned x = 0; x < modulus.value; ++x) valuations_[x] = modulus.valuation(x);
  }

  /// The first entry with the fewest factors p, unless all are 0.
  [[nodiscard]] std::optional<Pivot> find_pivot(const std::uint8_t* row, std::size_t count) const {
    Pivot best{.valuation = modulus_.power};
    for (std::size_t lane = first_entry(row, count); lane < count && best.valuation > 0; ++lane) {
      if (valuations_[row[lane]] < best.valuation) best = {lane, valuations_[row[lane]]};
    }
    if (best.valuation == modulus_.power) return std::nullopt;
    best.divisor = std::gcd<unsigned>(row[best.lane], modulus_.value);
    return best;
  }

  /// Turns a row into the operation that multiplies its pivot's unknown by `factor`, and takes
  /// from it what the row's other entries would add.
  [[nodiscard]] RowOperation operation(std::uint8_t* row, std::size_t count, Pivot pivot,
                                       unsigned factor) const {
    const unsigned q = modulus_.value;
    const unsigned scale = quotient(q - 1, row[pivot.lane] / pivot.divisor, q);
    // The pivot is a unit times its divisor, and no entry has fewer factors p.
    XORBOARD_INVARIANT(scale < q);
    XORBOARD_INVARIANT(
        std::all_of(row, row + count, [&](auto x) { return x % pivot.divisor == 0; }));
    const std::size_t first = first_entry(row, count);
    for (std::size_t lane = first; pivot.divisor > 1 && lane < count; ++lane)
      row[lane] /= pivot.divisor;
    kernels::add_multiple(row + first, row + first, count - first, (scale + q - 1) % q, q);
    row[pivot.lane] = (factor + q - 1) % q;
    return {row, pivot.lane, first};
  }

  /// Lets `make(i)` turn each row of `sources` into an operation or none, once those before it
  /// have acted on it. They all act on `others` too.
  template <class Make>
  std::vector<RowOperation> run(BitView sources, BitView others, Make make) {
    std::vector<RowOperation> operations;
    Job::Phase phase(job_, "eliminating");
    for (std::size_t top = 0, bottom = 0; top < sources.rows; top = bottom) {
      if (top > 0) phase.report(static_cast<double>(top) / sources.rows);
      const bool multiplies = modulus_.value <= kernels::kMostProductModulus &&
                              sources.rows - top + others.rows >= kMultipliedFrom;
      bottom = std::min(sources.rows, top + (multiplies ? kProductRows : kPanelRows));
      const std::size_t before = operations.size();
      for (std::size_t i = top; i < bottom; ++i) {
        const std::optional<RowOperation> made = make(i);
        if (!made) continue;
        operations.push_back(*made);
        kernels::operate_on_rows(sources.row_range(i + 1, bottom - i - 1), {&*made, 1}, tables_);
      }
      const auto panel = std::span(operations).subspan(before);
      if (panel.empty()) continue;
      const std::array rest = {sources.rows_from(bottom), others};
      if (multiplies) {
        multiply(rest, panel);
      } else {
        share(rest, panel.size(),
              [&](BitView rows) { kernels::operate_on_rows(rows, panel, tables_); });
      }
    }
    return operations;
  }

 private:
  /// Once each addend has had the later operations done to it, they may all read a row at once.
  void multiply(const std::array<BitView, 2>& rest, std::span<const RowOperation> panel) {
    const std::size_t words = rest[0].words;
    const auto memory =
        job_.reserve(gf2::matrix_bytes(kProductRows, 64.0 * words), "the elimination");
    const Matrix composed(round_up(panel.size(), 2), 64 * words);
    std::vector<std::size_t> lanes(composed.rows());
    std::size_t first = panel[0].first;
    for (std::size_t i = 0; i < panel.size(); ++i) {
      lanes[i] = panel[i].lane;
      first = std::min(first, panel[i].first);
      std::copy_n(panel[i].addend, 8 * words, bytes_of(view(composed), i));
    }
    for (std::size_t i = 1; i < panel.size(); ++i)
      kernels::operate_on_rows(view(composed).row_range(0, i), panel.subspan(i, 1), tables_);
    kernels::pack_addends(view(composed), modulus_.value);
    share(rest, panel.size(), [&](BitView rows) {
      kernels::add_products(rows, view(composed), lanes, first / sizeof(kernels::Block),
                            modulus_.value);
    });
  }

  template <class Operate>
  void share(const std::array<BitView, 2>& rest, std::size_t operations, Operate operate) {
    for (const BitView& rows : rest) {
      job_.parallel_for(
          ceil_div(rows.rows, kTaskRows),
          [&](std::size_t task, unsigned) {
            const std::size_t top = task * kTaskRows;
            operate(rows.row_range(top, std::min(kTaskRows, rows.rows - top)));
          },
          8.0 * rows.rows * rows.words * operations >= kSharedFrom);
    }
  }

  PrimePower modulus_;
  kernels::ResidueTables tables_;
  std::array<std::uint8_t, 256> valuations_{};
  Job& job_;
};

/// The lanes whose mark is `wanted`, appended to `lanes`.
void collect(std::vector<std::size_t>& lanes, const std::vector<std::uint8_t>& marks,
             std::uint8_t wanted) {
  for (std::size_t lane = 0; lane < marks.size(); ++lane) {
    if (marks[lane] == wanted) lanes.push_back(lane);
  }
}

/// Whether the forms depend on no unknown whose mark is `unused`.
bool free_of(const Forms& forms, const std::vector<std::uint8_t>& marks, std::uint8_t unused) {
  std::vector<std::size_t> lanes;
  collect(lanes, marks, unused);
  for (std::size_t i = 0; i < forms.rows(); ++i) {
    const std::uint8_t* row = bytes_of(forms.view(), i);
    if (std::ranges::any_of(lanes, [=](std::size_t lane) { return row[lane] != 0; })) return false;
  }
  return true;
}

/// `forms` in only these unknowns.
Forms select(const Forms& forms, const std::vector<std::size_t>& lanes) {
  Forms selected(forms.rows(), lanes.size(), forms.modulus());
  for (std::size_t i = 0; i < forms.rows(); ++i) {
    const std::uint8_t* from = bytes_of(forms.view(), i);
    *std::transform(lanes.begin(), lanes.end(), bytes_of(selected.view(), i),
                    [=](std::size_t lane) { return from[lane]; }) = from[forms.unknowns()];
  }
  return selected;
}

}  // namespace

Spent spend_residue_checks(Forms checks, Forms& front, bool keep, Job& job) {
  const PrimePower modulus = checks.modulus();
  const std::size_t unknowns = checks.unknowns();
  Eliminator eliminator(modulus, job);
  Spent spent;
  std::vector<std::uint8_t> gone(unknowns);
  auto operations = eliminator.run(
      checks.view(), front.view(), [&](std::size_t i) -> std::optional<RowOperation> {
        std::uint8_t* row = bytes_of(checks.view(), i);
        const std::optional<Pivot> pivot = eliminator.find_pivot(row, unknowns);
        if (row[unknowns] % (pivot ? pivot->divisor : modulus.value) != 0) {
          spent.consistent = false;
          row[unknowns] = 0;
        }
        if (!pivot) return std::nullopt;
        XORBOARD_INVARIANT(gone[pivot->lane] == 0);
        spent.exponent += modulus.power - pivot->valuation;
        gone[pivot->lane] = pivot->valuation == 0 ? 1 : 0;
        return eliminator.operation(row, unknowns + 1, *pivot, modulus.value / pivot->divisor);
      });
  XORBOARD_INVARIANT(free_of(front, gone, 1));
  std::vector<std::size_t> lanes;
  collect(lanes, gone, 0);
  front = select(front, lanes);
  if (keep) {
    lanes.push_back(unknowns);
    spent.substitution = std::make_unique<ResidueSubstitution>(
        std::move(checks), std::move(operations), std::move(lanes));
  }
  return spent;
}

std::unique_ptr<Substitution> drop_idle_residue_unknowns(Forms& front, bool keep, Job& job) {
  const std::size_t unknowns = front.unknowns();
  Eliminator eliminator(front.modulus(), job);
  Forms addends(std::min(front.rows(), unknowns), unknowns, front.modulus());
  // Row by row, one more unknown is kept, and takes over that row's entries in those not yet kept.
  std::vector<std::uint8_t> kept(unknowns);
  std::size_t count = 0;
  auto operations =
      eliminator.run(front.view(), {}, [&](std::size_t i) -> std::optional<RowOperation> {
        if (count == addends.rows()) return std::nullopt;
        std::uint8_t* row = bytes_of(front.view(), i);
        std::uint8_t* loose = bytes_of(addends.view(), count);
        std::transform(kept.begin(), kept.end(), row, loose,
                       [](std::uint8_t is_kept, std::uint8_t x) { return is_kept != 0 ? 0 : x; });
        const std::optional<Pivot> pivot = eliminator.find_pivot(loose, unknowns);
        if (!pivot) return std::nullopt;
        kept[pivot->lane] = 1;
        ++count;
        std::transform(kept.begin(), kept.end(), row, row,
                       [](std::uint8_t is_kept, std::uint8_t x) { return is_kept != 0 ? x : 0; });
        return eliminator.operation(loose, unknowns, *pivot, 1);
      });
  XORBOARD_INVARIANT(free_of(front, kept, 0));
  std::vector<std::size_t> lanes;
  collect(lanes, kept, 1);
  front = select(front, lanes);
  if (!keep) return nullptr;
  collect(lanes, kept, 0);
  lanes.push_back(unknowns);
  return std::make_unique<ResidueSubstitution>(std::move(addends), std::move(operations),
                                               std::move(lanes));
}

}  // namespace xorboard
