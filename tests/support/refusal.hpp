#pragma once

#include <functional>
#include <string>

namespace xorboard::test {

/// The message of the `Expected` that `work` throws; "no error" if it throws none.
template <class Expected>
std::string message_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const Expected& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace xorboard::test

#define EXPECT_REFUSED(Expected, expression, words) \
  EXPECT_PRED_FORMAT2(testing::IsSubstring, words,  \
                      xorboard::test::message_of<Expected>([&] { (void)(expression); }))
