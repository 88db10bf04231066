// Tables over many sizes.
#include <fmt/format.h>

#include <sstream>
#include <vector>

#include "harness/harness.hpp"
#include "harness/textbook.hpp"
#include "peer.hpp"

namespace xorboard::bench {
namespace {

/// The third column of a survey's CSV.
std::vector<long> nullities(const Process& survey) {
  std::istringstream lines(survey.output);
  std::vector<long> column;
  std::string line;
  std::getline(lines, line);
  while (std::getline(lines, line)) {
    column.push_back(std::stol(line.substr(line.find(',', line.find(',') + 1) + 1)));
  }
  return column;
}

/// Times a survey of squares, and checks every `step`-th against `peer`.
void report(std::size_t last, const char* flags, std::size_t step, long (*peer)(std::uint64_t)) {
  const std::string command = fmt::format("survey 1..{}{}", last, flags);
  const Process ours = run(command);
  const std::vector<long> table = nullities(ours);
  expect(table.size() == last, "the number of rows");
  for (std::size_t side = 1; side <= last; side += step) {
    expect(table[side - 1] == peer(side), "a nullity");
  }
  print({.work = "`" + command + "`",
         .seconds = ours.seconds,
         .target = "ten times the published table",
         .note = fmt::format("{} sizes checked with NTL", (last + step - 1) / step)});
}

const Benchmark published(
    "survey-published",
    [] {
      const Process ours = run("survey 1..25000");
      std::vector<long> table(25'000);
      const double theirs = seconds([&] {
        for (std::size_t i = 0; i < table.size(); ++i) table[i] = ntl_nullity(i + 1);
      });
      expect(nullities(ours) == table, "the table");
      print({"`survey 1..25000`", ours.seconds, "NTL, size by size", theirs, "20×"});
    },
    Length::kLong);

const Benchmark squares(
    "survey-squares", [] { report(250'000, "", 2477, ntl_nullity); }, Length::kLong);

const Benchmark torus("survey-torus", [] { report(10'000, " --wrap both", 7, ntl_torus_nullity); });

const Benchmark knight("survey-knight", [] {
  const Process ours = run("survey 1..150x1..150 --rule knight");
  std::vector<PlainCount> counts(150 * 150);
  const double theirs = seconds([&] {
    for (std::size_t i = 0; i < counts.size(); ++i) {
      counts[i] = textbook_knight(i / 150 + 1, i % 150 + 1);
    }
  });
  std::string table = "rows,cols,nullity,solvable\n";
  for (std::size_t i = 0; i < counts.size(); ++i) {
    table += fmt::format("{},{},{},{}\n", i / 150 + 1, i % 150 + 1, counts[i].nullity,
                         counts[i].solvable);
  }
  expect(ours.output == table, "the table");
  print({"`survey 1..150x1..150 --rule knight`", ours.seconds, "textbook, size by size", theirs,
         "10×"});
});

}  // namespace
}  // namespace xorboard::bench
