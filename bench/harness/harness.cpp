#include "harness/harness.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <vector>

namespace xorboard::bench {
namespace {

struct Entry {
  std::string name;
  void (*body)();
  Length length;
};

std::vector<Entry>& entries() {
  static std::vector<Entry> all;
  return all;
}

std::filesystem::path scratch_folder() {
  return std::filesystem::temp_directory_path() / fmt::format("xorboard-bench-{}", getpid());
}

std::string duration(double time) {
  if (time < 1e-3) return fmt::format("{:.3g} µs", time * 1e6);
  if (time < 1) return fmt::format("{:.3g} ms", time * 1e3);
  return fmt::format("{:.{}f} s", time, time < 100 ? 2 : 0);
}

std::string contents(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

Process run_program(const std::string& word, const std::string& arguments) {
  // GNU time measures the memory: a child of this large process would inherit its peak.
  const std::string command =
      fmt::format("exec /usr/bin/time -q -f %M -o {} {} {} >{} 2>{}", scratch("memory"), word,
                  arguments, scratch("out"), scratch("err"));
  Process process;
  process.seconds = seconds([&] {
    // NOLINTNEXTLINE(bugprone-command-processor): the benchmarks' own commands, with redirections
    const int status = std::system(command.c_str());
    if (!WIFEXITED(status) || WEXITSTATUS(status) > 1) {
      throw std::runtime_error("xorboard " + arguments + " failed: " + contents(scratch("err")));
    }
  });
  process.megabytes = std::stod(contents(scratch("memory"))) * 1024 / 1e6;
  process.output = contents(scratch("out"));
  return process;
}

}  // namespace

double seconds(const std::function<void()>& work, const std::function<void()>& prepare) {
  using Clock = std::chrono::steady_clock;
  std::vector<double> times;
  double total = 0;
  while (total < 3 && times.size() < 10'000 && (total < 1 || times.size() < 3)) {
    if (prepare) prepare();
    const auto start = Clock::now();
    work();
    times.push_back(std::chrono::duration<double>(Clock::now() - start).count());
    total += times.back();
  }
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

std::string program() { return "'" XORBOARD_PROGRAM "'"; }

Process run(const std::string& arguments) { return run_program(program(), arguments); }

Process run_released(const std::string& arguments, const std::string& commit) {
  return run_program(fmt::format("'{}/{}/build/xorboard'", XORBOARD_RELEASED, commit), arguments);
}

std::string scratch(const std::string& name) { return scratch_folder() / name; }

void expect(bool holds, const std::string& what) {
  if (!holds) throw std::runtime_error("wrong answer: " + what);
}

void print(const Row& row) {
  const bool has_peer = !row.peer.empty();
  fmt::print("| {} | {} | {} | {} | {} | {} |\n", row.work, duration(row.seconds),
             has_peer ? row.peer + ": " + duration(row.peer_seconds) : "",
             has_peer ? fmt::format("{:.{}f}×", row.peer_seconds / row.seconds,
                                    row.peer_seconds < 10 * row.seconds ? 2 : 0)
                      : "",
             row.target, row.note);
  std::fflush(stdout);
}

Benchmark::Benchmark(const char* name, void (*body)(), Length length) noexcept {
  entries().push_back({name, body, length});
}

}  // namespace xorboard::bench

int main(int argc, char** argv) {
  using namespace xorboard::bench;
  std::vector<std::string> wanted(argv + 1, argv + argc);
  const bool with_long = std::erase(wanted, "--long") > 0;
  int status = 0;
  std::filesystem::create_directories(scratch_folder());
  for (const Entry& entry : entries()) {
    const auto names_it = [&](const std::string& part) {
      return entry.name.find(part) != std::string::npos;
    };
    if (!wanted.empty() && std::none_of(wanted.begin(), wanted.end(), names_it)) continue;
    if (entry.length == Length::kLong && !with_long) continue;
    try {
      entry.body();
    } catch (const std::exception& error) {
      fmt::print(stderr, "{}: {}\n", entry.name, error.what());
      status = 1;
    }
  }
  std::filesystem::remove_all(scratch_folder());
  return status;
}
