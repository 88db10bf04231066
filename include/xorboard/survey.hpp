// Tables of the all-lit board over many sizes. Each function throws InputError for a survey with
// no meaning, and LimitError for one of more than `kMaxSurveySizes`.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "xorboard/count.hpp"
#include "xorboard/options.hpp"
#include "xorboard/puzzle.hpp"

namespace xorboard {

inline constexpr std::uint64_t kMaxSurveySizes = 1'000'000'000;

/// The sides from `first` to `last`, both included.
struct Sides {
  std::uint64_t first = 1;
  std::uint64_t last = 1;
  bool operator==(const Sides&) const = default;
};

/// The table's order is by rows, and then by columns.
struct SurveySizes {
  Sides rows;
  /// Without these, the boards are square. Cubes have none.
  std::optional<Sides> cols;
  bool operator==(const SurveySizes&) const = default;
};

struct Survey {
  SurveySizes sizes;
  Rule rule = Stencil{};  ///< a Stencil or Cross
  unsigned states = 2;
  Wrap wrap = Wrap::kNone;
  /// Also search for the fewest presses, for up to `Options::time_limit` a size.
  bool fewest = false;
  /// Do only part `shard`, counted from 0, of `shards` balanced parts. Together they hold each size
  /// once, and every release deals the sizes alike.
  std::uint64_t shard = 0;
  std::uint64_t shards = 1;
  /// Leave out this many of the shard's first sizes, to go on where an earlier call stopped.
  std::uint64_t skip = 0;
  /// Solid cubes in place of squares.
  bool solid = false;
};

struct SurveyRow {
  std::uint64_t rows = 0;
  std::uint64_t cols = 0;
  /// Its `method` is empty, since sizes share their work.
  Count count;
  /// With `Survey::fewest`, where the board is solvable and the number is proved.
  std::optional<std::uint64_t> fewest;
  /// With `Survey::fewest`, where the board is solvable: the fewest presses lie between these.
  std::uint64_t lower_bound = 0;
  std::uint64_t upper_bound = 0;
  /// With `Survey::solid`. `rows` is then that of one layer.
  std::optional<std::uint64_t> layers;
};

/// Reads "1..1000" (squares), "7x1..500" or "1..100x1..100".
[[nodiscard]] SurveySizes parse_survey_sizes(std::string_view text);

/// How many rows `survey` gives.
[[nodiscard]] std::uint64_t survey_length(const Survey& request);

/// The rows and columns of the board in row `index` of those that `survey` gives.
[[nodiscard]] std::pair<std::uint64_t, std::uint64_t> survey_size(const Survey& request,
                                                                  std::uint64_t index);

/// The rows, in the table's order.
[[nodiscard]] std::vector<SurveyRow> survey(const Survey& request, const Options& options = {});

/// Gives the same rows to `take` as they become known, on the calling thread. An exception from it
/// passes to the caller.
void stream_survey(const Survey& request,
                   const std::function<void(std::span<const SurveyRow>)>& take,
                   const Options& options = {});

}  // namespace xorboard
