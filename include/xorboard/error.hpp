#pragma once

#include <memory>
#include <stdexcept>

#include "xorboard/message.hpp"

namespace xorboard {

/// The base of xorboard's exceptions. Thrown as itself only when an answer fails its own check,
/// which is a bug in xorboard. `what()` is the message's text, with the program's flags.
class Error : public std::runtime_error {
 public:
  enum class Kind { kInput, kLimit, kCancelled, kInternal };

  explicit Error(Message message);
  explicit Error(const std::string& words) : Error(Message(words)) {}
  explicit Error(const char* words) : Error(Message(words)) {}

  [[nodiscard]] virtual Kind kind() const { return Kind::kInternal; }
  [[nodiscard]] const Message& message() const { return *message_; }

 private:
  std::shared_ptr<const Message> message_;  // so that copying an exception cannot throw
};

/// The question is malformed, or a file cannot be read or written. Messages count from 1.
class InputError : public Error {
 public:
  using Error::Error;
  [[nodiscard]] Kind kind() const override { return Kind::kInput; }
};

/// The question is past a stated limit, such as `Options::memory_limit`.
class LimitError : public Error {
 public:
  using Error::Error;
  [[nodiscard]] Kind kind() const override { return Kind::kLimit; }
};

/// `Options::cancelled` returned true.
class Cancelled : public Error {
 public:
  Cancelled() : Error("interrupted") {}
  [[nodiscard]] Kind kind() const override { return Kind::kCancelled; }
};

}  // namespace xorboard
