#include "framework/output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstring>
#include <utility>
#include <xorboard/error.hpp>

#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{64} << 10;
constexpr int kMostLinks = 40;

/// With its last slash; empty for the current folder.
std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

/// Replacing a symbolic link would cut it, so the file at its end is replaced.
std::string follow_links(std::string path) {
  std::array<char, PATH_MAX> next;
  for (int links = 0; links < kMostLinks; ++links) {
    const ssize_t length = readlink(path.c_str(), next.data(), next.size());
    if (length <= 0) break;
    path = (next[0] == '/' ? "" : folder_of(path)).append(next.data(), length);
  }
  return path;
}

}  // namespace

Output::Output(std::string path) : name_(std::move(path)) {
  // Opening these anew would lose the place, and the appending, of a redirection to a file.
  if (name_ == "-" || name_ == "/dev/stdout") return;
  descriptor_ = STDERR_FILENO;
  if (name_ == "/dev/stderr") return;
  descriptor_ = -1;
  struct stat status {};
  const bool exists = stat(name_.c_str(), &status) == 0;
  if (!exists && errno != ENOENT) fail();
  if (exists && S_ISDIR(status.st_mode)) {
    errno = EISDIR;
    fail();
  }
  if (exists && access(name_.c_str(), W_OK) != 0) fail();
  in_place_ = exists && (!S_ISREG(status.st_mode) || name_.starts_with("/dev/fd/"));
  target_ = in_place_ ? name_ : follow_links(name_);
  if (!in_place_ && access((folder_of(target_) + ".").c_str(), W_OK | X_OK) != 0) fail();
}

Output::~Output() {
  if (!target_.empty() && descriptor_ >= 0) close(descriptor_);
  if (temporary_.empty()) return;
  unlink(temporary_.c_str());
  remove_on_signal("");
}

void Output::fail() {
  failed_ = true;
  const char* cause = errno == ENOENT ? "its folder does not exist" : std::strerror(errno);
  throw InputError(fmt::format("cannot write {}: {}", name_, cause));
}

void Output::open_file() {
  if (in_place_) descriptor_ = open(target_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  for (int attempt = 0; !in_place_ && descriptor_ < 0; ++attempt) {
    const std::string path =
        fmt::format("{}.xorboard-{}-{}", folder_of(target_), getpid(), attempt);
    remove_on_signal(path);
    descriptor_ = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ >= 0) temporary_ = path;
    if (descriptor_ < 0 && errno != EEXIST) break;
  }
  if (descriptor_ < 0) fail();
  struct stat old {};
  if (!in_place_ && stat(target_.c_str(), &old) == 0) fchmod(descriptor_, old.st_mode & 0777);
}

void Output::send(std::string_view bytes) {
  if (descriptor_ < 0) open_file();
  if (!bytes.empty() && target_.empty() && is_terminal(descriptor_)) clear_progress();
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {
      pollfd waiting{.fd = descriptor_, .events = POLLOUT};
      poll(&waiting, 1, -1);
    } else if (errno != EINTR) {
      fail();
    }
  }
}

void Output::write(std::string_view bytes) {
  if (buffer_.size() + bytes.size() > kBufferBytes) flush();
  if (bytes.size() >= kBufferBytes) {
    send(bytes);
  } else {
    buffer_ += bytes;
  }
}

void Output::line(std::string_view text) {
  write(text);
  buffer_ += '\n';
}

void Output::flush() {
  if (replaced_) return;
  // Bytes that failed to go are not sent again.
  std::string bytes = std::exchange(buffer_, {});
  send(bytes);
  bytes.clear();
  buffer_ = std::move(bytes);
}

void Output::commit() {
  flush();
  if (temporary_.empty()) return;
  // A network file system may report a full disk only on closing.
  if (close(std::exchange(descriptor_, -1)) != 0) fail();
  if (std::rename(temporary_.c_str(), target_.c_str()) != 0) fail();
  replaced_ = true;
  temporary_.clear();
  remove_on_signal("");
}

}  // namespace xorboard::cli
