#include "io/text/bytes.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <system_error>

#include "xorboard/support/messages.hpp"

namespace xorboard::io {
namespace {

/// Small enough to stay in the second-level cache between the read and its use.
constexpr std::size_t kBlockBytes = std::size_t{128} << 10;
constexpr int kWaitMilliseconds = 50;

[[noreturn]] void fail(const Source& source) {
  const int cause = errno;
  if (cause == ENOENT) throw InputError(at(source) + "there is no such file");
  throw InputError(at(source) + "cannot read it: " + std::generic_category().message(cause));
}

}  // namespace

ByteReader::ByteReader(Source source, Job& job) : source_(std::move(source)), job_(job) {
  if (const std::string* bytes = source_.bytes()) {
    size_ = bytes->size();
    return;
  }
  buffer_.resize(kBlockBytes);
  // Without O_NONBLOCK, opening a named pipe would wait for its writer, deaf to cancellation.
  descriptor_ = source_.path() == "-"
                    ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                    : open(source_.path().c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor_ < 0) fail(source_);
  struct stat status {};
  if (fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0) {
    size_ = status.st_size - std::clamp<off_t>(lseek(descriptor_, 0, SEEK_CUR), 0, status.st_size);
  }
}

ByteReader::~ByteReader() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::optional<std::uint64_t> ByteReader::remaining() const {
  if (!size_ || *size_ < skipped_) return std::nullopt;
  return *size_ - skipped_;
}

std::size_t ByteReader::read_some(char* to, std::size_t room) {
  // `cancelled` is asked before any wait, so that a caller can send the answers that it holds.
  for (int patience = 0;; patience = kWaitMilliseconds) {
    pollfd waiting{.fd = descriptor_, .events = POLLIN};
    const int ready = size_ ? 1 : poll(&waiting, 1, patience);
    const ssize_t got = ready > 0 ? read(descriptor_, to, room) : -1;
    if (got >= 0) return got;
    if (ready != 0 && errno != EINTR && errno != EAGAIN) fail(source_);
    if (job_.options().cancelled && job_.options().cancelled()) throw Cancelled();
  }
}

std::string_view ByteReader::peek(std::size_t least) {
  if (window_.size() >= least || ended_) return window_;
  if (size_ && *size_ > kBlockBytes) {
    job_.report("reading", static_cast<double>(skipped_) / static_cast<double>(*size_));
  } else if (!size_) {
    job_.poll();
  }
  if (const std::string* bytes = source_.bytes()) {
    return window_ = std::string_view(*bytes).substr(skipped_, std::max(least, kBlockBytes));
  }
  std::size_t held = window_.size();
  if (held > 0) std::memmove(buffer_.data(), window_.data(), held);
  if (least > buffer_.size()) buffer_.resize(least);
  while (held < least && !ended_) {
    window_ = {buffer_.data(), held};
    const std::size_t got = read_some(buffer_.data() + held, buffer_.size() - held);
    ended_ = got == 0;
    held += got;
  }
  return window_ = {buffer_.data(), held};
}

void GrowingText::reserve(std::uint64_t bytes) {
  if (bytes <= text_.capacity()) return;
  // The old copy stays reserved until the new one has taken its place.
  Job::Reservation larger = job_.reserve(static_cast<double>(bytes), what_);
  text_.reserve(bytes);
  reservation_ = std::move(larger);
}

}  // namespace xorboard::io
