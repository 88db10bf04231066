// The program beside the last release, on the same commands.
#include "lights/boards.hpp"

namespace xorboard::bench {
namespace {

constexpr const char* kRelease = "9d3199a";

/// Gives the release's seconds.
double beside_released(const std::string& work, const std::string& arguments,
                       const std::string& target) {
  const Process ours = run(arguments);
  const Process theirs = run_released(arguments, kRelease);
  expect(ours.output == theirs.output, work);
  print({work, ours.seconds, kRelease, theirs.seconds, target,
         fmt::format("{}, beside {}", memory_of(ours), memory_of(theirs))});
  return theirs.seconds;
}

double beside_released(const std::string& arguments, const std::string& target) {
  const bool counts = arguments.starts_with("count");
  return beside_released("`" + arguments + "`", arguments + (counts ? " --factored" : ""), target);
}

const Benchmark framed(
    "released-knight",
    [] {
      const double cubic = beside_released("count 30000x30000 --rule knight", "100×");
      // The release would take a week over these.
      for (const auto& [side, target] :
           {std::pair(1'000'000, "4×, 500 MB"), {1'000'002, "0.5×"}, {1'000'003, "0.5×"}}) {
        const std::string work = fmt::format("count {0}x{0} --rule knight", side);
        const Process ours = run(work + " --factored");
        print({"`" + work + "`", ours.seconds, fmt::format("{} at side 30,000", kRelease), cubic,
               target, memory_of(ours)});
      }
      beside_released("count 20004x20004 --rule knight", "15×");
      beside_released("count 12000x12000 --rule hex", "50×");
      run("generate 10000x10000 --rule knight -o " + scratch("level.pbm"));
      beside_released("`solve` on a drawn 10000×10000 knight board",
                      "solve --rule knight " + scratch("level.pbm"), "3×");
    },
    Length::kLong);

const Benchmark residues(
    "released-states",
    [] {
      beside_released("count 6000x6000 --rule knight --states 3", "5×");
      beside_released("count 20000x20000 --states 3", "20×");
    },
    Length::kLong);

const Benchmark surveyed(
    "released-survey",
    [] {
      beside_released("survey 1..2000 --rule knight", "10×");
      beside_released("survey 1..500x1..500 --rule knight", "1×");
    },
    Length::kLong);

}  // namespace
}  // namespace xorboard::bench
