#include "survey/table_file.hpp"

#include <fmt/format.h>

namespace xorboard::cli {
namespace {

/// Passes over comments, but for those that stand for a term of a b-file.
std::optional<std::string_view> next_line(TextReader& reader) {
  std::optional<std::string_view> line = reader.line();
  while (line && (line->empty() || (line->front() == '#' && !looks_like_term(*line)))) {
    line = reader.line();
  }
  return line;
}

std::optional<Columns> parse_header(std::string_view line) {
  for (unsigned set = 0; set < 8; ++set) {
    const Columns columns{(set & 1) != 0, (set & 2) != 0, (set & 4) != 0};
    if (line == csv_header(columns)) return columns;
  }
  return std::nullopt;
}

}  // namespace

std::optional<View> view_of(const Source& source, const Options& options) {
  // JSON is one long line, so its start is looked for in a block.
  TextReader blocks(source, options);
  const std::string_view start = blocks.block();
  const std::size_t first = start.find_first_not_of(" \t\n");
  if (first != std::string_view::npos && start[first] == '{') return View::kJson;
  TextReader lines(source, options);
  const std::optional<std::string_view> line = next_line(lines);
  if (!line) return std::nullopt;
  return looks_like_term(*line) ? View::kBfile : View::kCsv;
}

TableFile::TableFile(const Source& source, const std::optional<Terms>& terms,
                     const Options& options)
    : source_(source), terms_(terms), lines_(source, options) {
  if (terms) {
    columns_ = {terms->value == Value::kFewest, terms->value == Value::kCount};
  } else if (view_of(source, options) == View::kJson) {
    json_.emplace(source, options);
  } else {
    const std::string_view header = next_line(lines_).value_or("");
    const std::optional<Columns> columns = parse_header(header);
    if (!columns) {
      throw InputError(place() + fmt::format("a survey's table starts with {}, not {}",
                                             csv_header({}), quote(header)));
    }
    columns_ = *columns;
  }
}

std::optional<SurveyRow> TableFile::next() {
  try {
    if (json_) return json_->next();
  } catch (const InputError& error) {
    throw InputError(error.message() + place());
  }
  const std::optional<std::string_view> line = next_line(lines_);
  if (!line) return std::nullopt;
  std::optional<SurveyRow> row = terms_ ? terms_->parse(*line) : parse_csv_line(*line, columns_);
  if (row) return row;
  throw InputError(place() + quote(*line) + " is not " +
                   (terms_ ? "a term of a b-file of " + mention("value", name_of(terms_->value))
                           : "a row of " + csv_header(columns_)));
}

}  // namespace xorboard::cli
