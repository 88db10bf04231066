#include "impartial/split_table.hpp"

#include <fmt/format.h>

#include <atomic>
#include <cmath>

#include "xorboard/error.hpp"

namespace xorboard::impartial {

void SplitTable::extend(std::uint64_t size, const Deadline& deadline,
                        const std::function<void()>& report) {
  row_.make_room(size + kernels::kHeapLanes);
  while (size_ < size && !deadline.passed()) {
    if (size_ >= review_size_ || mask_.rare_heaps >= review_rare_) review_mask();
    const std::uint64_t end = std::min(size, review_size_);
    if (front_) {
      append_by_mask(end, deadline, report);
    } else {
      for (const std::uint64_t stop = std::min(end, size_ + 16); size_ < stop;) append_plainly();
    }
    report();
  }
}

// Roughly nanoseconds on one core: with AVX-512, Grundy's game, .6, .007 and .354 took from one to
// two and a half times as long.
double SplitTable::cost_under(const Mask& mask, double heaps) const {
  const auto splits = static_cast<double>(rule_.to_two.size());
  const double values = std::exp2(std::bit_width(any_));
  const double each = 20 + static_cast<double>(rule_.to_one.size());
  if (rule_.to_two.empty()) return heaps * each;
  if (!mask.helps) return heaps * (each + 8 * values + splits * heaps / 32);
  const double partners = splits * static_cast<double>(mask.rare_heaps);
  return heaps * (each + values / 4 + partners * std::max(values, 128.0) / 3000);
}

double SplitTable::cost(std::uint64_t size) {
  if (size > kMostHeaps) return HUGE_VAL;
  if (!sample_mask_ && size_ >= kSample) sample_mask_ = best_mask(rule_, row_.first(kSample));
  const auto heaps = static_cast<double>(size);
  // The sample's word stands, unless the game has since grown much harder.
  return std::max(cost_under(sample_mask_.value_or(Mask{}), heaps), cost_under(mask_, heaps) / 8);
}

void SplitTable::review_mask() {
  mask_ = best_mask(rule_, values());
  review_size_ = size_ + (mask_.helps ? size_ : size_ / 4);
  review_rare_ = mask_.helps ? 2 * mask_.rare_heaps + 64 : UINT64_MAX;
  front_.reset();
  checker_.reset();
  if (!mask_.helps) return;
  front_ = std::make_unique<Front>(rule_, mask_, values(), job_);
  checker_ = std::make_unique<Checker>(rule_, mask_, values(), job_);
}

// A few pairs give most options. Each value that they miss is then sought alone, on vectors.
void SplitTable::append_plainly() {
  const std::uint64_t heap = size_;
  const Value* values = &row_[0];
  const unsigned width = std::bit_width(any_);
  const std::uint64_t few = (Word{8} << width) / std::max<std::size_t>(1, rule_.to_two.size());
  mex_.reset(width);
  if (std::ranges::binary_search(rule_.to_none, heap)) mex_.mark(0);
  for (const unsigned taken : rule_.to_one) {
    if (taken < heap) mex_.mark(values[heap - taken]);
  }
  for (const unsigned taken : rule_.to_two) {
    const std::uint64_t last = std::min(few, rule_.most_of_smaller(heap, taken));
    mex_.mark_each(std::span(values + 1, last), [=](const Value& smaller) {
      return smaller ^ values[heap - taken - (&smaller - values)];
    });
  }
  Word value = mex_.least_unmarked();
  while (mex_.marked(value) || rule_.find_split(values, heap, static_cast<Value>(value), few + 1)) {
    ++value;
  }
  if (value >= kValueLimit) {
    throw LimitError(fmt::format("the value of heap {} is past the limit of {}", heap, value - 1));
  }
  any_ |= row_[size_++] = static_cast<Value>(value);
}

// In each round one thread guesses the next stretch, while the others check the last. The first
// doubt ends the run: all before it is right, and all after it is thrown away.
void SplitTable::append_by_mask(std::uint64_t end, const Deadline& deadline,
                                const std::function<void()>& report) {
  using kernels::kHeapLanes;
  using kernels::kPieceHeaps;
  Value* values = &row_[0];
  for (std::uint64_t guessed = size_; size_ < end && !deadline.passed(); report()) {
    const std::uint64_t ahead =
        guessed < end ? std::min(stretch_, round_up(end - guessed, kHeapLanes)) : 0;
    const std::uint64_t pieces = ceil_div(guessed - size_, kPieceHeaps);
    front_->prepare(row_.first(guessed), ahead);
    checker_->prepare(row_.first(guessed), size_);
    const bool share = pieces > 2 && job_.threads() > 1;
    std::atomic<std::uint64_t> doubt = guessed;
    const auto guess = [&] {
      for (std::uint64_t at = 0; at < ahead && doubt == guessed; at += kHeapLanes) {
        front_->guess(values, guessed + at);
      }
    };
    const auto check = [&](std::uint64_t first, unsigned worker) {
      const std::uint64_t last = std::min<std::uint64_t>(first + kPieceHeaps, doubt);
      if (first >= last) return;
      const std::uint64_t found = checker_->first_doubt(first, last, worker);
      std::uint64_t least = doubt;
      while (found < last && found < least && !doubt.compare_exchange_weak(least, found)) {
      }
    };
    // One thread alone checks first, since a doubt spares it the guessing.
    job_.parallel_for(
        pieces + 1,
        [&](std::size_t task, unsigned worker) {
          const std::size_t piece = share ? (task + pieces) % (pieces + 1) : task;
          piece == pieces ? guess() : check(size_ + piece * kPieceHeaps, worker);
        },
        share);
    for (const std::uint64_t settled = doubt; size_ < settled; ++size_) any_ |= values[size_];
    if (size_ < guessed) {
      append_plainly();
      if (const std::uint64_t heap = size_ - 1; !mask_.common(heap, values[heap])) {
        front_->add_rare(heap, values[heap]);
        ++mask_.rare_heaps;
      }
      stretch_ = kHeapLanes;
      return;
    }
    guessed += ahead;
    stretch_ = std::min(2 * stretch_, Checker::kLongestStretch);
  }
}

}  // namespace xorboard::impartial
