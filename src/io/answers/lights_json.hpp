#pragma once

#include <optional>
#include <span>
#include <string>

#include "xorboard/explain.hpp"
#include "xorboard/support/json_writer.hpp"

namespace xorboard::io {

/// Each writes members of its command's object, with `digits` as "count".
void write_count(const Count& count, const std::optional<std::string>& digits, JsonWriter& json);
void write_solution(const Puzzle& puzzle, const Solution& solution,
                    const std::optional<std::string>& digits, bool presses, JsonWriter& json);
/// One value: rows, or one list where the buttons lie on no grid.
void write_presses(const Puzzle& puzzle, const Board& presses, const std::optional<Turns>& turns,
                   JsonWriter& json);
/// One value: rows of so many, or with no `cols` one list.
void write_numbers(std::span<const std::int64_t> numbers, std::size_t cols, JsonWriter& json);
/// One value: the row and the column, and -1 for a backward press.
void write_press(const Sequence::value_type& place, bool backward, JsonWriter& json);
void write_sequence(const Sequence& sequence, const std::vector<bool>& backward, JsonWriter& json);
void write_method(const Puzzle& puzzle, const Explanation& method, JsonWriter& json);
/// "names", where the vertices or the buttons have them.
void write_names(const Puzzle& puzzle, JsonWriter& json);
void write_patterns(const Puzzle& puzzle, const std::vector<Board>& patterns, JsonWriter& json);

}  // namespace xorboard::io
