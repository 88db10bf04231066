#include <gtest/gtest.h>

#include <cstdlib>
#include <xorboard/info.hpp>

int main(int argc, char** argv) {
  constexpr int kSkipped = 77;
  testing::InitGoogleTest(&argc, argv);
  const char* wanted = std::getenv("XORBOARD_ISA");
  if (wanted != nullptr && xorboard::info().isa != wanted) return kSkipped;
  return RUN_ALL_TESTS();
}
