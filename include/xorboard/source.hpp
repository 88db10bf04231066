#pragma once

#include <memory>
#include <string>

namespace xorboard {

/// Bytes to be read: a string or a file.
class Source {
 public:
  /// `name` stands in messages, as a file's path would.
  static Source text(std::string bytes, std::string name = {});
  /// "-" is standard input.
  static Source file(std::string path);
  /// What was typed for a board or a list: "-", a file that exists, or else the text itself, under
  /// `name`. Throws InputError for what looks like the name of a missing file.
  static Source argument(std::string typed, std::string name = {});

  [[nodiscard]] const std::string& name() const { return name_; }
  /// The bytes of a string; null for a file.
  [[nodiscard]] const std::string* bytes() const { return bytes_.get(); }
  /// Empty for a string.
  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  Source() = default;

  std::string name_;
  std::string path_;
  std::shared_ptr<const std::string> bytes_;
};

}  // namespace xorboard
