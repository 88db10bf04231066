#include "impartial/patterns.hpp"

#include <fmt/format.h>

namespace xorboard::impartial {
namespace {

/// A period of the values' differences, over which they rise.
std::optional<Period> rising_period(std::span<const Word> values) {
  std::vector<Word> differences(values.size() - 1);
  for (std::size_t i = 0; i < differences.size(); ++i) differences[i] = values[i + 1] - values[i];
  const auto period = likely_period(differences);
  if (!period || values[period->start + period->length] <= values[period->start]) return {};
  return period;
}

}  // namespace

Law periodic_law(Period period, std::span<const Word> values, std::string_view unit, bool proved) {
  constexpr std::size_t kMostShown = 24;
  std::string text = fmt::format("period {} from {} {}:", period.length, unit, period.start + 1);
  for (const Word value : values.subspan(period.start, std::min(period.length, kMostShown))) {
    text += fmt::format(" {}", value);
  }
  return {"periodic", period.length > kMostShown ? text + " ..." : text, proved};
}

std::optional<Law> row_law(std::span<const Word> values, std::string_view unit, Job& job,
                           const std::function<std::optional<Law>()>& known) {
  constexpr std::size_t kManyPeriods = 6;
  if (values.empty()) return {};
  std::optional<Law> repeating;
  std::optional<Period> period = likely_period(values);
  const bool rising = !period;
  if (rising) period = rising_period(values);
  if (period) {
    Law law = periodic_law(*period, values, unit, false);
    if (rising) {
      law.kind = "arithmetic-periodic";
      law.text += fmt::format(", rising by {} each period",
                              values[period->start + period->length] - values[period->start]);
    }
    if (period->start == 0 && kManyPeriods * period->length <= values.size()) return law;
    repeating = std::move(law);
  }
  if (auto law = known ? known() : std::nullopt) return law;
  const auto value = [&](std::uint64_t i) { return Natural(values[i]); };
  // A digit sum can mimic a short period, so a trait must explain the values with a smaller table.
  const std::uint64_t most = period && !rising ? period->start + period->length - 1 : values.size();
  auto law = row_dependence(values.size(), value, fmt::format("{} n", unit), "n", job, most);
  return law ? law : repeating;
}

}  // namespace xorboard::impartial
