#include "io/lists/edge_table.hpp"

#include <fmt/format.h>

#include <set>

#include "base/characters.hpp"
#include "io/text/numeral.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

/// The columns of an edge's two ends, if `header` gives them their usual names.
std::optional<std::array<std::size_t, 2>> named_ends(const std::vector<std::string_view>& header) {
  const auto place = [&](std::string_view wanted) -> std::size_t {
    const auto is_it = [&](std::string_view name) { return same_ignoring_case(name, wanted); };
    return std::ranges::find_if(header, is_it) - header.begin();
  };
  for (const auto& [from, to] :
       {std::pair("source", "target"), std::pair("from", "to"), std::pair("src", "dst")}) {
    if (std::max(place(from), place(to)) < header.size()) return {{place(from), place(to)}};
  }
  return std::nullopt;
}

/// "00" and "01" are names, since as numbers they would be 0 and 1.
bool is_number(const Field& field) {
  if (short_value(field.text) && field.text[0] != '0') return true;
  const std::string_view text = numeral_of(field);
  return !text.empty() && is_digit(text[0]) &&
         !(text[0] == '0' && text.size() > 1 && is_digit(text[1])) &&
         (all_digits(text) || whole_value(text) || (scan_typed_number(text) && !holds(text, '_')));
}

/// `line` without the empty margin, or the frame of Markdown, that it shares with `last`.
std::string_view inside_margin(std::string_view line, std::string_view last) {
  for (; !line.empty() && last.starts_with(line[0]) && holds(",;|\t", line[0]);
       last.remove_prefix(1))
    line.remove_prefix(1);
  return line.substr(0, line.find_last_not_of("| ") + 1);
}

/// Whether `line` names the ends of the edges, or stands above labels and two more columns.
bool is_header(Page& page, std::string_view line) {
  const char separator = separator_of(line);
  const std::vector<std::string_view> fields = fields_of(page, line, separator);
  return named_ends(fields) || (separator != kSpaces && fields.size() > 2 &&
                                names_labels(fields[0]) && has_letters(fields.back()));
}

/// Whether `word` stands in `text`, after its first character, and is no part of a longer word.
bool holds_word(Page& page, std::string_view text, std::string_view word) {
  page.job().poll();
  for (std::size_t at = text.find(word, 1); at != kNowhere; at = text.find(word, at + 1)) {
    if (!is_letter(text[at - 1]) && !has_letters(text.substr(at + word.size(), 1))) return true;
  }
  return false;
}

/// Whether `word`, alone on its line, could be a vertex with no edge: it has no kind of character
/// that the names `below` it lack.
bool is_like_names(std::string_view word, std::string_view below, std::string_view last) {
  for (const std::string_view kind : {"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789", "_", ":"}) {
    if (holds_any(word, kind) && !holds_any(below, kind)) return false;
  }
  return !holds(word, ' ') ||
         (holds(field_at(last, separator_of(last)).text, ' ') && !is_digit(word.back()));
}

/// Any word may be a vertex. So a title has not the fields of an edge, or else stands above a
/// header, and its words stand nowhere below it.
bool is_title_of_names(Page& page, std::string_view line, std::string_view last) {
  if (!has_letters(line)) return false;
  const std::string_view below = page.text().substr(offset(page.text(), line) + line.size());
  std::string_view rest = below.substr(std::min(below.size(), below.find_first_not_of('\n')));
  const std::string_view next = inside_margin(take_until(rest, '\n'), last);
  line = inside_margin(line, last);
  last = inside_margin(last, last);
  const char own = separator_of(line);
  const bool above_rule = made_of(next, "-:| ") && holds(next, '|');
  if (is_header(page, line) && field_at(line, own).text.empty()) return true;
  const std::uint64_t fields = count_fields(line, own == kSpaces ? separator_of(last) : own);
  const std::uint64_t width = count_fields(last, separator_of(last));
  const bool above_labels = fields + 1 == width && holds("\" ", line[0]);
  const bool above_weights = fields == 3 && has_letters(line.substr(line.size() - 1)) &&
                             is_weight(field_at(line, own, 2).text);
  const bool like_edge = fields == 2 || fields == width || core_of(line).ends_with('}') ||
                         (fields == 1 && is_like_names(core_of(line), below, last));
  if (like_edge && !above_rule && !above_labels && !above_weights && !is_header(page, line) &&
      !is_header(page, next))
    return false;
  return std::ranges::none_of(fields_of(page, line, own), [&](std::string_view word) {
    return has_letters(word) && holds_word(page, below, word);
  });
}

