// Times xorboard beside its peers, and prints each pair as a row of a Markdown table.
#pragma once

#include <functional>
#include <string>

namespace xorboard::bench {

/// The median seconds of a call to `work`. Short work is repeated for about a second; work of
/// more than 3 s runs once. `prepare` runs before each call, outside the timing.
double seconds(const std::function<void()>& work, const std::function<void()>& prepare = {});

struct Process {
  double seconds = 0;    ///< the median, from start to exit
  double megabytes = 0;  ///< peak resident memory
  std::string output;    ///< what the last run printed
};

/// The xorboard program, as a word for the shell.
std::string program();

/// Times the xorboard program on `arguments`, which a shell reads. Throws on an exit status
/// above 1.
Process run(const std::string& arguments);
/// The same for a release that `bench/build-released` builds.
Process run_released(const std::string& arguments, const std::string& commit = "9d3199a");

/// The path of a file in a temporary folder that goes when the benchmark ends.
std::string scratch(const std::string& name);

/// Throws unless `holds`: a time for a wrong answer is worth nothing.
void expect(bool holds, const std::string& what);

struct Row {
  std::string work;
  double seconds = 0;
  std::string peer;  ///< empty where the time is only reported
  double peer_seconds = 0;
  std::string target;
  std::string note;
};

void print(const Row& row);

/// Whether a benchmark takes minutes, and so runs only with `--long`.
enum class Length { kShort, kLong };

/// Registers a benchmark: `const Benchmark name("name", [] { ...; print({...}); });`.
/// The program's arguments choose among them by a part of their names.
struct Benchmark {
  Benchmark(const char* name, void (*body)(), Length length = Length::kShort) noexcept;
};

}  // namespace xorboard::bench
