#pragma once

#include <string>
#include <string_view>
#include <xorboard/support/system.hpp>
#include <xorboard/write.hpp>

namespace xorboard::cli {

/// Buffered output to standard output, or to a file that appears whole or not at all. A device or
/// a named pipe is written in place. Every failure throws InputError.
class Output {
 public:
  /// Standard output.
  Output() = default;
  /// Checks at once that `path` could be written, but touches nothing before the first write.
  explicit Output(std::string path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  /// Without `commit`, a file stays as it was.
  ~Output();

  void write(std::string_view bytes);
  /// `text` and a line end.
  void line(std::string_view text);
  /// For the library's writers.
  [[nodiscard]] Sink sink() {
    return [this](std::string_view bytes) { write(bytes); };
  }

  /// Sends what is buffered, as before waiting for a person's reply.
  void flush();
  /// Flushes, and puts the file in its place. A second call does nothing.
  void commit();
  [[nodiscard]] bool failed() const { return failed_; }

 private:
  void open_file();
  /// Gives the file a hidden name beside the target, and makes it if it is not open.
  void name_file();
  void send(std::string_view bytes);
  [[noreturn]] void fail(const os::Failure& failure);

  std::string name_ = "standard output";
  std::string target_;     // the file to replace or write, behind any links
  std::string temporary_;  // the hidden name, from which `commit` moves the file
  bool in_place_ = true;
  bool failed_ = false;
  bool replaced_ = false;
  os::Stream stream_ = os::Stream::kOutput;  // where there is no target
  os::File file_;
  std::string buffer_;
};

}  // namespace xorboard::cli
