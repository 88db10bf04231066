// The shared library, through its C interface alone.
#include <gtest/gtest.h>
#include <xorboard/xorboard.h>

#include <clocale>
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

// A game sets its player's locale, and the library then shares it.
TEST(C, NumbersDoNotDependOnTheLocale) {
  if (std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr) GTEST_SKIP() << "no German locale";
  EXPECT_STREQ(std::localeconv()->decimal_point, ",");
  const std::string heap = ask(R"({"command":"heaps solve","board":1.5e3})");
  const std::string timed =
      ask(R"({"command":"solve","board":"1","fewest":true,"time_limit":0.5})");
  const std::string refused = ask(R"({"command":"solve","board":"1e5x1e5","memory_limit":"1.5M"})");
  static_cast<void>(std::setlocale(LC_ALL, "C"));
  EXPECT_TRUE(heap.starts_with(R"({"winner":"first","grundy":"1500")")) << heap;
  EXPECT_TRUE(timed.starts_with(R"({"solvable":true)")) << timed;
  EXPECT_NE(refused.find("the limit is 1.5"), std::string::npos) << refused;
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
