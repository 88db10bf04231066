// Putting messages together: `at(source, 3) + "this is too large; set " + mention("states")`.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "xorboard/error.hpp"
#include "xorboard/support/names.hpp"

namespace xorboard {

class Source;

/// The place, the subject and the code are those of `a`, or where it has none, those of `b`.
[[nodiscard]] Message operator+(Message a, const Message& b);

/// Names a parameter, perhaps with a value.
[[nodiscard]] Message mention(std::string_view parameter, std::string_view value = {});
/// These have no words, and give a place, a subject or a code to the message that they start.
[[nodiscard]] Message at(const Source& source, std::uint64_t line = 0, std::uint64_t column = 0);
[[nodiscard]] Message about(std::string_view parameter);
[[nodiscard]] Message coded(std::string_view code);

/// "--memory-limit 4G".
[[nodiscard]] std::string as_flag(std::string_view parameter, std::string_view value = {});

/// Throws an error of the same kind, with `lead` before its message.
[[noreturn]] void throw_with(const Message& lead, const Error& error);

/// What an exception comes to for the user.
struct Failure {
  Error::Kind kind = Error::Kind::kInternal;
  Message message;
};

/// A failed allocation is past a limit, and what is no `Error` is a bug in xorboard.
[[nodiscard]] Failure failure_of(const std::exception& thrown);

/// "input", "limit", "cancelled" or "internal".
[[nodiscard]] std::string_view name_of(Error::Kind kind);
/// "skipped", "assumed", "unused", "cut_short" or "long_work".
[[nodiscard]] std::string_view name_of(Note::Kind kind);

/// "40 seconds", "3 hours".
[[nodiscard]] std::string describe_seconds(double seconds);

/// The end of the words of `unknown_name`: "'knigth'; did you mean 'knight'?".
[[nodiscard]] std::string with_advice(std::string_view name, const std::vector<std::string>& known);

/// "a, b or c".
[[nodiscard]] std::string listed(const std::vector<std::string>& words,
                                 std::string_view last_joint = "or");

}  // namespace xorboard
