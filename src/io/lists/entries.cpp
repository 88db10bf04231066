#include "io/lists/entries.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/characters.hpp"
#include "io/boards/headings.hpp"
#include "io/text/fields.hpp"

namespace xorboard::io {
namespace {

bool is_punctuation(char c) { return !is_digit(c) && holds(" \t\n,;|\"'()[]{}", c); }

bool is_decimal_comma(std::string_view text, std::size_t at) {
  const std::string_view after = text.substr(at + 1, text.find_first_of(";\t\"", at) - at - 1);
  return at > 0 && is_digit(text[at - 1]) && !trim(after).empty() &&
         trim(after).find_first_not_of('0') == kNowhere;
}

std::vector<std::string_view> find_lines(Page& page, bool dimacs, std::string_view& header) {
  std::vector<std::string_view> lines;
  for (std::string_view rest = page.text(); !rest.empty();) {
    const std::string_view line = trim(without_comment(take_until(rest, '\n')));
    const std::string_view word = dimacs ? Words(line).next() : "";
    const bool blank = line.find_first_not_of(" \t,;\"") == kNowhere;
    if (blank || line[0] == '%' || word == "c") continue;
    if (!lines.empty() || word == "e" || word == "p" || word == "n" || !is_heading(line)) {
      page.push(lines, line);
      continue;
    }
    if (header.empty()) {
      page.skipped(line, fmt::format("skipped {} as a heading", quote(core_of(line))));
    }
    header = line;
  }
  if (lines.empty() && !header.empty()) {
    page.fail_row(header, "there are words here, but no numbers");
  }
  return lines;
}

/// The innermost pairs of brackets, as in "[[1,2],[2,3]]" or "(1,2) (2,3)".
std::vector<std::string_view> bracketed_entries(Page& page,
                                                const std::vector<std::string_view>& lines) {
  std::vector<std::string_view> entries;
  const std::string_view text = spanning(lines.front(), lines.back());
  std::size_t last = 0;
  std::uint64_t depth = 0;
  bool inside = false;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    const bool opens = i < text.size() && holds("[({", text[i]);
    const bool closes = i < text.size() && holds("])}", text[i]);
    if (!opens && !closes && i < text.size()) continue;
    const std::string_view between = text.substr(last, i - last);
    if (closes && inside) {
      page.push(entries, between);
    } else if (!core_of(between).empty() || (closes && depth == 0) ||
               (i == text.size() && depth > 0)) {
      page.fail(core_of(between), "the brackets do not hold each entry once");
    }
    depth += opens ? 1 : closes ? -1 : 0;
    inside = opens;
    last = i + 1;
  }
  return entries;
}

void split_lines(Page& page, const std::vector<std::string_view>& lines, bool dimacs,
                 Entries& entries) {
  bool inner_semicolons = false;
  bool other_separators = false;
  entries.decimal_commas = lines.size() > 1 || !entries.header.empty();
  for (const std::string_view line : lines) {
    const std::string_view core = core_of(line);
    inner_semicolons = inner_semicolons || holds(core, ';');
    for (std::size_t i = 1; i + 1 < core.size() && !other_separators; ++i) {
      const bool comma = core[i] == ',' && !(entries.decimal_commas && is_decimal_comma(core, i));
      const bool space =
          is_blank(core[i]) && is_digit(core[i - 1]) && trim(core.substr(i))[0] != ';';
      other_separators = other_separators || comma || space;
    }
  }
  const bool lone_pair = dimacs && lines.size() == 1 && !other_separators;
  const bool table = (entries.decimal_commas && !other_separators) || lone_pair;
  entries.decimal_commas = table && inner_semicolons;
  for (std::string_view line : lines) {
    if (table || !inner_semicolons) {
      page.push(entries.list, line);
      continue;
    }
    while (!line.empty()) page.push(entries.list, take_until(line, ';'));
  }
}

/// An empty cell before a number may be one that was lost, unless it is the table's margin.
void note_gaps(Page& page, const std::vector<std::string_view>& list) {
  for (const std::string_view entry : list) {
    const std::string_view core = core_of(entry);
    const bool inside = core.find(",,") != kNowhere || core.find(";;") != kNowhere;
    if (!inside && entry.starts_with(',') == list[0].starts_with(',')) continue;
    return page.skipped(entry, "passed over an empty cell");
  }
}

/// Whether the entries start 1, 2, 3 or 0, 1, 2 under a heading that names such a column.
bool has_index_column(const Entries& entries) {
  if (entries.header.empty()) return false;
  const std::string_view name = Words(entries.header).next();
  bool named = holds(",;", entries.header[0]) || entries.header.starts_with("\"\"");
  for (const std::string_view word : {"button", "edge", "id", "index", "no", "unnamed:"}) {
    named = named || (same_ignoring_case(name, word) && holds_any(entries.header, ",;\t"));
  }
  const std::uint64_t first = Words(entries.list[0]).next() == "0" ? 0 : 1;
  for (std::size_t i = 0; named && i < entries.list.size(); ++i) {
    named = Words(entries.list[i]).next() == std::to_string(first + i);
  }
  return named;
}

}  // namespace

