#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <xorboard/support/system.hpp>

namespace xorboard::test {

/// A temporary file's name, with letters that no one code page of Windows holds.
class Scratch {
 public:
  explicit Scratch(const std::string& name)
      : path_(testing::TempDir() + "xorboard-é灯-" + std::to_string(os::process_id()) + name) {}
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { os::remove(path_.c_str()); }

  [[nodiscard]] const std::string& path() const { return path_; }
  void hold(std::string_view bytes) {
    os::remove(path_.c_str());
    os::File(path_, os::File::kCreate).write(bytes);
  }

 private:
  std::string path_;
};

}  // namespace xorboard::test
