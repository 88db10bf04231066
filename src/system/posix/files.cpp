#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <system_error>

#include "xorboard/support/system.hpp"

namespace xorboard::os {
namespace {

constexpr int kMostLinks = 40;
/// macOS refuses a read or a write of 2 GiB.
constexpr std::size_t kMostBytesAtOnce = std::size_t{1} << 30;

[[noreturn]] void fail(int number = errno) {
  const Failure::Cause cause = number == ENOENT   ? Failure::kMissing
                               : number == EEXIST ? Failure::kExists
                                                  : Failure::kOther;
  throw Failure(cause, std::generic_category().message(number));
}

int flags_of(File::Mode mode) {
  // Without O_NONBLOCK, opening a named pipe would wait for its writer, deaf to cancellation.
  if (mode == File::kRead) return O_RDONLY | O_NONBLOCK;
  if (mode == File::kAppend) return O_WRONLY | O_APPEND;
  if (mode == File::kCreate) return O_WRONLY | O_CREAT | O_EXCL;
  return O_RDWR | O_CREAT | O_APPEND;
}

std::string path_of(std::intptr_t handle) { return "/proc/self/fd/" + std::to_string(handle); }

}  // namespace

Entry entry_at(const std::string& path) {
  if (path.find('\0') != std::string::npos) return Entry::kMissing;
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return errno == EACCES ? Entry::kHidden : Entry::kMissing;
  if (S_ISDIR(status.st_mode)) return Entry::kFolder;
  const bool is_open = path.starts_with("/dev/fd/") || path.starts_with("/dev/std");
  return S_ISREG(status.st_mode) && !is_open ? Entry::kFile : Entry::kStream;
}

std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

std::string follow_links(std::string path) {
  std::array<char, PATH_MAX> next;
  for (int links = 0; links < kMostLinks; ++links) {
    const ssize_t length = readlink(path.c_str(), next.data(), next.size());
    if (length <= 0) break;
    path = (next[0] == '/' ? "" : folder_of(path)).append(next.data(), length);
  }
  return path;
}

void check_writable(const std::string& path) {
  const Entry entry = entry_at(path);
  if (entry == Entry::kFolder) fail(EISDIR);
  if (access(path.c_str(), W_OK) != 0 && errno != ENOENT) fail();
  if (entry == Entry::kStream) return;
  if (access((folder_of(follow_links(path)) + ".").c_str(), W_OK | X_OK) != 0) fail();
}

void replace(const std::string& from, const std::string& to) {
  if (std::rename(from.c_str(), to.c_str()) != 0) fail();
}

void sync(const std::string& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return;  // a file that may be written, but not read
  const int number = fsync(descriptor) == 0 ? 0 : errno;
  ::close(descriptor);
  if (number != 0 && number != EINVAL) fail(number);
}

void remove(const char* path) noexcept { unlink(path); }

File::File(Stream stream) : handle_(static_cast<int>(stream)) {}

File::File(const std::string& path, Mode mode)
    : handle_(open(path.c_str(), flags_of(mode) | O_CLOEXEC, 0666)), owned_(true) {
  if (!is_open()) fail();
}

File File::unnamed([[maybe_unused]] const std::string& folder) {
  File file;
#ifdef O_TMPFILE
  file.handle_ = open((folder + ".").c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  file.owned_ = true;
#endif
  // Without /proc, it could never be given a name.
  return exists(path_of(file.handle_)) ? std::move(file) : File();
}

void File::give_name(const std::string& path) {
  if (linkat(AT_FDCWD, path_of(handle_).c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) != 0)
    fail();
}

File::~File() {
  if (owned_ && is_open()) ::close(handle_);
}

std::optional<std::uint64_t> File::bytes_left() const {
  struct stat status {};
  if (fstat(handle_, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0) return {};
  return status.st_size - std::clamp<off_t>(lseek(handle_, 0, SEEK_CUR), 0, status.st_size);
}

std::optional<std::size_t> File::read(std::span<char> to, std::chrono::milliseconds patience) {
  pollfd waiting{.fd = static_cast<int>(handle_), .events = POLLIN};
  const int ready = poll(&waiting, 1, static_cast<int>(patience.count()));
  if (ready == 0) return std::nullopt;
  const ssize_t got =
      ready > 0 ? ::read(handle_, to.data(), std::min(to.size(), kMostBytesAtOnce)) : -1;
  if (got >= 0) return got;
  if (errno != EINTR && errno != EAGAIN) fail();
  return std::nullopt;
}

void File::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written =
        ::write(handle_, bytes.data(), std::min(bytes.size(), kMostBytesAtOnce));
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {
      pollfd waiting{.fd = static_cast<int>(handle_), .events = POLLOUT};
      poll(&waiting, 1, -1);
    } else if (errno != EINTR) {
      fail();
    }
  }
}

void File::truncate(std::uint64_t bytes) {
  if (ftruncate(handle_, static_cast<off_t>(bytes)) != 0) fail();
}

bool File::try_lock() { return flock(handle_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

void File::take_permissions_of(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) == 0) fchmod(handle_, status.st_mode & 0777);
}

void File::close() {
  if (::close(std::exchange(handle_, kClosed)) != 0) fail();
}

}  // namespace xorboard::os
