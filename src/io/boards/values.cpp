// Boards in brackets, as JSON, Python, NumPy, C and MATLAB write them.
#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/boards/board_text.hpp"
#include "io/boards/marks.hpp"
#include "io/boards/rows.hpp"
#include "io/syntax/list.hpp"
#include "io/text/words.hpp"
#include "xorboard/support/text_reader.hpp"

namespace xorboard::io {
namespace {

using RowTexts = std::vector<std::string_view>;

/// "[X][O][X]" is a row, and "[1], [0]" a column. None if the values are not such cells.
RowTexts boxed_rows(Page& page, std::span<const Json> boxes, const ReadSettings& how) {
  const auto between = [&](std::size_t i) { return spanning(boxes[i].text, boxes[i + 1].text); };
  const auto is_cell = [&](const Json& box) { return is_one_cell(trim(box.inner()), how); };
  if (holds_any(between(0), ",\n") &&
      (holds(between(0), '\n') || !holds(spanning(boxes[0].text, boxes.back().text), '\n')))
    return {};
  if (!std::ranges::all_of(boxes, is_cell)) return {};
  RowTexts rows;
  std::string row;
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    row.append(boxes[i].inner()).append(",");
    if (i + 1 < boxes.size() && !holds(between(i), '\n')) continue;
    row.pop_back();
    page.push(rows, page.keep(std::exchange(row, {}), boxes[i].text));
  }
  return rows;
}

std::vector<Json> rows_of_layers(Page& page, std::span<const Json> layers,
                                 const ReadSettings& how) {
  if (layers.size() != how.layers) page.fail_several(layers.size(), how.allow_solid);
  std::vector<Json> rows;
  const std::size_t height = items_of(page, layers[0]).size();
  for (const Json& layer : layers) {
    const std::vector<Json> own = items_of(page, layer);
    if (own.size() != height)
      page.fail(layer.text, fmt::format("this layer has {}, but the first has {}",
                                        counted(own.size(), "row"), height));
    for (const Json& row : own) page.push(rows, row);
  }
  return rows;
}

/// Reads a list of scalars: cells, or rows as strings or as text, as in "[1 0; 0 1]".
ParsedBoard read_flat(Page& page, const Json& list, const ReadSettings& how) {
  const std::string_view content = plain_text(page, content_of(page, list));
  if (how.wide != nullptr && all_digits(content))
    return read_rows(page, {{content}}, RowKind::kNested, how);
  RowTexts rows;
  if (holds_any(content, "\"'")) {
    for (const Json& item : items_of(page, list)) page.push(rows, plain_characters(page, item));
    const auto is_cell = [&](std::string_view text) {
      return is_one_cell(text, how) || is_missing(text);
    };
    if (rows.size() == 1 && is_whole_board(rows[0])) return read_string(page, rows[0], how);
    if (!std::ranges::all_of(rows, is_cell)) return read_rows(page, {rows}, RowKind::kQuoted, how);
    return read_rows(page, {{content}}, RowKind::kNested, how);
  }
  for (std::string_view rest = content; !rest.empty();)
    split_joined(page, take_until(rest, '\n'), true, rows);
  std::erase_if(rows, is_blank_row);
  for (std::string_view& row : rows) row = trim(row);
  // NumPy breaks a long row before 75 characters.
  const bool wrapped = rows.size() > 1 && !holds_any(content, ",;/|") && rows[0].size() >= 68 &&
                       rows.back().size() + 1 < rows[0].size();
  if (wrapped) return read_rows(page, {{content}}, RowKind::kNested, how);
  if (rows.size() < 2 || holds_any(content, ";/|") || !rows[0].ends_with(','))
    return read_rows(page, {rows.empty() ? RowTexts{content} : rows}, RowKind::kJoined, how);
  const std::uint64_t width = count_fields(rows[0], ',');
  const auto as_wide = [&](std::string_view row) { return count_fields(row, ',') == width; };
  if (width > 1 && std::ranges::all_of(rows, as_wide) &&
      (!how.size || (how.size->rows == width && how.size->cols != width))) {
    page.fail_row(rows[0],
                  fmt::format("this list could be one row, or {} rows of {}; settle it with ",
                              rows.size(), width) +
                      mention("size"));
  }
  return read_rows(page, {{content}}, RowKind::kNested, how);
}

}  // namespace

std::string_view plain_text(Page& page, std::string_view text) {
  if (is_ascii(text) && !holds(text, '\r')) return text;
  std::string plain = read_text(Source::text(std::string(text)));
  return plain == text ? text : page.keep(std::move(plain), text);
}

std::string_view plain_characters(Page& page, const Json& scalar) {
  return plain_text(page, characters_of(page, scalar.text));
}

ParsedBoard read_string(Page& page, std::string_view text, const ReadSettings& how) {
  if (trim(text).starts_with('{') && holds(text, ':'))
    page.fail(text, "this string holds an object, and no board");
  if (!holds_any(text, "/|\n") && holds(text, ' ') && !is_whole_board(text) && !starts_value(text))
    return read_rows(page, {{text}}, RowKind::kQuoted, how);
  Page part(page, text);
  ReadSettings alone = how;
  alone.hooks = nullptr;
  alone.field.clear();
  alone.size.reset();
  ParsedBoard parsed = read_board_text(part, text, alone);
  page.add_notes(part.take_notes());
  return parsed;
}

ParsedBoard read_values(Page& page, std::vector<Json> values, const ReadSettings& how) {
  const auto holds_lists = [&](const Json& value) {
    return value.kind == Json::kList && starts_value(value.inner());
  };
  RowKind kind = RowKind::kJoined;
  while (values.size() == 1 && holds_lists(values[0])) {
    if (values[0].text[0] != '(') kind = RowKind::kNested;
    values = items_of(page, Json(values[0]));
  }
  if (values.empty()) page.fail("the board has no cells");
  if (values.size() == 1 && kind != RowKind::kNested) return read_flat(page, values[0], how);
  if (holds_lists(values[0])) values = rows_of_layers(page, values, how);
  RowTexts rows =
      kind == RowKind::kNested || values.size() < 2 ? RowTexts() : boxed_rows(page, values, how);
  if (!rows.empty()) return read_rows(page, {rows}, RowKind::kNested, how);
  for (const Json& row : values) {
    page.push(rows, plain_text(page, content_of(page, row)));
    if (rows.back().empty()) page.fail(row.text, "this row has no cells");
  }
  if (rows.empty()) page.fail("the board has no cells");
  return read_rows(page, {std::move(rows)}, kind, how);
}

}  // namespace xorboard::io
