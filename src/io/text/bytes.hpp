#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/job.hpp"
#include "xorboard/support/system.hpp"
#include "xorboard/text.hpp"

namespace xorboard::io {

/// A source's bytes, a block at a time.
class ByteReader {
 public:
  ByteReader(Source source, Job& job);
  ByteReader(const ByteReader&) = delete;
  ByteReader& operator=(const ByteReader&) = delete;

  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] Job& job() const { return job_; }
  /// How many bytes are left, unless the source is a pipe or a device.
  [[nodiscard]] std::optional<std::uint64_t> remaining() const;

  /// The next bytes: `least` or more, unless the source ends first. Valid until the next `peek`.
  std::string_view peek(std::size_t least = 1);
  void skip(std::size_t count) {
    window_.remove_prefix(count);
    skipped_ += count;
  }

 private:
  std::size_t read_some(char* to, std::size_t room);

  Source source_;
  Job& job_;
  os::File file_;
  bool ended_ = false;
  std::optional<std::uint64_t> size_;
  std::uint64_t skipped_ = 0;
  std::string buffer_;
  std::string_view window_;
};

/// A string that grows within a job's memory limit.
class GrowingText {
 public:
  /// `what` is a literal, which names the text in a refusal.
  explicit GrowingText(Job& job, std::string_view what = "holding the input")
      : job_(job), what_(what), reservation_(job) {}
  void reserve(std::uint64_t bytes);
  void append(std::string_view more) {
    if (more.size() > text_.capacity() - text_.size()) {
      reserve(std::max(std::uint64_t{text_.size()} + more.size(), std::uint64_t{2} * text_.size()));
    }
    text_ += more;
  }
  void clear() { text_.clear(); }
  void drop_front(std::size_t bytes) { text_.erase(0, bytes); }
  [[nodiscard]] std::string_view view() const { return text_; }
  std::string release() { return std::move(text_); }

 private:
  Job& job_;
  std::string_view what_;
  Job::Reservation reservation_;
  std::string text_;
};

}  // namespace xorboard::io
