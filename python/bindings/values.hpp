// Numbers, lists and text between Python and the library. All of it needs the GIL.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>
#include <xorboard/count.hpp>
#include <xorboard/natural.hpp>
#include <xorboard/support/messages.hpp>

#include "bindings.hpp"

namespace xorboard::python {

/// A short repr.
[[nodiscard]] std::string shown(nb::handle value);

/// Throws InputError: "`what` must be `wanted`, not `given`".
[[noreturn]] void refuse(const Message& what, std::string_view wanted, nb::handle given);

/// An integer from 0 up. Throws InputError, naming `what`, for anything else.
[[nodiscard]] std::uint64_t to_index(nb::handle number, const Message& what);

/// `list`, to be looped over. Throws InputError, naming `what`, if it cannot be.
[[nodiscard]] nb::iterator items(nb::handle list, const Message& what);

/// `number` must be an int from 0 up.
[[nodiscard]] Natural to_natural(nb::handle number);
[[nodiscard]] nb::object to_python(const Natural& number);
[[nodiscard]] nb::object to_python(Exponent number);

/// [(prime, exponent), ...], or None for no solution.
[[nodiscard]] nb::object factors_of(const Count& count);

[[nodiscard]] std::string to_string(const nb::bytes& bytes);
/// A str, which was given for the parameter `name`, in UTF-8 or as the bytes of a file's name.
[[nodiscard]] std::string to_bytes(nb::handle text, std::string_view name);

/// Bytes that are not UTF-8, as a file's name may have, become U+FFFD.
[[nodiscard]] nb::str to_text(std::string_view text);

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
