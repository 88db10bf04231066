// Heap games' expressions, their positions, and a player's moves.
#include <xorboard/support/heap_solver.hpp>

#include "fuzz.hpp"
#include "io/files/formats.hpp"

void xorboard::test::fuzz(const std::string& bytes) {
  accepted([&] {
    const heaps::Game game = heaps::parse_game(bytes);
    require(heaps::parse_game(game.name()).name() == game.name());
    const heaps::Heaps position = {7, 70, 300};
    require(heaps::solve(game, position, little_memory()).move.has_value() ==
            (heaps::count(game, position, little_memory()) != 0));
  });
  accepted([&] {
    const Options options = little_memory();
    Job job(options);
    io::Document file(Source::text(bytes), job, io::kList);
    const heaps::Heaps position = io::parse_heaps(file.page);
    std::uint64_t sum = 0;
    for (const std::uint64_t heap : position) sum ^= heap;
    require(heaps::solve({}, position).grundy == sum);
  });
  accepted([&] {
    heaps::Solver kayles(heaps::parse_game("kayles"), little_memory());
    require(kayles.play({1, 5, 9}, heaps::parse_move(bytes)).size() <= 4);
  });
}
