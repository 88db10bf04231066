#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>
#include <span>

#include "harness/harness.hpp"
#include "heaps/sparse_loop.hpp"

namespace xorboard::bench {
namespace {

constexpr const char* kLoop = "sparse-space loop";

const Benchmark grundy("heaps: Grundy's game", [] {
  constexpr unsigned kHeaps = 1'000'000;
  std::vector<std::uint16_t> values;
  const double peer = seconds([&] { values = SparseLoop("4", true).values(kHeaps); });
  const std::string text = fmt::format("{}\n", fmt::join(std::span(values).subspan(1), " "));
  for (const char* flags : {"", " --threads 1"}) {
    const std::string command = fmt::format("heaps table 1e6 --game grundy{}", flags);
    const Process ours = run(command);
    expect(ours.output == text, "the same values");
    print({"`" + command + "`", ours.seconds, kLoop, peer, *flags == 0 ? "4×, goal 20×" : ""});
  }
});

/// The peer is told the published period, so it finds just the values that the theorem needs.
void time_period(const std::string& digits, unsigned period, unsigned start) {
  const unsigned largest = 2 * (start + period) + digits.size() - 1;
  const double peer = seconds([&] {
    const std::vector<std::uint16_t> values = SparseLoop("0" + digits, false).values(largest);
    expect(std::equal(values.begin() + start + period, values.end(), values.begin() + start) &&
               values[start - 1] != values[start - 1 + period],
           "the peer's values have the published period");
  });
  const std::string command = fmt::format("heaps period --game 'octal(.{})'", digits);
  const Process ours = run(command);
  expect(ours.output == fmt::format("period: {}\nstart: {}\n", period, start),
         "the published period");
  print({"`" + command + "`", ours.seconds, kLoop, peer, "60 s and 500 MB, goal 4×",
         fmt::format("{:.0f} MB", ours.megabytes)});
}

const Benchmark periods("heaps: periods", [] {
  time_period("16", 149'459, 105'351);   // Gangolli and Plambeck
  time_period("376", 4, 2'268'248);      // Gangolli and Plambeck
  time_period("354", 1180, 10'061'916);  // Flammenkamp
});

const Benchmark long_table(
    "heaps: a long table",
    [] {
      const std::string path = scratch("grundy.txt");
      const Process ours = run("heaps table 1e8 --game grundy -o " + path);
      expect(std::filesystem::file_size(path) > 200'000'000, "a value for each heap");
      print({"`heaps table 1e8 --game grundy -o FILE`", ours.seconds, "", 0, "about 2 bytes a heap",
             fmt::format("{:.0f} MB", ours.megabytes)});
    },
    Length::kLong);

}  // namespace
}  // namespace xorboard::bench
