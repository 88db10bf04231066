// A survey's table and its lines of CSV.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <xorboard/support/messages.hpp>
#include <xorboard/survey.hpp>
#include <xorboard/text.hpp>

namespace xorboard::cli {

/// Each starts with the choices of its flag, in their order.
enum class View { kCsv, kBfile, kJson, kPicture };
enum class Value { kNullity, kCount, kFewest };

std::string_view name_of(Value value);

/// The columns beside rows, cols, nullity and solvable.
struct Columns {
  bool fewest = false;
  bool count = false;
  bool layers = false;
  bool operator==(const Columns&) const = default;
};

/// Both are without a line end.
std::string csv_header(Columns columns);
std::string csv_line(const SurveyRow& row, Columns columns);
/// Gives nothing for a line that `csv_line` could not have made.
std::optional<SurveyRow> parse_csv_line(std::string_view line, Columns columns);

}  // namespace xorboard::cli
