#pragma once

#include "io/files/formats.hpp"
#include "sums/part.hpp"

namespace xorboard::io {

/// The graph of a game, in which `marked` lists vertices by their names or numbers. Loops and
/// repeated edges stay.
sums::MarkedGraph parse_game_graph(Document& file, const ListOptions& how, std::string_view marked);

}  // namespace xorboard::io
