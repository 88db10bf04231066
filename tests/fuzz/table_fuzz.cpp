// A survey's table, as --merge and --resume read it.
#include <algorithm>
#include <vector>

#include "fuzz.hpp"
#include "survey/table_reader.hpp"

void xorboard::test::fuzz(const std::string& bytes) {
  accepted([&] {
    const std::size_t middle = std::min(bytes.find('|'), bytes.size());
    std::vector files = {Source::text(bytes.substr(0, middle))};
    if (middle < bytes.size()) files.push_back(Source::text(bytes.substr(middle + 1)));
    const Survey survey{.sizes = {{1, 3}}};
    const bool bfile = cli::view_of(files[0], little_memory()) == cli::View::kBfile;
    const auto terms = bfile ? std::optional(cli::Terms{survey.sizes}) : std::nullopt;
    cli::TableReader reader(survey, files, terms, little_memory());
    std::uint64_t side = 0;
    while (const auto row = reader.next()) {
      ++side;
      require(row->rows == side && row->cols == side);
    }
    require(side == 3);
  });
}
