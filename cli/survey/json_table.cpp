#include "survey/json_table.hpp"

#include <nlohmann/json.hpp>

namespace xorboard::cli {
namespace {

[[noreturn]] void refuse_json(char found) {
  throw InputError(found == 0
                       ? "this table is cut short"
                       : R"(a survey's JSON is {"table": [...]}, with an object for each row)");
}

}  // namespace

char JsonTable::take() {
  if (block_.empty()) block_ = reader_.block();
  if (block_.empty()) return 0;
  const char taken = block_.front();
  block_.remove_prefix(1);
  if (taken == '\n') ++line_;
  return taken;
}

char JsonTable::take_past_space() {
  char taken = take();
  while (taken == ' ' || taken == '\t' || taken == '\n') taken = take();
  return taken;
}

void JsonTable::expect(std::string_view characters) {
  for (const char wanted : characters) {
    if (const char taken = take_past_space(); taken != wanted) refuse_json(taken);
  }
}

std::optional<SurveyRow> JsonTable::next() {
  constexpr std::size_t kLongestRow = 1 << 12;
  const bool first = !columns_;
  if (first) expect(R"({"table":[)");
  const char start = take_past_space();
  if (start == ']') {
    expect("}");
    if (take_past_space() != 0) throw InputError("there is more after the table");
    return std::nullopt;
  }
  if (start != (first ? '{' : ',')) refuse_json(start);
  if (!first) expect("{");
  // No value of a row holds a brace, so the first one ends it.
  std::string object = "{";
  while (object.back() != '}') {
    object += take();
    if (object.back() == 0 || object.size() > kLongestRow) refuse_json(object.back());
  }
  return parse_row(object);
}

// The cells go through the reader of CSV, so that both forms take the same values.
SurveyRow JsonTable::parse_row(const std::string& object) {
  const auto members = nlohmann::json::parse(object, nullptr, false);
  if (!columns_)
    columns_ = {members.contains("fewest"), members.contains("factored"),
                members.contains("layers")};
  std::string line;
  for (const char* key : {"layers", "rows", "cols", "nullity", "solvable", "fewest", "factored"}) {
    const auto cell = members.find(key);
    if (cell == members.end()) continue;
    if (!cell->is_null()) line += cell->is_string() ? cell->get<std::string>() : cell->dump();
    line += ',';
  }
  if (!line.empty()) line.pop_back();
  std::optional<SurveyRow> row = parse_csv_line(line, *columns_);
  if (!row) throw InputError(quote(object) + " is not a row of " + csv_header(*columns_));
  return std::move(*row);
}

}  // namespace xorboard::cli