/// "(0, 1) (1, 1)" is two edges, unless NetworkX's braces or a repeat show that it is two names.
bool names_are_tuples(Page& page, std::string_view last) {
  const auto field = [&](int index) { return field_at(last, separator_of(last), index).text; };
  if (!field(0).starts_with('(') || !field(1).starts_with('(') || field(2).starts_with('('))
    return false;
  const std::string_view above = page.text().substr(0, offset(page.text(), last));
  if (field(2).starts_with('{') || above.find(field(0)) != kNowhere ||
      above.find(field(1)) != kNowhere)
    return true;
  if (is_blank_row(last_entry(page, above))) return false;
  if (page.bare()) return true;
  page.fail_row(last,
                "these brackets could be edges, or the names of vertices; put an edge on each "
                "line, or for names set " +
                    mention("skip", "0"));
}

/// Titles are judged as for edges between names if `named`, and else as for numbers.
EdgeTable read_table_of_edges(Page& page, bool named) {
  const std::string_view last = last_entry(page, page.text());
  Vocabulary data = numbers(2);
  data.by_name = true;
  if (core_of(last).ends_with('}')) data.columns = 3;  // NetworkX's braces are no vertex
  if (named) {
    data.values_in = any_word().values_in;
    data.is_title = [&](std::string_view line) { return is_title_of_names(page, line, last); };
  }
  EdgeTable table{read_list(page, page.text(), data, names_are_tuples(page, last))};
  const auto ends = named_ends(table.names);
  table.ends_named = ends.has_value();
  table.ends = ends.value_or(table.ends);
  const auto worded = std::ranges::count_if(table.rows, [&](std::string_view row) {
    page.tick();
    const auto [from, to] = table.ends_of(row);
    return !to.text.empty() && !(is_number(from) && is_number(to));
  });
  // One line with a word does not turn a list of numbers into one of names.
  table.named = worded > 1 ||
                (worded == 1 && (table.rows.size() == 1 || page.bare() || holds(page.text(), '{')));
  return table;
}

bool ends_in_numbers(Page& page) {
  const std::string_view line = core_of(last_entry(page, page.text()));
  const std::string_view last = inside_margin(line, line);
  const char separator = separator_of(last);
  return last.ends_with(']') ||
         (is_number(field_at(last, separator)) && is_number(field_at(last, separator, 1)));
}

/// A name may start with the sign of a comment, as "#1" does.
void refuse_commented_edges(Page& page) {
  for (std::string_view rest = page.text(); !rest.empty(); page.tick()) {
    const std::string_view line = take_until(rest, '\n');
    const std::string_view comment = line.substr(without_comment(line).size());
    if (comment.size() < 2 || holds("#%/ \t", comment[1])) continue;
    const auto fields = fields_of(page, line.substr(1), separator_of(line));
    if (comment.size() < line.size() || (fields.size() == 2 && !named_ends(fields))) {
      page.fail_row(line,
                    "this could be a comment or an edge; put a space after its first sign, or its "
                    "name in quotes");
    }
  }
}

/// A header must leave no doubt of where the ends are.
void check_header(const Page& page, const EdgeTable& table, bool directed) {
  const std::vector<std::string_view>& names = table.names;
  const std::string_view row = table.rows[0];
  const std::uint64_t width = count_fields(row, table.separator);
  if (names.size() == 2 && width == 3 && !table.labelled && !core_of(row).ends_with('}')) {
    if (table.ends_named) page.doubt_column(row, "labels");
    if (table.named) page.doubt_line(table.header, "the names of the columns");
  }
  if (table.ends_named || names.size() != width || width < 2 || table.separator == kSpaces) return;
  const bool weight_last = width == 2 || is_weight(names[2]);
  if (!weight_last || (directed && is_among(names[0].substr(0, 1), {"d", "t"}))) {
    page.fail_row(table.header,
                  "these names do not say where an edge starts and ends; name those columns "
                  "'source' and 'target'");
  }
}

/// Whether each row from `start` on lists its vertex's neighbours, in the columns from `column` up
/// to `width`.
bool is_adjacency_list(Page& page, const Table& table, std::size_t start, std::size_t column,
                       std::size_t width, std::uint64_t base) {
  const std::uint64_t order = table.rows.size() - start;
  const auto neighbours = [&](std::uint64_t vertex) {
    std::vector<std::uint64_t> all;
    for (std::size_t i = column; i < width; ++i) {
      const Field field = field_at(table.rows[start + vertex], table.separator, i);
      all.push_back(whole_value(field.text).value_or(kMaxSide) - base);
    }
    return all;
  };
  for (std::uint64_t vertex = 0; vertex < order; ++vertex, page.tick()) {
    for (const std::uint64_t other : neighbours(vertex)) {
      if (other >= order || other == vertex || std::ranges::count(neighbours(other), vertex) != 1)
        return false;
    }
  }
  return order > 3 - column;
}

