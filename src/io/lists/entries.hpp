// Lists of whole numbers, an entry a line, as people and spreadsheets save them.
#pragma once

#include <string_view>
#include <vector>

#include "io/text/page.hpp"

namespace xorboard::io {

/// The words of one entry. With `decimal_commas`, the ",0" after a number is passed over.
class Words {
 public:
  explicit Words(std::string_view entry, bool decimal_commas = false)
      : rest_(entry), decimal_commas_(decimal_commas) {}

  /// Empty after the last.
  std::string_view next();

 private:
  std::string_view rest_;
  bool decimal_commas_;
};

/// Refuses a word that is not the number of a `thing`, such as "light".
std::uint64_t number_of(Page& page, std::string_view word, std::string_view thing);

/// Whether `line` is words, and not an entry with one bad number.
bool is_heading(std::string_view line);

/// Cuts off a comment or a Markdown fence. A spreadsheet's "#DIV/0!" or "#N/A" is no comment.
std::string_view without_comment(std::string_view line);

struct Entries {
  std::vector<std::string_view> list;
  std::string_view header;  // the last line of words above them
  bool decimal_commas = false;
  bool bracketed = false;
};

/// A line each; or what stands in brackets; or, where `;` cannot be the separator of a table's
/// cells, what stands between those. Comments, headings and row labels are left out.
Entries find_entries(Page& page, bool dimacs);

}  // namespace xorboard::io
