// Whatever is saved in any dialect reads back as it was, or is refused, and is never anything else.
#include <cstdlib>
#include <set>
#include <xorboard/support/row_reader.hpp>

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

/// Whether one of the values of --skip that `refusal` names gives `sample` back.
bool advice_leads_back(const Sample& sample, const Source& source, const std::string& refusal) {
  for (std::size_t at = 0; (at = refusal.find("--skip ", at + 1)) != std::string::npos;) {
    char* end = nullptr;
    const std::uint64_t lines = std::strtoull(&refusal[at + 7], &end, 10);
    try {
      if (sample.read(source, {lines, end[0] == ',' && end[1] == '1' ? 1U : 0U}) == sample.rows)
        return true;
    } catch (const InputError&) {
      if (sample.strings) return true;  // a name may need quotes as well
    }
  }
  return false;
}

/// Most samples must be read with no flag, and all that are in doubt with one that is advised.
void expect_round_trips(std::uint64_t seed, int least_percent_read,
                        const std::function<Sample(Random&)>& make) {
  Random random(seed);
  const int total = rounds(6000);
  int read = 0;
  for (int round = 0, failures = 0; round < total && failures < 12; ++round) {
    const Sample sample = make(random);
    const std::string text = random.percent(10) ? in_brackets(random, sample.rows, sample.strings)
                                                : Dialect(random).save(sample.rows, sample.names);
    const Source source = Source::text(text, "in");
    std::string refusal;
    bool right = false;
    try {
      right = sample.read(source, {}) == sample.rows;
      ++read;
    } catch (const InputError& error) {
      refusal = error.what();
      right = !says(refusal, "drops it") || advice_leads_back(sample, source, refusal);
    }
    EXPECT_TRUE(right) << text << refusal;
    failures += right ? 0 : 1;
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

TEST(RoundTrip, MatricesAndEffects) {
  expect_round_trips(2, 90, [](Random& random) {
    const bool by_rows = random.percent(50);
    const Reader read = [by_rows](const Source& source, Skip skip) {
      ReadSettings how{{.states = 6, .skip = skip}};
      how.role = by_rows ? "effects" : "matrix";
      const ParsedRule parsed = io::read_entries(source, how, {}, {});
      const auto& buttons = std::get<Buttons>(parsed.rule);
      const std::uint64_t count = buttons.lights.size();
      Board entries(by_rows ? count : parsed.lights, by_rows ? parsed.lights : count);
      for (std::size_t button = 0; button < count; ++button) {
        for (std::size_t i = 0; i < buttons.lights[button].size(); ++i) {
          const std::uint64_t light = buttons.lights[button][i];
          entries.set(by_rows ? button : light, by_rows ? light : button, buttons.steps[button][i]);
        }
      }
      return cells_of(entries);
    };
    // In one typed line of effects, `;` parts the rows.
    const std::uint64_t rows = random.between(by_rows ? 2 : 1, 4);
    return Sample{random_numbers(random, rows, random.between(2, 4), 0, 5), read};
  });
}

TEST(RoundTrip, PairsAndIndices) {
  expect_round_trips(9, 85, [](Random& random) {
    const bool pairs = random.percent(50);
    const auto places = [pairs](const Board& board) {
      Cells cells;
      for (std::uint64_t i = 0; i < 12; ++i) {
        if (board.get(i / 4, i % 4) == 0) continue;
        cells.push_back(pairs ? std::vector{std::to_string(i / 4 + 1), std::to_string(i % 4 + 1)}
                              : std::vector{std::to_string(i + 1)});
      }
      return cells;
    };
    Board board = random_board(random, 3, 4, 2);
    board.set(2, 3, 1);
    const Reader read = [=](const Source& source, Skip skip) {
      const From from = pairs ? From::kPairs : From::kIndices;
      return places(read_board(source, {.size = Size{3, 4}, .from = from, .skip = skip}).board);
    };
    return Sample{places(board), read};
  });
}

TEST(RoundTrip, Nimbers) {
  expect_round_trips(10, 85, [](Random& random) {
    const Reader read = [](const Source& source, Skip skip) {
      RowReader reader(source, {}, skip);
      Cells cells;
      while (const auto row = reader.next_numbers()) cells.push_back(*row);
      return cells;
    };
    return Sample{random_numbers(random, random.between(1, 5), 2, 0, 9), read};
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
