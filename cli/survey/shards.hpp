#pragma once

#include <xorboard/source.hpp>

#include "survey/record.hpp"

namespace xorboard::cli {

/// Whether `path` is a file that can be read again, or could become one.
bool is_plain_file(const std::string& path);

/// The files of --merge, with what their records say.
class Shards {
 public:
  /// Throws InputError for a mixture: of rules, states or wraps, or of b-files and whole tables.
  Shards(const std::vector<std::string>& paths, const Options& options);

  /// Each can be read many times.
  [[nodiscard]] const std::vector<Source>& sources() const { return sources_; }
  [[nodiscard]] const std::vector<Source>& unrecorded() const { return unrecorded_; }
  [[nodiscard]] bool are_bfiles() const { return bfiles_; }

  /// The value of a line of the records, or nothing without any. Throws InputError if they differ.
  [[nodiscard]] std::optional<std::string> recorded(std::string_view name) const;
  /// The same, but nothing if they differ.
  [[nodiscard]] std::optional<std::string> if_agreed(std::string_view name) const;
  /// Throws InputError if the records have another value.
  void require(std::string_view name, const std::string& given) const;

 private:
  [[nodiscard]] const ShardRecord* first_to_differ(std::string_view name) const;

  std::vector<Source> sources_;
  std::vector<Source> unrecorded_;
  std::vector<ShardRecord> records_;
  bool bfiles_ = false;
};

}  // namespace xorboard::cli