std::uint64_t number_of(Page& page, std::string_view word, std::string_view thing) {
  const auto number = parse_number(word);
  if (!number) page.fail(word, fmt::format("{} is not the number of a {}", quote(word), thing));
  return *number;
}

bool is_heading(std::string_view line) {
  const std::string_view first = Words(line).next();
  if (first.empty() || !(is_letter(first[0]) || (first[0] & 0x80) != 0)) return false;
  if (is_missing(first) || same_ignoring_case(first, "inf")) return false;
  const char separator = choose_separator({&line, 1});
  Fields fields(line, separator == kSpaces ? kUnseparated : separator);
  for (std::string_view field; fields.next(field);) {
    if (all_digits(field)) return false;
  }
  // A slip such as "l 2" for "1 2" has one letter.
  return has_prose(line) || std::count_if(line.begin(), line.end(), is_letter) > 1;
}

std::string_view without_comment(std::string_view line) {
  if (line.starts_with("```")) return line.substr(0, 0);
  const std::size_t mark = line.find('#');
  if (mark == kNowhere) return line;
  const std::string_view word = Words(line.substr(mark)).next();
  const bool error = word == "#N/A" || (word.size() > 4 && word[1] >= 'A' && word[1] <= 'Z' &&
                                        word[2] <= 'Z' && holds("!?", word.back()));
  return error ? line : line.substr(0, mark);
}

std::string_view Words::next() {
  std::size_t start = 0;
  while (start < rest_.size() && is_punctuation(rest_[start])) ++start;
  std::size_t end = start;
  while (end < rest_.size() && !is_punctuation(rest_[end])) ++end;
  const std::string_view word = rest_.substr(start, end - start);
  if (decimal_commas_ && end < rest_.size() && rest_[end] == ',' && is_decimal_comma(rest_, end)) {
    end = std::min(rest_.size(), rest_.find_first_not_of('0', end + 1));
  }
  rest_.remove_prefix(end);
  return word;
}

Entries find_entries(Page& page, bool dimacs) {
  Entries entries;
  const std::vector<std::string_view> lines = find_lines(page, dimacs, entries.header);
  if (lines.empty()) return entries;
  entries.bracketed = holds("[({", lines[0][0]);
  if (entries.bracketed) {
    entries.list = bracketed_entries(page, lines);
  } else {
    split_lines(page, lines, dimacs, entries);
  }
  note_gaps(page, entries.list);
  if (!entries.list.empty() && has_index_column(entries)) {
    page.skipped(entries.list[0], "skipped the first column as labels");
    for (std::string_view& entry : entries.list) {
      const std::string_view label = Words(entry).next();
      entry.remove_prefix(label.data() + label.size() - entry.data());
    }
  }
  return entries;
}

}  // namespace xorboard::io
