#include "framework/output.hpp"

#include <fmt/format.h>

#include <utility>
#include <xorboard/error.hpp>

#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{64} << 10;

}  // namespace

Output::Output(std::string path) : name_(std::move(path)) {
  // Opening these anew would lose the place, and the appending, of a redirection to a file.
  if (name_ == "/dev/stderr") stream_ = os::Stream::kError;
  if (name_ == "-" || name_ == "/dev/stdout" || name_ == "/dev/stderr") return;
  try {
    os::check_writable(name_);
    in_place_ = os::entry_at(name_) == os::Entry::kStream;
    // Replacing a symbolic link would cut it, so the file at its end is replaced.
    target_ = in_place_ ? name_ : os::follow_links(name_);
  } catch (const os::Failure& failure) {
    fail(failure);
  }
}

Output::~Output() {
  if (temporary_.empty()) return;
  os::remove(temporary_.c_str());
  remove_on_signal("");
}

void Output::fail(const os::Failure& failure) {
  failed_ = true;
  const bool no_folder = failure.cause() == os::Failure::kMissing;
  throw InputError(fmt::format("cannot write {}: {}", name_,
                               no_folder ? "its folder does not exist" : failure.what()));
}

void Output::open_file() {
  if (in_place_) {
    file_ = target_.empty() ? os::File(stream_) : os::File(target_, os::File::kAppend);
    return;
  }
  file_ = os::File::unnamed(os::folder_of(target_));
  if (!file_.is_open()) name_file();
  file_.take_permissions_of(target_);
}

void Output::name_file() {
  for (int attempt = 0; temporary_.empty(); ++attempt) {
    const std::string path =
        fmt::format("{}.xorboard-{}-{}", os::folder_of(target_), os::process_id(), attempt);
    remove_on_signal(path);
    try {
      if (file_.is_open()) {
        file_.give_name(path);
      } else {
        file_ = os::File(path, os::File::kCreate);
      }
      temporary_ = path;
    } catch (const os::Failure& failure) {
      if (failure.cause() != os::Failure::kExists) throw;
    }
  }
}

void Output::send(std::string_view bytes) {
  if (!bytes.empty() && target_.empty() && os::is_terminal(stream_)) clear_progress();
  try {
    if (!file_.is_open()) open_file();
    file_.write(bytes);
  } catch (const os::Failure& failure) {
    fail(failure);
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
  if (in_place_ || replaced_) return;
  try {
    if (temporary_.empty()) name_file();
    file_.close();
    os::replace(temporary_, target_);
  } catch (const os::Failure& failure) {
    fail(failure);
  }
  replaced_ = true;
  temporary_.clear();
  remove_on_signal("");
}

}  // namespace xorboard::cli
