// The questions about a game: its values, its period and its law.
#include <fmt/format.h>

#include "heaps/analysis.hpp"
#include "impartial/value_row.hpp"
#include "laws/guess.hpp"
#include "xorboard/error.hpp"

namespace xorboard::heaps {

Period period(const Game& game, const Options& options) {
  Job job(options);
  return Rules::of(game).analyse(job)->period(Deadline(options.time_limit));
}

std::uint64_t Table::value(std::uint64_t heap) const {
  if (heap > size_) throw InputError(fmt::format("this table ends at heap {}", size_));
  return heap == 0 ? 0 : value_(heap);
}

Table table(const Game& game, std::uint64_t size, const Options& options) {
  Job job(options);
  const auto analysis = Rules::of(game).analyse(job);
  if (size > impartial::kMostHeaps) {
    analysis->cover(std::min(size, kMaxSide));  // whose refusal names a nearer end
    throw LimitError(fmt::format("a table can go up to heap {}", impartial::kMostHeaps));
  }
  Analysis::Values values = analysis->release(size);
  Table made;
  made.game_ = game;
  made.size_ = size;
  made.value_ = std::move(values.value);
  made.proved_ = values.proved;
  return made;
}

std::optional<Law> guess(const Table& table, const Options& options) {
  Job job(options);
  laws::Values values{
      .cols = table.size(),
      .at = [&](std::uint64_t i) { return static_cast<laws::Small>(table.value_(i + 1)); },
      .asked = table.size(),
      .unit = "heap",
      .largest_named = Rules::of(table.game_).largest_named};
  if (values.cols == 0) return {};
  if (table.proved_) {
    const std::uint64_t skipped = std::max<std::uint64_t>(table.proved_->start, 1) - 1;
    return periodic_law(skipped, table.proved_->period, values, true);
  }
  // A table takes up to four bytes a heap, and twice that while it grows.
  const auto most = static_cast<std::uint64_t>(std::min(0x1p24, job.room() / 32));
  const auto analysis = Rules::of(table.game_).analyse(job);
  if (most > values.cols)
    values.cols = std::max(values.cols, analysis->cover_within(laws::kStepsForALongerTable, most));
  if (values.cols > values.asked)
    values.at = [&](std::uint64_t i) { return static_cast<laws::Small>(analysis->value(i + 1)); };
  const std::optional<laws::Guess> found = laws::guess(values, job);
  return found ? std::optional(found->law) : std::nullopt;
}

}  // namespace xorboard::heaps
