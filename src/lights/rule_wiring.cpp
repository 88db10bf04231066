#include "lights/rule_wiring.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lights/problem.hpp"
#include "lights/shapes/solid.hpp"
#include "lights/shapes/surfaces.hpp"
#include "xorboard/support/messages.hpp"
#include "xorboard/support/tiles.hpp"

namespace xorboard::lights {
namespace {

GridWiring grid_wiring(const Stencil& stencil, Wrap wrap, unsigned modulus) {
  const auto weights = BoardPlanes::of(stencil.weights);
  const std::uint64_t rows = weights->rows();
  const std::uint64_t cols = weights->cols();
  GridWiring wiring{.wrap_rows = wrap == Wrap::kVertical || wrap == Wrap::kBoth,
                    .wrap_cols = wrap == Wrap::kHorizontal || wrap == Wrap::kBoth};
  // A light sees the stencil turned by half a circle.
  for (std::uint64_t index = rows * cols; index-- > 0;) {
    unsigned weight = weights->get(index);
    if (weight == 0) continue;
    if (modulus == kSignedModulus && weight >= 128) weight += modulus - 256;
    wiring.taps.push_back({static_cast<int>(rows / 2 - index / cols),
                           static_cast<int>(cols / 2 - index % cols), weight});
  }
  return wiring;
}

Wiring stencil_wiring(const Stencil& stencil, const Puzzle& puzzle, Job::Reservation& memory) {
  check_stencil(stencil.weights, puzzle.states);
  if (puzzle.wrap == Wrap::kCube) return cube_wiring(stencil, puzzle, memory);
  if (puzzle.layers) {
    SolidWiring solid = solid_wiring(stencil, puzzle);
    // One layer that does not join itself is a flat board, for which there are faster methods.
    if (solid.sides[0] > 1 || solid.wraps[0]) return solid;
  } else if (puzzle.wrap == Wrap::kAll) {
    throw InputError(mention("wrap", "all") + " is for a solid; set " + mention("layers") +
                     ", or for a flat board " + mention("wrap", "both"));
  }
  GridWiring grid = grid_wiring(stencil, puzzle.wrap, puzzle.states);
  if (stencil.alternates) return triangle_wiring(grid, puzzle.board);
  return grid;
}

SparseWiring button_wiring(const Buttons& buttons, const BitGrid& holes, unsigned states,
                           Job::Reservation& memory) {
  double links = 0;
  for (const auto& list : buttons.lights) links += static_cast<double>(list.size());
  const double cells = static_cast<double>(holes.rows()) * static_cast<double>(holes.cols());
  memory.add(2 * SparseRows::bytes_for(cells, buttons.lights.size(), links), "the buttons");
  if (buttons.lights.empty()) throw InputError(about("buttons") + "the list of buttons is empty");
  if (!buttons.names.empty() && buttons.names.size() != buttons.lights.size())
    throw InputError(about("buttons") + "the buttons and their names differ in number");
  if (buttons.on_cells) {
    refuse_marked(holes, kStart, "is a hole, but this puzzle has a button on every cell");
    if (static_cast<double>(buttons.lights.size()) != cells) {
      throw InputError(fmt::format("there are {} buttons, but the board has {} cells",
                                   buttons.lights.size(), cells));
    }
  }
  std::vector<std::uint32_t> cell_of_light;
  for (std::uint32_t cell = 0; cell < cells; ++cell) {
    if (!holes.get(cell)) cell_of_light.push_back(cell);
  }
  SparseRows by_button(holes.rows() * holes.cols());
  std::vector<Link> row;
  for (const auto& list : buttons.lights) {
    row.clear();
    const std::size_t button = by_button.rows();
    const bool weighted = !buttons.steps.empty();
    if (weighted && (buttons.steps.size() != buttons.lights.size() ||
                     buttons.steps[button].size() != list.size())) {
      throw InputError(about("buttons") + "the buttons' steps are not shaped like their lights");
    }
    for (const std::uint64_t light : list) {
      if (light >= cell_of_light.size()) {
        throw InputError(about("buttons") +
                         fmt::format("button {} lists light {}, but the board has {} lights",
                                     button + 1, light + 1, cell_of_light.size()));
      }
      const int steps = weighted ? buttons.steps[button][row.size()] % static_cast<int>(states) : 1;
      row.push_back({cell_of_light[light], (steps + states) % states});
    }
    by_button.add_row(row, states);
  }
  return std::make_shared<const SparseRows>(by_button.transposed());
}

SparseWiring graph_wiring(const Graph& graph, const Board& board, unsigned states,
                          Job::Reservation& memory) {
  if (board.rows() != 1) {
    throw InputError(
        about("board") + "with " + mention("graph") +
        fmt::format(" the board is one row, a value for each vertex, but this one is {}x{}",
                    board.rows(), board.cols()));
  }
  if (!graph.names.empty() && graph.names.size() != board.cols()) {
    throw InputError(about("graph") +
                     fmt::format("the graph names {} vertices, but the board has {} cells",
                                 graph.names.size(), board.cols()));
  }
  const auto vertices = static_cast<double>(board.cols());
  const double links = 2 * static_cast<double>(graph.edges.size()) + vertices;
  memory.add(2 * SparseRows::bytes_for(vertices, vertices, links), "the graph");
  std::vector<std::pair<std::uint32_t, std::uint32_t>> arcs;
  for (const auto& [from, to] : graph.edges) {
    if (std::max(from, to) >= board.cols()) {
      throw InputError(about("graph") +
                       fmt::format("the graph has at least {} vertices, but the board has {} cells",
                                   std::max(from, to) + 1, board.cols()));
    }
    if (from == to) continue;
    arcs.emplace_back(to, from);
    if (!graph.directed) arcs.emplace_back(from, to);
  }
  std::sort(arcs.begin(), arcs.end());
  arcs.erase(std::unique(arcs.begin(), arcs.end()), arcs.end());
  auto wiring = std::make_shared<SparseRows>(board.cols());
  std::vector<Link> row;
  auto arc = arcs.begin();
  for (std::uint32_t vertex = 0; vertex < board.cols(); ++vertex) {
    row.assign(graph.self ? 1 : 0, {vertex, 1});
    for (; arc != arcs.end() && arc->first == vertex; ++arc) row.push_back({arc->second, 1});
    wiring->add_row(row, states);
  }
  return wiring;
}

}  // namespace

Wiring make_wiring(const Puzzle& puzzle, const BitGrid& holes, Job::Reservation& memory) {
  const auto refuse_wrap = [&](std::string_view parameter, std::string_view value = {}) {
    if (puzzle.wrap == Wrap::kNone) return;
    throw InputError(mention("wrap") + " has no meaning with " + mention(parameter, value) +
                     ": only a stencil wraps");
  };
  return match(
      puzzle.rule, [&](const Stencil& stencil) { return stencil_wiring(stencil, puzzle, memory); },
      [&](const Cross&) -> Wiring {
        refuse_wrap("rule", "cross");
        if (puzzle.layers) refuse_rule_in_solid();
        return CrossWiring{};
      },
      [&](const Buttons& buttons) -> Wiring {
        refuse_wrap("buttons");
        static_cast<void>(layer_rows(puzzle));
        return button_wiring(buttons, holes, puzzle.states, memory);
      },
      [&](const Graph& graph) -> Wiring {
        refuse_wrap("graph");
        if (puzzle.layers)
          throw InputError(about("board") + "with " + mention("graph") +
                           " the board is one row, and no solid");
        return graph_wiring(graph, puzzle.board, puzzle.states, memory);
      });
}

}  // namespace xorboard::lights
