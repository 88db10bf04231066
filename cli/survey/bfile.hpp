// The OEIS's form of a sequence: a line "index value" for each term.
#pragma once

#include "survey/table.hpp"

namespace xorboard::cli {

/// Whether the sizes differ in one number alone, which can then be a b-file's index.
bool is_sequence(const SurveySizes& sizes);
bool indexed_by_cols(const SurveySizes& sizes);
/// Whether an index means the same size in both.
bool same_sequence(const SurveySizes& a, const SurveySizes& b);

/// The terms of one survey.
struct Terms {
  SurveySizes sizes;
  Value value = Value::kNullity;

  [[nodiscard]] std::uint64_t index(const SurveyRow& row) const;
  [[nodiscard]] bool known(const SurveyRow& row) const;
  /// Without a line end. A term that is not known gets a comment.
  [[nodiscard]] std::string line(const SurveyRow& row, const Options& options) const;
  /// A row that has this value alone. Nothing for a line that `line` could not have made.
  [[nodiscard]] std::optional<SurveyRow> parse(std::string_view line) const;
};

/// Whether `line` starts as a term does, or is the comment for one that is not known.
bool looks_like_term(std::string_view line);

}  // namespace xorboard::cli
