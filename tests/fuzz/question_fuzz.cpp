// JSON questions. Each gets one line of JSON, and never the report of a bug.
#include <xorboard/support/ask.hpp>

#include "fuzz.hpp"

void xorboard::test::fuzz(const std::string& bytes) {
  Options brief = little_memory();
  brief.cancelled = [] { return true; };
  const std::string answer = question::ask(bytes, {question::kJavaScript, brief});
  require(answer.starts_with('{') && answer.find('\n') == answer.size() - 1);
  require(!answer.starts_with(R"({"error":{"kind":"internal")"));
}
