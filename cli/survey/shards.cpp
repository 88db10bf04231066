#include "survey/shards.hpp"

#include <fmt/format.h>

#include <set>
#include <xorboard/support/system.hpp>

#include "survey/table_file.hpp"

namespace xorboard::cli {

bool is_plain_file(const std::string& path) {
  if (path == "-" || path.starts_with("/dev/std")) return false;
  return !os::exists(path) || os::entry_at(path) == os::Entry::kFile;
}

Shards::Shards(const std::vector<std::string>& paths, const Options& options) {
  // A pattern such as part* names the records too.
  std::set<std::string> of_records;
  for (const std::string& path : paths) of_records.insert(ShardRecord::path_for(path));
  std::string bfile;
  std::string whole;
  for (const std::string& path : paths) {
    if (of_records.contains(path)) continue;
    const Source file = Source::file(path);
    const bool plain = is_plain_file(path);
    sources_.push_back(plain ? file : Source::text(read_text(file, options), path));
    if (const auto view = view_of(sources_.back(), options)) {
      (view == View::kBfile ? bfile : whole) = path;
    }
    if (auto record = plain ? ShardRecord::read(path, options) : std::nullopt) {
      records_.push_back(std::move(*record));
    } else {
      unrecorded_.push_back(sources_.back());
    }
  }
  bfiles_ = !bfile.empty();
  if (bfiles_ && !whole.empty()) {
    throw InputError(fmt::format("{} is a b-file, but {} is not", bfile, whole));
  }
  for (const char* name : {"--rule", "--states", "--wrap", "--solid"}) (void)recorded(name);
}

const ShardRecord* Shards::first_to_differ(std::string_view name) const {
  for (const ShardRecord& record : records_) {
    if (record.value(name) != records_[0].value(name)) return &record;
  }
  return nullptr;
}

std::optional<std::string> Shards::if_agreed(std::string_view name) const {
  if (records_.empty() || first_to_differ(name) != nullptr) return std::nullopt;
  return records_[0].value(name);
}

std::optional<std::string> Shards::recorded(std::string_view name) const {
  if (const ShardRecord* other = first_to_differ(name)) {
    throw InputError(fmt::format(
        "these shards are of different surveys: {1} has {0} {2}, but {3} has {0} {4}", name,
        records_[0].table(), records_[0].value(name), other->table(), other->value(name)));
  }
  return if_agreed(name);
}

void Shards::require(std::string_view name, const std::string& given) const {
  const std::string held = recorded(name).value_or(given);
  if (held == given) return;
  throw InputError(
      fmt::format("{} was made with {} {}, not {}", records_[0].table(), name, held, given));
}

}  // namespace xorboard::cli
