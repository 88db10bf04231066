// Whatever is saved in any dialect reads back as it was, or is refused, and is never anything else.
#include <set>

#include "io/boards.hpp"
#include "io/dialects.hpp"
#include "io/files/formats.hpp"

namespace xorboard::test {
namespace {

using Reader = std::function<Cells(const Source&, Skip)>;

struct Sample {
  Cells rows;
  Reader read;
  std::vector<std::string> names;
  bool strings = false;
};

/// Most samples must be read with no flag, and with their own `skip`, all that were refused for it.
void expect_round_trips(std::uint64_t seed, int least_percent_read,
                        const std::function<Sample(Random&)>& make) {
  Random random(seed);
  const int total = rounds(6000);
  int read = 0;
  for (int round = 0, failures = 0; round < total && failures < 12; ++round) {
    const Sample sample = make(random);
    const Saved saved = random.percent(10) ? Saved{in_brackets(random, sample.rows, sample.strings)}
                                           : Dialect(random).save(sample.rows, sample.names);
    const Source source = Source::text(saved.text, "in");
    std::string refusal;
    Cells back;
    try {
      back = sample.read(source, {});
      ++read;
    } catch (const InputError& error) {
      refusal = error.what();
      if (!saved.skip.lines || refusal.find("drops it") == std::string::npos) continue;
      try {
        back = sample.read(source, saved.skip);
      } catch (const InputError& again) {
        refusal = again.what();
        if (sample.strings) continue;  // a name may need quotes as well
      }
    }
    EXPECT_EQ(back, sample.rows) << saved.text << refusal;
    failures += back != sample.rows ? 1 : 0;
  }
  EXPECT_GE(100 * read, least_percent_read * total);
}

Cells random_numbers(Random& random, std::uint64_t rows, std::uint64_t cols, std::uint64_t least,
                     std::uint64_t most) {
  Cells cells(rows);
  for (std::vector<std::string>& row : cells) {
    while (row.size() < cols) row.push_back(std::to_string(random.between(least, most)));
  }
  return cells;
}

template <class Lists>
Cells spelt_lists(const Lists& lists, std::uint64_t base) {
  Cells cells;
  for (const auto& list : lists) {
    cells.emplace_back();
    for (const std::uint64_t number : list) cells.back().push_back(std::to_string(number + base));
  }
  return cells;
}

Cells cells_of(const Board& board) {
  Cells cells(board.rows());
  for (std::uint64_t i = 0; i < board.rows() * board.cols(); ++i)
    cells[i / board.cols()].push_back(
        std::to_string(board.get(i / board.cols(), i % board.cols())));
  return cells;
}

template <class Parse>
Cells parsed_page(const Source& source, Skip skip, Parse parse) {
  const Options options;
  Job job(options);
  io::Document file(source, job, io::kList, skip);
  return parse(file.page);
}

TEST(RoundTrip, Boards) {
  expect_round_trips(1, 90, [](Random& random) {
    const unsigned states = random.pick({2, 2, 3, 4, 12});
    // In one column, values above 9 need a comma after each.
    const std::uint64_t cols = random.between(states > 10 ? 2 : 1, 5);
    return Sample{random_numbers(random, random.between(1, 5), cols, 0, states - 1),
                  [states](const Source& source, Skip skip) {
                    return cells_of(read_board(source, {.states = states, .skip = skip}).board);
                  }};
  });
}

TEST(RoundTrip, Matrices) {
  expect_round_trips(2, 90, [](Random& random) {
    return Sample{random_numbers(random, random.between(1, 4), random.between(2, 4), 0, 5),
                  [](const Source& source, Skip skip) {
                    const ParsedRule parsed =
                        io::read_entries(source, {.states = 6, .role = "matrix", .skip = skip}, {});
                    const auto& buttons = std::get<Buttons>(parsed.rule);
                    Cells cells(parsed.lights,
                                std::vector<std::string>(buttons.lights.size(), "0"));
                    for (std::size_t col = 0; col < buttons.lights.size(); ++col) {
                      for (std::size_t i = 0; i < buttons.lights[col].size(); ++i)
                        cells[buttons.lights[col][i]][col] = std::to_string(buttons.steps[col][i]);
                    }
                    return cells;
                  }};
  });
}

TEST(RoundTrip, Buttons) {
  expect_round_trips(3, 80, [](Random& random) {
    const unsigned base = random.below(2);
    Cells rows(random.between(2, 5));
    for (std::vector<std::string>& row : rows) {
      for (unsigned light = 0; row.empty() || light < 6; ++light) {
        if (random.percent(40)) row.push_back(std::to_string(light % 6 + base));
      }
    }
    return Sample{
        rows, [base](const Source& source, Skip skip) {
          return spelt_lists(
              std::get<Buttons>(read_buttons(source, 6, {.base = base, .skip = skip}, {}).rule)
                  .lights,
              base);
        }};
  });
}

/// Different edges between different vertices.
Cells random_edges(Random& random, const std::vector<std::string>& vertices) {
  std::set<std::set<std::string>> seen;
  Cells edges;
  for (std::uint64_t tries = random.between(2, 7); tries > 0 || edges.empty();
       tries -= tries > 0 ? 1 : 0) {
    const std::vector edge = {vertices[random.below(vertices.size())],
                              vertices[random.below(vertices.size())]};
    if (edge[0] != edge[1] && seen.insert({edge[0], edge[1]}).second) edges.push_back(edge);
  }
  return edges;
}

TEST(RoundTrip, NumberedGraphs) {
  expect_round_trips(4, 85, [](Random& random) {
    const unsigned base = random.below(2);
    const bool alone = random.percent(50);
    std::vector<std::string> vertices(5);
    for (unsigned i = 0; i < 5; ++i) vertices[i] = std::to_string(i + base);
    const Reader read = [=](const Source& source, Skip skip) {
      const ListOptions how{base, true, alone, skip};
      const Rule rule = read_graph(source, alone ? std::nullopt : std::optional(5), how, {}).rule;
      Cells cells;
      for (const auto& [from, to] : std::get<Graph>(rule).edges)
        cells.push_back({std::to_string(from + base), std::to_string(to + base)});
      return cells;
    };
    return Sample{random_edges(random, vertices), read,
                  random.pick<std::vector<std::string>>({{}, {"source", "target"}})};
  });
}

TEST(RoundTrip, NamedGraphs) {
  expect_round_trips(5, 45, [](Random& random) {
    std::vector<std::string> vertices = {"hall", "attic", "loft"};
    while (vertices.size() < 5)
      vertices.emplace_back(random.pick({"c", "e", "p", "1", "a,b", "--", "old loft", "00", "C#",
                                         "x;y", "say \"hi\"", "a|b", "#1", "NA", "to"}));
    const Reader read = [](const Source& source, Skip skip) {
      const Rule rule =
          read_graph(source, {}, {.directed = true, .alone = true, .skip = skip}, {}).rule;
      const auto& graph = std::get<Graph>(rule);
      const auto name = [&](std::uint64_t vertex) {
        return graph.names.empty() ? std::to_string(vertex + 1) : graph.names[vertex];
      };
      Cells cells;
      for (const auto& [from, to] : graph.edges) cells.push_back({name(from), name(to)});
      return cells;
    };
    return Sample{random_edges(random, vertices), read,
                  random.pick<std::vector<std::string>>({{}, {"source", "target"}}), true};
  });
}

TEST(RoundTrip, Coins) {
  expect_round_trips(6, 85, [](Random& random) {
    const std::uint64_t dimensions = random.between(1, 3);
    const Reader read = [dimensions](const Source& source, Skip skip) {
      return parsed_page(source, skip, [&](io::Page& page) {
        const coins::CoinList list = io::parse_coins(page, dimensions);
        Cells cells(list.size());
        for (std::size_t i = 0; i < list.size(); ++i) {
          for (const coins::Range range : list[i])
            cells[i].push_back(std::to_string(range.first + 1));
        }
        return cells;
      });
    };
    return Sample{random_numbers(random, random.between(2, 5), dimensions, 1, 6), read};
  });
}

TEST(RoundTrip, PositionsOfHeaps) {
  expect_round_trips(7, 85, [](Random& random) {
    const Reader read = [](const Source& source, Skip skip) {
      return parsed_page(source, skip, [](io::Page& page) {
        const io::List list = io::find_positions(page);
        std::vector<heaps::Heaps> positions;
        positions.reserve(list.rows.size());
        for (const std::string_view row : list.rows)
          positions.push_back(io::heaps_in(page, list, row));
        return spelt_lists(positions, 0);
      });
    };
    return Sample{random_numbers(random, random.between(2, 5), random.between(1, 4), 0, 6), read};
  });
}

/// Boards one after another, with what a contest or a pack may put around them.
std::string saved_boards(Random& random, const std::vector<Board>& boards, bool& needs_size) {
  const int form = static_cast<int>(random.below(6));
  const std::string between = random.pick({"", "", " ", ","});
  std::string text = form < 5 && random.percent(40) ? std::to_string(boards.size()) + "\n" : "";
  needs_size = form == 4;
  for (const Board& board : boards) {
    if (form == 2) text += "Level " + std::to_string(&board - boards.data() + 1) + "\n";
    if (form == 3) text += std::to_string(board.rows()) + " " + std::to_string(board.cols()) + "\n";
    if (form == 5) text += "{\"board\": " + in_brackets(random, cells_of(board)) + "}";
    for (std::uint64_t i = 0; form < 5 && i < board.rows() * board.cols(); ++i) {
      text += std::to_string(board.get(i / board.cols(), i % board.cols()));
      text += (i + 1) % board.cols() != 0                        ? between
              : form == 0 && i + 1 < board.rows() * board.cols() ? "/"
                                                                 : "\n";
    }
    if (form == 1 || form == 5) text += "\n";
  }
  return text;
}

TEST(RoundTrip, ListsOfBoards) {
  Random random(8);
  const int total = rounds(6000);
  int read = 0;
  for (int round = 0, failures = 0; round < total && failures < 12; ++round) {
    const unsigned states = random.pick({2, 2, 3, 4});
    const Size size{random.between(2, 3), random.between(2, 4)};
    std::vector<Board> boards(random.between(2, 3));
    for (Board& board : boards) board = random_board(random, size.rows, size.cols, states);
    bool needs_size = false;
    const std::string text = saved_boards(random, boards, needs_size);
    BoardList list(Source::text(text),
                   {.states = states, .size = needs_size ? std::optional(size) : std::nullopt});
    std::vector<Board> back;
    try {
      while (const auto next = list.next()) back.push_back(next->board);
      ++read;
    } catch (const InputError&) {
      boards.resize(back.size());  // those before the refusal have been answered
    }
    EXPECT_TRUE(back == boards) << states << " states\n" << text;
    failures += back != boards ? 1 : 0;
  }
  EXPECT_GE(100 * read, 90 * total);
}

}  // namespace
}  // namespace xorboard::test
