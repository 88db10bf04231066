#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <xorboard/options.hpp>

namespace xorboard::cli {

/// FILE.flags, beside a finished shard: a line with the format's version, a line for each flag, and
/// a checksum of the table. It is a file of its own so that the table stays plain CSV.
class ShardRecord {
 public:
  /// Each line is a name, a space and a value, as in "--states 3".
  ShardRecord(std::string table, std::vector<std::string> lines)
      : table_(std::move(table)), lines_(std::move(lines)) {}

  /// Nothing if the table has no record, or has changed since. Throws InputError for a record of a
  /// later format.
  static std::optional<ShardRecord> read(const std::string& table, const Options& options);
  /// For a table that is complete. Leaves alone a file of that name that is no record.
  void write(const Options& options) const;

  static std::string path_for(const std::string& table) { return table + ".flags"; }
  [[nodiscard]] const std::string& table() const { return table_; }
  /// Throws InputError if the record has no such line.
  [[nodiscard]] std::string value(std::string_view name) const;

 private:
  std::string table_;
  std::vector<std::string> lines_;
};

}  // namespace xorboard::cli
