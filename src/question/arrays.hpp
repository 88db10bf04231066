// What a program's array stands for. Each throws InputError, about the parameter `name`, for an
// array that cannot stand for that.
#pragma once

#include "io/lists/lists.hpp"
#include "laws/integer.hpp"
#include "xorboard/support/request.hpp"

namespace xorboard::question {

/// Null unless `value` is an array with no strings.
const Array* array_in(const Value* value);
/// Null unless it is bytes, a file, or an array with strings.
const Source* source_in(const Value* value);

void require_order(const Array& array, std::string_view name);
/// The index of a row whose length is not the first one's.
std::optional<std::uint64_t> first_uneven_row(const Array::Entries& entries);
/// For rows of equal length.
Size size_of(const Array& array, std::string_view name);
/// Row by row, for an array with no hole.
std::vector<laws::Integer> numbers_of(const Array& array, std::string_view name);

/// The board that it is by `how`: a size, cells, marks, steps, masks or the places of lit cells.
ParsedBoard board_of(const Array& array, std::string_view name, const ReadSettings& how,
                     const Request& request);
/// The buttons that are its columns, or for `effects` its rows.
ParsedRule buttons_of(const Array& array, std::string_view name, ReadSettings how,
                      const Options& options);
/// A press in each row.
io::DirectedSequence sequence_of(const Array& array, std::string_view name);

}  // namespace xorboard::question
