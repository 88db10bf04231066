// The shared library, through its C interface alone.
#include <gtest/gtest.h>
#include <xorboard/xorboard.h>

#include <string>
#include <thread>
#include <vector>

namespace {

std::string ask(const char* question) {
  char* answer = xorboard_ask(question);
  std::string copy = answer;
  xorboard_free(answer);
  return copy;
}

TEST(C, AnAnswerIsOneLineOfJson) {
  EXPECT_EQ(ask(R"({"command": "apply", "board": "○●○", "lit": "●", "presses": [[1, 0, 0]]})"),
            R"({"board":[[1,0,0]],"solved":false})");
}

TEST(C, EveryFailureIsAnAnswer) {
  for (const char* question : {"", "{", "\xff", "[]", R"({"command": "read"})",
                               R"({"command": "solve", "board": "level.txt"})"}) {
    EXPECT_TRUE(ask(question).starts_with(R"({"error":{"kind":"input")")) << question;
  }
  EXPECT_TRUE(ask(nullptr).starts_with(R"({"error":{"kind":"input")"));
  EXPECT_TRUE(ask(R"({"command": "solve", "board": "1e9x1e9"})")
                  .starts_with(R"({"error":{"kind":"limit")"));
  xorboard_free(nullptr);
}

// TopCoder's KnightsOut gives 77502052 for this board.
TEST(C, ThreadsAskAtOnce) {
  std::vector<std::string> answers(4);
  std::vector<std::thread> threads;
  threads.reserve(answers.size());
  for (std::string& answer : answers) {
    threads.emplace_back([&answer] {
      answer = ask(R"({"command":"count","board":"69x142","rule":"knight","mod":123456789})");
    });
  }
  for (std::thread& thread : threads) thread.join();
  for (const std::string& answer : answers)
    EXPECT_TRUE(answer.starts_with(R"({"solvable":true,"count":"77502052")")) << answer;
}

}  // namespace
