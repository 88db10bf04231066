// The forms in which a survey's table is shown.
#pragma once

#include <functional>
#include <xorboard/support/question.hpp>

#include "framework/output.hpp"
#include "survey/bfile.hpp"

namespace xorboard::cli {

struct Layout {
  View view = View::kCsv;
  Value value = Value::kNullity;  ///< what a b-file or a picture shows
  Columns columns;
  /// A b-file's indices are consecutive, so it ends where a term is not known. A shard's are not.
  bool consecutive = false;
  /// With --guess, the plan that holds the law.
  const question::SurveyPlan* guessed = nullptr;
};

/// Writes any view but the picture, as the rows come.
class TableWriter {
 public:
  TableWriter(const SurveySizes& sizes, const Layout& layout, Output& out, const Options& options);
  void add(const SurveyRow& row);
  /// Whether a b-file has stopped, and takes no more rows.
  [[nodiscard]] bool stopped() const { return stopped_at_.has_value(); }
  void finish();

 private:
  Terms terms_;
  std::optional<std::uint64_t> stopped_at_;
  Layout layout_;
  Output& out_;
  JsonWriter json_;
  const Options& options_;
};

/// `next` gives the rows in order, and then nothing.
void draw_table(const SurveySizes& sizes, Value value, const std::string& title,
                const std::function<std::optional<SurveyRow>()>& next, const Sink& sink,
                const Options& options);

}  // namespace xorboard::cli
