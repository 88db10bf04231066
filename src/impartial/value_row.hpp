#pragma once

#include <algorithm>
#include <span>

#include "base/job.hpp"

namespace xorboard::impartial {

/// The most heaps that a table holds, so that a distance between two fits 32 bits.
inline constexpr std::uint64_t kMostHeaps = 4'000'000'000;

/// What a refusal for memory names.
inline constexpr const char* kTableOfValues = "the table of values";

/// Room for the values of heaps from 0 up, which grows within a job's memory limit.
template <class Value>
class ValueRow {
 public:
  explicit ValueRow(Job& job) : job_(job), memory_(job) {}

  void make_room(std::uint64_t size) {
    if (size <= values_.size()) return;
    const std::uint64_t ample = values_.size() + values_.size() / 2;
    if (size < ample && job_.has_room(static_cast<double>(ample) * sizeof(Value))) size = ample;
    Job::Reservation memory =
        job_.reserve(static_cast<double>(size) * sizeof(Value), kTableOfValues);
    Buffer<Value> larger(size);
    std::ranges::copy(values_, larger.begin());
    values_ = std::move(larger);
    memory_ = std::move(memory);
  }

  Value& operator[](std::size_t heap) { return values_[heap]; }
  const Value& operator[](std::size_t heap) const { return values_[heap]; }
  [[nodiscard]] std::span<const Value> first(std::size_t size) const {
    return {values_.data(), size};
  }
  Buffer<Value> release() { return std::move(values_); }

 private:
  Job& job_;
  Job::Reservation memory_;
  Buffer<Value> values_;
};

}  // namespace xorboard::impartial
