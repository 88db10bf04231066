#pragma once

#include <array>
#include <optional>

#include "io/lists/lists.hpp"

namespace xorboard::io {

/// A list whose rows are edges, and nothing else.
struct EdgeTable : List {
  /// The columns of an edge's two ends, and whether the header says so.
  std::array<std::size_t, 2> ends = {0, 1};
  bool ends_named = false;
  /// Whether the vertices are names, and not numbers.
  bool named = false;
  /// The number of vertices, if a first line gave it.
  std::optional<std::uint64_t> declared;

  [[nodiscard]] std::array<Field, 2> ends_of(std::string_view row) const {
    std::array<Field, 2> found;
    Fields fields(row, separator);
    Field field;
    for (std::size_t i = 0; i <= std::max(ends[0], ends[1]) && fields.next(field); ++i) {
      if (i == ends[0] || i == ends[1]) found[i == ends[0] ? 0 : 1] = field;
    }
    return found;
  }
};

/// Whether a column of this name holds weights.
bool is_weight(std::string_view name);

/// Takes off what stands around the edges. Throws InputError for a table of another meaning that
/// would pass for edges.
EdgeTable find_edges(Page& page, std::optional<std::uint64_t> vertices, const ListOptions& how);

}  // namespace xorboard::io
