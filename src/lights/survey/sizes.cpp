// Which sizes a shard holds. Files and job scripts rely on this, so it must never change.
#include <fmt/format.h>

#include <algorithm>

#include "xorboard/error.hpp"
#include "xorboard/survey.hpp"

namespace xorboard {
namespace {

std::uint64_t checked_count(const Sides& sides) {
  if (sides.first > sides.last) {
    throw InputError(fmt::format("the sides {}..{} run backwards; put the smaller first",
                                 sides.first, sides.last));
  }
  if (sides.first == 0) throw InputError("a survey's sides start at 1, not 0");
  if (sides.last > kMaxSide) {
    throw LimitError(fmt::format("the side {} is past the limit of 10^18", sides.last));
  }
  return sides.last - sides.first + 1;
}

/// The place in the whole table of the shard's size from round `round` of the deal. Each round
/// gives one size to every shard. A size's cost follows its powers of 2, so each round starts at
/// another shard, by multiples of the golden ratio, which fall in step with no period.
std::uint64_t dealt(const Survey& request, std::uint64_t round) {
  const std::uint64_t turn = round * 0x9e3779b97f4a7c15;
  const auto start = static_cast<std::uint64_t>(Exponent{turn} * request.shards >> 64);
  return round * request.shards + (request.shard + start) % request.shards;
}

}  // namespace

std::uint64_t survey_length(const Survey& request) {
  const SurveySizes& sizes = request.sizes;
  const Exponent total =
      Exponent{checked_count(sizes.rows)} * (sizes.cols ? checked_count(*sizes.cols) : 1);
  if (total > kMaxSurveySizes) {
    throw LimitError(fmt::format(
        "this survey has {} sizes, but the limit is 10^9; split it into several", decimal(total)));
  }
  if (request.shard >= request.shards || request.shards > kMaxSurveySizes) {
    throw InputError(fmt::format("there is no shard {} of {}; there can be 1 to 10^9 shards",
                                 request.shard + 1, request.shards));
  }
  const auto rounds = static_cast<std::uint64_t>(total / request.shards);
  const std::uint64_t length = rounds + (dealt(request, rounds) < total ? 1 : 0);
  return length - std::min(length, request.skip);
}

std::pair<std::uint64_t, std::uint64_t> survey_size(const Survey& request, std::uint64_t index) {
  if (const std::uint64_t length = survey_length(request); index >= length) {
    throw InputError(fmt::format("this survey has {} rows, and no row {}", length, index + 1));
  }
  const std::uint64_t place = dealt(request, request.skip + index);
  const auto& [rows, cols] = request.sizes;
  if (!cols) return {rows.first + place, rows.first + place};
  const std::uint64_t width = cols->last - cols->first + 1;
  return {rows.first + place / width, cols->first + place % width};
}

}  // namespace xorboard
