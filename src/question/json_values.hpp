#pragma once

#include "io/syntax/json.hpp"
#include "xorboard/support/request.hpp"

namespace xorboard::question {

/// A member of a JSON question, in the form that its row takes. `given` is not null.
Value value_from_json(const Parameter& row, const io::Json& given, io::Page& page,
                      Form form = Form::kCells);

/// How many layers there are in lists that are three deep. Nothing for any other value.
std::optional<std::uint64_t> layers_of_json(const io::Json& given, io::Page& page);

}  // namespace xorboard::question
