// The files are as the kernel's documentation of cgroup v1 and v2 gives them.
#include "system/cgroups.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <xorboard/support/system.hpp>

namespace xorboard::test {
namespace {

class Cgroups : public testing::Test {
 protected:
  void TearDown() override { std::filesystem::remove_all(root); }

  void put(const std::string& name, const std::string& text) {
    const std::filesystem::path path = root + name;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << text << '\n';
  }

  const std::string root = testing::TempDir() + "cgroups-" + std::to_string(os::process_id());
};

TEST_F(Cgroups, NoFilesAreNoLimit) {
  EXPECT_EQ(os::cgroup_memory(root), std::nullopt);
  EXPECT_EQ(os::cgroup_cores(root), std::nullopt);
}

TEST_F(Cgroups, TheLeastOfMaxAndHighOnTheWayUp) {
  put("/proc/self/cgroup", "0::/jobs/7");
  put("/sys/fs/cgroup/jobs/7/memory.max", "max");
  put("/sys/fs/cgroup/jobs/7/memory.high", "max");
  put("/sys/fs/cgroup/jobs/8/memory.max", "1");
  EXPECT_EQ(os::cgroup_memory(root), std::nullopt);
  put("/sys/fs/cgroup/jobs/7/memory.high", "9000000000");
  EXPECT_EQ(os::cgroup_memory(root), 9'000'000'000);
  put("/sys/fs/cgroup/jobs/7/memory.max", "8000");
  EXPECT_EQ(os::cgroup_memory(root), 8000);
  put("/sys/fs/cgroup/jobs/memory.high", "7000");
  EXPECT_EQ(os::cgroup_memory(root), 7000);
  put("/sys/fs/cgroup/memory.max", "6000");
  EXPECT_EQ(os::cgroup_memory(root), 6000);
}

TEST_F(Cgroups, AQuotaIsRoundedUpToCores) {
  put("/proc/self/cgroup", "0::/");
  put("/sys/fs/cgroup/cpu.max", "max 100000");
  EXPECT_EQ(os::cgroup_cores(root), std::nullopt);
  put("/sys/fs/cgroup/cpu.max", "250000 100000");
  EXPECT_EQ(os::cgroup_cores(root), 3);
}

TEST_F(Cgroups, Version1HasAFolderForEachController) {
  put("/proc/self/cgroup", "5:cpuset:/a\n4:memory:/b\n2:cpu,cpuacct:/c\n0::/");
  put("/sys/fs/cgroup/memory/a/memory.limit_in_bytes", "1");
  put("/sys/fs/cgroup/memory/b/memory.limit_in_bytes", "5000");
  put("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1");
  put("/sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000");
  put("/sys/fs/cgroup/cpu/c/cpu.cfs_quota_us", "200000");
  put("/sys/fs/cgroup/cpu/c/cpu.cfs_period_us", "100000");
  EXPECT_EQ(os::cgroup_memory(root), 5000);
  EXPECT_EQ(os::cgroup_cores(root), 2);
}

}  // namespace
}  // namespace xorboard::test
