#include "survey/record.hpp"

#include <fmt/format.h>

#include <xorboard/error.hpp>
#include <xorboard/text.hpp>

#include <xorboard/support/names.hpp>
#include <xorboard/support/text_reader.hpp>
#include "framework/output.hpp"
#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

constexpr std::string_view kRecordKind = "# xorboard shard, format ";
constexpr std::string_view kRecordFormat = "1";

bool is_record(const std::string& path) {
  std::string start(kRecordKind.size(), '\0');
  try {
    start.resize(os::File(path, os::File::kRead).read(start, {}).value_or(0));
  } catch (const os::Failure&) {
    return false;
  }
  return start == kRecordKind;
}

/// FNV-1a of the decoded text, so that a copy with other line ends is the same table.
std::string checksum_of(const std::string& table, const Options& options) {
  std::uint64_t sum = 0xcbf29ce484222325;
  TextReader reader(Source::file(table), options);
  for (std::string_view block; !(block = reader.block()).empty();) {
    for (const char byte : block) sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  }
  return fmt::format("{:016x}", sum);
}

}  // namespace

std::optional<ShardRecord> ShardRecord::read(const std::string& table, const Options& options) {
  const std::string path = path_for(table);
  if (!is_record(path)) return std::nullopt;
  TextReader reader(Source::file(path), options);
  const std::string_view format = reader.line().value_or(kRecordKind).substr(kRecordKind.size());
  if (format != kRecordFormat) {
    throw InputError(fmt::format("{} has format {}, but this release reads format {}", path,
                                 quote(format), kRecordFormat));
  }
  ShardRecord record(table, {});
  while (const auto line = reader.line()) record.lines_.emplace_back(*line);
  if (record.value("checksum") == checksum_of(table, options)) return record;
  complain(fmt::format("{} has changed since {} was written, so that is not used", table, path));
  return std::nullopt;
}

void ShardRecord::write(const Options& options) const {
  const std::string path = path_for(table_);
  if (os::exists(path) && !is_record(path)) {
    return complain(path + " is in the way, so this shard's flags are not recorded");
  }
  Output out(path);
  out.line(fmt::format("{}{}", kRecordKind, kRecordFormat));
  for (const std::string& line : lines_) out.line(line);
  out.line("checksum " + checksum_of(table_, options));
  out.commit();
}

std::string ShardRecord::value(std::string_view name) const {
  const std::string start = std::string(name) + ' ';
  for (const std::string& line : lines_) {
    if (line == name) return "";
    if (line.starts_with(start)) return line.substr(start.size());
  }
  throw InputError(fmt::format("{} is damaged: it has no line {}; remove it to merge without it",
                               path_for(table_), quote(name)));
}

}  // namespace xorboard::cli
