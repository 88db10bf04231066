#include "lights/dials/lattice.hpp"

#include <algorithm>
#include <cmath>

#include "lights/dials/dials.hpp"

namespace xorboard::lights {

void Lattice::add(Residues& vector, const Residues& row, std::int64_t times) const {
  for (std::size_t i = 0; times != 0 && i < row.size(); ++i) {
    if (row[i] != 0) vector[i] = residue_from_zero(vector[i] + times * row[i], moduli_[i]);
  }
}

// A place with no row has in effect one that is its modulus there. Euclid's steps with that leave
// the multiple of the new row that starts later, which then goes on to the later rows.
void Lattice::insert(Residues vector, Job& job) {
  for (std::size_t place = 0; place < vector.size(); ++place) {
    if (vector[place] == 0) continue;
    job.poll();
    const auto [entry, is_new] = rows_.try_emplace(place, vector.size());
    Residues& row = entry->second;
    if (is_new) row[place] = moduli_[place];
    while (vector[place] != 0) {
      add(vector, row, -std::int64_t{vector[place] / row[place]});
      if (vector[place] != 0) std::swap(vector, row);
    }
  }
}

void Lattice::reduce(Job& job) {
  for (auto each = rows_.begin(); each != rows_.end(); ++each, job.poll()) {
    for (auto later = std::next(each); later != rows_.end(); ++later) {
      const auto& [pivot, row] = *later;
      add(each->second, row, -std::int64_t{each->second[pivot] / row[pivot]});
    }
  }
}

Lattice Lattice::from(std::size_t first) const {
  const auto tail = [&](const Residues& all) { return Residues(all.begin() + first, all.end()); };
  Lattice rest(tail(moduli_));
  for (auto each = rows_.lower_bound(first); each != rows_.end(); ++each)
    rest.rows_.emplace(each->first - first, tail(each->second));
  return rest;
}

double Lattice::bits() const {
  double bits = 0;
  for (const auto& [pivot, row] : rows_) bits += std::log2(moduli_[pivot]) - std::log2(row[pivot]);
  return bits;
}

FewestTurns::FewestTurns(const Lattice& quiet, const Residues& presses,
                         std::vector<std::uint8_t> costs, bool both_ways)
    : quiet_(quiet),
      costs_(std::move(costs)),
      both_ways_(both_ways),
      best_(presses),
      least_(cost_of(presses, 0, presses.size())) {}

std::uint64_t FewestTurns::cost_of(const Residues& presses, std::size_t first,
                                   std::size_t end) const {
  const Residues& periods = quiet_.moduli();
  std::uint64_t sum = 0;
  for (std::size_t i = first; i < end; ++i) {
    const std::uint32_t size =
        both_ways_ ? std::min(presses[i], periods[i] - presses[i]) : presses[i];
    sum += std::uint64_t{costs_[i]} * size;
  }
  return sum;
}

std::vector<std::int64_t> FewestTurns::times() const {
  std::vector<std::int64_t> all(best_.begin(), best_.end());
  for (std::size_t i = 0; both_ways_ && i < all.size(); ++i) {
    if (2 * all[i] > quiet_.moduli()[i]) all[i] -= quiet_.moduli()[i];
  }
  return all;
}

/// Adds a row once or takes it off, with no division.
void FewestTurns::move_by(Residues& presses, Row row, bool up) const {
  const Residues& periods = quiet_.moduli();
  for (std::size_t i = row->first; i < presses.size(); ++i) {
    const std::uint32_t sum = presses[i] + (up ? row->second[i] : periods[i] - row->second[i]);
    presses[i] = std::min(sum, sum - periods[i]);
  }
}

bool FewestTurns::search(double work, Job& job) {
  if (quiet_.rows().empty()) return true;
  scratch_.resize(2 * quiet_.rows().size());
  next_poll_ = work_left_ = work;
  const auto first = quiet_.rows().begin();
  descend(first, 0, Residues(best_), cost_of(best_, 0, first->first), job);
  return work_left_ >= 0;
}

// No later row changes the buttons before the next pivot, so their cost is a lower bound. The
// pivot's own values are tried from the cheapest, and so the first that is too dear ends the loop.
void FewestTurns::descend(Row row, std::size_t depth, const Residues& presses, std::uint64_t spent,
                          Job& job) {
  constexpr double kWorkForAChoice = 32;
  constexpr double kWorkBetweenPolls = 1e6;
  const std::size_t pivot = row->first;
  const std::uint32_t period = quiet_.moduli()[pivot];
  const std::uint32_t stride = row->second[pivot];
  const auto next = std::next(row);
  const bool last = next == quiet_.rows().end();
  Residues& rising = scratch_[2 * depth] = presses;
  quiet_.add(rising, row->second, -std::int64_t{rising[pivot] / stride});
  Residues& falling = scratch_[2 * depth + 1];
  if (both_ways_) move_by(falling = rising, row, false);
  for (std::uint32_t left = period / stride; left > 0 && work_left_ >= 0; --left) {
    const bool up = !both_ways_ || rising[pivot] <= period - falling[pivot];
    Residues& choice = up ? rising : falling;
    if (spent + cost_of(choice, pivot, pivot + 1) >= least_) return;
    const std::uint64_t cost = spent + cost_of(choice, pivot, last ? choice.size() : next->first);
    if (cost < least_ && last) {
      best_ = choice;
      least_ = cost;
    } else if (cost < least_) {
      descend(next, depth + 1, choice, cost, job);
    }
    move_by(choice, row, up);
    work_left_ -= kWorkForAChoice + static_cast<double>(choice.size());
    if (work_left_ > next_poll_) continue;
    next_poll_ = work_left_ - kWorkBetweenPolls;
    job.poll();
  }
}

}  // namespace xorboard::lights
