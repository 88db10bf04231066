#include "xorboard/xorboard.h"

#include <cstdlib>
#include <cstring>
#include <string>

#include "xorboard/support/ask.hpp"

namespace {

/// For when not even an error can be allocated. `xorboard_free` knows it by its address.
char out_of_memory[] = R"({"error":{"kind":"limit","code":"out_of_memory","parameter":null,)"
                       R"("message":"out of memory","place":null,"parts":["out of memory"]}})";

}  // namespace

char* xorboard_ask(const char* question) {
  try {
    std::string answer = xorboard::question::ask(question == nullptr ? "" : question, {});
    answer.pop_back();  // the line end
    void* copy = std::malloc(answer.size() + 1);
    if (copy == nullptr) return out_of_memory;
    return static_cast<char*>(std::memcpy(copy, answer.c_str(), answer.size() + 1));
  } catch (...) {
    return out_of_memory;
  }
}

void xorboard_free(char* answer) {
  if (answer != out_of_memory) std::free(answer);
}
