#pragma once

#include "io/syntax/json.hpp"
#include "xorboard/support/request.hpp"

namespace xorboard::question {

/// A member of a JSON question, in the form that its row's kind takes. `given` is not null.
Value value_from_json(const Parameter& row, const io::Json& given, io::Page& page,
                      const Request& request);

}  // namespace xorboard::question
