#pragma once

#include "io/text/json_reader.hpp"
#include "xorboard/support/request.hpp"

namespace xorboard::question {

/// A member of a JSON question, in the form that its row takes. `given` is not null.
Value value_from_json(const Parameter& row, const io::JsonValue& given, io::Page& page);

/// The same for a board whose numbers are not its cells: masks, marks or `indices`.
Value numbers_from_json(const Parameter& row, const io::JsonValue& given, io::Page& page,
                        bool indices);

}  // namespace xorboard::question
