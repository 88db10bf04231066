#pragma once

#include <optional>
#include <string>

#include "xorboard/lights.hpp"
#include "xorboard/support/json_writer.hpp"

namespace xorboard::io {

/// Each writes members of its command's object, with `digits` as "count".
void write_count(const Count& count, const std::optional<std::string>& digits, JsonWriter& json);
void write_solution(const Puzzle& puzzle, const Solution& solution,
                    const std::optional<std::string>& digits, bool presses, JsonWriter& json);
/// One value: rows, or one list where the buttons lie on no grid.
void write_presses(const Puzzle& puzzle, const Board& presses, JsonWriter& json);
/// "names", for a graph whose vertices have them.
void write_names(const Puzzle& puzzle, JsonWriter& json);
void write_patterns(const Puzzle& puzzle, const std::vector<Board>& patterns, JsonWriter& json);

}  // namespace xorboard::io
