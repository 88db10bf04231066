#include "survey/views.hpp"

#include <fmt/format.h>

#include <array>
#include <xorboard/support/heat_map.hpp>
#include <xorboard/support/long_numbers.hpp>

#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

/// A picture shows a longer sequence in several lines.
constexpr std::uint64_t kLongestUnfolded = 20;

std::optional<double> shade(const SurveyRow& row, Value value) {
  if (value == Value::kFewest) return row.fewest;
  if (value == Value::kNullity) return row.count.nullity;
  if (!row.count.solvable) return std::nullopt;
  return bits_in(row.count);
}

}  // namespace

TableWriter::TableWriter(const SurveySizes& sizes, const Layout& layout, Output& out,
                         const Options& options)
    : terms_{sizes, layout.value},
      layout_(layout),
      out_(out),
      json_(out.sink()),
      options_(options) {
  if (layout.view == View::kCsv) out_.line(csv_header(layout.columns));
  if (layout.view == View::kJson) json_.begin_object().key("table").begin_array();
}

void TableWriter::add(const SurveyRow& row) {
  if (stopped()) return;
  if (layout_.view == View::kBfile) {
    if (layout_.consecutive && !terms_.known(row)) stopped_at_ = terms_.index(row);
    return out_.line(terms_.line(row, options_));
  }
  if (layout_.view == View::kJson) {
    return question::write_json(row, layout_.columns.fewest, layout_.columns.count, json_);
  }
  out_.line(csv_line(row, layout_.columns));
}

void TableWriter::finish() {
  if (layout_.view == View::kJson) {
    json_.end_array();
    if (layout_.guessed != nullptr) question::write_law(layout_.guessed->law, json_);
    json_.end_object();
  }
  if (!stopped_at_) return;
  complain(fmt::format("the b-file stops before term {}, which is not known", *stopped_at_));
}

void draw_table(const SurveySizes& sizes, Value value, const std::string& title,
                const std::function<std::optional<SurveyRow>()>& next, const Sink& sink,
                const Options& options) {
  constexpr std::array kKeys = {"nullity", "log2 count", "fewest"};
  const Sides cols = sizes.cols.value_or(sizes.rows);
  HeatMap map{.rows = sizes.rows.last - sizes.rows.first + 1,
              .cols = cols.last - cols.first + 1,
              .title = title,
              .row_title = "rows",
              .col_title = "columns",
              .key_title = kKeys[static_cast<std::size_t>(value)],
              .first_row = sizes.rows.first,
              .first_col = cols.first,
              .logarithmic = value != Value::kFewest};
  const bool by_cols = indexed_by_cols(sizes);
  const bool folded = !sizes.cols || (is_sequence(sizes) && map.rows * map.cols > kLongestUnfolded);
  if (folded) {
    const Sides sides = by_cols ? cols : sizes.rows;
    map.cols = 10;
    while (5 * map.cols * map.cols <= sides.last - sides.first) map.cols *= 10;
    map.first_row = sides.first / map.cols;
    map.rows = sides.last / map.cols - map.first_row + 1;
    map.first_col = 0;
    const char* side = !sizes.cols ? "side" : by_cols ? "columns" : "rows";
    map.row_title = fmt::format("{} / {}", side, map.cols);
    map.col_title = fmt::format("{} mod {}", side, map.cols);
  }
  std::optional<SurveyRow> row = next();
  map.value = [&](std::uint64_t r, std::uint64_t c) -> std::optional<double> {
    r += map.first_row;
    c += map.first_col;
    if (!row) return std::nullopt;
    const bool here = folded ? (by_cols ? row->cols : row->rows) == r * map.cols + c
                             : row->rows == r && row->cols == c;
    if (!here) return std::nullopt;
    const std::optional<double> shown = shade(*row, value);
    row = next();
    return shown;
  };
  write_heat_map(map, sink, options);
}

}  // namespace xorboard::cli
