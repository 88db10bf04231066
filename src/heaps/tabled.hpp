// A game with no closed law: its values are tabulated until they prove a period.
#pragma once

#include <fmt/format.h>

#include "heaps/analysis.hpp"
#include "impartial/periods.hpp"
#include "impartial/value_row.hpp"
#include "impartial/work.hpp"
#include "xorboard/error.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::heaps {

/// `Row` finds the values, and has the members of impartial::SplitTable.
template <class Row>
class Tabled : public Analysis {
 public:
  template <class Rule>
  Tabled(const Rule& rule, Job& job) : Analysis(job), row_(rule, job) {}

  void cover(std::uint64_t largest) override {
    // So much is spent on a period for a heap out of reach: a few seconds, and enough for .354.
    constexpr double kMostSearched = 2e9;
    constexpr std::uint64_t kLongestSearched = 1 << 25;
    const bool provable = window(kLongestSearched).has_value();
    while (!period_ && size() <= largest) {
      const bool sampling = size() < Row::kSample;
      std::uint64_t goal = std::min(largest + 1, provable || sampling ? next_try_ : UINT64_MAX);
      if (sampling) goal = std::min(goal, Row::kSample);
      const bool far = row_.cost(largest + 1) > impartial::kMostWork;
      // A game whose very sample is dear has large values, and no period that could be found.
      const double budget =
          sampling && largest > impartial::kMostHeaps ? kMostSearched / 10 : kMostSearched;
      const double searched =
          std::max(row_.cost(goal) / budget, static_cast<double>(goal) / kLongestSearched);
      if (far && (searched > 1 || !(provable || sampling))) refuse(largest, provable);
      Job::Phase phase(job_, far ? "looking for a period" : "valuing");
      const double each =
          far ? searched / static_cast<double>(goal) : 1 / (static_cast<double>(largest) + 1);
      row_.extend(goal, {}, [&] { phase.report(each * static_cast<double>(size())); });
      try_for_period();
    }
  }

  std::uint64_t cover_within(double steps, std::uint64_t most) override {
    for (std::uint64_t reach = 0, next = 64; !period_; next += next / 4) {
      if (next > most || row_.cost(next) > steps) return reach;
      cover(reach = next);
    }
    return most;
  }

  Word value(std::uint64_t heap) override { return row_.values()[folded(heap, period_)]; }

  Period period(const Deadline& deadline) override {
    if (!window(impartial::kMostHeaps)) throw LimitError(why_no_period());
    Job::Phase phase(job_, "looking for a period");
    // A few values come whatever the time.
    for (Deadline limit; !period_; limit = deadline) {
      if (limit.passed() || next_try_ > impartial::kMostHeaps) {
        if (prove(size()); period_) break;
        const Message found = fmt::format("the values to heap {} prove no period", size() - 1);
        if (!limit.passed()) throw LimitError(found + ", and a table can hold no more");
        throw LimitError(found + "; a longer " + mention("time_limit") + " would look further");
      }
      row_.extend(next_try_, limit, [&] {
        phase.report(1 - deadline.seconds_left() / std::max(job_.options().time_limit, 1e-9));
      });
      try_for_period();
    }
    return *period_;
  }

  Values release(std::uint64_t largest) override {
    cover(largest);
    if (!period_) prove(largest + 1);
    const auto values = std::make_shared<const Buffer<typename Row::Value>>(row_.release());
    return {[values, period = period_](std::uint64_t heap) -> Word {
              return (*values)[folded(heap, period)];
            },
            period_};
  }

 protected:
  /// Of `size` values from heap 0, how many at the end prove a period by coming round again.
  /// Nothing if no number does.
  [[nodiscard]] virtual std::optional<std::uint64_t> window(std::uint64_t size) const = 0;
  /// For a game that never has a window.
  [[nodiscard]] virtual std::string why_no_period() const = 0;

  Row row_;
  std::optional<Period> period_;

 private:
  static std::uint64_t folded(std::uint64_t heap, const std::optional<Period>& period) {
    if (!period || heap < period->start + period->period) return heap;
    return period->start + (heap - period->start) % period->period;
  }

  [[nodiscard]] std::uint64_t size() const { return row_.values().size(); }

  void prove(std::uint64_t values) {
    const auto last = window(values);
    if (!last) return;
    // Heap 0 has no part in a proof, but may fit the period.
    const auto known = row_.values();
    const auto found = impartial::recurrence(known.subspan(1, values - 1), *last);
    if (!found) return;
    const bool from_zero = found->start == 0 && known[found->length] == 0;
    period_ = Period{found->length, from_zero ? 0 : found->start + 1};
  }

  /// A try reads the whole table, so one is made only each time that has grown by an eighth.
  void try_for_period() {
    if (size() < next_try_) return;
    prove(next_try_);
    next_try_ = std::max(next_try_, size()) + next_try_ / 8;
  }

  [[noreturn]] void refuse(std::uint64_t largest, bool searched) {
    const auto cost = [&](std::uint64_t heap) { return row_.cost(heap + 1); };
    throw LimitError(fmt::format(
        "no law answers here{}, so heap {} is out of reach; it can go up to heap {}",
        searched ? fmt::format(" and the values to heap {} prove no period", size() - 1) : "",
        largest, std::max(impartial::reach_of(cost), size() - 1)));
  }

  std::uint64_t next_try_ = 256;
};

}  // namespace xorboard::heaps
