// Numbers, lists and text between Python and the library. All of it needs the GIL.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>
#include <xorboard/count.hpp>
#include <xorboard/natural.hpp>

#include "bindings.hpp"

namespace xorboard::python {

/// Throws InputError: "`what` must be `wanted`, not `given`".
[[noreturn]] void refuse(std::string_view what, std::string_view wanted, nb::handle given);

/// An integer from 0 up. Throws InputError, naming `what`, for anything else.
[[nodiscard]] std::uint64_t to_index(nb::handle number, std::string_view what);

/// `list`, to be looped over. Throws InputError, naming `what`, if it cannot be.
[[nodiscard]] nb::iterator items(nb::handle list, std::string_view what);

/// `number` must be an int from 0 up.
[[nodiscard]] Natural to_natural(nb::handle number);
[[nodiscard]] nb::object to_python(const Natural& number);
[[nodiscard]] nb::object to_python(Exponent number);

/// [(prime, exponent), ...], or None for no solution.
[[nodiscard]] nb::object factors_of(const Count& count);

[[nodiscard]] std::string to_string(const nb::bytes& bytes);

/// Bytes that are not UTF-8, as a file's name may have, become U+FFFD.
[[nodiscard]] nb::str to_text(std::string_view text);
[[nodiscard]] nb::list to_texts(const std::vector<std::string>& texts);

/// A new bytearray, not yet filled.
[[nodiscard]] nb::bytearray new_bytes(std::size_t size);

/// The memory of an array, for as long as this lives. `flags` are PyObject_GetBuffer's.
class Buffer : public Py_buffer {
 public:
  Buffer(nb::handle array, int flags) : Py_buffer{} {
    if (PyObject_GetBuffer(array.ptr(), this, flags) != 0) throw nb::python_error();
  }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { PyBuffer_Release(this); }
};

}  // namespace xorboard::python
