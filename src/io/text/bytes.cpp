#include "io/text/bytes.hpp"

#include <chrono>
#include <cstring>

#include "xorboard/support/messages.hpp"

namespace xorboard::io {
namespace {

/// Small enough to stay in the second-level cache between the read and its use.
constexpr std::size_t kBlockBytes = std::size_t{128} << 10;
constexpr std::chrono::milliseconds kWait(50);

[[noreturn]] void fail(const Source& source, const os::Failure& failure) {
  if (failure.cause() == os::Failure::kMissing)
    throw InputError(at(source) + "there is no such file");
  throw InputError(at(source) + "cannot read it: " + failure.what());
}

}  // namespace

ByteReader::ByteReader(Source source, Job& job) : source_(std::move(source)), job_(job) {
  if (const std::string* bytes = source_.bytes()) {
    size_ = bytes->size();
    return;
  }
  buffer_.resize(kBlockBytes);
  try {
    file_ = source_.path() == "-" ? os::File(os::Stream::kInput)
                                  : os::File(source_.path(), os::File::kRead);
  } catch (const os::Failure& failure) {
    fail(source_, failure);
  }
  size_ = file_.bytes_left();
}

std::optional<std::uint64_t> ByteReader::remaining() const {
  if (!size_ || *size_ < skipped_) return std::nullopt;
  return *size_ - skipped_;
}

std::size_t ByteReader::read_some(char* to, std::size_t room) {
  // `cancelled` is asked before any wait, so that a caller can send the answers that it holds.
  for (std::chrono::milliseconds patience(0);; patience = kWait) {
    try {
      if (const auto got = file_.read({to, room}, patience)) return *got;
    } catch (const os::Failure& failure) {
      fail(source_, failure);
    }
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
