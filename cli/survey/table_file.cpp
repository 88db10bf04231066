#include "survey/table_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include <xorboard/support/names.hpp>
#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

/// `line` as a survey writes it, whatever a spreadsheet has done to it.
std::string as_written(std::string_view line, std::string_view separator) {
  std::vector<std::string> fields = split_fields(line);
  for (std::string& field : fields)
    std::ranges::transform(field, field.begin(), [](unsigned char c) { return std::tolower(c); });
  return fmt::format("{}", fmt::join(fields, separator));
}

/// Passes over comments, but for those that stand for a term of a b-file.
std::optional<std::string> next_line(TextReader& reader, bool terms) {
  while (const auto line = reader.line()) {
    const std::size_t start = line->find_first_not_of(" \t,;");
    if (start == std::string_view::npos) continue;
    if ((*line)[start] != '#') return as_written(*line, terms ? " " : ",");
    if (std::string comment = as_written(*line, " "); looks_like_term(comment)) return comment;
  }
  return std::nullopt;
}

/// Whether `line` is neither a header nor the start of a row or a term.
bool is_title(std::string_view line) {
  const bool numbers = line.find_first_not_of("0123456789, -") > line.find_first_of(", ") + 1;
  return line.find("cols") == std::string_view::npos && !line.starts_with('#') && !numbers;
}

/// The first line below the titles, which get a note if they are to be `noted`.
std::optional<std::string> first_line(TextReader& reader, bool terms,
                                      const Source* noted = nullptr) {
  std::optional<std::string> line = next_line(reader, terms);
  for (; line && is_title(*line); line = next_line(reader, terms)) {
    if (noted != nullptr)
      complain("note: " + at(*noted, reader.line_number()).text() + "skipped this line as a title");
  }
  return line;
}

/// JSON is one long line, so its start is looked for in a block.
bool is_json(const Source& source, const Options& options) {
  TextReader blocks(source, options);
  const std::string_view start = blocks.block();
  const std::size_t first = start.find_first_not_of(" \t\n");
  return first != std::string_view::npos && start[first] == '{';
}

}  // namespace

std::optional<View> view_of(const Source& source, const Options& options) {
  if (is_json(source, options)) return View::kJson;
  TextReader lines(source, options);
  const std::optional<std::string> line = first_line(lines, true, &source);
  if (!line) return std::nullopt;
  const bool two_fields = line->starts_with('#') || std::ranges::count(*line, ' ') == 1;
  return two_fields && looks_like_term(*line) ? View::kBfile : View::kCsv;
}

TableFile::TableFile(const Source& source, const std::optional<Terms>& terms,
                     const Options& options)
    : source_(source), terms_(terms), lines_(source, options) {
  if (terms) {
    columns_ = {terms->value == Value::kFewest, terms->value == Value::kCount};
  } else if (is_json(source, options)) {
    json_.emplace(source, options);
  } else {
    const std::string header = first_line(lines_, false).value_or("");
    labelled_ = header.starts_with(',');  // as pandas and R save it
    for (unsigned set = 0; set < 8; ++set) {
      const Columns columns{(set & 1) != 0, (set & 2) != 0, (set & 4) != 0};
      if (header.substr(labelled_ ? 1 : 0) == csv_header(columns)) columns_ = columns;
    }
    if (!columns_) {
      throw InputError(place() + fmt::format("a survey's table starts with {}, not {}",
                                             csv_header({}), quote(header)));
    }
  }
}

// The cells go through the reader of CSV, so that both forms take the same values.
std::optional<std::string> TableFile::next_of_json(RowReader& json) {
  const std::optional<RowReader::Record> record = json.next_record("table");
  if (!record) return std::nullopt;
  const auto find = [&](std::string_view key) {
    return std::ranges::find(*record, key, &RowReader::Record::value_type::first);
  };
  const auto has = [&](std::string_view key) { return find(key) != record->end(); };
  if (!columns_) columns_ = {has("fewest"), has("factored"), has("layers")};
  std::vector<std::string> cells;
  for (const char* key : {"layers", "rows", "cols", "nullity", "solvable", "fewest", "factored"}) {
    if (has(key)) cells.push_back(find(key)->second);
  }
  return fmt::format("{}", fmt::join(cells, ","));
}

std::optional<SurveyRow> TableFile::next() {
  std::optional<std::string> line = json_ ? next_of_json(*json_)
                                    : lines_.line_number() == 0
                                        ? first_line(lines_, true)
                                        : next_line(lines_, terms_.has_value());
  if (!line) return std::nullopt;
  if (labelled_) line->erase(0, line->find(',') + 1);
  const Columns columns = columns_.value_or(Columns());
  std::optional<SurveyRow> row = terms_ ? terms_->parse(*line) : parse_csv_line(*line, columns);
  if (row) return row;
  throw InputError(place() + quote(*line) + " is not " +
                   (terms_ ? "a term of a b-file of " + mention("value", name_of(terms_->value))
                           : "a row of " + csv_header(columns)));
}

}  // namespace xorboard::cli
