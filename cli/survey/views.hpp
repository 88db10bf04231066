// The forms in which a survey's table is shown.
#pragma once

#include <functional>
#include <xorboard/json.hpp>

#include "framework/output.hpp"
#include "survey/table.hpp"

namespace xorboard::cli {

/// Each starts with the choices of its flag, in their order.
enum class View { kCsv, kBfile, kJson, kPicture };
enum class Value { kNullity, kCount, kFewest };

struct Layout {
  View view = View::kCsv;
  Value value = Value::kNullity;  ///< what a b-file or a picture shows
  Columns columns;
};

/// Whether the sizes differ in one number alone, which can then be a b-file's index.
bool is_sequence(const SurveySizes& sizes);

/// Writes any view but the picture, as the rows come.
class TableWriter {
 public:
  TableWriter(const SurveySizes& sizes, const Layout& layout, Output& out, const Options& options);
  void add(const SurveyRow& row);
  void finish();

 private:
  void add_bfile_line(const SurveyRow& row);

  bool indexed_by_cols_;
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
