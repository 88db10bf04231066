#include "algebra/pade/relations.hpp"

#include <algorithm>
#include <bit>

#include "algebra/pade/row_products.hpp"
#include "kernels/packed_polys.hpp"

namespace xorboard {
namespace {

/// Halving ends at so many powers, whose multipliers fit in a word. At 2^j times as many they then
/// stay a little short of a power of 2, which suits the transforms.
constexpr std::uint64_t kLeafOrder = 60;
/// The simple solver reports after about so many operations on words.
constexpr std::uint64_t kWordsBetweenReports = 1 << 22;

/// The rows with room, each as a relation that no power has tested yet.
Relations untested(unsigned prime, const std::vector<std::uint64_t>& rooms) {
  Relations all;
  for (std::size_t i = 0; i < rooms.size(); ++i) {
    if (rooms[i] == 0) continue;
    all.rooms.push_back(rooms[i]);
    all.origins.push_back(i);
  }
  all.multipliers = PolyRows::identity(prime, rooms.size()).rows_at(all.origins);
  return all;
}

/// Finds the sums of rows that are 0 modulo a power of t, its *order*.
class Approximator {
 public:
  Approximator(std::uint64_t order, const RelationOptions& options, Job& job)
      : whole_order_(order), options_(options), job_(job), multiplier_(job) {}

  Relations solve(const PolyRows& rows, std::uint64_t order, std::vector<std::uint64_t> rooms,
                  bool multipliers) {
    if (rows.is_zero()) {
      done_ += order;
      return untested(rows.prime(), rooms);
    }
    if (order <= kLeafOrder || !options_.halving || rows.prime() != 2)
      return eliminate(rows, order, std::move(rooms), multipliers);
    const std::uint64_t low = kLeafOrder * std::bit_floor((order - 1) / kLeafOrder);
    Relations first = solve(rows.slice(0, std::min(low, rows.length())), low, rooms, true);
    Relations second = solve(multiplier_.middle(first.multipliers, rows, low, order - low),
                             order - low, std::move(first.rooms), multipliers);
    if (multipliers) second.multipliers = multiplier_.whole(second.multipliers, first.multipliers);
    for (std::size_t& origin : second.origins) origin = first.origins[origin];
    return second;
  }

 private:
  /// The simple solver, whose time is quadratic in the order.
  Relations eliminate(const PolyRows& rows, std::uint64_t order, std::vector<std::uint64_t> rooms,
                      bool multipliers) {
    const std::size_t count = rows.rows();
    const std::uint64_t length = multipliers ? std::min(order + 1, std::ranges::max(rooms)) : 0;
    kernels::PolyElimination all{
        .rooms = rooms,
        .cols = rows.cols(),
        .col_words = static_cast<std::size_t>(words_for(order * rows.width())),
        .multipliers = count,
        .multiplier_words = static_cast<std::size_t>(words_for(length * rows.width())),
        .prime = rows.prime()};
    const std::size_t split = all.cols * all.col_words;
    all.stride = round_up(split + count * all.multiplier_words, kernels::PolyElimination::kGranule);
    Buffer<Word> words(std::uint64_t{count} * all.stride);
    all.rows = words.data();
    for (std::size_t i = 0; i < count; ++i) {
      if (rooms[i] == 0) continue;
      std::copy_n(rows.row(i), std::min(split, rows.depth() * all.cols), &words[i * all.stride]);
      if (multipliers) words[i * all.stride + split + i] = 1;
    }

    const std::uint64_t step = 1 + kWordsBetweenReports / (words.size() * all.cols);
    for (std::uint64_t power = 0; power < order; power += step) {
      const std::uint64_t end = std::min(order, power + step);
      kernels::clear_powers(all, power, end);
      advance(end - power);
    }

    Relations left;
    for (std::size_t i = 0; i < count; ++i) {
      if (rooms[i] > 0) left.origins.push_back(i);
    }
    left.multipliers = PolyRows(rows.prime(), left.origins.size(), count, length);
    for (std::size_t i = 0; i < left.origins.size(); ++i) {
      std::copy_n(all.rows + left.origins[i] * all.stride + split, count * all.multiplier_words,
                  left.multipliers.row(i));
    }
    left.multipliers.trim();
    std::erase(rooms, 0);
    left.rooms = std::move(rooms);
    return left;
  }

  void advance(std::uint64_t powers) {
    done_ += powers;
    if (options_.phase != nullptr)
      job_.report(options_.phase, static_cast<double>(done_) / static_cast<double>(whole_order_));
  }

  std::uint64_t whole_order_;
  std::uint64_t done_ = 0;
  RelationOptions options_;
  Job& job_;
  RowMultiplier multiplier_;
};

}  // namespace

Relations find_relations(const PolyRows& rows, std::vector<std::uint64_t> rooms, Job& job,
                         const RelationOptions& options) {
  // No sum that keeps within the rooms has a power this high, so one that is 0 below it is 0.
  std::uint64_t order = 0;
  for (std::size_t i = 0; i < rows.rows(); ++i) {
    const std::uint64_t length = rows.row_length(i);
    if (rooms[i] > 0 && length > 0) order = std::max(order, rooms[i] + length - 1);
  }
  if (order == 0) return untested(rows.prime(), rooms);
  return Approximator(order, options, job)
      .solve(rows, order, std::move(rooms), options.multipliers);
}

PolyRows inverse(const PolyRows& matrix, Job& job) {
  const std::size_t size = matrix.rows();
  PolyRows negated(matrix.prime(), size, size, 1);
  negated.add(PolyRows::identity(matrix.prime(), size), 0, matrix.prime() - 1);
  std::vector<std::uint64_t> rooms(size, matrix.length());
  rooms.resize(2 * size, 1);
  return find_relations(stacked(matrix, negated), std::move(rooms), job)
      .multipliers.col_range(0, size);
}

}  // namespace xorboard