void refuse_other_tables(Page& page, const EdgeTable& table) {
  const std::vector<std::string_view>& rows = table.rows;
  if (!table.ends_named && named_ends(fields_of(page, rows[0], table.separator))) {
    if (rows.size() > 1) page.doubt_line(rows[0], "the names of the columns");
    page.fail_row(rows[0], "there are names of columns here, but no edges below them");
  }
  const std::uint64_t width = count_fields(rows.back(), table.separator);
  const auto is_bits = [](std::string_view row) { return made_of(row, "01.,;\t \""); };
  if (width == rows.size() && (width > 2 || (table.labelled && !table.ends_named)) &&
      std::ranges::all_of(rows, is_bits)) {
    page.fail("this is an adjacency matrix, and no list of edges; give it as " + mention("matrix") +
              ", with 1s on its diagonal if a press changes its own light");
  }
  for (const std::uint64_t base : {0, 1}) {
    const auto lists_from = [&](std::size_t start, std::size_t column) {
      return width >= column + 2 && width <= 4 &&
             is_adjacency_list(page, table, start, column, width, base);
    };
    if (lists_from(0, 0) || lists_from(1, 0) || (lists_from(0, 1) && counts_rows(page, table))) {
      page.fail(
          "this could be an adjacency list, as METIS has, which is not read; save a list of "
          "edges, in another order if it is one");
    }
  }
}

/// Contests start a list with its numbers of vertices and edges, which look like one more edge.
void take_sizes(Page& page, EdgeTable& table, std::optional<std::uint64_t> vertices,
                const ListOptions& how) {
  const std::string_view line = table.rows[0];
  const std::uint64_t fields = count_fields(line, table.separator);
  const bool closed = table.rows.size() > 2 && how.base != 0U && trim(table.rows.back()) == "0 0";
  const std::uint64_t edges = table.rows.size() - (closed ? 2 : 1);
  const auto [first, second] = table.ends_of(line);
  const std::optional<std::uint64_t> order = whole_value(first.text);
  if (!order || fields > 2 || (fields == 2 && whole_value(second.text) != edges)) return;
  std::uint64_t least = how.base.value_or(1);
  std::uint64_t most = 0;
  bool repeated = false;
  std::set<std::string_view> names;
  for (const std::string_view row : std::span(table.rows).subspan(1, edges)) {
    page.tick();
    const auto [from, to] = table.ends_of(row);
    if (table.named) names.insert({from.text, to.text});
    const std::array edge = {whole_value(from.text).value_or(1), whole_value(to.text).value_or(1)};
    least = std::min({least, edge[0], edge[1]});
    most = std::max({most, edge[0], edge[1]});
    repeated = repeated || edge == std::array{*order, edges} ||
               (!how.directed && edge == std::array{edges, *order});
  }
  const std::uint64_t reached = table.named ? names.size() : most + 1 - least;
  if (fields == 1 && *order == edges && *order != vertices.value_or(reached)) {
    if (*order < reached || vertices) return take_counts(page, table, {.total = true}, "edges");
    page.fail_row(line, quote(trim(line)) + " could count the vertices, or the edges; write both");
  }
  if (fields == 2) {
    if (*order < reached || *order != vertices.value_or(*order)) return;
    const std::uint64_t last = vertices ? *vertices - 1 + least : std::max(most + 1, *order);
    const bool same_graph =
        !how.multigraph && !table.named && *order == most && (repeated || *order == edges);
    const bool strange = table.named ? *order == reached && !names.contains(first.text) &&
                                           !names.contains(second.text)
                                     : std::max(*order, edges) > last;
    const std::string board =
        *order == reached || vertices ? "" : fmt::format(" (with a board of 1x{})", *order);
    if (!same_graph && !strange && count_fields(table.rows[1], table.separator) == 2)
      page.doubt_line(line, "the numbers of vertices and edges" + board);
  }
  table.declared = order;
  take_counts(page, table, {.total = true}, fields == 2 ? "vertices, and of edges" : "vertices");
}

}  // namespace

bool is_weight(std::string_view name) {
  return all_digits(name) ||
         is_among(name, {"weight", "w", "cost", "length", "dist", "distance", "value"});
}

EdgeTable find_edges(Page& page, std::optional<std::uint64_t> vertices, const ListOptions& how) {
  const bool numbered = ends_in_numbers(page);
  EdgeTable table = read_table_of_edges(page, !numbered);
  if (numbered && table.named && table.lined) {  // what passed for a title may be an edge
    page.take_notes();
    table = read_table_of_edges(page, true);
  }
  if (table.named || table.rows.size() < 2) refuse_commented_edges(page);
  if (page.bare() || table.rows.empty()) return table;
  check_header(page, table, how.directed);
  refuse_other_tables(page, table);
  if (table.lined && table.rows.size() > 1 && !table.labelled && !table.ends_named)
    take_sizes(page, table, vertices, how);
  return table;
}

}  // namespace xorboard::io
