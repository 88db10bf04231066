#pragma once

#include <stdexcept>

namespace xorboard {

/// The base of xorboard's exceptions. Thrown as itself only when an answer fails its own check,
/// which is a bug in xorboard.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The question is malformed, or a file cannot be read or written. Messages count from 1.
class InputError : public Error {
 public:
  using Error::Error;
};

/// The question is past a stated limit, such as `Options::memory_limit`.
class LimitError : public Error {
 public:
  using Error::Error;
};

/// `Options::cancelled` returned true.
class Cancelled : public Error {
 public:
  Cancelled() : Error("interrupted") {}
};

}  // namespace xorboard
