// The questions about a game: its values, its period and its law.
#include <fmt/format.h>

#include "heaps/analysis.hpp"
#include "impartial/patterns.hpp"
#include "impartial/value_row.hpp"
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
  made.size_ = size;
  made.value_ = std::move(values.value);
  made.proved_ = values.proved;
  return made;
}

std::optional<Law> guess(const Table& table, const Options& options) {
  Job job(options);
  const auto first = [&](std::uint64_t heaps) {
    std::vector<Word> values(heaps);
    for (std::uint64_t i = 0; i < heaps; ++i) values[i] = table.value(i + 1);
    return values;
  };
  std::optional<impartial::Period> proved;
  if (table.proved_) {
    const std::uint64_t skipped = std::max<std::uint64_t>(table.proved_->start, 1) - 1;
    if (skipped + table.proved_->period <= table.size()) {
      proved = {static_cast<std::size_t>(skipped), static_cast<std::size_t>(table.proved_->period)};
    }
  }
  const std::uint64_t heaps = proved ? proved->start + proved->length : table.size();
  const auto memory = job.reserve((proved ? 1 : 3) * sizeof(Word) * static_cast<double>(heaps),
                                  "looking for a law");
  if (proved) return impartial::periodic_law(*proved, first(heaps), "heap", true);
  return impartial::row_law(first(heaps), "heap", job);
}

}  // namespace xorboard::heaps
