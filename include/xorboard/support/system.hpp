// The operating system's files, terminal and signals. Paths and text are UTF-8 on every system.
// src/system has this once for POSIX and once for Windows.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace xorboard::os {

/// What the functions here throw. `what()` is the cause, in the system's words.
class Failure : public std::runtime_error {
 public:
  enum Cause { kMissing, kExists, kOther };
  Failure(Cause cause, const std::string& words) : runtime_error(words), cause_(cause) {}
  [[nodiscard]] Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

enum class Entry {
  kMissing,
  kFile,
  kFolder,
  kStream,  ///< a pipe, a device, or another name for an open file
  kHidden,  ///< behind a folder that may not be read
};

/// What lies at `path`, behind any links. Does not throw.
[[nodiscard]] Entry entry_at(const std::string& path);
[[nodiscard]] inline bool exists(const std::string& path) {
  const Entry entry = entry_at(path);
  return entry != Entry::kMissing && entry != Entry::kHidden;
}

/// With its last separator; empty for the current folder.
[[nodiscard]] std::string folder_of(const std::string& path);
[[nodiscard]] std::string follow_links(std::string path);
/// Throws unless a stream at `path` could be written, or a file there made or replaced.
void check_writable(const std::string& path);
/// In one step, so that `to` is either file, whole.
void replace(const std::string& from, const std::string& to);
/// Waits until the file's bytes are on the disk.
void sync(const std::string& path);
/// Reports no failure, and is safe in the handlers of `catch_signals`.
void remove(const char* path) noexcept;

enum class Stream { kInput, kOutput, kError };

/// An open file, whose bytes are never translated.
class File {
 public:
  enum Mode {
    kRead,
    kAppend,  ///< to a stream that exists
    kCreate,  ///< a file that does not exist yet
    kUpdate,  ///< read from the start, `truncate`, then write at the end; made if it is missing
  };

  File() = default;
  /// The stream stays open after this object.
  explicit File(Stream stream);
  File(const std::string& path, Mode mode);
  /// A file to write in `folder`, which goes with the process unless it is given a name. It is not
  /// open where the system has no such files.
  [[nodiscard]] static File unnamed(const std::string& folder);
  File(File&& other) noexcept { *this = std::move(other); }
  File& operator=(File&& other) noexcept {
    std::swap(handle_, other.handle_);
    std::swap(owned_, other.owned_);
    return *this;
  }
  ~File();

  [[nodiscard]] bool is_open() const { return handle_ != kClosed; }
  /// Nothing for a stream, or a file that tells no size.
  [[nodiscard]] std::optional<std::uint64_t> bytes_left() const;
  /// How many bytes came, which is 0 at the end. Nothing if none came in that time.
  [[nodiscard]] std::optional<std::size_t> read(std::span<char> to,
                                                std::chrono::milliseconds patience);
  void write(std::string_view bytes);
  void truncate(std::uint64_t bytes);
  /// False if another process holds the lock. A file system without locks gives true.
  [[nodiscard]] bool try_lock();
  /// Does nothing if there is no such file, or where a file has its folder's permissions.
  void take_permissions_of(const std::string& path);
  /// For an `unnamed` file, and a path that does not exist yet.
  void give_name(const std::string& path);
  /// Unlike the destructor, reports a failure: a network's disk may be found full only now.
  void close();

 private:
  static constexpr std::intptr_t kClosed = -1;
  std::intptr_t handle_ = kClosed;
  bool owned_ = false;
};

[[nodiscard]] bool is_terminal(Stream stream);
/// Whether `stream` is a terminal that now follows ANSI's codes for colours and the cursor.
[[nodiscard]] bool enable_escapes(Stream stream);
/// Writes to standard error. Reports no failure, and is safe in the handlers of `catch_signals`.
void write_error(std::string_view text) noexcept;

/// Those of `main`, without the program's name.
[[nodiscard]] std::vector<std::string> arguments(int argc, char** argv);
[[nodiscard]] unsigned process_id();

/// These run in a signal handler, or on Windows in a thread of their own.
struct SignalHandlers {
  /// The program goes on if this returns.
  void (*interrupt)(bool by_key);
  /// Runs before any other signal ends the program.
  void (*before_end)();
};

/// Also makes a closed pipe, or a file past its quota, a failure of the write. A signal that is
/// ignored stays so.
void catch_signals(SignalHandlers handlers);
/// Ends the program as a Ctrl-C would that nothing caught.
void end_by_interrupt();

}  // namespace xorboard::os
