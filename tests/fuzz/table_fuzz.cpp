// A survey's table, as --merge and --resume read it.
#include <algorithm>
#include <vector>

#include "fuzz.hpp"
#include "survey/table.hpp"

void xorboard::test::fuzz(const std::string& bytes) {
  accepted([&] {
    const std::size_t middle = std::min(bytes.find('|'), bytes.size());
    std::vector files = {Source::text(bytes.substr(0, middle))};
    if (middle < bytes.size()) files.push_back(Source::text(bytes.substr(middle + 1)));
    cli::TableReader reader({.sizes = {{1, 3}}}, files, little_memory());
    std::uint64_t side = 0;
    while (const auto row = reader.next()) {
      ++side;
      require(row->rows == side && row->cols == side);
    }
    require(side == 3);
  });
}
