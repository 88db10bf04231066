// One question at a time over a pipe, as a game or a judge asks them.
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <string>

#include "harness/harness.hpp"

namespace xorboard::bench {
namespace {

/// The seconds from sending `question` to `command` until its line of answer is back.
double round_trip(const std::string& command, const std::string& question,
                  const std::string& start) {
  std::array<int, 2> there{};
  std::array<int, 2> back{};
  expect(pipe(there.data()) == 0 && pipe(back.data()) == 0, "two pipes");
  const pid_t child = fork();
  if (child == 0) {
    dup2(there[0], STDIN_FILENO);
    dup2(back[1], STDOUT_FILENO);
    close(there[1]);
    execl("/bin/sh", "sh", "-c", ("exec " + command).c_str(), nullptr);
    _exit(127);
  }
  close(there[0]);
  close(back[1]);
  const std::string line = question + '\n';
  std::array<char, 4096> answer{};
  const double time = seconds([&] {
    expect(write(there[1], line.data(), line.size()) > 0, "an open pipe");
    const ssize_t length = read(back[0], answer.data(), answer.size());
    expect(length > 0 && answer[length - 1] == '\n', "a whole line");
  });
  close(there[1]);
  close(back[0]);
  waitpid(child, nullptr, 0);
  expect(std::string(answer.data()).starts_with(start), command);
  return time;
}

const Benchmark pipes("pipe", [] {
  const std::string board = "01000/11100/01010/00111/00010";  // two presses
  const double echo = round_trip("cat", board, board);
  print({"a 5×5 board through `solve --each -`, there and back",
         round_trip(program() + " solve --each -", board, "00000/01000/00000/00010/00000"), "`cat`",
         echo, "1 ms"});
  print({"the same through `ask`",
         round_trip(program() + " ask", R"({"command":"solve","board":")" + board + "\"}",
                    R"({"solvable":true,"count":"4")"),
         "`cat`", echo, "1 ms"});
});

}  // namespace
}  // namespace xorboard::bench
