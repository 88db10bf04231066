#include "survey/journal.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <xorboard/error.hpp>

#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

constexpr std::string_view kKind = "# xorboard survey, format ";
constexpr int kFormat = 1;
/// Longer than the line of the largest stencil.
constexpr std::size_t kLongestLine = 1 << 16;

}  // namespace

Journal::Journal(std::string path, const std::vector<std::string>& flags, const Survey& request,
                 Columns columns, bool resume)
    : path_(std::move(path)), columns_(columns), file_(std::fopen(path_.c_str(), "a+"), fclose) {
  if (!file_) fail();
  lock();
  if (std::fseek(file_.get(), 0, SEEK_SET) != 0) fail();
  std::vector<std::string> head = {fmt::format("{}{}", kKind, kFormat)};
  for (const std::string& flag : flags) head.push_back("# " + flag);
  head.push_back(csv_header(columns));

  const bool whole_head = read_head(head);
  if (whole_head) read_rows(request);
  if (rows_ > 0 && !resume) {
    throw InputError(fmt::format(
        "{} holds {} rows of an unfinished survey; go on with --resume, or remove that file", path_,
        rows_));
  }
  if (ftruncate(fileno(file_.get()), whole_head ? static_cast<off_t>(bytes_) : 0) != 0) fail();
  if (whole_head) return;
  std::string text;
  for (const std::string& line : head) text += line + '\n';
  write(text);
}

Journal::~Journal() {
  if (rows_ == 0 && file_) unlink(path_.c_str());
}

void Journal::fail() const {
  throw InputError(fmt::format("cannot write {}: {}", path_, std::strerror(errno)));
}

// A file system without locks gives another error, and is no reason to stop.
void Journal::lock() {
  if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError(fmt::format("another survey is writing {} now", path_));
  }
}

/// With its line end, if it has one. Nothing at the end of the file.
std::optional<std::string> Journal::read_line() {
  std::string line;
  while (line.size() < kLongestLine && !line.ends_with('\n')) {
    const int byte = getc_unlocked(file_.get());
    if (byte == EOF) break;
    line += static_cast<char>(byte);
  }
  if (std::ferror(file_.get()) != 0) fail();
  if (line.empty()) return std::nullopt;
  return line;
}

/// Gives whether the head is whole.
bool Journal::read_head(const std::vector<std::string>& head) {
  for (const std::string& wanted : head) {
    std::string line = read_line().value_or("");
    if (wanted.starts_with(line)) return false;
    if (line == wanted + '\n') {
      bytes_ += line.size();
      continue;
    }
    if (line.ends_with('\n')) line.pop_back();
    if (bytes_ == 0 && line.starts_with(kKind)) {
      throw InputError(fmt::format("{} has format {}, but this release reads format {}", path_,
                                   quote(line.substr(kKind.size())), kFormat));
    }
    if (bytes_ == 0) {
      throw InputError(fmt::format("{} is in the way, and is no unfinished survey", path_));
    }
    const auto flag = [](std::string_view text) {
      return quote(text.substr(text.starts_with("# ") ? 2 : 0));
    };
    throw InputError(fmt::format(
        "{} was started with other flags: {}, not {}; give the same with --resume, or remove that "
        "file",
        path_, flag(line), flag(wanted)));
  }
  return true;
}

// A kill can leave half a line, and a power cut anything at all after the last good one.
void Journal::read_rows(const Survey& request) {
  for (const std::uint64_t length = survey_length(request); rows_ < length; ++rows_) {
    const std::string line = read_line().value_or("");
    if (!line.ends_with('\n')) return;
    const auto row = parse_csv_line(std::string_view(line).substr(0, line.size() - 1), columns_);
    if (!row || std::pair(row->rows, row->cols) != survey_size(request, rows_)) {
      complain(fmt::format("{} is damaged after its first {} rows", path_, rows_));
      return;
    }
    bytes_ += line.size();
  }
}

void Journal::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(fileno(file_.get()), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) bytes.remove_prefix(written);
  }
}

void Journal::append(std::span<const SurveyRow> rows) {
  std::string text;
  for (const SurveyRow& row : rows) text += csv_line(row, columns_) + '\n';
  rows_ += rows.size();
  write(text);
}

void Journal::give_way_to(const std::string& result) {
  const File written(std::fopen(result.c_str(), "r"), fclose);
  if (written && fsync(fileno(written.get())) != 0 && errno != EINVAL) {
    throw InputError(fmt::format("cannot write {}: {}", result, std::strerror(errno)));
  }
  unlink(path_.c_str());
  file_.reset();
}

}  // namespace xorboard::cli
