#include "survey/spot_check.hpp"

#include <fmt/format.h>

namespace xorboard::cli {

void spot_check(const Source& table, Survey request, const std::optional<Terms>& terms,
                const Options& options) {
  // Most sizes have nullity 0 under any rule, so it takes many rows to tell two rules apart.
  constexpr std::uint64_t kMostRows = 64;
  constexpr std::uint64_t kLeastRows = 2;
  constexpr double kMostCells = 2e6;
  constexpr double kMostCellsForFewest = 100;
  TableFile file(table, terms, options);
  double cells = 0;
  for (std::uint64_t checked = 0; checked < kMostRows; ++checked) {
    std::optional<SurveyRow> row = file.next();
    if (!row) return;
    Columns columns = file.columns().value_or(Columns());
    request.solid = request.solid || columns.layers;
    const double own = static_cast<double>(row->rows) * static_cast<double>(row->cols) *
                       (request.solid ? static_cast<double>(row->rows) : 1);
    cells += own;
    if (cells > kMostCells && checked >= kLeastRows) return;
    if (terms && !terms->known(*row)) continue;
    request.sizes = {{row->rows, row->rows}};
    if (row->cols != row->rows) request.sizes.cols = {row->cols, row->cols};
    request.fewest = columns.fewest = row->fewest && own <= kMostCellsForFewest;
    SurveyRow again = survey(request, options).at(0);
    if (!request.fewest) again.fewest = row->fewest;
    const auto line = [&](const SurveyRow& each) {
      return terms ? terms->line(each, options) : csv_line(each, columns);
    };
    if (line(again) == line(*row)) continue;
    throw InputError(
        file.place() +
        fmt::format("this table is of another survey: it has {}, where this one gives {}; "
                    "merge only the shards of one survey, and give its ",
                    quote(line(*row)), quote(line(again))) +
        mention("rule") + ", " + mention("states") + " and " + mention("wrap"));
  }
}

}  // namespace xorboard::cli
