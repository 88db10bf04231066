#pragma once

#include "xorboard/support/request.hpp"

namespace xorboard::question {

/// `value` in the one form that its row's kind is kept in: a Natural for a number or an amount of
/// bytes, a double for seconds, and a choice as the row spells it. Boards and lists stay as they
/// are. Throws InputError if it does not suit the row.
Value checked_value(const Parameter& row, Value value);

/// Throws InputError: the parameter "takes a number of seconds, not `given`", or the like.
[[noreturn]] void refuse_value(const Parameter& row, std::string_view given);

}  // namespace xorboard::question
