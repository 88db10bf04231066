#include "survey/journal.hpp"

#include <fmt/format.h>

#include <xorboard/error.hpp>

#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

constexpr std::string_view kKind = "# xorboard survey, format ";
constexpr int kFormat = 1;
/// Longer than the line of the largest stencil.
constexpr std::size_t kLongestLine = 1 << 16;

template <class Work>
void writing(const std::string& path, const Work& work) {
  try {
    work();
  } catch (const os::Failure& failure) {
    throw InputError(fmt::format("cannot write {}: {}", path, failure.what()));
  }
}

}  // namespace

Journal::Journal(std::string path, const std::vector<std::string>& flags, const Survey& request,
                 Columns columns, bool resume)
    : path_(std::move(path)), columns_(columns) {
  writing(path_, [&] { begin(flags, request, resume); });
}

void Journal::begin(const std::vector<std::string>& flags, const Survey& request, bool resume) {
  file_ = os::File(path_, os::File::kUpdate);
  if (!file_.try_lock()) throw InputError(fmt::format("another survey is writing {} now", path_));
  std::vector<std::string> head = {fmt::format("{}{}", kKind, kFormat)};
  for (const std::string& flag : flags) head.push_back("# " + flag);
  head.push_back(csv_header(columns_));

  const bool whole_head = read_head(head);
  if (whole_head) read_rows(request);
  if (rows_ > 0 && !resume) {
    throw InputError(fmt::format(
        "{} holds {} rows of an unfinished survey; go on with --resume, or remove that file", path_,
        rows_));
  }
  file_.truncate(whole_head ? bytes_ : 0);
  if (whole_head) return;
  std::string text;
  for (const std::string& line : head) text += line + '\n';
  file_.write(text);
}

Journal::~Journal() {
  if (rows_ == 0 && file_.is_open()) os::remove(path_.c_str());
}

/// With its line end, if it has one. Nothing at the end of the file.
std::optional<std::string> Journal::read_line() {
  std::string line;
  while (line.size() < kLongestLine && !line.ends_with('\n')) {
    if (unread_.empty()) {
      block_.resize(kLongestLine);
      unread_ = {block_.data(), file_.read(block_, {}).value_or(0)};
      if (unread_.empty()) break;
    }
    line += unread_.front();
    unread_.remove_prefix(1);
  }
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

void Journal::append(std::span<const SurveyRow> rows) {
  std::string text;
  for (const SurveyRow& row : rows) text += csv_line(row, columns_) + '\n';
  rows_ += rows.size();
  writing(path_, [&] { file_.write(text); });
}

void Journal::give_way_to(const std::string& result) {
  writing(result, [&] { os::sync(result); });
  os::remove(path_.c_str());
  file_ = {};
}

}  // namespace xorboard::cli
