#include <gtest/gtest.h>

#include <xorboard/support/system.hpp>

#include "support/scratch.hpp"

namespace xorboard::test {
namespace {

std::string bytes_of(const std::string& path) {
  std::string bytes(100, '\0');
  bytes.resize(os::File(path, os::File::kRead).read(bytes, {}).value_or(0));
  return bytes;
}

template <class Work>
std::optional<os::Failure::Cause> cause_of(const Work& work) {
  try {
    work();
  } catch (const os::Failure& failure) {
    return failure.cause();
  }
  return std::nullopt;
}

TEST(Files, BytesAreNotTranslated) {
  const std::string bytes("a\nb\r\n\x1a\0c", 8);
  Scratch file("bytes");
  file.hold(bytes);
  EXPECT_EQ(bytes_of(file.path()), bytes);
  EXPECT_EQ(os::File(file.path(), os::File::kRead).bytes_left(), 8);
}

TEST(Files, FailuresHaveTheirCause) {
  Scratch file("cause");
  EXPECT_EQ(os::entry_at(file.path()), os::Entry::kMissing);
  EXPECT_EQ(cause_of([&] { bytes_of(file.path()); }), os::Failure::kMissing);
  EXPECT_EQ(cause_of([&] { os::check_writable(file.path() + "/a"); }), os::Failure::kMissing);
  EXPECT_EQ(cause_of([&] { os::check_writable(file.path()); }), std::nullopt);
  EXPECT_EQ(cause_of([&] { os::check_writable(testing::TempDir()); }), os::Failure::kOther);
  file.hold("");
  EXPECT_EQ(os::entry_at(file.path()), os::Entry::kFile);
  EXPECT_EQ(os::entry_at(file.path() + '\0'), os::Entry::kMissing);
  EXPECT_EQ(cause_of([&] { os::File(file.path(), os::File::kCreate).close(); }),
            os::Failure::kExists);
}

TEST(Files, OneTakesThePlaceOfAnother) {
  Scratch fresh("new");
  Scratch old("old");
  fresh.hold("new");
  old.hold("older");
  os::replace(fresh.path(), old.path());
  os::sync(old.path());
  EXPECT_EQ(bytes_of(old.path()), "new");
  EXPECT_FALSE(os::exists(fresh.path()));
}

TEST(Files, ALockBarsOtherLocksButNoReader) {
  Scratch file("lock");
  file.hold("whole, half");
  os::File first(file.path(), os::File::kUpdate);
  EXPECT_TRUE(first.try_lock());
  EXPECT_FALSE(os::File(file.path(), os::File::kUpdate).try_lock());
  first.truncate(5);
  first.write("!");
  EXPECT_EQ(bytes_of(file.path()), "whole!");
  first.close();
  EXPECT_TRUE(os::File(file.path(), os::File::kUpdate).try_lock());
}

}  // namespace
}  // namespace xorboard::test
